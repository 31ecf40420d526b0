"""The actions that a search tries, and how it shares its playouts among them."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import ceil, hypot, inf, sqrt
from operator import sub
from typing import Annotated

from cardengine.bots.playing_out import TimeIsUpError, Work
from cardengine.machine.actions import Action
from cardengine.machine.options import Options, about, between

STAGES = 4
FEWEST_UNBEATEN = 30
"""Deals in which an action must never have done worse, for any gain of it to count in full."""
FEWEST_TO_SETTLE, SURELY, NEGLIGIBLE = 100, 2.5, 0.01
"""After so many deals an action is out, if within so many standard errors it cannot lead the best
by that share of a standard deviation of their outcomes."""


class Budget(Options, frozen=True):
    playouts: Annotated[
        Annotated[int, between(1, 10_000_000)] | None,
        about("Playouts for each decision. The same seed then gives the same choices."),
    ] = None
    ms: Annotated[
        Annotated[int, between(1, 600_000)] | None, about("Milliseconds for each decision.")
    ] = None


@dataclass
class Candidate:
    """An action under trial, with the sums over its playouts."""

    action: Action
    prior: float = 0.0
    """What it is thought to be worth beforehand, on the scale of `worth`."""
    playouts: int = 0
    wins: float = 0.0
    worth: float = 0.0
    points: float | None = None
    worths: list[float] = field(default_factory=list)
    """Deal by deal. A trial of a plugin's own need keep neither of these two."""

    @property
    def rating(self) -> float:
        return self.prior + self.worth / max(self.playouts, 1)

    def sure_lead(self, other: Candidate, caution: float, most_deals: float = inf) -> float:
        """Its lead on the same deals, less so many standard errors, as of `most_deals` at most.

        The error is taken about 0, so that a few deals never suffice, however alike they are.
        """
        leads = [*map(sub, self.worths, other.worths)]
        if not any(leads):
            return 0
        lead, deals = sum(leads) / len(leads), min(len(leads), most_deals)
        if len(leads) >= FEWEST_UNBEATEN and min(leads) >= 0:
            return lead
        return lead - caution * hypot(*leads) / sqrt(len(leads) * deals)

    def may_lead(self, other: Candidate) -> bool:
        """Whether further deals could yet show it to be better by anything that matters."""
        deals = min(len(self.worths), len(other.worths))
        if deals < FEWEST_TO_SETTLE:
            return True
        leads, mean = [*map(sub, self.worths, other.worths)], other.worth / other.playouts
        spread = sqrt(max(hypot(*other.worths) ** 2 / other.playouts - mean**2, 0))
        # A deal that differs widely may not have come up yet, so one is allowed for.
        error = hypot(2 * spread, *leads) / deals
        return sum(leads) / deals + SURELY * error > NEGLIGIBLE * spread


Trial = Callable[[Sequence[Candidate], int], None]
"""Plays each candidate out on some number of sampled deals, the same for all, and adds up."""


@dataclass
class Race:
    """Spends a budget, and drops the weaker half of the candidates as it goes."""

    trial: Trial
    budget: Budget
    work: Work
    started: float
    batch: Callable[[int], int]
    """Given how many are running: the deals for one call of the trial."""
    caution: float | None = None
    """The standard errors by which another must lead the first candidate, as of `most_deals`."""
    most_deals: float = inf
    fewest_to_drop: float = 0
    """Above 0, every candidate also gets a playout, however short the time."""
    may_settle: bool = False
    """Whether to drop all that cannot win any more, and so perhaps end early."""

    def run(self, running: list[Candidate]) -> list[Candidate]:
        """Best first."""
        playouts, milliseconds = self.budget.playouts, self.budget.ms
        deadline = self.started + milliseconds / 1000 if milliseconds else inf
        favourite = running[0] if self.caution is not None else None
        starters, used, stage, dropped = len(running), 0, 1, list[Candidate]()
        while True:
            self.work.deadline = inf if self.fewest_to_drop and not used else deadline
            deals = self.batch(len(running))
            deals = max(min(deals, (playouts - used) // len(running)), 1) if playouts else deals
            with suppress(TimeIsUpError):
                self.trial(running, deals)
            used += deals * len(running)
            spent = self._spent(used + len(running) - 1)
            if self.may_settle and spent < 1:
                running, out, is_settled = _still_open(running, favourite)
                dropped, spent = out + dropped, 1 if is_settled else spent
            if spent >= 1:
                return self._ranked(running, favourite) + dropped
            if spent * STAGES >= stage and running[0].playouts >= self.fewest_to_drop:
                running = sorted(running, key=lambda each: (each is not favourite, -each.rating))
                keep = max(ceil(starters / 2**stage), 2)
                running, dropped, stage = running[:keep], running[keep:] + dropped, stage + 1

    def _spent(self, used: int) -> float:
        """The share of the budget."""
        playouts, milliseconds = self.budget.playouts, self.budget.ms
        return max(
            used / playouts if playouts else 0,
            (time.perf_counter() - self.started) * 1000 / milliseconds if milliseconds else 0,
            self.work.done / self.work.allowed,
        )

    def _ranked(self, running: list[Candidate], favourite: Candidate | None) -> list[Candidate]:
        caution, deals = self.caution, self.most_deals
        if favourite is None or caution is None:
            return sorted(running, key=lambda each: -each.rating)
        return sorted(running, key=lambda each: -each.sure_lead(favourite, caution, deals))


def _still_open(
    running: Sequence[Candidate], favourite: Candidate | None
) -> tuple[list[Candidate], list[Candidate], bool]:
    """Those that go on, those that are out, and whether the best has no rival left."""
    best = max(running, key=lambda each: each.rating)
    rivals = {each.action for each in running if each is not best and each.may_lead(best)}
    staying = rivals | {best.action, (favourite or best).action}
    out = [each for each in running if each.action not in staying]
    return [each for each in running if each.action in staying], out, not rivals
