"""Compiled playouts of sampled deals, with every hand open."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cardengine.simulation import kernels
from cardengine_plugins.climbing.bots.playouts.deals import Guess, redeal
from cardengine_plugins.climbing.bots.playouts.endgames import ENDGAME_CARDS, solve
from cardengine_plugins.climbing.bots.playouts.hands import (
    Hands,
    copy_seat,
    list_plays,
    narrow,
)
from cardengine_plugins.climbing.bots.playouts.policy import choose
from cardengine_plugins.climbing.bots.playouts.tables import Array, PlayoutArrays
from cardengine_plugins.climbing.bots.playouts.turns import (
    NONE,
    TURN,
    Position,
    advance,
    hand_on,
)
from cardengine_plugins.climbing.bots.playouts.weights import WEIGHTS

RAISED_LOSS = 0.5
"""The part of a raised stake that a lost playout is charged. With open hands rivals make no
mistakes, so playouts lose far more often than the seat will."""
WARMING = 3
"""Deals that are thrown away first, so that the odds have had their effect."""


class Stakes(NamedTuple):
    """All in multiples of the stake at the time of the decision."""

    start: float
    step: float
    """What a factor of 2 adds where factors add up, and 0 where they multiply."""
    cap: float
    springs: Array
    """By seat: the factor if it goes out and no rival has played since."""
    fines: Array
    """By seat and the cards that it has left: what it pays each winner."""


class Places(NamedTuple):
    prizes: Array
    """For each place. Empty where the deal ends with the first seat out."""
    by_teams: bool
    taken: int
    watched: int
    """The side whose last seat's place decides the prize, or NONE for that of the first out."""


@kernels.inlined
def _raised(stakes: Stakes, stake: float, factor: float) -> float:
    return min(stake + (factor - 1) * stakes.step if stakes.step else stake * factor, stakes.cap)


@kernels.compiled
def try_candidates(
    table: PlayoutArrays,
    hands: Hands,
    position: Position,
    stakes: Stakes,
    places: Places,
    guess: Guess,
    key: Array,
    candidates: Array,
    deals: int,
) -> Array:
    """Play every candidate out on each deal. Returns its wins, and the fines and the stakes that
    it has won less those lost.

    A candidate is its cards, strength and size; a strength of NONE leaves the move to the policy.
    """
    players, me, sides = len(position.sides), position.seat, position.sides
    sums = np.zeros((len(candidates), 3))
    frames = np.zeros(((ENDGAME_CARDS + 1) * players + 2, 2 * players + 6), np.int64)
    held, to_go = frames[0, :players], frames[0, players : 2 * players]
    trick = frames[0, 2 * players : 2 * players + 4]
    for_places = len(places.prizes) > 0
    solvable = len(np.unique(sides[position.to_go > 0])) == 2 and not for_places
    listed, began = np.full(players, NONE), position.to_go.copy()
    for deal in range(WARMING + deals):
        redeal(guess, key, deal)
        if deal < WARMING:
            continue
        for seat in range(players):
            hand, size = _without_eighths(table, guess.hands[seat], position.to_go[seat])
            if listed[seat] != hand or began[seat] != size:
                listed[seat], began[seat] = hand, size
                list_plays(table, hands, seat, hand, position.wild, position.jokers)
                narrow(table, hands, seat, hand, size)
                copy_seat(hands, seat, players + seat)
        for number in range(len(candidates)):
            for seat in range(players):
                held[seat], to_go[seat] = listed[seat], began[seat]
                copy_seat(hands, players + seat, seat)
            for column in range(4):
                trick[column] = position.trick[column]
            cards, strength, size = candidates[number]
            cards, size = _without_eighths(table, cards, size)
            out = strength != NONE and advance(position, held, to_go, trick, cards, strength, size)
            narrow(table, hands, me, held[me], to_go[me])
            exact = NONE
            if not out and solvable and to_go.sum() <= ENDGAME_CARDS:
                exact = solve(table, hands, position, frames)
            stake = _raised(stakes, stakes.start, table.factors[strength] if cards else 1.0)
            if not out:
                stake = _play_out(table, hands, position, stakes, stake, held, to_go, trick)
            if for_places:
                won, prize = _play_for_places(
                    table, hands, position, stakes, places, held, to_go, trick
                )
                sums[number, 0] += won
                sums[number, 2] += prize
                continue
            if _rivals_never_played(sides, began, to_go, trick[TURN]):
                stake = _raised(stakes, stake, stakes.springs[trick[TURN]])
            won = 1.0 if sides[trick[TURN]] == sides[me] else 0.0
            # Rivals cannot see the cards either, so a game that is lost in theory is not hopeless.
            chance = won if exact == NONE else 0.6 * exact + 0.4 * won
            sums[number, 0] += chance
            sums[number, 2] += chance * stake - (1 - chance) * (1 + RAISED_LOSS * (stake - 1))
            sums[number, 1] += _fines_won(stakes.fines, sides, to_go, me, trick[TURN])
    return sums


@kernels.inlined
def _fines_won(fines: Array, sides: Array, to_go: Array, me: int, winner: int) -> float:
    won = 0.0
    for seat in range(len(sides)):
        if sides[me] == sides[winner] != sides[seat]:
            won += fines[seat, to_go[seat]]
        elif sides[seat] == sides[winner] != sides[me]:
            won -= fines[me, to_go[me]]
    return won


@kernels.inlined
def _without_eighths(table: PlayoutArrays, cards: int, size: int) -> tuple[int, int]:
    """A rank's field counts to seven, so of all eight cards of two packs one is left out."""
    full = cards & table.guards
    cards -= full >> 3
    while full:
        full, size = full & full - 1, size - 1
    return cards, size


@kernels.inlined
def _rivals_never_played(sides: Array, began: Array, to_go: Array, winner: int) -> bool:
    played = 0
    for seat in range(len(to_go)):
        if sides[seat] != sides[winner]:
            played += began[seat] - to_go[seat]
    return played == 0


@kernels.called
def _play_for_places(
    table: PlayoutArrays,
    hands: Hands,
    position: Position,
    stakes: Stakes,
    places: Places,
    held: Array,
    to_go: Array,
    trick: Array,
) -> tuple[float, float]:
    """Play on from a seat's going out. Returns whether the searching seat won, and its prize."""
    sides, place = position.sides, places.taken + 1
    watched = sides[trick[TURN]] if places.watched == NONE else places.watched
    while True:
        within = without = 0
        for seat in range(len(sides)):
            within += to_go[seat] > 0 and sides[seat] == watched
            without += to_go[seat] > 0 and sides[seat] != watched
        if within == 0 or without == 0:
            break
        narrow(table, hands, trick[TURN], 0, 0)
        hand_on(position, to_go, trick)
        _play_out(table, hands, position, stakes, 1.0, held, to_go, trick)
        place += 1
    prize = places.prizes[place + within - 1]
    if watched != sides[position.seat]:
        return 0.0, -prize
    return (1.0 if places.by_teams or place + within == places.taken + 1 else 0.0), prize


@kernels.called
def _play_out(
    table: PlayoutArrays,
    hands: Hands,
    position: Position,
    stakes: Stakes,
    stake: float,
    held: Array,
    to_go: Array,
    trick: Array,
) -> float:
    """Until a seat goes out. It is then the one on turn. Returns the stake."""
    while True:
        seat = trick[TURN]
        cards, strength, size = choose(table, hands, position, held, to_go, trick, WEIGHTS)
        if cards:
            stake = _raised(stakes, stake, table.factors[strength])
        if advance(position, held, to_go, trick, cards, strength, size):
            return stake
        if cards:
            narrow(table, hands, seat, held[seat], to_go[seat])
