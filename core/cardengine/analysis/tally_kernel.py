"""The tally of compiled games. Adding them up in Python would take longer than playing them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

import numpy as np

from cardengine.analysis.kernels import Array, compiled, inlined
from cardengine.analysis.tally import EXACT_BITS, NOTHING, Ledger, Peak, Tally, rounded, tally_of

# Not a power of two, or the rows of one game would compete for the same lines of the cache.
BLOCK = 2040
# Below this, the square of a block's total fits into 64 bits. Larger counts are left to Python.
LARGEST = 2**20
MOST_BLOCKS = 1024
_EXACT = 1 << EXACT_BITS


def tally_blocks(
    ledger: Ledger, rows: int, fill: Callable[[int, Array], None], first: int, games: int
) -> Tally:
    """The tally of some games, whose counts `fill` writes a block at a time."""
    total = NOTHING
    for start in range(first, first + games, BLOCK * MOST_BLOCKS):
        stop = min(start + BLOCK * MOST_BLOCKS, first + games)
        total += _tally_stretch(ledger, rows, fill, range(start, stop, BLOCK))
    return total


def _tally_stretch(
    ledger: Ledger, rows: int, fill: Callable[[int, Array], None], starts: range
) -> Tally:
    """As many blocks as 64-bit sums can hold."""
    pairs = np.array(ledger.pairs)
    spread, watched = (
        np.array([(at, row) for at, group in enumerate(groups) for row in group])
        for groups in (ledger.histograms, ledger.peaks)
    )
    sums = np.zeros(len(pairs), np.int64)
    dense = np.zeros((len(ledger.histograms), 2 * _EXACT), np.int64)
    peaks = np.full((len(ledger.peaks), 2), -LARGEST, np.int64)
    histograms: list[Counter[int]] = [Counter() for _ in ledger.histograms]
    space = np.zeros(rows * BLOCK, np.int64)
    games, oversized = 0, NOTHING
    for start in starts:
        size = min(BLOCK, starts.stop - start)
        counts = space[: rows * size].reshape(rows, size)
        fill(start, counts)
        largest = _sum_products(counts, pairs, sums)
        if largest >= LARGEST:
            oversized += tally_of(ledger, start, counts.tolist())
        else:
            games += size
            _note_values(counts, start, spread, dense, watched, peaks)
            for at, row in spread if largest >= _EXACT else ():
                rare = counts[row][np.abs(counts[row]) >= _EXACT]
                histograms[at].update(map(rounded, rare.tolist()))
        counts.fill(0)
    if not games:
        return oversized
    for histogram, numbers in zip(histograms, dense, strict=True):
        (found,) = numbers.nonzero()
        histogram.update(dict(zip((found - _EXACT).tolist(), numbers[found].tolist(), strict=True)))
    tops = [Peak(-value, game) for value, game in peaks.tolist()]
    return oversized + Tally(games, sums.tolist(), histograms, tops)


@inlined
def _times(left: Array, right: Array) -> Array:
    """Processors multiply several 32-bit numbers at a time, but not 64-bit ones."""
    return np.int64(np.int32(left)) * np.int64(np.int32(right))


@compiled
def _sum_products(counts: Array, pairs: Array, sums: Array) -> int:
    """Returns a bound on the size of the counts. From `LARGEST` on, it adds nothing."""
    rows, games = counts.shape
    totals, squares = np.empty(rows, np.uint64), np.empty(rows, np.uint64)
    largest = 0
    for row in range(rows):
        total = square = np.uint64(0)
        for game in range(games):
            count = counts[row, game]
            largest |= abs(count)
            total += np.uint64(count)
            square += np.uint64(_times(count, count))
        totals[row], squares[row] = total, square
    for at in range(len(pairs) if largest < LARGEST else 0):
        a, b = pairs[at, 0], pairs[at, 1]
        if a == b:
            sums[at] += np.int64(squares[a])
        elif totals[a] * totals[a] == squares[a] * np.uint64(games):
            # The row is the same in every game, as most that others are counted per are.
            sums[at] += counts[a, 0] * np.int64(totals[b])
        else:
            product = 0
            for game in range(games):
                product += _times(counts[a, game], counts[b, game])
            sums[at] += product
    return largest


@compiled
def _note_values(
    counts: Array, first: int, spread: Array, dense: Array, watched: Array, peaks: Array
) -> None:
    for at in range(len(spread)):
        numbers, values = dense[spread[at, 0]], counts[spread[at, 1]]
        for game in range(len(values)):
            if abs(values[game]) < _EXACT:
                numbers[np.uint64(values[game] + _EXACT)] += 1
    for at in range(len(watched)):
        peak, values = peaks[watched[at, 0]], counts[watched[at, 1]]
        top = values[0]
        for game in range(len(values)):
            top = max(top, values[game])
        if top > peak[0] or (top == peak[0] and peak[1] > first):
            game = first + int(np.argmax(values))
            peak[0], peak[1] = top, game if top > peak[0] else min(game, peak[1])
