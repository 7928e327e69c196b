"""The progress of a command that may have a whole match to solve."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from shutbox.cli.output import is_capable, tell
from shutbox.cli.progress_bar import ProgressBar
from shutbox.solver.checkpoints import on_progress

PLEASE_WAIT = "Solving. This takes a moment."

_PATIENCE = 0.2
"""Seconds. A bar that came sooner would only flash."""


@contextmanager
def solving_bar(*, plain: bool) -> Iterator[ProgressBar]:
    """Show the progress of any long solve within, if error output is a terminal. The bar goes however that ends."""
    bar, due = ProgressBar(), time.monotonic() + _PATIENCE

    def show_progress(done: float) -> None:
        if time.monotonic() < due:
            return
        if plain:  # A screen reader would read out every change of a bar.
            on_progress(None)
            tell(PLEASE_WAIT)
        else:
            bar.draw(done, "Solving")

    if is_capable(sys.stderr):
        on_progress(show_progress)
    try:
        yield bar
    finally:
        on_progress(None)
        bar.clear()
