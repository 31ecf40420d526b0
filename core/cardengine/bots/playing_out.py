"""Playing a sampled deal to its end, and the work that this takes."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from cardengine.bots.tells import Tell
from cardengine.machine.actions import Action
from cardengine.machine.events import DealEnded
from cardengine.machine.ledger import Ledger
from cardengine.machine.match import Match

CLOCK_EVERY = 4
"""Actions of a playout on the engine between two looks at the clock."""
SCORED_IN_AN_ACTION = 8
"""Listing and scoring so many legal actions is about as much work as making one."""
HANDING_OVER = 10
"""And handing a deal to compiled code as making so many."""


class TimeIsUpError(Exception):
    pass


@dataclass
class Work:
    """That of one decision, in actions on the engine. Unlike time, it is the same in every run."""

    done: float = 0
    allowed: float = inf
    in_a_playout: float = inf
    """One that has had this much is scored as it stands."""
    deadline: float = inf

    def add_listing(self, legal: Sequence[Action]) -> None:
        self.done += len(legal) / SCORED_IN_AN_ACTION


class Compiled:
    """A ruleset's compiled playouts, for one decision."""

    def __init__(self, playouts: Any, work: Work, listed_in_an_action: int) -> None:
        self._playouts, self._work, self._rate = playouts, work, listed_in_an_action
        self.can_start: Callable[[Match], bool] = playouts.can_start
        self.can_deal = True
        """Until it turns out that the engine has to sample each deal, and play a part of it."""
        self.wavering = False
        """Whether seats that can waver between nearly equal actions do so."""
        self._numbers: dict[Action, int] = {}
        self._listed = self._played = 0

    def ends(
        self, match: Match, seat: int, actions: Sequence[Action | None], seed: int
    ) -> list[DealEnded | None]:
        """None for each that the engine has to play. For an action of None, the policy chooses."""
        numbers = self._numbers_of(match, seat, actions, {})
        if numbers is None:
            return [None] * len(actions)
        return [end for [end] in self._play(match, seat, numbers, seed, 1)]

    def deal(
        self,
        guess: Match,
        seat: int,
        actions: Sequence[Action],
        seed: int,
        count: int,
        tells: Sequence[Tell],
    ) -> list[Sequence[DealEnded]]:
        """For each of so many deals of a sample's unseen cards: how it ends after each action.

        A deal on which one could not be played out is left out, so that they compare fairly.
        """
        numbers = self._numbers_of(guess, seat, actions, self._numbers)
        ends = [] if numbers is None else self._play(guess, seat, numbers, seed, count, tells)
        return [deal for deal in zip(*ends, strict=True) if all(deal)]

    def playouts_in(self, work: float) -> float:
        """How many to make at once. The first few show how much work one is."""
        each = self._listed / self._rate / self._played if self._played else inf
        return float(min(work / (each or 1 / self._rate), self._playouts.most_at_once))

    def _numbers_of(
        self, match: Match, seat: int, actions: Sequence[Action | None], known: dict[Action, int]
    ) -> list[int | None] | None:
        """Their places among the legal actions."""
        if not self.can_start(match):
            return None
        try:
            for action in actions:
                if action is not None and action not in known:
                    known[action] = match.legal_actions(seat).index(action)
        except ValueError:
            # Of very many actions, only some are listed.
            return None
        return [None if action is None else known[action] for action in actions]

    def _play(
        self,
        match: Match,
        seat: int,
        numbers: Sequence[int | None],
        seed: int,
        deals: int,
        tells: Sequence[Tell] | None = None,
    ) -> list[list[Any]]:
        ends, listed = self._playouts.play(
            match, seat, numbers, seed, range(deals), tells, self.wavering
        )
        self._listed, self._played = self._listed + listed, self._played + deals * len(numbers)
        self._work.done += HANDING_OVER + listed / self._rate
        return list(ends)


def on_the_engine(
    match: Match,
    action: tuple[int, Action],
    policy: Callable[[Match, int], Action],
    work: Work,
    hand_over: Callable[[Match, int], DealEnded | None] | None = None,
) -> DealEnded:
    """From a seat's action on. `hand_over` is offered each position, and may finish the deal."""
    step, share, (seat, chosen) = 0, work.done + work.in_a_playout, action
    while True:
        work.done += 1
        for event in match.apply(seat, chosen):
            if type(event) is DealEnded:
                return event
        step += 1
        is_late = not step % CLOCK_EVERY and time.perf_counter() > work.deadline
        if is_late or work.done > work.allowed:
            raise TimeIsUpError
        if work.done > share and not match._state.sealed:
            return _as_it_stands(match)
        seat = match.to_act[0]
        if hand_over and (end := hand_over(match, seat)):
            return end
        work.add_listing(legal := match.legal_actions(seat))
        chosen = legal[0] if len(legal) == 1 else policy(match, seat)


def _as_it_stands(match: Match) -> DealEnded:
    """What the house rules would score if the deal ended here. It spoils the match."""
    state, ledger = match._state, Ledger()
    state.game.attached.adjust(state, ledger)
    scores = tuple(ledger.scores(state.players))
    return DealEnded(0, state.deal_number, tuple(ledger.winners), scores, state.totals)
