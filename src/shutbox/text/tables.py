"""One style of table for every report."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], *, words: Sequence[int] = (0,)) -> Table:
    """The columns in `words` are set left and the rest, being numbers, right.

    Cells become `Text`, because Rich would read a plain string such as the name `[/` as markup.
    """
    grid = Table(box=None, pad_edge=False, header_style="bold")
    for index, heading in enumerate(headings):
        grid.add_column(Text(heading), justify="left" if index in words else "right", overflow="fold")
    for row in rows:
        grid.add_row(*(cell if isinstance(cell, Text) else Text(str(cell)) for cell in row))
    return grid
