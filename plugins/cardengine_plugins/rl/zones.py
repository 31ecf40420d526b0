"""The parts of an observation that say where the cards lie."""

from __future__ import annotations

from collections.abc import Mapping

from cardengine.api import Rules, Zone, ZoneView
from cardengine_plugins.rl.blocks import Layout, Remembered, seats_from, suffixes
from cardengine_plugins.rl.spelling import CARDS
from cardengine_plugins.rl.tallies import Shares, tally
from cardengine_plugins.rl.values import floats, places

_Encoded = tuple[ZoneView | None, bytes, int]
"""A zone's view, its parts, and the tally of its known cards."""


class ZoneFeatures:
    def __init__(self, rules: Rules, shares: Shares) -> None:
        self._zones, self._players, self._shares = rules.game.zones, rules.players, shares
        deck = len(rules.game.deck)
        self._sizes = [floats([size / deck]) for size in range(deck + 1)]
        self._cards, self._unseen = Remembered(shares.of), Remembered(shares.of_rest)
        self._piles_by_viewer = [
            [
                (name, zone, name if zone.visible == "all" else f"{name} for {seat}")
                for zone in self._zones.values()
                for name in _ids(zone, seats_from(seat, rules.players))
            ]
            for seat in range(rules.players)
        ]
        """Each zone's id and declaration, and its key in `_latest`."""
        self._latest: dict[str, _Encoded] = {
            key: (None, b"", 0) for piles in self._piles_by_viewer for _, _, key in piles
        }

    def blocks(self, zones: Mapping[str, ZoneView], seat: int) -> list[bytes]:
        found, seen, latest = [], 0, self._latest
        for name, zone, key in self._piles_by_viewer[seat]:
            pile, block, known = latest[key]
            # While a zone stays as it is, a match gives the very same view of it.
            if zones[name] is not pile:
                _, block, known = latest[key] = self._encode(zone, zones[name])
            found.append(block)
            seen += known
        found.append(self._unseen[seen])
        return found

    def layout(self) -> Layout:
        for zone in self._zones.values():
            for suffix in suffixes(zone.per_seat, self._players):
                name = f"zone.{zone.name}{suffix}"
                yield f"{name}.size", 1
                yield f"{name}.cards", self._shares.size
                if zone.ordered:
                    yield f"{name}.places", len(CARDS)
                if zone.visible != "all":
                    yield f"{name}.public", self._shares.size
        yield "unseen", self._shares.size

    def _encode(self, zone: Zone, pile: ZoneView) -> _Encoded:
        known = tally(filter(None, pile.cards)) + (tally(pile.somewhere) if pile.somewhere else 0)
        block = self._sizes[len(pile.cards)] + self._cards[known]
        if zone.ordered:
            block += places(pile.cards)
        if zone.visible != "all":
            block += self._cards[tally(pile.public) if pile.public else 0]
        return pile, block, known


def _ids(zone: Zone, owners: list[int]) -> list[str]:
    return [f"{zone.name}:{owner}" for owner in owners] if zone.per_seat else [zone.name]
