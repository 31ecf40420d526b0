"""The heuristic bots against RLCard's rule bot, and against random play."""

from math import sqrt

import cardengine
from cardengine.bots.seating import Seating
from measure import report
from support import CLIMBING
from support.rule_bot import RULE_BOT, landlord_wins

DEALS = range(2000)


def share(results):
    results = list(results)
    mean = sum(results) / len(results)
    spread = sqrt(sum((result - mean) ** 2 for result in results) / (len(results) - 1))
    return f"{mean:.1%} ± {196 * spread / sqrt(len(results)):.1f}"


def run():
    ours = list(landlord_wins("heuristic", RULE_BOT, DEALS))
    theirs = list(landlord_wins(RULE_BOT, "heuristic", DEALS))
    both = share((won + (not lost)) / 2 for won, lost in zip(ours, theirs, strict=True))
    sides = f"{share(ours)} as landlord, {share(not lost for lost in theirs)} as peasants"
    report("heuristic against RLCard's rule bot", f"{both}; {sides}", "70% or more")
    for name in ["fish_arrange", *CLIMBING]:
        wins = [share(wins_among_random(name, bot)) for bot in ("heuristic", "random")]
        report(f"one seat among random players in {name}", wins[0], f"above random's {wins[1]}")


def wins_among_random(name, bot):
    rules = cardengine.load(name, {"deals": 1})
    for seed in range(200):
        match, seat = rules.start(seed), seed % rules.players
        seats = [bot if other == seat else "random" for other in range(rules.players)]
        Seating(rules, seats, seed).play_out(match)
        yield seat in match.result.winners
