"""Offers: what a rule may ask the players, and the answers that it takes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import product, starmap
from math import prod
from typing import Any, Literal

from cardengine.cards import Card
from cardengine.errors import ActionError
from cardengine.machine.actions import PLACES, Action, Answer, Asked, find_action
from cardengine.machine.picking import SomeActions, names_suits, ways_to_pick
from cardengine.machine.seams import Named
from cardengine.machine.state import in_pack_order
from cardengine.machine.vocabulary.declarations import Moment, Now
from cardengine.machine.vocabulary.moments import Paying, Scoring
from cardengine.machine.vocabulary.moving import drawn_blind
from cardengine.machine.vocabulary.reading import located, part_of
from cardengine.machine.vocabulary.types import Cards, HasCards
from cardengine.machine.zones import Pile, bit
from cardengine.notation import find_cards, is_bare, read_cards
from cardengine.text.phrasebook import Text

MOST_LISTED = 15_000
MOST_NUMBERS = 100
MOST_TIMES = 20
_UNASKED = (None,)
_NO_CARDS = Cards(())


@dataclass(frozen=True, eq=False, kw_only=True)
class Offer:
    """A question. Each function is given the moment's `Now`, in which `me` is whoever is asked.

    All can tell who is asked and who has a choice, so only `allowed` may read hidden cards: those
    of `me`. With it, a seat that has nothing to choose is asked too, and can only pass.
    """

    words: Sequence[str]
    then: Callable[[Any], object]
    """Runs unless the seat passes, with its choice in `now.answer` and `now.chosen`."""
    condition: Callable[[Any], object] = lambda now: True
    allowed: Callable[[Any], object] | None = None
    by: Callable[[Any], Iterable[int]] | None = None
    """Who is asked. By default it is those whom the moment is about, or else everyone."""

    cards: Callable[[Any], range] | None = None
    """How many go with the word."""
    source: Callable[[Any], HasCards] | None = None
    """What they are picked from, if not the hand. Unseen cards are picked by their places."""
    seats: Callable[[Any], Iterable[int]] | None = None
    suits: Callable[[Any], Iterable[str]] | None = None
    """By their letters."""
    ranks: Callable[[Any], Iterable[str]] | None = None
    numbers: Callable[[Any], range] | None = None

    times: Callable[[Any], int] | None = None
    """How often each seat is asked, until it passes."""
    optional: bool = True
    sealed: bool = False
    once_for: Literal["team", "table"] | None = None
    """For whom it is over once someone has taken it."""
    is_own: bool = False
    """Whether it is one of the game's phases, whose actions are listed by their highest cards."""
    prefer: Callable[[Any], int] | None = None
    """Scores `now.answer` by what `me` can see, for bots. Passing scores 0."""
    opened: Callable[[Any], None] | None = None
    """Told of each seat that may be asked, for a trace."""

    @property
    def naming(self) -> set[Named]:
        asks: dict[Named, object] = {"cards": self.cards, "seat": self.seats, "suit": self.suits}
        asks |= {"rank": self.ranks, "number": self.numbers}
        return {name for name, given in asks.items() if given}

    def answered(self, now: Now, action: Action) -> Now:
        if self.cards:
            now.answer, now.chosen = Question(self, now).with_cards(action)
        else:
            now.answer, now.chosen = action, _NO_CARDS
        return now

    def asks(self, now: Now) -> bool:
        if not self.condition(now):
            return False
        return bool(self.allowed) or self._is_bare or Question(self, now).is_open

    def fixed_answers(self, rule: str, moment: Moment[Any]) -> Sequence[Action]:
        """Those of an offer of bare words that is always put alike. For any other, none."""
        if self.allowed or not self._is_bare or issubclass(moment.now, Scoring):
            return ()
        make = _plain_answer if self.is_own else partial(_answer, Asked(rule))
        return _listed(make, zip(self.words), self.optional)

    @cached_property
    def _is_bare(self) -> bool:
        return not self.naming


class Question:
    """An offer as one seat finds it."""

    _source, _sizes, _by_place = _NO_CARDS, range(1), False

    def __init__(self, offer: Offer, now: Now) -> None:
        self._offer, self._now = offer, now
        ranks = tuple(offer.ranks(now)) if offer.ranks else _UNASKED
        self._details: tuple[Sequence[Any], Sequence[Any], Sequence[Any]] = (
            offer.numbers(now)[:MOST_NUMBERS] if offer.numbers else ranks,
            tuple(offer.suits(now)) if offer.suits else _UNASKED,
            tuple(offer.seats(now)) if offer.seats else _UNASKED,
        )
        if offer.cards:
            source = offer.source(now) if offer.source else now.state.zone("hand", now.me)
            self._source, sizes = located(now, source), offer.cards(now)
            self._sizes = range(max(sizes.start, 1), min(sizes.stop, len(source.cards) + 1))
            self._by_place = isinstance(source, Pile) and not source.viewers & bit(now.me)
        self.is_open = bool(
            self._sizes and all(self._details) and (not offer.allowed or offer.allowed(now))
        )

    def answers(self, most: int = MOST_LISTED) -> Sequence[Action]:
        if not self.is_open:
            return (self._answer("pass"),)
        offer = self._offer
        if offer.is_own and not offer.cards:
            return _own_without_cards(tuple(offer.words), *self._details, offer.optional)
        names, others = self._names(), len(offer.words) * prod(map(len, self._details))
        picks, is_whole = ways_to_pick(names, self._sizes, max(most // others, 1))
        if offer.is_own:
            height = {name: at for at, name in enumerate(names)}.__getitem__
            picks.sort(key=lambda pick: [*map(height, reversed(pick))])
        ways = product(offer.words, picks, *self._details)
        actions = _listed(self._answer, ways, offer.optional)
        return actions if is_whole else SomeActions(actions)

    def read(self, typed: str) -> Action | None:
        """Only the cards that are typed are tried, however many sets there are."""
        word, _, rest = typed.partition(" ")
        if not (self.is_open and self._offer.cards and word in self._offer.words):
            return None
        if self._by_place:
            return self._read_places(word, rest)
        refusal = None
        # A suit, a seat or a reading may follow the cards.
        for end in [len(rest), *reversed([space.start() for space in re.finditer(" ", rest)])]:
            try:
                if action := self._read_cards(word, rest[:end], typed):
                    return action
            except ActionError as error:
                refusal = error if refusal is None or refusal.code == "unreadable" else refusal
        if refusal:
            raise refusal
        return None

    def trying(self, action: Action) -> Now:
        """The `Now` in which to judge an answer that is not yet given. Chance is left alone."""
        now, source = self._now, self._source
        is_by_rank = self._offer.cards and any(map(is_bare, action.cards[:1]))
        if is_by_rank or (self._by_place and source.places):
            now.answer, now.chosen = self.with_cards(action)
        else:
            now.answer, now.chosen = action, Cards(action.cards, source.pile)
        return now

    def scores(self, actions: Iterable[Action]) -> list[int]:
        prefer, words = self._offer.prefer, self._offer.words
        return [prefer(self.trying(a)) if prefer and a.verb in words else 0 for a in actions]

    def with_cards(self, action: Action) -> tuple[Action, Cards]:
        """The action with the very cards that it picks, and where they lie."""
        now, source, pile = self._now, self._source, self._source.pile
        if self._by_place and pile is not None:
            places = [place - 1 for place in action.places if place <= len(source.cards)]
            if source.places:
                chosen = part_of(source, places)
            else:
                chosen = Cards(drawn_blind(now.state, pile, len(places)), pile)
        else:
            cards = action.picked or action.cards
            if pile and (now.game.edition > 1 or self._offer.is_own):
                cards = _meant(cards, pile)
            chosen = Cards(cards, pile)
        details = action.value, action.suit, action.seat
        return _plain_answer(action.verb, tuple(chosen.cards), *details), chosen

    def _names(self) -> Sequence[Any]:
        if self._by_place:
            return range(1, len(self._source.cards) + 1)
        ordered, has_suits = self._in_order, self._now.game.suits_matter or self._offer.source
        return ordered if has_suits else [card.rank for card in ordered]

    @cached_property
    def _in_order(self) -> list[Card]:
        cards = sorted(map(Card, self._source.cards), key=in_pack_order)
        return sorted(cards, key=self._now.game.sort_key)

    @cached_property
    def _answer(self) -> Callable[..., Action]:
        """Makes answers. The game's own phases have their own ways of asking."""
        if self._offer.is_own:
            return _plain_answer
        now, source = self._now, self._source
        cards = (None,) * len(source.cards) if self._by_place else tuple(self._in_order)
        entries = [now.payment] if isinstance(now, Paying) else []
        if isinstance(now, Scoring) and not entries:
            entries = [each for each in now.ledger.entries if now.me in (each.payer, each.payee)]
        pile = None if source.pile is None else source.pile.id
        return partial(_answer, Asked(now.rule, pile, cards, tuple(e.text() for e in entries)))

    def _with(self, word: str, pick: Sequence[Any]) -> list[Action]:
        return [self._answer(word, tuple(pick), *details) for details in product(*self._details)]

    def _read_places(self, word: str, rest: str) -> Action | None:
        written = re.match("[^0-9]*([0-9][0-9 ,、]*)张? ?", rest)
        places = sorted({int(n[:4]) for n in re.findall("[0-9]+", written[1] if written else "")})
        if not (written and places and 0 < places[0] <= places[-1] <= len(self._source.cards)):
            raise ActionError(Text("refused.places", last=len(self._source.cards)))
        self._check_count(len(places))
        tidy = " ".join(map(str, (word, PLACES, *places, rest[written.end() :]))).strip()
        return find_action(tidy, self._with(word, places))

    def _read_cards(self, word: str, text: str, typed: str) -> Action | None:
        written, held = read_cards(text), [*map(Card, self._source.cards)]
        lack = "cards.not_offered" if self._offer.source else "cards.not_held"
        cards = find_cards(written, held, lack)
        self._check_count(len(cards))
        names = self._names()
        by_rank = any(map(is_bare, names))
        pick = sorted((card.rank if by_rank else card for card in cards), key=names.index)
        open_ranks = {name for name in written if is_bare(name)}
        if not by_rank and any(c.rank in open_ranks and c not in cards for c in held):
            # A bare rank fits several cards. The list, if it is whole, says which.
            if not isinstance(listed := self.answers(), SomeActions):
                return find_action(typed, listed)
            raise ActionError(Text("cards.need_suit", card=min(open_ranks)))
        answers = self._with(word, tuple(pick))
        if by_rank and names_suits(written):
            answers = [answer.picking(cards) for answer in answers]
        return find_action(typed, answers)

    def _check_count(self, count: int) -> None:
        sizes = self._sizes
        if count not in sizes:
            if len(sizes) == 1:
                raise ActionError(Text("refused.count", counts=[*sizes]))
            raise ActionError(Text("refused.count_between", least=sizes[0], most=sizes[-1]))


def _meant(names: Sequence[str], pile: Pile) -> list[Card]:
    """For a bare rank, the card that would be played."""
    return [pile.cards[at] for at in pile.positions(names)]


def _answer(
    asked: Asked | None,
    word: str,
    pick: tuple[Any, ...] = (),
    value: Any = None,
    suit: Any = None,
    seat: Any = None,
) -> Action:
    is_rank = isinstance(value, str)
    reading = "" if value is None else f"rank {value}" if is_rank else str(value)
    if not pick:
        answer = Answer(word, value, (value,) if is_rank else (), suit=suit, seat=seat)
    elif isinstance(pick[0], str):
        answer = Answer(word, value, pick, reading, suit, seat)
    else:
        answer = Answer(word, " ".join(map(str, (PLACES, *pick))), (), reading, suit, seat)
        answer.value = value
    answer.question = asked
    return answer


_plain_answer = lru_cache(maxsize=4096)(partial(_answer, None))


def as_seen(action: Action, with_cards: bool) -> Action:
    """An answer for all to see. Its question tells of the cards that were not picked."""
    pick: tuple[Any, ...] = action.places or (tuple(action.cards) if with_cards else ())
    is_rank = isinstance(action.value, str) and not action.reading and not action.places
    return _plain_answer(
        action.verb, () if is_rank else pick, action.value, action.suit, action.seat
    )


def _listed(make: Callable[..., Action], ways: Iterable[Any], optional: bool) -> tuple[Action, ...]:
    return (*starmap(make, ways), *([make("pass")] if optional else []))


@lru_cache(maxsize=256)
def _own_without_cards(
    words: Sequence[str], values: Any, suits: Any, seats: Any, optional: bool
) -> tuple[Action, ...]:
    return _listed(_plain_answer, product(words, [()], values, suits, seats), optional)
