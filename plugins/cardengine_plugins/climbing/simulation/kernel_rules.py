"""Auctions and scoring with random seats, compiled. They follow the modules in `rules`."""

from __future__ import annotations

from typing import NamedTuple

from cardengine.simulation import kernels

Array = kernels.Array

NO_AUCTION, FIXED, POINTS, OPEN, CALL_AND_ROB, ROB_IN_TURN = range(6)
WIN_OR_LOSE, STAKE, CARDS_LEFT, PLACES = range(4)
BY_CHANCE, WINNER, LOSER = range(3)
EVERY_DEAL = 1 << 30
NOBODY = -1

HAND, LEFT, PLAYS, BOMBS, PLACE, END, SCORE, SEAT_FIELDS = range(8)
"""What is kept for each seat. `END` is where its list of plays ends."""


class KernelRules(NamedTuple):
    players: int
    deals: int
    kitty: int
    must_beat: bool
    pass_locks_out: bool
    later_lead: int
    auction: int = NO_AUCTION
    auction_detail: int = 0
    """The fixed seat, the highest bid, or the most robs."""
    redeals: int = 0
    doubling: bool = False
    head_start: bool = False
    opening_deals: int = 0
    """In how many deals the holder of the opening card leads."""
    must_open: bool = False
    scoring: int = WIN_OR_LOSE
    spring: int = 1
    anti_spring: int = 1
    adds: bool = False
    cap: int = 0
    never_played: int = 1
    bomb_bonus: int = 0


@kernels.inlined
def auction(rules: KernelRules, bots: Array, seat: int, step: int) -> tuple[int, int, int, int]:
    """From the first speaker on. Returns the landlord, the bid, the robs and the step."""
    players, limit = rules.players, rules.auction_detail
    by_points = rules.auction == POINTS or rules.auction == OPEN
    bidder = caller = NOBODY
    bid = robs = spoken = passes = 0
    over = False
    while not over:
        offers = limit - bid if by_points else 1
        choice = kernels.below(bots[seat], step, offers + 1)
        step += 1
        spoken += 1
        passes = passes + 1 if choice == offers else 0
        if choice < offers:
            bidder = seat
            if by_points:
                bid += choice + 1
            elif bid:
                bid, robs = 2 * bid, robs + 1
            else:
                bid, caller = 1, seat
        seat = seat + 1 if seat + 1 < players else 0
        if bidder == NOBODY:
            over = passes == players
        elif rules.auction == POINTS:
            over = bid == limit or spoken == players
        elif rules.auction == OPEN:
            over = bid == limit or passes == players - 1
        elif rules.auction == ROB_IN_TURN:
            over = passes > 0 or robs == limit
        elif spoken >= players:
            over, seat = spoken > players or not robs, caller
    return bidder, bid, robs, step


@kernels.inlined
def raised(rules: KernelRules, stake: int, bid: int, factor: int) -> int:
    stake = stake + (factor - 1) * bid if rules.adds else stake * factor
    return min(stake, rules.cap) if rules.cap else stake


@kernels.inlined
def score_stake(seats: Array, landlord: int, stake: int, doubled: int) -> None:
    """`stake` is what a peasant gains, and `doubled` has a bit for each seat that doubled."""
    total = 0
    for seat in range(len(seats)):
        seats[seat, SCORE] = stake << (doubled >> landlord & 1) + (doubled >> seat & 1)
        total += seats[seat, SCORE]
    seats[landlord, SCORE] -= total


@kernels.inlined
def score_cards_left(
    rules: KernelRules, seats: Array, winner: int, bombs: int, prices: Array
) -> None:
    won = 0
    for seat in range(len(seats)):
        owed = prices[seats[seat, LEFT]] * (1 if seats[seat, PLAYS] else rules.never_played)
        seats[seat, SCORE] = rules.bomb_bonus * (seats[seat, BOMBS] * len(seats) - bombs) - owed
        won += owed
    seats[winner, SCORE] += won


@kernels.inlined
def last_out(seats: Array) -> int:
    """The seat in last place, or of those with none the last with most cards."""
    loser = worst = 0
    for seat in range(len(seats)):
        standing = (seats[seat, PLACE] or len(seats)) << 16 | seats[seat, LEFT]
        if standing >= worst:
            loser, worst = seat, standing
    return loser
