"""Settings of a climbing game that cannot work."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import TYPE_CHECKING

from cardengine.api import JOKERS, Card, did_you_mean
from cardengine_plugins.climbing.options import Combo, Range
from cardengine_plugins.climbing.plays.building import Builder, TooManyPlaysError
from cardengine_plugins.climbing.plays.shapes import (
    MOST_SHAPES,
    Shape,
    kickers_per_rank,
    rank_order,
)

if TYPE_CHECKING:
    from cardengine_plugins.climbing.game import Climbing

MOST_PLAYS_FROM_A_HAND = 300_000
MOST_BODIES = 20_000


def vet_options(game: Climbing) -> None:
    options = game.options
    order = rank_order(options)
    for name, items in (("rank_order", order), ("suit_order", options.suit_order)):
        for item, count in Counter(items).items():
            if count > 1:
                game.refuse(f"`{name}` lists {item} twice", f"options.{name}")
    if missing := sorted({card.rank for card in game.deck} - set(order)):
        game.refuse(f"`rank_order` lacks {' '.join(missing)}", "options.rank_order", "options.deck")
    if 0 < len(options.suit_order) < 4:
        game.refuse("`suit_order` takes all four suits, or none", "options.suit_order")
    if options.suit_order and game.wild_ranks:
        message = "wild cards cannot be used where suits count: a wild stands for a rank only"
        game.refuse(message, "rules.wild_ranks", "options.suit_order")
    for kind, combo in options.combos.items():
        for key, message in _faults(game, kind, combo):
            game.refuse(f"'{kind}' {message}", f"options.combos.{kind}.{key}", "options.combos")
    if not any(map(_is_single, options.combos.values())):
        message = "`combos` needs a single card, such as `single: {}`, or a leader could be stuck"
        game.refuse(message, "options.combos")
    if options.kitty and not game.has_landlord:
        game.refuse("the kitty needs a rule that chooses a landlord", "options.kitty", "rules")
    each = 1 if options.hand_size == "all" else options.hand_size
    game.need_cards(game.players * each + options.kitty, "options.hand_size", "options.kitty")


def _is_single(combo: Combo) -> bool:
    sizes = [size.min if isinstance(size, Range) else size for size in (combo.group, combo.run)]
    conditions = combo.exactly or combo.last_only or combo.one_suit or combo.unless
    return sizes == [1, 1] and combo.kickers == "none" and not conditions


def _faults(game: Climbing, kind: str, combo: Combo) -> Iterator[tuple[str, str]]:
    combos = game.options.combos
    for key in ("group", "run"):
        size = getattr(combo, key)
        if isinstance(size, Range) and size.min > size.max:
            yield key, f"has a `{key}` whose min is above its max"
        if combo.exactly and size != 1:
            yield key, f"cannot have both `exactly` and `{key}`"
    if combo.kickers == "pairs" and kickers_per_rank(combo) % 2:
        yield "kickers", f"cannot make pairs of {combo.kicker_cards} `kicker_cards`"
    if combo.one_suit and not game.options.suit_order:
        yield "one_suit", "needs `suit_order`, without which suits do not count"
    targets = [target if isinstance(target, str) else target.kind for target in combo.beats]
    for key, others in (("beats", targets), ("unless", combo.unless)):
        for other in others:
            if other == kind:
                yield key, f"cannot name itself in `{key}`"
            elif other not in combos:
                yield (
                    key,
                    f"names '{other}', which is not a combination{did_you_mean(other, combos)}",
                )


def vet_shapes(game: Climbing) -> None:
    shapes = game.lister.shapes
    loose = [shape for shape in shapes.all if shape.combo.gaps]
    if (
        sum(comb(len(shapes.ranks), shape.run) for shape in loose) > MOST_BODIES
        or len(shapes.all) > MOST_SHAPES
    ):
        game.refuse("the combinations have too many shapes; narrow their ranges", "options.combos")
    # Smaller hands have too few subsets to be a danger, and loading stays quick.
    elif game.longest > (16 if game.packing.suited or game.wild_ranks else 20):
        vet_worst_hands(game, with_wilds=game.longest > 20)


def vet_worst_hands(game: Climbing, with_wilds: bool = True) -> None:
    wild = [rank for rank in game.lister.shapes.ranks[::-1] if rank not in JOKERS]
    wild = wild[: game.wild_ranks if with_wilds else 0]
    for hand in _worst_hands(game, wild):
        if has_too_many_plays(game, hand, wild):
            message = (
                f"a hand of {len(hand)} cards can have more than {MOST_PLAYS_FROM_A_HAND:,} plays; "
                "deal fewer cards, or allow fewer kickers, wilds or long runs"
            )
            keys = "options.hand_size", "options.combos", "options.deck", "players"
            game.refuse(message, "rules.wild_ranks", *keys)
            return


def has_too_many_plays(game: Climbing, hand: list[Card], wild: list[str]) -> bool:
    shapes, packing = game.lister.shapes, game.packing
    try:
        Builder(shapes, packing, packing.pack(hand), wild, MOST_PLAYS_FROM_A_HAND).blocks(
            shapes.all
        )
    except TooManyPlaysError:
        return True
    return False


def _worst_hands(game: Climbing, wild: list[str]) -> Iterator[list[Card]]:
    """All the wilds, a few threes in a row, and the rest spread over as many ranks as possible."""
    ranks = game.lister.shapes.ranks
    by_rank = {rank: [card for card in game.deck if card.rank == rank] for rank in ranks}
    for threes in (0, 3, 5, 7):

        def urgency(entry: tuple[int, int, Card], threes: int = threes) -> tuple[int, int]:
            copy, place, card = entry
            return (-2 if card.rank in wild else -1 if place < threes and copy < 3 else copy), place

        cards = [
            (n, at, card) for at, rank in enumerate(ranks) for n, card in enumerate(by_rank[rank])
        ]
        yield [card for _, _, card in sorted(cards, key=urgency)[: game.longest]]


def warn_of_impossible_kinds(game: Climbing) -> None:
    shapes = game.lister.shapes
    copies = Counter(card.rank for card in game.deck)

    def possible(shape: Shape) -> bool:
        wilds = game.wild_ranks * max(copies.values())
        return any(
            sum(max(n - copies[rank], 0) for rank, n in body) <= wilds for body in shape.bodies
        )

    for kind in game.options.combos:
        if not any(possible(shape) for shape in shapes.all if shape.kind == kind):
            message = f"'{kind}' can never be played with this deck and hands of {game.longest}"
            game.warn(message, f"options.combos.{kind}")
