"""The host's own files, as texts that need nothing but installed rulesets."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import yaml

from cardengine import load
from cardengine.api import Rules
from cardengine.frontend import CardEngineError, find_rulesets, loads, own_texts
from cardengine_plugins.web.editing.document import Document


def offered_texts(paths: Sequence[str]) -> list[str]:
    """One for each ruleset among these files and folders. Raises for any that does not load."""
    return [_standalone(load(path)) for path in find_rulesets(paths)]


def _standalone(rules: Rules) -> str:
    """The file itself, or it and its parents merged, or if that differs every setting in full."""
    wanted, (oldest, *children) = rules.resolved(), own_texts(rules)
    with suppress(CardEngineError):
        document = Document(oldest)
        for child in children:
            document.overlay(Document(child))
        if not (is_named := "name" in rules.source.files[-1].root.value):
            document.put(["name"], rules.id)
        text = oldest if is_named and not children else str(document)
        if loads(text).resolved() == wanted:
            return text
    return yaml.safe_dump(wanted, allow_unicode=True, sort_keys=False)
