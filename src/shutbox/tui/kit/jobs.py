"""Slow work in the background: each page's `Jobs`, and the one solver thread that runs them all.

With one thread, no key waits for the solver and its caches need no locks. Textual's own thread workers would hold up
quitting until their work was done; this thread is a daemon.
"""

import asyncio
import sys
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from textual.timer import Timer
from textual.widget import Widget

from shutbox.solver.checkpoints import on_checkpoint, on_progress

T = TypeVar("T")

_TIME_TO_PAINT = 0.02
_QUICK_ANSWER_WAIT = 0.004
"""Seconds to wait for a quick answer. Once its tables are built, the solver answers well within this."""
_PROGRESS_INTERVAL = 0.25
"""Seconds between updates of the progress bar. A solve that is over sooner shows none."""


class Jobs:
    """A page's background jobs. Each has a topic, and only the newest on a topic is answered. Idle, it has no timer."""

    def __init__(self, owner: Widget, show_progress: Callable[[float | None], None]) -> None:
        self._owner, self._show_progress = owner, show_progress
        self._topics: dict[Future[Any], str] = {}
        """The jobs that may not be done yet."""
        self._timer: Timer | None = None

    def start(
        self,
        topic: str,
        work: Callable[[], T],
        then: Callable[[T], None],
        *,
        if_quick: Callable[[T], None] | None = None,
    ) -> None:
        """Queue the work in place of older work on the topic. Work that has begun is left to finish, unanswered.

        An answer that comes within a few milliseconds goes to `if_quick`, if that is given, before this returns.
        """
        for older, its_topic in self._topics.items():
            if its_topic == topic:
                older.cancel()
        was_idle = SOLVER.is_idle
        job = SOLVER.submit(work)
        if if_quick and was_idle and wait([job], _QUICK_ANSWER_WAIT).done:
            if_quick(job.result())
            return
        self._topics[job] = topic

        async def pass_on_answer() -> None:
            answer = await asyncio.wrap_future(job)
            # A page that is closing loses its widgets before Textual cancels its workers.
            if self._owner.is_running:
                self._forget_finished()
                then(answer)

        self._owner.run_worker(pass_on_answer, group=topic, exclusive=True)  # type: ignore[arg-type]
        self._timer = self._timer or self._owner.set_timer(_PROGRESS_INTERVAL, self._look_at_progress)

    def stop(self, topic: str | None = None) -> None:
        """Give up the work on this topic, or on all, even in the middle of a long solve."""
        for job, its_topic in self._topics.items():
            if topic in (None, its_topic):
                SOLVER.stop(job)

    def _forget_finished(self) -> None:
        self._topics = {job: topic for job, topic in self._topics.items() if not job.done()}
        if not self._topics:
            self._show_progress(None)

    def _look_at_progress(self) -> None:
        self._timer = None
        self._forget_finished()
        if self._topics:
            self._show_progress(SOLVER.progress)
            self._timer = self._owner.set_timer(_PROGRESS_INTERVAL, self._look_at_progress)


class _SolverThread:
    """Does slow work, one job at a time and in the order given."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self._thread = Thread(target=self._work_through_jobs, name="solver", daemon=True)
        self._newest: Future[Any] | None = None
        self._paused_until = 0.0
        self._under_way: Future[Any] | None = None
        self._unwanted: Future[Any] | None = None
        self.progress: float | None = None
        """The running job's progress from 0 to 1, or None if it has reported none."""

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
        """Pause the running job for a moment, so that handling a key has the interpreter to itself."""
        if not self.is_idle:
            self._paused_until = time.monotonic() + _TIME_TO_PAINT

    def hold_back(self) -> None:
        """Have the jobs that follow wait a moment, while a frame is on its way to the terminal."""
        self.submit(lambda: time.sleep(_TIME_TO_PAINT))

    def _pause_if_asked(self) -> None:
        seconds = self._paused_until - time.monotonic()
        if seconds > 0:
            time.sleep(seconds)

    def _note_progress(self, done: float) -> None:
        if self._under_way is self._unwanted:
            raise CancelledError
        self.progress = done

    def _work_through_jobs(self) -> None:
        on_checkpoint(self._pause_if_asked)
        on_progress(self._note_progress)
        while True:
            self.progress = None
            work, future = self._jobs.get()
            self._under_way = future
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)


SOLVER = _SolverThread()
