"""Naming and comparing hands by a written game's `rankings`."""

from __future__ import annotations

from collections.abc import Sequence

from cardengine.cards import Card
from cardengine.errors import ActionError
from cardengine.machine.chance import Chance, Random
from cardengine.machine.reports import Report
from cardengine.machine.state import State
from cardengine.machine.vocabulary.declarations import Now
from cardengine.machine.vocabulary.types import Cards
from cardengine.notation import find_cards, is_bare, read_cards
from cardengine.ruleset.rules import Rules
from cardengine.text.phrasebook import Text


def judge_by_rankings(rules: Rules, cards: str, against: str | None) -> Report:
    """As at the start of a deal. Of several rankings, the first gives `beats`."""
    hands = [_hand(rules, text) for text in (cards, against) if text is not None]
    state = State(rules.game, Chance(Random(0)))
    state.begin_deal()
    kinds, beats, lines = [], [], []
    for name, ranked in rules.house.parts.rankings.items():
        fact, ranking = ranked.fact, Text(f"ranking.{name}")
        assert fact.worded is not None
        worths = [fact.read(Now(state, 0), Cards(hand)) for hand in hands]
        for hand, worth in zip(hands, worths, strict=True):
            kind = fact.worded(worth) or Text("judged.nothing")
            lines.append(Text("judged.kind", cards=hand, kind=kind))
        if own := fact.worded(worths[0]):
            kinds.append(own.key.rpartition(".")[2])
        for other in worths[1:]:
            key = "equal" if worths[0] == other else "higher" if worths[0] > other else "lower"
            lines.append(Text(f"judged.{key}", ranking=ranking))
            beats.append(worths[0] > other)
    return Report({"kinds": kinds, "beats": next(iter(beats), None)}, lines)


def _hand(rules: Rules, text: str) -> Sequence[Card]:
    try:
        written = read_cards(text)
        if rules.game.suits_matter and (bare := next(filter(is_bare, written), None)):
            raise ActionError(Text("cards.need_suit", card=bare))
        return find_cards(written, rules.game.deck)
    except ActionError as refusal:
        refusal.phrasebook = rules.phrasebook()
        raise
