"""Messages as data (a key and its values), and their rendering in one language.

Rules never build sentences, so one event serves a Chinese phone and an English terminal.
docs/plugins.md describes the template fields.
"""

from __future__ import annotations

from collections.abc import Callable, ItemsView, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

import yaml

from cardengine.cards import CARDS, SUIT_SIGNS, Card
from cardengine.failures import PluginError
from cardengine.text.escaping import printable

LANGUAGES = ("en", "zh")

_SIGNS_BETWEEN = {"cards": " ", "sum": " + ", "run": "", "alike": "", "lines": "\n"}
_WORDS_BETWEEN = ("prose", "clauses", "or", "and", "items")

Wording = str | Mapping[str, str]
"""One text for all languages, or one for each."""

Words = Mapping[str, Wording]


def in_language(wording: Wording, lang: str) -> str:
    if isinstance(wording, str):
        return wording
    return wording.get(lang, wording.get("en", next(iter(wording.values()), "")))


class Text:
    """A message not yet put into words: `Text("caught", seat=1, cards=catch)`."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and plain(self) == plain(other)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Text({self.key!r}, **{self.values!r})"

    def to_json(self) -> dict[str, Any]:
        return {"key": self.key, "values": plain(self.values)}


def plain(value: Any) -> Any:
    """The value as nothing but JSON's own types."""
    if isinstance(value, str):
        return str(value)
    if value is None or isinstance(value, int | float):
        return value
    if hasattr(value, "to_json"):
        return value.to_json()
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    return [plain(item) for item in value]


class Catalogue(Mapping[str, Wording]):
    """The words in YAML files beside a module, read when first needed."""

    def __init__(self, beside: str, *names: str) -> None:
        self.paths = [Path(beside).with_name(name) for name in names or ["words.yaml"]]

    @cached_property
    def _words(self) -> dict[str, Wording]:
        # The base loader keeps every scalar as text: "no" is a word here, not a boolean.
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        words: dict[str, Wording] = {}
        for path in self.paths:
            try:
                words.update(yaml.load(path.read_bytes(), loader))
            except (OSError, TypeError, ValueError, yaml.YAMLError) as error:
                raise PluginError(f"the catalogue {path} cannot be read: {error}") from error
        return words

    def __getitem__(self, key: str) -> Wording:
        return self._words[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words)

    def __len__(self) -> int:
        return len(self._words)

    def items(self) -> ItemsView[str, Wording]:
        """Every phrasebook goes through them all, and `Mapping` would look each up again."""
        return self._words.items()


CORE_WORDS = Catalogue(__file__)


class Span(NamedTuple):
    """A piece of a sentence. `card` is set where it names a card, so that it can be coloured."""

    text: str
    card: Card | None = None


@cache
def _fields(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


class Phrasebook:
    """Puts `Text` into one language. Later catalogues win over earlier ones.

    `translations` gives a language's catalogues from English to it, of which the earliest wins.
    They serve a `Message`, whose key is its English, and are read when one first needs them.
    """

    def __init__(
        self,
        catalogues: Iterable[Words] = (),
        lang: str = "en",
        names: Sequence[str] = (),
        signs: bool = False,
        translations: Callable[[str], Iterable[Words]] | None = None,
    ) -> None:
        self.catalogues = (CORE_WORDS, *catalogues)
        self.lang = lang
        self.names = names
        self.signs = signs
        self.translations = translations
        self._keys: dict[str, list[str]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        # Translations come from the plugins of one process.
        return Phrasebook, (self.catalogues[1:], self.lang, self.names, self.signs)

    @cached_property
    def _words(self) -> dict[str, Wording]:
        return {key: wording for words in self.catalogues for key, wording in words.items()}

    @cached_property
    def _translated(self) -> dict[str, Wording]:
        found = self.translations(self.lang) if self.translations and self.lang != "en" else ()
        return {english: own for words in reversed([*found]) for english, own in words.items()}

    def __call__(self, english: str) -> str:
        """A message or a description in this language. What has no translation stays English."""
        if not isinstance(english, Text):
            return str(self._translated.get(english, english))
        return self.render(english)

    def speaking(self, lang: str) -> Phrasebook:
        return Phrasebook(self.catalogues[1:], lang, self.names, self.signs, self.translations)

    def __contains__(self, key: object) -> bool:
        return key in self._words

    def keys(self, prefix: str) -> list[str]:
        if prefix not in self._keys:
            self._keys[prefix] = [key for key in self._words if key.startswith(prefix)]
        return self._keys[prefix].copy()

    def word(self, key: str) -> str:
        """The entry for a key. A missing one shows as the key's last part, never as a crash."""
        if key not in self._words:
            return printable(key.rpartition(".")[2].replace("_", " "))
        try:
            return printable(in_language(self._words[key], self.lang))
        except (AttributeError, TypeError) as error:
            raise self._fault(key, "the entry is not a text, or one for each language") from error

    def aliases(self, prefix: str = "alias.") -> dict[str, list[str]]:
        """What players may type, in any language, and the action texts that it can stand for."""
        found: dict[str, list[str]] = {}
        for key in self.keys(prefix):
            wording = self._words[key]
            for typed in {w for lang in LANGUAGES for w in in_language(wording, lang).split()}:
                found.setdefault(typed.lower(), []).append(key.removeprefix(prefix))
        return found

    def seat(self, seat: int) -> str:
        if seat < len(self.names):
            return self.names[seat]
        return self.say("seat.player", number=seat + 1)

    def card(self, card: str | None) -> str:
        """A card or a bare rank as players write it: `10♠`, or `10s` without suit signs."""
        if card is None:
            return "?"
        rank, suit = card[:1], card[1:]
        rank = self.word(f"rank.{rank}") if f"rank.{rank}" in self else rank
        return rank + (SUIT_SIGNS.get(suit, suit) if self.signs else suit)

    def say(self, key: str, /, **values: Any) -> str:
        return self.render(Text(key, **values))

    def render(self, text: Text) -> str:
        return "".join(span.text for span in self.spans(text))

    def fill(self, template: str, values: Mapping[str, Any]) -> str:
        return "".join(span.text for span in self._spans(template, template, values))

    def spans(self, text: Text) -> Iterator[Span]:
        key, values = text.key, text.values
        if isinstance(text, str):
            return self._spans(key, self._translation(text), values)
        # Zero may have words of its own, as a bid of nil has.
        if values.get("value") in (0, "0") and f"{key} 0" in self:
            key = f"{key} 0"
        return self._spans(key, self.word(key), values)

    def _translation(self, message: Text) -> str:
        """A faulty one must not hide the problem that it was to describe."""
        own = str(self._translated.get(message.key, message.key))
        if not message.values:
            return own
        with suppress(ValueError):
            if all(name in (None, *message.values) for _, name, _, _ in _fields(own)):
                return own
        return message.key

    def _spans(self, key: str, template: str, values: Mapping[str, Any]) -> Iterator[Span]:
        if not values:
            # Not a template, so a ruleset's own names may hold braces.
            yield Span(template)
            return
        try:
            fields = _fields(template)
        except ValueError as error:
            raise self._fault(key, f"the template is malformed ({error})") from error
        for literal, name, kind, _ in fields:
            yield Span(literal)
            if name is None:
                continue
            value = values.get(name)
            try:
                yield from self._field(value, kind or "")
            except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
                field = f"{{{name}:{kind}}}" if kind else f"{{{name}}}"
                cause = f"{field} cannot show {value!r:.60} ({error})"
                if name not in values:
                    cause = f"{field} names no value; there are: {', '.join(values)}"
                raise self._fault(key, cause) from error

    def _fault(self, key: str, cause: str) -> Exception:
        return PluginError(printable(f"the words '{key}' fail in language '{self.lang}': {cause}"))

    def _field(self, value: Any, kind: str) -> Iterator[Span]:
        if isinstance(value, Mapping):
            is_text = "key" in value
            value = (
                Text(value["key"], **value["values"]) if is_text else in_language(value, self.lang)
            )
        if isinstance(value, Text) and kind == "a":
            noun = self.render(value)
            yield Span(f"{'an' if noun.startswith(tuple('aeiou')) else 'a'} {noun}")
        elif isinstance(value, Text):
            yield from self.spans(value)
        elif isinstance(value, list | tuple):
            between = _SIGNS_BETWEEN.get(kind)
            if between is None:
                between = self.word(f"list.{kind if kind in _WORDS_BETWEEN else 'comma'}")
            for position, item in enumerate(value):
                if position:
                    yield Span(between)
                yield from self._field(item, kind)
        elif kind in ("cards", "sum", "alike"):
            yield Span(self.card(value), CARDS.get(value))
        elif "|" in kind:
            yield Span(f"{value} {kind.split('|')[value not in (1, -1)]}")
        else:
            formats: dict[str, Callable[[Any], str]] = {
                "seat": self.seat,
                "suit": lambda suit: self.word(f"suit.{suit[0]}"),
                "word": self.word,
                **dict.fromkeys((*_WORDS_BETWEEN, "run", "lines"), str),
            }
            show = formats.get(kind, lambda value: format(value, kind))
            yield Span(printable(show(value)))
