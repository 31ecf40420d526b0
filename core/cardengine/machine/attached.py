"""All that a ruleset has attached to its game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from cardengine.machine.bans import Ban
from cardengine.machine.ledger import Ledger
from cardengine.machine.offers import Offer
from cardengine.machine.seams import Named
from cardengine.machine.state import ELIMINATED, State
from cardengine.machine.teams import Teams
from cardengine.machine.vocabulary.declarations import NOBODY, Moment, Now
from cardengine.machine.vocabulary.moments import PAYMENT, SCORE, Paying, Scoring
from cardengine.machine.vocabulary.paying import take_early
from cardengine.text.phrasebook import Text

NowT = TypeVar("NowT", bound=Now)
RuleT = TypeVar("RuleT")

Ending = Callable[[State], Iterable[int] | None]
"""Asked after each deal: the winners of the match, or None to play on."""


class Reaction(NamedTuple):
    moment: Moment[Any]
    react: Callable[[Any], Any] | Offer
    rule: str = ""
    once: bool = False
    """At a moment that comes for each seat: run for the first alone."""
    phase: str = ""
    """For an offer, the phase in which the players answer."""

    @property
    def comes_for_each(self) -> bool:
        """Seat or payment."""
        return bool(self.moment.seats) or self.moment is PAYMENT

    def occasions(self, now: Now) -> Sequence[Now]:
        """What it is handed, each time that it runs at one coming of its moment."""
        moment, state = self.moment, now.state
        if moment.seats:
            seats = moment.seats(state)
            if state.game.declares(ELIMINATED):
                seated = (NOBODY, *state.game.seams.seated(state))
                seats = [seat for seat in seats if seat in seated]
            found = []
            for seat in seats:
                found.append(as_seat(now, seat))
                if self.once:
                    break
            return found
        if moment is PAYMENT and isinstance(now, Scoring):
            most = 1 if self.once else None
            return [Paying(state, NOBODY, now.ledger, each) for each in now.ledger.payments[:most]]
        return (now,)


def as_seat(now: NowT, seat: int) -> NowT:
    twin = object.__new__(type(now))
    twin.__dict__ = now.__dict__.copy()
    twin.me = seat
    return twin


def tidy(now: Scoring) -> None:
    now.ledger.normalize()


def enter_early(now: Scoring) -> None:
    now.ledger.entries += take_early(now.state)


_AROUND_SCORING = Moment("scoring", Scoring)


class Attached:
    def __init__(self, players: int) -> None:
        self.rules: list[Any] = []
        """The rules in Python, and then the house rules."""
        self.attaching = ""
        """The name of the rule that is attaching just now."""
        self.reactions: dict[Moment[Any], list[Reaction]] = {}
        """For each moment that has any."""
        self.offered: dict[str, set[Named]] = {}
        """The words of offers, and what goes with each."""
        self.bans: list[Ban] = []
        self.bans_in: dict[str, Sequence[Ban]] = {}
        """Those that can hold in each phase, once the game is complete."""
        self.endings: list[Ending] = []
        self.teams = Teams(players)
        self.sets_sides = False
        self.reorders = False
        """Whether rules may turn the play round, steer the turn, or send seats out."""
        self.counters: set[str] = set()
        """The names of those that a redeal leaves as they are, such as the ruleset's own."""
        self.seat_counters: list[str] = []
        """The names of the ruleset's own counters that hold a seat."""
        self.result_lines: list[Callable[[Scoring], Text | None]] = []
        self.may_not_end = False
        """Whether a deal that reaches `max_steps` is given up, rather than a fault of the game."""
        self.on_show: dict[str, Callable[[State], Any]] = {}
        """Public values that are worked out for each view, and stand among its counters."""
        self.proves = False
        """Whether the history may have `Proved` events."""
        self.face_down: set[str] = set()
        """The verbs whose cards the others do not see."""
        self.scaffolding: set[str] = set()
        """Counters that only a plugin's own definitions need. They tell an agent nothing."""
        self._waiting: list[Callable[[], None]] | None = []

    def when(
        self,
        moment: Moment[NowT],
        react: Callable[[NowT], Any] | Offer,
        once: bool = False,
        first: bool = False,
        phase: str = "",
    ) -> None:
        found = self.reactions.setdefault(moment, [])
        reaction = Reaction(moment, react, self.attaching, once, phase)
        found.insert(0 if first else len(found), reaction)

    def when_prepared(self, do: Callable[[], None]) -> None:
        """Do something that needs the game's tables: now, or else as soon as it has them."""
        if self._waiting is None:
            do()
        else:
            self._waiting.append(do)

    def game_is_prepared(self) -> None:
        waiting, self._waiting = self._waiting, None
        for do in waiting or ():
            do()

    def rule(self, kind: type[RuleT]) -> RuleT | None:
        """The rule of a class, if one is on."""
        return next((rule for rule in self.rules if isinstance(rule, kind)), None)

    def listens(self, *moments: Moment[Any], besides: Sequence[object] = ()) -> bool:
        """Whether any rule runs at these moments. `besides` are functions that do not count."""
        found = (reaction for moment in moments for reaction in self.reactions.get(moment, ()))
        return any(reaction.react not in besides for reaction in found)

    @property
    def offers(self) -> set[str]:
        """The names of the phases in which offers are answered, other than the game's own."""
        reactions = (each for found in self.reactions.values() for each in found)
        return {each.phase for each in reactions if each.phase and not each.moment.is_body}

    def at(self, moment: Moment[Any]) -> Sequence[Reaction]:
        """What runs at a pause. At `score` each rule first sees every payment."""
        if moment is not SCORE:
            return self.reactions.get(moment, ())
        tidying, early = Reaction(_AROUND_SCORING, tidy), Reaction(_AROUND_SCORING, enter_early)
        on_payment, on_score = self.reactions.get(PAYMENT, ()), self.reactions.get(SCORE, ())
        return [tidying, *on_payment, early, *on_score, tidying]

    def fire(self, moment: Moment[NowT], now: NowT) -> NowT:
        """Run a moment's rules on the spot, where nobody can be asked anything."""
        asked = now.state.asked
        for reaction in self.at(moment):
            for each in reaction.occasions(now) if moment is SCORE else (now,):
                each.rule = reaction.rule
                if not isinstance(reaction.react, Offer):
                    reaction.react(each)
        now.state.asked = asked
        return now

    def adjust(self, state: State, ledger: Ledger) -> None:
        """Let the rules change a ledger outside a match, as a bot may to weigh an outcome."""
        self.fire(SCORE, Scoring(state, NOBODY, ledger))
