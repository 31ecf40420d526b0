"""Cards, numbers and whatever a counter may hold, as the bytes of floats from -1 to 1."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from typing import Any
from zlib import crc32

from cardengine.api import FLOWER, Card
from cardengine_plugins.rl.spelling import CARDS, FACE_NUMBERS

Leaf = str | float | None

FLOAT_BYTES = 4
MARKS = 16
"""Enough for each seat of the largest table to have its own."""
_HALFWAY = 10
_REMEMBERED = 4096
# Lookups are quickest by the very objects that views hold.
_PLACE_OF: dict[str | None, int] = {Card(card): FACE_NUMBERS[card] for card in CARDS}
_PLACE_OF |= {None: -1, FLOWER: -1}
_NOWHERE = array("f", [0] * (len(CARDS) + 1))


def floats(numbers: Iterable[float]) -> bytes:
    return array("f", numbers).tobytes()


def flags(size: int, raised: Iterable[int]) -> bytes:
    found = [0.0] * size
    for at in raised:
        found[at] = 1
    return floats(found)


def squashed(number: float) -> float:
    """Games declare no limits for their numbers. This keeps their order and sign."""
    size = 1 - _HALFWAY / (abs(number) + _HALFWAY)
    return -size if number < 0 else size


def places(cards: Sequence[str | None]) -> bytes:
    """How far along a row each known card lies. Of equal cards, the last counts."""
    found, size = _NOWHERE[:], len(cards)
    for place, card in enumerate(cards, 1):
        found[_PLACE_OF[card]] = place / size
    return found[:-1].tobytes()


def leaves(value: Any) -> Iterator[Leaf]:
    """The plain values within a value, in an order that is the same in every process."""
    if value is None or isinstance(value, str | int | float):
        yield value if value == value else None  # NaN would spread through a network.
    elif hasattr(value, "to_json"):
        yield from leaves(value.to_json())
    elif isinstance(value, Mapping):
        yield from leaves(value.items())
    else:
        for item in sorted(value, key=repr) if isinstance(value, Set) else value:
            yield from leaves(item)


@lru_cache(_REMEMBERED)
def sketch(items: tuple[Leaf, ...]) -> bytes:
    """Whether there is anything, the first number, and a mark for each item that is no card."""
    found = [0.0] * (2 + MARKS)
    found[0] = any(item is not None for item in items)
    found[1] = squashed(next((item for item in items if isinstance(item, int | float)), 0))
    for place, item in enumerate(items):
        if item is not None and item not in FACE_NUMBERS:
            # Only for numbers is `hash` the same in every process.
            code = crc32(item.encode()) if isinstance(item, str) else hash(item)
            shift = crc32(bytes(place))  # Tells (1, 2) from (2, 1), and is 0 for the first item.
            found[2 + (code + shift) % MARKS] = 1
    return floats(found)
