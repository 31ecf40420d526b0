"""What `hard` gains over `normal`, with 95% intervals, wherever skill matters."""

from measure import report
from pace import play_all
from support import GAME_OF
from support.duels import in_words, mean_and_error, one_deal, swapped

FEWEST_DEALS, MOST_DEALS, CLEAR = 40, 600, 2.7
"""It stops early at a gain of so many standard errors. Two would be too few for repeated looks."""
LITTLE_SKILL = ("oldmaid_classic", "war_classic")
RULESETS = [
    name
    for name, game in GAME_OF.items()
    if game in ("climbing", "tricks", "custom") and name not in LITTLE_SKILL
]


def run(names=RULESETS):
    for name in names:
        # Once, for all workers.
        one_deal(name).playouts().translation.link()
        duel = swapped, range(MOST_DEALS), name, "hard", "normal"
        gains, pace = play_all(*duel, is_enough=is_clear)
        points, wins = map(in_words, zip(*gains, strict=True))
        figure = f"{points} points, {wins}% wins, {pace}"
        report(f"hard over normal in {name}, {len(gains)} deals", figure, "above 0; 300 ms")


def is_clear(gains):
    """In points, or in wins: where stakes double again and again, a few deals decide the points."""
    if len(gains) < FEWEST_DEALS:
        return False
    figures = map(mean_and_error, zip(*gains, strict=True))
    return any(mean > CLEAR * error for mean, error in figures)
