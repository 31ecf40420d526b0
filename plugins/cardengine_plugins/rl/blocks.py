"""Stretches of an observation, which are remembered as bytes by what they were made from.

From one decision to the next most of a view stays the same, and most values have been seen before.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from cardengine_plugins.rl.values import FLOAT_BYTES

T = TypeVar("T")

Parts = Iterable[tuple[str, bytes]]
Layout = Iterable[tuple[str, int]]
"""The name and the size of each part, in order."""
MOST_REMEMBERED = 2000


class Remembered(dict[Hashable, T]):
    def __init__(self, make: Callable[[Any], T]) -> None:
        self.make = make

    def __missing__(self, key: Hashable) -> T:
        if len(self) >= MOST_REMEMBERED:
            self.clear()
        made = self[key] = self.make(key)
        return made


class Blocks(Remembered[bytes]):
    """For each value, the bytes of its named parts."""

    def __init__(self, parts: Callable[[Any], Parts]) -> None:
        super().__init__(lambda value: b"".join([part for _, part in parts(value)]))
        self._parts = parts

    def layout(self, prefix: str, example: Any) -> Layout:
        return [(prefix + name, len(part) // FLOAT_BYTES) for name, part in self._parts(example)]


def seats_from(seat: int, players: int) -> list[int]:
    """Seats are counted from the viewer: `+0` is its own, and `+1` the next."""
    return [*range(seat, players), *range(seat)]


def suffixes(per_seat: bool, players: int) -> list[str]:
    return [f"+{step}" for step in range(players)] if per_seat else [""]
