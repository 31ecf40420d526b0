"""`cardengine check`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import click

from cardengine.checking.files import check_file, find_files
from cardengine.cli import common
from cardengine.errors import Problem
from cardengine.plugins.registry import installed
from cardengine.text.hints import printable


@click.command("check")
@click.argument("paths", nargs=-1, required=True)
@click.option(
    "--games",
    type=click.IntRange(0, 10_000),
    default=3,
    show_default=True,
    help="Seeded test games for each ruleset.",
)
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "github"]),
    default="text",
    help="`github` annotates the files in a pull request.",
)
@common.set_option
@common.json_option
def check_command(
    paths: Sequence[str], games: int, style: str, overrides: dict[str, Any], as_json: bool
) -> int:
    """Validate rulesets, run their examples and play test games. PATHS are files or folders."""
    registry = installed()
    files = find_files(paths, registry)
    for line in registry.skipped():
        common.note(line)
    problems: dict[Problem, None] = {}
    for file in files:
        # A parent's problem turns up again with each child, and is reported once.
        for problem in check_file(file, overrides, games, registry):
            if problem not in problems and not as_json:
                print(_annotation(problem) if style == "github" else printable(str(problem)))
            problems[problem] = None
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        common.print_json({"ok": not errors, "files": len(files), "problems": list(problems)})
    else:
        counts = {"ruleset": len(files), "error": errors, "warning": len(problems) - errors}
        said = [f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items()]
        print(f"{said[0]} checked: {said[1]}, {said[2]}")
    return 1 if errors else 0


def _annotation(problem: Problem) -> str:
    """A GitHub workflow command, escaped so that a ruleset's text cannot start another."""

    def escape(text: str, special: str) -> str:
        return "".join(f"%{ord(c):02X}" if c in special else c for c in printable(text))

    place = problem.place
    where = (
        f"file={escape(place.file, '%:,' + chr(10))},line={place.line or 1},col={place.column or 1}"
    )
    return f"::{problem.severity} {where}::{escape(problem.message, '%' + chr(10))}"
