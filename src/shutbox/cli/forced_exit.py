"""A last piece of work when the window is closed or the process is told to end."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WINDOWS_CLOSE_EVENT = 2
"""Logging off and shutting down have higher numbers. Ctrl+C and Ctrl+Break have lower ones."""


@contextmanager
def before_forced_exit(work: Callable[[], None]) -> Iterator[None]:
    """Do `work` if the process is ended from outside, which skips every `finally`. It may run on another thread."""
    if sys.platform == "win32":
        import ctypes

        def on_event(event: int) -> bool:
            if event >= _WINDOWS_CLOSE_EVENT:
                work()
            return False  # Windows goes on to end the process.

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:

        def on_signal(number: int, _frame: object) -> None:
            work()
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

        # A signal that is ignored, as under `nohup`, or that somebody else handles, is left alone.
        fatal = [number for number in (signal.SIGHUP, signal.SIGTERM) if signal.getsignal(number) == signal.SIG_DFL]
        for number in fatal:
            signal.signal(number, on_signal)
        try:
            yield
        finally:
            for number in fatal:
                signal.signal(number, signal.SIG_DFL)
