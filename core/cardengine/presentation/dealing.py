"""Reading the first dealing off a match."""

from __future__ import annotations

from itertools import islice

from cardengine.cards.card import Card
from cardengine.machine.events import Moved
from cardengine.machine.match import Match
from cardengine.machine.zones import STOCK


def first_piles(match: Match) -> list[list[Card]]:
    """The piles that a match without a fixed deal began with, in the order of deal notation."""
    order = iter(next((o for o in match.outcomes() if not isinstance(o, int)), ()))
    piles: list[list[Card]] = []
    for event in match.events(None):
        if isinstance(event, Moved) and event.source == STOCK:
            piles.append(list(islice(order, len(event.cards))))
        elif piles:
            break
    return piles
