"""Everyone's statistics."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from shutbox.engine.errors import ShutboxError
from shutbox.reports.stats import stats_from, stats_report
from shutbox.store.results import all_standings
from shutbox.tui.screens.page import BACK, QUIT, SCROLL, Page
from shutbox.tui.widgets.bars import Heading


class StatsScreen(Page):
    BINDINGS = [BACK, SCROLL, QUIT]

    def __init__(self) -> None:
        super().__init__(Heading("", "Stats"))
        self.report = Static()

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(self.report, classes="panel reading")

    def on_mount(self) -> None:
        with self.explaining(ShutboxError):
            self.report.update(stats_report(stats_from(self.shutbox.host.database.read(all_standings))))
