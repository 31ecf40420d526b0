"""Small helpers that keep messages helpful and users' text harmless."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable

# Control codes, direction overrides and lone surrogates: they would act on a terminal.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with everything that could steer a terminal spelt out."""
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def quoted(value: object, limit: int = 60) -> str:
    """A user's value, short enough to stand in a message."""
    text = printable(str(value)[: limit + 1]).replace("\n", " ")
    return f"'{text[:limit]}...'" if len(text) > limit else f"'{text}'"


def closest(word: str, known: Iterable[str]) -> str | None:
    found = difflib.get_close_matches(word[:60].lower(), list(known), n=1)
    return found[0] if found else None


def slip_for(word: str, known: Iterable[str]) -> str | None:
    """A known word that this one is one slip of the finger from. Other digits are no slip."""
    if len(word) > 40:
        return None
    for other in sorted(other for other in known if abs(len(other) - len(word)) <= 1):
        missing = any(
            a[:at] + a[at + 1 :] == b
            for a, b in ((word, other), (other, word))
            for at in range(len(a))
        )
        if len(word) > 2 and not word[-1].isdigit() and (missing or sorted(word) == sorted(other)):
            return other
    return None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or a short list."""
    names = sorted(known)
    if near := closest(word, names):
        return f"; did you mean '{near}'?"
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= 16 else ""


def markdown(text: str) -> str:
    """A user's text on one line, with nothing that Markdown would act on."""
    return re.sub(r"([\\`*_\[\]<>|#&~])", r"\\\1", " ".join(text.split()))
