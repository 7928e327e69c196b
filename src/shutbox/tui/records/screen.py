"""Everyone's statistics, and the saved games: go on with one, review it or delete it."""

from rich.console import RenderableType
from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Static, TabbedContent, TabPane

from shutbox.engine.errors import ShutboxError
from shutbox.reports.cells import cropped
from shutbox.reports.history import HEADINGS, history_row
from shutbox.reports.stats import stats_report
from shutbox.session.library import Library, SavedGame
from shutbox.tui.kit import routes
from shutbox.tui.kit.dialogs import Confirm
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading

_BATCH = 200
_WIDEST_CELL = 28


class RecordsScreen(Page[None]):
    """A tab for each kind of record."""

    CSS_PATH = "records.tcss"
    BINDINGS = [
        Binding("s", "show_tab('stats')", show=False, tooltip="Show the statistics."),
        Binding("h", "show_tab('history')", show=False, tooltip="List the saved games."),
        Binding("c", "resume", "Continue", tooltip="Continue the game under the cursor."),
        Binding("r", "review", "Review", tooltip="Review the game under the cursor."),
        Binding("d,delete", "delete", "Delete", tooltip="Delete the game under the cursor."),
        Binding("o", "older", "Older", tooltip="List older games too."),
        BACK,
        QUIT,
    ]

    def __init__(self, library: Library, tab: str) -> None:
        super().__init__(Heading("", "Records"))
        self._library, self._tab = library, tab
        self._table: DataTable[Text] = DataTable(cursor_type="row", classes="reading")
        self._report = Static("Adding up…")
        self._games: dict[int, SavedGame] = {}
        self._listed_ids: list[int] = []
        self._limit = _BATCH

    def compose_body(self) -> ComposeResult:
        with TabbedContent(initial=self._tab):
            yield TabPane("Stats  s", VerticalScroll(self._report, classes="panel reading"), id="stats")
            yield TabPane("History  h", self._table, id="history")

    def on_mount(self) -> None:
        self._table.add_columns(*HEADINGS)
        self._load()

    @property
    def _chosen_id(self) -> int:
        return self._listed_ids[self._table.cursor_row]

    def allows(self, action: str) -> bool:
        has_rows = self._tab == "history" and bool(self._listed_ids)
        game = self._games.get(self._chosen_id) if has_rows else None
        match action:
            case "older":
                return has_rows and len(self._games) == self._limit
            case "resume":
                return game is not None and not game.finished
            case "review":
                return game is not None
            case "delete":
                return has_rows
        return True

    @on(TabbedContent.TabActivated)
    def _enter_tab(self, message: TabbedContent.TabActivated) -> None:
        self._tab = message.pane.id or ""
        message.pane.query_one(".reading").focus()
        self.show_keys()

    @on(DataTable.RowHighlighted)
    def _move_cursor(self) -> None:
        self.show_keys()

    @on(DataTable.RowSelected)
    async def _open_game(self) -> None:
        await self.run_action("resume" if self.allows("resume") else "review")

    def action_show_tab(self, tab: str) -> None:
        self.set_focus(None)  # A pane that holds the focus would make itself active again.
        self.query_one(TabbedContent).active = tab

    def action_resume(self) -> None:
        self.go(routes.Resume(self._chosen_id))

    def action_review(self) -> None:
        try:
            self.go(routes.ToReview(self._library.load(self._chosen_id).record))
        except ShutboxError as error:
            self.app.explain(error)

    def action_delete(self) -> None:
        game_id = self._chosen_id

        def delete(agreed: bool | None) -> None:
            if agreed:
                try:
                    self._library.delete(game_id)
                except ShutboxError as error:
                    self.app.explain(error)
                self._load()

        self.app.push_screen(Confirm(f"Delete game {game_id} for good?", "Delete"), delete)

    def action_older(self) -> None:
        self._limit += _BATCH
        self._load()

    def _load(self) -> None:
        row = self._table.cursor_row
        try:
            self._games = {game.id: game for game in self._library.history(self._limit)}
        except ShutboxError as error:
            self.app.explain(error)
        self._table.clear()
        self._listed_ids = sorted({*self._games, *self._library.damaged_games}, reverse=True)
        for game_id in self._listed_ids:
            self._table.add_row(*(Text(cropped(cell, _WIDEST_CELL)) for cell in self._cells(game_id)))
        self._table.move_cursor(row=row)
        self.show_heading(Heading("" if self._games else "No saved games yet.", "Records"))
        self.show_keys()
        self.solve("stats", self._make_report, self._report.update)

    def _cells(self, game_id: int) -> tuple[str, ...]:
        if game := self._games.get(game_id):
            return history_row(game, self._library.rulebook.name_of(game.record.rules))
        return str(game_id), "", "damaged", "", ""

    def _make_report(self) -> RenderableType:
        try:
            return stats_report(self._library.stats())
        except ShutboxError as error:
            return Text(str(error))
