"""The app only moves between screens and looks after the terminal."""

import asyncio
import gc
import os
import signal
from contextlib import suppress

from textual.app import App
from textual.binding import Binding
from textual.screen import Screen

from shutbox.session.look import Look
from shutbox.session.plan import Plan
from shutbox.session.session import Session
from shutbox.tui.art.palette import Depth, terminal_depth, theme
from shutbox.tui.screens.page import LEAST_HEIGHT, LEAST_WIDTH


class ShutboxApp(App[None]):
    """Screens are imported when first shown, to keep the first frame quick."""

    TITLE = "Shut the Box"
    CSS_PATH = "shutbox.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (LEAST_WIDTH, "-narrow"), (80, "-usual-width"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (LEAST_HEIGHT, "-short"), (24, "-usual-height"), (32, "-tall")]
    BINDINGS = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, plan: Plan, look: Look, *, start: bool = False) -> None:
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)  # Empty means unset, but Textual would take it as set.
        self.depth = terminal_depth()
        super().__init__(ansi_color=self.depth is not Depth.FULL)
        self.plan = plan
        """The next game."""
        self.look = look
        self.register_theme(theme(self.depth))
        # Assigning the theme would restyle the whole app once more before the first frame.
        self.set_reactive(App.theme, "shutbox")
        self.stylesheet.set_variables(self.get_css_variables())
        self._start_at_once = start

    def on_load(self) -> None:
        # Left to the default, these signals would kill the process with the terminal still in the app's modes.
        for number in () if self.is_headless else (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has no such handlers.
                asyncio.get_running_loop().add_signal_handler(number, self.exit, None, 128 + number)

    def on_mount(self) -> None:
        if self._start_at_once:
            self.play(self.plan)
        else:
            self.set_up()

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def set_up(self) -> None:
        from shutbox.tui.screens.setup import SetupScreen

        self._go_to(SetupScreen(self.plan))

    def play(self, plan: Plan) -> None:
        from shutbox.tui.screens.table import TableScreen

        self.plan = plan.again()
        self._go_to(TableScreen(Session(plan.first_record())))

    def show_result(self, session: Session) -> None:
        from shutbox.tui.screens.result import ResultScreen

        self._go_to(ResultScreen(session))

    def _go_to(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
