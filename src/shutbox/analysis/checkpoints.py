"""Places where a long solve can be made to wait.

Python runs one thread at a time, so a solve in the background slows whatever the player is doing. The solver calls
`checkpoint` between small steps of work, and a thread that solves can use `on_checkpoint` to stand still there.
"""

import threading
from collections.abc import Callable


class _PerThread(threading.local):
    hook: Callable[[], object] | None = None


_this_thread = _PerThread()


def on_checkpoint(hook: Callable[[], object] | None) -> None:
    """Call `hook` at every checkpoint that this thread passes from here on. None removes it."""
    _this_thread.hook = hook


def checkpoint() -> None:
    """Run this thread's hook, if it has one."""
    hook = _this_thread.hook
    if hook is not None:
        hook()
