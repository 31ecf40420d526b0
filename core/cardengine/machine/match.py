"""A match in progress: the one door through which seats act and look."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

from cardengine.cards import Card
from cardengine.errors import ActionError, CardEngineError
from cardengine.machine.actions import Action, find_action, sample_of, why_unlisted
from cardengine.machine.blame import Authors, blame
from cardengine.machine.chance import Chance, Outcome, Random
from cardengine.machine.closing import give_up, match_result
from cardengine.machine.driver import BrokenRulesError, Driver, EndlessError
from cardengine.machine.events import Event, Log
from cardengine.machine.game import Game
from cardengine.machine.ledger import ledger_json
from cardengine.machine.phases import Together, Turn
from cardengine.machine.state import Given, Result, State, in_pack_order
from cardengine.machine.trace import Trace
from cardengine.machine.view import View, counters_by_name, zone_views
from cardengine.machine.vocabulary.paying import paid_early
from cardengine.notation import MAX_TEXT, fold, jack_too, name_jokers
from cardengine.text.hints import quoted
from cardengine.text.messages import Message
from cardengine.text.phrasebook import Phrasebook, Text, plain

# Undo replays at most this many actions, whatever the length of the game.
CHECKPOINT_EVERY = 256


class Setup(NamedTuple):
    """What all matches of one ruleset share."""

    game: Game[Any]
    driver: Driver
    phrasebook: Phrasebook
    authors: Authors
    author: str

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.game.maker, "_setup")

    def failure(self, error: Exception) -> CardEngineError:
        """Any exception from a game's code, as the error that callers are promised."""
        if isinstance(error, ActionError):
            error.phrasebook = self.phrasebook
        return blame(error, self.authors, self.author)


class _Checkpoint(NamedTuple):
    step: int
    state: State
    events: int
    outcomes: int


class Guessed(NamedTuple):
    """What a sampled match had to make up, as it stood before any action."""

    places: Mapping[str, Mapping[int, Collection[Card]]]
    """By pile and place: the cards that cannot lie there."""
    sealed: Collection[int]
    """The seats whose sealed actions were not seen."""


class Match:
    """One or several deals under one ruleset. Get one from `Rules.start` or `Rules.sample`.

    The match knows everything, so it stays with whoever runs the game. Seats get views.
    """

    def __init__(
        self,
        setup: Setup,
        chance: Chance,
        given: Given | None = None,
        *,
        seed: int | None = None,
        position: tuple[State, int] | None = None,
        trace: Trace | None = None,
    ) -> None:
        self.seed = seed
        """None where the operating system or a record supplies the chance."""
        self.to_act: tuple[int, ...] = ()
        """The seats that may act now."""
        self._setup = setup
        self._game = setup.game
        self._legal: dict[int, Sequence[Action]] = {}
        self._steps: list[tuple[int, Action]] = []
        self._checkpoints: list[_Checkpoint] = []
        self._first_step = 0
        self._guessed: Guessed | None = None
        self._next_upkeep = min(CHECKPOINT_EVERY, self._game.max_steps + 1)
        try:
            if position is None:
                self._begin(chance, given, trace)
            else:
                self._state, self._first_step = position
                self._checkpoint()
                self._find_due()
        except Exception as error:
            self._fail(error)

    @property
    def over(self) -> bool:
        return not self.to_act

    @property
    def result(self) -> Result | None:
        """Winners and scores, once the match is over."""
        return None if self.to_act else match_result(self._state)

    @property
    def step(self) -> int:
        """How many actions have been applied."""
        return self._first_step + len(self._steps)

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's score over the deals that have ended."""
        return self._state.totals

    def actions(self, since: int = 0) -> list[tuple[int, Action]]:
        """Each action so far with its seat, sealed ones included."""
        return self._steps[max(since - self._first_step, 0) :]

    def outcomes(self, since: int = 0) -> list[Outcome]:
        """What chance has decided so far. It gives away every hidden card."""
        chance = self._state.chance
        return chance.outcomes[since : chance.used]

    def legal_actions(self, seat: int) -> Sequence[Action]:
        """What a seat may do now, in a fixed order. Empty when it is not due."""
        legal = self._legal.get(seat)
        if legal is None:
            if seat not in self.to_act:
                self._check_seat(seat)
                return ()
            state = self._state
            phase: Any = self._game.phases[state.phase]
            try:
                legal = phase.legal(state, seat)
                if type(legal) is list:
                    legal = tuple(legal)
                if not legal:
                    raise BrokenRulesError(
                        Message("phase '{name}' offers no legal action", name=phase.name)
                    )
            except Exception as error:
                self._fail(error)
            self._legal[seat] = legal
        return legal

    def preferences(self, seat: int) -> Sequence[int] | None:
        """The score that `prefer` gives each legal action, if the rules have one here."""
        legal, phase = self.legal_actions(seat), self._game.phases.get(self._state.phase)
        prefer = getattr(phase, "prefer", None)
        return prefer(self._state, seat, legal) if legal and prefer else None

    def read(self, seat: int, text: str) -> Action:
        """The legal action that a text names. Raises `ActionError` with the reason if none."""
        try:
            return self._read(seat, text)
        except Exception as error:
            self._fail(error)

    def apply(self, seat: int, action: str) -> list[Event]:
        """Take an action, or its text. Returns the events that this seat may see."""
        legal = self._legal.get(seat)
        try:
            checked = legal[legal.index(action)] if type(legal) is tuple else _named(legal, action)
        except ValueError:
            checked = None
        if checked is not action and isinstance(action, Action) and action.picked:
            checked = self.read(seat, action.in_full)
        elif checked is None:
            checked = self.read(seat, action)
        state, steps = self._state, self._steps
        log = state.log
        since = len(log.public)
        try:
            steps.append((seat, checked))
            self._legal.clear()
            self.to_act = self._setup.driver.play(state, seat, checked)
            if len(steps) >= self._next_upkeep:
                self._upkeep()
        except BaseException as error:
            # Even after Ctrl-C or a plugin's crash, the match stands as before the action.
            self._rewind(len(steps) - 1)
            self._fail(error)
        return log.public[since:] if log.last_secret < since else log.history(seat)[since:]

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """The events numbered `since` and later, as a seat or a spectator may see them."""
        if seat is not None:
            self._check_seat(seat)
        return self._state.log.history(seat)[max(since, 0) :]

    def view(self, seat: int | None) -> View:
        """What a seat knows now, or with None a spectator."""
        legal = () if seat is None else self.legal_actions(seat)
        game, state = self._game, self._state
        sealed, counters = state.sealed, counters_by_name(state.counters)
        for name, value in game.attached.on_show.items():
            counters[name] = value(state)
        fields = (
            game.name,
            seat,
            game.players,
            self.step,
            state.deal_number,
            game.deals,
            state.phase,
            state.turn,
            self.to_act,
            zone_views(state.zones.values(), seat, game.seams.sort_key(state)),
            counters,
            {s: sealed[s] if s == seat else None for s in sorted(sealed)} if sealed else {},
            state.totals,
            state.last_result,
            self.result,
            legal,
            state.log.history(seat),
        )
        return tuple.__new__(View, fields)

    def cards(self) -> dict[str, list[Card]]:
        """The true contents of every zone, by id. Zones without an order are in pack order."""
        return {
            pile.id: pile.cards[:] if pile.zone.ordered else sorted(pile.cards, key=in_pack_order)
            for piles in self._state.zones.values()
            for pile in piles
        }

    def summary(self) -> dict[str, Any]:
        """The fields of `play --json`. They may show hidden cards."""
        try:
            fields: Mapping[str, Any] = plain(self._game.summary(self._state))
        except Exception as error:
            self._fail(error)
        result = self.result or Result((), self._state.totals)
        state = self._state
        ledger = ledger_json(state.log.public, state.deal_number, paid_early(state))
        return {
            "seed": self.seed,
            "over": self.over,
            **result.to_json(),
            "ledger": ledger,
            **fields,
        }

    def copy(self) -> Match:
        """An independent match with the same past, and under a seed the same future."""
        twin = Match.__new__(Match)
        vars(twin).update(vars(self))
        state, chance = self._state, self._state.chance
        twin._state = state.copy(
            Chance(chance.source and chance.source.copy(), chance.outcomes, chance.used),
            state.log.upto(len(state.log.public)),
        )
        twin._legal = self._legal.copy()
        twin._steps = self._steps.copy()
        twin._checkpoints = self._checkpoints.copy()
        return twin

    def __getstate__(self) -> dict[str, Any]:
        # A copy has no trace and no memos, and the lists of legal actions are made again.
        return vars(self.copy()) | {"_legal": {}}

    def __deepcopy__(self, memo: object) -> Match:
        return self.copy()

    __copy__ = copy

    def undo(self) -> None:
        """Take back the last action, with its events."""
        if not self._steps:
            raise ActionError(Text("refused.undo"), "nothing_to_undo")
        self._rewind(len(self._steps) - 1)

    def continue_with(self, source: Random | None, outcomes: Sequence[Outcome] = ()) -> None:
        """Let chance go on with these outcomes, and after them draw from `source`."""
        chance = self._state.chance
        chance.source = source
        chance.outcomes[chance.used :] = outcomes

    def _begin(self, chance: Chance, given: Given | None, trace: Trace | None) -> None:
        state = self._state = State(self._game, chance, given)
        state.trace = trace
        self.to_act = self._setup.driver.start(state)

    def _upkeep(self) -> None:
        """Now and then: hold the game to its bound, and take a checkpoint."""
        steps, bound = len(self._steps), self._game.max_steps
        if steps > bound * self._state.deal_number:
            if not self._game.attached.may_not_end:
                raise EndlessError(
                    Message("a deal ran past its bound of {bound} actions", bound=bound)
                )
            if self.to_act:
                self.to_act = self._setup.driver.advance(self._state, None, give_up(self._state))
        if not steps % CHECKPOINT_EVERY:
            self._checkpoint()
        due = steps - steps % CHECKPOINT_EVERY + CHECKPOINT_EVERY
        self._next_upkeep = min(due, bound * self._state.deal_number + 1)

    def _checkpoint(self) -> None:
        state = self._state
        frozen = state.copy(Chance(None), Log(0))
        point = _Checkpoint(len(self._steps), frozen, len(state.log.public), state.chance.used)
        self._checkpoints.append(point)

    def _rewind(self, length: int) -> None:
        """Go back to the moment after `length` actions, by replay from the last checkpoint."""
        points, chance, log = self._checkpoints, self._state.chance, self._state.log
        trace = self._state.trace
        while points and points[-1].step > length:
            points.pop()
        start = points[-1].step if points else 0
        again = self._steps[start:length]
        del self._steps[start:]
        self._next_upkeep = 0
        self._legal = {}
        if points:
            chance.used = points[-1].outcomes
            self._state = points[-1].state.copy(chance, log.upto(points[-1].events))
            self._find_due()
        else:
            chance.used = 0
            self._begin(chance, self._state.given, None)
        for seat, action in again:
            self._legal = {seat: (action,)}
            self.apply(seat, action)
        del chance.outcomes[chance.used :]
        self._state.trace = trace

    def _find_due(self) -> None:
        phase = self._game.phases.get(self._state.phase)
        self.to_act = (
            self._setup.driver.due(phase, self._state) if isinstance(phase, Turn | Together) else ()
        )

    def _read(self, seat: int, text: str) -> Action:
        self._check_seat(seat)
        if not self.to_act:
            raise ActionError(Text("refused.over"), "game_over")
        if seat not in self.to_act:
            raise ActionError(Text("refused.turn", seats=self.to_act), "not_your_turn")
        if not isinstance(text, str) or len(text) > MAX_TEXT:
            raise ActionError(Text("refused.not_text", text=quoted(text)), "unreadable")
        typed = fold(text)
        try:
            return self._read_typed(seat, typed, text)
        except ActionError as refusal:
            # `joker` was taken for the small one, which may not be the one in sight.
            if (usual := name_jokers(typed, ())) != typed:
                own = (zone for zone in self.view(seat).zones.values() if zone.owner == seat)
                held = (card for zone in own if zone.face_up for card in zone.known)
                if (named := name_jokers(typed, held)) != usual:
                    return self._read_typed(seat, named, text)
            if note := jack_too(typed):
                refusal.text = Text("cards.with_note", reason=refusal.text, note=note)
            raise

    def _read_typed(self, seat: int, typed: str, text: str) -> Action:
        state = self._state
        phase: Any = self._game.phases[state.phase]
        action: Action | None = phase.read(state, seat, typed) if phase.read else None
        action = action or find_action(typed, self.legal_actions(seat))
        if action is None:
            reason = phase.why_not(state, seat, typed) if phase.why_not else None
            reason = reason or why_unlisted(typed, self.legal_actions(seat))
            if reason is None:
                choices = sample_of(self.legal_actions(seat))
                reason = Text("refused.illegal", text=quoted(text), choices=choices)
            raise ActionError(reason)
        return action

    def _check_seat(self, seat: int) -> None:
        if not hasattr(seat, "__index__") or not 0 <= seat < self._game.players:
            last = self._game.players - 1
            raise ActionError(Text("refused.seat", seat=quoted(seat), last=last), "no_such_seat")

    def _fail(self, error: BaseException) -> NoReturn:
        raise self._setup.failure(error) if isinstance(error, Exception) else error


def _named(legal: Sequence[Action] | None, action: str) -> Action | None:
    """A lazy list is not searched, but it may keep the actions that it has `named` so far."""
    named: Mapping[str, Action] = getattr(legal, "named", {})
    return named.get(action) if isinstance(action, str) else None
