"""All that is kept of many games: exact sums, whose size does not depend on how many."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from operator import add, mul
from typing import NamedTuple

EXACT_BITS = 12
"""Histograms keep this many leading bits of a value, so that their size is bounded."""


class Ledger(NamedTuple):
    """What to keep of the games' counts, which have a row for each measure."""

    pairs: Sequence[tuple[int, int]]
    """Rows whose products are summed. With a row of ones, that gives totals too."""
    histograms: Sequence[range]
    """Rows whose values are counted together."""
    peaks: Sequence[range]
    """Rows in which to find the game with the highest value."""


class Peak(NamedTuple):
    """A value and the first game that had it. The least of several is the highest."""

    negated: int
    game: int


@dataclass(frozen=True)
class Tally:
    games: int
    sums: Sequence[int]
    histograms: Sequence[Counter[int]]
    peaks: Sequence[Peak]

    def __add__(self, other: Tally) -> Tally:
        if not self.games:
            return other
        return Tally(
            self.games + other.games,
            list(map(add, self.sums, other.sums)),
            list(map(add, self.histograms, other.histograms)),
            list(map(min, self.peaks, other.peaks)),
        )


NOTHING = Tally(0, (), (), ())


def rounded(value: int) -> int:
    spare = max(value.bit_length() - EXACT_BITS, 0)
    return value >> spare << spare


def tally_of(ledger: Ledger, first: int, counts: Sequence[Sequence[int]]) -> Tally:
    """The tally of the games from number `first` on, whose counts may be of any size."""

    def peak(row: Sequence[int]) -> Peak:
        return Peak(-max(row), first + row.index(max(row)))

    return Tally(
        len(counts[0]),
        [sum(map(mul, counts[a], counts[b])) for a, b in ledger.pairs],
        [Counter(rounded(n) for row in rows for n in counts[row]) for rows in ledger.histograms],
        [min(peak(counts[row]) for row in rows) for rows in ledger.peaks],
    )
