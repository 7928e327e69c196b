"""A class list, shown a line at a time for the teacher to change before it is added."""

from contextlib import suppress

import click

from shutbox.cli.asking import CancelledError, choose
from shutbox.cli.output import ask, say
from shutbox.engine.english import counted, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.people.enrolment import Enrolment


def show(enrolment: Enrolment) -> None:
    for row in range(len(enrolment.places)):
        _show_row(enrolment, row)


def _show_row(enrolment: Enrolment, row: int) -> None:
    place = enrolment.places[row]
    say(f"{row + 1}. {place.name} ({enrolment.about(place)})")


def agree_on(enrolment: Enrolment) -> None:
    """Return once the teacher says yes to the names as they then are. Raises `click.Abort` for a no."""
    show(enrolment)
    while True:
        for note in enrolment.notes:
            say(note)
        line = ask(_question(enrolment)).strip().lower()
        if line in ("y", "yes"):
            return
        if line in ("n", "no", "q"):
            raise click.Abort
        try:
            with suppress(CancelledError):
                _change(enrolment, line)
        except ShutboxError as error:
            say(str(error))


def _question(enrolment: Enrolment) -> str:
    ways = ["yes", "no", "a number to change or leave out a name"]
    if enrolment.columns:
        ways.append("c for another column")
    if enrolment.encodings:
        ways.append("e for another encoding")
    return f"Add {counted(len(enrolment.wanted), 'name')}? Type {listed(ways, 'or')}:"


def _change(enrolment: Enrolment, line: str) -> None:
    rows = {str(number): number - 1 for number in range(1, len(enrolment.places) + 1)}
    if line in rows:
        row = rows[line]
        other_way = "take them after all" if enrolment.places[row].is_left_out else "leave them out"
        if name := ask(f"Type another name for {enrolment.places[row].name}, or press Enter to {other_way}:").strip():
            enrolment.rename(row, name)
        else:
            enrolment.switch(row)
        _show_row(enrolment, row)
    elif line == "c" and enrolment.columns:
        columns = {f"Column {at + 1}: {cells}": at for at, cells in enumerate(enrolment.columns)}
        enrolment.choose_column(choose("Which column has the names?", columns))
        show(enrolment)
    elif line == "e" and enrolment.encodings:
        enrolment.choose_encoding(choose("Which is right?", {words: key for key, words in enrolment.encodings.items()}))
        show(enrolment)
    elif line:
        raise ShutboxError(f"{quoted(line)} is not an answer here.")
