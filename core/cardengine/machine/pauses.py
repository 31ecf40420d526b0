"""Pauses: where a phase stops for a moment, so that no rule runs inside a game's own code."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec

from cardengine.machine.counters import SharedCounter
from cardengine.machine.state import State
from cardengine.machine.vocabulary.declarations import Moment, Now

Arguments = ParamSpec("Arguments")

PENDING = "(pending)"
"""What a phase returns when it has come to a pause, which is then in `State.pending`."""


class Pause(Generic[Arguments]):
    """An automatic part of a phase, with a moment before it. The phase ends in
    `return pause.reach(state, ...)`; the core runs the rules, and then `resume(state, ...)`.

    The arguments make the moment's `Now`, unless `now` makes it from them. They are plain data and
    hold no secret, since they are part of every view while a rule's question is open.
    If a rule says `leave_out`, `instead` is called in place of `resume`.
    `besides` are reactions for which the game will `wait` itself, when they need it.
    """

    def __init__(
        self,
        name: str,
        moment: Moment[Any],
        resume: Callable[Concatenate[State, Arguments], str],
        now: Callable[Concatenate[State, Arguments], Now] | None = None,
        besides: Sequence[object] = (),
        instead: Callable[Concatenate[State, Arguments], str] | None = None,
    ) -> None:
        self.name, self.moment, self.resume, self.besides = name, moment, resume, besides
        self.instead = instead
        self.now: Callable[..., Any] = now or moment.now
        self.game: object = None
        """The one game that has declared it."""
        self.reach: Callable[Concatenate[State, Arguments], str] = self.wait
        """Where no rule listens, the core makes this `resume` itself, so that it costs nothing."""

    def wait(self, state: State, /, *given: Arguments.args, **named: Arguments.kwargs) -> str:
        if self.game is not state.game:
            raise ValueError(f"the pause '{self.name}' is not declared")
        arguments = signature(self.resume).bind(state, *given, **named).args[1:] if named else given
        state.pending = self.name, arguments
        return PENDING


class Way(NamedTuple):
    """What the driver still has to see to once a phase is named."""

    left: str | None = None
    """The phase that is being left, unless the moments on the way out of it have come."""
    turn_of: int | None = None
    """The seat whose turn is then over, if rules are to be told."""


class Place(NamedTuple):
    """Of an offer among the rules that are running."""

    pause: str
    arguments: tuple[Any, ...]
    way: Way
    reaction: int
    occasion: int
    """For an offer that is made for each payment: which."""


class Paused(NamedTuple):
    place: Place
    seats: tuple[int, ...]
    """Those who are being asked, or may yet be."""
    # What the state has to get back:
    phase: str
    turn: int
    asked: frozenset[str]
    undealt: bool

    def to_json(self) -> dict[str, Any]:
        """The rest is the game's own, and stays behind."""
        return {"phase": self.phase, "turn": self.turn, "seats": list(self.seats)}


PAUSED = SharedCounter[Paused | None]("paused", None)
