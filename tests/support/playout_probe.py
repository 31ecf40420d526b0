"""The steps of a compiled playout, one at a time. Importing this needs Numba."""

from cardengine.simulation import kernels
from cardengine_plugins.climbing.bots.playouts.hands import CARDS, STRENGTH, list_plays, narrow
from cardengine_plugins.climbing.bots.playouts.policy import choose
from cardengine_plugins.climbing.bots.playouts.turns import TABLE, TURN, advance, hand_on, legal
from cardengine_plugins.climbing.bots.playouts.weights import WEIGHTS


@kernels.compiled
def begin(table, hands, position, held):
    for seat in range(len(held)):
        list_plays(table, hands, seat, held[seat], position.wild, position.jokers)
        narrow(table, hands, seat, held[seat], position.to_go[seat])


@kernels.compiled
def choices(table, hands, position, held):
    """The cards and strength of each legal play, and of what the policy chooses."""
    trick = position.trick
    seat = trick[TURN]
    plays, live = hands.plays[seat], hands.live[seat]
    found = [
        (plays[at, CARDS], plays[at, STRENGTH])
        for at in live[1 : live[0] + 1]
        if legal(table, plays, at, held[seat], trick[TABLE])
    ]
    return found, choose(table, hands, position, held, position.to_go, trick, WEIGHTS)[:2]


@kernels.compiled
def act(table, hands, position, held, cards, strength, size):
    """Returns whether the seat has gone out."""
    seat = position.trick[TURN]
    out = advance(position, held, position.to_go, position.trick, cards, strength, size)
    narrow(table, hands, seat, held[seat], position.to_go[seat])
    return out


@kernels.compiled
def go_on(position):
    """After a seat has gone out."""
    hand_on(position, position.to_go, position.trick)
