"""The real command on a pseudo-terminal, with an emulator to read its screen."""

import os
import time

import pyte
import pytest

from support import COMMAND

pexpect = pytest.importorskip("pexpect")


class Terminal:
    def __init__(self, *arguments, columns=80, rows=30, encoding="utf-8", **env):
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        env = {**inherited, "TERM": "xterm", "PYTHONIOENCODING": encoding, **env}
        words = [*COMMAND[1:], *map(str, arguments)]
        self.child = pexpect.spawn(
            COMMAND[0], words, env=env, dimensions=(rows, columns), encoding=encoding
        )

    def __enter__(self):
        return self.settle()

    def __exit__(self, *error):
        self.child.close(force=True)

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        lines = ("".join(row[x].data for x in range(self.screen.columns)) for row in rows)
        return "\n".join(line.rstrip() for line in lines).rstrip()

    def settle(self):
        """Read until the program asks something or ends."""
        start, deadline = len(self.raw), time.monotonic() + 60
        while time.monotonic() < deadline:
            try:
                output = self.child.read_nonblocking(65536, timeout=0.05)
            except pexpect.TIMEOUT:
                if self.raw[start:].endswith("> "):
                    return self
                continue
            except pexpect.EOF:
                self.child.close()
                return self
            self.raw += output
            self.stream.feed(output)
        raise AssertionError(f"the program neither asked nor ended:\n{self.text}")

    def type(self, *lines):
        for line in lines:
            self.child.sendline(line)
            self.settle()
        return self.text

    def press(self, control):
        self.child.sendcontrol(control)
        return self.settle().text

    @property
    def status(self):
        return self.child.exitstatus
