"""What the user's console can do, and which language they read."""

from __future__ import annotations

import codecs
import io
import locale
import os
import sys
from pathlib import Path
from typing import TextIO


def prepare_streams() -> None:
    """A character that the console lacks becomes `?`, and a stray byte on input is just a typo."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def encoding_of(stream: TextIO) -> str:
    return codecs.lookup(stream.encoding or "utf-8").name


def has_signs(stream: TextIO) -> bool:
    """Whether suit signs and box lines are safe. GBK has no suits, and its lines are two wide."""
    return encoding_of(stream).startswith("utf")


def as_shown(text: str, stream: TextIO) -> str:
    """The text as it will appear, so that its width can be measured."""
    return text.encode(encoding_of(stream), "replace").decode(encoding_of(stream))


def locale_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"
