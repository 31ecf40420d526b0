"""How a hand stands against the cards that its holder has not seen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from operator import itemgetter

from cardengine.api import View
from cardengine_plugins.climbing.bots.planning import Part
from cardengine_plugins.climbing.game import Climbing
from cardengine_plugins.climbing.plays.shapes import Body, Reading, Shapes

MOST_ANSWERS = 40

Rating = tuple[float, float, Part]
"""A part's burden and risk, and the part."""
_BURDEN = itemgetter(0)


@lru_cache(maxsize=4096)
def _chances(hand: int, unseen: int) -> dict[tuple[int, int], float]:
    """By how many are needed and how many unseen: the chance that a hand holds them of a rank."""
    return _Chances(hand, unseen)


class _Chances(dict[tuple[int, int], float]):
    def __init__(self, hand: int, unseen: int) -> None:
        self._hand, self._unseen = hand, unseen

    def __missing__(self, key: tuple[int, int]) -> float:
        (needed, copies), hand, unseen = key, self._hand, self._unseen
        ways = sum(
            comb(copies, n) * comb(unseen - copies, hand - n)
            for n in range(needed, min(copies, hand) + 1)
        )
        chance = self[key] = ways / comb(unseen, hand)
        return chance


class _Answer:
    """A body that may beat a play. Plays share their answers, so each is weighed once a turn."""

    __slots__ = ("body", "size", "weight")

    def __init__(self, size: int, weight: float, body: Body) -> None:
        self.size, self.weight, self.body = size, weight, body


_answer = lru_cache(maxsize=20_000)(_Answer)


@lru_cache(maxsize=4096)
def _answers(shapes: Shapes, play: Reading) -> list[_Answer]:
    """Those that beat a play without being bombs."""
    found = []
    for shape in shapes.all:
        if shapes.may_answer(shape, play) and (play.bomb or not shape.combo.bomb):
            bodies = [body for body in shape.bodies if shapes.beats(shape.reading(body), play)]
            stride = len(bodies) // MOST_ANSWERS + 1
            weight = stride * (4.0 ** (1 - shape.run) if shape.combo.one_suit else 1)
            found += [_answer(shape.size, weight, body) for body in bodies[::stride]]
    return found


@lru_cache(maxsize=32)
def _bombs(shapes: Shapes) -> list[_Answer]:
    bombs = (shape for shape in shapes.all if shape.combo.bomb and not shape.combo.one_suit)
    return [_answer(shape.size, 1, body) for shape in bombs for body in shape.bodies]


@lru_cache(maxsize=8)
def _copies(game: Climbing) -> dict[str, int]:
    deck = "".join(game.deck)
    return {rank: deck.count(rank) for rank in game.packing.ranks}


class Outlook:
    def __init__(self, game: Climbing, view: View) -> None:
        self._shapes = game.lister_for(view.counters).shapes
        zones = view.zones
        seen = "".join(["".join(filter(None, z.cards)) for z in zones.values() if z.face_up])
        self._unseen = unseen = {rank: n - seen.count(rank) for rank, n in _copies(game).items()}
        total = sum(unseen.values())
        side = game.side_of(view, view.seat or 0)
        self.held = [len(zones[f"hand:{seat}"].cards) for seat in range(view.players)]
        self.rivals = [seat for seat, count in enumerate(self.held) if count and seat not in side]
        hands = (self.held[seat] for seat in self.rivals)
        self._chances = [(hand, _chances(min(hand, total), total)) for hand in hands]
        self._risks: dict[Reading, float] = {}
        self._lacked: dict[_Answer, float] = {}
        self._ratings: dict[int, Rating] = {}
        above, self._below = 0, {}
        for rank in reversed(self._shapes.present_order):
            above += unseen[rank]
            self._below[rank] = 1 - above / (total or 1)

    def risk(self, play: Reading) -> float:
        """The chance that a rival can beat a play, bombs aside."""
        risk = self._risks.get(play)
        if risk is None:
            safe, lacked = 1.0, self._lacked
            for answer in _answers(self._shapes, play):
                safe *= lacked[answer] if answer in lacked else self._all_lack(answer)
            risk = self._risks[play] = 1 - safe
        return risk

    def fears_a_bomb(self) -> bool:
        return any(self._all_lack(bomb) < 1 for bomb in _bombs(self._shapes))

    def _all_lack(self, answer: _Answer) -> float:
        lack, unseen = 1.0, self._unseen
        for hand, chances in self._chances:
            if hand >= answer.size:
                holds = answer.weight
                for rank, needed in answer.body:
                    holds *= chances[needed, unseen[rank]]
                    if not holds:
                        break
                lack *= 1 - holds if holds < 1 else 0
        self._lacked[answer] = lack
        return lack

    def burden(self, play: Reading, size: int) -> float:
        """The leads that a play is expected to cost: one if beaten, less one if it can answer."""
        if play.bomb:
            return self.risk(play) * 0.3 - 1.3
        often_led = 1.0 if size == 1 else 0.85 if size == 2 else 1.2 / size
        return self.risk(play) - often_led * self.standing(play)

    def standing(self, play: Reading) -> float:
        """The share of the unseen cards that are lower than a play's rank."""
        return self._below[self._shapes.level_with(play)]

    def load(self, parts: Sequence[Part]) -> list[Rating]:
        """The rating of each play, once the worst small cards have gone as kickers."""
        ratings = self._ratings
        rated = [ratings.get(id(part)) or self._rate(part) for part in parts]
        carriers = [rating for rating in rated if rating[2].singles or rating[2].pairs]
        if carriers:
            rated.sort(key=_BURDEN, reverse=True)
            loose = [rating for rating in rated if rating[2].is_loose and rating[0] > 0]
            singles = [rating for rating in loose if rating[2].size == 1]
            pairs = [rating for rating in loose if rating[2].size == 2]
            for _, _, carrier in sorted(carriers, key=_BURDEN, reverse=True):
                ones, twos = carrier.singles, max(carrier.pairs, carrier.singles // 2)
                if sum(map(_BURDEN, singles[:ones])) >= sum(map(_BURDEN, pairs[:twos])):
                    carried, singles = singles[:ones], singles[ones:]
                else:
                    carried, pairs = pairs[:twos], pairs[twos:]
                for rating in carried:
                    rated.remove(rating)
        return rated

    def _rate(self, part: Part) -> Rating:
        size = part.size
        burden = -0.6 * size if part.wilds == size < 4 else self.burden(part.reading, size)
        rating = self._ratings[id(part)] = burden, self.risk(part.reading), part
        return rating


def total_burden(ratings: Sequence[Rating]) -> float:
    total: float = sum(map(_BURDEN, ratings))
    return total
