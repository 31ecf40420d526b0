"""`cardengine join`: the screen of `play`, fed by a server."""

from __future__ import annotations

import hashlib
import sys
import time
from contextlib import suppress
from pathlib import Path

from cardengine.api import Action, ActionError, Card, DealEnded, Text, View
from cardengine.frontend import Phrasebook, QuitError, Screen, Wish, has_signs
from cardengine_plugins.web import protocol
from cardengine_plugins.web.joining.keyboard import (
    POLL_SECONDS,
    OvertakenError,
    TablePrompt,
    line_is_waiting,
)
from cardengine_plugins.web.joining.link import Link, LostError, socket_address
from cardengine_plugins.web.protocol import LONGEST_NAME, PROTOCOL
from cardengine_plugins.web.refusals import WORDS, phrasebook, refusal

PACE = 0.3
RETRY_SECONDS = 1


class Ticket:
    """A seat's token, kept in a file so that the same command finds the same seat."""

    def __init__(self, folder: Path, address: str, name: str | None) -> None:
        self._path = folder / hashlib.sha256(f"{address} {name!r}".encode()).hexdigest()[:24]
        self.token = ""
        with suppress(OSError, UnicodeError):
            self.token = self._path.read_text("ascii")

    def keep(self, token: str) -> None:
        self.token = token
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.touch(0o600)
        self._path.write_text(token, "ascii")


def join(url: str, name: str | None, lang: str, counter: bool, folder: Path) -> None:
    """Stay at a table until the person quits. Without a name, only watch."""
    address = socket_address(url)
    if name and len(name) > LONGEST_NAME:
        raise refusal("long_name", limit=LONGEST_NAME)
    ticket, book = Ticket(folder, address, name), phrasebook(lang)
    has_been_there = connected = False
    while True:
        hello = protocol.Hello(PROTOCOL, ticket.token, "zh" if lang == "zh" else "en", True)
        try:
            with Link(address, hello) as link:
                has_been_there = connected = True
                Visit(link, name, ticket, lang, counter).run()
        except QuitError:
            print(book.word("join.left"))
            return
        except LostError as cause:
            if not has_been_there:
                raise refusal("unreachable", cause=str(cause)) from None
            if connected:
                print(f"\n{book.word('join.lost')}", flush=True)
            connected = False
            time.sleep(RETRY_SECONDS)


class Visit:
    """One connection's worth of play."""

    def __init__(
        self, link: Link, name: str | None, ticket: Ticket, lang: str, counter: bool
    ) -> None:
        self.link, self.name, self.ticket = link, name, ticket
        out = sys.stdout
        self.book = Phrasebook([link.welcome.catalogue, WORDS], lang, signs=has_signs(out))
        deck = [Card(card) for card in link.welcome.deck]
        self.screen = Screen(out, self.book, deck, PACE if out.isatty() else 0)
        self.screen.counting = counter
        self.prompt = TablePrompt(self.screen, out, link)
        self._said: list[Text] = []
        self._tried_to_sit: protocol.Room | None = None

    def run(self) -> None:
        while True:
            self.book.names = [player.name for player in self.link.room.players]
            try:
                self._next()
            except OvertakenError:
                continue
            except ActionError as refused:
                self.screen.say(Text("prompt.refused", reason=refused.text), "yellow")
                self.screen.pause(4)

    def _next(self) -> None:
        link = self.link
        room, view = link.room, link.view
        playing = view is not None and bool(view.to_act)
        if link.changes:
            self._show()
        elif room.seat is None and self.name is not None and room is not self._tried_to_sit:
            self._sit(self.name)
        elif not playing:
            self._between_games()
        elif room.seat is not None and room.players[room.seat].away:
            if self._idle(Text("join.away")):
                link.ask(protocol.Away(False))
        elif view is not None and view.legal_actions:
            self._take_turn(view)
        else:
            self._idle()

    def _show(self) -> None:
        before, events, after = self.link.changes.popleft()
        self._said.clear()
        if before is None:
            self.screen.begin(after)
            return
        ends = [at for at, event in enumerate(events, 1) if isinstance(event, DealEnded)]
        if ends and after.to_act:
            self.screen.step(before, events[: ends[-1]], after)
            self.screen.pause(12)
            before, events = after, events[ends[-1] :]
        self.screen.step(before, events, after)

    def _sit(self, name: str) -> None:
        self._tried_to_sit = self.link.room
        try:
            self.ticket.keep(self.link.ask(protocol.Sit(name)).token or "")
        except ActionError as refused:
            self._say_once(Text("join.watching", reason=refused.text))
        except OSError as error:
            self.screen.say(Text("join.not_kept", cause=error.strerror), "yellow")

    def _between_games(self) -> None:
        room = self.link.room
        self._say_once(Text("join.players", names=[p.name for p in room.players if p.person]))
        if room.seat is None or room.seat != room.host:
            self._idle(Text("join.waiting"))
            return
        self.prompt.stands = lambda: self.link.room is room
        self.prompt.wait(Text("join.deal"))
        self.link.ask(protocol.Start(room.game + 1))

    def _take_turn(self, view: View) -> None:
        link, game = self.link, self.link.room.game
        assert view.seat is not None
        seat, notice = view.seat, None

        def read(text: str) -> Action:
            return link.ask_for_action(protocol.Read(text))

        # Only the stand-in can end a turn, or the same person on another screen.
        self.prompt.stands = lambda: (
            not link.room.players[seat].away
            and not any(
                getattr(event, "seat", None) == seat for c in link.changes for event in c.events
            )
        )
        while True:
            answer = self.prompt.ask(
                view, read, lambda: link.ask_for_action(protocol.Hint()), notice
            )
            if answer is not Wish.UNDO:
                break
            notice = Text("join.no_undo")
        if isinstance(answer, Action):
            link.ask(protocol.Act(game, view.step, str(answer)))
        else:
            link.ask(protocol.Away(True))

    def _idle(self, status: Text | None = None) -> bool:
        """Wait a moment for the table. Returns whether the person has pressed Enter."""
        if status:
            self._say_once(status)
        message = self.link.poll(POLL_SECONDS)
        if isinstance(message, protocol.Refusal):
            self._say_once(Text("no.said", message=message.message))
        if not line_is_waiting():
            return False
        if self.prompt.command(self.prompt.read_line()) == "quit":
            raise QuitError
        return True

    def _say_once(self, text: Text) -> None:
        if text not in self._said:
            self._said.append(text)
            self.screen.say(text, "bold")
