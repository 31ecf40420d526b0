"""Deals shared among the cores, with the processor time of every search in them."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from cardengine.api import SearchBot

ROUND = 20
_decisions = []


def play_all(game, seeds, *arguments, workers=None, is_enough=lambda results: False):
    """What `game(*arguments, seed)` returns for each seed, and the pace of its searches.

    Once the results so far are enough, no further round is begun.
    """
    results, ms = [], []
    with ProcessPoolExecutor(workers, initializer=_time_decisions) as pool:
        job = partial(_timed, game, *arguments)
        for start in range(0, len(seeds), ROUND):
            for result, times in pool.map(job, seeds[start : start + ROUND]):
                results.append(result)
                ms += [1000 * each for each in times]
            if is_enough(results):
                break
    return results, f"{fmean(ms or [0]):.0f} ms a decision, {max(ms, default=0):.0f} at most"


def _timed(game, *arguments):
    _decisions.clear()
    return game(*arguments), _decisions.copy()


def _time_decisions():
    act = SearchBot.act

    def timed_act(bot, view):
        start = time.process_time()
        action = act(bot, view)
        if bot.name == "search" and len(view.legal_actions) > 1:
            _decisions.append(time.process_time() - start)
        return action

    SearchBot.act = timed_act
