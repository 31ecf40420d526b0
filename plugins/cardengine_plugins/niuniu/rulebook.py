"""The rule book of Niuniu, and hands that tell variants apart."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations, pairwise

from cardengine.api import JOKERS, RANKS, Card, Chapter, Game, Random, Text, ranks_of
from cardengine_plugins.niuniu.hands.describe import conditions_of, spelt
from cardengine_plugins.niuniu.hands.odds import hand_classes
from cardengine_plugins.niuniu.hands.ranking import Hand, HandRanker
from cardengine_plugins.niuniu.options import BASE, NiuniuOptions


def chapters(
    game: Game[NiuniuOptions],
    ranker: HandRanker,
    occurring: Collection[str],
    has_banker: bool,
    cards_seen: int,
) -> list[Chapter]:
    idle = game.idle_settings()
    return [
        Chapter(Text("book.play"), list(_cards(game.options, idle))),
        Chapter(Text("book.hands"), list(_kinds(ranker, occurring, idle))),
        Chapter(Text("book.ties"), list(_ties(ranker, game.deck, idle))),
        Chapter(Text("book.settling"), list(_settling(game, has_banker, cards_seen))),
    ]


def _cards(options: NiuniuOptions, idle: Collection[str]) -> Iterator[Text]:
    yield Text("book.cards", size=Text(f"niuniu.size_{options.hand_size}"))
    if options.hand_size > BASE:
        yield Text("book.niu")
    for name, base in options.bases.items():
        if f"options.bases.{name}" not in idle:
            sentences = [Text(f"book.base_{base.cards}", base=Text(f"base.{name}"))]
            if base.factor > 1:
                sentences.append(Text("book.base_factor", factor=base.factor))
            if base.wins_ties:
                sentences.append(Text("book.base_wins_ties"))
            yield Text("book.paragraph", sentences=sentences)
    if len({base.cards for base in options.bases.values() if base.wins_ties}) > 1:
        yield Text("book.bases_order")
    for rank, points in options.points.items():
        if f"options.points.{rank}" not in idle:
            values = [points] if isinstance(points, int) else list(points)
            key = "book.points" if len(values) > 1 else "book.fixed_points"
            yield Text(key, rank=ranks_of(rank), points=values)
    for rank, ranks in options.wild.items():
        if f"options.wild.{rank}" not in idle:
            key = "book.wild_any" if ranks == "any" else "book.wild"
            yield Text(key, rank=ranks_of(rank), ranks=spelt(() if ranks == "any" else ranks))


def _kinds(ranker: HandRanker, occurring: Collection[str], idle: Collection[str]) -> Iterator[Text]:
    kinds = [kind for kind in ranker.kinds if kind.name in occurring]
    yield Text("book.ranking", kinds=[Text(f"kind.{kind.name}") for kind in kinds])
    for kind in kinds:
        conditions = list(conditions_of(kind, ranker.options.hand_size)) or [Text("book.anything")]
        if kind.pattern.ranked_by:
            conditions.append(Text(f"book.ranked_by_{kind.pattern.ranked_by}"))
        yield Text(
            "book.kind_unpaid" if f"options.pay.{kind.name}" in idle else "book.kind",
            kind=Text(f"kind.{kind.name}"),
            pay=ranker.pay[kind.name],
            conditions=conditions,
        )


def _ties(ranker: HandRanker, deck: Sequence[Card], idle: Collection[str]) -> Iterator[Text]:
    options, held = ranker.options, {card.rank for card in deck}
    suits = [Text(f"book.suit_{suit}") for suit in options.suit_order]
    for at, name in enumerate(options.tie_breaks):
        if f"options.tie_breaks.{at}" not in idle:
            key = "book.by_suit_first" if (at, name) == (0, "suit") else f"book.by_{name}"
            yield Text(key, suits=suits)
    if "options.rank_order" not in idle:
        ranks = spelt(options.rank_order)
        yield Text("book.rank_order", ranks=[rank for rank in ranks if rank in held])
        if others := [rank for rank in (*RANKS, *JOKERS) if rank in held and rank not in ranks]:
            yield Text("book.lowest_ranks", ranks=others)
    if options.tie_breaks and not held.isdisjoint(ranker.wild):
        yield Text("book.wilds_in_ties")
    if "options.ties" not in idle:
        yield Text(f"book.ties_{options.ties}")


def _settling(game: Game[NiuniuOptions], has_banker: bool, cards_seen: int) -> Iterator[Text]:
    options = game.options
    if has_banker or options.settle == "pot":
        yield Text("book.seen", cards=cards_seen) if cards_seen else Text("book.unseen")
    key = "book.with_banker" if has_banker else f"book.{options.settle}"
    yield Text(key, base=options.base, low=options.bets.min, high=options.bets.max)
    if options.chips:
        yield Text("book.chips", chips=options.chips)
        if game.deals > 1:
            yield Text("book.broke")


def specimens(ranker: HandRanker, deck: Sequence[Card]) -> Iterator[tuple[str, str | None]]:
    """One hand of each kind, then hands that are close in strength, then every set of faces."""
    random = Random(0)
    hands: list[Hand] = []
    for faces, _, _ in hand_classes(ranker, deck):
        free = list(deck)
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
