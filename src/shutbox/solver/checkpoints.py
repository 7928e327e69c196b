"""Hooks for pausing a long solve and for reporting its progress.

Python runs one thread at a time, so a solve in the background slows whatever the player is doing. The solver calls
`checkpoint` between small steps of work, and a thread that solves can use `on_checkpoint` to stand still there.
A long solve also says how far it has got, with `report_progress`. A hook that raises an exception ends the solve.
"""

import threading
from collections.abc import Callable


class _PerThread(threading.local):
    hook: Callable[[], object] | None = None
    progress_hook: Callable[[float], object] | None = None


_this_thread = _PerThread()


def on_checkpoint(hook: Callable[[], object] | None) -> None:
    """Call `hook` at every checkpoint that this thread passes from here on. None removes it."""
    _this_thread.hook = hook


def checkpoint() -> None:
    if _this_thread.hook:
        _this_thread.hook()


def on_progress(hook: Callable[[float], object] | None) -> None:
    """Call `hook` with each report of progress that this thread makes from here on. None removes it."""
    _this_thread.progress_hook = hook


def report_progress(done: float) -> None:
    """Say what part of a long solve is done, from 0 to 1. Another solve may follow, and starts again from 0."""
    if _this_thread.progress_hook:
        _this_thread.progress_hook(done)
