"""The phase `play`: what a seat may do, and what its play or pass leads to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from cardengine.api import (
    Action,
    ActionError,
    AmbiguousActionError,
    Counters,
    Game,
    Moment,
    Pause,
    State,
    Text,
    counted_as,
    effects,
    forget_skips,
    is_steered,
    made_as,
    moments,
    value_of,
    whose_turn,
)
from cardengine_plugins.climbing import places
from cardengine_plugins.climbing.options import ClimbingOptions
from cardengine_plugins.climbing.plays.listing import PASS, Lister, play_action
from cardengine_plugins.climbing.plays.reading import read_play
from cardengine_plugins.climbing.plays.tables import PlayTables
from cardengine_plugins.climbing.vocabulary import moments as on
from cardengine_plugins.climbing.vocabulary.counters import (
    BOMBS,
    LAST_PLAY,
    LEADER,
    LEVEL,
    LOCKED_SUITS,
    MUST_PLAY,
    PASSED,
    PLACE,
    PLAYS,
    REVERSED,
    TABLE,
    TO_BEAT,
    WILD,
)
from cardengine_plugins.climbing.vocabulary.effects import (
    END_TRICK,
    LOCK_SUITS,
    REVERSE_RANKS,
    SKIP_NEXT,
)
from cardengine_plugins.climbing.vocabulary.moments import Playing

Table = tuple[Sequence[str], Any, int | None]
"""The cards to beat, their reading, and who played them."""

_AFTER_PLAY: Sequence[Moment[Any]] = (on.PASS, on.TRICK_END, on.OUT, moments.TURN, moments.TURN_END)


class Turns:
    """A turn goes `act`, `_hand_on`, perhaps `_end_trick`, and `_give_turn`, with a
    pause for each moment. All return `score` once the deal is over, and until then `play`.
    """

    def __init__(
        self, game: Game[ClimbingOptions], tables: PlayTables, leader: Callable[[State], int]
    ) -> None:
        self._game, self._tables, self._options = game, tables, game.options
        self._players, self._first_leader = game.players, leader
        self.cards_allowed_left: Sequence[Callable[[State, int], int]] = ()
        self.for_places = False
        self.until_a_side_is_out = False
        """With `for_places`: the deal ends once the side of the first player out is all out."""
        self.bomb_reactions: list[Callable[[Playing], object]] = []

        self._played = Pause("played", on.PLAY, self._after_play, besides=self.bomb_reactions)
        self._passed = Pause("passed", on.PASS, self._after_pass, now=_passing)
        self._out = Pause("out", on.OUT, self._after_out)
        self._emptied = Pause("emptied", on.OUT, self._after_emptied, now=_emptied)
        self._turn_end = Pause("turn_end", moments.TURN_END, self._hand_on)
        self._trick_end = Pause("trick_end", on.TRICK_END, self._lead, now=_winning)
        self._turn = Pause("turn", moments.TURN, self._await)
        game.declare(self._played, self._passed, self._out, self._emptied)
        game.declare(self._turn_end, self._trick_end, self._turn)
        self._again: dict[str, Callable[[State, int], str]] = {
            "begin": self.begin,
            "hand_on": self._hand_on,
            "lead": self._lead,
            "await": self._await,
        }

    def after_bombs(self, react: Callable[[Playing], object]) -> None:
        """React at `play`, but to bombs alone, so that other plays need not pause."""

        @made_as("climbing.after bombs", react)
        def if_a_bomb(now: Playing) -> None:
            if now.action.value.bomb:
                react(now)

        self.bomb_reactions.append(if_a_bomb)
        self._game.when(on.PLAY, if_a_bomb)

    def prepare(self) -> None:
        """With all rules attached: note which of the slower checks any of them needs."""
        attached, used, tables = self._game.attached, self._game.glossary.used, self._tables
        self._lister, self._packing = tables.lister, tables.packing
        self._order_changes = REVERSE_RANKS in used or tables.first_level is not None
        self._may_lock = LOCK_SUITS in used
        self._partner_leads = self._options.lead_after_out == "partner"
        # Whether one suit is as good as another, for any play that does not need a certain one.
        by_rules = self._may_lock or attached.bans or self._options.name_suits or tables.tests
        self._any_suits = self._packing.suited and not (self._options.suit_order or by_rules)
        self._reordered = attached.reorders
        self.may_empty = (
            effects.MOVE in used or attached.listens(*_AFTER_PLAY, moments.BEFORE_DEAL)
        ) or self._reordered
        """Whether a rule may run between two plays, and so empty a hand."""

    def lister_for(self, counters: Counters) -> Lister:
        return self._tables.lister_at(value_of(counters, LEVEL), value_of(counters, REVERSED))

    def legal(self, state: State, seat: int) -> Sequence[Action]:
        hand, counters = state.zones["hand"][seat], state.counters
        if hand.memo is None:
            hand.memo = self._packing.pack(hand.cards)
        lister = self.lister_for(counters) if self._order_changes else self._lister
        actions = lister.plays(hand.memo, counters[TO_BEAT], counters[WILD])
        if counters[MUST_PLAY] and (needed := self._needed(state, seat)):
            return [action for action in actions if needed in action.cards]
        if self._may_lock and counters[LOCKED_SUITS]:
            actions = [action for action in actions if _keeps_lock(counters, action)]
            return actions or (PASS,)
        return actions

    def read(self, state: State, seat: int, typed: str) -> Action:
        counters = state.counters
        table, needed = counters[TO_BEAT], self._needed(state, seat)
        if typed == PASS:
            if table is None:
                raise ActionError(Text("climbing.must_lead"))
            if self._options.must_beat and PASS not in self.legal(state, seat):
                raise ActionError(Text("climbing.must_beat"))
            return PASS
        if not typed.startswith("play "):
            raise ActionError(Text("climbing.play_or_pass"))
        hand = state.zone("hand", seat).cards
        lister, any_suits = self.lister_for(counters), self._any_suits and not needed
        actions = read_play(lister, typed, hand, table, counters[WILD], any_suits)
        if self._may_lock and not (actions := [a for a in actions if _keeps_lock(counters, a)]):
            raise ActionError(Text("climbing.locked", suits=counters[LOCKED_SUITS]))
        if needed and not (actions := [action for action in actions if needed in action.cards]):
            raise ActionError(Text("climbing.must_play", card=needed))
        if len(actions) > 1:
            raise AmbiguousActionError(actions)
        return actions[0]

    def proposal(self, state: State, seat: int, action: Action) -> Playing:
        return Playing(state, seat, action, None, _on_table(state.counters))

    def last_resort(self, state: State, seat: int) -> Sequence[Action]:
        """Under `must_beat`, whoever is banned from every answer may pass."""
        return (PASS,) if state.phase == "play" and state.counters[TO_BEAT] else ()

    def begin(self, state: State, seat: int = 0) -> str:
        if self.may_empty and (following := self._send_out(state, seat, "begin")):
            return following
        state.phase = "play"
        return self._give_turn(state, self._first_still_in(state, self._first_leader(state)))

    def act(self, state: State, seat: int, action: Action) -> str:
        counters = state.counters
        if not action.cards:
            counters[PASSED][seat], counters[LAST_PLAY][seat] = True, None
            return self._passed.reach(state, seat)
        answered = counters[TABLE], counters[TO_BEAT], counters[LEADER]
        cards = self._put_down(state, seat, action)
        reach = self._played.wait if action.value.bomb else self._played.reach
        return reach(state, seat, action, cards, answered)

    def _needed(self, state: State, seat: int) -> str | None:
        """The card that the first play must hold, unless a rule has taken it from the hand."""
        card = state.counters[MUST_PLAY]
        held = card and any(own.startswith(card) for own in state.zone("hand", seat).cards)
        return card if held else None

    def _put_down(self, state: State, seat: int, action: Action) -> Sequence[str]:
        counters, zones = state.counters, state.zones
        hand = zones["hand"][seat]
        packed, unit = hand.memo, self._packing.unit
        cards = state.move(action.picked or action.cards, hand, zones["played"][0])
        if packed:
            rest = packed
            for card in cards:
                rest -= unit[card]
            hand.memo = rest
            if self._packing.suited:
                self.lister_for(counters).shrinks(packed, rest)
        counters[TABLE] = counters[LAST_PLAY][seat] = cards
        counters[TO_BEAT], counters[LEADER], counters[MUST_PLAY] = action.value, seat, None
        counters[PLAYS][seat] += 1
        if action.value.bomb:
            counters[BOMBS][seat] += 1
        if not self._options.pass_locks_out:
            counters[PASSED] = [False] * self._players
        return cards

    def _after_play(
        self, state: State, seat: int, action: Action, cards: Sequence[str], answered: Table
    ) -> str:
        allowed_left = 0
        for allowance in self.cards_allowed_left:
            allowed_left = max(allowed_left, allowance(state, seat))
        if len(state.zones["hand"][seat].cards) > allowed_left or state.counters[PLACE][seat]:
            return self._turn_end.reach(state, seat)
        self._give_place(state, seat)
        return self._out.reach(state, seat, action, cards, answered)

    def _after_pass(self, state: State, seat: int) -> str:
        return self._turn_end.reach(state, seat)

    def _after_out(self, state: State, seat: int, *_: object) -> str:
        return "score" if self._is_decided(state) else self._turn_end.reach(state, seat)

    def _hand_on(self, state: State, seat: int) -> str:
        if self.may_empty and (following := self._send_out(state, seat, "hand_on")):
            return following
        counters, asked = state.counters, state.asked
        passed, place, leader = counters[PASSED], counters[PLACE], counters[LEADER]
        if asked:
            state.asked = frozenset()
            if END_TRICK.name in asked:
                return self._end_trick(state, seat)
        skipped = None
        for other in state.seats_after[seat]:
            if other == leader:
                # Stored games end the trick here, even if a skipped seat has had no say.
                if self._game.edition == 1:
                    break
            elif not (passed[other] or place[other]):
                if asked and skipped is None and SKIP_NEXT.name in asked:
                    skipped = other
                    continue
                if skipped is not None:
                    state.announce(Text("climbing.skipped", seat=skipped))
                return self._give_turn(state, other)
        if skipped is not None and self._game.edition > 1:
            # A skip is no pass, and there is nobody else to ask.
            return self._give_turn(state, skipped)
        assert leader is not None
        return self._end_trick(state, leader)

    def _end_trick(self, state: State, winner: int) -> str:
        counters = state.counters
        last = _on_table(counters)
        counters[TABLE], counters[TO_BEAT] = (), None
        counters[PASSED] = [False] * self._players
        if self._may_lock:
            counters[LOCKED_SUITS] = ()
        if self._reordered:
            forget_skips(state)
        return self._trick_end.reach(state, winner, last)

    def _lead(self, state: State, winner: int, last: Table | None = None) -> str:
        if self.may_empty and (following := self._send_out(state, winner, "lead")):
            return following
        return self._give_turn(state, self._first_still_in(state, winner))

    def _give_turn(self, state: State, seat: int) -> str:
        if self._reordered:
            counters = state.counters
            still_in = [each for each in state.seats_from(seat) if not counters[PLACE][each]]
            leader = counters[LEADER] if counters[TO_BEAT] else None
            waiting = [s for s in still_in if s == seat or not (counters[PASSED][s] or s == leader)]
            seat = whose_turn(state, waiting, still_in)
        state.turn = seat
        return self._turn.reach(state, seat) if self.may_empty else "play"

    def _await(self, state: State, seat: int) -> str:
        """The seat is to act, unless a rule has just taken its last card."""
        if following := self._send_out(state, seat, "await"):
            return following
        if not state.counters[PLACE][seat]:
            return self._give_turn(state, seat) if self._reordered and is_steered(state) else "play"
        is_lead = state.counters[TO_BEAT] is None
        return self._lead(state, seat) if is_lead else self._hand_on(state, seat)

    def _first_still_in(self, state: State, seat: int) -> int:
        place = state.counters[PLACE]
        if not place[seat]:
            return seat
        side = self._partners(state, seat) if self._partner_leads else ()
        partners = (other for other in state.seats_after[seat] if other in side)
        return next((other for other in partners if not place[other]), state.next_seat(seat))

    def _partners(self, state: State, seat: int) -> Sequence[int]:
        attached = self._game.attached
        return self._game.side_of(state, seat) if attached.sets_sides else attached.teams[seat]

    # Going out

    def _give_place(self, state: State, seat: int) -> None:
        place = state.counters[PLACE]
        place[seat] = places.best_free(place)
        if self.for_places:
            state.announce(Text("climbing.out", seat=seat, place=place[seat]))

    def _is_decided(self, state: State) -> bool:
        """After a seat has gone out: whether that ends the deal."""
        place = state.counters[PLACE]
        if self.for_places and place.count(None) == 1:
            place[place.index(None)] = places.best_free(place)
        if 1 not in place:
            # All who are out were sent out by rules, to come last.
            left = {self._game.side_of(state, s) for s, own in enumerate(place) if not own}
            return len(left) == 1 and not self.for_places
        winners = self._partners(state, place.index(1)) if self.until_a_side_is_out else ()
        if winners and all(place[seat] for seat in winners):
            return True
        return not self.for_places or None not in place

    def _send_out(self, state: State, first: int, then: str) -> str | None:
        """Have a hand that a rule has emptied go out, and `then` try again. None for no such."""
        place, hands = state.counters[PLACE], state.zones["hand"]
        if self._reordered and any(place) and self._is_decided(state):
            return "score"
        for seat in (first, *state.seats_after[first]):
            if not (hands[seat].cards or place[seat]):
                self._give_place(state, seat)
                return self._emptied.reach(state, seat, first, then, state.asked)
        return None

    def _after_emptied(
        self, state: State, seat: int, first: int, then: str, asked: frozenset[str]
    ) -> str:
        # It was not this seat's turn, so it cannot end the trick or skip anyone.
        state.asked = asked
        return "score" if self._is_decided(state) else self._again[then](state, first)


def _passing(state: State, seat: int) -> Playing:
    return Playing(state, seat, PASS, (), _on_table(state.counters))


def _emptied(state: State, seat: int, first: int, then: str, asked: frozenset[str]) -> Playing:
    return _passing(state, seat)


def _winning(state: State, winner: int, last: Any = None) -> Playing:
    cards, reading, _ = last
    return Playing(state, winner, play_action(cards, reading), cards, last)


def tell_reading(now: Playing) -> None:
    """Where the player had no reading to name, the others still need to hear it."""
    state, action = now.state, now.action
    wild = state.counters[WILD]
    wilds = sum(card.startswith(wild) for card in action.cards)
    are_themselves = wilds == len(action.cards) and state.game.options.wilds_alone == "themselves"
    if wilds and not are_themselves and " as " not in action:
        kind, body = Text(f"kind.{action.value.kind}"), action.value.body
        ranks = counted_as(action.cards, body, wild)
        state.announce(Text("climbing.stands_for", kind=kind, body=ranks))


def _keeps_lock(counters: Counters, action: Action) -> bool:
    """Wilds and jokers are of any suit, and a play of another kind is not bound."""
    table = counters[TO_BEAT]
    if not action.cards or table is None or action.value.kind != table.kind:
        return True
    suited = [card for card in action.cards if card[1:] and not card.startswith(counters[WILD])]
    lacking = Counter(counters[LOCKED_SUITS]) - Counter(card[1] for card in suited)
    return lacking.total() <= len(action.cards) - len(suited)


def _on_table(counters: Counters) -> Table:
    return counters[TABLE], counters[TO_BEAT], counters[LEADER]
