"""How often a policy wins, and how sure that is."""

from math import sqrt

from cardengine import Rules
from cardengine_learner.policy import Policy

Z = 1.96


def wins(rules: Rules, policy: Policy, rival: str, games: int, seed: int) -> int:
    """The policy takes each seat in turn, with the rival bot in the others."""
    won = 0
    for game in range(games):
        match, seat = rules.start(seed, game=game), game % rules.players
        bot = rules.bot(rival, seed, game=game)
        while match.result is None:
            mover = match.to_act[0]
            view = match.view(mover)
            match.apply(mover, policy.act(view, bot.random) if mover == seat else bot.act(view))
        won += seat in match.result.winners
    return won


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    middle = (won + Z**2 / 2) / (games + Z**2)
    half = Z * sqrt(won * (games - won) / games + Z**2 / 4) / (games + Z**2)
    return middle - half, middle + half


def summary(won: int, games: int) -> str:
    low, high = interval(won, games)
    return f"won {won / games:.1%} of {games} games (95% interval {low:.1%} to {high:.1%})"
