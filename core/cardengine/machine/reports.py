"""What a game tells the tools that ask about it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardengine.text.phrasebook import Text


class Bar(NamedTuple):
    """One row of a table of counts."""

    label: Text
    amount: int


class Report(NamedTuple):
    """A game's answer to `judge`, `moves` or `odds`: fields for programs, lines for people."""

    fields: Mapping[str, Any]
    lines: Sequence[Text] = ()
    bars: Sequence[Bar] = ()


class Chapter(NamedTuple):
    """A part of a rule book."""

    heading: Text
    lines: Sequence[Text]


class FormHints(NamedTuple):
    common: Sequence[str] = ()
    """What tables argue about, shown first: `options.KEY`, `rules.NAME` or `role.ROLE`."""
    choices: Mapping[str, Mapping[str, Text]] = {}
    """By the name of an option whose values or keys are `Id`s: those that there are, in words."""
    rankings: Mapping[str, str] = {}
    """An option that orders some of its `choices`, and the one that gives each a number."""
