"""A set of cards as one integer, with a field for each card that the rules can tell apart.

Each field has a spare top bit, its guard. So "does the hand hold this play?" is one subtraction,
`(hand | guards) - play & guards == guards`, and "which ranks do I hold three of?" one addition.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from cardengine.api import Card


class Packing:
    """Fields run from the lowest card up. A field's name is a card if suits count, else a rank."""

    def __init__(self, deck: Sequence[Card], ranks: Sequence[str], suits: Sequence[str]) -> None:
        self.ranks = ranks
        self.suited = bool(suits)
        suit_height = {suit: height for height, suit in enumerate(suits or "cdhs")}
        self.height: dict[str, int] = {
            c: ranks.index(c.rank) * 4 + suit_height.get(c.suit, 0) for c in deck
        }
        copies = Counter(self.name(card) for card in sorted(deck, key=self.height.__getitem__))
        self.names = list(copies)
        self.width = max(copies.values()).bit_length() + 1
        self.field = (1 << self.width) - 1
        self.unit: dict[str, int] = {
            name: 1 << at * self.width for at, name in enumerate(self.names)
        }
        self.ones = sum(self.unit.values())
        self.guards = self.ones << self.width - 1
        self.unit |= {card: self.unit[self.name(card)] for card in deck}
        self.deck = self.pack(deck)

    def name(self, card: Card) -> str:
        return card if self.suited else card.rank

    def pack(self, cards: Iterable[str]) -> int:
        return sum(map(self.unit.__getitem__, cards))

    def holds(self, hand: int, cards: int) -> bool:
        return (hand | self.guards) - cards & self.guards == self.guards

    def counts(self, cards: int) -> list[tuple[str, int]]:
        found = []
        while cards:
            at = ((cards & -cards).bit_length() - 1) // self.width
            count = cards >> at * self.width & self.field
            cards -= count << at * self.width
            found.append((self.names[at], count))
        return found

    def unpack(self, cards: int) -> tuple[str, ...]:
        """The names, from low to high."""
        return tuple([name for name, count in self.counts(cards) for _ in range(count)])
