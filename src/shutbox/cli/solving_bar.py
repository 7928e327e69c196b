"""A progress bar on standard error, for a command that may have a whole match to solve."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from shutbox.analysis.checkpoints import on_progress
from shutbox.cli.output import is_capable, tell

PLEASE_WAIT = "Solving. This takes a moment."

_CLEAR_LINE = "\r\x1b[K"
_CELLS = 20
_PATIENCE = 0.2
"""Seconds. A bar that came sooner would only flash."""


class SolvingBar:
    """One line that is drawn over itself. It is ASCII, since error output need not share the output's encoding."""

    def __init__(self) -> None:
        self.label = "Solving"
        self._due = time.monotonic() + _PATIENCE
        self._on_show = ""

    def draw(self, done: float) -> None:
        """Show this part of the work as done, from 0 to 1."""
        self._replace(f"[{'#' * int(done * _CELLS):.<{_CELLS}}] {int(done * 100):3}% {self.label}")

    def draw_if_slow(self, done: float) -> None:
        """Draw, unless the work has only just begun."""
        if time.monotonic() >= self._due:
            self.draw(done)

    def say_if_slow(self, _done: float) -> None:
        """Say once that there is a wait, since a screen reader would read out every change of a bar."""
        if time.monotonic() >= self._due:
            self._due = float("inf")
            tell(PLEASE_WAIT)

    def clear(self) -> None:
        """Leave the line empty, if anything was drawn."""
        self._replace("")

    def _replace(self, line: str) -> None:
        if line != self._on_show:
            self._on_show = line
            tell(_CLEAR_LINE + line, end="")


@contextmanager
def solving_bar(*, plain: bool) -> Iterator[SolvingBar]:
    """Show the progress of any long solve within, if error output is a terminal. The bar goes however that ends."""
    bar = SolvingBar()
    if is_capable(sys.stderr):
        on_progress(bar.say_if_slow if plain else bar.draw_if_slow)
    try:
        yield bar
    finally:
        on_progress(None)
        bar.clear()
