"""From a view to compiled playouts. Importing this needs NumPy and Numba."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

import numpy as np

from cardengine.api import JOKERS, Candidate, Random, View
from cardengine_plugins.climbing.compiled.search_kernel import NONE, Position, try_candidates
from cardengine_plugins.climbing.compiled.search_kernel_hands import new_hands
from cardengine_plugins.climbing.compiled.search_tables import PlayoutTables
from cardengine_plugins.climbing.game import Climbing

CARD_LEFT = 0.01
"""What each card left in a lost hand costs where there are no teams, a win being worth 1."""


class CompiledTrial:
    def __init__(self, game: Climbing, tables: PlayoutTables, view: View, random: Random) -> None:
        self._game, self._tables, self._view = game, tables, view
        self._hands = new_hands(view.players)
        # The legacy generator is the one whose stream NumPy promises never to change.
        self._chance = np.random.RandomState(random.below(2**32))
        self._position = self._position_with(view.counters["landlord"])
        # No deals yet: this has the code compiled or loaded before the search reads its clock.
        self._sums(self._position, [(0, NONE, 0)], 0)

    def __call__(self, candidates: Sequence[Candidate], deals: int) -> None:
        tables = self._tables
        moves = [
            (tables.pack(a.cards), tables.strength(a.value), len(a.cards)) if a.cards else (0, 0, 0)
            for a in (candidate.action for candidate in candidates)
        ]
        card_left = CARD_LEFT * (not self._game.has_landlord)
        for candidate, (wins, left) in zip(
            candidates, self._sums(self._position, moves, deals), strict=True
        ):
            candidate.playouts += deals
            candidate.wins += wins
            candidate.worth += wins - card_left * left

    def wins_with(self, landlord: int, deals: int) -> float:
        """How many deals the seat's side wins from the first lead, if that seat is landlord."""
        return self._sums(self._position_with(landlord), [(0, NONE, 0)], deals)[0][0]

    def _sums(
        self, position: Position, moves: list[tuple[int, int, int]], deals: int
    ) -> list[list[float]]:
        sums = np.zeros((len(moves), 2))
        swaps = self._chance.random_sample((deals, len(position.pool)))
        try_candidates(
            self._tables.table, self._hands, position, np.array(moves, np.int64), swaps, sums
        )
        found: list[list[float]] = sums.tolist()
        return found

    def _position_with(self, landlord: int | None) -> Position:
        game, tables, view = self._game, self._tables, self._view
        counters, seats = view.counters, range(view.players)
        hands = [view.zone("hand", seat) for seat in seats]
        unseen = Counter(game.deck)
        unseen.subtract(card for zone in view.zones.values() for card in zone.known)
        kitty = [len(view.zone("kitty").cards) * (seat == landlord) for seat in seats]
        sizes = [len(hand.cards) + extra for hand, extra in zip(hands, kitty, strict=True)]
        head_start = counters.get("head_start") or 0
        to_go = [
            size and max(size - head_start * (seat != landlord), 1)
            for seat, size in enumerate(sizes)
        ]
        turn = view.turn if view.phase == "play" or landlord is None else landlord
        to_beat = tables.strength(counters["to_beat"]) if counters["to_beat"] else NONE
        passed = sum(has_passed << seat for seat, has_passed in enumerate(counters["passed"]))

        def numbers(values: Sequence[int]) -> object:
            return np.array(values, np.int64)

        def mask(ranks: Sequence[str]) -> int:
            return (
                0 if game.packing.suited else sum(tables.unit.get(rank, 0) * 15 for rank in ranks)
            )

        return Position(
            seat=view.seat or 0,
            sides=numbers(seats if landlord is None else [seat == landlord for seat in seats]),
            known=numbers([tables.pack(hand.known) for hand in hands]),
            unknown=numbers(
                [size - len(hand.known) for size, hand in zip(sizes, hands, strict=True)]
            ),
            to_go=numbers(to_go),
            pool=numbers([tables.unit[card] for card in unseen.elements()]),
            trick=numbers([turn, to_beat, counters["leader"] or 0, passed]),
            wild=mask(counters["wild"]),
            jokers=mask(JOKERS),
            must_beat=game.options.must_beat,
            locks_out=game.options.pass_locks_out,
        )
