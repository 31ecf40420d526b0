"""Climbing games: the deal, the tricks, and the points where rules attach."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from cardengine.api import (
    END,
    Action,
    ActionError,
    Analyst,
    Auto,
    Card,
    Catalogue,
    Chapter,
    Counter,
    Deal,
    Game,
    Pile,
    Point,
    Report,
    State,
    Text,
    Turn,
    Zone,
    wording,
)
from cardengine_plugins.climbing import book, questions, vetting
from cardengine_plugins.climbing.options import ClimbingOptions
from cardengine_plugins.climbing.plays.listing import PASS, Lister
from cardengine_plugins.climbing.plays.packing import Packing
from cardengine_plugins.climbing.plays.reading import only, read_play
from cardengine_plugins.climbing.plays.shapes import Shapes, rank_order

Stage = Callable[[str], str]
"""Given the phase that follows it, declares its own phases and returns the first."""


class Climbing(Game[ClimbingOptions]):
    """Climbing games such as Dou Dizhu (斗地主): beat the table or pass, and run out of cards.

    A deal goes: `deal`, any `auction` and `kitty`, the rules' stages, `open`, `play`, `score`.
    """

    name = "climbing"
    seats = range(2, 9)
    default_players = 3
    words = Catalogue(__file__, "words.yaml", "book.yaml")

    def setup(self) -> None:
        self.after_deal: Point[Callable[[State], None]] = Point()
        self.after_auction: Point[Callable[[State], None]] = Point()
        self.stages: Point[Stage] = Point()
        """Phases between the auction and the first lead."""
        self.openers: Point[Callable[[State], int | None]] = Point()
        """Who leads first. The first that names a seat decides."""
        self.after_play: Point[Callable[[State, int, Action], None]] = Point()
        self.cards_allowed_left: Point[Callable[[State, int], int]] = Point()
        self.deal_checks: Point[Callable[[Deal], None]] = Point()
        self.vets: Point[Callable[[], None]] = Point()
        """Checks of a rule's settings that need every other rule to be attached."""
        self.score: Callable[[State], Sequence[int]] = self._one_for_a_win
        self.has_robs = False
        self.plays_for_places = False
        self.restack: Callable[[State], Sequence[Card]] | None = None
        self.deal_cards: Callable[[State, Sequence[Pile], Sequence[int]], None] = State.deal
        self.wild_ranks = 0
        self.fixed_wilds: tuple[str, ...] = ()

        options = self.options
        self.suits_matter = bool(options.suit_order)
        each, extra = divmod(max(len(self.deck) - options.kitty, 0), self.players)
        each, extra = (each, extra) if options.hand_size == "all" else (options.hand_size, 0)
        self.hand_sizes = [each + (seat < extra) for seat in range(self.players)]
        self.longest = self.hand_sizes[0] + options.kitty
        self.max_steps = self.players * (len(self.deck) + 2000)
        self._others = [
            [(s + n) % self.players for n in range(1, self.players)] for s in range(self.players)
        ]
        self.declare(
            Zone("hand", per_seat=True, visible="owner"),
            Zone("kitty"),
            Zone("played", visible="all", ordered=True, drawn=False),
            Counter("role", None, per_seat=True),
            Counter("landlord", None),
            Counter("wild", ()),
            Counter("table", ()),
            Counter("to_beat", None),
            Counter("leader", None),
            Counter("must_play", None),
            Counter("last_play", None, per_seat=True),
            Counter("passed", False, per_seat=True),
            Counter("plays", 0, per_seat=True),
            Counter("bombs", 0, per_seat=True),
            Counter("place", None, per_seat=True),
            Counter("last_places", (), kept=True),
            Auto("open", self._open, then=["play"]),
            Turn("play", self._legal, self._act, then=["score"], read=self._read),
            Auto("score", self._score, then=[END]),
        )

    @property
    def has_landlord(self) -> bool:
        return "auction" in self.phases

    def prepare(self) -> None:
        options, following = self.options, "open"
        for stage in reversed(self.stages):
            following = stage(following)
        self._after_kitty = following
        self._after_deal = "auction" if self.has_landlord else "kitty"
        self.declare(
            Auto("deal", self._deal, then=[self._after_deal]),
            Auto("kitty", self._take_kitty, then=[following]),
        )
        vetting.vet_options(self)
        for vet in self.vets:
            vet()
        if self.refused:
            return
        self.packing = Packing(self.deck, rank_order(options), options.suit_order)
        copies = Tally(card.rank for card in self.deck)
        largest_group = max(copies.values()) * (1 + self.wild_ranks)
        self.lister = Lister(
            Shapes(options, list(copies), self.longest, largest_group), self.packing
        )
        for kind, combo in options.combos.items():
            if combo.name:
                self.own_words[f"kind.{kind}"] = wording(combo.name)
        vetting.vet_shapes(self)

    def audit(self) -> None:
        vetting.vet_worst_hands(self)
        vetting.warn_of_impossible_kinds(self)

    def sort_key(self, card: Card) -> int:
        return self.packing.height[card]

    def check_deal(self, deal: Deal) -> None:
        self.check_hands(deal, further_piles=int(self.has_landlord))
        kitty = [card for pile in deal.piles[self.players :] for card in pile]
        for hand in deal.piles[: self.players]:
            if len(hand) + len(kitty) > self.longest and vetting.has_too_many_plays(
                self, [*hand, *kitty], []
            ):
                raise ActionError(Text("climbing.too_many", limit=vetting.MOST_PLAYS_FROM_A_HAND))
        for check in self.deal_checks:
            check(deal)

    def stack(self, state: State) -> Sequence[Card] | None:
        return self.restack(state) if self.restack else None

    def analyst(self) -> Analyst:
        from cardengine_plugins.climbing.analyst import ClimbingAnalyst

        return ClimbingAnalyst(self)

    def summary(self, state: State) -> Mapping[str, Any]:
        counters = state.counters
        return {
            "hands": [sorted(hand.cards, key=self.sort_key) for hand in state.zones["hand"]],
            "turn": state.turn,
            **{name: counters.get(name) for name in ("landlord", "stake", "wild", "bombs")},
            "places": counters["place"],
        }

    def judge(self, cards: str, against: str | None) -> Report:
        return questions.judge(self, cards, against)

    def moves(self, hand: str, against: str | None) -> Report:
        return questions.moves(self, hand, against)

    def odds(self) -> Report:
        return questions.odds(self)

    def explain(self) -> Sequence[Chapter]:
        return book.chapters(self)

    def specimens(self) -> Iterable[tuple[str, str | None]]:
        return book.specimens(self)

    def appoint(self, state: State, landlord: int) -> str:
        """End the auction. Returns the next phase."""
        roles = ["climbing.peasant"] * self.players
        roles[landlord] = "climbing.landlord"
        state.counters.update(landlord=landlord, role=roles)
        return "kitty"

    def winners(self, state: State) -> list[int]:
        """Whoever went out first, with their side."""
        first, landlord = state.counters["place"].index(1), state.counters["landlord"]
        return [first] if landlord in (None, first) else self._others[landlord]

    def _deal(self, state: State) -> str:
        piles = [*state.zones["hand"], state.zone("kitty")]
        self.deal_cards(state, piles, [*self.hand_sizes, self.options.kitty])
        for handler in self.after_deal:
            handler(state)
        return self._after_deal

    def _take_kitty(self, state: State) -> str:
        landlord = state.counters["landlord"]
        if landlord is not None:
            kitty = state.zone("kitty")
            state.announce(Text("climbing.appointed", seat=landlord))
            if kitty.cards:
                state.show(kitty)
                state.move_all(kitty, state.zone("hand", landlord))
        for handler in self.after_auction:
            handler(state)
        return self._after_kitty

    def _open(self, state: State) -> str:
        counters = state.counters
        named = (seat for opener in self.openers if (seat := opener(state)) is not None)
        seat = counters["landlord"] if self.has_landlord else next(named, None)
        places = counters["last_places"]
        if seat is None and places and self.options.later_lead != "chance":
            seat = places[0 if self.options.later_lead == "winner" else -1]
        state.turn = state.any_seat() if seat is None else seat
        return "play"

    def _legal(self, state: State, seat: int) -> Sequence[Action]:
        hand, counters = state.zones["hand"][seat], state.counters
        if hand.memo is None:
            hand.memo = self.packing.pack(hand.cards)
        actions = self.lister.plays(hand.memo, counters["to_beat"], counters["wild"])
        if counters["must_play"]:
            return [action for action in actions if counters["must_play"] in action.cards]
        return actions

    def _read(self, state: State, seat: int, typed: str) -> Action:
        counters = state.counters
        table, needed = counters["to_beat"], counters["must_play"]
        if typed == PASS:
            if table is None:
                raise ActionError(Text("climbing.must_lead"))
            if self.options.must_beat and PASS not in self._legal(state, seat):
                raise ActionError(Text("climbing.must_beat"))
            return PASS
        if not typed.startswith("play "):
            raise ActionError(Text("climbing.play_or_pass"))
        actions = read_play(
            self.lister, typed, state.zone("hand", seat).cards, table, counters["wild"]
        )
        if needed and not (actions := [action for action in actions if needed in action.cards]):
            raise ActionError(Text("climbing.must_play", card=needed))
        return only(actions)

    def _act(self, state: State, seat: int, action: Action) -> str | None:
        counters = state.counters
        if action.cards:
            if self._play(state, seat, action):
                return "score"
        else:
            counters["passed"][seat] = True
            counters["last_play"][seat] = None
        passed, place, leader = counters["passed"], counters["place"], counters["leader"]
        for other in self._others[seat]:
            if not (passed[other] or place[other] or other == leader):
                state.turn = other
                return None
        counters["table"], counters["to_beat"] = (), None
        counters["passed"] = [False] * self.players
        state.turn = (
            next(s for s in self._others[leader] if not place[s]) if place[leader] else leader
        )
        return None

    def _play(self, state: State, seat: int, action: Action) -> bool:
        """Put the cards down. Returns whether that ends the deal."""
        counters, zones = state.counters, state.zones
        hand = zones["hand"][seat]
        packed, unit = hand.memo, self.packing.unit
        cards = state.move(action.picked or action.cards, hand, zones["played"][0])
        if packed:
            for card in cards:
                packed -= unit[card]
            hand.memo = packed
        counters["table"] = counters["last_play"][seat] = cards
        counters["to_beat"], counters["leader"], counters["must_play"] = action.value, seat, None
        counters["plays"][seat] += 1
        if action.value.bomb:
            counters["bombs"][seat] += 1
        if not self.options.pass_locks_out:
            counters["passed"] = [False] * self.players
        allowed_left = 0
        for handler in self.after_play:
            handler(state, seat, action)
        for allowance in self.cards_allowed_left:
            allowed_left = max(allowed_left, allowance(state, seat))
        if len(hand.cards) > allowed_left:
            return False
        place = counters["place"]
        place[seat] = self.players - place.count(None) + 1
        if not self.plays_for_places:
            return True
        state.announce(Text("climbing.out", seat=seat, place=place[seat]))
        if place.count(None) == 1:
            place[place.index(None)] = self.players
        return None not in place

    def _score(self, state: State) -> str:
        place, hands = state.counters["place"], state.zones["hand"]
        if self.deals > 1:
            order = sorted(
                range(self.players), key=lambda s: (place[s] or self.players, len(hands[s]))
            )
            state.counters["last_places"] = tuple(order)
        for hand in hands:
            if hand.cards:
                state.show(hand)
        return state.end_deal(self.winners(state), self.score(state))

    def _one_for_a_win(self, state: State) -> list[int]:
        winners = self.winners(state)
        return [int(seat in winners) for seat in range(self.players)]
