"""Looking after the terminal while the app has it: reading input, signals, suspending, and handing it back.

Much of this works around Textual's drivers. `tests/cli/test_terminal.py` shows when a workaround can go.
"""

import asyncio
import codecs
import io
import os
import re
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from textual import events
from textual.app import App
from textual.message import Message

from shutbox.tui.kit.textual_internals import XTermParser, wrap_output

_KITTY_KEYBOARD_SWITCH = re.compile(r"\x1b\[[<>]\d*u")
"""Under this protocol Textual misreads input methods, the keypad, and Ctrl+C on a layout without Latin letters.

Textual's own switch, TEXTUAL_DISABLE_KITTY_KEY, is read on import and has no effect on Windows.
"""

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver

    class TerminalDriver(WindowsDriver):
        """Textual's driver, without the kitty keyboard protocol."""

        def write(self, data: str) -> None:
            """Send text to the terminal."""
            if not _KITTY_KEYBOARD_SWITCH.fullmatch(data):
                super().write(data)

    def suspend(app: App[Any]) -> None:
        """Do nothing: Windows has no job control."""

    @contextmanager
    def exiting_on_signals(app: App[Any]) -> Iterator[None]:
        """Do nothing: Windows ends a process without a signal."""
        yield

else:
    import termios

    from textual.drivers.linux_driver import LinuxDriver

    _ENDING_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGTERM)
    _SIGNALS_TEXTUAL_TAKES = (signal.SIGTSTP, signal.SIGCONT, signal.SIGTTIN, signal.SIGTTOU, signal.SIGWINCH)
    _OLD_MOUSE_REPORT = b"\x1b[M"
    _ASK_FOR_NEW_MOUSE_REPORTS = "\x1b[?1006h"
    _UNDECODABLE = "\N{REPLACEMENT CHARACTER}"
    _SECONDS_BETWEEN_CHECKS = 0.05

    class _OutputThatMayClose(io.StringIO):
        """Drops what a closed terminal refuses. An error would end Textual's writing thread, and hang the app."""

        def __init__(self, stream: TextIO) -> None:
            super().__init__()
            self._stream = stream

        def write(self, text: str) -> int:
            with suppress(OSError):
                self._stream.write(text)
            return len(text)

        def flush(self) -> None:
            with suppress(OSError):
                self._stream.flush()

    class TerminalDriver(LinuxDriver):
        """Textual's driver, without the kitty keyboard protocol, and proof against junk and a closed terminal."""

        def __init__(self, app: App[Any], **options: Any) -> None:
            super().__init__(app, **options)
            wrap_output(self, _OutputThatMayClose)
            self._game_app, self._event_loop = app, asyncio.get_running_loop()
            self._parser = XTermParser()
            # Textual's handler would start the app's modes at any SIGCONT, even if they are on already.
            signal.signal(signal.SIGCONT, signal.SIG_DFL)
            self._event_loop.add_signal_handler(signal.SIGTSTP, suspend, app)

        def write(self, data: str) -> None:
            """Send text to the terminal."""
            if not _KITTY_KEYBOARD_SWITCH.fullmatch(data):
                super().write(data)

        def run_input_thread(self) -> None:
            """Read input. A failure stops the app like any other; Textual would print a traceback and exit with 0."""
            try:
                self._read_events()
            except Exception as error:
                self._game_app.call_later(_raise, error)

        def _read_events(self) -> None:
            """Turn input into events until the app stops or the terminal closes."""
            # Textual's decoder is strict: https://github.com/Textualize/textual/issues/6456
            # Bad bytes are replaced, and dropped later, so that an old-style mouse report keeps its length.
            decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
            while not self.exit_event.is_set():
                if select.select([self.fileno], [], [], _SECONDS_BETWEEN_CHECKS)[0]:
                    data = self._read()
                    if not data:  # Textual would read on for ever: https://github.com/Textualize/textual/pull/6690
                        self._event_loop.call_soon_threadsafe(_exit_as_if_killed, self._game_app, signal.SIGHUP)
                        return
                    if _OLD_MOUSE_REPORT in data:  # https://github.com/Textualize/textual/issues/6668
                        self.write(_ASK_FOR_NEW_MOUSE_REPORTS)
                    if text := decoder.decode(data):
                        self._parse(text)
                for message in self._parser.tick():
                    self.process_message(message)

        def process_message(self, message: Message) -> None:
            """Pass an event on to the app, without what could not be decoded."""
            if isinstance(message, events.Key) and message.character == _UNDECODABLE:
                return
            if isinstance(message, events.Paste):
                message.text = message.text.replace(_UNDECODABLE, "")
            super().process_message(message)

        def _read(self) -> bytes:
            try:
                return os.read(self.fileno, 4096)
            except OSError:
                return b""

        def _parse(self, text: str) -> None:
            try:
                for message in self._parser.feed(text):
                    self.process_message(message)
            except (ValueError, OverflowError):  # A sequence with a nonsensical number leaves the parser unusable.
                self._parser = XTermParser()

    def suspend(app: App[Any]) -> None:
        """Give the terminal back to the shell until `fg`."""
        if app.is_headless:
            return
        with app.suspend():
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            # The whole group, as the terminal would: the shell may be waiting for a launcher such as `uvx`.
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            with suppress(termios.error):
                termios.tcdrain(sys.stdin.fileno())  # After `bg`, this stops the process again until `fg`.
            signal.signal(signal.SIGTSTP, handler)

    @contextmanager
    def exiting_on_signals(app: App[Any]) -> Iterator[None]:
        """Have signals end the app in good order. Afterwards every signal is handled as it was before."""
        loop = asyncio.get_running_loop()
        handlers = {number: signal.getsignal(number) for number in _ENDING_SIGNALS + _SIGNALS_TEXTUAL_TAKES}
        for number in _ENDING_SIGNALS:
            if handlers[number] != signal.SIG_IGN:
                loop.add_signal_handler(number, _exit_as_if_killed, app, number)
        try:
            yield
        finally:
            for number, handler in handlers.items():
                loop.remove_signal_handler(number)
                signal.signal(number, handler)
            if app.return_code == 128 + signal.SIGHUP:
                _discard_output_if_closed()

    def _raise(error: Exception) -> None:
        raise error

    def _exit_as_if_killed(app: App[Any], number: int) -> None:
        app.exit(return_code=128 + number)

    def _discard_output_if_closed() -> None:
        """Send output nowhere if the terminal has closed, so that the command's last prints do not fail."""
        with Path(os.devnull).open("wb") as nowhere:
            for descriptor in (1, 2):
                if not os.isatty(descriptor):
                    os.dup2(nowhere.fileno(), descriptor)
