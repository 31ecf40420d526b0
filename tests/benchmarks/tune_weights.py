"""Fit the playouts' weights, by Dou Dizhu self-play with open hands.

Each weight in turn is tried a step up and a step down against the weights so far, from both sides
of the same deals. A step is kept if it wins beyond noise. It ends with a round that keeps none.
"""

from math import sqrt

import numpy as np

import cardengine
from cardengine.api import Random
from cardengine.simulation import kernels
from cardengine_plugins.climbing.bots.playouts.hands import list_plays, narrow, new_hands
from cardengine_plugins.climbing.bots.playouts.policy import choose
from cardengine_plugins.climbing.bots.playouts.tables import tables_of
from cardengine_plugins.climbing.bots.playouts.trial import CompiledTrial
from cardengine_plugins.climbing.bots.playouts.turns import TURN, advance
from cardengine_plugins.climbing.bots.playouts.weights import WEIGHTS

STEP = 1.5
ERRORS_NEEDED = 3
"""Some fifty steps are tried in a round, so two standard errors would let luck through."""


def fit(seeds):
    rules = cardengine.load("doudizhu_rlcard")
    tables = tables_of(rules.game, rules.game.lister.shapes)
    view = rules.start(seeds[0]).view(0)
    position = CompiledTrial(rules.game, tables, view, Random(0)).position(0)
    dealt = (rules.start(seed).cards() for seed in seeds)
    deals = np.array([[tables.pack(cards[f"hand:{s}"]) for s in range(3)] for cards in dealt])
    weights, before = WEIGHTS, None
    while weights != before:
        before = weights
        for name in weights._fields:
            steps = [getattr(weights, name) * factor for factor in (STEP, 1 / STEP)]
            rivals = [weights._replace(**{name: round(step, 2)}) for step in steps]
            gains = _gains(tables.table, new_hands(3), position, deals, weights, tuple(rivals))
            for rival, gain in zip(rivals, gains, strict=True):
                if gain.mean() > ERRORS_NEEDED * gain.std() / sqrt(len(gain)):
                    print(f"{name}: {getattr(rival, name)} wins {gain.mean() / 2:+.2%}", flush=True)
                    weights = rival
                    break
    return weights._asdict()


@kernels.compiled
def _gains(table, hands, position, deals, weights, rivals):
    """By rival and deal: 1 if it wins from both sides, and -1 if from neither."""
    gains = np.zeros((len(rivals), len(deals)))
    for number, deal in enumerate(deals):
        for seat in range(3):
            list_plays(table, hands, seat, deal[seat], position.wild, position.jokers)
        listed = hands.live.copy()
        for which in range(len(rivals)):
            for side in range(2):
                hands.live[:] = listed
                pair = (weights, rivals[which]) if side else (rivals[which], weights)
                to_go, trick = position.to_go.copy(), position.trick.copy()
                won = _landlord_wins(table, hands, position, deal.copy(), to_go, trick, pair)
                gains[which, number] += -won if side else won
    return gains


@kernels.called
def _landlord_wins(table, hands, position, held, to_go, trick, pair):
    for seat in range(3):
        narrow(table, hands, seat, held[seat], to_go[seat])
    while True:
        seat = trick[TURN]
        cards, strength, size = choose(
            table, hands, position, held, to_go, trick, pair[min(seat, 1)]
        )
        if advance(position, held, to_go, trick, cards, strength, size):
            return 1 if seat == 0 else 0
        if cards:
            narrow(table, hands, seat, held[seat], to_go[seat])
