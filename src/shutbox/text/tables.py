"""Rows and columns: one style of table for every report, text cut to fit a cell, and CSV for spreadsheets."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console, ConsoleOptions, RenderResult
from rich.segment import Segment
from rich.table import Table
from rich.text import Text

_FORMULA_SIGNS = ("=", "+", "-", "@")


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], *, words: Sequence[int] = (0,)) -> Table:
    """The columns in `words` are set left and the rest, being numbers, right. An empty column is left out.

    Cells become `Text`, because Rich would read a plain string such as the name `[/` as markup.
    """
    texts = [[cell if isinstance(cell, Text) else Text(str(cell)) for cell in row] for row in rows]
    grid, shown = Table(box=None, pad_edge=False, header_style="bold"), columns_in_use(headings, texts)
    for index in shown:
        grid.add_column(Text(headings[index]), justify="left" if index in words else "right", overflow="fold")
    for row in texts:
        grid.add_row(*(row[index] for index in shown))
    return grid


def columns_in_use(headings: Sequence[str], rows: Sequence[Sequence[Text | str]]) -> list[int]:
    """The places of the columns that have something besides blanks and dashes. With no rows, that is all of them."""
    return [at for at in range(len(headings)) if not rows or any(str(row[at]).strip(" –") for row in rows)]


class QuickTable:
    """Prints a `table` as plain rows if none needs wrapping. Rich's own layout is too slow for a class's 80 tables."""

    def __init__(self, grid: Table) -> None:
        self._grid = grid

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        columns = []
        for column in self._grid.columns:
            cells = [str(cell) for cell in (column.header, *column.cells)]
            width = max(1, *map(cell_len, cells))
            gaps = (" " * (width - cell_len(cell)) for cell in cells)
            is_left = column.justify == "left"
            columns.append([cell + gap if is_left else gap + cell for cell, gap in zip(cells, gaps, strict=True)])
        heading, *rows = ("  ".join(row) for row in zip(*columns, strict=True))
        if cell_len(heading) > options.max_width:
            yield self._grid
        else:
            yield Text(heading, "bold")
            yield from (Segment(f"{row}\n") for row in rows)


def cropped(text: str, width: int) -> str:
    """The text, cut off with an ellipsis if it is wider than this."""
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"


def csv_text(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    """A line of headings, and a line for each row. A cell that a row lacks is left empty."""
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows({column: _as_text(cell) for column, cell in row.items()} for row in rows)
    return text.getvalue()


def _as_text(cell: object) -> object:
    would_be_run = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if would_be_run else cell
