"""Noticing which house rules apply in a match that a bot has sampled."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardengine.machine.actions import Action
from cardengine.machine.bans import Ban
from cardengine.machine.match import Match
from cardengine.machine.state import State
from cardengine.machine.vocabulary.declarations import Now


def watched_copy(match: Match, applied: set[str]) -> Match:
    twin = match.copy()
    twin._state.trace = _Watch(applied, twin._state.deal_number)
    return twin


def setting_off_others(
    match: Match, seat: int, actions: Iterable[Action], tried: Iterable[Action]
) -> Iterator[Action]:
    """The actions that set off other house rules than any of those tried."""
    # Listed once here, and not again in each copy.
    match.legal_actions(seat)

    def set_off(action: Action) -> set[str]:
        applied: set[str] = set()
        watched_copy(match, applied).apply(seat, action)
        return applied

    known = [*map(set_off, tried)]
    return (action for action in actions if set_off(action) not in known)


class _Watch:
    """A `Trace`. The action that ends a deal also begins the next, which is of no interest."""

    def __init__(self, applied: set[str], deal: int) -> None:
        self._applied, self._deal = applied, deal

    def fired(self, step: Any, now: Now) -> None:
        if now.state.deal_number == self._deal:
            self._applied.add(step.rule)

    def sifted(
        self, state: State, seat: int, listed: Sequence[Action], banned: Mapping[Action, Ban]
    ) -> None:
        self._applied.update(ban.rule for ban in banned.values())

    def judged(self, step: Any, now: Now, holds: bool) -> None:
        pass

    def did(self, step: Any, now: Now, done: Any, values: Sequence[Any]) -> None:
        pass
