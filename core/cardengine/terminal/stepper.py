"""Stepping through a finished record, forwards and back."""

from __future__ import annotations

from contextlib import suppress

from cardengine.records.reading import Replay
from cardengine.terminal.prompt import Prompt, QuitError
from cardengine.text.phrasebook import Text


def step_through(replay: Replay, seat: int | None, prompt: Prompt) -> None:
    match, screen = replay.match, prompt.screen
    last = len(replay.record.steps) - 1
    screen.begin(match.view(seat))
    with suppress(QuitError):
        while True:
            if not screen.redraws:
                screen.draw(match.view(seat))
            screen.say(Text("prompt.step", step=match.step, steps=last), "dim")
            typed = prompt.line()
            if prompt.command(typed) == "quit" or (not typed and match.step == last):
                return
            if not typed:
                before = match.view(seat)
                next(replay.steps())
                screen.step(before, match.events(seat, len(before.history)), match.view(seat))
                continue
            if typed in ("b", "back"):
                replay.go_to(max(match.step - 1, 0))
            elif typed.isascii() and typed.isdigit():
                replay.go_to(min(int(typed), last))
            if screen.redraws:
                screen.draw(match.view(seat))
