"""Train sb3-contrib's MaskablePPO against the heuristic, and print its wins before and after."""

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from cardengine_plugins.rl import SoloEnv

RULESET, STEPS, DEALS = "doudizhu_two_player", 400_000, 1000


def wins(model: MaskablePPO, rival: str) -> float:
    env, won = SoloEnv(RULESET, bots=rival, reward="win"), 0
    for seed in range(10**6, 10**6 + DEALS):
        (seen, _), over = env.reset(seed=seed), False
        while not over:
            action, _ = model.predict(seen, action_masks=env.action_masks(), deterministic=True)
            seen, reward, over, _, _ = env.step(action)
        won += reward > 0
    return won / DEALS


if __name__ == "__main__":
    torch.set_num_threads(1)
    envs = make_vec_env(lambda: SoloEnv(RULESET, reward="win"), n_envs=16, seed=0)
    model = MaskablePPO("MlpPolicy", envs, n_steps=256, batch_size=512, n_epochs=4, gamma=1, seed=0)
    for steps in (0, STEPS):
        model.learn(steps)
        print(steps, "steps:", {rival: wins(model, rival) for rival in ("random", "heuristic")})
