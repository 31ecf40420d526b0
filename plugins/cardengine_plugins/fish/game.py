"""Kitten Fishing: turns, catches and the end of the game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from cardengine.api import (
    END,
    JOKERS,
    RANKS,
    Action,
    Analyst,
    Auto,
    Card,
    Catalogue,
    Chapter,
    Counter,
    Game,
    Point,
    State,
    Text,
    Turn,
    Zone,
    did_you_mean,
    read_cards,
)
from cardengine_plugins.fish import book
from cardengine_plugins.fish.options import FishOptions

FLIP = (Action("flip"),)
TAKE = {rank: Action("take", cards=rank) for rank in (*RANKS, *JOKERS)}


class Catch(NamedTuple):
    """What a flipped card catches."""

    positions: Sequence[int]
    """Table cards, oldest first."""
    with_flipped: bool = True
    choose_one: bool = False
    """Whether the player picks just one of the positions."""


Catcher = Callable[[Sequence[Card], Card], Catch | None]
"""Given the table, which is never empty, and the flipped card: a catch, or None to pass it on."""


def rank_of(card: str) -> str:
    """The rank for matching, in which the two jokers are one."""
    return "B" if card == "R" else card[0]


class Fish(Game[FishOptions]):
    """Kitten Fishing (小猫钓鱼): flip a card, and catch the row back to its match."""

    name = "fish"
    seats = range(2, 7)
    words = Catalogue(__file__, "words.yaml", "book.yaml")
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
        # A turn is two actions at most, and each extra turn takes back a card that one laid.
        self.max_steps = 4 * self.players * self.options.max_rounds
        self.declare(
            Zone("hand", per_seat=True, ordered=True),
            Zone("table", visible="all", ordered=True),
            Counter("round", 1),
            Counter("max_rounds", self.options.max_rounds),
            Counter("out", False, per_seat=True),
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
            message = f"{rank} cannot be both {earlier} ({earlier_key}) and {effect} ({key})"
            self.refuse(message, key, earlier_key)

    def prepare(self) -> None:
        for rank, (effect, key) in self.special.items():
            if effect not in self.effects:
                hint = did_you_mean(effect, self.effects)
                self.refuse(f"no rule that is switched on has the effect '{effect}'{hint}", key)
                continue
            if all(card.rank != rank for card in self.deck):
                name = "joker" if rank in JOKERS else rank
                self.warn(f"the deck has no {name}, so {key} does nothing", key)
            point, catcher = self.effects[effect]
            point.append(_only_for(rank, catcher))
        self._catchers = (*self.sweeps, *self.before_match, self._match, *self.after_match)

        size = self.options.hand_size
        self.need_cards(self.players * (1 if size == "all" else size), "options.hand_size")

    def catch_for(self, table: Sequence[Card], card: Card) -> Catch | None:
        """What a card would catch if it were flipped onto this table."""
        for catcher in self._catchers if table else ():
            if (catch := catcher(table, card)) is not None:
                return catch
        return None

    def analyst(self) -> Analyst:
        from cardengine_plugins.fish.analyst import FishAnalyst

        return FishAnalyst(self)

    def summary(self, state: State) -> Mapping[str, Any]:
        return {
            "rounds": state.counters["round"],
            "hands": [hand.cards for hand in state.zones["hand"]],
            "table": state.zone("table").cards,
        }

    def explain(self) -> Sequence[Chapter]:
        return book.chapters(self)

    def land(self, state: State, seat: int) -> str | None:
        """Play out the card that a seat has just put on the table, and return the next phase."""
        *row, card = state.zone("table").cards
        catch = self.catch_for(row, card)
        if catch is None:
            return self._next_turn(state, seat)
        return "take" if catch.choose_one else self._collect(state, seat, catch)

    def _match(self, table: Sequence[Card], card: Card) -> Catch | None:
        rank = rank_of(card)
        for at, other in enumerate(table):
            if rank_of(other) == rank:
                return Catch(range(at if self.options.take_match else at + 1, len(table)))
        return None

    def _deal(self, state: State) -> str:
        size = self.options.hand_size
        each, extra = divmod(len(self.deck), self.players) if size == "all" else (size, 0)
        state.deal(state.zones["hand"], [each + (seat < extra) for seat in range(self.players)])
        return "flip"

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
        options, table, hand = self.options, state.zone("table"), state.zone("hand", seat)
        before = len(table.cards) - 1
        positions = [*catch.positions, *([before] if catch.with_flipped else [])]
        cards = [table.cards[at] for at in positions]
        state.move_at(
            positions[::-1] if options.pickup == "newest_first" else positions, table, hand
        )
        state.announce(Text("fish.catches", seat=seat, cards=cards, count=len(cards)), cards)
        if options.pickup == "shuffle" and hand.zone.ordered:
            state.shuffle(hand)
        if options.play_again and len(table.cards) < before:
            state.announce(Text("fish.again", seat=seat))
            return None
        return self._next_turn(state, seat)

    def _next_turn(self, state: State, seat: int) -> str | None:
        counters, hands = state.counters, state.zones["hand"]
        out = counters["out"]
        following = next((s for s in range(seat + 1, self.players) if not out[s]), None)
        if following is None or self.options.out == "at_once":
            for other, hand in enumerate(hands):
                if not hand.cards and not out[other]:
                    out[other] = True
                    state.announce(Text("fish.out", seat=other))
        if out.count(False) <= 1:
            return self._end(state, [s for s in range(self.players) if not out[s]])
        if following is not None:
            state.turn = following
        elif counters["round"] < self.options.max_rounds:
            counters["round"] += 1
            state.turn = out.index(False)
        else:
            state.announce(Text("fish.limit", rounds=counters["round"]))
            most = max(map(len, hands))
            leaders = [s for s, hand in enumerate(hands) if len(hand) == most]
            return self._end(state, leaders if self.options.at_limit == "most_cards" else [])
        return None

    def _end(self, state: State, best: list[int]) -> str:
        winners = best if len(best) == 1 else []
        return state.end_deal(winners, [int(seat in winners) for seat in range(self.players)])


def _only_for(rank: str, catcher: Catcher) -> Catcher:
    return lambda table, card: catcher(table, card) if card.rank == rank else None
