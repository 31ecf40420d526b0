"""The rule book of Niuniu, and hands that tell variants apart."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, pairwise
from typing import TYPE_CHECKING

from cardengine.api import Card, Chapter, Random, Text, ranks_of
from cardengine_plugins.niuniu.hands import Hand
from cardengine_plugins.niuniu.odds import hand_classes
from cardengine_plugins.niuniu.options import Pattern

if TYPE_CHECKING:
    from cardengine_plugins.niuniu.game import Niuniu


def chapters(game: Niuniu) -> list[Chapter]:
    options = game.options
    cards = [Text("book.niu")]
    for rank, points in options.points.items():
        values = [points] if isinstance(points, int) else list(points)
        cards.append(Text("book.points", rank=ranks_of(rank), points=" / ".join(map(str, values))))
    for rank, ranks in options.wild.items():
        key = "book.wild_any" if ranks == "any" else "book.wild"
        cards.append(Text(key, rank=ranks_of(rank), ranks=_spelt(() if ranks == "any" else ranks)))
    kinds = [Text("book.ranking", kinds=[Text(f"kind.{kind}") for kind in options.ranking])]
    for kind in game.ranker.kinds:
        conditions = list(conditions_of(kind.pattern)) or [Text("book.anything")]
        name = Text(f"kind.{kind.name}")
        kinds.append(Text("book.kind", kind=name, pay=game.pay[kind.name], conditions=conditions))
    ties = [
        Text(
            f"book.by_{name}",
            ranks=_spelt(options.rank_order),
            suits=[Text(f"book.suit_{s}") for s in options.suit_order],
        )
        for name in options.tie_breaks
    ]
    ties.append(Text(f"book.ties_{options.ties}"))
    return [
        Chapter(Text("book.play"), cards),
        Chapter(Text("book.hands"), kinds),
        Chapter(Text("book.ties"), ties),
        Chapter(Text("book.settling"), list(_settling(game))),
    ]


def _spelt(named: tuple[str, ...]) -> list[str]:
    return [rank for name in named for rank in ranks_of(name)]


def conditions_of(pattern: Pattern) -> Iterator[Text]:
    for name in ("ranks", "holds"):
        if ranks := getattr(pattern, name):
            yield Text(f"book.{name}", ranks=_spelt(ranks))
    if pattern.highest:
        yield Text("book.highest", rank=ranks_of(pattern.highest)[-1])
    if total := pattern.total:
        key = "at_most" if not total.min else "at_least" if total.max == 500 else "between"
        yield Text(f"book.total_{key}", low=total.min, high=total.max)
    yield from (Text("book.group", size=size) for size in pattern.groups)
    if pattern.run:
        yield Text(f"book.run_{pattern.ace}")
    if pattern.one_suit:
        yield Text("book.one_suit")
    if pattern.suits:
        yield Text("book.suits", suits=[Text(f"book.suit_{suit}") for suit in pattern.suits])
    if pattern.niu is not None:
        known = isinstance(pattern.niu, int)
        yield Text(
            "book.niu_is" if known else f"book.niu_{pattern.niu}", digit=str(pattern.niu)[-1]
        )
    if pattern.spare_pair:
        yield Text("book.spare_pair")
    if pattern.spare:
        slots = [
            Text("book.one_of" if len(_spelt(s)) > 1 else "book.just", cards=_spelt(s))
            for s in pattern.spare
        ]
        yield Text("book.spare", slots=slots)
    if pattern.ranked_by:
        yield Text(f"book.ranked_by_{pattern.ranked_by}")


def _settling(game: Niuniu) -> Iterator[Text]:
    options = game.options
    if game.has_banker or options.settle == "pot":
        yield Text("book.seen", cards=game.cards_seen) if game.cards_seen else Text("book.unseen")
    key = "book.with_banker" if game.has_banker else f"book.{options.settle}"
    yield Text(key, base=options.base, low=options.bets.min, high=options.bets.max)
    if options.chips:
        yield Text("book.chips", chips=options.chips)


def specimens(game: Niuniu) -> Iterator[tuple[str, str | None]]:
    """One hand of each kind, then hands that are close in strength, then every set of faces."""
    ranker, random = game.ranker, Random(0)
    hands: list[Hand] = []
    for faces, _, _ in hand_classes(ranker, game.deck):
        free = list(game.deck)
        # Every other hand is left in pack order, which makes it a flush if it can be one.
        if len(hands) % 2:
            random.shuffle(free)
        cards: list[Card] = []
        for face in faces:
            cards.append(next(card for card in free if ranker.face(card) == face))
            free.remove(cards[-1])
        hands.append(ranker.hand(cards))
    hands.sort(reverse=True)
    by_kind: dict[str, list[Hand]] = {}
    for hand in hands:
        by_kind.setdefault(hand.kind, []).append(hand)
    typical = [found[len(found) // 2] for found in by_kind.values()]
    yield from ((" ".join(hand.cards), None) for hand in typical)
    for a, b in [*combinations(typical, 2), *pairwise(hands[::5])]:
        yield " ".join(a.cards), " ".join(b.cards)
    for found in sorted(by_kind.values(), key=len):
        yield from ((" ".join(hand.cards), None) for hand in found)
