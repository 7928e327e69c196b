"""Filling Textual's `DataTable`."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual.widgets import DataTable


def fill(table: DataTable[Text], headings: Sequence[str], rows: Sequence[Sequence[Text]], *, height: int = 1) -> None:
    """Replace all that is in a table, and keep its cursor on the same row.

    The columns are measured here. Textual measures them only when it is idle, and keeps any row that it has painted
    before then, cut to the width of the headings.
    """
    cursor = table.cursor_row
    table.clear(columns=True)
    for heading, *cells in zip(headings, *rows, strict=True):
        lines = [heading, *(line for cell in cells for line in cell.plain.splitlines())]
        table.add_column(heading, width=max(map(cell_len, lines)))
    for row in rows:
        table.add_row(*row, height=height)
    table.move_cursor(row=cursor)
