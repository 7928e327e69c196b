"""Read the names in a class list: a register, a platform's export, a gradebook, or names that somebody typed."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from shutbox.engine.english import printable
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import LONGEST_NAME, name_key

MOST_ROWS, MOST_BYTES, MOST_BYTES_IN_WORDS = 1000, 1_000_000, "1 MB"
SAVE_AS_TEXT = "Save it as plain text or CSV."
_MOST_TITLE_ROWS, _MOST_COLUMNS = 20, 200

_Row: TypeAlias = tuple[str, ...]

_OWNER = "(student|pupil|child|learner|legal)?s?"
_HEADINGS = {
    "preferred": f"{_OWNER}(preferred(first|fore|given)?names?|knownas)",
    "first": f"{_OWNER}(first|fore|given)(names?)?",
    "last": f"{_OWNER}(last|sur|family)(names?)?",
    "whole": f"{_OWNER}(full)?names?",
    "person": "(student|pupil)s?|child(ren)?",
    "role": "role[s1]?",
}
"""Each kind of column that matters, and its headings with everything but letters and digits left out."""
_A_PUPILS_ROLE = re.compile("student|pupil|learner", re.IGNORECASE)
_NOT_A_NAME = re.compile(r"[\W\d]*((class )?(totals?|average)\b.*|boys|girls)?", re.IGNORECASE)
"""What a row of sums, or the heading of a group, has in the place of a name."""
_A_DOCUMENT = re.compile(r"\s*(\{\\rtf|%PDF|<[!?]?(html|doctype|xml))", re.IGNORECASE)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
"""What a copy from a web page brings along."""


class Entry(NamedTuple):
    """One child on a list."""

    full_name: str
    first: str
    """What they would be called if nobody else were."""
    surname: str = ""
    is_as_typed: bool = False
    """Whether no heading says which part of a name this is."""


class Register(NamedTuple):
    entries: list[Entry]
    columns: Sequence[str] = ()
    """If there are several columns and no headings, the first few cells of each."""
    column: int = 0
    """Which of those the entries are from."""
    has_repeats: bool = False
    """Whether a row came twice, and was taken once."""


def read_register(text: str, column: int | None = None) -> Register:
    """The children on a list. `column` chooses among columns that have no headings. Raises `ShutboxError`."""
    if _A_DOCUMENT.match(text):
        raise ShutboxError(f"This is a formatted document. {SAVE_AS_TEXT}")
    rows = _split(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)))
    top, headings = _find_headings(rows)
    if headings:
        rows = _under_headings(rows[top], rows[top + 1 :])
    elif len(rows) == 1 and all(map(_could_be_a_name, filter(None, rows[0]))):
        rows = [(name,) for cell in rows[0] if cell for name in re.split(r"(?:^| )and ", cell) if name]
    elif _has_commas_in_names(rows, text):
        rows = _joined(rows)
    if len(rows) > MOST_ROWS:
        raise ShutboxError(f"The list has {len(rows):,} rows. The limit is {MOST_ROWS:,}: read one class at a time.")
    distinct = list(dict.fromkeys(rows))
    if headings:
        register = Register([entry for row in distinct if (entry := _entry(row, headings))])
    else:
        register = _without_headings(distinct, column)
    if not register.entries:
        raise ShutboxError("There are no names. Write one on each line.")
    return register._replace(has_repeats=len(distinct) < len(rows))


def _split(text: str) -> list[_Row]:
    """The rows that are not empty, split by the sign that finds the most headings, or else splits the most rows."""
    readings, problem = [], ""
    for sign in "\t;,":
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=sign, skipinitialspace=True, strict=True)
        try:
            rows = [tuple(" ".join(cell.split()) for cell in row) for row in reader]
        except csv.Error:
            problem = f"At line {reader.line_num}, a quotation mark is astray or a cell is huge."
        else:
            readings.append([row for row in rows if "".join(row).strip(",; ")])
    if not readings:
        raise ShutboxError(problem)
    return max(readings, key=lambda rows: (len(_find_headings(rows)[1]), sum(len(row) > 1 for row in rows)))


def _find_headings(rows: Sequence[_Row]) -> tuple[int, dict[str, int]]:
    """The row with the most headings that are known, and the column of each kind. Anything above it is a title."""
    top = [row[:_MOST_COLUMNS] for row in rows[:_MOST_TITLE_ROWS]]
    best: tuple[int, dict[str, int]] = (0, {})
    for number, row in enumerate(top):
        found: dict[str, int] = {}
        for column, cell in enumerate(row):
            letters = "".join(filter(str.isalnum, cell.lower()))
            kind = next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, letters)), None)
            # In a list without headings, "student" is somebody's role, and so stands in other rows too.
            if kind and not any(other != row and _cell(other, column) == cell for other in top):
                found.setdefault(kind, column)
        if found.keys() - {"role"} and len(found) > len(best[1]):
            best = number, found
    return best


def _under_headings(headings: _Row, rows: Sequence[_Row]) -> list[_Row]:
    """The rows without those that repeat the headings. Under a lone heading, a comma is part of the name."""
    rows = [row for row in rows if row != headings]
    return _joined(rows) if len(headings) == 1 else rows


def _joined(rows: Sequence[_Row]) -> list[_Row]:
    return [(", ".join(filter(None, row)),) for row in rows]


def _has_commas_in_names(rows: Sequence[_Row], text: str) -> bool:
    """Whether this is a name on each line, and some of them are written like `Smith, Mia`."""
    are_names = all(len(row) <= 2 and all(map(_could_be_a_name, filter(None, row))) for row in rows)
    return are_names and not re.search(r"[;\t]|,\S", text)


def _cell(row: _Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _entry(row: _Row, headings: dict[str, int]) -> Entry | None:
    """None for a row that is not a pupil's."""
    cells = {kind: _cell(row, headings.get(kind)) for kind in _HEADINGS}
    whole = cells["whole"] or cells["person"]
    first, surname = _first_and_rest(whole)
    if cells["last"] and name_key(cells["last"]) not in name_key(whole):  # "Name" beside "Surname" is the first name.
        first = whole
    first, surname = cells["first"] or first, cells["last"] or surname
    called = cells["preferred"] or first or surname
    is_staff = cells["role"] and not _A_PUPILS_ROLE.search(cells["role"])
    full_name = f"{first or cells['preferred']} {surname}".strip()
    if is_staff or _NOT_A_NAME.fullmatch(full_name) or "points possible" in map(name_key, row):
        return None
    return Entry(full_name, called, "" if called == surname else surname)


def _first_and_rest(whole: str) -> tuple[str, str]:
    """`Mia Smith` and `Smith, Mia` are the same name."""
    if "," in whole:
        surname, _, given = whole.partition(",")
        return (given.strip(), surname.strip()) if given.strip() else (surname, "")
    first, _, rest = whole.partition(" ")
    return first, rest


def _without_headings(rows: Sequence[_Row], chosen: int | None) -> Register:
    width = max(map(len, rows), default=0)
    columns = [cells for at in range(width) if (cells := [_cell(row, at) for row in rows if _cell(row, at)])]
    if not columns:
        return Register([])
    if chosen is None:  # Names have letters and no digits, and unlike a class or a role they differ from row to row.
        chosen = max(range(len(columns)), key=lambda at: len(set(filter(_could_be_a_name, columns[at]))))
    samples = [printable(", ".join(cells[:3]))[:60] for cells in columns] if len(columns) > 1 else []
    return Register([_as_typed(cell) for cell in columns[chosen]], samples, chosen)


def _could_be_a_name(cell: str) -> bool:
    return cell[0].isalpha() and not re.search(r"\S\d|@", cell)


def _as_typed(name: str) -> Entry:
    first, surname = (name, "") if len(name) <= LONGEST_NAME else _first_and_rest(name)
    return Entry(name, first, surname, is_as_typed=True)
