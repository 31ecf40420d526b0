"""Between the engine's views and actions, and an agent's arrays and numbers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from cardengine import Action, CardEngineError, Rules, View
from cardengine_plugins.rl.features import Features, Parts
from cardengine_plugins.rl.spelling import TOKENS, Draft, spelling
from cardengine_plugins.rl.values import Array

Observation = dict[str, NDArray[Any]]


class Encoder:
    """What an environment shows and accepts, for use outside it, as in a bot."""

    def __init__(self, rules: Rules) -> None:
        self._features = Features(rules)
        view = rules.start(seed=0).view(0)
        self._layout = _layout_of(view)
        self.size = 0
        """The length of an observation."""
        parts = {}
        for name, array in (*self._features.of_view(view, 0), *self._features.of_draft(b"")):
            parts[name] = slice(self.size, self.size + len(array))
            self.size += len(array)
        self.parts: Mapping[str, slice] = parts
        """Where each named part of an observation lies."""

    def observe(self, view: View) -> Observation:
        """What the view's seat observes before the first step of an action."""
        return self._decision(view).observation()

    def act(self, view: View, policy: Callable[[Observation], SupportsIndex]) -> Action:
        """The legal action that a policy spells, when it is asked for one token after another."""
        decision = self._decision(view)
        if not view.legal_actions:
            raise CardEngineError(f"seat {view.seat} is not to act", "not_your_turn")
        while isinstance(outcome := decision.then(policy(decision.observation())), Decision):
            decision = outcome
        return outcome

    def steps(self, view: View, action: str) -> list[int]:
        """The tokens with which to take one of `view.legal_actions`."""
        tokens = next((spelling(legal) for legal in view.legal_actions if legal == action), None)
        if tokens is None:
            raise CardEngineError(f"{action!r} is not among the legal actions", "illegal_action")
        steps = []
        draft: Draft | Action = Draft.among(view.legal_actions)
        while isinstance(draft, Draft):
            steps.append(tokens[len(draft.spelled)])
            draft = draft.then(steps[-1])
        return steps

    def _decision(self, view: View) -> Decision:
        if _layout_of(view) != self._layout:
            raise CardEngineError("this view is not of a match under these rules", "wrong_view")
        return Decision.at(view, self._features)


class Decision:
    """One seat at one view, some way through spelling its action. It never changes."""

    def __init__(self, features: Features, seen: Array, draft: Draft) -> None:
        self._features, self._seen, self._draft = features, seen, draft

    @classmethod
    def at(cls, view: View, features: Features) -> Decision:
        if view.seat is None:
            raise CardEngineError("only a seat has observations, not a spectator", "wrong_view")
        seen = _joined(features.of_view(view, view.seat))
        return cls(features, seen, Draft.among(view.legal_actions))

    def observation(self) -> Observation:
        mask = np.zeros(len(TOKENS), np.int8)
        mask[self._draft.choices] = 1
        spelled = _joined(self._features.of_draft(self._draft.spelled))
        return {"observation": np.concatenate([self._seen, spelled]), "action_mask": mask}

    def then(self, token: SupportsIndex | None) -> Decision | Action:
        outcome = self._draft.then(checked_token(token, self._draft.choices))
        if isinstance(outcome, Draft):
            return Decision(self._features, self._seen, outcome)
        return outcome


def checked_token(token: SupportsIndex | None, choices: list[int]) -> int:
    try:
        number = None if token is None else token.__index__()
    except (AttributeError, TypeError):
        number = None
    if number is None or number not in choices:
        allowed = ", ".join(f"{choice} ({TOKENS[choice]})" for choice in choices)
        message = f"the action mask does not allow {token!r}; it allows {allowed}"
        raise CardEngineError(message, "illegal_action")
    return number


def _joined(parts: Parts) -> Array:
    return np.concatenate([array for _, array in parts])


def _layout_of(view: View) -> tuple[str, int, set[str]]:
    return view.game, view.players, set(view.zones)
