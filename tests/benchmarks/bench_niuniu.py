"""Exact odds."""

from measure import command_seconds, report
from support import COMMAND, bundled


def run():
    seconds = command_seconds(*([*COMMAND, "odds", name] for name in bundled("niuniu")), rounds=2)
    report("`odds` for the slowest bundled ruleset", f"{max(seconds):.2f} s", "under 2 s")
