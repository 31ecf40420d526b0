"""The database. One thread uses it, and commits together all the changes that are waiting."""

from __future__ import annotations

import asyncio
import logging
import sqlite3
import time
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from cardengine.frontend import CardEngineError
from cardengine_plugins.web.refusals import refusal

VERSION = 1
GATHER_SECONDS = 0.005
"""Too short for a player to notice, and long enough for busy tables to share a commit."""
APPLICATION_ID = int.from_bytes(b"card")
SCHEMA = f"""
BEGIN;
CREATE TABLE tables (
    id TEXT PRIMARY KEY, setup TEXT NOT NULL, seats TEXT NOT NULL, touched REAL NOT NULL
);
CREATE TABLE games (
    table_id TEXT REFERENCES tables ON DELETE CASCADE, game INTEGER, seats TEXT NOT NULL,
    PRIMARY KEY (table_id, game)
) WITHOUT ROWID;
CREATE TABLE steps (
    table_id TEXT REFERENCES tables ON DELETE CASCADE, game INTEGER, step INTEGER,
    line BLOB NOT NULL, PRIMARY KEY (table_id, game, step)
) WITHOUT ROWID;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""

log = logging.getLogger(__name__)
Change = tuple[str, tuple[Any, ...]]


class Setup(msgspec.Struct, frozen=True):
    """What a table was opened with."""

    yaml: str
    ruleset: str
    """Resolved, in JSON, so that an upgrade of the installed rulesets changes no table."""
    bot: str
    turn_seconds: int


class Seat(msgspec.Struct, frozen=True):
    name: str = ""
    key: str = ""
    """The hash of a person's token. A seat without one is a bot's."""
    wins: int = 0
    points: int = 0


class Stored(NamedTuple):
    """A table with its latest game, which is number 0 if there has been none."""

    setup: Setup
    seats: list[Seat]
    game: int
    lines: list[bytes]


def new_table(table: str, setup: Setup, seats: Sequence[Seat]) -> Change:
    return "INSERT INTO tables VALUES (?, ?, ?, ?)", (
        table,
        _json(setup),
        _json(seats),
        time.time(),
    )


def new_seats(table: str, seats: Sequence[Seat]) -> Change:
    sql = "UPDATE tables SET seats = ?, touched = ? WHERE id = ?"
    return sql, (_json(seats), time.time(), table)


def new_game(table: str, game: int, seats: Sequence[Seat]) -> Change:
    return "REPLACE INTO games VALUES (?, ?, ?)", (table, game, _json(seats))


def new_step(table: str, game: int, lines: Sequence[bytes]) -> Change:
    return "REPLACE INTO steps VALUES (?, ?, ?, ?)", (table, game, len(lines) - 1, lines[-1])


class Store:
    def __init__(self, path: Path) -> None:
        try:
            self._db = _open(path)
        except (OSError, sqlite3.Error) as error:
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            cause = "another server is using it" if busy else error
            message = f"cannot use {path}: {cause}; name another file with --db"
            raise CardEngineError(message, "bad_database") from None
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[tuple[Sequence[Change], asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def write(self, *changes: Change) -> None:
        """Return once all the changes are on disk, or raise with none of them made."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, stored))
        self._writer = self._writer or asyncio.create_task(self._write_waiting())
        if not await asyncio.shield(stored):
            raise refusal("not_stored")

    async def table(self, table: str) -> Stored | None:
        rows = await self._read("SELECT setup, seats FROM tables WHERE id = ?", table)
        if not rows:
            return None
        [(game,)] = await self._read("SELECT max(game) FROM games WHERE table_id = ?", table)
        setup = msgspec.json.decode(rows[0][0], type=Setup)
        return Stored(setup, _seats(rows[0][1]), game or 0, await self.lines(table, game or 0))

    async def lines(self, table: str, game: int) -> list[bytes]:
        sql = "SELECT line FROM steps WHERE table_id = ? AND game = ? ORDER BY step"
        return [line for (line,) in await self._read(sql, table, game)]

    async def seats(self, table: str, game: int) -> list[Seat]:
        """Who played a game."""
        sql = "SELECT seats FROM games WHERE table_id = ? AND game = ?"
        return _seats((await self._read(sql, table, game))[0][0])

    async def count(self) -> int:
        return int((await self._read("SELECT count(*) FROM tables"))[0][0])

    async def forget(self, before: float, but: Collection[str]) -> None:
        """Delete the tables that were last touched before some time."""
        old = await self._read("SELECT id FROM tables WHERE touched < ?", before)
        for (table,) in old:
            if table not in but:
                await self.write(("DELETE FROM tables WHERE id = ?", (table,)))

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._thread.shutdown()
        self._db.close()

    async def _read(self, sql: str, *values: Any) -> list[Any]:
        return await asyncio.wrap_future(
            self._thread.submit(lambda: self._db.execute(sql, values).fetchall())
        )

    async def _write_waiting(self) -> None:
        while self._waiting:
            await asyncio.sleep(GATHER_SECONDS)
            batch, self._waiting = self._waiting, []
            changes = [change for changes, _ in batch for change in changes]
            done = await asyncio.wrap_future(self._thread.submit(self._commit, changes))
            for _, stored in batch:
                stored.set_result(done)
        self._writer = None

    def _commit(self, changes: Sequence[Change]) -> bool:
        try:
            with self._db:
                for sql, values in changes:
                    self._db.execute(sql, values)
        except sqlite3.Error as error:
            log.error("cannot write to the database: %s", error)
            return False
        return True


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    # It holds the cards of unfinished games.
    path.touch(0o600)
    db = sqlite3.connect(path, timeout=1, check_same_thread=False)
    try:
        # The lock is held until the end: two servers would each deal their own continuation.
        db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        owner, version, objects = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if objects and owner != APPLICATION_ID:
            raise sqlite3.DatabaseError("it is another program's database")
        if version > VERSION:
            raise sqlite3.DatabaseError(f"its version {version} needs a newer cardengine")
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )
        if not objects:
            db.executescript(SCHEMA)
    except BaseException:
        db.close()
        raise
    return db


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _seats(text: str) -> list[Seat]:
    return msgspec.json.decode(text, type=list[Seat])
