"""Every preset side by side, with a verdict on the one under the cursor."""

from functools import partial

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.coordinate import Coordinate
from textual.widgets import DataTable, Static

from shutbox.engine.presets import PRESETS
from shutbox.lab.comparison import box_figures
from shutbox.lab.comparison_report import Figure, caveat, turn_cells, verdict
from shutbox.lab.figures import Duel, RaceFigures, TurnFigures
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Heading

_QUESTION = "Which rules make the best game?"
_COLUMNS = (Figure.SKILL, Figure.SHUT, Figure.ROLLS, Figure.CHOICES)
_KEY = "Skill is how often best play beats random play: 50% is pure luck. The rest are for one turn of best play."


class ComparisonScreen(Page[None]):
    """A row for each preset. The rows are solved one after another, and filled in as they come."""

    CSS_PATH = "teach.tcss"
    BINDINGS = [Binding("down", "focused.cursor_down", "Choose", key_display="↑↓"), BACK, QUIT]

    def __init__(self) -> None:
        super().__init__(Heading(_QUESTION))
        self._presets = [preset.named for preset in PRESETS.values()]
        self._solved: list[TurnFigures | RaceFigures] = []
        self._table: DataTable[Text] = DataTable(cursor_type="row")
        self._verdict = Static(id="verdict", markup=False)

    def compose_body(self) -> ComposeResult:
        yield Vertical(self._table, self._verdict, Static(_KEY, classes="aside"), id="comparison")

    def on_mount(self) -> None:
        self._table.add_column("Rules")
        for heading in _COLUMNS:
            self._table.add_column(Text(heading, justify="right"), width=7)
        self._table.add_rows([Text(named.title), *[Text()] * len(_COLUMNS)] for named in self._presets)
        self._solve_next()

    def _solve_next(self) -> None:
        done, total = len(self._solved), len(self._presets)
        self.show_heading(Heading(_QUESTION, f"{done} of {total}" if done < total else ""))
        if done < total:
            self.solve(f"preset {done}", partial(box_figures, self._presets[done].rules), self._fill_row)

    def _fill_row(self, figures: TurnFigures | RaceFigures) -> None:
        row, cells = len(self._solved), turn_cells(figures)
        for column, figure in enumerate(_COLUMNS, start=1):
            self._table.update_cell_at(Coordinate(row, column), Text(cells[figure], justify="right"))
        self._solved.append(figures)
        self._show_verdict()
        self._solve_next()

    @on(DataTable.RowHighlighted)
    def _show_verdict(self) -> None:
        row = self._table.cursor_row
        named = self._presets[row]
        words = verdict(self._solved[row]) if row < len(self._solved) else "Working it out…"
        self._verdict.update(f"{named.title}. {words} {caveat(named.rules, Duel())}")
