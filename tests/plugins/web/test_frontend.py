"""The core's API for front ends."""

import json
import subprocess
import sys

import pytest

import cardengine
from cardengine import frontend
from cardengine.frontend import Journal, captions, narrate
from support import ROOT, random_steps


def told(view, book):
    lines = [line.text for line in narrate(view.history, book, view.deals)]
    lines += [text for seat in (None, *range(view.players)) for text in captions(view, book, seat)]
    return [book.render(text) for text in lines]


@pytest.mark.parametrize("name", ["fish_ace_wild", "niuniu_grab", "doudizhu_wild"])
def test_a_view_that_went_through_json_reads_the_same(name):
    short = {"options.max_rounds": 15} if name.startswith("fish") else {}
    rules = cardengine.load(name, {"deals": 2, **short})
    book, before, rebuilt = rules.phrasebook(), None, None
    for match in random_steps(rules.start(seed=1)):
        view = match.view(0)
        news = view.history[len(before.history) if before else 0 :]
        sent = [frontend.view_to_json(view, before), [*map(frontend.event_to_json, news)]]
        data, events = json.loads(json.dumps(sent))
        events = [frontend.event_from_json(event) for event in events]
        before, rebuilt = view, frontend.view_from_json(data, events, view.legal_actions, rebuilt)
        assert rebuilt._replace(counters={}) == view._replace(counters={})
    assert told(rebuilt, book) == told(view, book)


def test_a_journal_restores_and_undoes_across_shuffles():
    rules = cardengine.load("niuniu_grab", {"deals": 3})
    journal = Journal(rules)
    while journal.match.to_act:
        seat = journal.match.to_act[-1]
        action, before = journal.match.legal_actions(seat)[0], (journal.lines[:], journal.due_since)
        journal.apply(seat, action)
        journal.undo()
        assert (journal.lines, journal.due_since) == before
        journal.apply(seat, action)
        twin = Journal(rules, journal.lines)
        assert (twin.match.cards(), twin.due_since) == (journal.match.cards(), journal.due_since)
    with pytest.raises(cardengine.RecordError, match="step 2 disagrees"):
        Journal(rules, [journal.lines[0], journal.lines[2]])


def test_every_name_is_in_the_manual():
    manual = (ROOT / "docs/server.md").read_text(encoding="utf-8")
    assert [name for name in frontend.__all__ if f"`{name}" not in manual] == []


def test_without_the_extra_the_commands_say_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "websockets", None)
    for command in (["serve"], ["join", "localhost/t/code"]):
        outcome = cli(*command)
        assert (outcome.status, 'pip install -e ".[web]"' in outcome.err) == (2, True)


def test_listing_the_commands_does_not_load_the_server():
    script = "import sys; from cardengine.cli.main import run; run(['-h']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "serve" in loaded
    assert {"starlette", "uvicorn", "websockets"}.isdisjoint(loaded)
