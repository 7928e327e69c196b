"""The part of the app that widgets may know about: the theme, the look and the size of the window."""

import asyncio
import gc
import os
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from rich.segment import Segment
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.color import Color
from textual.filter import LineFilter
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget
from textual.worker import WorkerFailed

from shutbox.engine.errors import ShutboxError
from shutbox.play.look import Look
from shutbox.storage.files import data_folder
from shutbox.text.ascii import to_ascii
from shutbox.tui.kit import terminal
from shutbox.tui.kit.jobs import SOLVER
from shutbox.tui.kit.keys import KEYMAP, normalised
from shutbox.tui.kit.textual_internals import AppWithInternals
from shutbox.tui.kit.theme import Depth, colour_system, terminal_depth, theme

T = TypeVar("T")

LEAST_WIDTH, LEAST_HEIGHT = 60, 20


class _AsciiFilter(LineFilter):
    """Makes Textual's own borders, scroll bars and text follow the ASCII look."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]


_ASCII_FILTER = _AsciiFilter()


class _SimulatedKey(events.Key):
    """A key that the game presses itself, which the player's keymap must leave alone."""


class BaseApp(AppWithInternals[T]):
    """An app with the game's theme and no screens of its own."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    # Each screen gets the class that fits its size, for the style sheets to use.
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (LEAST_WIDTH, "-narrow"), (80, "-usual-width"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (LEAST_HEIGHT, "-short"), (24, "-usual-height"), (36, "-tall")]
    BINDINGS = [
        Binding("ctrl+c", "quit", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
    ]

    look: var[Look] = var(Look(), init=False)

    def __init__(self, look: Look) -> None:
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)  # Empty means unset, but Textual would take it as set.
        for name in ("COLUMNS", "LINES"):
            os.environ.pop(name, None)  # Textual would believe them, and not the terminal, even after a resize.
        self.depth = terminal_depth()
        super().__init__(terminal.TerminalDriver, ansi_color=self.depth is not Depth.FULL)
        self.use_colour_system(colour_system())
        self.set_reactive(BaseApp.look, look)
        self._waiting_keys: deque[events.Key] = deque()
        self._ignores_enter = False
        KEYMAP.chosen, self._keymap_warnings = _chosen_keys()
        self.register_theme(theme(self.depth))
        # Assigning the theme would restyle the whole app once more before the first frame.
        self.set_reactive(App.theme, "shutbox")
        self.stylesheet.set_variables(self.get_css_variables())

    @property
    def has_room(self) -> bool:
        return self.size.width >= LEAST_WIDTH and self.size.height >= LEAST_HEIGHT

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, _ASCII_FILTER] if self.look.ascii else filters

    def watch_look(self) -> None:
        for screen in self.screen_stack:
            for widget in screen.walk_children(Widget, with_self=True):
                widget.refresh()

    async def run_async(self, **options: Any) -> T | None:
        """Run the app. If it fails, raise the exception once the terminal is restored."""
        with terminal.exiting_on_signals(self):
            result = await super().run_async(**options)
        if isinstance(self.failure, WorkerFailed):
            raise self.failure.error
        if self.failure:
            raise self.failure
        return result

    def action_suspend_process(self) -> None:
        terminal.suspend(self)

    def on_mount(self) -> None:
        for warning in self._keymap_warnings:
            self.warn(warning)

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def ignore_next_enter(self) -> None:
        """If the very next key is Enter, do nothing. A click, like any other key, ends this."""
        self._ignores_enter = True

    def simulate_key(self, key: str) -> None:
        self.post_message(_SimulatedKey(key, None))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.MouseDown):
            self._ignores_enter = False
        if not isinstance(event, events.Key) or event.is_forwarded:
            await super().on_event(event)
            return
        SOLVER.give_way()
        if event.key == "ctrl+c":  # It does not wait its turn, which on a busy screen might never come.
            self.exit()
            return
        self._waiting_keys.append(event)
        if len(self._waiting_keys) == 1:
            await self._deliver_key()

    async def _deliver_key(self) -> None:
        """Deliver the next key only when the one before has been fully handled.

        Textual sends keys to the widget in focus at once. So a name typed quickly after the key that opens its
        dialog would run the bindings of the page below.
        """
        if not self._has_work_under_way():
            key = self._translated(self._waiting_keys[0])
            is_ignored, self._ignores_enter = self._ignores_enter and key.key == "enter", False
            if not is_ignored:
                await super().on_event(key)
            self._waiting_keys.popleft()
        if self._waiting_keys:
            await asyncio.sleep(0)
            self.call_later(self._deliver_key)

    def _translated(self, event: events.Key) -> events.Key:
        """The key that the screen should get. A field that takes text gets every character as it was typed."""
        is_typing = self.focused is not None and self.focused.check_consume_key("a", "a")
        if is_typing or isinstance(event, _SimulatedKey):
            return events.Key(normalised(event.key), event.character)
        key = KEYMAP.acts_as(event.key, lambda key: key in self.screen.active_bindings)
        return event if key == event.key else events.Key(key, None)

    def _has_work_under_way(self) -> bool:
        if self.has_messages_waiting or not self.screen.is_mounted:
            return True
        return any(widget.message_queue_size for widget in self.screen.walk_children(Widget, with_self=True))

    async def push_page(self, page: Screen[Any], on_dismissal: Callable[[Any], None]) -> None:
        """Push a screen that may have a style sheet of its own, and wait until it is ready for keys."""
        # Left to itself, Textual would parse every earlier sheet again too.
        if unread := [path for path in page.css_path if not self.stylesheet.has_source(str(path))]:
            self.stylesheet.read_all(unread)
            self.stylesheet.parse()  # Or the screen itself, unlike its widgets, would miss the new rules.
        await self.push_screen(page, on_dismissal)

    def warn(self, message: str) -> None:
        """Show a warning that no screen asked for, such as a full disk."""
        self.notify(message, severity="warning", timeout=12, markup=False)

    def attempt(self, work: Callable[[], str]) -> bool:
        """Do something that a player has asked for, and show what it says, or why it failed. True if it worked."""
        try:
            self.notify(work(), markup=False)
        except ShutboxError as error:
            self.explain(error)
            return False
        return True

    def explain(self, error: Exception) -> None:
        self.clear_notifications()
        self.notify(str(error), severity="error", markup=False)


def _chosen_keys() -> tuple[dict[str, str], list[str]]:
    """The choices in the player's `keys.toml`, and the warnings about it."""
    with suppress(OSError, ShutboxError):  # The database warns of a data folder that cannot be reached.
        if (path := data_folder() / "keys.toml").exists():
            from shutbox.tui.kit.keys_file import read_keys_file  # Few have the file, and the rest need not wait.

            return read_keys_file(path)
    return {}, []
