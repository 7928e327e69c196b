"""CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

_FORMULA_SIGNS = ("=", "+", "-", "@")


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
