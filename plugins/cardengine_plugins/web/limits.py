"""How much clients may ask of a server. docs/server.md states these."""

from __future__ import annotations

import time
from typing import NamedTuple


class Rate(NamedTuple):
    per_second: float
    burst: int


class Limits(NamedTuple):
    message_bytes: int = 4096
    request_bytes: int = 64 * 1024
    backlog_bytes: int = 1024 * 1024
    """Of messages that a client has not read yet."""
    messages: Rate = Rate(20, 60)
    requests: Rate = Rate(20, 200)
    checks: Rate = Rate(2, 20)
    new_tables: Rate = Rate(0.1, 10)
    connections: int = 2000
    connections_per_address: int = 100
    connections_per_seat: int = 4
    spectators: int = 30
    trust_loopback: bool = True
    """Whether this machine is spared the limits per address: behind a proxy it is everyone."""
    hello_seconds: float = 10
    request_seconds: float = 40
    open_tables: int = 500
    stored_tables: int = 10_000
    idle_seconds: float = 300
    kept_days: float = 30
    job_seconds: float = 15
    bot_seconds: float = 120
    """Long enough for the search bot to compile its playouts, which it must finish to keep them."""
    waiting_checks: int = 8

    # What a ruleset may cost. Times are processor time, so a busy machine refuses nothing more.
    deals: int = 100
    steps_per_deal: int = 100_000
    load_seconds: float = 0.5
    step_seconds: float = 0.1


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._checked = time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        earned = (now - self._checked) * self._rate.per_second
        self._tokens, self._checked = min(self._tokens + earned, self._rate.burst), now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
