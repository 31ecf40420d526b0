"""What the effects on cards do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardengine.cards import Card
from cardengine.machine.actions import Action
from cardengine.machine.state import State, in_pack_order
from cardengine.machine.vocabulary import counting, telling
from cardengine.machine.vocabulary.declarations import Now
from cardengine.machine.vocabulary.reading import in_order, lie_there, located, with_places
from cardengine.machine.vocabulary.types import Cards, HasCards
from cardengine.machine.zones import EVERYONE, Pile
from cardengine.text.phrasebook import CORE_WORDS, Text

_MOST_NAMED = 8


def move(now: Now, what: int | HasCards, source: Pile, target: Pile) -> None:
    if source is target:
        return
    state, room = now.state, max(now.game.seams.room(target), 0)
    if not isinstance(what, int):
        moved = _move_certain(now, located(now, what), source, target, room)
    elif (count := min(what, room, len(source))) <= 0:
        return
    elif source.zone.ordered:
        moved = state.draw(source, target, count)
    elif source.open or count == len(source):
        found: list[Any] = [*in_order(now, source)[:count]]
        moved = state.move(state.unsorted(found, source, target), source, target)
    else:
        moved = state.move(drawn_blind(state, source, count), source, target)
    if what is now.answer and now.game.edition > 1:
        # They are no longer to be looked for where they lay, among others like them.
        at = range(len(target) - len(moved), len(target)) if target.zone.ordered else ()
        now.chosen = Cards(moved, target, at) if moved else now.chosen
    has_words = f"moved.{source.zone.name}.{target.zone.name}" in now.game.words
    if not moved or now.quiet or has_words:
        return
    if now.game.is_written:
        telling.tell_move(now, what, source, target)
    else:
        places = {"source": name_of(source), "target": name_of(target)}
        if target.open and len(moved) <= _MOST_NAMED:
            state.announce(Text("house.moved.seen", cards=list(moved), **places))
        else:
            state.announce(Text("house.moved", count=len(moved), **places))


def _move_certain(now: Now, what: Cards, source: Pile, target: Pile, room: int) -> Sequence[str]:
    state = now.state
    if now.game.edition > 1 and lie_there(what, source):
        return state.move_at(what.places[:room], source, target)
    found: list[Any] = counting.matched(in_order(now, source), what.cards)[:room]
    return state.move(state.unsorted(found, source, target), source, target)


def name_of(pile: Pile) -> Text:
    zone = Text(f"zone.{pile.zone.name}")
    return zone if pile.owner is None else Text("zone.own", zone=zone, seat=pile.owner)


def drawn_blind(state: State, pile: Pile, count: int) -> list[str]:
    """A hidden hand has no front, so cards are drawn from it by chance."""
    cards = sorted(pile.cards, key=in_pack_order)
    return [cards.pop(state.below(len(cards))) for _ in range(min(count, len(cards)))]


def swap(now: Now, some: HasCards, others: HasCards) -> None:
    """Not if either pile would then hold more than it may."""
    mine, theirs = with_places(now, some), with_places(now, others)
    one, other = mine.pile, theirs.pile
    if one is None or other is None or one is other or not (_is_there(mine) and _is_there(theirs)):
        return
    state, room, change = now.state, now.game.seams.room, len(theirs.cards) - len(mine.cards)
    if max(change - room(one), -change - room(other)) > 0:
        return
    if some is one:
        state.move_all(one, other)
    else:
        _hand_over(state, mine, one, other)
    _hand_over(state, theirs, other, one)
    for pile, places in ((one, mine.places), (other, theirs.places)):
        if places and not change:
            pile.put_last_at(places)
    if now.quiet:
        return
    if now.game.is_written and one.owner is not None and mine.cards and theirs.cards:
        telling.tell_swap(now, some, one, other)
    else:
        state.announce(Text("house.swapped", one=name_of(one), other=name_of(other)))


def _is_there(some: Cards) -> bool:
    assert some.pile is not None
    if some.pile.zone.ordered and some.cards:
        return lie_there(some, some.pile)
    return counting.has(some.pile.cards, some.cards)


def _hand_over(state: State, some: Cards, source: Pile, target: Pile) -> None:
    if source.zone.ordered:
        state.move_at(some.places, source, target)
    else:
        state.move(state.unsorted([*map(Card, some.cards)], source, target), source, target)


def shuffle(now: Now, pile: Pile) -> None:
    if len(pile) > 1 and pile.zone.ordered:
        now.state.shuffle(pile)
        # A view cannot say that others know a card but not the place which its viewer sees.
        pile.forget(EVERYONE if pile.viewers else 0)


def show(now: Now, some: HasCards, seats: Sequence[int] | None = None) -> None:
    """To everyone, or to some `seats`."""
    state, whole = now.state, located(now, some)
    pile, is_stored = whole.pile, now.game.edition == 1
    if is_stored and pile is None and isinstance(some, Action) and "hand" in state.zones:
        pile = state.zone("hand", now.me)
    held = some.cards if some is pile else _held_in(now, pile, some.cards)
    viewers: Sequence[int | None] = [None] if seats is None else seats
    for viewer in viewers if some.cards else ():
        if pile and len(held) == len(some.cards):
            # By their faces, another copy of a card might be found.
            if lie_there(whole, pile) and not is_stored:
                state.show_at(pile, whole.places, viewer)
            else:
                state.show(pile, None if some is pile else held, viewer)
            if viewer is not None and now.game.is_written:
                telling.tell_sight(now, viewer, pile, name_of(pile))
        else:
            # Such as the cards that a seat was dealt: shown in place, they would tell too much.
            state.announce(Text("shown.cards", cards=list(some.cards)), to=viewer)


def _held_in(now: Now, pile: Pile | None, faces: Sequence[str]) -> Sequence[str]:
    return counting.matched(in_order(now, pile), faces) if pile else ()


def word_showing(game: Any) -> None:
    """What is shown is told only where a zone has words for it."""
    for name, zone in game.zones.items():
        if f"shown.{name}" not in game.words:
            wording = CORE_WORDS["shown.by_seat" if zone.per_seat else "shown.cards"]
            game.own_words.setdefault(f"shown.{name}", wording)
