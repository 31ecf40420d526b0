"""Running the rules at a pause, and stopping there for as long as an offer is being answered.

All that is still to be done is then plain data in one counter. So a match can be copied, sampled,
undone and resumed in the middle of a question like anywhere else.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any

from cardengine.machine.actions import Action
from cardengine.machine.attached import Reaction, as_seat
from cardengine.machine.game import Game
from cardengine.machine.ledger import Ledger
from cardengine.machine.offers import MOST_TIMES, Offer, Question
from cardengine.machine.pauses import PAUSED, PENDING, Pause, Paused, Place, Way
from cardengine.machine.phases import Together, Turn
from cardengine.machine.state import State
from cardengine.machine.vocabulary.declarations import NOBODY, Now
from cardengine.machine.vocabulary.effects import LEAVE_OUT
from cardengine.machine.vocabulary.facts import is_in, took_counter

WAITING = "(waiting)"
"""In place of a phase's name: the present phase is ready, and seats are to act."""
ANSWERED = "(answered)"
"""What an offer's phase returns, with the answers in `State.sealed`."""
_REDEALS = 64
"""More than any game allows."""
_CHANGEABLE = (list, dict, set, Ledger)
_MOST_ANSWERS = 50_000
"""In one deal. A server takes no ruleset whose deals have a much higher bound."""


class Agenda:
    """Make it once all pauses are declared. It declares the phases of the offers."""

    def __init__(self, game: Game[Any]) -> None:
        self._pauses = game.pauses
        self._reactions = {name: game.attached.at(p.moment) for name, p in game.pauses.items()}
        self._plain = {
            name: [(each.rule, each.react) for each in found if not isinstance(each.react, Offer)]
            for name, found in self._reactions.items()
            if not any(isinstance(each.react, Offer) or each.comes_for_each for each in found)
        }
        """Where every rule runs once and asks nobody, as after most plays, no place is kept."""
        own_steps, answers = game.max_steps, 0
        for reactions in game.attached.reactions.values():
            for each in reactions:
                if isinstance(each.react, Offer):
                    if not game.declares(PAUSED):
                        game.attached.scaffolding.add(str(PAUSED))
                    game.declare(PAUSED, self._phase(each, each.react), replace=True)
                    # It may be put to everyone after each action, and after each redeal.
                    rounds = _REDEALS if each.moment.seats else own_steps
                    answers += 0 if each.react.is_own else game.players * rounds
        game.max_steps += min(answers, _MOST_ANSWERS)

    def go_on(self, state: State, way: Way) -> str:
        """Run the rules of the pending pause, and resume from it unless one has a question."""
        assert state.pending is not None
        (name, arguments), state.pending = state.pending, None
        if (plain := self._plain.get(name)) is None:
            return self._run(state, name, arguments, way, 0, 0)
        pause = self._pauses[name]
        now = pause.now(state, *arguments)
        for now.rule, run in plain:
            run(now)
        return _resume(pause, state, arguments)

    def answered(self, state: State) -> tuple[Way, str]:
        answers, state.sealed = state.sealed, {}
        place, seats, state.phase, state.turn, state.asked, state.undealt = _paused(state)
        state.counters[PAUSED] = None
        name, arguments, way, at, occasion = place
        # Copies of the match share the old arguments.
        arguments = tuple([_own_copy(a) if isinstance(a, _CHANGEABLE) else a for a in arguments])
        reaction = self._reactions[name][at]
        offer = reaction.react
        assert isinstance(offer, Offer)
        taken = {s: answers[s] for s in seats if answers.get(s, "pass") != "pass"}
        if taken or (len(seats) > 1 and not offer.sealed):
            place = Place(name, arguments, way, at, occasion)
            now = self._now_at(state, place)
            if taken:
                _take(offer, now, taken)
            if not offer.sealed and _ask(reaction, now, _left(offer, now, seats, taken), place):
                return way, WAITING
        following = (at + 1, 0) if reaction.once else (at, occasion + 1)
        return way, self._run(state, name, arguments, way, *following)

    def _run(
        self, state: State, name: str, arguments: tuple[Any, ...], way: Way, first: int, skip: int
    ) -> str:
        pause, reactions = self._pauses[name], self._reactions[name]
        if first == len(reactions):
            return _resume(pause, state, arguments)
        now = pause.now(state, *arguments)
        for at in range(first, len(reactions)):
            reaction = reactions[at]
            react = reaction.react
            for occasion, each in enumerate(reaction.occasions(now)[skip:], skip):
                each.rule = reaction.rule
                if not isinstance(react, Offer):
                    react(each)
                    continue
                place = Place(name, arguments, way, at, occasion)
                if _ask(reaction, each, _candidates(reaction, react, each), place):
                    return WAITING
            skip = 0
        return _resume(pause, state, arguments)

    def _now_at(self, state: State, place: Place) -> Now:
        name, arguments, _, at, occasion = place
        reaction = self._reactions[name][at]
        now = reaction.occasions(self._pauses[name].now(state, *arguments))[occasion]
        now.rule = reaction.rule
        return now

    def _phase(self, reaction: Reaction, offer: Offer) -> Turn | Together:
        def question(state: State, seat: int) -> Question:
            paused = _paused(state)
            return Question(offer, _asking(self._now_at(state, paused.place), seat, paused.phase))

        name, always = reaction.phase, offer.fixed_answers(reaction.rule, reaction.moment)
        details: dict[str, Any] = {
            "legal": lambda state, seat: always or question(state, seat).answers(),
            "read": lambda state, seat, typed: question(state, seat).read(typed),
            "secret": bool(offer.cards),
            "verbs": (*offer.words, "pass"),
        }
        if offer.prefer:
            details["prefer"] = lambda state, seat, legal: question(state, seat).scores(legal)
        if offer.sealed:
            return Together(name, lambda s: _paused(s).seats, resolve=_note, then=(), **details)
        return Turn(name, act=lambda state, seat, action: _note(state, {seat: action}), **details)


def _ask(reaction: Reaction, now: Now, seats: Sequence[int], place: Place) -> bool:
    """Open the question for the next of some seats, or for all. False if none is asked."""
    state, offer, asked = now.state, reaction.react, list[int]()
    assert isinstance(offer, Offer)
    for at, seat in enumerate(seats):
        if offer.asks(_asking(now, seat, state.phase)):
            if not offer.sealed:
                asked += seats[at:]
                break
            asked.append(seat)
    if not asked:
        return False
    kept = state.phase, state.turn, state.asked, state.undealt
    state.counters[PAUSED] = Paused(place, tuple(asked), *kept)
    state.phase, state.asked = reaction.phase, frozenset()
    if not offer.sealed:
        state.turn = asked[0]
    return True


def _take(offer: Offer, now: Now, taken: Mapping[int, Action]) -> None:
    state, answered = now.state, []
    for seat, action in () if offer.is_own else taken.items():
        state.counters[took_counter(action.verb)][seat] = True
    # All have picked their cards before anyone's are moved.
    for seat, action in taken.items():
        answered.append(offer.answered(_asking(now, seat, state.phase), action))
    for each in answered:
        offer.then(each)


def _resume(pause: Pause[...], state: State, arguments: tuple[Any, ...]) -> str:
    resume = pause.resume
    if pause.instead and LEAVE_OUT.name in state.asked:
        resume, state.asked = pause.instead, state.asked - {LEAVE_OUT.name}
    following = resume(state, *arguments) or state.phase
    if following is not PENDING:
        state.asked = frozenset()
    return following


def _paused(state: State) -> Paused:
    paused = state.counters[PAUSED]
    assert paused is not None
    return paused


def _note(state: State, answers: Mapping[int, Action]) -> str:
    state.sealed = dict(answers)
    return ANSWERED


def _left(offer: Offer, now: Now, seats: Sequence[int], taken: Mapping[int, Action]) -> list[int]:
    """Who may still be asked, once the first has answered."""
    seat, *others = seats
    if not taken:
        return [other for other in others if other != seat] if offer.times else others
    if offer.once_for == "team":
        return [other for other in others if other not in now.game.side_of(now.state, seat)]
    return [] if offer.once_for else others


def _own_copy(argument: Any) -> Any:
    return deepcopy(argument) if isinstance(argument, Ledger) else argument.copy()


def _asking(now: Now, seat: int, phase: str) -> Now:
    asking = as_seat(now, seat)
    asking.origin, asking.phase = now, phase
    return asking


def _candidates(reaction: Reaction, offer: Offer, now: Now) -> list[int]:
    """Those who may be asked, in the order of asking."""
    state, me, of_moment = now.state, now.me, reaction.moment.seats
    game = state.game
    seats: Iterable[int] = game.seams.seated(state) if me == NOBODY else [me]
    if offer.by:
        named = set(offer.by(now))
        seats = (seat for seat in state.seats_from(max(me, 0)) if seat in named)
    elif of_moment:
        seats = of_moment(state)
    # Whoever is out of the deal is asked only at a moment of their own.
    own = NOBODY if of_moment else me
    if game.edition == 1:
        candidates = [seat for seat in seats if seat == own or seat in game.seams.seated(state)]
    else:
        candidates = [seat for seat in seats if seat == own or is_in(now, seat)]
    if offer.opened and state.trace is not None:
        for seat in candidates:
            offer.opened(_asking(now, seat, state.phase))
    if offer.times:
        times = {seat: offer.times(_asking(now, seat, state.phase)) for seat in candidates}
        return [seat for seat in candidates for _ in range(min(times[seat], MOST_TIMES))]
    return candidates
