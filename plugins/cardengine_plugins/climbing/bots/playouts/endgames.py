"""Compiled: who wins a short endgame of two sides, with every hand open and best play."""

from __future__ import annotations

from cardengine.simulation import kernels
from cardengine_plugins.climbing.bots.playouts.hands import CARDS, SIZE, STRENGTH, Hands
from cardengine_plugins.climbing.bots.playouts.tables import Array, PlayoutArrays
from cardengine_plugins.climbing.bots.playouts.turns import (
    NONE,
    TABLE,
    TURN,
    Position,
    advance,
    legal,
)

ENDGAME_CARDS = 12
ENDGAME_NODES = 2000


@kernels.called
def solve(table: PlayoutArrays, hands: Hands, position: Position, frames: Array) -> int:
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
        while at < count and not legal(table, plays, live[at + 1], frame[seat], to_beat):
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
        if advance(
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
