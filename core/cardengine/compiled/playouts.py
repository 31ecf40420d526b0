"""Deals played out from any position, for a search."""

from __future__ import annotations

from array import array
from collections.abc import Collection, Iterable, Sequence
from functools import cache, partial
from itertools import zip_longest
from typing import Any, NamedTuple

from cardengine.bots.tells import Tell
from cardengine.compiled import ledger
from cardengine.compiled.choosing import PREFERRING, SEATS
from cardengine.compiled.codes import word
from cardengine.compiled.driver import kept_for_a_redeal, play_deal
from cardengine.compiled.facts import as_dealt
from cardengine.compiled.lists import append
from cardengine.compiled.native.language import HEAD, NONE, List, native
from cardengine.compiled.state import (
    COUNTERS,
    GAME,
    SKELETON,
    STATE,
    UnfitError,
    all_piles,
    as_bits,
    capacity,
    held,
    holds_cards,
    seats,
)
from cardengine.compiled.stirring import Stirring, stir
from cardengine.compiled.translation import Translation, begin
from cardengine.machine.counters import value_of
from cardengine.machine.events import DealEnded
from cardengine.machine.game import Maker
from cardengine.machine.match import Guessed, Match
from cardengine.machine.pauses import PAUSED
from cardengine.machine.state import State
from cardengine.machine.vocabulary.dealt import DEALT_AT
from cardengine.machine.vocabulary.declarations import NOBODY
from cardengine.machine.vocabulary.effects import CARRIED_IN
from cardengine.machine.vocabulary.paying import EARLY

MOST_AT_ONCE = 4096
WARMING = 3
"""Deals that are thrown away first, so that the tells have had their effect."""
_MOST_PAID_EARLY = 512


class Played(NamedTuple):
    ends: list[list[DealEnded | None]]
    """By action and deal. None where it came to something that only the engine can play."""
    work: int
    """The actions that were listed."""


class Playouts:
    """All seats choose by one policy. A position is packed into numbers, and unpacked for each."""

    most_at_once = MOST_AT_ONCE

    def __init__(self, rules: Maker, policy: int = PREFERRING) -> None:
        # A server plays these under strangers' rules.
        game, translation = rules.game, Translation(rules, confined=True)
        self.translation, self._game, own = translation, game, translation.program
        with own.current():
            self._with_cards = {name for name in game.counters if holds_cards(name)}
            lists = 2 * len(all_piles()) + len(self._with_cards) * game.players
            room = lists + 2 * capacity() * (2 + len(self._with_cards) * game.players)
            self.stirring = Stirring()
        room += 2 * len(game.counters) * game.players + 4 * _MOST_PAID_EARLY + 256
        self.position: Any = own.list(room)
        self.choices: Any = own.block("choices", MOST_AT_ONCE)
        self.results: Any = own.block("results", MOST_AT_ONCE * (1 + game.players))
        translation.translate(partial(_play_out, self), 7, [policy] * game.players)

    def can_start(self, match: Match) -> bool:
        """False in the middle of a rule's question, which the engine has to finish first."""
        counters = match._state.counters
        return not value_of(counters, PAUSED) and len(value_of(counters, EARLY)) < _MOST_PAID_EARLY

    def play(
        self,
        match: Match,
        seat: int,
        choices: Sequence[int | None],
        seed: int,
        games: range,
        tells: Iterable[Tell] | None = None,
        wavering: bool = False,
    ) -> Played:
        """For each of a seat's actions, by its number: a playout with the chance of each game.

        With None, the seat chooses as all others do. With any `tells`, the match must be a fresh
        sample, and what it has made up is dealt anew for each game.
        """
        if not 0 < len(choices) * len(games) <= MOST_AT_ONCE:
            raise ValueError(f"from 1 to {MOST_AT_ONCE} playouts can be played at once")
        memory, state = self.translation.memory(), match._state
        guessed = match._guessed if tells is not None and match._guessed else Guessed({}, ())
        starts: dict[str, tuple[int, int]] = {}
        packed = array("q", self._pack(state, match.step, guessed.sealed, starts))
        memory[self.position + HEAD : self.position + HEAD + 2 * len(packed) : 2] = packed
        memory[self.stirring.size.address] = 0
        if tells is not None:
            self.stirring.note(memory, state, guessed.places, starts)
            self.stirring.believe(memory, tells)
        start, numbers = self.choices.address, [NONE if n is None else n for n in choices]
        memory[start : start + len(choices)] = array("q", numbers)
        given = self.position, seat, len(choices), seed, games.start, len(games), int(wavering)
        work = self.translation.run(*given)
        ends = self._ends(memory, state, len(choices) * len(games))
        return Played([ends[at :: len(choices)] for at in range(len(choices))], work)

    def _ends(self, memory: array[int], state: State, count: int) -> list[DealEnded | None]:
        """Those that are equal are one object."""

        @cache
        def end(won: int, *scores: int) -> DealEnded | None:
            winners = tuple([seat for seat in range(len(scores)) if won >> seat & 1])
            ended = DealEnded(0, state.deal_number, winners, scores, state.totals)
            return None if won == NONE else ended

        start, width = self.results.address, 1 + self._game.players
        columns = (memory[start + at : start + count * width : width] for at in range(width))
        return [*map(end, *columns)]

    def _pack(
        self, state: State, step: int, unsealed: Collection[int], starts: dict[str, tuple[int, int]]
    ) -> list[int]:
        """`_unpack` reads them in the same order. It notes where each pile's cards start."""
        game, counters, last = self._game, state.counters, state.last_result
        number = self.translation.skeleton.counter_number
        # Sealed actions will be taken again.
        step -= len(state.sealed)
        numbers = [word(state.phase), state.turn, state.deal_number, state.undealt, step]
        numbers += state.chance.used, len(state.log.public), as_bits(last.winners if last else ())
        for seat in range(game.players):
            sealed = NONE if seat in unsealed else _sealed(state, seat)
            numbers += state.totals[seat], last.scores[seat] if last else 0, sealed
        numbers += self.translation.skeleton.own_numbers(state)
        for pile in (pile for piles in state.zones.values() for pile in piles):
            starts[pile.id] = len(numbers) + 1, len(numbers) + len(pile) + 2
            numbers += _with_notes(pile.cards, pile.known)
            if game.declares(DEALT_AT):
                numbers += _with_notes(state.dealt.get(pile.id, ()))
        for name, counter in game.counters.items():
            for value in counters[name] if counter.per_seat else [counters[name]]:
                numbers += (
                    _with_notes(value or ()) if name in self._with_cards else [number(name, value)]
                )
        for name, value in value_of(counters, CARRIED_IN):
            numbers += [
                number(name, each) for each in (value if game.counters[name].per_seat else [value])
            ]
        numbers.append(len(paid := value_of(counters, EARLY)))
        for payer, payee, rule, amount in paid:
            numbers += NOBODY if payer is None else payer, payee, amount, word(rule)
        return numbers


def _with_notes(cards: Sequence[str], notes: Sequence[int] = ()) -> list[int]:
    codes = [*map(word, cards)]
    return [
        len(codes),
        *(code | note << 8 for code, note in zip_longest(codes, notes, fillvalue=0)),
    ]


def _sealed(state: State, seat: int) -> int:
    """The number of any action that the seat has chosen already, unseen."""
    if seat not in state.sealed:
        return NONE
    return [*state.game.phases[state.phase].legal(state, seat)].index(state.sealed[seat])


@native
def _next(position: List) -> Any:
    position.size += 1
    return position[position.size - 1]


@native
def _unpack_list(position: List, into: List) -> None:
    into.size = into.mask = 0
    for _ in range(_next(position)):
        entry = _next(position)
        append(into, entry & 255, entry >> 8)


@native
def _unpack(position: List) -> None:
    position.size = 0
    STATE.phase, STATE.turn, STATE.deal_number = _next(position), _next(position), _next(position)
    STATE.undealt, STATE.steps, STATE.outcomes = _next(position), _next(position), _next(position)
    STATE.events, STATE.last_winners = _next(position), _next(position)
    for seat in range(GAME.players):
        STATE.totals[seat], STATE.last_scores[seat] = _next(position), _next(position)
        SEATS.forced[seat] = _next(position)
    for cell in SKELETON.own_cells():
        cell[0] = _next(position)
    for pile in all_piles():
        _unpack_list(position, pile)
        if GAME.declares(DEALT_AT):
            _unpack_list(position, as_dealt(pile))
    for name, counter in GAME.counters.items():
        if holds_cards(name):
            for some in held(name):
                _unpack_list(position, some)
        elif counter.per_seat:
            for seat in range(GAME.players):
                COUNTERS[name][seat] = _next(position)
        else:
            COUNTERS[name] = _next(position)
    for _, copy in kept_for_a_redeal():
        copy[0] = _next(position)
    ledger.wipe(ledger.early())
    for _ in range(_next(position)):
        payer, payee, amount = _next(position), _next(position), _next(position)
        ledger.enter(ledger.early(), payer, payee, amount, _next(position))
        ledger.CLOSING.turnover += abs(amount)
    SKELETON.resume()


@native
def _play_out(
    own: Playouts,
    position: List,
    seat: int,
    count: int,
    seed: int,
    first: int,
    games: int,
    wavering: int,
) -> int:
    at = STATE.listed = 0
    SEATS.wavering = wavering
    for game in range(first - WARMING, first + games):
        stir(own.stirring, position, seed, game)
        for choice in range(count if game >= first else 0):
            begin(seed, game)
            _unpack(position)
            SEATS.forced[seat] = own.choices[choice]
            try:
                play_deal(None, STATE.phase, True)
            except UnfitError:
                STATE.last_winners = NONE
            own.results[at] = STATE.last_winners
            for each in seats():
                own.results[at + 1 + each] = STATE.last_scores[each]
            at += 1 + GAME.players
    return STATE.listed
