"""Compiled: a position with every hand open, and the rules of a turn."""

from __future__ import annotations

from typing import NamedTuple

from cardengine.simulation import kernels
from cardengine_plugins.climbing.bots.playouts.hands import (
    CARDS,
    LAST_ONLY,
    STRENGTH,
    holds,
)
from cardengine_plugins.climbing.bots.playouts.tables import Array, PlayoutArrays

NONE = -1
TURN, TABLE, LEADER, PASSED = range(4)


class Position(NamedTuple):
    sides: Array
    """Seats with equal numbers win together."""
    to_go: Array
    """How many cards each seat must still play. 0 for one that is already out."""
    trick: Array
    """Whose turn, the strength to beat, who played it, and a bit for each seat that passed."""
    seat: int
    """The one that searches."""
    wild: int
    jokers: int
    must_beat: bool
    locks_out: bool
    partner_leads: bool
    """After a trick whose winner is out."""


@kernels.inlined
def has(bits: Array, strength: int) -> bool:
    return bool(bits[strength >> 6] >> (strength & 63) & 1)


@kernels.inlined
def legal(table: PlayoutArrays, plays: Array, at: int, hand: int, to_beat: int) -> bool:
    return (
        (to_beat == NONE or has(table.beats[plays[at, STRENGTH]], to_beat))
        and holds(hand, plays[at, CARDS], table.guards)
        and not (plays[at, LAST_ONLY] and plays[at, CARDS] != hand)
    )


@kernels.inlined
def advance(
    position: Position,
    held: Array,
    to_go: Array,
    trick: Array,
    cards: int,
    strength: int,
    size: int,
) -> bool:
    """Make a play, or with no cards pass. Returns True if that seat is out, and still on turn."""
    seat = trick[TURN]
    if cards:
        held[seat] -= cards
        to_go[seat] -= size
        trick[TABLE], trick[LEADER] = strength, seat
        if not position.locks_out:
            trick[PASSED] = 0
        if to_go[seat] <= 0:
            return True
    else:
        trick[PASSED] |= 1 << seat
    hand_on(position, to_go, trick)
    return False


@kernels.inlined
def hand_on(position: Position, to_go: Array, trick: Array) -> None:
    seat, leader, players = trick[TURN], trick[LEADER], len(to_go)
    for step in range(1, players):
        other = (seat + step) % players
        if to_go[other] > 0 and other != leader and not trick[PASSED] >> other & 1:
            trick[TURN] = other
            return
    trick[TURN], trick[TABLE], trick[PASSED] = leader, NONE, 0
    while to_go[trick[TURN]] <= 0:
        trick[TURN] = (trick[TURN] + 1) % players
    if position.partner_leads:
        for step in range(players - 1, -1, -1):
            other = (leader + step) % players
            if to_go[other] > 0 and position.sides[other] == position.sides[leader]:
                trick[TURN] = other
