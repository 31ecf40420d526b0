"""A pool of processes that Ctrl-C stops at once, and that does not outlive its parent."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from cardengine.errors import CardEngineError
from cardengine.text.messages import Message

T = TypeVar("T")

MAX_WORKERS = 256


def cores() -> int:
    """How many cores this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MAX_WORKERS)


class Processes:
    """They start as they get work."""

    def __init__(self, count: int) -> None:
        from concurrent.futures import ProcessPoolExecutor

        # Forking is unsafe beside threads, and Windows can wait for 61 processes at most.
        count = min(count, 61) if os.name == "nt" else count
        self._pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _serve_parent)
        self._started: set[Any] = set()

    def submit(self, work: Callable[..., T], *arguments: object) -> Callable[[], T]:
        """Returns a function that waits for the result."""
        with _watching_workers(), _interrupts_held():
            others = set(multiprocessing.active_children())
            future = self._pool.submit(work, *arguments)
            self._started |= set(multiprocessing.active_children()) - others

        def wait() -> T:
            with _watching_workers():
                return future.result()

        return wait

    def close(self) -> None:
        # One game of a slow bot may take minutes, so the work in hand is not waited for.
        for process in self._started:
            process.terminate()
        self._pool.shutdown(cancel_futures=True)


@contextmanager
def _watching_workers() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        message = Message(
            "a worker process ended without a word: it was killed, or a plugin crashed it"
        )
        raise CardEngineError(message, "worker_lost") from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts now inherits this, so Ctrl-C cannot catch it half started."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and do not outlive it."""

    def leave_with(parent: Any) -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    threading.Thread(target=leave_with, args=[parent], daemon=True).start()
