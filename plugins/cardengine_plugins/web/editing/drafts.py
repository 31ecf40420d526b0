"""The jobs behind the page on which rules are made."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from cardengine.frontend import (
    CardEngineError,
    RulesetError,
    loads,
    occasions,
    picks,
    problems_of,
    read_yaml,
    sentences,
)
from cardengine_plugins.web.editing.changes import Change, base_of, changed
from cardengine_plugins.web.editing.document import Document
from cardengine_plugins.web.editing.form import Form
from cardengine_plugins.web.jobs import rulesets
from cardengine_plugins.web.limits import Limits
from cardengine_plugins.web.protocol import Json

TRIED_RULE = "tried_rule"


def edit(text: str, changes: list[Change], aside: Json, lang: str, limits: Limits) -> Json:
    """The text after some changes, with its problems, its form and its rule book."""
    found: Json = {"yaml": text, "aside": aside}
    try:
        found["yaml"] = text = changed(text, changes, aside) if changes else text
        rules = rulesets.named(text)
    except CardEngineError as error:
        return found | {"problems": _told(error, text, lang)}
    base, problems = base_of(text), _placed(problems_of(rules), text, lang)
    try:
        rulesets.check_length(rules, limits)
    except CardEngineError as error:
        key = "deals" if rules.deals > limits.deals else ""
        problems[:0] = [problem | {"key": key} for problem in _told(error, text, lang)]
    found |= {"problems": problems, "form": Form(rules, base, aside, lang).sections()}
    found["is_named"] = "name" in read_yaml(text)
    return found | rulesets.summary(rules, lang) | rulesets.compared(rules, base, lang)


def rule_picks(text: str, when: str, forbid: str, lang: str) -> Json:
    """What a new house rule can be made of. Without `when` or `forbid`, just its occasions."""
    try:
        rules = loads(text)
    except RulesetError:
        return {"occasions": []}
    known = occasions(rules, lang)
    wanted = {"when": when} if when else {"forbid": forbid}
    if not any(wanted.items() <= each.items() for each in known):
        return {"occasions": known}
    return {"occasions": known} | picks(rules, when, "" if when else forbid, lang)


def try_rule(text: str, rule: Json, lang: str) -> Json:
    """A house rule as a sentence, or what is wrong with it."""
    try:
        rules = loads(text, {f"house_rules.{TRIED_RULE}": rule})
    except CardEngineError as error:
        return {"sentence": "", "problems": rulesets.problems(error, lang)}
    return {"sentence": sentences(rules, lang).get(TRIED_RULE, ""), "problems": []}


def _told(error: CardEngineError, text: str, lang: str) -> list[Json]:
    if isinstance(error, RulesetError) and error.problems:
        return _placed(error.problems, text, lang)
    return [each | {"key": "", "severity": "error"} for each in rulesets.problems(error, lang)]


def _placed(problems: Iterable[Any], text: str, lang: str) -> list[Json]:
    """Each with the dotted key at which it stands, if that is in this text."""
    document, found = None, []
    with suppress(CardEngineError):
        document = Document(text)
    for problem in problems:
        told = rulesets.problem_json(problem, lang)
        line, column = told["line"], problem.place.column
        key = ".".join(document.path_at(line, column)) if document and line else ""
        found.append(told | {"key": key, "severity": problem.severity})
    return found
