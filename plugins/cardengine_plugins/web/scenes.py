"""A view as a client gets it: its data, and its words. Only the catalogue knows the game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardengine.api import Action, Event, Text, View
from cardengine.frontend import (
    Phrasebook,
    action_text,
    action_to_json,
    captions,
    event_to_json,
    narrate,
    view_to_json,
)
from cardengine_plugins.web.protocol import Choice, Choices, Phrase, Scene

MOST_CHOICES = 40
MOST_SEARCHED = 1000
RECENT_EVENTS = 300
LABELS = ("zone.", "spread.", "verb.", "ask.")

Captions = tuple[list[Phrase], list[list[Phrase]]]


def scene_of(
    view: View, before: View | None, book: Phrasebook, shared: Captions | None = None
) -> Scene:
    """All of a view, or what has changed since `before`. Counters are public, so that clients of
    one language can share their captions."""
    events: list[Event] = view.history[len(before.history) if before else -RECENT_EVENTS :]
    lines = [
        Phrase(book.render(line.text), [[*map(str, group)] for group in line.cards], event.number)
        for event in events
        for line in narrate([event], book, view.deals)
    ]
    legal = view.legal_actions
    return Scene(
        view_to_json(view, before),
        [event_to_json(event) for event in events],
        Choices(len(legal), [choice_of(action, book) for action in _sample(legal)]),
        lines,
        *(shared or captions_of(view, book)),
    )


def captions_of(view: View, book: Phrasebook) -> Captions:
    shared, *seats = (
        [_caption(text, book) for text in captions(view, book, seat)]
        for seat in (None, *range(view.players))
    )
    return shared, seats


def choice_of(action: Action, book: Phrasebook) -> Choice:
    fields: dict[str, Any] = action_to_json(action) | {"text": action.in_full}
    return Choice(**fields, label=book.render(action_text(action)))


def labels_of(book: Phrasebook) -> dict[str, str]:
    keys = [key for words in book.catalogues for key in words if key.startswith(LABELS)]
    return {key: book.word(key) for key in ("title", "about", *keys)}


def _caption(text: Text, book: Phrasebook) -> Phrase:
    """A caption that is nothing but cards comes with them, to be drawn."""
    spans = list(book.spans(text))
    cards = [str(span.card) for span in spans if span.card]
    only_cards = cards and all(span.card or not span.text.strip() for span in spans)
    return Phrase("".join(span.text for span in spans), [cards] if only_cards else [])


def _sample(legal: Sequence[Action]) -> Sequence[Action]:
    """Enough to draw the buttons: the actions without cards, and a few with cards for each verb."""
    if len(legal) <= MOST_CHOICES:
        return legal
    if isinstance(legal, tuple) and len(legal) <= MOST_SEARCHED:
        searched: Sequence[Action] = legal
    else:
        # A long list is made on demand, so only its ends and its middle are looked at.
        ends = MOST_CHOICES // 4
        searched = [legal[at] for at in (*range(ends), len(legal) // 2, *range(-ends, 0))]
    first_of_verb = {action.verb: action for action in reversed(searched) if action.cards}
    middle = searched[len(searched) // 2]
    return [a for a in searched if not a.cards or a in (first_of_verb[a.verb], middle)]
