"""The part of a match between two actions: transitions, automatic phases and further deals."""

from __future__ import annotations

from typing import Any

from cardengine.machine.actions import Action
from cardengine.machine.events import Acted, DealEnded, DealStarted, MatchEnded, Sealed, Unsealed
from cardengine.machine.game import MAX_PLAYERS, Game
from cardengine.machine.phases import END, Auto, Phase, Together, Turn
from cardengine.machine.state import Result, State

MAX_AUTOMATIC_PHASES = 10_000
ALONE = [(seat,) for seat in range(MAX_PLAYERS)]


class BrokenRulesError(Exception):
    """A game did something that its own declaration rules out."""


class EndlessError(BrokenRulesError):
    """A game would not end."""


def start_deal(game: Game[Any], state: State) -> str:
    order = game.stack(state) if state.deal_number else None
    state.deal_number += 1
    state.log.public.append(DealStarted(len(state.log.public), state.deal_number))
    state.gather(order)
    state.turn = 0
    counters = state.counters
    for name, start, per_seat, kept in game.counters.values():
        if not (kept and name in counters):
            counters[name] = [start] * game.players if per_seat else start
    return game.first_phase


def advance(game: Game[Any], state: State, left: Phase | None, name: str) -> tuple[int, ...]:
    """Go from one phase to the one it named, and on until someone must act. Returns who."""
    automatic = 0
    while automatic < MAX_AUTOMATIC_PHASES:
        automatic += 1
        if left is not None and name != left.name and name not in left.then:
            raise BrokenRulesError(
                f"phase '{left.name}' led to {name!r}, which is not in its `then`"
            )
        if name == END:
            if not isinstance(state.log.public[-1], DealEnded):
                raise BrokenRulesError("a deal must end with `return state.end_deal(...)`")
            if state.deal_number == game.deals or not game.goes_on(state):
                state.phase = END
                state.log.public.append(MatchEnded(len(state.log.public), *result(game, state)))
                return ()
            left, name, automatic = None, start_deal(game, state), 0
            continue
        left = game.phases[name]
        state.phase = name
        if isinstance(left, Auto):
            name = left.run(state)
        elif seats := due(left, state):
            return seats
        elif isinstance(left, Together):
            name = left.resolve(state, {})
    raise EndlessError(f"phase '{name}' is in a loop in which nobody acts")


def due(phase: Turn | Together, state: State) -> tuple[int, ...]:
    if isinstance(phase, Turn):
        if not 0 <= state.turn < state.players:
            raise BrokenRulesError(f"the turn went to seat {state.turn}, which is not at the table")
        return ALONE[state.turn]
    return tuple(sorted(seat for seat in phase.who(state) if seat not in state.sealed))


def log_secretly(state: State, kind: type[Acted | Sealed], seat: int, action: Action) -> None:
    log = state.log
    number = len(log.public)
    log.public.append(kind(number, seat, None))
    log.tell(seat, kind(number, seat, action))


def seal(
    game: Game[Any], state: State, phase: Together, seat: int, action: Action
) -> tuple[int, ...]:
    """Take one seat's choice in a simultaneous phase, and resolve it after the last."""
    log_secretly(state, Sealed, seat, action)
    state.sealed[seat] = action
    if waiting := due(phase, state):
        return waiting
    # In seat order, so that who chose first can change nothing.
    choices, state.sealed = dict(sorted(state.sealed.items())), {}
    if not phase.secret:
        for chooser, choice in choices.items():
            state.log.public.append(Unsealed(len(state.log.public), chooser, choice))
    return advance(game, state, phase, phase.resolve(state, choices))


def result(game: Game[Any], state: State) -> Result:
    """The result of a match that is over."""
    if game.deals == 1 and state.last_result is not None:
        return state.last_result
    best = max(state.totals)
    return Result(tuple(s for s, total in enumerate(state.totals) if total == best), state.totals)
