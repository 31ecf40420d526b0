"""House rules and written games as a rule book, made from the same trees that are played."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from cardengine.house.attaching import House, HouseRule
from cardengine.house.book.grammar import spaced as spaced
from cardengine.house.book.notes import Notes
from cardengine.house.book.phases import in_general, phase_chapters
from cardengine.house.book.settling import Settler
from cardengine.house.book.steps import StepPhraser
from cardengine.house.book.steps import step_lines as step_lines
from cardengine.house.expressions.wording.plain import is_one_card
from cardengine.house.goal import goal_of
from cardengine.machine.options import wording
from cardengine.machine.reports import Chapter
from cardengine.machine.vocabulary import effects, moments
from cardengine.text.phrasebook import Catalogue, Text, in_language

HOUSE_WORDS = Catalogue(__file__, "words.yaml", "sentences.yaml", "vocabulary.yaml")
WRITTEN_WORDS = Catalogue(__file__, "written.yaml")
"""Laid over those, for a written game."""
_PREFIXES = {"table": [""], "seat": ["seat."], "team": ["seat.", "team."]}


def phraser_for(house: House, known: Container[str]) -> StepPhraser:
    steps = [step for rule in house.rules for step in rule.steps]
    exceptions = {
        step.id: [
            other
            for other in steps
            if step.rule != other.rule
            and step.rule in _replaced(other.written.instead_of)
            and (other.form, other.moment) == (step.form, step.moment)
        ]
        for step in steps
    }
    parts = house.parts
    owners = {name: counter.per for name, counter in parts.counters.items()}
    owners |= {name: pile.per for name, pile in parts.piles.items()}
    own = {prefix + name for name, per in owners.items() for prefix in _PREFIXES[per]}
    if house.game.is_written:
        # A pile with a common name is "the discard pile", unless the ruleset calls it otherwise.
        usual = {name for name, pile in parts.piles.items() if not pile.name and pile.per != "team"}
        own = {
            key
            for key in own
            if key.rpartition(".")[2] not in usual or f"common.{key}" not in known
        }
    single = {key for key, term in house.terms.items() if is_one_card(term)}
    return StepPhraser(
        known,
        own,
        list(parts.written_tables),
        single,
        settler=Settler(house),
        exceptions=exceptions,
    )


def _replaced(instead_of: str | Sequence[str] | None) -> Sequence[str]:
    return [instead_of] if isinstance(instead_of, str) else instead_of or ()


class HouseBook:
    """The chapters that a ruleset's own trees give. Ask for them in the order of the book."""

    def __init__(self, house: House, known: Container[str], lang: str) -> None:
        self._house, self._lang = house, lang
        self._say = phraser_for(house, known)
        self._notes = Notes(house, self._say)
        self._until = house.until and self._say.settler.term(house.until)

    def until_line(self) -> Text | None:
        if goal := goal_of(self._until):
            return Text("say.until.goal", goal=goal)
        return self._until and Text("say.until", condition=self._say.phrase(self._until))

    def course(self) -> Iterator[Chapter]:
        """Of a written game."""
        if not self._house.game.is_written:
            return
        yield Chapter(Text("say.piles"), [Text("say.stock"), *self._notes.on_parts()])
        yield Chapter(Text("say.course"), list(in_general(self._house)))
        for name, ranked in self._house.parts.rankings.items():
            yield Chapter(Text(f"ranking.{name}"), list(self._notes.on_ranking(ranked)))
        yield from phase_chapters(self._house, self._say, self._notes)

    def rules(self) -> Iterator[Chapter]:
        rules, game = self._house.rules, self._house.game
        if not game.is_written:
            yield Chapter(Text("book.house"), [*self._lines(rules, self._say), *self._on_until()])
            return
        scoring = [
            rule for rule in rules if {step.moment for step in rule.steps} == {moments.SCORE}
        ]
        others = [rule for rule in rules if rule not in scoring]
        yield Chapter(Text("role.none"), list(self._lines(others, self._say)))
        lines = list(self._lines(scoring, replace(self._say, said_moment=moments.SCORE.name)))
        opening = [Text("say.scoring")] if lines else []
        winner = Text("say.winner.gains" if game.seams.against_table else "say.winner.most")
        if effects.WIN in game.glossary.used:
            winner = Text("say.winner.unnamed", a=winner)
        winner = Text("say.sentence", a=winner)
        yield Chapter(Text("role.scoring"), [*opening, *lines, winner, *self._on_until()])

    def _lines(self, rules: Sequence[HouseRule], say: StepPhraser) -> Iterator[Text]:
        for rule in rules:
            steps = [step for step in rule.steps if not say.settler.is_idle(step)]
            if steps or rule.options.actions:
                yield from _rule(rule, say, self._lang)
            yield from self._notes.on(t for step in steps for t in say.settler.step(step).terms())

    def _on_until(self) -> Iterator[Text]:
        return self._notes.on(self._until.walk() if self._until else ())


def _rule(rule: HouseRule, phraser: StepPhraser, lang: str) -> Iterator[Text]:
    """One paragraph, or one more for each of several steps, numbered as in a trace."""
    steps = {
        number: list(step_lines(step, phraser))
        for number, step in enumerate(rule.steps, 1)
        if not phraser.settler.is_idle(step)
    }
    opening = [
        Text("say.adds_action", word=Text(f"verb.{word}"), phase=Text(f"phase.{action.phase}"))
        for word, action in rule.options.actions.items()
    ]
    opening += steps.popitem()[1] if len(steps) == 1 else []
    if own := in_language(wording(rule.options.description), lang):
        opening.insert(0, Text("say.description", a=own.rstrip(" .。")))
    yield Text("say.rule", name=Text(f"name.{rule.name}"), sentences=opening)
    for number, sentences in steps.items():
        yield Text("say.step", number=number, sentences=sentences)
