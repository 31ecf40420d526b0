"""The search bot at its default budget. This takes about twenty minutes."""

import time

import cardengine
from bench_strength import against_rule_bot, share
from cardengine.api import SearchBot
from measure import report
from support.rule_bot import RULE_BOT, landlord_wins


def run():
    mirror = share(landlord_wins(RULE_BOT, RULE_BOT, range(5000)))
    report("the rule bot as landlord against itself", mirror, "about 44.7%")
    rules = cardengine.load("doudizhu_rlcard")
    rules.bot("search").act(rules.start(0).view(0))  # compiles
    seconds = time_decisions()
    report("search against RLCard's rule bot", against_rule_bot("search", 1000), "85% or more")
    report(
        "a decision with a choice", f"{1000 * sum(seconds) / len(seconds):.0f} ms", "50 ms at most"
    )


def time_decisions():
    seconds, advise = [], SearchBot.advise

    def timed(bot, view):
        start = time.process_time()
        advice = advise(bot, view)
        seconds.append(time.process_time() - start)
        return advice

    SearchBot.advise = timed
    return seconds
