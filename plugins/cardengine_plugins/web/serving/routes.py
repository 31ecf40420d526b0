"""The routes. docs/server.md lists them."""

from __future__ import annotations

import io
import logging
import re
import secrets
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, ParamSpec, TypeVar, get_args

import msgspec
import segno
from msgspec import Meta
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from cardengine.frontend import decode
from cardengine_plugins.web.editing import drafts
from cardengine_plugins.web.editing.changes import Change
from cardengine_plugins.web.hosting.people import Person
from cardengine_plugins.web.hosting.store import Setup
from cardengine_plugins.web.hosting.table import HostedTable
from cardengine_plugins.web.hosting.tables import Tables
from cardengine_plugins.web.jobs import games, review, rulesets
from cardengine_plugins.web.jobs.workers import JobFailedError
from cardengine_plugins.web.protocol import API, Json, Name
from cardengine_plugins.web.refusals import WORDS, phrasebook, refusal
from cardengine_plugins.web.serving.address import Address
from cardengine_plugins.web.serving.guards import Throttle, language_of
from cardengine_plugins.web.serving.sockets import Conversation

P = ParamSpec("P")
T = TypeVar("T")

STATIC = Path(__file__).parents[1] / "static"
Opponent = Literal["easy", "normal", "hard"]
"""The bots on offer. words.yaml names each as `page.bot.NAME`."""
KEPT_DOWNLOADS = 100

log = logging.getLogger(__name__)


class Draft(msgspec.Struct, forbid_unknown_fields=True):
    yaml: str
    changes: Annotated[list[Change], Meta(max_length=100)] = []
    aside: Json = {}


class RuleDraft(msgspec.Struct, forbid_unknown_fields=True):
    yaml: str
    when: str = ""
    forbid: str = ""
    rule: Json | None = None


class Upload(msgspec.Struct, forbid_unknown_fields=True):
    file: bytes


class Download(msgspec.Struct, forbid_unknown_fields=True):
    yaml: str


class Order(msgspec.Struct, forbid_unknown_fields=True):
    yaml: str
    name: Name = ""
    bot: Opponent = "normal"
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    start: bool = False


class Site:
    def __init__(self, tables: Tables, address: Address, offered: Sequence[str] = ()) -> None:
        self._tables, self._address, self._limits = tables, address, tables.limits
        self._checks = Throttle(tables.limits.checks, tables.limits)
        self._new_tables = Throttle(tables.limits.new_tables, tables.limits)
        self._offered = offered
        self._listed: dict[str, Json] = {}
        self._downloads: dict[str, str] = {}

    def routes(self) -> list[BaseRoute]:
        table = f"{API}/tables/{{table}}"
        return [
            Route("/", self.page),
            Route("/t/{table}", self.page),
            Mount("/static", StaticFiles(directory=STATIC)),
            Route(f"{API}/words", self.words),
            Route(f"{API}/rulesets", self.rulesets),
            Route(f"{API}/drafts", self.draft, methods=["POST"]),
            Route(f"{API}/drafts/rule", self.draft_rule, methods=["POST"]),
            Route(f"{API}/drafts/text", self.read_file, methods=["POST"]),
            Route(f"{API}/downloads", self.keep_download, methods=["POST"]),
            Route(f"{API}/downloads/{{key}}/house_rules.yaml", self.download),
            Route(f"{API}/tables", self.open_table, methods=["POST"]),
            WebSocketRoute(f"{table}/socket", self.socket),
            Route(f"{table}/rules", self.rules),
            Route(f"{table}/qr", self.qr),
            Route(f"{table}/games/{{game}}/record", self.record),
            Route(f"{table}/games/{{game}}/steps/{{first}}", self.steps),
        ]

    async def page(self, request: Request) -> Response:
        return FileResponse(STATIC / "index.html")

    async def words(self, request: Request) -> Response:
        book = phrasebook(language_of(request))
        keys = (key for key in WORDS if key.startswith("page."))
        return JSONResponse({key.removeprefix("page."): book.word(key) for key in keys})

    async def rulesets(self, request: Request) -> Response:
        lang = language_of(request)
        if lang not in self._listed:
            self._listed[lang] = {
                "rulesets": await self._run_job(request, rulesets.installed, lang),
                "offered": await self._run_job(request, rulesets.offered, self._offered, lang),
            }
        return JSONResponse({**self._listed[lang], "bots": get_args(Opponent)})

    async def draft(self, request: Request) -> Response:
        draft, lang = await self._body(request, Draft), language_of(request)
        given = draft.yaml, draft.changes, draft.aside, lang, self._limits
        return _json(await self._run_job(request, drafts.edit, *given))

    async def draft_rule(self, request: Request) -> Response:
        draft, lang = await self._body(request, RuleDraft), language_of(request)
        if draft.rule is not None:
            return _json(
                await self._run_job(request, drafts.try_rule, draft.yaml, draft.rule, lang)
            )
        given = draft.yaml, draft.when, draft.forbid, lang
        return _json(await self._run_job(request, drafts.rule_picks, *given))

    async def read_file(self, request: Request) -> Response:
        """A page cannot tell a file's encoding."""
        text = await self._run_job(request, decode, (await self._body(request, Upload)).file)
        if text is None:
            raise refusal("not_text")
        return _json({"yaml": text})

    async def keep_download(self, request: Request) -> Response:
        """A web view inside an app can save only what it can fetch from an address."""
        text, key = (await self._body(request, Download)).yaml, secrets.token_urlsafe(16)
        self._checks.admit(request)
        self._downloads[key] = text
        if len(self._downloads) > KEPT_DOWNLOADS:
            del self._downloads[next(iter(self._downloads))]
        return JSONResponse({"path": f"{API}/downloads/{key}/house_rules.yaml"}, 201)

    async def download(self, request: Request) -> Response:
        text = self._downloads.get(request.path_params["key"])
        if text is None:
            raise refusal("no_download")
        return _attachment(text.encode(), "house_rules.yaml", "application/yaml")

    async def open_table(self, request: Request) -> Response:
        order, lang = await self._body(request, Order), language_of(request)
        verdict = await self._run_job(request, rulesets.validate, order.yaml, lang, self._limits)
        if problems := verdict.problems:
            error = {"code": "bad_ruleset", "message": problems[0]["message"], "problems": problems}
            return JSONResponse({"error": error}, 422)
        self._new_tables.admit(request)
        setup = Setup(order.yaml, verdict.ruleset, order.bot, order.turn_seconds)
        table, token = await self._tables.open(setup, order.name, order.start)
        return JSONResponse({"table": table, "token": token}, 201)

    async def socket(self, socket: WebSocket) -> None:
        await Conversation(socket, self._tables, self._link(socket)).run()

    async def rules(self, request: Request) -> Response:
        setup = (await self._tables.table(request.path_params["table"])).setup
        given = setup.ruleset, setup.yaml, language_of(request)
        return _json({"yaml": setup.yaml, **await self._run_job(request, rulesets.book, *given)})

    async def qr(self, request: Request) -> Response:
        await self._tables.table(request.path_params["table"])
        image = io.BytesIO()
        segno.make_qr(self._link(request)).save(image, kind="svg", light="#fff", omitsize=True)
        return Response(image.getvalue(), media_type="image/svg+xml")

    async def record(self, request: Request) -> Response:
        table, game, players = await self._finished(request)
        kinds = ["human" if player.key else table.setup.bot for player in players]
        names = [player.name for player in players]
        record = await self._run_job(request, games.record, game, kinds, names)
        return _attachment(record, f"{game.table}-{game.number}.jsonl", "application/jsonl")

    async def steps(self, request: Request) -> Response:
        table, game, players = await self._finished(request)
        lang, first = language_of(request), _number(request, "first")
        results, known = await self._tables.store.results(table.id, game.number), table.names(lang)
        # A game from a database of version 1 has no results, only its players.
        book = phrasebook(lang)
        names = [[known[id] for id in result.holders] for result in results] or [
            [
                player.name or book.say("seat.player" if player.key else "seat.bot", number=number)
                for number, player in enumerate(players, 1)
            ]
        ]
        page = await self._run_job(request, review.page, game, names, lang, first)
        return Response(page, media_type="application/json")

    async def _finished(self, request: Request) -> tuple[HostedTable, games.Game, list[Person]]:
        """A game that has ended, with its table and who played it."""
        table = await self._tables.table(request.path_params["table"])
        number, store = _number(request, "game"), self._tables.store
        async with table.lock:
            if not 1 <= number <= table.game:
                raise refusal("no_game")
            if number == table.game and table.playing:
                raise refusal("unfinished")
        lines = await store.lines(table.id, number)
        game = games.Game(table.id, number, table.setup.ruleset, lines)
        return table, game, await store.players(table.id, number)

    def _link(self, request: HTTPConnection) -> str:
        base = self._address.url if self._address.shared else f"http://{request.headers['host']}"
        return f"{base}/t/{request.path_params['table']}"

    async def _body(self, request: Request, kind: type[T]) -> T:
        body = b""
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > self._limits.request_bytes:
                    raise refusal("too_large", limit=self._limits.request_bytes // 1024)
            return msgspec.json.decode(body, type=kind)
        except (msgspec.DecodeError, UnicodeError, RecursionError, ClientDisconnect) as error:
            raise refusal("malformed", cause=str(error)[:200]) from None

    async def _run_job(
        self, request: Request, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        self._checks.admit(request)
        if self._tables.jobs.pending > self._limits.waiting_checks:
            raise refusal("busy")
        try:
            return await self._tables.jobs.run(job, *args, **kwargs)
        except JobFailedError as error:
            log.error("%s failed: %s", request.url.path, error)
            if error.limit == "memory":
                raise refusal("too_much_memory", limit=self._limits.job_megabytes) from None
            raise refusal("too_costly" if error.limit else "failed") from None


def _number(request: Request, name: str) -> int:
    # Starlette's own convertor raises on a number of thousands of digits.
    if not re.fullmatch("[0-9]{1,9}", request.path_params[name]):
        raise refusal("no_game")
    return int(request.path_params[name])


def _attachment(content: bytes, name: str, kind: str) -> Response:
    return Response(content, 200, {"content-disposition": f'attachment; filename="{name}"'}, kind)


def _json(data: Any) -> Response:
    return Response(msgspec.json.encode(data), media_type="application/json")
