"""How children are doing in practice: a row for each, and the page of the one under the cursor."""

from collections.abc import Sequence
from datetime import date

from rich.text import Text
from textual import getters, on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import DataTable, Static, TabPane

from shutbox.engine.errors import ShutboxError
from shutbox.people.classes import Classroom
from shutbox.progress.export import progress_csv
from shutbox.progress.mastery import ChildProgress, ClassProgress
from shutbox.progress.report import GLANCE_HEADINGS, Inks, child_page, glance_row
from shutbox.progress.words import class_summary, notes
from shutbox.storage.writing import save_file
from shutbox.text.tables import columns_in_use
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.data_table import fill
from shutbox.tui.kit.dialogs import AskText
from shutbox.tui.kit.saving import ask_for_file

_FIRST_TO_GO = ("Mostly", "To work on", "Trend")
"""The columns that are left out, one after another, until the rest fit. The child's page has them too."""
_PADDING, _LEAST_LAST_COLUMN = 2, 18


def _first_day(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise ShutboxError(f"Write the day as year, month and day, like {date.today()}.") from None


def _need(child: ChildProgress) -> float:
    """A key that sorts first those who have not practised, and then those whose latest rolls went worst."""
    return child.skills[0].latest.share if child.skills else -1


def _fit(rows: Sequence[Sequence[Text]], room: int) -> list[int]:
    """The columns that there is room for. The last cells are cut to the room that the others leave."""
    last = len(GLANCE_HEADINGS) - 1
    widths = {
        at: max([len(GLANCE_HEADINGS[at]), *(row[at].cell_len for row in rows)]) + _PADDING
        for at in columns_in_use(GLANCE_HEADINGS, rows)
    }
    if last in widths:
        widths[last] = min(widths[last], _LEAST_LAST_COLUMN)
    for heading in _FIRST_TO_GO:
        if sum(widths.values()) > room:
            widths.pop(GLANCE_HEADINGS.index(heading), None)
    for row in rows if last in widths else ():
        row[last].truncate(widths[last] - _PADDING + room - sum(widths.values()), overflow="ellipsis")
    return list(widths)


class ProgressTab(TabPane):
    """A wide window shows the class beside a child's page. A narrower one shows one of them at a time."""

    app = getters.app(BaseApp)

    def __init__(self, inks: Inks) -> None:
        super().__init__("Progress  p", id="progress", classes="-empty")
        self.is_by_need = False
        """Whether children are sorted by who needs help most, and not by name."""
        self.since: date | None = None
        self.room = Classroom()
        self._progress, self._inks = ClassProgress(), inks
        self._listed: Sequence[ChildProgress] = ()
        self._summary = Static("Adding up…", id="class-summary")
        self._table: DataTable[Text] = DataTable(cursor_type="row", id="class", classes="panel")
        self._page = Static()
        self._page_panel = VerticalScroll(self._page, id="child", classes="panel")

    def compose(self) -> ComposeResult:
        yield Horizontal(Vertical(self._summary, self._table, id="whole-class"), self._page_panel)

    def enter(self) -> None:
        self.remove_class("-on-child")
        self._table.focus()

    def enter_child(self) -> None:
        self.add_class("-on-child")
        self._page_panel.focus()

    def actions(self) -> dict[str, bool]:
        """The screen's actions for the class, or for a child's page, and whether each works now."""
        has_any, has_several = len(self._listed) > 0, len(self._listed) > 1
        if has_any and self.has_class("-on-child"):
            return {"show_class": True, "next_child": has_several}
        for_class = {"choose_since": True, "switch_class": bool(self.room.others), "change_order": has_several}
        return for_class | {"show_child": has_any, "save_csv": has_any}

    def show(self, progress: ClassProgress | str) -> None:
        """List this class, or say why it could not be read."""
        if isinstance(progress, str):
            self._progress, lines = ClassProgress(), [progress]
        else:
            self._progress, lines = progress, notes(progress)
        if self._progress.children:
            lines = class_summary(self._progress) + lines
        title = f"{self.room.school_class.name}. " if self.room.others else ""
        self._summary.update(Content.assemble((title, "bold"), "\n".join(lines)))
        self.set_class(not self._progress.children, "-empty")
        self._fill_table()
        self.call_after_refresh(self._fill_table)  # A table that was hidden has its width only then.

    def change_order(self) -> None:
        """Go from the order of names to the order of need, or back."""
        self.is_by_need = not self.is_by_need
        self._fill_table()
        self._table.move_cursor(row=0)

    def next_child(self) -> None:
        """Move the cursor down, and from the last child to the first."""
        self._table.move_cursor(row=(self._table.cursor_row + 1) % len(self._listed))

    async def ask_since(self) -> bool:
        """Ask for the first day to count. Returns whether `since` has been set."""
        question = "Count practice since which day? Leave it empty for all."
        text = await AskText(question, str(self.since or date.today()), _first_day, longest=10).ask()
        if text is not None:
            self.since = _first_day(text)
        return text is not None

    @work
    async def save_csv(self) -> None:
        if path := await ask_for_file("Save for a spreadsheet as:", "progress.csv"):
            try:
                save_file(path, progress_csv(self._progress).encode("utf-8-sig"))  # Excel needs the mark.
            except ShutboxError as error:
                self.app.explain(error)
            else:
                self.notify(f"Saved {path}", markup=False, timeout=15)

    def on_resize(self) -> None:
        self.call_after_refresh(self._fill_table)

    def _fill_table(self) -> None:
        table, children = self._table, self._progress.children
        self._listed = sorted(children, key=_need) if self.is_by_need else children
        table.border_title = "Lowest first" if self.is_by_need else None
        rows = [glance_row(child) for child in self._listed]
        shown = _fit(rows, (table.size.width or self.app.size.width) - 1)  # One is for a scroll bar.
        fill(table, [GLANCE_HEADINGS[at] for at in shown], [[row[at] for at in shown] for row in rows])
        self._show_child()

    @on(DataTable.RowHighlighted)
    def _show_child(self) -> None:
        if self._listed:
            child = self._listed[self._table.cursor_row]
            self._page_panel.border_title = Content(child.name)
            self._page.update(child_page(child, self._inks))
