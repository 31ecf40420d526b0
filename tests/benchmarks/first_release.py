"""Timing the same seeded games in this tree and in the first release's."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

import random_games
from support import ROOT

RELEASE = "da3edbb"


@contextmanager
def unpacked():
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


def games_a_second(old_tree, name, games, players="random", rounds=5):
    """Then and now. The two take turns, each in a process of its own, and keep their best round."""
    trees = old_tree, ROOT
    times = [[_seconds(tree, name, games, players) for tree in trees] for _ in range(rounds)]
    return [games / min(each) for each in zip(*times, strict=True)]


def _seconds(tree, name, games, players):
    paths = os.pathsep.join(str(tree / part) for part in ("core", "plugins"))
    command = [sys.executable, random_games.__file__, tree / f"rulesets/{name}.yaml", str(games)]
    env = os.environ | {"CARDENGINE_PLUGINS": "climbing,fish,niuniu", "PYTHONPATH": paths}
    return float(subprocess.check_output([*command, players], env=env))
