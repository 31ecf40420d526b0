"""Between the engine's views and actions, and an agent's arrays and numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from cardengine import Action, CardEngineError, Rules, View
from cardengine_plugins.rl.features import Features
from cardengine_plugins.rl.spelling import TOKENS, Draft, Drafts, spelling

Observation = dict[str, NDArray[Any]]
_FLOAT, _FLAG = np.dtype(np.float32), np.dtype(np.int8)


class Encoder:
    """What an environment shows and accepts, for use outside it, as in a bot."""

    def __init__(self, rules: Rules) -> None:
        self.features, self._drafts = Features(rules), Drafts()
        view = rules.start(seed=0).view(0)
        self._layout, self._deck = _layout_of(view), Counter(rules.game.deck)
        self.size = 0
        """The length of an observation."""
        parts = {}
        for name, size in self.features.layout(view):
            parts[name] = slice(self.size, self.size + size)
            self.size += size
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
        known = Counter(card for zone in view.zones.values() for card in zone.known)
        if _layout_of(view) != self._layout or known - self._deck:
            raise CardEngineError("this view is not of a match under these rules", "wrong_view")
        return self.decision(view)

    def decision(self, view: View) -> Decision:
        if view.seat is None:
            raise CardEngineError("only a seat has observations, not a spectator", "wrong_view")
        seen = self.features.of_view(view, view.seat)
        return Decision(self.features, seen, self._drafts.among(view.legal_actions))


class Decision:
    """One seat at one view, some way through spelling its action. It never changes."""

    __slots__ = ("_draft", "_features", "_seen")

    def __init__(self, features: Features, seen: list[bytes], draft: Draft) -> None:
        self._features, self._seen, self._draft = features, seen, draft

    @property
    def choices(self) -> list[int]:
        return self._draft.choices

    def observation(self) -> Observation:
        numbers = bytearray().join([*self._seen, self._features.drafts[self._draft.spelled]])
        return {
            "observation": np.frombuffer(numbers, _FLOAT),
            "action_mask": np.frombuffer(bytearray(self._draft.mask), _FLAG),
        }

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


def _layout_of(view: View) -> tuple[str, int, set[str], int]:
    cards = sum(len(zone.cards) for zone in view.zones.values())
    return view.game, view.players, set(view.zones), cards
