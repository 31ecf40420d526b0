"""Jobs on rulesets: listing them, reading one, and trying it before it gets a table."""

from __future__ import annotations

import gc
import json
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, NamedTuple

from cardengine.api import ActionError, Message, Rules
from cardengine.frontend import (
    LANGUAGES,
    CardEngineError,
    Phrasebook,
    RulesetError,
    installed_rulesets,
    load_installed,
    loads,
    message_of,
    read_yaml,
    translate,
)
from cardengine_plugins.web.jobs.games import rules_of
from cardengine_plugins.web.jobs.workers import is_out_of_memory
from cardengine_plugins.web.limits import Limits
from cardengine_plugins.web.protocol import Json
from cardengine_plugins.web.refusals import phrasebook, refusal

TRIAL_GAMES = 3
TRIAL_STEPS = 300


class Verdict(NamedTuple):
    """A ruleset in resolved JSON, or why it gets no table."""

    ruleset: str
    problems: list[Json]


def installed(lang: str) -> list[Json]:
    """The installed rulesets that load."""
    return [each[lang] for each in _installed()]


@cache
def _installed() -> list[dict[str, Json]]:
    """In every language at once, since loading them all is the slow part."""
    found = []
    for name in installed_rulesets():
        with suppress(CardEngineError):
            rules = load_installed(name)
            found.append({lang: _listed(rules, lang) | {"id": name} for lang in LANGUAGES})
    return found


def offered(texts: Sequence[str], lang: str) -> list[Json]:
    """The host's own rulesets."""
    return [_listed(loads(text), lang) | {"yaml": text} for text in texts]


def _listed(rules: Rules, lang: str) -> Json:
    """With its place in the lobby, and the names in all languages by which it can be found."""
    listing, title = rules.listing, rules.resolved()["name"]
    words = Phrasebook([{"game": listing.game, "family": listing.family}], lang)
    return summary(rules, lang) | {
        "known_as": words.word("game"),
        "is_variant": listing.is_variant,
        "family": words.word("family"),
        "names": [*_wordings(title), *_wordings(listing.game), *listing.other_names],
    }


def _wordings(wording: str | Mapping[str, str]) -> list[str]:
    return [wording] if isinstance(wording, str) else list(wording.values())


def base_of(text: str) -> Rules | None:
    """The installed ruleset that a text extends, if it names one."""
    try:
        data = read_yaml(text)
        return load_installed(str(data["extends"]).replace("-", "_"))
    except (CardEngineError, KeyError, TypeError):
        return None


def book(ruleset: str, text: str, lang: str) -> Json:
    """A table's rule book, and how it differs from that of the ruleset which its text extends."""
    return compared(rules_of(ruleset), base_of(text), lang)


def compared(rules: Rules, base: Rules | None, lang: str) -> Json:
    own, other = rules.explain(lang), (base or rules).explain(lang)
    ours, theirs = ([p for section in b[1:] for p in section.paragraphs] for b in (own, other))
    return {
        "book": [{"heading": s.heading, "paragraphs": list(s.paragraphs)} for s in own],
        "differences": {
            "base": other[0].heading if base else "",
            "added": [paragraph for paragraph in ours if paragraph not in theirs],
            "dropped": [paragraph for paragraph in theirs if paragraph not in ours],
        },
    }


def validate(text: str, lang: str, limits: Limits) -> Verdict:
    """Load a ruleset and play it for a while, to refuse what would slow the other tables."""
    try:
        rules = named(text)
        ruleset = json.dumps(rules.resolved())
        if not _is_installed(read_yaml(text)):
            with _uncollected():
                _try_out(ruleset, limits)
    except CardEngineError as error:
        return Verdict("", problems(error, lang))
    return Verdict(ruleset, [])


def _is_installed(data: Mapping[str, Any]) -> bool:
    return data.keys() <= {"extends", "name", "description"}


def named(text: str) -> Rules:
    """A file that only says `extends` is that ruleset, and goes by its name."""
    rules, data = loads(text), read_yaml(text)
    if "name" in data or "extends" not in data:
        return rules
    parent = load_installed(data["extends"]).resolved()
    about = {"description": parent["description"]} if data.keys() == {"extends"} else {}
    return loads(text, {"name": parent["name"], **about})


def check_length(rules: Rules, limits: Limits) -> None:
    # A match that ends on a condition has the engine's own bound for its `deals`.
    too_many = rules.deals > limits.deals and not rules.game.attached.endings
    if too_many or rules.game.max_steps > limits.steps_per_deal:
        raise refusal("long_ruleset", deals=limits.deals, steps=limits.steps_per_deal)


@contextmanager
def _uncollected() -> Iterator[None]:
    """In an old worker, collecting garbage takes longer than a step may, and is no rule's fault."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _try_out(ruleset: str, limits: Limits) -> None:
    started = time.process_time()
    rules = loads(json.loads(ruleset))
    if time.process_time() - started > limits.load_seconds:
        raise refusal("slow_ruleset")
    check_length(rules, limits)
    if errors := [problem for problem in rules.audit() if problem.severity == "error"]:
        # Their lines would be those of the resolved ruleset, which nobody has seen.
        raise RulesetError(Message("{all:items}", all=[error.message for error in errors]))
    for seed in range(TRIAL_GAMES):
        chance, started = random.Random(seed), time.process_time()
        match = rules.start(seed)
        while True:
            legal = [match.legal_actions(seat) for seat in match.to_act]
            if time.process_time() - started > limits.step_seconds:
                raise refusal("slow_ruleset")
            if match.over or match.step == TRIAL_STEPS:
                break
            action, started = chance.choice(legal[0]), time.process_time()
            match.apply(match.to_act[0], action)


def summary(rules: Rules, lang: str) -> Json:
    words = rules.phrasebook(lang)
    return {
        "game": rules.game.name,
        "players": rules.players,
        "seats": rules.resolved()["options"]["seats"] if rules.game.is_written else None,
        "name": words.word("title"),
        "description": words.word("about"),
    }


def problem_json(problem: Any, lang: str) -> Json:
    # A place in any other file would tell a stranger where it lies on this machine.
    line = problem.place.line if problem.place.file == "ruleset" else 0
    return {"line": line, "message": translate(problem.message, lang)}


def problems(error: CardEngineError, lang: str) -> list[Json]:
    if is_out_of_memory(error):
        raise error
    if isinstance(error, RulesetError) and error.problems:
        return [problem_json(problem, lang) for problem in error.problems]
    reason = phrasebook(lang).render(error.text) if isinstance(error, ActionError) else None
    return [{"line": 0, "message": reason or translate(message_of(error), lang)}]
