"""Wins that are certain from what a seat can see, and the most that they are certain to pay.

A win is certain if the seat can force it whatever the unseen cards are and whatever its rivals do,
with no more help from a partner than going out when it can. Where few deals fit the view, the
search follows all of them at once. Elsewhere it looks for a run of plays that nobody can beat.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from cardengine.api import Action, View, value_of
from cardengine_plugins.climbing.bots.prizes import Bombs, Prize
from cardengine_plugins.climbing.game import Climbing
from cardengine_plugins.climbing.plays.building import Builder, TooManyPlaysError
from cardengine_plugins.climbing.plays.shapes import Reading, Shape, Shapes
from cardengine_plugins.climbing.vocabulary import counters as counter

MOST_ANSWERS_BUILT = 3000
DEPTHS = (2, 4, 99)
"""In the seat's own turns. A short proof is found before a long search uses up the effort."""

Deal = tuple[int, ...]
"""The packed hand of each seat. The searching seat's is left at 0."""
Move = tuple[int, int, Reading | None]
"""Packed cards, their number and their reading."""
_PASS: Move = 0, 0, None


class Effort(NamedTuple):
    unseen: int
    """With more cards than this unseen in the other hands, the deals are not even counted."""
    deals: int
    positions: int


class _Position(NamedTuple):
    hand: int
    deals: tuple[Deal, ...]
    held: tuple[int, ...]
    turn: int
    table: Reading | None
    leader: int
    passed: int
    played: int
    bombs: Bombs


_position: Callable[..., _Position] = tuple.__new__
"""Skips the slower constructor."""


class _SpentError(Exception):
    pass


@lru_cache(maxsize=4096)
def _answering(shapes: Shapes, play: Reading) -> list[Shape]:
    return [shape for shape in shapes.all if shapes.may_answer(shape, play)]


class Certainty:
    def __init__(self, game: Climbing, view: View, effort: Effort) -> None:
        counters, seat = view.counters, view.seat or 0
        self._options, self._packing, self._seat = game.options, game.packing, seat
        self._lister, self._wild = game.lister_for(counters), counters[counter.WILD]
        self._side = game.side_of(view, seat)
        self._prize, self._room = Prize(game, view, self._side), effort.positions
        zones = [view.zones[f"hand:{each}"] for each in range(view.players)]
        head_start = value_of(counters, counter.HEAD_START) or 0
        self._out_at = [head_start * (s != counters[counter.LANDLORD]) for s in range(len(zones))]
        self._known = [self._packing.pack(zone.known) for zone in zones]
        known = (card for zone in view.zones.values() for card in zone.known)
        self._unseen = self._packing.deck - self._packing.pack(known)
        free = [zone.cards.count(None) for zone in zones]
        deals = []
        if sum(free) <= effort.unseen:
            deals = list(islice(self._deals(self._unseen, free), effort.deals + 1))
        self._start = _Position(
            self._known[seat],
            tuple(deals) if len(deals) <= effort.deals else (),
            tuple([len(zone.cards) for zone in zones]),
            seat,
            counters[counter.TO_BEAT],
            counters[counter.LEADER] or 0,
            sum(passed << each for each, passed in enumerate(counters[counter.PASSED])),
            0,
            (),
        )
        self._listed: dict[tuple[int, Reading | None], list[Move]] = {}
        self._beatable: dict[Reading, bool] = {}
        self._builders: dict[int, Builder] = {}
        self._found: dict[tuple[_Position, int, int], int] = {}

    def best(self, actions: Sequence[Action], every: bool = False) -> list[Action]:
        """The first action that makes sure of the most, or `every` one. None if no win is sure."""
        moves = {action: self._move_of(action) for action in actions}
        best, found = 0, list[Action]()
        with suppress(_SpentError, TooManyPlaysError):
            for depth in DEPTHS if self._start.deals else DEPTHS[-1:]:
                for action, move in moves.items():
                    while self._ceiling(self._start) > best and (
                        worth := self._after(self._start, move, best + 1, depth)
                    ):
                        best, found = worth, [action]
            for action, move in moves.items() if every and best else ():
                if action not in found and self._after(self._start, move, best, DEPTHS[-1]):
                    found.append(action)
        return found

    def _deals(self, unseen: int, free: Sequence[int], seat: int = 0) -> Iterator[Deal]:
        if seat == len(free):
            yield ()
            return
        known = 0 if seat == self._seat else self._known[seat]
        for cards in self._picks(self._packing.counts(unseen) if free[seat] else [], free[seat]):
            for rest in self._deals(unseen - cards, free, seat + 1):
                yield known + cards, *rest

    def _picks(self, counts: Sequence[tuple[str, int]], size: int) -> Iterator[int]:
        if size == 0:
            yield 0
        for at, (name, count) in enumerate(counts if size else ()):
            for taken in range(1, min(count, size) + 1):
                own = taken * self._packing.unit[name]
                yield from (own + rest for rest in self._picks(counts[at + 1 :], size - taken))

    def _move_of(self, action: Action) -> Move:
        cards = action.cards
        return (self._packing.pack(cards), len(cards), action.value) if cards else _PASS

    def _moves(self, hand: int, table: Reading | None) -> list[Move]:
        """Long plays first, since they decide most."""
        moves = self._listed.get((hand, table))
        if moves is None:
            actions = self._lister.plays(hand, table, self._wild)
            self._spend(len(actions) // 8)
            moves = self._listed[hand, table] = [self._move_of(action) for action in actions]
            moves.sort(key=itemgetter(1), reverse=True)
        return moves

    def _spend(self, positions: int) -> None:
        self._room -= positions
        if self._room < 0:
            raise _SpentError

    def _ceiling(self, at: _Position) -> int:
        """What a win would pay if the seat played every bomb and the rivals no more."""
        leads = self._moves(at.hand, None)
        bombs = [(self._seat, reading) for _, _, reading in leads if reading and reading.bomb]
        return self._prize.after((*at.bombs, *bombs), at.held, at.played)

    def _after(self, at: _Position, move: Move, need: int, depth: int) -> int:
        """What the seat can make sure of after a move, if that is at least `need`, or else 0."""
        cards, size, reading = move
        hand, deals, held, turn, table, leader, passed, played, bombs = at
        if reading is None:
            passed |= 1 << turn
        else:
            held = (*held[:turn], held[turn] - size, *held[turn + 1 :])
            played |= 1 << turn
            if reading.bomb:
                bombs = (*bombs, (turn, reading))
            if held[turn] <= self._out_at[turn]:
                worth = self._prize.after(bombs, held, played) if turn in self._side else 0
                return worth if worth >= need else 0
            if turn == self._seat:
                hand -= cards
            else:
                deals = tuple([(*d[:turn], d[turn] - cards, *d[turn + 1 :]) for d in deals])
            table, leader = reading, turn
            passed = passed if self._options.pass_locks_out else 0
        if not deals:
            if reading is None or self._may_be_beaten(reading):
                return 0
            turn, table, passed = leader, None, 0
        else:
            for step in range(1, len(held)):
                other = (turn + step) % len(held)
                if other == leader or not passed >> other & 1:
                    break
            turn = other
            if turn == leader:
                table, passed = None, 0
        following = _position(
            _Position, (hand, deals, held, turn, table, leader, passed, played, bombs)
        )
        if turn != self._seat:
            return self._their_turn(following, need, depth)
        if depth == 1:
            return 0
        key = following, need, depth
        found = self._found.get(key)
        if found is None:
            found = self._found[key] = self._own_turn(following, need, depth - 1)
        return found

    def _own_turn(self, at: _Position, need: int, depth: int) -> int:
        self._spend(1)
        if need > 1 and self._ceiling(at) < need:
            return 0
        for move in self._moves(at.hand, at.table):
            if worth := self._after(at, move, need, depth):
                return worth
        return 0

    def _their_turn(self, at: _Position, need: int, depth: int) -> int:
        """The least over all that the other seat may do, each in the deals where it can."""
        self._spend(1 + len(at.deals) // 8)
        turn, to_go = at.turn, at.held[at.turn] - self._out_at[at.turn]
        is_partner, possible = turn in self._side, dict[Move, list[Deal]]()
        for deal in at.deals:
            moves = self._moves(deal[turn], at.table)
            if moves[0][1] >= to_go:
                if not is_partner:
                    return 0
                moves = moves[:1]
            elif is_partner and moves[-1] is _PASS:
                moves = moves[-1:]
            for move in moves:
                possible.setdefault(move, []).append(deal)
        least = 0
        for move, deals in possible.items():
            worth = self._after(
                _position(_Position, (at.hand, tuple(deals), *at[2:])), move, need, depth
            )
            if not worth:
                return 0
            least = min(least or worth, worth)
        return least

    def _may_be_beaten(self, play: Reading) -> bool:
        beatable = self._beatable.get(play)
        if beatable is None:
            self._spend(1)
            beatable = self._beatable[play] = any(
                self._may_beat(pool, held, play) for pool, held in self._threats
            )
        return beatable

    @cached_property
    def _threats(self) -> list[tuple[int, int]]:
        """Of each seat that would beat a play: the cards that it may hold, and how many it has."""
        # A partner lets a play pass, unless it may not.
        spared = (self._seat,) if self._options.must_beat else self._side
        seats = enumerate(zip(self._known, self._start.held, strict=True))
        return [(self._unseen + known, held) for s, (known, held) in seats if s not in spared]

    def _may_beat(self, pool: int, held: int, play: Reading) -> bool:
        shapes = self._lister.shapes
        if play.kind in shapes.tested_kinds:
            return True
        if pool not in self._builders:
            self._builders[pool] = Builder(
                shapes, self._packing, pool, self._wild, MOST_ANSWERS_BUILT
            )
        return any(
            self._builders[pool].blocks([shape], lambda reading: shapes.beats(reading, play))
            for shape in _answering(shapes, play)
            if shape.size == held or (shape.size < held and not shape.last_only)
        )
