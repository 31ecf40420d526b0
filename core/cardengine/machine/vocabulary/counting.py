"""Looking for faces among cards. Cards go by what is printed on them, never by wilds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cardengine.cards import CARDS, JOKERS, RANKS, SUITS


def fits(card: str, face: str) -> bool:
    """Whether a card, or a bare rank, is a `face`: a card, a rank, a suit's letter or `joker`."""
    if face in SUITS:
        return card[1:] == face
    return card in JOKERS if face == "joker" else card.startswith(face)


@lru_cache(maxsize=1024)
def _all_that_fit(faces: tuple[str, ...]) -> frozenset[str]:
    return frozenset(card for card in (*CARDS, *RANKS) if any(fits(card, face) for face in faces))


def fitting(cards: Sequence[str], faces: Sequence[str]) -> list[str]:
    wanted = _all_that_fit(tuple(faces))
    return [card for card in cards if card in wanted]


def has_any(cards: Sequence[str], faces: Sequence[str]) -> bool:
    return not _all_that_fit(tuple(faces)).isdisjoint(cards)


def matched(cards: Sequence[str], faces: Sequence[str]) -> list[str]:
    """A different card for as many of the faces as can have one, in the order of the faces."""
    if len(set(faces)) == len(faces) and all(face in cards for face in faces):
        return [cards[cards.index(face)] for face in faces]
    holder: dict[int, int] = {}

    def place(wanted: int, tried: set[int]) -> bool:
        # A card that fits two faces, as ♥10 does `10` and `hearts`, may have to be handed on.
        options = [at for at, card in enumerate(cards) if fits(card, faces[wanted])]
        for at in sorted(options, key=holder.__contains__):
            if at not in tried:
                tried.add(at)
                if at not in holder or place(holder[at], tried):
                    holder[at] = wanted
                    return True
        return False

    for wanted in range(len(faces)):
        place(wanted, set())
    return [cards[at] for at in sorted(holder, key=holder.__getitem__)]


def has(cards: Sequence[str], faces: Sequence[str]) -> bool:
    if len(faces) == 1:
        return has_any(cards, faces)
    copies = _copies_wanted(tuple(faces))
    if copies is None:
        return len(faces) <= len(cards) and len(matched(cards, faces)) == len(faces)
    written = "".join(cards)
    for face, count in copies:  # noqa: SIM110, since a generator is slower
        if written.count(face) < count:
            return False
    return True


@lru_cache(maxsize=1024)
def _copies_wanted(faces: tuple[str, ...]) -> list[tuple[str, int]] | None:
    """For cards and ranks of which no card fits two, so that each can simply be counted."""
    distinct = set(faces)
    overlap = any(len(face) > 1 and face[0] in distinct for face in distinct)
    if overlap or not distinct.isdisjoint(("joker", *SUITS)):
        return None
    return list(Counter(faces).items())


def sets(cards: Sequence[str], size: int) -> int:
    """How many sets of one rank can be laid out at once: a four is two pairs."""
    ranks = Counter(card[0] for card in cards)
    return sum(count // size for count in ranks.values()) if size > 0 else 0


def is_set(cards: Sequence[str]) -> bool:
    return len({card[0] for card in cards}) == 1


def longest_run(cards: Sequence[str], order: Sequence[str]) -> int:
    held = {card[0] for card in cards}
    longest = length = 0
    for rank in order:
        length = length + 1 if rank in held else 0
        longest = max(longest, length)
    # An ace that stands at both ends of the order is still one card.
    return min(longest, len(held.intersection(order)))


def longest_suit(cards: Sequence[str]) -> int:
    return max(Counter(card[1:] for card in cards if card[1:]).values(), default=0)
