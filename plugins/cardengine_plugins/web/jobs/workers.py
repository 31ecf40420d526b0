"""Worker processes, each with a cap on its memory, which can be stopped in the middle of a job.

ProcessPoolExecutor cannot end one job without breaking the pool, and its workers outlive a killed
server. These end when their pipe closes. Run as a module, this file is the worker.
"""

from __future__ import annotations

import asyncio
import errno
import os
import pickle
import signal
import sys
import threading
import traceback
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Literal, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_LENGTH_BYTES = 4
_OUT_OF_MEMORY = 75
"""The exit status of a worker that has reached its cap."""


class JobFailedError(Exception):
    """A job raised, took its process down or passed a `limit`. The text is for the log only."""

    def __init__(self, message: str, limit: Literal["time", "memory"] | None = None) -> None:
        super().__init__(message)
        self.limit = limit


class Workers:
    """Up to `size` processes, started when needed. A job is a module's function."""

    def __init__(self, size: int, seconds: float, megabytes: int, niceness: int = 5) -> None:
        self.pending = 0
        """Jobs that run or wait."""
        self._seconds, self._megabytes, self._niceness = seconds, megabytes, niceness
        self._places = asyncio.Semaphore(size)
        self._idle: list[Process] = []

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        self.pending += 1
        try:
            async with self._places:
                failure, result = await self._attempt(pickle.dumps((job, args, kwargs)))
        finally:
            self.pending -= 1
        if failure:
            raise JobFailedError(failure)
        answer: T = result
        return answer

    async def close(self) -> None:
        while self._idle:
            await _stop(self._idle.pop())

    async def _attempt(self, request: bytes) -> Any:
        self._idle = [process for process in self._idle if process.returncode is None]
        if self._idle:
            try:
                return await self._send(self._idle.pop(), request)
            except JobFailedError as error:
                # What earlier jobs have left in its caches is not this job's fault.
                if error.limit != "memory":
                    raise
        return await self._send(await self._spawn(), request)

    async def _send(self, process: Process, request: bytes) -> Any:
        assert process.stdin
        assert process.stdout
        try:
            async with asyncio.timeout(self._seconds):
                process.stdin.write(_framed(request))
                try:
                    length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
                    reply = await process.stdout.readexactly(length)
                except asyncio.IncompleteReadError:
                    if await process.wait() == _OUT_OF_MEMORY:
                        raise JobFailedError(f"more than {self._megabytes} MB", "memory") from None
                    raise JobFailedError("its process ended") from None
        except BaseException as error:
            await _stop(process)
            if isinstance(error, TimeoutError):
                raise JobFailedError(f"no answer in {self._seconds:g} seconds", "time") from None
            raise
        self._idle.append(process)
        return pickle.loads(reply)

    async def _spawn(self) -> Process:
        # -P keeps the current folder out of the path, as it is for the command itself.
        command = sys.executable, "-P", "-m", __name__, str(self._megabytes), str(self._niceness)
        # NumPy would set memory aside for every core, and that counts against the cap.
        env = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=env)


def is_out_of_memory(error: BaseException | None) -> bool:
    """The engine reports an exception in a plugin's code as its own error, with that cause."""
    while error is not None:
        if isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM:
            return True
        error = error.__cause__ or error.__context__
    return False


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()


def _framed(data: bytes) -> bytes:
    return len(data).to_bytes(_LENGTH_BYTES) + data


def _restrain(megabytes: int, niceness: int) -> None:
    if sys.platform != "win32":
        import resource

        os.nice(niceness)
        # Unlike the address space, this leaves out libraries and what is merely reserved.
        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, hard))


def _read(requests: SimpleQueue[bytes]) -> None:
    """A thread of its own, so that the end of the pipe is noticed in the middle of a job."""
    try:
        pipe = sys.stdin.buffer
        while length := int.from_bytes(pipe.read(_LENGTH_BYTES)):
            requests.put(pipe.read(length))
    except MemoryError:
        os._exit(_OUT_OF_MEMORY)
    os._exit(0)


def _work(megabytes: int, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Whatever a plugin prints must not get into the pipe.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    requests = SimpleQueue[bytes]()
    threading.Thread(target=_read, args=(requests,), daemon=True).start()
    _restrain(megabytes, niceness)
    while True:
        try:
            job, args, kwargs = pickle.loads(requests.get())
            reply = pickle.dumps((None, job(*args, **kwargs)))
        except Exception as error:
            if is_out_of_memory(error):
                os._exit(_OUT_OF_MEMORY)
            reply = pickle.dumps((traceback.format_exc(), None))
        try:
            replies.write(_framed(reply))
            replies.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    _work(*map(int, sys.argv[1:]))
