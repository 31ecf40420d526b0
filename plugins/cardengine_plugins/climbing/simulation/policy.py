"""Filling in what `bots/tactics.py` needs to know, as `bots/quick.py` does from a view."""

from __future__ import annotations

from typing import Any

from cardengine.compiled.choosing import doubt
from cardengine.compiled.lists import clear
from cardengine.compiled.native.language import List, native
from cardengine.compiled.native.program import Cells, program
from cardengine.compiled.piles import pile
from cardengine.compiled.seats import after, has_dropped, side_of
from cardengine.compiled.state import COUNTERS, GAME, SKELETON, data, new_list, seats
from cardengine_plugins.climbing.bots import tactics
from cardengine_plugins.climbing.bots.boldness import limits_of
from cardengine_plugins.climbing.bots.mind import NOBODY, NOTHING, Mind
from cardengine_plugins.climbing.bots.tables import Tables
from cardengine_plugins.climbing.plays.counts import lacking, size_of
from cardengine_plugins.climbing.simulation import hands
from cardengine_plugins.climbing.simulation.places import has_place
from cardengine_plugins.climbing.simulation.play_table import CLIMBING, play_table, present_order
from cardengine_plugins.climbing.vocabulary import counters as c


class _Counted(Cells):
    played: int
    """By rank. It stands in for that pile where cards are not kept."""
    natural: int
    wilds: int
    """Of the cards that were counted last."""


COUNTED = _Counted()


class _Policy:
    def __init__(self) -> None:
        game: Any = GAME.maker.game
        table = play_table()
        # Its own, so that the code does not depend on which orders Python has met.
        self.tables = tables = Tables(game)
        listers = [game.tables.lister_at(shapes.level, shapes.reversed) for shapes in table.orders]
        self.orders = [*map(tables.order, listers)]
        self.bodies = data(
            [
                tables.body(lister, block.reading)
                for at, lister in enumerate(listers)
                for block in table.blocks[at // len(table.reversals) * table.span :][: table.span]
            ]
        )
        """By order, and by block within its level."""
        self.mind = Mind(tables, limits_of(game), _in_memory)


def _in_memory(name: str, start: Any, length: int) -> Any:
    own, kind = program(), f"mind.{name}"
    return own.block(kind, length, start) if length else own.cell(kind, start)


def policy() -> _Policy:
    return program().once("climbing.policy", _Policy)


@native
def _body(block: int) -> Any:
    return policy().bodies[present_order() * play_table().span + block % play_table().span]


@native
def _count(cards: List) -> None:
    COUNTED.natural = COUNTED.wilds = 0
    for card in cards:
        if hands.is_wild(card):
            COUNTED.wilds += 1
        else:
            COUNTED.natural += play_table().units[card]


@native
def look(seat: int, is_noted: bool = False) -> None:
    """With `is_noted`, its plays have just been listed."""
    tables, mind, own = policy().tables, policy().mind, hands.hands()
    if not is_noted:
        hands.note(seat, pile("hand", seat))
    mind.seat, mind.side, mind.order = seat, side_of(seat), policy().orders[present_order()]
    for each in seats():
        mind.following[each] = after(seat, each)
        mind.held[each] = 0 if has_place(each) or has_dropped(each) else pile("hand", each).size
    mind.head_start = max(COUNTERS[c.HEAD_START], 0)
    mind.landlord = max(COUNTERS[c.LANDLORD], NOBODY)
    mind.natural, mind.wilds = own.natural[seat], own.wilds[seat]
    played = hands.by_rank(pile("played")) if SKELETON.keeps_cards else COUNTED.played
    mind.unseen = tables.counts.deck - own.ranks[seat] - played
    mind.to_beat = NOTHING if COUNTERS[c.TO_BEAT] is None else _body(COUNTERS[c.TO_BEAT])
    mind.leader = max(COUNTERS[c.LEADER], 0)
    if tables.all_points:
        mind.pot = mind.points_out = max(COUNTERS[c.POT], 0)
        for each in seats():
            mind.points_out += COUNTERS[c.CAPTURED][each]
    tactics.prepare(tables, mind)


@native
def for_play(seat: int, cards: int, block: int) -> int:
    """No cards are a pass."""
    tables, mind, natural, wilds = policy().tables, policy().mind, cards, 0
    if not cards:
        return tactics.for_keeping(tables, mind, 0, 0)
    if CLIMBING.packing.suited:
        _count(hands.add_names(clear(new_list()), seat, cards))
        natural, wilds = COUNTED.natural, COUNTED.wilds
    elif CLIMBING.tables.has_wilds:
        wild = hands.hands().ranks[seat] - hands.hands().natural[seat]
        natural = lacking(wild, cards)
        wilds = size_of(cards - natural)
    score = tactics.for_play(tables, mind, _body(block), natural, wilds, play_table().sizes[block])
    return score + doubt(seat, cards, tactics.A_LEAD)


@native
def for_gift(cards: List) -> int:
    _count(cards)
    return tactics.for_keeping(policy().tables, policy().mind, COUNTED.natural, COUNTED.wilds)


@native
def for_answer(answer: Any) -> int:
    _count(answer)
    tables, mind = policy().tables, policy().mind
    return tactics.for_answer(tables, mind, answer.word, COUNTED.natural, COUNTED.wilds)


@native
def for_bid(verb: str, bid: int) -> int:
    return tactics.for_bid(policy().mind, verb, bid, CLIMBING.highest_bid or 0, COUNTERS[c.ROBS])
