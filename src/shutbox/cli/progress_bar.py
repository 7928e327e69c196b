"""A progress bar on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from shutbox.cli.output import is_capable, print_error
from shutbox.solver.checkpoints import on_progress

PLEASE_WAIT = "This takes a moment."

_PATIENCE = 0.2
"""Seconds to wait before showing the bar. One that came sooner would only flash."""

_CLEAR_LINE = "\r\x1b[K"
_CELLS = 20


class ProgressBar:
    """One line that is drawn over itself. It is ASCII, since error output need not share the output's encoding."""

    def __init__(self) -> None:
        self._on_show = ""

    def draw(self, done: float, caption: str) -> None:
        """Show this part of the work as done, from 0 to 1."""
        self._replace(f"[{'#' * int(done * _CELLS):-<{_CELLS}}] {caption}")

    def clear(self) -> None:
        """Leave the line empty, if anything was drawn."""
        self._replace("")

    def _replace(self, line: str) -> None:
        if line != self._on_show:
            self._on_show = line
            print_error(_CLEAR_LINE + line, end="")


@contextmanager
def solving_bar(*, plain: bool, caption: str = "Solving") -> Iterator[ProgressBar]:
    """Show the progress of any long solve within, if error output is a terminal. The bar goes however that ends."""
    bar, due = ProgressBar(), time.monotonic() + _PATIENCE

    def show_progress(done: float) -> None:
        if time.monotonic() < due:
            return
        if plain:  # A screen reader would read out every change of a bar.
            on_progress(None)
            print_error(f"{caption}. {PLEASE_WAIT}")
        else:
            bar.draw(done, caption)

    if is_capable(sys.stderr):
        on_progress(show_progress)
    try:
        yield bar
    finally:
        on_progress(None)
        bar.clear()
