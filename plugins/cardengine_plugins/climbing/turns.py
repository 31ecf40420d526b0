"""The phase `play`: what a seat may do, and what its play or pass leads to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from cardengine.api import (
    Action,
    ActionError,
    Counters,
    Effect,
    Game,
    Moment,
    Now,
    State,
    Text,
    effects,
    moments,
    value_of,
)
from cardengine_plugins.climbing.options import ClimbingOptions
from cardengine_plugins.climbing.plays.listing import PASS, Lister, play_action
from cardengine_plugins.climbing.plays.reading import only, read_play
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

Asked = frozenset[Effect[...]]
_NOTHING: Asked = frozenset()
_WATCHED: Sequence[Moment[Any]] = (on.PASS, on.TRICK_END, on.OUT, moments.TURN, moments.TURN_END)


class Turns:
    """Methods that return a phase return `score` once the deal is over, and until then None."""

    def __init__(self, game: Game[ClimbingOptions], tables: PlayTables) -> None:
        self._seams, self._tables, self._options = game.seams, tables, game.options
        players = self._players = game.players
        self._others = [[(s + n) % players for n in range(1, players)] for s in range(players)]
        self.cards_allowed_left: Sequence[Callable[[State, int], int]] = ()
        self.for_places = False
        self.until_a_side_is_out = False
        """With `for_places`: the deal ends once the side of the first player out is all out."""
        self._bomb_reactions: list[Callable[[Playing], object]] = []

    def after_bombs(self, react: Callable[[Playing], object]) -> None:
        """React at `play`, but to bombs alone, so that other plays need not fire the moment."""
        self._bomb_reactions.append(lambda now: now.action.value.bomb and react(now))
        self._seams.when(on.PLAY, self._bomb_reactions[-1])

    def prepare(self) -> None:
        """With all rules attached: note which of the slower paths any of them needs."""
        seams, tables = self._seams, self._tables
        self._lister, self._packing = tables.lister, tables.packing
        self._order_changes = REVERSE_RANKS in seams.used or tables.first_level is not None
        self._may_lock = LOCK_SUITS in seams.used
        self._partner_leads = self._options.lead_after_out == "partner"
        # Whether one suit is as good as another, for any play that does not need a certain one.
        by_rules = self._may_lock or seams.bans or self._options.name_suits or tables.tests
        self._any_suits = self._packing.suited and not (self._options.suit_order or by_rules)
        self._watched = effects.MOVE in seams.used or any(map(seams.has_rules_at, _WATCHED))
        self._plays_watched = self._watched or seams.has_rules_at(on.PLAY, self._bomb_reactions)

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
        return only(actions)

    def proposal(self, state: State, seat: int, action: Action) -> Playing:
        return Playing(state, seat, action, None, _on_table(state.counters))

    def last_resort(self, state: State, seat: int) -> Sequence[Action]:
        """Under `must_beat`, whoever is banned from every answer may pass."""
        return (PASS,) if state.phase == "play" and state.counters[TO_BEAT] else ()

    def begin(self, state: State, leader: Callable[[State], int]) -> str | None:
        if not self._watched:
            state.turn = leader(state)
            return None
        if self._empty_hands_go_out(state, 0):
            return "score"
        state.phase = "play"
        return self._give_turn(state, self._first_still_in(state, leader(state)))

    def act(self, state: State, seat: int, action: Action) -> str | None:
        counters, asked = state.counters, _NOTHING
        if action.cards:
            answered = counters[TABLE], counters[TO_BEAT], counters[LEADER]
            hand = state.zones["hand"][seat]
            cards = self._put_down(state, seat, action)
            if self._plays_watched or action.value.bomb:
                now = Playing(state, seat, action, cards, answered)
                asked = self._seams.fire(on.PLAY, now).asked
            allowed_left = 0
            for allowance in self.cards_allowed_left:
                allowed_left = max(allowed_left, allowance(state, seat))
            if len(hand.cards) <= allowed_left:
                now = Playing(state, seat, action, cards, answered)
                if self._go_out(now):
                    return "score"
                asked |= now.asked
        else:
            counters[PASSED][seat] = True
            counters[LAST_PLAY][seat] = None
            if self._watched:
                now = Playing(state, seat, action, (), _on_table(counters))
                asked = self._seams.fire(on.PASS, now).asked
        if self._watched:
            asked |= self._seams.fire(moments.TURN_END, Now(state, seat)).asked
            if self._empty_hands_go_out(state, seat):
                return "score"
        return self._hand_on(state, seat, asked)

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

    def _go_out(self, now: Playing) -> bool:
        """Give `me` the next place. Returns whether that ends the deal."""
        state, seat = now.state, now.me
        place = state.counters[PLACE]
        place[seat] = self._players - place.count(None) + 1
        if self.for_places:
            state.announce(Text("climbing.out", seat=seat, place=place[seat]))
        self._seams.fire(on.OUT, now)
        if self.for_places and place.count(None) == 1:
            place[place.index(None)] = self._players
        if self.until_a_side_is_out and all(place[s] for s in self._seams.teams[place.index(1)]):
            return True
        return not self.for_places or None not in place

    def _empty_hands_go_out(self, state: State, first: int) -> bool:
        """For hands that a rule has emptied. Returns whether that ends the deal."""
        place, hands = state.counters[PLACE], state.zones["hand"]
        while empty := [s for s in state.seats_from(first) if not (hands[s].cards or place[s])]:
            if self._go_out(Playing(state, empty[0], PASS, (), _on_table(state.counters))):
                return True
        return False

    def _hand_on(self, state: State, seat: int, asked: Asked) -> str | None:
        counters = state.counters
        passed, place, leader = counters[PASSED], counters[PLACE], counters[LEADER]
        if asked and END_TRICK in asked:
            return self._end_trick(state, seat)
        for other in self._others[seat]:
            if other == leader:
                break
            if passed[other] or place[other]:
                continue
            if asked and SKIP_NEXT in asked:
                state.announce(Text("climbing.skipped", seat=other))
                asked = _NOTHING
            elif self._watched:
                return self._give_turn(state, other)
            else:
                state.turn = other
                return None
        assert leader is not None
        return self._end_trick(state, leader)

    def _end_trick(self, state: State, winner: int) -> str | None:
        counters = state.counters
        last: Any = _on_table(counters) if self._watched else None
        counters[TABLE], counters[TO_BEAT] = (), None
        counters[PASSED] = [False] * self._players
        if self._may_lock:
            counters[LOCKED_SUITS] = ()
        if not self._watched:
            state.turn = self._first_still_in(state, winner) if counters[PLACE][winner] else winner
            return None
        cards, reading, _ = last
        self._seams.fire(
            on.TRICK_END, Playing(state, winner, play_action(cards, reading), cards, last)
        )
        if self._empty_hands_go_out(state, winner):
            return "score"
        return self._give_turn(state, self._first_still_in(state, winner))

    def _first_still_in(self, state: State, seat: int) -> int:
        place = state.counters[PLACE]
        if not place[seat]:
            return seat
        still_in = [other for other in self._others[seat] if not place[other]]
        side = self._seams.teams[seat] if self._partner_leads else ()
        return next((other for other in still_in if other in side), still_in[0])

    def _give_turn(self, state: State, seat: int) -> str | None:
        state.turn = seat
        self._seams.fire(moments.TURN, Now(state, seat))
        if self._empty_hands_go_out(state, seat):
            return "score"
        if not state.counters[PLACE][seat]:
            return None
        if state.counters[TO_BEAT] is None:
            return self._give_turn(state, self._first_still_in(state, seat))
        return self._hand_on(state, seat, _NOTHING)


def tell_reading(now: Playing) -> None:
    """Where the player had no reading to name, the others still need to hear it."""
    state, action = now.state, now.action
    wild = state.counters[WILD]
    wilds = sum(card.startswith(wild) for card in action.cards)
    if 0 < wilds < len(action.cards) and " as " not in action:
        kind, body = Text(f"kind.{action.value.kind}"), list(action.value.body)
        state.announce(Text("climbing.stands_for", kind=kind, body=body))


def _keeps_lock(counters: Counters, action: Action) -> bool:
    """Wilds and jokers are of any suit, and a play of another kind is not bound."""
    table = counters[TO_BEAT]
    if not action.cards or table is None or action.value.kind != table.kind:
        return True
    suited = [card for card in action.cards if card[1:] and not card.startswith(counters[WILD])]
    lacking = Counter(counters[LOCKED_SUITS]) - Counter(card[1] for card in suited)
    return lacking.total() <= len(action.cards) - len(suited)


def _on_table(counters: Counters) -> tuple[Sequence[str], Any, int | None]:
    return counters[TABLE], counters[TO_BEAT], counters[LEADER]
