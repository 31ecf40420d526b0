"""Where cards lie, and who knows what about each of them.

Beside every card a zone keeps a set of bits. Bit `seat` says that the seat knows the card to be in
this zone; the same bit shifted by `PLACED` says that it also knows where in the zone. Knowledge
may be forgotten where it cannot be written this way, but is never invented. A zone that is open to
all keeps no bits.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import and_
from typing import Any, Literal, NamedTuple

from cardengine.cards import Card

SPECTATOR = 15
PLACED = 16
EVERYONE = (1 << PLACED) - 1
STOCK = "stock"

Drawn = bool | Literal["top", "count", "middle", "grid", "suits", "pairs"]


def bit(seat: int | None) -> int:
    return 1 << (SPECTATOR if seat is None else seat)


def placed(seats: int) -> int:
    """The knowledge of seats that see a card where it lies."""
    return seats | seats << PLACED


def zone_id(name: str, owner: int | None) -> str:
    return name if owner is None else f"{name}:{owner}"


def split_zone_id(text: str) -> tuple[str, int | None]:
    name, _, owner = text.partition(":")
    return name, int(owner) if owner else None


class Zone(NamedTuple):
    """The declaration of a place for cards. It is hidden unless it says otherwise."""

    name: str
    per_seat: bool = False
    visible: Literal["nobody", "owner", "others", "all"] = "nobody"
    ordered: bool = False
    """Whether order counts, as in a pile or a row. Rules must not rely on it in other zones."""
    drawn: Drawn = True
    """Whether front ends put it on the table, or how: by its `top` card, as a `count`, as a `grid`
    of two rows, in a row for each of the `suits`, in `pairs` of which the second covers the first,
    or for a seat's zone in the `middle`, before its player."""


class Pile:
    """The cards in one zone during a match. Games read `cards` and change them through `State`."""

    __slots__ = ("cards", "id", "known", "memo", "open", "owner", "seen", "viewers", "zone")

    def __init__(self, zone: Zone, owner: int | None, players: int = 0) -> None:
        self.zone = zone
        self.owner = owner
        self.id = zone_id(zone.name, owner)
        self.viewers = EVERYONE if zone.visible == "all" else 0
        if zone.visible == "owner" and owner is not None:
            self.viewers = bit(owner)
        elif zone.visible == "others":
            # Not spectators, or its owner could look as one.
            self.viewers = sum(bit(seat) for seat in range(players) if seat != owner)
        self.open = self.viewers == EVERYONE
        self.cards: list[Card] = []
        self.known: list[int] = []
        self.memo: Any = None
        """A game may keep here something worked out from `cards`. Any change resets it to None."""
        self.seen: dict[int | None, Any] = {}
        """By seat, the latest view of the pile and what it was made from."""

    def __len__(self) -> int:
        return len(self.cards)

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, {name: getattr(self, name) for name in self.__slots__} | {"seen": {}}

    def copy(self) -> Pile:
        twin = Pile.__new__(Pile)
        twin.zone, twin.owner, twin.id, twin.viewers = self.zone, self.owner, self.id, self.viewers
        twin.open, twin.seen = self.open, self.seen.copy()
        twin.cards, twin.known, twin.memo = self.cards.copy(), self.known.copy(), None
        return twin

    def fill(self, cards: Sequence[Card], known: list[int] | None = None) -> None:
        self.cards = list(cards)
        viewers = placed(self.viewers) if self.zone.ordered else self.viewers
        self.known = (
            [] if self.open else [bits | viewers for bits in known or ()] or [viewers] * len(cards)
        )
        self.memo = None

    def positions(self, wanted: Sequence[str]) -> list[int]:
        """Where some cards lie, or some bare ranks.

        Of several that fit, the one that most seats know of goes first: giving up an unseen copy
        would tell the others that there were two.
        """
        cards: list[Any] = self.cards
        if len(set(wanted)) == len(wanted) and all(cards.count(text) == 1 for text in wanted):
            return [cards.index(text) for text in wanted]
        free = list(range(len(self.cards)))
        if self.known:
            free.sort(key=lambda at: self.known[at].bit_count())
        found = []
        for text in wanted:
            fitting = [at for at in free if self.cards[at].startswith(text)]
            if not fitting:
                raise ValueError(f"zone {self.id} lacks a card that was asked for")
            found.append(fitting[-1])
            free.remove(fitting[-1])
        return found

    def pull(self, wanted: Sequence[str]) -> tuple[Card, ...]:
        """`take(positions(wanted))`, as fast as playing needs, where no two cards are equal."""
        cards, known = self.cards, self.known
        if len(wanted) == 1 and len(wanted[0]) == 2 and wanted[0] in cards:
            self.memo = None
            at = cards.index(wanted[0])  # type: ignore[arg-type]
            del known[at : at + 1]
            return (cards.pop(at),)
        # Usually the best-known cards came last, so the first that fits from the back is right.
        if not known or (known.count(known[0]) < len(known) and known != sorted(known)):
            return self.take(self.positions(wanted))
        self.memo = None
        taken: tuple[Card, ...] = ()
        for text in wanted:
            at = len(cards) - 1
            for card in reversed(cards):
                if text in card:
                    break
                at -= 1
            else:
                raise ValueError(f"zone {self.id} lacks a card that was asked for")
            taken += (cards.pop(at),)
            del known[at]
        return taken

    def take(self, positions: Sequence[int]) -> tuple[Card, ...]:
        cards, known = self.cards, self.known
        self.memo = None
        taken = tuple([cards[at] for at in positions])
        for at in sorted(positions, reverse=True):
            del cards[at], known[at : at + 1]
        return taken

    def put_last_at(self, positions: Sequence[int]) -> None:
        """Slide the cards that came last into these positions, in the sight of all."""
        for entries in (self.cards, self.known):
            last: list[Any] = entries[-len(positions) :]
            del entries[-len(positions) :]
            for at, entry in sorted(zip(positions, last, strict=False)):
                entries.insert(at, entry)
        self.memo = None

    def forget(self, seats: int) -> None:
        """These seats no longer know anything here, but for cards whose place they know."""
        if seats and any(self.known):
            self.known = [known & ~(seats & ~(known >> PLACED)) for known in self.known]

    def forget_places(self) -> None:
        keep = EVERYONE | placed(self.viewers)
        self.known = [known & keep for known in self.known]

    def forget_twin(self, card: Card, seats: int) -> None:
        """Seats saw an unknown copy of a card: to them it was the one they knew to be here."""
        for at, twin in enumerate(self.cards):
            if twin is card:
                mistaken = seats & self.known[at] & ~(self.known[at] >> PLACED)
                self.known[at] &= ~mistaken
                seats &= ~mistaken

    def reorder(self, order: Sequence[Card]) -> None:
        """Take a new order that only the zone's viewers can follow."""
        self.forget_places()
        if any(self.known):
            known: dict[Card, list[int]] = {}
            for card, bits in zip(self.cards, self.known, strict=True):
                known.setdefault(card, []).append(bits)
            self.known = [known[card].pop() for card in order]
        self.cards = list(order)
        self.memo = None


def transfer(
    source: Pile, positions: Sequence[int], target: Pile, chosen: bool
) -> tuple[tuple[Card, ...], list[int]]:
    """Move cards. Returns them, and for each the seats that can tell which card it is.

    `chosen` cards were picked by their faces; others by their positions, which anyone can follow.
    """
    before = [EVERYONE if source.open else source.known[at] for at in positions]
    cards = source.take(positions)
    watchers = source.viewers | target.viewers
    if not (source.cards or target.zone.ordered):
        # So can whoever knew every card of a zone that moves as a whole.
        watchers |= reduce(and_, before) & EVERYONE
    followers = [watchers if chosen else watchers | known >> PLACED for known in before]
    # Whoever knew a card to be in a zone still knows where it is when the whole zone moves.
    kept = 0 if source.cards else EVERYONE
    lasting = placed(EVERYONE) if target.zone.ordered else EVERYONE
    target.cards += cards
    target.memo = None
    if not target.open:
        target.known += [
            (seats | seats << PLACED | known & kept) & lasting
            for seats, known in zip(followers, before, strict=True)
        ]
    if any(source.known):
        if chosen and source.zone.ordered:
            source.forget_places()
        source.forget(EVERYONE & ~reduce(and_, followers))
        for card, seats, known in zip(cards, followers, before, strict=True):
            if card in source.cards:
                source.forget_twin(card, seats & ~known)
    return cards, followers
