"""One page's work on the solver's thread: bringing back the answers, showing progress, and stopping."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from textual.timer import Timer
from textual.widget import Widget

from shutbox.tui.kit.solver_thread import SOLVER

T = TypeVar("T")

_PATIENCE = 0.004
"""Seconds. Once its tables are built, the solver answers well within this."""
_BETWEEN_LOOKS = 0.25
"""Seconds. A solve that is over sooner shows no progress."""


class Jobs:
    """Each job has a topic, and only the newest on a topic is answered. With no job under way there is no timer."""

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
        for older in self._jobs_on(topic):
            older.cancel()
        was_idle = SOLVER.is_idle
        job = SOLVER.submit(work)
        if if_quick and was_idle and wait([job], _PATIENCE).done:
            if_quick(job.result())
            return
        self._topics[job] = topic

        async def take_answer() -> None:
            answer = await asyncio.wrap_future(job)
            self._forget_finished()
            then(answer)

        self._owner.run_worker(take_answer, group=topic, exclusive=True)  # type: ignore[arg-type]
        self._timer = self._timer or self._owner.set_timer(_BETWEEN_LOOKS, self._look_at_progress)

    def stop(self, topic: str) -> None:
        """Give up the work on this topic, even in the middle of a long solve."""
        for job in self._jobs_on(topic):
            SOLVER.stop(job)

    def stop_all(self) -> None:
        """Give up everything, so that the next page does not wait behind it."""
        for job in self._topics:
            SOLVER.stop(job)

    def _jobs_on(self, topic: str) -> list[Future[Any]]:
        return [job for job, its_topic in self._topics.items() if its_topic == topic]

    def _forget_finished(self) -> None:
        self._topics = {job: topic for job, topic in self._topics.items() if not job.done()}
        if not self._topics:
            self._show_progress(None)

    def _look_at_progress(self) -> None:
        self._timer = None
        self._forget_finished()
        if self._topics:
            self._show_progress(SOLVER.progress)
            self._timer = self._owner.set_timer(_BETWEEN_LOOKS, self._look_at_progress)
