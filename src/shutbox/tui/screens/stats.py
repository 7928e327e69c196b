"""Everyone's statistics."""

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from shutbox.engine.errors import ShutboxError
from shutbox.reports.stats import stats_report
from shutbox.session.host import Host
from shutbox.tui.screens.page import BACK, QUIT, SCROLL, Page
from shutbox.tui.widgets.bars import Heading


class StatsScreen(Page):
    BINDINGS = [BACK, SCROLL, QUIT]

    def __init__(self, host: Host) -> None:
        super().__init__(Heading("", "Stats"))
        self._host = host
        self.report = Static("Adding up…")

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(self.report, classes="panel reading")

    def on_mount(self) -> None:
        self.think("stats", self._make_report, self.report.update)

    def _make_report(self) -> RenderableType:
        try:
            return stats_report(self._host.library.stats())
        except ShutboxError as error:
            return Text(str(error))
