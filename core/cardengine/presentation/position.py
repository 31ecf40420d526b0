"""A view from what a person at a real table knows: their hand, and what has been played.

It finds a deal in which those actions are legal. Whoever plays a card must have been dealt it, and
the cards that nobody has named are swapped about until the rules accept everything. Which deal is
found does not matter, because the view shows none of the cards that were guessed.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cardengine.cards.card import Card
from cardengine.cards.notation import Deal, find_cards, is_bare, read_cards
from cardengine.errors import ActionError
from cardengine.machine.chance import Random
from cardengine.machine.events import Shown
from cardengine.machine.match import Match
from cardengine.machine.view import View
from cardengine.presentation.dealing import first_piles
from cardengine.presentation.typed import spell_out, takes_cards
from cardengine.ruleset.rules import Rules
from cardengine.text.hints import quoted
from cardengine.text.phrasebook import Text

MOST_ACTIONS = 300
MOST_STEPS = 8000


class _Progress(NamedTuple):
    """How far the actions got in one deal."""

    match: Match
    obstacle: Text | None = None
    lacking: tuple[int, list[str]] | None = None
    """A seat, and cards that it must have been dealt."""
    number: int = 0
    """Of the action that was reached. 0 is before the first, or with the wrong seat on turn."""


def view_of_position(
    rules: Rules, seat: int | None, hand: str, played: str, kitty: str = ""
) -> View:
    """Seat 0 is whoever acted first. `played` has every action so far, between commas.

    Without a seat, the view is that of whoever is to act after them.
    """
    try:
        return _Search(rules, seat, hand, played, kitty).view()
    except ActionError as refusal:
        error = ActionError(Text("position.impossible", reason=refusal.text), "bad_position")
        error.phrasebook = rules.phrasebook()
        raise error from None


class _Search:
    def __init__(self, rules: Rules, seat: int | None, hand: str, played: str, kitty: str) -> None:
        self.rules, self.seat, self.book = rules, seat, rules.phrasebook()
        self.hand = read_cards(hand)
        self.actions = [text for text in re.split("[,，;；/\n]", played) if text.strip()]
        if len(self.actions) > MOST_ACTIONS:
            raise ActionError(Text("position.too_long", limit=MOST_ACTIONS))
        self.sizes = [len(pile) for pile in first_piles(rules.start(0))]
        self.named: list[list[str]] = [[] for _ in self.sizes]
        self.by_rank = False
        self.random = Random(0)
        self.filler = list(rules.game.deck)
        if kitty:
            if len(self.sizes) <= rules.players or len(read_cards(kitty)) != self.sizes[-1]:
                raise ActionError(
                    Text("position.kitty_size", count=sum(self.sizes[rules.players :]))
                )
            self._name(len(self.sizes) - 1, read_cards(kitty))

    def view(self) -> View:
        best, steps = self._try(), 0
        while best.obstacle or best.lacking:
            if best.lacking:
                self._name_lacking(*best.lacking, best.number)
                best = self._try()
                continue
            steps += best.match.step + 10
            if steps > MOST_STEPS and best.obstacle:
                raise ActionError(best.obstacle)
            before = self.filler.copy()
            for _ in range(3):
                a, b = (self.random.below(len(before)) for _ in range(2))
                self.filler[a], self.filler[b] = self.filler[b], self.filler[a]
            if (attempt := self._try()).number >= best.number:
                best = attempt
            else:
                self.filler = before
        return self._checked(best.match)

    def _name_lacking(self, seat: int, cards: Sequence[str], number: int) -> None:
        try:
            self._name(seat, cards)
        except ActionError as refusal:
            if number > len(self.actions):
                raise
            raise ActionError(self._in_action(number, refusal.text)) from None

    def _in_action(self, number: int, reason: Text) -> Text:
        action = quoted(self.actions[number - 1].strip())
        return Text("position.action", number=number, action=action, reason=reason)

    def _name(self, pile: int, cards: Sequence[str]) -> None:
        bare = next(filter(is_bare, cards), None)
        if bare and self.rules.game.suits_matter:
            raise ActionError(Text("cards.need_suit", card=bare))
        self.named[pile] += cards
        if len(self.named[pile]) > self.sizes[pile]:
            raise ActionError(Text("position.too_many", seat=pile, count=self.sizes[pile]))
        self._certain()

    def _certain(self) -> list[Card]:
        return find_cards([card for pile in self.named for card in pile], self.rules.game.deck)

    def _try(self) -> _Progress:
        certain = self._certain()
        spare = Counter(certain)
        guessed = iter([card for card in self.filler if not _take(spare, card)])
        named_cards = iter(certain)
        self.piles = [
            [next(named_cards) if at < len(named) else next(guessed) for at in range(size)]
            for named, size in zip(self.named, self.sizes, strict=True)
        ]
        match = self.rules.start(0, "/".join(map("".join, self.piles)))
        if match.over:
            raise ActionError(Text("position.no_choice"))
        if match.to_act[0] != 0 and len(match.to_act) == 1:
            return _Progress(match, Text("position.first"))
        for number, typed in enumerate(self.actions, 1):
            actor = match.to_act[0] if match.to_act else 0
            view = match.view(actor)
            text = spell_out(typed, view, self.book)
            self._need_kitty(view)
            if lacking := self._lacking(match, actor, self._cards_in(text, view)):
                return _Progress(match, None, (actor, lacking), number)
            try:
                match.apply(actor, text)
            except ActionError as refusal:
                return _Progress(match, self._in_action(number, refusal.text), None, number)
        seat = self._viewer(match)
        view = match.view(seat)
        self._need_kitty(view)
        if match.to_act and not self._held(match, seat):
            raise ActionError(Text("position.unseen"))
        lacking = self._lacking(match, seat, self.hand) if match.to_act else []
        return _Progress(match, None, (seat, lacking) if lacking else None, len(self.actions) + 1)

    def _cards_in(self, text: str, view: View) -> list[str]:
        """The cards that an action's text takes from a hand."""
        if takes_cards(view, self.book):
            self.by_rank = not self.rules.game.suits_matter
            with suppress(ActionError):
                return read_cards(re.sub(r" as \w{3,}.*", "", text).partition(" ")[2])
        return []

    def _need_kitty(self, view: View) -> None:
        if len(self.sizes) > view.players and not self.named[-1]:
            seen = {
                card for event in view.history if isinstance(event, Shown) for card in event.cards
            }
            if seen >= set(self.piles[-1]):
                raise ActionError(Text("position.kitty"))

    def _viewer(self, match: Match) -> int:
        return next(iter(match.to_act), 0) if self.seat is None else self.seat

    def _held(self, match: Match, seat: int) -> list[Card]:
        zones = match.view(seat).zones.values()
        own = (
            z for z in zones if z.owner == seat and self.rules.game.zones[z.name].visible == "owner"
        )
        return [card for zone in own for card in zone.known]

    def _lacking(self, match: Match, seat: int, cards: Sequence[str]) -> list[str]:
        """Those of the cards that the seat is not yet known to hold."""
        guessed = self.piles[seat][len(self.named[seat]) :]
        # Where actions name ranks, the engine may have played any card of one.
        length = 1 if self.by_rank else 2
        cards = [card[:length] for card in cards]
        sure = Counter(card[:length] for card in self._held(match, seat))
        held = list((sure - Counter(card[:length] for card in guessed)).elements())
        lacking = []
        for text in sorted(cards, key=is_bare):
            if card := next((card for card in held if card.startswith(text)), None):
                held.remove(card)
            else:
                lacking.append(text)
        return lacking

    def _checked(self, match: Match) -> View:
        seat = self._viewer(match)
        view = match.view(seat)
        if seat not in match.to_act:
            raise ActionError(
                Text("refused.turn", seats=match.to_act) if match.to_act else Text("refused.over")
            )
        if (
            any(isinstance(outcome, int) for outcome in match.outcomes())
            or len(match.outcomes()) > 1
        ):
            raise ActionError(Text("position.chance"))
        if (count := len(self._held(match, seat))) != len(self.hand):
            raise ActionError(Text("position.hand_size", count=count, given=len(self.hand)))
        if not takes_cards(view, self.book):
            # Where whole hands are compared, the suits made up for bare ranks may decide the deal.
            written = [
                (*named, *pile[len(named) :])
                for named, pile in zip(self.named, self.piles, strict=True)
            ]
            self.rules.game.check_deal(Deal(tuple(map(tuple, self.piles)), tuple(written)))
        return view


def _take(counts: Counter[Card], card: Card) -> bool:
    counts[card] -= 1
    return counts[card] >= 0
