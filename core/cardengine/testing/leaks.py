"""The leak test: the same match with other hidden cards must look the same to a seat.

The match is played again from the start with the unseen cards swapped in its shuffles, so a secret
that a game copied into a counter or an announcement at any earlier time shows up too.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from cardengine.cards import Card
from cardengine.errors import ActionError, RecordError
from cardengine.house.tracing import Tally
from cardengine.machine.chance import Random
from cardengine.machine.counters import value_of
from cardengine.machine.events import Announced, DealEnded, Event, Gathered, Moved, Shown
from cardengine.machine.match import Match
from cardengine.machine.pauses import PAUSED
from cardengine.machine.view import View
from cardengine.ruleset.rules import Rules
from cardengine.text.messages import Message

SINGLE_SWAPS = 3


def find_leak(
    rules: Rules, match: Match, seat: int | None, random: Random, probes: Sequence[str]
) -> str | None:
    """What the seat can learn that it should not, if anything is found."""
    view = match.view(seat)
    # Where a written game has looked at hidden cards, as it says it does, matches may differ.
    looking = {step.id for step in rules.house.written.steps() if step.reveals}
    for swaps in _rearrangements(rules, match, view.history, random):
        twin = _play_again(rules, match, seat, swaps, random, looking if swaps else ())
        if twin is None:
            continue
        other = twin.view(seat)
        who = Message("a spectator") if seat is None else Message("seat {seat}", seat=seat)
        differing = next(
            ((a, b) for a, b in zip_longest(view.history, other.history) if a != b), None
        )
        if differing and any(_discloses(rules, event) for event in differing):
            continue
        if view != other and any(_reveals(rules, e) for e in (*view.history, *other.history)):
            continue
        if _waits_after_play(rules, view):
            continue
        if differing:
            return Message(
                "{who} gets an event that depends on hidden cards or choices: {differing}",
                who=who,
                differing=differing[0],
            )
        for field, mine, others in zip(view._fields, view, other, strict=True):
            if mine != others:
                return Message(
                    "the `{field}` of {who}'s view depend on hidden cards or choices",
                    field=field,
                    who=who,
                )
        for text in probes:
            if seat is not None and _answer(match, seat, text) != _answer(twin, seat, text):
                return Message(
                    "the refusal of '{text}' to {who} depends on hidden cards or choices",
                    text=text,
                    who=who,
                )
        return None
    return None


def _discloses(rules: Rules, event: Event | None) -> bool:
    """Whether the rules themselves open something here, after which the matches may differ."""
    if isinstance(event, Announced):
        return event.text.key in ("shown.cards", *rules.game.disclosures)
    return isinstance(event, Moved | Shown | DealEnded)


def _reveals(rules: Rules, event: Event) -> bool:
    """Whether a house rule has read hidden cards, as one may that says so, or once play is over."""
    if isinstance(event, Announced) and event.text.key == "house.fired":
        return bool(event.text.values["reveals"])
    return isinstance(event, DealEnded) and rules.house.scores_hidden_cards


def _waits_after_play(rules: Rules, view: View) -> bool:
    """Whether an offer is open at a moment when rules may have read any card."""
    paused = value_of(view.counters, PAUSED)
    is_over = paused is not None and rules.game.pauses[paused.place.pause].moment.open_hands
    return is_over and rules.house.scores_hidden_cards


def _answer(match: Match, seat: int, text: str) -> str:
    try:
        return match.read(seat, text)
    except ActionError as refusal:
        return str(refusal)


def _full_shuffles(rules: Rules, match: Match) -> list[int]:
    size = len(rules.game.deck)
    return [
        at for at, o in enumerate(match.outcomes()) if not isinstance(o, int) and len(o) == size
    ]


def _rearrangements(
    rules: Rules, match: Match, history: Sequence[Event], random: Random
) -> list[dict[Card, Card]]:
    """Ways to swap the unseen cards, boldest first: a bold one may make a past action illegal."""
    seen: set[Card | None] = set()
    gatherings = 0
    for event in history:
        if isinstance(event, Gathered):
            seen, gatherings = set(), gatherings + 1
        elif isinstance(event, Moved | Shown):
            seen.update(event.cards)
    deck = rules.game.deck
    copies = deck.count(deck[0])
    unseen = [
        card for card in dict.fromkeys(deck) if card not in seen and deck.count(card) == copies
    ]
    if gatherings != len(_full_shuffles(rules, match)) or len(unseen) < 2:
        return [{}]
    shuffled = unseen.copy()
    random.shuffle(shuffled)
    pairs = list(zip(shuffled[::2], shuffled[1::2], strict=False))[:SINGLE_SWAPS]
    return [dict(zip(unseen, shuffled, strict=True)), *({a: b, b: a} for a, b in pairs), {}]


def _play_again(
    rules: Rules,
    match: Match,
    seat: int | None,
    swaps: Mapping[Any, Card],
    random: Random,
    looking: Collection[str],
) -> Match | None:
    start = _full_shuffles(rules, match)[-1] if swaps else 0
    outcomes = [
        o if at < start or isinstance(o, int) else tuple(swaps.get(card, card) for card in o)
        for at, o in enumerate(match.outcomes())
    ]
    tally = Tally()
    first_sealed = match.step - len(match.view(None).sealed)
    try:
        twin = rules.start_unseeded(outcomes, trace=tally)
        for step, (actor, action) in enumerate(match.actions()):
            if not tally.steps.isdisjoint(looking):
                break
            text: str = action
            if step >= first_sealed and actor != seat:
                text = random.choice(twin.legal_actions(actor) or [action])
            elif len(twin.outcomes()) > start and action.value not in [*action.cards]:
                # Unless it only names a rank, it is made with the cards that the twin has.
                swapped = "".join(swaps.get(card, card) for card in action.cards)
                text = action.replace(f" {''.join(action.cards)}", f" {swapped}", 1)
            twin.apply(actor, text)
    except (ActionError, RecordError):
        return None
    return twin if tally.steps.isdisjoint(looking) else None
