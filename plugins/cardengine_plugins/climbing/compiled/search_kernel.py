"""Compiled playouts of sampled deals, with every hand open, and exact short endgames."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cardengine.simulation import kernels
from cardengine_plugins.climbing.compiled.search_kernel_hands import (
    CARDS,
    LAST_ONLY,
    SIZE,
    STRENGTH,
    Hands,
    called,
    copy_seat,
    holds,
    list_plays,
    narrow,
    split,
)
from cardengine_plugins.climbing.compiled.search_tables import Array, Table

ENDGAME_CARDS = 12
ENDGAME_NODES = 2000
NONE = -1
TURN, TABLE, LEADER, PASSED = range(4)


class Position(NamedTuple):
    """What the searching seat knows."""

    seat: int
    sides: Array
    """Seats with equal numbers win together."""
    known: Array
    unknown: Array
    """How many cards of the pool each seat holds."""
    to_go: Array
    """How many cards each seat must still play. 0 for one that is already out."""
    pool: Array
    trick: Array
    """Whose turn, the strength to beat, who played it, and a bit for each seat that passed."""
    wild: int
    jokers: int
    must_beat: bool
    locks_out: bool


@kernels.inlined
def _has(bits: Array, strength: int) -> bool:
    return bool(bits[strength >> 6] >> (strength & 63) & 1)


@kernels.inlined
def _legal(table: Table, plays: Array, at: int, hand: int, to_beat: int) -> bool:
    return (
        (to_beat == NONE or _has(table.beats[plays[at, STRENGTH]], to_beat))
        and holds(hand, plays[at, CARDS], table.guards)
        and not (plays[at, LAST_ONLY] and plays[at, CARDS] != hand)
    )


@kernels.inlined
def _threat(hands: Hands, sides: Array, seat: int, strength: int) -> int:
    """0 if no rival can beat a play, 1 if one can, and 2 if one can go out on it."""
    threat = 0
    for rival in range(len(sides)):
        if sides[rival] != sides[seat] and _has(hands.reach[rival, 0], strength):
            threat = max(threat, 1 + _has(hands.reach[rival, 1], strength))
    return threat


@called
def _runs_out(table: Table, hands: Hands, sides: Array, seat: int, hand: int) -> bool:
    """Whether, with the lead, at most one play of a hand's split can be beaten."""
    beatable = 0
    while hand and beatable < 2:
        first = hands.firsts[split(table, hands, seat, hand)]
        beatable += _threat(hands, sides, seat, first[1]) > 0
        hand -= first[0]
    return beatable < 2


@kernels.inlined
def _choose(
    table: Table, hands: Hands, position: Position, held: Array, to_go: Array, trick: Array
) -> int:
    """The play that the seat on turn makes, or NONE to pass. It follows the heuristic bot."""
    seat, to_beat, sides = trick[TURN], trick[TABLE], position.sides
    if to_beat != NONE and not _has(hands.reach[seat, 0], to_beat):
        return NONE
    plays, live, hand = hands.plays[seat], hands.live[seat], held[seat]
    nearest, partner = 99, (seat + 1) % len(sides)
    for other in range(len(sides)):
        if sides[other] != sides[seat] and to_go[other] > 0:
            nearest = min(nearest, to_go[other])
    urgency = 3.0 if nearest <= 2 else 0.8 if nearest <= 5 else 0.15
    friendly = to_beat != NONE and sides[trick[LEADER]] == sides[seat]
    best, best_cost = NONE, 1e8
    if to_beat != NONE and not position.must_beat:
        best_cost = hands.costs[split(table, hands, seat, hand)]
        best_cost += 20 * (friendly and _threat(hands, sides, seat, to_beat) == 2)
    for number in range(1, live[0] + 1):
        at = live[number]
        if not _legal(table, plays, at, hand, to_beat):
            continue
        if plays[at, SIZE] >= to_go[seat]:
            return int(at)
        strength, rest = plays[at, STRENGTH], hand - plays[at, CARDS]
        cost = hands.costs[split(table, hands, seat, rest)]
        threat = _threat(hands, sides, seat, strength)
        if threat == 0 and _runs_out(table, hands, sides, seat, rest):
            cost -= 50
        elif to_beat == NONE:
            cost += (
                0.7 * table.costs[strength] + 0.2 * table.heights[strength] - 0.03 * plays[at, SIZE]
            )
            cost += 1.5 * table.bombs[strength] + 10 * (threat == 2)
            if sides[partner] == sides[seat] and _has(hands.reach[partner, 1], strength):
                cost -= 20
        elif friendly:
            cost += 5 + 20 * (threat == 2)
        elif table.bombs[strength]:
            cost += 0.3 - (0.6 + urgency) * (threat == 0)
        else:
            cost -= urgency + 0.7 * (threat == 0) - 2 * (threat == 2)
        if cost < best_cost:
            best, best_cost = at, cost
    return best


@kernels.inlined
def _advance(
    position: Position,
    held: Array,
    to_go: Array,
    trick: Array,
    cards: int,
    strength: int,
    size: int,
) -> bool:
    """Make a play, or with no cards pass. Returns whether that seat has gone out."""
    seat, players = trick[TURN], len(held)
    if cards:
        held[seat] -= cards
        to_go[seat] -= size
        if to_go[seat] <= 0:
            return True
        trick[TABLE], trick[LEADER] = strength, seat
        if not position.locks_out:
            trick[PASSED] = 0
    else:
        trick[PASSED] |= 1 << seat
    for step in range(1, players):
        other = (seat + step) % players
        if to_go[other] > 0 and other != trick[LEADER] and not trick[PASSED] >> other & 1:
            trick[TURN] = other
            return False
    trick[TURN], trick[TABLE], trick[PASSED] = trick[LEADER], NONE, 0
    while to_go[trick[TURN]] <= 0:
        trick[TURN] = (trick[TURN] + 1) % players
    return False


@called
def _solve(table: Table, hands: Hands, position: Position, frames: Array) -> int:
    """1 if the searching side wins with best play, 0 if not, NONE if that takes too long to tell.

    A frame is the hands, the cards to go, the trick, the next play to try, and if any was legal.
    """
    players, ours = len(position.sides), position.sides[position.seat]
    depth, verdict, step = 0, NONE, 2 * players + 4
    frames[0, step] = frames[0, step + 1] = 0
    for _ in range(ENDGAME_NODES):
        frame = frames[depth]
        seat, to_beat = frame[2 * players + TURN], frame[2 * players + TABLE]
        wanted = int(position.sides[seat] == ours)
        plays, live, at = hands.plays[seat], hands.live[seat], frame[step]
        count = live[0]
        while at < count and not _legal(table, plays, live[at + 1], frame[seat], to_beat):
            at += 1
        may_pass = to_beat != NONE and not (position.must_beat and frame[step + 1])
        if verdict == wanted or at > count or (at == count and not may_pass):
            verdict = wanted if verdict == wanted else 1 - wanted
            if depth == 0:
                return verdict
            depth -= 1
            continue
        frame[step] = at + 1
        frame[step + 1] |= at < count
        child = frames[depth + 1]
        for column in range(step):
            child[column] = frame[column]
        child[step] = child[step + 1] = 0
        play = plays[live[min(at + 1, count)]]
        cards, strength, size = play[CARDS] * (at < count), play[STRENGTH], play[SIZE]
        if _advance(
            position,
            child[:players],
            child[players : 2 * players],
            child[2 * players :],
            cards,
            strength,
            size,
        ):
            verdict = wanted
        else:
            depth, verdict = depth + 1, NONE
    return NONE


@kernels.compiled
def try_candidates(
    table: Table, hands: Hands, position: Position, candidates: Array, swaps: Array, sums: Array
) -> None:
    """For each row of `swaps`, deal the pool and play every candidate out.

    A candidate is its cards, strength and size; a strength of NONE leaves the move to the policy.
    `sums` gains its wins, and the cards that the searching seat had left.
    """
    players, me, sides = len(position.sides), position.seat, position.sides
    pool, dealt = position.pool.copy(), position.known.copy()
    frames = np.zeros(((ENDGAME_CARDS + 1) * players + 2, 2 * players + 6), np.int64)
    held, to_go, trick = (
        frames[0, :players],
        frames[0, players : 2 * players],
        frames[0, 2 * players : 2 * players + 4],
    )
    two_sides = len(np.unique(sides[position.to_go > 0])) == 2
    for fractions in swaps:
        taken = 0
        for seat in range(players):
            dealt[seat] = position.known[seat]
            for _ in range(position.unknown[seat]):
                other = taken + int(fractions[taken] * (len(pool) - taken))
                pool[taken], pool[other] = pool[other], pool[taken]
                dealt[seat] += pool[taken]
                taken += 1
            list_plays(table, hands, seat, dealt[seat], position.wild, position.jokers)
            narrow(table, hands, seat, dealt[seat], position.to_go[seat])
            copy_seat(hands, seat, players + seat)
        for number in range(len(candidates)):
            for seat in range(players):
                held[seat], to_go[seat] = dealt[seat], position.to_go[seat]
                copy_seat(hands, players + seat, seat)
            trick[:] = position.trick
            cards, strength, size = candidates[number]
            out = strength != NONE and _advance(position, held, to_go, trick, cards, strength, size)
            narrow(table, hands, me, held[me], to_go[me])
            exact = NONE
            if not out and two_sides and to_go.sum() <= ENDGAME_CARDS:
                exact = _solve(table, hands, position, frames)
            while not out:
                seat, at = trick[TURN], _choose(table, hands, position, held, to_go, trick)
                play = hands.plays[seat, at]
                cards = play[CARDS] * (at != NONE)
                out = _advance(position, held, to_go, trick, cards, play[STRENGTH], play[SIZE])
                if cards:
                    narrow(table, hands, seat, held[seat], to_go[seat])
            won = 1.0 if sides[trick[TURN]] == sides[me] else 0.0
            # Rivals cannot see the cards either, so a game that is lost in theory is not hopeless.
            sums[number, 0] += won if exact == NONE else 0.6 * exact + 0.4 * won
            sums[number, 1] += 0 if won else to_go[me]
