"""Handle unplanned exits: an unexpected error, a closed window, and a signal to end.

Only the entry point uses `last_resort`, so tests that call the command or the app directly get the exception itself.
"""

import platform
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile, gettempdir

from shutbox import __version__
from shutbox.engine.errors import ShutboxError
from shutbox.storage.files import make_data_folder

_WINDOWS_CLOSE_EVENT = 2
"""Logging off and shutting down have higher numbers. Ctrl+C and Ctrl+Break have lower ones."""

_parting_words: list[str] = []


@contextmanager
def last_resort() -> Iterator[None]:
    """Turn any exception into a short message and exit status 1."""
    try:
        yield
    except Exception as error:
        path = _write_report(error)
        details = f"Details are in {path}" if path else "The details could not be written to a file."
        summary = f"Shut the Box stopped on an unexpected {type(error).__name__}. {details}"
        sys.exit("\n".join([summary, *_parting_words]))


def say_if_failing(line: str) -> None:
    """Add this line to the message of `last_resort`, for example to say how to resume the game."""
    _parting_words[:] = [line]


def _write_report(error: Exception) -> Path | None:
    """A new file with the traceback, in the data folder or else among the temporary files."""
    heading = f"shutbox {__version__}, Python {platform.python_version()}, {sys.platform}\n"
    report = heading + "".join(traceback.format_exception(error))
    for find_folder in (make_data_folder, gettempdir):
        with suppress(OSError, ShutboxError):
            with NamedTemporaryFile(prefix="shutbox-error-", suffix=".txt", dir=find_folder(), delete=False) as file:
                file.write(report.encode(errors="replace"))
            return Path(file.name)
    return None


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
