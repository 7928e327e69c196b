"""One thread for the solver, so that no key waits for it and its caches need no locks.

Textual's own thread workers would hold up quitting until their work was done; this thread is a daemon.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

_Jobs: TypeAlias = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]


async def thought_out(work: Callable[[], T]) -> T:
    """Work that is cancelled before its turn comes is never begun."""
    future: Future[T] = Future()
    _jobs().put((work, future))
    return await asyncio.wrap_future(future)


@cache
def _jobs() -> _Jobs:
    sys.setswitchinterval(0.0005)  # By default a key would wait 5 ms for the interpreter, several times over.
    jobs: _Jobs = SimpleQueue()
    Thread(target=_work_through, args=[jobs], name="solver", daemon=True).start()
    return jobs


def _work_through(jobs: _Jobs) -> None:
    while True:
        work, future = jobs.get()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
