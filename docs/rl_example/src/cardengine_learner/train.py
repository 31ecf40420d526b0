"""Learning by self-play with REINFORCE, and the command that runs it."""

import time

import click
import numpy as np

import cardengine
from cardengine_learner.measure import summary, wins
from cardengine_learner.policy import Array, Policy
from cardengine_plugins import rl

GAMES_PER_UPDATE = 10
LEARNING_RATE = 0.004
BASELINE_RATE = 0.02


def train(rules: cardengine.Rules, games: int, seed: int) -> Policy:
    env, policy = rl.env(rules, reward="win"), Policy(rules)
    chance = np.random.default_rng(seed)
    baseline = dict.fromkeys(env.possible_agents, 0.0)
    gradient, squares = np.zeros_like(policy.weights), np.zeros_like(policy.weights)
    for game in range(1, games + 1):
        env.reset(seed=seed if game == 1 else None)
        steps: dict[str, list[tuple[Array, Array, Array]]] = {agent: [] for agent in env.agents}
        for agent in env.agent_iter():
            observation, reward, terminated, _, _ = env.last()
            if terminated:
                # Make this agent's choices likelier if it did better than usual, and else rarer.
                advantage = reward - baseline[agent]
                baseline[agent] += BASELINE_RATE * advantage
                for tokens, slope, seen in steps[agent]:
                    gradient[tokens] += np.outer(advantage * slope, seen)
                env.step(None)
                continue
            tokens, chances = policy.chances(observation)
            token = chance.choice(tokens, p=chances)
            if len(tokens) > 1:
                slope = (tokens == token) - chances
                steps[agent].append((tokens, slope, observation["observation"]))
            env.step(token)
        if game % GAMES_PER_UPDATE == 0 or game == games:
            # AdaGrad, so that rare cards are learned as fast as common ones.
            squares += gradient**2
            policy.weights += LEARNING_RATE * gradient / (np.sqrt(squares) + 1)
            gradient[:] = 0
    return policy


@click.command(context_settings={"show_default": True})
@click.argument("ruleset", default="doudizhu_two_player")
@click.option("--games", type=click.IntRange(0), default=3000, help="Games to learn from.")
@click.option("--trials", type=click.IntRange(1), default=1000, help="Games against each rival.")
@click.option("--seed", type=click.IntRange(0), default=1, help="The trials use the next seed.")
@click.option("--out", type=click.Path(dir_okay=False), default="learner.npz", help="The weights.")
def main(ruleset: str, games: int, trials: int, seed: int, out: str) -> None:
    """Train on RULESET, save the weights, and measure them on other deals."""
    try:
        rules = cardengine.load(ruleset)
        start = time.process_time()
        policy = train(rules, games, seed)
        click.echo(f"trained on {games} games in {time.process_time() - start:.0f} s of CPU time")
        policy.save(out)
        for rival in ("random", "heuristic"):
            won = wins(rules, policy, rival, trials, seed + 1)
            click.echo(f"against {rival}: {summary(won, trials)}")
    except (cardengine.CardEngineError, OSError) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
