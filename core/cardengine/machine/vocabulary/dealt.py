"""Remembering what each pile was dealt, for the rules that ask.

It cannot be a counter, since those are public. A sampled match works it out from the moves.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from cardengine.cards import Card
from cardengine.machine.chance import Random
from cardengine.machine.counters import SharedCounter
from cardengine.machine.events import Event, Gathered, Moved, Shown
from cardengine.machine.state import State
from cardengine.machine.vocabulary import moments
from cardengine.machine.vocabulary.declarations import Now
from cardengine.machine.zones import Pile

DEALT_AT = SharedCounter[int]("dealt_at", 0)
"""The number of the first event after the dealing, or 0 before it."""


def remember_deal(game: Any) -> None:
    if DEALT_AT not in game.counters:
        game.declare(DEALT_AT)
        game.attached.when(moments.DEALT, note, once=True, first=True)


def note(now: Now) -> None:
    state = now.state
    state.counters[DEALT_AT] = len(state.log.public)
    state.dealt = {pile.id: tuple(pile.cards) for piles in state.zones.values() for pile in piles}


def dealt_to(state: State, pile: Pile) -> Sequence[Card]:
    cards = state.dealt.get(pile.id, pile.cards)
    # The order within a pile that has none is chance's secret.
    return cards if pile.zone.ordered else sorted(cards, key=state.game.remembered_sort_key)


def work_out(state: State, history: Sequence[Event], guess: Random) -> None:
    """Take back every move since the dealing, guessing the cards of those that went unseen."""
    since = state.counters.get(str(DEALT_AT))
    if not since:
        return
    piles = {pile.id: pile for piles in state.zones.values() for pile in piles}
    held = {zone: pile.cards.copy() for zone, pile in piles.items()}
    events = history[since:]
    for at in reversed(range(len(events))):
        if isinstance(move := events[at], Moved):
            earlier = _last_seen(history[: since + at]) if None in move.cards else {}
            for card in sorted(move.cards, key=lambda card: card is None):
                card = card or _likeliest(held[move.target], move.source, earlier, guess)
                _bring(card, move.target, held)
                held[move.target].remove(card)
                held[move.source].insert(0, card)
    state.dealt = {zone: tuple(cards) for zone, cards in held.items()}


def _last_seen(events: Sequence[Event]) -> dict[Card | None, str]:
    """Where each card was seen last in this deal."""
    seen: dict[Card | None, str] = {}
    for event in reversed(events):
        if isinstance(event, Moved | Shown):
            for card in event.cards:
                seen.setdefault(card, event.target if isinstance(event, Moved) else event.zone)
        elif isinstance(event, Gathered):
            break
    return seen


def _likeliest(
    cards: Sequence[Card], source: str, earlier: Mapping[Card | None, str], guess: Random
) -> Card:
    """A card that came from the source: one that was seen there, or else one never seen."""
    from_source = [card for card in cards if earlier.get(card) == source]
    return guess.choice(from_source or [card for card in cards if card not in earlier] or cards)


def _bring(card: Card, zone: str, held: Mapping[str, list[Card]]) -> None:
    """An earlier guess may have put a card that was seen here somewhere else: swap it back."""
    if card not in held[zone]:
        elsewhere = next(cards for cards in held.values() if card in cards)
        elsewhere[elsewhere.index(card)], held[zone][0] = held[zone][0], card
