"""A seat's decision: its legal actions, the bans on them, and which it takes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardengine.compiled.chance import drawn
from cardengine.compiled.counting import count_action
from cardengine.compiled.lists import clear, push
from cardengine.compiled.native.language import List, native
from cardengine.compiled.native.program import Cells, program
from cardengine.compiled.state import GAME, NOW, SKELETON, STATE, UnfitError, counted, new_list
from cardengine.compiled.terms import value
from cardengine.house.acting import split_by_action
from cardengine.house.checked import CheckedStep
from cardengine.machine.offers import MOST_LISTED

MOST_LEGAL = MOST_LISTED + 1000
RANDOM, PREFERRING = range(2)
"""How a seat chooses."""


class _Seats(Cells):
    policy: list[int]
    forced: list[Any]
    """The number of the action that a seat is to take next, or None."""
    wavering: int
    """Whether `doubt` gives anything."""


SEATS = _Seats()


class Choices:
    """The actions of one phase. Each is an entry of `legal()`, with a number and a note."""

    has_scores = False

    def __init__(self, phase: str) -> None:
        self.phase = phase

    def list(self, seat: int) -> None:
        """Call `allow` for each, in the engine's order."""
        raise NotImplementedError

    def verb(self, at: int) -> Any:
        raise NotImplementedError

    def proposal(self, seat: int, at: int) -> List:
        """The action as a ban sees it."""
        raise NotImplementedError

    @native
    def before_scores(self, seat: int) -> None:
        """Once for each decision."""

    def score(self, seat: int, at: int) -> int:
        """With `has_scores`: the higher, the better for a bot."""
        raise NotImplementedError

    @native
    def last_resort(self, seat: int) -> None:
        """Add to the list what is left once bans have taken all else."""


def legal() -> List:
    return program().once("legal", lambda: new_list(MOST_LEGAL))


@native
def allow(number: Any, note: int = 0) -> None:
    if legal().size == MOST_LEGAL:
        raise UnfitError
    push(legal(), number, note)


def bans_in(phase: str) -> list[CheckedStep]:
    rules: Any = GAME.maker.house_rules
    steps = {ban: step for rule in rules for ban, step in rule.bans.items()}
    return [steps[ban] for ban in GAME.attached.bans_in[phase]]


@native
def list_legal(choices: Choices, seat: int) -> None:
    clear(legal())
    choices.list(seat)
    if bans := bans_in(choices.phase):
        _sift(choices, bans, seat)


@native
def decide(choices: Choices, seat: int) -> int:
    """The place in `legal()` of the action that a seat takes."""
    list_legal(choices, seat)
    size = legal().size
    if not size:
        raise UnfitError
    if SKELETON.has_policies:
        STATE.listed += size + 1
    is_free = size > 1 and SEATS.forced[seat] is None
    if (
        SKELETON.has_policies
        and choices.has_scores
        and SEATS.policy[seat] == PREFERRING
        and is_free
    ):
        _keep_the_best(choices, seat)
    at = pick(seat, legal().size)
    count_action(choices.phase, seat, choices.verb(at))
    return at


@native
def pick(seat: int, count: int) -> int:
    """The number of one of so many actions, by the seat's own chance."""
    STATE.steps += 1
    STATE.events += 16
    STATE.automatic = 0
    if STATE.steps > GAME.max_steps * STATE.deal_number:
        raise UnfitError
    if (forced := SEATS.forced[seat]) is not None:
        SEATS.forced[seat] = None
        return int(forced)
    return drawn(STATE.dice[seat], STATE.steps - 1, 1, count)


@native
def doubt(seat: int, action: int, width: int) -> int:
    """A chance amount to add to an action's score, in playouts whose seats waver.

    A policy that never wavers makes the same mistake with the searcher's own hand in every
    playout, so no number of them evens it out.
    """
    if not SEATS.wavering:
        return 0
    return drawn(STATE.dice[seat], STATE.steps, 2 + action % 8191, width) - width // 2


@native
def _keep_the_best(choices: Choices, seat: int) -> None:
    actions, best, kept = legal(), 0, 0
    choices.before_scores(seat)
    for at in range(actions.size):
        score = choices.score(seat, at)
        if not kept or score > best:
            best, kept = score, 0
        if score == best:
            actions[kept], actions.notes[kept] = actions[at], actions.notes[at]
            kept += 1
    actions.size = kept


@native
def _sift(choices: Choices, bans: Sequence[CheckedStep], seat: int) -> None:
    """Bans filter in order. One that would leave nothing lapses, unless there is a last resort."""
    actions, rules, bitten = legal(), [*dict.fromkeys([ban.rule for ban in bans])], 0
    # A ban knows nothing of the moment at which an offer is made.
    outer = NOW.action, NOW.answer, NOW.origin, NOW.is_over, NOW.is_scoring
    NOW.me, NOW.answer, NOW.origin, NOW.is_over, NOW.is_scoring = seat, List(0), None, 0, 0
    NOW.action = List(0)
    for number, ban in enumerate(bans):
        size = actions.size
        if _left_by(choices, ban, seat, 0) == size:
            continue
        if not actions.size:
            actions.size = size
            _take_last_resort(choices, bans[:number], seat)
            if not actions.size:
                actions.size = size
                continue
        bitten |= 1 << rules.index(ban.rule)
    for number, rule in enumerate(rules):
        counted(f"fired.{rule}")[0] += bitten >> number & 1
    NOW.action, NOW.answer, NOW.origin, NOW.is_over, NOW.is_scoring = outer


@native
def _left_by(choices: Choices, ban: CheckedStep, seat: int, start: int) -> int:
    """Takes away what it forbids, from a place on. If that is all, they are still in memory."""
    actions, (of_turn, of_action) = legal(), split_by_action(ban.condition)
    for clause in of_turn:
        if not value(clause):
            return actions.size
    kept = start
    for at in range(start, actions.size):
        is_forbidden = choices.verb(at) == ban.written.forbid
        if is_forbidden and of_action:
            NOW.action = choices.proposal(seat, at)
        for clause in of_action:
            is_forbidden = is_forbidden and value(clause)
        if not is_forbidden:
            actions[kept], actions.notes[kept] = actions[at], actions.notes[at]
            kept += 1
    actions.size = kept
    return kept


@native
def _take_last_resort(choices: Choices, earlier: Sequence[CheckedStep], seat: int) -> None:
    """In place of the listed actions, which are all forbidden."""
    actions = legal()
    forbidden = actions.size
    choices.last_resort(seat)
    NOW.answer = List(0)
    kept = forbidden
    for at in range(forbidden, actions.size):
        is_new = True
        for old in range(forbidden):
            is_new &= actions[old] != actions[at] or actions.notes[old] != actions.notes[at]
        if is_new:
            actions[kept], actions.notes[kept] = actions[at], actions.notes[at]
            kept += 1
    actions.size = kept
    for ban in earlier:
        _left_by(choices, ban, seat, forbidden)
    actions.size -= forbidden
    for at in range(actions.size):
        actions[at], actions.notes[at] = actions[forbidden + at], actions.notes[forbidden + at]
