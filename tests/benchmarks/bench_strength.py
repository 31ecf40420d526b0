"""How well the bots play. Deals are shared among all cores; their number changes no result."""

import sys
from functools import cache, partial
from math import sqrt
from statistics import fmean, stdev

import cardengine
from cardengine.bots.seating import Seating
from cardengine.testing import registry_with
from measure import report
from pace import play_all
from support import CLIMBING, ROOT
from support.duels import in_words
from support.rule_bot import RULE_BOT, landlord_scores

STAKES = "doudizhu_rlcard for stakes"
HEARTS = "a third party's Hearts"
AGAINST_THE_RULE_BOT = [
    ("quick", 2000, "78%"),
    ("heuristic", 2000, "70%"),
    ("normal", 600, "that of the heuristic"),
    ("hard", 2000, "2.5 points"),
]


def run():
    # Once, for all workers.
    rules_of(STAKES).playouts().translation.link()
    against_the_rule_bot()
    in_a_plugin()
    among_random_players()


def against_the_rule_bot():
    mirror, _ = play_all(landlord_won, range(5000), RULE_BOT, RULE_BOT)
    report("the rule bot as landlord against itself", share(mirror), "about 44.7%")
    alone, _ = play_all(landlord_won, range(5000), "heuristic", "heuristic")
    report("the heuristic as landlord against itself", share(alone), "41.6% in DouZero's")
    for bot, deals, target in AGAINST_THE_RULE_BOT:
        results, pace = play_all(both_sides, range(deals), bot)
        wins = [(landlord > 0, peasants > 0) for landlord, peasants in results]
        landlord, peasants = zip(*wins, strict=True)
        sides = f"{share(landlord)} as landlord, {share(peasants)} as peasants"
        points = in_words([fmean(both) for both in results])
        figure = f"{share(map(fmean, wins))}; {sides}; {points} points"
        report(f"{bot} against the rule bot, {deals:,} deals", figure, f"{target} or more")
    report("search", pace, "300 ms a decision")


def in_a_plugin():
    ours, pace = play_all(seat_wins, range(100), HEARTS, "search", "random")
    theirs, _ = play_all(seat_wins, range(100), HEARTS, "random", "random")
    report(f"search's wins in {HEARTS}", f"{share(ours)}, {pace}", f"above {share(theirs)}")


def among_random_players():
    for name in ["fish_arrange", *CLIMBING]:
        ours, random = (
            share(play_all(seat_wins, range(200), name, bot, "random")[0])
            for bot in ("heuristic", "random")
        )
        report(f"heuristic among random players in {name}", ours, f"above random's {random}")


def share(results):
    results = [float(result) for result in results]
    return f"{fmean(results):.1%} ± {196 * stdev(results) / sqrt(len(results)):.1f}"


@cache
def rules_of(name):
    if name == STAKES:
        no_springs = {"spring": 1, "anti_spring": 1}
        return cardengine.load("doudizhu_rlcard", {"rules.stake_scoring": no_springs})
    if name != HEARTS:
        return cardengine.load(name, {"deals": 1})
    sys.path.append(str(ROOT / "tests/released/v1/site"))
    import cardengine_hearts

    return cardengine.loads({"game": "hearts"}, registry=registry_with(cardengine_hearts))


def landlord_won(landlord, peasants, seed):
    return landlord_scores(rules_of(STAKES), landlord, peasants, seed) > 0


def both_sides(bot, seed):
    score = partial(landlord_scores, rules_of(STAKES), seed=seed)
    return score(bot, RULE_BOT), -score(RULE_BOT, bot)


def seat_wins(name, bot, others, seed):
    """Whether a bot wins a deal, in a seat that goes round, among other bots."""
    rules = rules_of(name)
    match, seat = rules.start(seed), seed % rules.players
    seats = [bot if other == seat else others for other in range(rules.players)]
    Seating(rules, seats, seed).play_out(match)
    return seat in match.result.winners
