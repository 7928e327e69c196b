"""Filling Textual's `DataTable`."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text
from textual.widgets import DataTable

from shutbox.text.tables import columns_in_use


def fill(table: DataTable[Text], headings: Sequence[str], rows: Sequence[Sequence[Text]], *, height: int = 1) -> None:
    """Replace all that is in a table, and keep its cursor on the same row. An empty column is left out.

    The columns are measured here. Textual measures them only when it is idle, and keeps any row that it has painted
    before then, cut to the width of the headings.
    """
    cursor = table.cursor_row
    table.clear(columns=True)
    shown = columns_in_use(headings, rows)
    for at in shown:
        lines = [headings[at], *(line for row in rows for line in row[at].plain.splitlines())]
        table.add_column(headings[at], width=max(map(cell_len, lines)))
    for row in rows:
        table.add_row(*(row[at] for at in shown), height=height)
    table.move_cursor(row=cursor)
