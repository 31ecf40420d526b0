"""Kitten Fishing: turns, catches and the end of the game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardengine import api
from cardengine.api import (
    END,
    JOKERS,
    RANKS,
    Action,
    Auto,
    Card,
    Catalogue,
    Chapter,
    Counter,
    FormHints,
    Game,
    Ledger,
    Message,
    Now,
    Point,
    State,
    Text,
    Turn,
    Zone,
    did_you_mean,
    read_cards,
)
from cardengine_plugins.fish import rulebook, validation
from cardengine_plugins.fish.catches import Catch, Catcher, by_match, only_for
from cardengine_plugins.fish.options import FishOptions
from cardengine_plugins.fish.vocabulary import effects, facts, moments
from cardengine_plugins.fish.vocabulary.counters import OUT, ROUND
from cardengine_plugins.fish.vocabulary.moments import Flipping, Leaving

FLIP = (Action("flip"),)
TAKE = {rank: Action("take", cards=rank) for rank in (*RANKS, *JOKERS)}


class Fish(Game[FishOptions]):
    """Kitten Fishing (小猫钓鱼): flip a card, and catch the row back to its match."""

    name = "fish"
    seats = range(2, 7)
    words = Catalogue(__file__, "words.yaml", "rulebook.yaml", "vocabulary.yaml", "labels.yaml")
    suits_matter = False

    def setup(self) -> None:
        self.sweeps: Point[Catcher] = Point()
        """Catches that come before all others."""
        self.before_match: Point[Catcher] = Point()
        self.after_match: Point[Catcher] = Point()
        """Catches for a card that matched nothing."""
        self.effects: dict[str, tuple[Point[Catcher], Catcher]] = {}
        """What `special_cards` may name: each effect's point, and its catch."""
        self.special: dict[str, tuple[str, str]] = {}
        """For a rank: its effect, and the setting that asked for it."""
        self._define_effects()
        seams = self.seams
        seams.adopt(moments, facts, effects)
        seams.publishes_all = False
        seams.add_verbs("flip", "take")
        seams.when_built.append(self._note_watchers)
        seams.own_turns |= {"flip", "take"}
        seams.still_in = lambda state, seat: not state.counters[OUT][seat]
        # A turn is two actions at most, and each extra turn takes back a card that one laid.
        self.max_steps = 4 * self.players * self.options.max_rounds
        self.declare(
            Zone("hand", per_seat=True, ordered=True),
            Zone("table", visible="all", ordered=True),
            ROUND,
            Counter("max_rounds", self.options.max_rounds),
            OUT,
            Auto("deal", self._deal, then=["flip"]),
            Turn("flip", lambda state, seat: FLIP, self._flip, then=["take", END]),
            Turn("take", self._takes, self._take, then=["flip", END], why_not=self._why_not_take),
        )

    def _define_effects(self) -> None:
        self.effects["takes_all"] = self.sweeps, lambda table, _: Catch(range(len(table)))
        self.effects["catches_any"] = (
            self.after_match,
            lambda table, _: Catch(range(len(table)), choose_one=True),
        )
        self.effects["catches_oldest"] = self.after_match, lambda table, _: Catch([0])
        self.effects["catches_newest"] = self.after_match, lambda table, _: Catch([len(table) - 1])

    def make_special(self, rank: str, effect: str, key: str) -> None:
        """Give a rank one of `effects`. `key` is the setting that asks for it."""
        earlier, earlier_key = self.special.setdefault(rank, (effect, key))
        if earlier != effect:
            message = Message(
                "{rank} cannot be both {earlier} ({earlier_key}) and {effect} ({key})",
                rank=rank,
                earlier=earlier,
                earlier_key=earlier_key,
                effect=effect,
                key=key,
            )
            self.refuse(message, key, earlier_key)

    def prepare(self) -> None:
        for rank, (effect, key) in self.special.items():
            if effect not in self.effects:
                hint = did_you_mean(effect, self.effects)
                self.refuse(
                    Message(
                        "no rule that is switched on has the effect '{effect}'{hint}",
                        effect=effect,
                        hint=hint,
                    ),
                    key,
                )
                continue
            if all(card.rank != rank for card in self.deck):
                name = "joker" if rank in JOKERS else rank
                self.warn(
                    Message("the deck has no {name}, so {key} does nothing", name=name, key=key),
                    key,
                )
            point, catcher = self.effects[effect]
            point.append(only_for(rank, catcher))
        match = by_match(self.options.take_match)
        self._catchers = (*self.sweeps, *self.before_match, match, *self.after_match)

        size = self.options.hand_size
        self.need_cards(self.players * (1 if size == "all" else size), "options.hand_size")
        validation.warn_of_memory(self)

    def _note_watchers(self) -> None:
        """Without rules that react, hands change only by flips, and turns can be kept simple."""
        self._watched = any(map(self.seams.has_rules_at, self.seams.moments.values()))
        if self._watched:
            self.declare(
                Auto("deal", self._deal, then=["begin"]),
                Auto("begin", self._begin, then=["flip", END]),
                replace=True,
            )

        self.seams.idle.append(lambda: validation.idle_settings(self))

    def catch_for(self, table: Sequence[Card], card: Card) -> Catch | None:
        """What a card would catch if it were flipped onto this table."""
        for catcher in self._catchers if table else ():
            if (catch := catcher(table, card)) is not None:
                return catch
        return None

    def summary(self, state: State) -> Mapping[str, Any]:
        return {
            "rounds": state.counters[ROUND],
            "hands": [hand.cards for hand in state.zones["hand"]],
            "table": state.zone("table").cards,
        }

    def form_hints(self) -> FormHints:
        effects = {name: Text(f"choice.{name}") for name in self.effects}
        common = "options.hand_size", "options.play_again", "rules.special_cards"
        common_rules = "rules.ace_catches_any", "rules.king_takes_all", "rules.arrange_hand"
        return FormHints((*common, *common_rules), {"special_cards": effects, "effect": effects})

    def explain(self) -> Sequence[Chapter]:
        return rulebook.chapters(self, self.special)

    def land(self, state: State, seat: int) -> str | None:
        """Play out the card that a seat has just put on the table, and return the next phase."""
        *row, card = state.zone("table").cards
        catch = self.catch_for(row, card)
        if catch is None:
            if self._watched:
                self._react(Flipping(state, seat, card, []))
            return self._next_turn(state, seat)
        return "take" if catch.choose_one else self._collect(state, seat, catch)

    def pick_up(self, state: State, seat: int, positions: Sequence[int]) -> list[Card]:
        """Put table cards under a seat's hand, and return them."""
        table, hand, pickup = state.zone("table"), state.zone("hand", seat), self.options.pickup
        cards = [table.cards[at] for at in positions]
        state.move_at(positions[::-1] if pickup == "newest_first" else positions, table, hand)
        state.announce(Text("fish.catches", seat=seat, cards=cards, count=len(cards)), cards)
        if pickup == "shuffle" and hand.zone.ordered:
            state.shuffle(hand)
        return cards

    def _deal(self, state: State) -> str:
        size = self.options.hand_size
        each, extra = divmod(len(self.deck), self.players) if size == "all" else (size, 0)
        state.deal(state.zones["hand"], [each + (seat < extra) for seat in range(self.players)])
        return "begin" if self._watched else "flip"

    def _begin(self, state: State) -> str:
        if self._can_start(state, 0):
            return "flip"
        return self._hand_on(state, 0) or "flip"

    def _flip(self, state: State, seat: int, action: Action) -> str | None:
        state.draw(state.zone("hand", seat), state.zone("table"))
        return self.land(state, seat)

    def _offer(self, state: State) -> tuple[Catch, dict[Action, int]]:
        *row, card = state.zone("table").cards
        catch = self.catch_for(row, card)
        assert catch is not None
        return catch, {TAKE[row[at].rank]: at for at in catch.positions}

    def _takes(self, state: State, seat: int) -> list[Action]:
        return list(self._offer(state)[1])

    def _why_not_take(self, state: State, seat: int, typed: str) -> Text | None:
        verb, _, rest = typed.partition(" ")
        cards = read_cards(rest) if verb == "take" else []
        offered = [action.cards for action in self._takes(state, seat)]
        return Text("fish.cannot_take", card=cards[0], cards=offered) if len(cards) == 1 else None

    def _take(self, state: State, seat: int, action: Action) -> str:
        catch, positions = self._offer(state)
        return self._collect(state, seat, catch._replace(positions=[positions[action]])) or "flip"

    def _collect(self, state: State, seat: int, catch: Catch) -> str | None:
        table = state.zone("table").cards
        before, card = len(table) - 1, table[-1]
        caught = self.pick_up(
            state, seat, [*catch.positions, *([before] if catch.with_flipped else [])]
        )
        again = self.options.play_again and len(table) < before
        if self._watched:
            self._react(Flipping(state, seat, card, caught.copy()))
        if again and state.zone("hand", seat).cards:
            state.announce(Text("fish.again", seat=seat))
            return None
        return self._next_turn(state, seat)

    def _react(self, now: Flipping) -> None:
        self.seams.fire(moments.FLIP, now)
        if now.caught:
            self.seams.fire(moments.CATCH, now)

    def _next_turn(self, state: State, seat: int) -> str | None:
        if self._watched:
            self.seams.fire(api.moments.TURN_END, Now(state, seat))
        return self._hand_on(state, seat)

    def _hand_on(self, state: State, seat: int) -> str | None:
        """Find who flips next, or end the deal."""
        counters, hands = state.counters, state.zones["hand"]
        out = counters[OUT]
        while True:
            if self.options.out == "at_once" or False not in out[seat + 1 :]:
                for other, hand in enumerate(hands):
                    if not hand.cards and not out[other]:
                        self._go_out(state, other, starts_turn=False)
            if (self._watched or True in out) and (end := self._end_if_decided(state)):
                return end
            if False in out[seat + 1 :]:
                seat = out.index(False, seat + 1)
            elif counters[ROUND] < self.options.max_rounds:
                counters[ROUND] += 1
                seat = out.index(False)
            else:
                return self._end_at_limit(state)
            state.turn = seat
            if not self._watched or self._can_start(state, seat):
                return None

    def _can_start(self, state: State, seat: int) -> bool:
        """Begin a turn. Only under other rules can a seat come to it with no card to flip."""
        self.seams.fire(api.moments.TURN, Now(state, seat))
        if not state.zone("hand", seat).cards:
            self._go_out(state, seat, starts_turn=True)
        return bool(state.zone("hand", seat).cards) and not state.counters[OUT][seat]

    def _go_out(self, state: State, seat: int, starts_turn: bool) -> None:
        asked = self.seams.fire(moments.OUT, Leaving(state, seat, starts_turn)).asked
        # A rule may also have given the seat new cards.
        if effects.STAY_IN not in asked and not state.zone("hand", seat).cards:
            state.counters[OUT][seat] = True
            state.announce(Text("fish.out", seat=seat))

    def _end_if_decided(self, state: State) -> str | None:
        left = [seat for seat, is_out in enumerate(state.counters[OUT]) if not is_out]
        if self._one_side(state, left):
            return self._end(state, left)
        hands = state.zones["hand"]
        return None if any(hands[seat].cards for seat in left) else self._end(state, [])

    def _end_at_limit(self, state: State) -> str:
        state.announce(Text("fish.limit", rounds=state.counters[ROUND]))
        held = [len(hand) for hand in state.zones["hand"]]
        leaders = self.seams.leaders(held)
        wins = self.options.at_limit == "most_cards" and self._one_side(state, leaders)
        return self._end(state, leaders if wins else [])

    def _one_side(self, state: State, seats: Iterable[int]) -> bool:
        return len({self.side_of(state, seat) for seat in seats}) == 1

    def _end(self, state: State, best: Sequence[int]) -> str:
        winners, ledger = self.side_of(state, best[0]) if best else (), Ledger()
        for seat in winners:
            ledger.add(seat, 1, "win")
        return state.end_deal(winners, ledger)
