"""The search bot in other variants: one seat, against what another bot wins in that seat."""

import sys

import cardengine
from bench_strength import share, wins
from cardengine.testing import registry_with
from measure import report
from support import ROOT


def run():
    for name, deals in (("doudizhu_wild", 800), ("paodekuai_16", 500), ("bigtwo_classic", 400)):
        compare(name, cardengine.load(name), "heuristic", deals)
    sys.path.append(str(ROOT / "docs/tutorial/src"))
    import cardengine_hearts

    hearts = cardengine.loads({"game": "hearts"}, registry=registry_with(cardengine_hearts))
    compare("the tutorial's Hearts", hearts, "random", 100)


def compare(name, rules, rival, deals):
    ours, theirs = (list(wins(rules, bot, rival, deals)) for bot in ("search", rival))
    gain = share(a - b for a, b in zip(ours, theirs, strict=True))
    figure = f"{share(ours)} against {share(theirs)}, a gain of {gain}"
    report(f"search and {rival} in {name}, {deals} deals", figure, "a gain beyond noise")
