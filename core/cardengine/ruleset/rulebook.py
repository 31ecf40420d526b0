"""The rule book of a ruleset, from its resolved options and tables."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from cardengine.cards import JOKERS
from cardengine.house.attaching import House
from cardengine.house.book.grammar import Prose
from cardengine.house.book.names import named_words
from cardengine.house.rulebook import HOUSE_WORDS, WRITTEN_WORDS, HouseBook
from cardengine.machine.game import Maker, Rule, options_type
from cardengine.machine.options import schema_of
from cardengine.machine.reports import Chapter
from cardengine.machine.vocabulary import effects
from cardengine.plugins.registry import describe
from cardengine.ruleset.limits import MAX_DEALS
from cardengine.text.phrasebook import Catalogue, Phrasebook, Text

BOOK_WORDS = Catalogue(__file__, "rulebook.yaml")


class Section(NamedTuple):
    heading: str
    paragraphs: list[str]


def book_phrases(rules: Maker, lang: str) -> Phrasebook:
    own = rules.phrasebook()
    written = [WRITTEN_WORDS] if rules.game.is_written else []
    words = [BOOK_WORDS, HOUSE_WORDS, *written, *own.catalogues[1:]]
    words.append(dict(named_words(rules.game, Phrasebook(words, lang))))
    return Prose(words, lang, signs=True, translations=own.translations)


def rule_book(house: House, book: Phrasebook) -> list[Section]:
    game = house.game
    own = game.explain()
    if own is None:
        overview = (
            Text("help.game") if "help.game" in book else _verbatim(book(describe(type(game))))
        )
        own = [Chapter(Text("book.play"), [overview, *_settings(type(game), game.options, book)])]
    by_role: dict[str, list[Text]] = {}
    in_python = [rule for rule in game.attached.rules if rule not in house.rules]
    for rule in sorted(in_python, key=lambda rule: rule.role is None):
        by_role.setdefault(f"role.{rule.role or 'none'}", []).extend(_rule_lines(rule, book))
    written = HouseBook(house, book, book.lang)
    chapters = [
        Chapter(Text("book.table"), list(_table(house, written.until_line()))),
        *own,
        *written.course(),
        *(Chapter(Text(role), lines) for role, lines in by_role.items()),
        *written.rules(),
    ]
    sections = [Section(book.word("title"), [book.word("about")] if book.word("about") else [])]
    for heading, lines in chapters:
        if lines:
            sections.append(Section(_sentence(book, heading), [_sentence(book, t) for t in lines]))
    return sections


def _sentence(book: Phrasebook, text: Text) -> str:
    words = book.render(text)
    return words[:1].upper() + words[1:]


def _table(house: House, until: Text | None) -> Iterator[Text]:
    game = house.game
    deck = game.options.deck
    yield Text("book.players", players=game.players)
    yield Text("book.jokers" if deck.jokers else "book.no_jokers", packs=deck.packs)
    if remove := [named for named in deck.remove if deck.jokers or named != "joker"]:
        removed = [card for named in remove for card in (JOKERS if named == "joker" else (named,))]
        yield Text("book.removed", cards=removed, left=len(game.deck) - len(deck.added()))
    if deck.extra:
        yield Text("book.added", cards=deck.added(), total=len(game.deck))
    attached = game.attached
    if attached.teams.exist:
        teams = [Text("book.team", seats=team) for team in sorted(set(attached.teams))]
        yield Text("book.teams", teams=teams)
        # A rule that ends the match may name its winners whatever the totals.
        by_rule = attached.endings and not house.until and game.deals == MAX_DEALS
        if game.deals > 1 and not by_rule:
            yield Text("book.team_sums" if game.seams.sums_points else "book.team_totals")
    if until:
        yield until
    eliminates = effects.ELIMINATE in game.glossary.used and game.deals > 1
    if eliminates and game.is_written:
        yield Text("book.last_left")
    if (attached.endings or eliminates) and game.deals < MAX_DEALS:
        yield Text("book.most_deals", deals=game.deals)
    elif game.deals > 1 and not attached.endings:
        may_end = effects.END_MATCH in game.glossary.used
        yield Text("book.deals.unless" if may_end else "book.deals", deals=game.deals)


def _rule_lines(rule: Rule[Any], book: Phrasebook) -> Sequence[Text]:
    lines = rule.explain()
    if lines is not None:
        return lines
    if f"rule.{rule.name}" in book:
        return [Text(f"rule.{rule.name}", **msgspec.to_builtins(rule.options))]
    return [
        _verbatim(book(describe(type(rule))) or rule.name),
        *_settings(type(rule), rule.options, book),
    ]


def _settings(cls: type, options: Any, book: Phrasebook) -> Iterator[Text]:
    declared = schema_of(options_type(cls)).get("properties", {})
    for name, value in msgspec.to_builtins(options).items():
        if name != "deck":
            meaning = book(declared.get(name, {}).get("description", ""))
            shown = json.dumps(value, ensure_ascii=False)
            yield _verbatim(f"{name.replace('_', ' ')}: {shown}. {meaning}".strip())


def _verbatim(words: str) -> Text:
    return Text("book.verbatim", words=words)
