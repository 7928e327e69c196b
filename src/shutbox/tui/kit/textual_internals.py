"""Every private name of Textual and Rich that the game uses. Check each one before allowing a newer Textual.

`tests/tui/test_textual_internals.py` keeps them out of every other module.
"""

from collections.abc import Callable
from typing import TextIO, TypeVar

from rich.color import ColorSystem
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.keys import _character_to_key as character_to_key

__all__ = ["AppWithInternals", "XTermParser", "character_to_key", "wrap_output"]

T = TypeVar("T")


class AppWithInternals(App[T]):
    """Textual's app, with public names for what it keeps private."""

    @property
    def failure(self) -> Exception | None:
        """The exception that stopped the app, if one did."""
        return self._exception

    @property
    def has_messages_waiting(self) -> bool:
        """Whether the app itself has more messages to handle after the present one."""
        # Textual takes the next message off the queue, to peek at it, before it handles the present one.
        return bool(self.message_queue_size or self._pending_message)

    def use_colour_system(self, colours: ColorSystem) -> None:
        """Overrule Rich's guess at the colours that the terminal can show."""
        self.console._color_system = colours

    def _fatal_error(self) -> None:
        """Stop without Textual's pages of traceback. The exception is kept as `failure`."""
        self.panic()


def wrap_output(driver: Driver, wrap: Callable[[TextIO], TextIO]) -> None:
    """Put another stream in front of the one that a POSIX driver writes to."""
    driver._file = wrap(driver._file)  # type: ignore[attr-defined]
