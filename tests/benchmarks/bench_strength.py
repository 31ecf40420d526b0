"""The heuristic bots against RLCard's rule bot, and against random play."""

from math import sqrt

import cardengine
from cardengine.bots.seating import Seating
from measure import report
from support import CLIMBING
from support.rule_bot import RULE_BOT, landlord_wins


def share(results):
    results = list(results)
    mean = sum(results) / len(results)
    spread = sqrt(sum((result - mean) ** 2 for result in results) / (len(results) - 1))
    return f"{mean:.1%} ± {196 * spread / sqrt(len(results)):.1f}"


def run():
    report(
        "heuristic against RLCard's rule bot", against_rule_bot("heuristic", 2000), "70% or more"
    )
    for name in ["fish_arrange", *CLIMBING]:
        rules = cardengine.load(name, {"deals": 1})
        ours, random = (share(wins(rules, bot, "random", 200)) for bot in ("heuristic", "random"))
        report(f"one seat among random players in {name}", ours, f"above random's {random}")


def against_rule_bot(bot, deals):
    ours = list(landlord_wins(bot, RULE_BOT, range(deals)))
    theirs = list(landlord_wins(RULE_BOT, bot, range(deals)))
    both = share((won + (not lost)) / 2 for won, lost in zip(ours, theirs, strict=True))
    return f"{both}; {share(ours)} as landlord, {share(not lost for lost in theirs)} as peasants"


def wins(rules, bot, others, deals):
    """Whether a bot wins each deal, in a seat that goes round, among other bots."""
    for seed in range(deals):
        match, seat = rules.start(seed), seed % rules.players
        seats = [bot if other == seat else others for other in range(rules.players)]
        Seating(rules, seats, seed).play_out(match)
        yield seat in match.result.winners
