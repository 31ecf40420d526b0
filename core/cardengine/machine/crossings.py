"""The moments that lie between two phases, each as a pause of the core's own."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from operator import attrgetter
from typing import Any

from cardengine.machine.game import Game
from cardengine.machine.pauses import Pause
from cardengine.machine.state import END, SHUFFLED, State
from cardengine.machine.vocabulary.declarations import NOBODY, Moment, Now
from cardengine.machine.vocabulary.effects import LEAVE_OUT
from cardengine.machine.vocabulary.moments import BEFORE_DEAL, DEALT, TURN_END
from cardengine.machine.zones import STOCK

Due = tuple[str, ...]
"""The names of the moments that are still to come."""


def is_between_phases(moment: Moment[Any]) -> bool:
    return moment in (BEFORE_DEAL, DEALT) or bool(moment.before or moment.after)


class Crossings:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        heard = [m for m in game.attached.reactions if is_between_phases(m) or m is TURN_END]
        self._pauses: dict[str, Pause[...]] = {
            moment.name: Pause(
                f"between.{moment.name}",
                moment,
                self._resume_of(moment),
                now=_now_of(moment),
                instead=partial(self._instead, moment) if moment.instead else None,
            )
            for moment in heard
        }
        self._fixed = cache(self._fixed_between)
        self._watches_stock = BEFORE_DEAL in heard or DEALT in heard
        self.exist = bool(heard)
        game.declare(*self._pauses.values())
        if BEFORE_DEAL in heard:
            game.declare(SHUFFLED)

    def between(self, state: State, left: str, following: str, turn_of: int | None = None) -> str:
        """The following phase, or first a pause. `left` is empty where a rule has cut in."""
        if following == END:
            return END
        due: Due = (TURN_END.name,) if turn_of is not None and "turn_end" in self._pauses else ()
        if following != left:
            if self._watches_stock and state.undealt:
                due += self._around_the_deal(state, left, following)
            due += self._fixed(left, following)
        seat = NOBODY if turn_of is None else turn_of
        return self._on(state, due, following, seat) if due else following

    def _around_the_deal(self, state: State, left: str, following: str) -> Due:
        game = self._game
        # However a game deals, the cards are out once a phase has taken some from the stock.
        if len(state.zones[STOCK][0].cards) < len(game.deck):
            state.undealt = not left
            return (DEALT.name,) if left and DEALT.name in self._pauses else ()
        if following != game.first_phase or BEFORE_DEAL.name not in self._pauses:
            return ()
        state.phase = following
        state.shuffle_early(deals_hands=LEAVE_OUT in game.glossary.used)
        return (BEFORE_DEAL.name,)

    def _fixed_between(self, left: str, following: str) -> Due:
        heard = sorted((p.moment for p in self._pauses.values()), key=attrgetter("is_body"))
        due = [moment.name for moment in heard if moment.after == left]
        return (*due, *(moment.name for moment in heard if moment.before == following))

    def _resume_of(self, moment: Moment[Any]) -> Callable[..., str]:
        return partial(self._instead, moment) if moment.is_body else self._on

    def _on(self, state: State, due: Due, following: str, seat: int) -> str:
        return self._pauses[due[0]].wait(state, due[1:], following, seat) if due else following

    def _instead(self, moment: Moment[Any], state: State, due: Due, left: str, seat: int) -> str:
        """`left` is the phase that is left out, and the way goes on as if it had run."""
        assert moment.instead is not None
        state.phase = left
        following = moment.instead(state)
        if following is None:
            return self._on(state, due, left, seat)
        return self.between(state, left, following)


def _now_of(moment: Moment[Any]) -> Callable[..., Now]:
    return lambda state, due, following, seat: moment.now(state, seat)
