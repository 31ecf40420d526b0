"""Climbing games: the phases of a deal, and where rules attach."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from cardengine import api
from cardengine.api import (
    END,
    ActionError,
    Auto,
    Card,
    Catalogue,
    Chapter,
    Counters,
    Deal,
    FormHints,
    Game,
    Ledger,
    Message,
    Pile,
    Point,
    Report,
    State,
    Text,
    Turn,
    View,
    Zone,
    value_of,
    wording,
)
from cardengine_plugins.climbing import judge, opening, places, rulebook, validation
from cardengine_plugins.climbing.judged_bans import try_bans
from cardengine_plugins.climbing.options import ClimbingOptions
from cardengine_plugins.climbing.plays.idle import Idle
from cardengine_plugins.climbing.plays.listing import Lister
from cardengine_plugins.climbing.plays.reach import Reach
from cardengine_plugins.climbing.plays.tables import PlayTables
from cardengine_plugins.climbing.turns import Turns, tell_reading
from cardengine_plugins.climbing.vocabulary import counters as counter
from cardengine_plugins.climbing.vocabulary import effects, facts, moments
from cardengine_plugins.climbing.vocabulary.conditions import tests_of
from cardengine_plugins.climbing.vocabulary.counters import LANDLORD, LAST_PLACES, PLACE

Stage = Callable[[str], str]
"""Given the phase that follows it, declares its own phases and returns the first."""

Scorer = Callable[[State, Ledger], None]

_OF_RULES = (counter.LEVEL, counter.OWN_LEVEL)


class Climbing(Game[ClimbingOptions]):
    """Climbing games such as Dou Dizhu (斗地主): beat the table or pass, and run out of cards.

    A deal goes: `deal`, any `auction` and `kitty`, the rules' stages, `open`, `play`, `score`.
    """

    name = "climbing"
    seats = range(2, 9)
    default_players = 3
    words = Catalogue(
        __file__, "words.yaml", "search.yaml", "rulebook.yaml", "vocabulary.yaml", "labels.yaml"
    )

    def setup(self) -> None:
        self.tables = PlayTables(self.options, self.deck, self.players)
        self.turns = Turns(self, self.tables, self._first_leader)
        self.after_exchange = ""
        """The phase that follows any exchange or tribute."""
        self.highest_bid: int | None = None
        self.stake_cap: int | None = None
        self.restack: Callable[[State], Sequence[Card]] | None = None
        self.deal_cards: opening.Dealer = State.deal
        self.scorer: Scorer = self.one_for_a_win
        self.won_on_points = False
        """Whether the side that scores most wins the deal, and not the one that is out first."""
        self.suits_matter = bool(self.options.suit_order)
        self.max_steps = self.players * (len(self.deck) + 2000)
        self._make_points()
        self._fit_seams()
        self.declare(
            Zone("hand", per_seat=True, visible="owner"),
            Zone("kitty"),
            Zone("played", visible="all", ordered=True, drawn=False),
            counter.ROLE,
            LANDLORD,
            api.SharedCounter(str(counter.WILD), self.tables.always_wild)
            if self.tables.always_wild
            else counter.WILD,
            counter.TABLE,
            counter.TO_BEAT,
            counter.LEADER,
            counter.MUST_PLAY,
            counter.LAST_PLAY,
            counter.PASSED,
            counter.PLAYS,
            counter.BOMBS,
            PLACE,
            LAST_PLACES,
            Auto("open", self.turns.begin, then=["play", "score"]),
            Turn(
                "play",
                self.turns.legal,
                self.turns.act,
                then=["score"],
                read=self.turns.read,
                verbs=("play", "pass"),
            ),
            Auto("score", lambda state: self.end_deal(state, self.scorer), then=[END]),
        )

    def _make_points(self) -> None:
        self.stages: Point[Stage] = Point()
        """Phases between the auction and the first lead."""
        self.openers: Point[Callable[[State], int | None]] = Point()
        """Who leads first. The first that names a seat decides."""
        self.cards_allowed_left: Point[Callable[[State, int], int]] = Point()
        self.turns.cards_allowed_left = self.cards_allowed_left
        self.deal_checks: Point[Callable[[Deal], None]] = Point()
        self.vets: Point[Callable[[], None]] = Point()
        """Checks of a rule's settings that need every other rule to be attached."""

    def _fit_seams(self) -> None:
        seams = self.seams
        seams.adopt(moments, facts, effects)
        seams.publishes_all, seams.takes_flower = False, True
        seams.add_verbs("play", naming=["cards"])
        seams.add_verbs("pass", naming=[])
        seams.by_rank = facts.A_PLAY, api.types.ACTION
        seams.own_turns.add("play")
        seams.deal_sides, seams.has_deal_sides = self._sides, lambda: self.has_landlord
        seams.win, seams.room, seams.drop_out = self._win, self._room, places.drop
        seams.hand_size = lambda state, seat: self.tables.hand_sizes[seat]
        taken_later = self.options.kitty + self.options.leader_draws
        seams.most_in_hand = lambda: self.hand_limit - taken_later
        seams.proposal, seams.last_resort = self.turns.proposal, self.turns.last_resort
        seams.still_in = lambda state, seat: not state.counters[PLACE][seat]
        seams.rank_order = lambda state: self.lister_for(state.counters).shapes.present_order

    @property
    def has_landlord(self) -> bool:
        return "auction" in self.phases

    @property
    def has_partners(self) -> bool:
        return self.attached.teams.exist or self.attached.sets_sides

    def prepare(self) -> None:
        options, tables, following = self.options, self.tables, "open"
        for stage in reversed(self.stages):
            following = stage(following)
        self._after_kitty = following
        self._after_deal = "auction" if self.has_landlord else "kitty"
        self.declare(
            Auto("deal", self._deal, then=[self._after_deal]),
            Auto("kitty", self._take_kitty, then=[following]),
        )
        tables.tests = tests_of(self)
        self.refuse_all(validation.option_faults(tables, self.has_landlord))
        each = 1 if options.hand_size == "all" else options.hand_size
        needed = self.players * each + options.kitty + options.leader_draws
        self.need_cards(needed, "options.hand_size", "options.kitty", "options.leader_draws")
        for vet in self.vets:
            vet()
        if self.has_landlord and self.attached.teams.exist:
            self.refuse(
                Message("the landlord plays alone, so there can be no `teams`"), "teams", "rules"
            )
        if self.refused:
            return
        self.packing, self.lister = tables.packing, tables.lister
        self.suits_matter |= self.packing.suited
        self.seams.runs = self.lister.shapes.row
        if tables.first_level:
            self.seams.sort_key = self._sort_key_at_level
        if tables.has_wilds:
            self.attached.when(moments.PLAY, tell_reading, first=True)
        self.seams.idle.append(self._idle)
        self.seams.named_tables["options.combos"] = "kind"
        for kind, combo in options.combos.items():
            if combo.name:
                self.own_words[f"kind.{kind}"] = wording(combo.name)
        self.refuse_all(validation.shape_faults(tables))

    def all_attached(self) -> None:
        self.turns.prepare()

    def audit(self) -> None:
        self.refuse_all(validation.worst_hand_faults(self.tables))
        reach = Reach(self.tables)
        faults = (*validation.impossible_kinds(reach), *validation.kinds_in_circles(reach))
        for message, *keys in faults:
            self.warn(message, *keys)

    def sort_key(self, card: Card) -> int:
        return self.packing.height[card]

    def _sort_key_at_level(self, state: State) -> Callable[[Card], int]:
        return self.lister_for(state.counters).heights.__getitem__

    def lister_for(self, counters: Counters) -> Lister:
        """What can be played and what beats what, with the ranks in their present order."""
        return self.turns.lister_for(counters)

    def _idle(self) -> Idle:
        outlasts = self.has_partners and self.turns.for_places
        return validation.idle_settings(self.tables, self.has_landlord, self.deals, outlasts)

    def check_deal(self, deal: Deal) -> None:
        self.check_hands(deal, further_piles=int(self.has_landlord))
        kitty = [card for pile in deal.piles[self.players :][: self.has_landlord] for card in pile]
        for hand in deal.piles[: self.players]:
            cards = [*hand, *kitty]
            if len(cards) > self.tables.longest and validation.too_many_plays(self.tables, cards):
                limit = validation.MOST_PLAYS_FROM_A_HAND
                raise ActionError(Text("climbing.too_many", limit=limit))
        for check in self.deal_checks:
            check(deal)

    def cannot_hold(self, view: View) -> Mapping[str, Collection[Card]]:
        reserved = self.tables.reserved
        if not reserved or len(view.zone("kitty").cards) < len(reserved):
            return {}
        return {zone: reserved for zone in view.zones if zone != "kitty"}

    def stack(self, state: State) -> Sequence[Card] | None:
        return self.restack(state) if self.restack else None

    def summary(self, state: State) -> Mapping[str, Any]:
        counters = state.counters
        return {
            "hands": [sorted(hand.cards, key=self.sort_key) for hand in state.zones["hand"]],
            "turn": state.turn,
            "landlord": counters[LANDLORD],
            "stake": value_of(counters, counter.STAKE),
            "wild": counters[counter.WILD],
            "bombs": counters[counter.BOMBS],
            "places": counters[PLACE],
            **{str(name): counters[name] for name in _OF_RULES if self.declares(name)},
        }

    def judge(self, cards: str, against: str | None) -> Report:
        return judge.judge(self.tables, partial(try_bans, self), cards, against)

    def moves(self, hand: str, against: str | None) -> Report:
        return judge.moves(self.tables, partial(try_bans, self), hand, against)

    def odds(self) -> Report:
        return judge.odds(self.tables)

    def form_hints(self) -> FormHints:
        kinds = {kind: Text(f"kind.{kind}") for kind in self.options.combos}
        common = ["role.auction", "rules.doubling", "rules.wild_ranks", "rules.carry_deck"]
        if not self.has_landlord:
            common = ["rules.levels", "rules.tribute"] if self.tables.first_level else []
            common += ["options.must_beat", "options.pass_locks_out"]
        return FormHints(
            [*common, "role.scoring"], dict.fromkeys(("unless", "beats", "kind"), kinds)
        )

    def explain(self) -> Sequence[Chapter]:
        hand_limit = self.hand_limit if api.effects.MOVE in self.glossary.used else len(self.deck)
        context = rulebook.Context(
            has_landlord=self.has_landlord,
            has_opener=bool(self.openers),
            may_hide_kitty=effects.HIDE_KITTY in self.glossary.used,
            draws=bool(self.options.leader_draws) or api.facts.STOCK_PILE in self.glossary.used,
            hand_limit=hand_limit,
            idle=self.idle_settings(),
        )
        return rulebook.chapters(Reach(self.tables), context)

    def specimens(self) -> Iterable[tuple[str, str | None]]:
        return rulebook.specimens(self.tables)

    def appoint(self, state: State, landlord: int) -> str:
        """End the auction. Returns the next phase."""
        roles: list[str | None] = ["climbing.peasant"] * self.players
        roles[landlord] = "climbing.landlord"
        state.counters[LANDLORD], state.counters[counter.ROLE] = landlord, roles
        return "kitty"

    def winners(self, state: State) -> list[int]:
        """Whoever went out first, with their side."""
        return list(self.side_of(state, state.counters[PLACE].index(1)))

    def score_with(self, scorer: Scorer, *reasons: str) -> None:
        """Take over the scoring. `reasons` are those of the payments that the scorer makes."""
        self.scorer = scorer
        self.seams.reasons = set(reasons)

    def refuse_all(self, faults: Iterable[tuple[str, ...]]) -> None:
        for message, *keys in faults:
            self.refuse(message, *keys)

    def _sides(self, counters: Counters) -> list[tuple[int, ...]] | None:
        landlord = counters[LANDLORD]
        return None if landlord is None else self._sides_by_landlord[landlord]

    @cached_property
    def _sides_by_landlord(self) -> list[list[tuple[int, ...]]]:
        seats = range(self.players)
        return [
            [(s,) if s == landlord else tuple(p for p in seats if p != landlord) for s in seats]
            for landlord in seats
        ]

    @cached_property
    def hand_limit(self) -> int:
        return validation.largest_safe_hand(self.tables)

    def _room(self, pile: Pile) -> int:
        return self.hand_limit - len(pile) if pile.zone.name == "hand" else len(self.deck)

    def _deal(self, state: State) -> str:
        opening.deal(state, self.tables, self.deal_cards, self.has_landlord)
        return self._after_deal

    def _take_kitty(self, state: State) -> str:
        opening.take_kitty(state)
        return self._after_kitty

    def _first_leader(self, state: State) -> int:
        named = (seat for opener in self.openers if (seat := opener(state)) is not None)
        seat = value_of(state.counters, counter.OPENER)
        if seat is None:
            seat = state.counters[LANDLORD] if self.has_landlord else next(named, None)
        seat = opening.take_lead(state, self.tables, seat)
        if self.declares(counter.OPENER):
            state.counters[counter.OPENER] = seat
        return seat

    def _win(self, state: State, winner: int) -> str:
        if self.has_landlord and state.counters[LANDLORD] is None:
            self.appoint(state, winner)
        state.announce(Text("climbing.won_by_rule", seat=winner, landlord=state.counters[LANDLORD]))
        order = sorted(places.standing(state), key=lambda seat: seat != winner)
        for place, seat in enumerate(order, 1):
            state.counters[PLACE][seat] = place
        return "score"

    def end_deal(self, state: State, scorer: Scorer) -> str:
        if self.attached.reorders:
            turns = self.turns
            places.fill(state, turns.for_places and not turns.until_a_side_is_out)
        if self.declares(counter.EARLIER_PLACES):
            state.counters[counter.EARLIER_PLACES] = state.counters[LAST_PLACES]
        if self.deals > 1:
            state.counters[LAST_PLACES] = tuple(places.standing(state))
        for hand in state.zones["hand"]:
            if hand.cards:
                state.show(hand)
        ledger = Ledger()
        scorer(state, ledger)
        # With a stake, `multiply_stake` has gone into it as it came.
        if not self.declares(counter.STAKE):
            effects.multiply_entries(state, ledger)
        return state.end_deal(None if self.won_on_points else self.winners(state), ledger)

    def one_for_a_win(self, state: State, ledger: Ledger) -> None:
        for seat in self.winners(state):
            ledger.add(seat, 1, "win")
