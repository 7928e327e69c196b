"""One thread for the solver, so that no key waits for it and its caches need no locks.

Textual's own thread workers would hold up quitting until their work was done; this thread is a daemon.
"""

import sys
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from shutbox.solver.checkpoints import on_checkpoint, on_progress

T = TypeVar("T")

_TIME_TO_PAINT = 0.02


class SolverThread:
    """Does slow work, one job at a time and in the order given."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._thread = Thread(target=self._work_through_jobs, name="solver", daemon=True)
        self._newest: Future[Any] | None = None
        self._paused_until = 0.0
        self._under_way: Future[Any] | None = None
        self._unwanted: Future[Any] | None = None
        self.progress: float | None = None
        """The part that is done of a long solve. None unless the job under way has reported any."""

    @property
    def is_idle(self) -> bool:
        """Whether a new job would be begun at once."""
        return self._newest is None or self._newest.done()

    def submit(self, work: Callable[[], T]) -> Future[T]:
        """Queue a job. One that is cancelled before its turn comes is never begun."""
        if not self._thread.is_alive():
            sys.setswitchinterval(0.0002)  # By default a key would wait 5 ms for the interpreter, several times over.
            self._thread.start()
        future: Future[T] = Future()
        self._newest = future
        self._jobs.put((work, future))
        return future

    def stop(self, job: Future[Any]) -> None:
        """Cancel a job. If it has begun, it ends when it next reports progress, which only long solves do."""
        if not job.cancel() and job.running():
            self._unwanted = job

    def give_way(self) -> None:
        """Have a job that is under way stand still for a moment, so that a key has the interpreter to itself."""
        if not self.is_idle:
            self._paused_until = time.monotonic() + _TIME_TO_PAINT

    def hold_back(self) -> None:
        """Have the jobs that follow wait a moment, while a frame is on its way to the terminal."""
        self.submit(lambda: time.sleep(_TIME_TO_PAINT))

    def _pause_if_asked(self) -> None:
        seconds = self._paused_until - time.monotonic()
        if seconds > 0:
            time.sleep(seconds)

    def _take_progress(self, done: float) -> None:
        if self._under_way is self._unwanted:
            raise CancelledError
        self.progress = done

    def _work_through_jobs(self) -> None:
        on_checkpoint(self._pause_if_asked)
        on_progress(self._take_progress)
        while True:
            self.progress = None
            work, future = self._jobs.get()
            self._under_way = future
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)


SOLVER = SolverThread()
