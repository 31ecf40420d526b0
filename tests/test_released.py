"""What released versions stored must always open. Add to tests/released; never regenerate it."""

import json

import pytest

from support import ROOT

FILES = sorted((ROOT / "tests/released").glob("*/*"))


@pytest.mark.parametrize("path", [p for p in FILES if p.suffix == ".jsonl"], ids=lambda p: p.name)
def test_an_old_record_replays(cli, path):
    end = json.loads(path.read_text().splitlines()[-1])
    assert cli("replay", path, "--json").json["scores"] == end["scores"]


@pytest.mark.parametrize("path", [p for p in FILES if p.suffix == ".yaml"], ids=lambda p: p.name)
def test_an_old_ruleset_passes_its_examples(cli, path):
    assert cli("check", path, "--games", 0).status == 0
