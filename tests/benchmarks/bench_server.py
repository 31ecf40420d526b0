"""200 tables of three people at Dou Dizhu, each acting twice a second, on loopback."""

import asyncio
import gc
import json
import random
import subprocess
import tempfile
import time
from contextlib import AsyncExitStack, closing
from http.client import HTTPConnection
from pathlib import Path

import msgspec
import psutil
from websockets.asyncio.client import connect

from measure import report
from support import COMMAND

TABLES, SEATS, INTERVAL = 200, 3, 0.5
SECONDS = 45
"""Long enough for tables to finish a game and deal the next."""


def run():
    # A pause of the collector here would be counted against the server.
    gc.disable()
    with tempfile.TemporaryDirectory() as folder:
        command = [*COMMAND, "serve", "--port", "0", "--db", Path(folder, "tables.sqlite")]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().split("//")[-1].strip()
                delays, seconds, (megabytes, cores) = asyncio.run(load(address, server.pid))
            finally:
                server.terminate()
                gc.enable()
    delays.sort()
    median, high = (1000 * delays[int(share * len(delays))] for share in (0.5, 0.99))
    rate = f"{len(delays) / seconds:.0f}, using {cores:.2f} cores"
    report("actions a second", rate, f"{TABLES / INTERVAL:.0f}")
    times = f"{high:.0f} ms (median {median:.1f}, worst {1000 * delays[-1]:.0f})"
    report("99% are acknowledged within", times, "100 ms")
    report("memory of the server and its workers", f"{megabytes:.0f} MB", "under 300 MB")


async def load(address, pid):
    async with AsyncExitStack() as sockets:
        tables = [await seat_people(address, sockets) for _ in range(TABLES)]
        # A hint, so that the process in which bots think is counted too.
        await next(person for person in tables[0] if person.actions).ask("hint")
        delays, started, (_, before) = [], time.perf_counter(), usage(pid)
        await asyncio.gather(
            *(
                play(table, started + INTERVAL * n / TABLES, delays)
                for n, table in enumerate(tables)
            )
        )
        seconds, (megabytes, after) = time.perf_counter() - started, usage(pid)
        return delays, seconds, (megabytes, (after - before) / seconds)


async def seat_people(address, sockets):
    with closing(HTTPConnection(address)) as http:
        http.request("POST", "/api/v1/tables", json.dumps({"yaml": "extends: doudizhu_classic"}))
        opened = json.load(http.getresponse())
    url, people = f"ws://{address}/api/v1/tables/{opened['table']}/socket", []
    for token in [opened["token"]] + [""] * (SEATS - 1):
        person = Person(await sockets.enter_async_context(connect(url, proxy=None)))
        await person.send("hello", protocol=1, token=token)
        await (person.hear() if token else person.ask("sit"))
        people.append(person)
    await people[0].ask("start", game=1)
    await asyncio.gather(*(person.reach((1, 0)) for person in people))
    return people


async def play(people, start, delays):
    """Delays count from when an action was due, so that a stall cannot hide by slowing the load."""
    chance = random.Random(start)
    for turn in range(int(SECONDS / INTERVAL)):
        due = start + turn * INTERVAL
        await asyncio.sleep(due - time.perf_counter())
        game, step = people[0].moment
        if actor := next((person for person in people if person.actions), None):
            await actor.ask(
                "act", game=game, step=step, action=chance.choice(actor.actions)["text"]
            )
            moment = game, step + 1
        else:
            await people[0].ask("start", game=game + 1)
            moment = game + 1, 0
        delays.append(time.perf_counter() - due)
        for person in people:
            await person.reach(moment)


class Person:
    def __init__(self, socket):
        self.socket, self.moment, self.actions = socket, (0, 0), []

    async def send(self, type, **fields):
        await self.socket.send(json.dumps({"type": type, **fields}))

    async def ask(self, type, **fields):
        await self.send(type, **fields)
        while await self.hear() != "ack":
            pass

    async def reach(self, moment):
        while self.moment < moment:
            await self.hear()

    async def hear(self):
        async with asyncio.timeout(30):
            message = msgspec.json.decode(await self.socket.recv(decode=False))
        assert message["type"] != "refusal", message
        if scene := message.get("scene"):
            self.moment = message.get("game", self.moment[0]), scene["view"]["step"]
            self.actions = scene["choices"]["actions"]
        return message["type"]


def usage(pid):
    """Resident megabytes and processor seconds of a process with its children."""
    family = psutil.Process(pid), *psutil.Process(pid).children()
    megabytes = sum(process.memory_info().rss for process in family) / 1e6
    return megabytes, sum(sum(process.cpu_times()[:2]) for process in family)
