"""What a bot gains in one deal, over another bot in the same seats."""

from functools import cache
from math import sqrt
from statistics import fmean, stdev

import cardengine
from cardengine.bots.seating import Seating


@cache
def one_deal(name):
    return cardengine.load(name, {"deals": 1})


def lead_of(name, bot, others, seed):
    """The points by which the bot's side ends ahead of the rest. Its seat goes round by seed."""
    rules = one_deal(name)
    side = rules.game.attached.teams[seed % rules.players]
    seats = [bot if seat in side else others for seat in range(rules.players)]
    match = rules.start(seed)
    Seating(rules, seats, seed).play_out(match)
    scores = match.result.scores
    if rules.game.seams.against_table:
        # It is no gain that the others lose.
        return scores[side[0]]
    rest = [score for seat, score in enumerate(scores) if seat not in side]
    return fmean(scores[seat] for seat in side) - fmean(rest)


def gain(name, bot, others, seed):
    """The same deal is played again without the bot, which takes out much of the luck."""
    return lead_of(name, bot, others, seed) - lead_of(name, others, others, seed)


def swapped(name, bot, other, seed):
    """What a seat gains by being the one bot and not the other: points, and wins in a hundred.

    Every other team has the bot, and then the deal is played again with the two changed over.
    """
    rules = one_deal(name)
    teams, seats = rules.game.attached.teams, range(rules.players)
    firsts = sorted({min(teams[seat]) for seat in seats})
    half = {s for s in seats if (firsts.index(min(teams[s])) + seed) % len(firsts) % 2}
    points = wins = 0
    for own in (half, set(seats) - half):
        match = rules.start(seed)
        Seating(rules, [bot if seat in own else other for seat in seats], seed).play_out(match)
        for seat in seats:
            sign = 1 if seat in own else -1
            points += sign * match.result.scores[seat]
            wins += sign * 100 * (seat in match.result.winners)
    return points / rules.players, wins / rules.players


def mean_and_error(gains):
    return fmean(gains), stdev(gains) / sqrt(len(gains))


def in_words(points):
    """The mean, with its 95% interval."""
    mean, error = mean_and_error(points)
    return f"{mean:+.2f} ± {1.96 * error:.2f}"
