"""Chance: a small fixed generator, and the list of outcomes that a match has drawn.

The generator is SplitMix64, which a compiled kernel can repeat exactly. Every draw of a match and
every decision of a bot starts at its own position in a stream, so undoing or resuming a game
needs no generator state. docs/architecture.md gives the formulas.
"""

from __future__ import annotations

import copy
import os
from collections.abc import Iterable, Sequence
from functools import lru_cache
from struct import Struct
from typing import TypeVar

from cardengine.cards import Card
from cardengine.errors import CardEngineError, RecordError
from cardengine.text.messages import Message

T = TypeVar("T")

MAX_SEED = 2**64 - 1
CHANCE_STREAM = 0
GOLDEN, FIRST, SECOND = 0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB

Outcome = int | tuple[Card, ...]
"""A number that was drawn, or the order in which a shuffle left the cards."""


def mix(value: int) -> int:
    value = (value ^ value >> 30) * FIRST & MAX_SEED
    value = (value ^ value >> 27) * SECOND & MAX_SEED
    return value ^ value >> 31


def fresh_seed() -> int:
    """A seed from the operating system, short enough to retype and for JSON to hold exactly."""
    return int.from_bytes(os.urandom(5))


def checked_seed(seed: int | None) -> int:
    if seed is None:
        return fresh_seed()
    if isinstance(seed, bool) or not hasattr(seed, "__index__") or not 0 <= seed <= MAX_SEED:
        raise CardEngineError(
            Message("a seed is a whole number from 0 to {limit}", limit=MAX_SEED), "bad_seed"
        )
    return int(seed)


class Random:
    """One stream of random numbers, the same on every platform and Python version."""

    __slots__ = ("_key", "_state")
    _BITS = 32

    def __init__(self, seed: int, game: int = 0, stream: int = CHANCE_STREAM) -> None:
        key = 0
        for part in (seed, game, stream):
            key = mix(key + GOLDEN + part & MAX_SEED)
        self._key = self._state = key

    def copy(self) -> Random:
        return copy.copy(self)

    def seek(self, position: int) -> None:
        """Go to the start of a block of 2**32 numbers."""
        self._state = self._key + (position << 32) * GOLDEN & MAX_SEED

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, for limits up to 2**32."""
        self._state = state = self._state + GOLDEN & MAX_SEED
        return (mix(state) >> 32) * limit >> 32

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        last = len(items) - 1
        for number in self._numbers(max(last, 0)):
            other = number * (last + 1) >> self._BITS
            items[last], items[other] = items[other], items[last]
            last -= 1

    def _numbers(self, count: int) -> Sequence[int]:
        """The top halves of the next numbers: `mix` on one long integer, with a lane for each."""
        ones, steps, mask, layout = _lanes(count)
        lanes = self._state * ones + steps & mask
        lanes = ((lanes ^ lanes >> 30) & mask) * FIRST & mask
        lanes = ((lanes ^ lanes >> 27) & mask) * SECOND & mask
        self._state = self._state + count * GOLDEN & MAX_SEED
        return layout.unpack(((lanes ^ lanes >> 31) & mask).to_bytes(layout.size, "little"))


@lru_cache(maxsize=512)
def _lanes(count: int) -> tuple[int, int, int, Struct]:
    """Lanes are 128 bits wide, so that a product of two 64-bit numbers stays in its own."""
    ones = int.from_bytes((1).to_bytes(16, "little") * count, "little")
    lanes = [(lane * GOLDEN).to_bytes(16, "little") for lane in range(1, count + 1)]
    steps = int.from_bytes(b"".join(lanes), "little")
    return ones, steps, ones * MAX_SEED, Struct("<" + "4xI8x" * count)


class SystemRandom(Random):
    """The operating system's randomness, for tables where nobody may predict a deal."""

    _BITS = 128

    def __init__(self) -> None:
        super().__init__(0)

    def below(self, limit: int) -> int:
        return self._numbers(1)[0] * limit >> self._BITS

    def _numbers(self, count: int) -> Sequence[int]:
        return [int.from_bytes(os.urandom(self._BITS // 8)) for _ in range(count)]


class Chance:
    """The outcomes of one match. Known ones are repeated; `source` draws the rest."""

    __slots__ = ("outcomes", "source", "used")

    def __init__(self, source: Random | None, outcomes: Iterable[Outcome] = (), used: int = 0):
        self.source = source
        self.outcomes = list(outcomes)
        self.used = used

    def below(self, limit: int) -> int:
        if source := self._source_if_new():
            self.outcomes.append(source.below(limit))
        outcome = self.outcomes[self.used]
        if not isinstance(outcome, int) or not 0 <= outcome < limit:
            raise RecordError(
                Message(
                    "the rules draw a number below {limit} here; the record does not", limit=limit
                )
            )
        self.used += 1
        return outcome

    def shuffled(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        if source := self._source_if_new():
            order = list(cards)
            source.shuffle(order)
            self.outcomes.append(tuple(order))
        outcome = self.outcomes[self.used]
        if isinstance(outcome, int) or (source is None and sorted(outcome) != sorted(cards)):
            raise RecordError(
                Message("the recorded shuffle is not of the cards that are shuffled here")
            )
        self.used += 1
        return outcome

    def _source_if_new(self) -> Random | None:
        if self.used < len(self.outcomes):
            return None
        if self.source is None:
            raise RecordError(
                Message("the rules call on chance here, but the record has no outcome")
            )
        self.source.seek(self.used)
        return self.source
