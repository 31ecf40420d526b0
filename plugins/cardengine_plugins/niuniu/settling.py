"""Who pays whom. Points only change hands, so the scores always sum to zero."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from cardengine_plugins.niuniu.hands import Hand


class Debt(NamedTuple):
    payer: int
    payee: int
    amount: int


def best_seats(hands: Mapping[int, Hand]) -> list[int]:
    best = max(hand.strength for hand in hands.values())
    return [seat for seat, hand in hands.items() if hand.strength == best]


def to_best_hand(hands: Mapping[int, Hand], owed: Mapping[int, int]) -> list[Debt]:
    """Each loser pays the best hands. Odd points go round them in turn, to keep it even."""
    winners = best_seats(hands)
    debts, turn = [], 0
    for payer in (seat for seat in hands if seat not in winners):
        each, odd = divmod(owed[payer], len(winners))
        for place, payee in enumerate(winners):
            debts.append(Debt(payer, payee, each + ((place - turn) % len(winners) < odd)))
        turn += odd
    return debts


def every_pair(hands: Mapping[int, Hand], worth: Mapping[int, int]) -> list[Debt]:
    pairs = permutations(hands, 2)
    return [Debt(a, b, worth[b]) for a, b in pairs if hands[a].strength < hands[b].strength]


def with_banker(
    hands: Mapping[int, Hand],
    worth: Mapping[int, int],
    stakes: Mapping[int, int],
    banker: int,
    banker_wins_ties: bool,
) -> list[Debt]:
    debts = []
    for seat, stake in stakes.items():
        if hands[seat].strength > hands[banker].strength:
            debts.append(Debt(banker, seat, stake * worth[seat]))
        elif banker_wins_ties or hands[seat].strength < hands[banker].strength:
            debts.append(Debt(seat, banker, stake * worth[banker]))
    return debts


def within_means(debts: Sequence[Debt], chips: Sequence[int], order: Sequence[int]) -> list[Debt]:
    """The debts as they can be paid. `order` has everyone collect before they pay."""
    purses = list(chips)
    paid = []
    for payer in order:
        own = [debt for debt in debts if debt.payer == payer]
        amounts = pro_rata([debt.amount for debt in own], purses[payer])
        for debt, amount in zip(own, amounts, strict=True):
            purses[debt.payee] += amount
            paid.append(debt._replace(amount=amount))
    return paid


def pro_rata(claims: Sequence[int], available: int) -> list[int]:
    """Whole shares in proportion. Odd points go to the largest remainders, then to the first."""
    total = sum(claims)
    if total <= available:
        return list(claims)
    shares = [claim * available // total for claim in claims]
    by_remainder = sorted(range(len(claims)), key=lambda at: -(claims[at] * available % total))
    for at in by_remainder[: available - sum(shares)]:
        shares[at] += 1
    return shares
