"""A linear policy: each token's score is a weighted sum of the observation."""

from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from cardengine import Action, CardEngineError, Rules, View
from cardengine.api import Random
from cardengine_plugins import rl

Array = NDArray[Any]


class Policy:
    def __init__(self, rules: Rules) -> None:
        self.encoder = rl.Encoder(rules)
        self.weights = np.zeros((len(rl.TOKENS), self.encoder.size), np.float32)

    def chances(self, observation: dict[str, Array]) -> tuple[Array, Array]:
        """The tokens that the mask allows, and the probability of each."""
        tokens = np.flatnonzero(observation["action_mask"])
        scores = self.weights[tokens] @ observation["observation"]
        odds = np.exp(scores - scores.max())
        return tokens, odds / odds.sum()

    def act(self, view: View, random: Random) -> Action:
        def best(observation: dict[str, Array]) -> int:
            tokens, chances = self.chances(observation)
            # Chance breaks ties, or the order of the tokens would pass for something learned.
            return int(random.choice(list(tokens[chances == chances.max()])))

        return self.encoder.act(view, best)

    def save(self, path: str) -> None:
        with Path(path).open("wb") as file:
            np.savez_compressed(file, weights=self.weights, parts=list(self.encoder.parts))

    def load(self, path: str) -> None:
        try:
            with Path(path).open("rb") as file, np.load(file) as saved:
                weights, parts = saved["weights"], list(saved["parts"])
        except (OSError, EOFError, ValueError, KeyError, TypeError, BadZipFile):
            hint = "python -m cardengine_learner.train writes them"
            raise CardEngineError(f"cannot read weights from {path}; {hint}") from None
        if parts != list(self.encoder.parts) or weights.shape != self.weights.shape:
            raise CardEngineError(f"{path} was trained on another ruleset")
        self.weights = weights
