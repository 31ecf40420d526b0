"""Fit the weights of the climbing games' rules of thumb, by compiled self-play.

In each round all weights are nudged at random, up or down, and play against their mirror image from
both sides of the same deals. They then move toward whichever won more (Spall's SPSA).
"""

from array import array
from unittest.mock import patch

import numpy as np

import cardengine
from cardengine.analysis.variant import Variant
from cardengine.compiled.native.language import native
from cardengine.compiled.native.program import Cells, program
from cardengine_plugins.climbing.bots import weights
from cardengine_plugins.climbing.bots.boldness import limits_of
from cardengine_plugins.climbing.simulation import policy

NAMES = weights.Weights._fields
NUDGE, PACE, DEALS_A_ROUND = 0.3, 0.15, 250
"""A nudge is that share of a weight, or of `SMALL` if that is more."""
SMALL = 0.6
RULESETS = {
    "doudizhu_rlcard": [0],
    "paodekuai_16": [0],
    "tienlen_classic": [0, 2],
    "president_classic": [0, 2],
}
"""With the seats of one side. The first takes every other round."""

_IN_USE = type("InUse", (Cells,), {"__annotations__": dict.fromkeys(NAMES, "float")})()
_look = policy.look


def _of_seats():
    return program().once("weights", lambda: program().block("weights", 16 * len(NAMES), 0.0))


def _cell(name):
    return [getattr(_IN_USE, name)]


@native
def _look_with_own_weights(seat, is_noted=False):
    for at, name in enumerate(NAMES):
        _cell(name)[0] = _of_seats()[seat * len(NAMES) + at]
    _look(seat, is_noted)


class Table:
    def __init__(self, name):
        self.side, rules = RULESETS[name], cardengine.load(name, {"deals": 1})
        with (
            # Python works these out, and so before the weights become compiled cells.
            patch.object(policy, "limits_of", return_value=limits_of(rules.game)),
            patch.object(weights, "WEIGHTS", _IN_USE),
            patch.object(policy, "look", _look_with_own_weights),
        ):
            self.variant = Variant(rules, "quick", "compiled")
        self.translation = self.variant.kernel.translation
        with self.translation.program.current():
            self.start = _of_seats().address

    def wins(self, ours, theirs, seed):
        seats = range(self.variant.rules.players)
        numbers = array(
            "q", np.array([ours if s in self.side else theirs for s in seats]).tobytes()
        )
        self.translation.memory()[self.start : self.start + len(numbers)] = numbers
        counts = np.zeros((len(self.variant.measures), DEALS_A_ROUND), np.int64)
        self.variant.kernel(seed, 0, counts)
        return counts[[4 + seat for seat in self.side]].sum(axis=0).mean()

    def lead(self, one, other, seed):
        return self.wins(one, other, seed) - self.wins(other, one, seed)


def fit(seeds):
    first, *others = map(Table, RULESETS)
    chance, found = np.random.default_rng(seeds[0]), [np.array(weights.WEIGHTS)]
    for number, seed in enumerate(seeds[::DEALS_A_ROUND]):
        table, now = others[number // 2 % len(others)] if number % 2 else first, found[-1]
        nudge = chance.choice([-NUDGE, NUDGE], len(NAMES)) * np.maximum(abs(now), SMALL)
        found.append(now + PACE * nudge * table.lead(now + nudge, now - nudge, seed))
    # The later rounds wander about the best, so their mean is better than the last.
    best = np.mean(found[len(found) * 2 // 3 :], axis=0).round(2)
    for name, table in zip(RULESETS, (first, *others), strict=True):
        gain = np.mean([table.lead(best, found[0], seeds[-1] + 1 + n) for n in range(20)])
        print(f"# In {name} they win {gain / 2:+.1%} against the weights before.")
    return dict(zip(NAMES, best.tolist(), strict=True))
