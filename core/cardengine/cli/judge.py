"""`judge`, `moves` and `odds`: questions that a game answers without playing."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import Any

import click

from cardengine.cli import common
from cardengine.errors import CardEngineError
from cardengine.machine.reports import Bar, Report
from cardengine.presentation.judging import judge_by_rankings
from cardengine.ruleset.rules import Rules
from cardengine.text.messages import Message
from cardengine.text.phrasebook import Phrasebook

against_option = click.option("--against", metavar="CARDS", help="The cards to beat.")


@click.command("judge")
@click.argument("ruleset")
@click.argument("cards", nargs=-1, required=True)
@against_option
@common.set_option
@common.lang_option
@common.json_option
def judge_command(
    ruleset: str,
    cards: Sequence[str],
    against: str | None,
    overrides: dict[str, Any],
    **output: Any,
) -> int:
    """Say what some cards are, why, and whether they win."""
    rules = common.open_ruleset(ruleset, overrides)
    common.note_jacks(rules, output["lang"], *cards, against)
    if not rules.game.is_written:
        report = rules.judge(" ".join(cards), against)
    elif rules.house.parts.rankings:
        report = judge_by_rankings(rules, " ".join(cards), against)
    else:
        message = Message(
            "{ruleset} has no `rankings`, by which hands could be judged", ruleset=ruleset
        )
        raise CardEngineError(message, "unsupported")
    _show(report, rules, **output)
    return 0 if report.fields["kinds"] else 1


@click.command("moves")
@click.argument("ruleset")
@click.argument("hand", nargs=-1, required=True)
@against_option
@common.set_option
@common.lang_option
@common.json_option
def moves_command(
    ruleset: str, hand: Sequence[str], against: str | None, overrides: dict[str, Any], **output: Any
) -> None:
    """List the legal plays from a hand."""
    rules = common.open_ruleset(ruleset, overrides)
    if rules.game.is_written:
        message = Message(
            "in a written game the moves depend on the whole table; type `list` while you play"
        )
        raise CardEngineError(message, "unsupported")
    common.note_jacks(rules, output["lang"], *hand, against)
    _show(rules.moves(" ".join(hand), against), rules, **output)


@click.command("odds")
@click.argument("ruleset")
@common.set_option
@common.lang_option
@common.json_option
def odds_command(ruleset: str, overrides: dict[str, Any], **output: Any) -> None:
    """Count the hands or plays of each kind, exactly."""
    rules = common.open_ruleset(ruleset, overrides)
    if rules.game.is_written:
        message = Message(
            "hands are not counted for a written game; `simulate` measures how its deals go"
        )
        raise CardEngineError(message, "unsupported")
    _show(rules.odds(), rules, **output)


def _show(report: Report, rules: Rules, lang: str, as_json: bool) -> None:
    if as_json:
        common.print_json(report.fields)
        return
    book = common.phrasebook_for(rules, lang, sys.stdout)
    for line in report.lines:
        print(book.render(line))
    if report.bars:
        _chart(report.bars, book)


def _chart(bars: Sequence[Bar], book: Phrasebook) -> None:
    from shutil import get_terminal_size

    from rich.cells import cell_len

    total, most = sum(bar.amount for bar in bars) or 1, max(bar.amount for bar in bars) or 1
    rows = [tuple(book.word(f"odds.{column}") for column in ("kind", "count", "share"))]
    rows += [(book.render(label), f"{n:,}", f"{n / total:.4%}") for label, n in bars]
    rows.append((book.word("odds.total"), f"{sum(bar.amount for bar in bars):,}", ""))
    widths = [max(cell_len(row[column]) for row in rows) for column in range(3)]
    room = min(get_terminal_size().columns - sum(widths) - 7, 40)
    for row, amount in zip(rows, [0, *(bar.amount for bar in bars), 0], strict=True):
        kind, count, share = (
            " " * (w - cell_len(cell)) for cell, w in zip(row, widths, strict=True)
        )
        length = max(room, 0) * amount / most
        bar = ("█" if book.signs else "#") * round(length)
        sliver = ("▏" if book.signs else ".") * (0 < length <= 0.5)
        print(f"{row[0]}{kind}  {count}{row[1]}  {share}{row[2]}  {bar}{sliver}".rstrip())
