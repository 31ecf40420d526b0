"""Start-up, long games and `check`."""

import shutil
import sys
import tempfile
from pathlib import Path

import cardengine
from measure import best_seconds, command_seconds, report
from support import COMMAND, ROOT


def run():
    play = [*COMMAND, "play", ROOT / "rulesets/fish_ace_wild.yaml", "--seed", "1"]
    ours, bare = command_seconds(play, [sys.executable, "-c", "import yaml, jsonschema, pluggy"])
    report(
        "piped main job against the imports", f"{ours / bare:.2f}x, {ours:.2f} s", "2.5x at most"
    )

    short, long = best_seconds(lambda: cycle(10_000), lambda: cycle(100_000), rounds=3)
    report("time per move in a game ten times as long", f"{long / short / 10:.2f}x", "about 1x")

    with tempfile.TemporaryDirectory() as folder:
        for copy in range(10):
            shutil.copytree(ROOT / "rulesets", Path(folder, str(copy)))
        checks = [*COMMAND, "check", ROOT / "rulesets"], [*COMMAND, "check", folder]
        once, tenfold = command_seconds(*checks, rounds=1)
    report("checking all bundled rulesets", f"{once:.1f} s", "under 20 s")
    report("checking ten times as many files", f"{tenfold / once:.1f}x", "10x at most")


def cycle(rounds):
    rules = cardengine.load("fish_classic", {"options.max_rounds": rounds})
    match = rules.start(deal="24A256/3A3564")
    while match.to_act:
        seat = match.to_act[0]
        match.view(seat)
        match.apply(seat, "flip")
