"""The app only moves between screens and looks after the terminal."""

import asyncio
import gc
import os
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress

from textual.app import App
from textual.binding import Binding
from textual.filter import LineFilter
from textual.screen import Screen
from textual.widget import Widget

from shutbox.engine.record import Record, Step
from shutbox.reports.challenge import daily_result
from shutbox.session.host import Host
from shutbox.session.look import Look
from shutbox.session.plan import Plan
from shutbox.session.session import Session
from shutbox.tui.art.ascii_filter import AsciiFilter
from shutbox.tui.art.palette import Depth, terminal_depth, theme
from shutbox.tui.screens.page import LEAST_HEIGHT, LEAST_WIDTH

_ASCII_FILTER = AsciiFilter()


class ShutboxApp(App[Session]):
    """Screens are imported when first shown, to keep the first frame quick.

    The app returns a session only if the players asked to play it in plain mode.
    """

    TITLE = "Shut the Box"
    CSS_PATH = "shutbox.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (LEAST_WIDTH, "-narrow"), (80, "-usual-width"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (LEAST_HEIGHT, "-short"), (24, "-usual-height"), (36, "-tall")]
    BINDINGS = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(self, host: Host, plan: Plan, look: Look, first_screen: Callable[["ShutboxApp"], None]) -> None:
        if not os.environ.get("NO_COLOR"):
            os.environ.pop("NO_COLOR", None)  # Empty means unset, but Textual would take it as set.
        self.depth = terminal_depth()
        super().__init__(ansi_color=self.depth is not Depth.FULL)
        self.host = host
        self.plan = plan
        """The next game."""
        self.look = look
        self.register_theme(theme(self.depth))
        # Assigning the theme would restyle the whole app once more before the first frame.
        self.set_reactive(App.theme, "shutbox")
        self.stylesheet.set_variables(self.get_css_variables())
        self._first_screen = first_screen
        self._sessions: list[Session] = []

    @property
    def has_room(self) -> bool:
        return self.size.width >= LEAST_WIDTH and self.size.height >= LEAST_HEIGHT

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), _ASCII_FILTER] if self.look.ascii else super().get_line_filters()

    def on_load(self) -> None:
        # Left to the default, these signals would kill the process with the terminal still in the app's modes.
        for number in () if self.is_headless else (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has no such handlers.
                asyncio.get_running_loop().add_signal_handler(number, self.exit, None, 128 + number)

    def on_mount(self) -> None:
        self.host.library.warn = lambda message: self.notify(message, severity="warning", timeout=12, markup=False)
        self._first_screen(self)

    def on_ready(self) -> None:
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def set_look(self, look: Look) -> None:
        self.look = look
        for widget in self.screen.walk_children(Widget, with_self=True):
            widget.refresh()

    def set_up(self) -> None:
        from shutbox.tui.screens.setup import SetupScreen

        self._go_to(SetupScreen(self.plan, self.look, self.host.rulebook))

    def play(self, plan: Plan) -> None:
        self.plan = plan.again()
        self._sit_down(self.host.start(plan))

    def play_line_by_line(self, plan: Plan) -> None:
        self.host.remember(plan)
        self._sessions = []
        self.exit(self.host.start(plan))

    def resume(self, session: Session) -> None:
        record = session.record
        self.plan = Plan(
            record.rules,
            record.players,
            real_dice=record.real_dice,
            rules_name=session.rules_name,
        )
        self._sit_down(session)

    def remember_choices(self) -> None:
        self.host.remember(self.plan, self.look)

    def show_result(self, session: Session) -> None:
        from shutbox.tui.screens.result import ResultScreen

        self._go_to(ResultScreen(session, self.host))

    def review(self, record: Record, steps: Sequence[Step]) -> None:
        from shutbox.tui.screens.review import ReviewScreen

        self.push_screen(ReviewScreen(record, steps, self.host.rulebook.name_of(record.rules)))

    def go_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.set_up()

    def parting_words(self) -> list[str]:
        """What is worth keeping in the terminal once the app has gone."""
        lines = [daily_result(session) for session in self._sessions]
        for last in self._sessions[-1:]:
            if last.receipt.game_id and not last.receipt.finished and self.host.library.is_saving:
                lines.append(f"Saved. To go on: shutbox resume {last.receipt.game_id}")
        return [line for line in lines if line]

    def _sit_down(self, session: Session) -> None:
        from shutbox.tui.screens.table import TableScreen

        self._sessions = [*(earlier for earlier in self._sessions if earlier.record.daily), session]
        self._go_to(TableScreen(session, self.host))

    def _go_to(self, screen: Screen[None]) -> None:
        while len(self.screen_stack) > 2:
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
