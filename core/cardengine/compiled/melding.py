"""The best way to lay cards out in melds. Among equals it finds the one that the engine does.

A hand is sorted as text, and a meld has a bit for each of its places. Higher bits stand for the
ends of the runs that cards are laid off on, each of which can be used once.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from cardengine.compiled.card_facts import without
from cardengine.compiled.codes import BARE, TEXT_ORDER, by_face, word
from cardengine.compiled.lists import append, clear, extend, picked, push, sort_by
from cardengine.compiled.native.language import List, count_bits, lowest_bit, native
from cardengine.compiled.state import GAME, STATE, UnfitError, new_block, new_list
from cardengine.compiled.twins import twin_of
from cardengine.machine.vocabulary import melding
from cardengine.machine.vocabulary.melding import MOST_ARRANGEMENTS, MOST_MELDED, SMALLEST_MELD

_MOST_MELDS = 256
_CARDS = (1 << MOST_MELDED) - 1
_ENDS = (1 << 2 * (MOST_MELDED // SMALLEST_MELD)) - 1 << MOST_MELDED
_SETS_OF_FOUR = [sum(1 << at for at in pick) for n in (3, 4) for pick in combinations(range(4), n)]


class _Search:
    """The memory of one search. The notes of `hand` are what each card costs if it is left over."""

    def __init__(self) -> None:
        self.hand, self.melds = new_list(), new_list(_MOST_MELDS)
        self.place: Any = new_block(len(TEXT_ORDER))
        """Where each card was last in the hand."""


def _runs() -> list[int]:
    """The ranks, as the codes of their spades."""
    return [word(rank) - BARE for rank in GAME.seams.runs]


@native
def _bit_of(search: _Search, card: int) -> int:
    at = search.place[card]
    return 1 << at if at < search.hand.size and search.hand[at] == card else 0


@native
def _begin(search: _Search, some: List, points: Mapping[str, int]) -> None:
    """Lists the sets, and then the runs."""
    if count_bits(some.mask) != some.size:
        raise UnfitError
    hand = sort_by(TEXT_ORDER, extend(clear(search.hand), some))
    hand.size = min(hand.size, MOST_MELDED)
    # A search's budget is in listed actions, and this takes as long as several.
    STATE.listed += hand.size // 4
    melds = clear(search.melds)
    for at in range(hand.size):
        search.place[hand[at]] = at
        hand.notes[at] = by_face(points.__getitem__)[hand[at]] * (MOST_MELDED + 1) or 1
    at = 0
    while at < hand.size:
        size = 1
        while at + size < hand.size and hand[at + size] >> 3 == hand[at] >> 3:
            size += 1
        for each in range(len(_SETS_OF_FOUR) if size == 4 else size == 3):
            push(melds, _SETS_OF_FOUR[each] << at)
        at += size
    for card in hand:
        for start in range(len(_runs())):
            if _runs()[start] == card & ~7:
                _add_row(search, card & 7, start, 1, 0, SMALLEST_MELD)


@native
def _add_row(search: _Search, suit: int, at: int, step: int, bits: int, least: int) -> None:
    """Each start of the cards that the hand has in a row, from a place among the ranks."""
    while 0 <= at < len(_runs()) and (bit := _bit_of(search, _runs()[at] + suit)) & ~bits:
        bits |= bit
        at += step
        if count_bits(bits & _CARDS) >= least:
            if search.melds.size == _MOST_MELDS:
                raise UnfitError
            push(search.melds, bits)


@native
def _in_some_meld(search: _Search) -> int:
    bits = 0
    for meld in search.melds:
        bits |= meld
    return bits


@native
def _least(search: _Search, held: int) -> int:
    """The first card is left over, or in one of its melds."""
    if not held & _CARDS:
        return 0
    first = held & -held
    least = _least(search, held - first) + search.hand.notes[lowest_bit(held)]
    for meld in search.melds:
        if meld & first and meld & held == meld:
            least = min(least, _least(search, held - meld))
    return least


@native
def _arrange(search: _Search, held: int, way: int, found: List, most: int) -> None:
    """Adds the best ways. Each is the numbers of its melds, plus 1, in 9 bits apiece."""
    if not held & _CARDS:
        return push(found, way)
    first, least = held & -held, _least(search, held)
    for at in range(search.melds.size - 1, -1, -1):
        meld = search.melds[at]
        fits = found.size < most and meld & first and meld & held == meld
        if fits and _least(search, held - meld) == least:
            _arrange(search, held - meld, way << 9 | at + 1, found, most)
    left_over = search.hand.notes[lowest_bit(held)]
    if found.size < most and _least(search, held - first) + left_over == least:
        _arrange(search, held - first, way, found, most)
    return None


@native
def _left_over(search: _Search, into: List, some: List) -> List:
    held = _in_some_meld(search) | _ENDS
    used, least = 0, _least(search, held)
    # The engine prefers a meld to leaving a card over, and a later meld to an earlier.
    while held & _CARDS:
        taken = first = held & -held
        for at in range(search.melds.size - 1, -1, -1):
            meld = search.melds[at]
            if meld & first and meld & held == meld and _least(search, held - meld) == least:
                taken, used = meld, used | meld
                break
        if not used & first:
            least -= search.hand.notes[lowest_bit(first)]
        held -= taken
    return without(into, some, picked(new_list(), search.hand, used & _CARDS))


@twin_of(melding.unmelded)
def _unmelded(into: List, some: List, points: Mapping[str, int]) -> List:
    _begin(search := _Search(), some, points)
    return _left_over(search, into, some)


@twin_of(melding.unmelded_after)
def _unmelded_after(into: List, some: List, other: List, points: Mapping[str, int]) -> List:
    _begin(theirs := _Search(), other, points)
    ways = clear(new_list(MOST_ARRANGEMENTS))
    _arrange(theirs, _in_some_meld(theirs), 0, ways, MOST_ARRANGEMENTS)
    mine, most, worst = _Search(), None, 0
    for at in range(ways.size + 1):
        # Last of all, the way that leaves most is tried again.
        way = ways[at] if at < ways.size else worst
        _begin(mine, some, points)
        _lay_off(mine, theirs, way)
        total = 0
        for card in _left_over(mine, into, some):
            total += by_face(points.__getitem__)[card]
        if most is None or total > most:
            most, worst = total, way
    return into


@native
def _lay_off(mine: _Search, theirs: _Search, way: int) -> None:
    end = 1 << MOST_MELDED
    for shift in range(9 * (MOST_MELDED // SMALLEST_MELD - 1), -1, -9):
        if number := way >> shift & 511:
            meld = picked(new_list(), theirs.hand, theirs.melds[number - 1])
            if meld[0] >> 3 == meld[1] >> 3:
                for card in mine.hand:
                    if card >> 3 == meld[0] >> 3:
                        push(mine.melds, _bit_of(mine, card))
            else:
                start = _start_of(meld)
                _add_row(mine, meld[0] & 7, start - 1, -1, end, 1)
                _add_row(mine, meld[0] & 7, start + meld.size, 1, end << 1, 1)
                end <<= 2


@native
def _start_of(run: List) -> int:
    """Among the ranks."""
    for start in range(len(_runs()) - run.size + 1):
        row = clear(new_list())
        for at in range(start, start + run.size):
            append(row, _runs()[at] + (run[0] & 7))
        if row.mask == run.mask:
            return start
    return 0
