"""The `print` command, which makes a PDF of a rule set."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from shutbox.cli.files import FilePath, check_replaceable, force_flag
from shutbox.cli.opening import open_database
from shutbox.cli.options import Word, takes_rules
from shutbox.cli.output import say, warn
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import MOST_PLAYERS, check_name, check_names
from shutbox.engine.presets import CLASSIC, Named
from shutbox.paper.options import GAME, MOST_PUPILS, RULES_FOR_THE_YOUNG, YOUNG_LESSON, Part, PrintOptions
from shutbox.people.classes import class_called
from shutbox.people.roster import roster
from shutbox.progress.store import read_progress
from shutbox.progress.words import to_report_on
from shutbox.storage.writing import save_file

_WORKSHEETS = {"5-7": Part.YOUNG_WORKSHEET, "10-13": Part.WORKSHEET}


@click.command("print")
@click.argument("out", metavar="OUT.pdf", type=FilePath())
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--players",
    type=int,
    metavar="N",
    help=f"Add blank places, up to N; 2 if no names. More than {MOST_PLAYERS} are a class.",
)
@click.option(
    "--class",
    "school_class",
    metavar="CLASS|N",
    help=f"A pack for a class, or for N pupils, up to {MOST_PUPILS}: a strip each, and cards for each pair.",
)
@click.option("--worksheet", is_flag=True, help="Add a worksheet, and a page of its answers.")
@click.option("--ages", type=Word(list(_WORKSHEETS)), help="Add the worksheet for these ages; 10-13 by default.")
@click.option("--reports", is_flag=True, help="In place of the game, a page on each pupil's practice, for a parent.")
@click.option("--strategy", is_flag=True, help="Add a page on how to play these rules best.")
@click.option("--paper", type=Word(["a4", "letter"]), default="a4", help="The size of the paper; A4 by default.")
@click.option("--font", type=FilePath(), metavar="FILE.ttf", help="The font for the players' names.")
@force_flag
@takes_rules
def print_(
    out: Path,
    names: tuple[str, ...],
    players: int | None,
    school_class: str | None,
    worksheet: bool,
    ages: str | None,
    reports: bool,
    strategy: bool,
    paper: str,
    font: Path | None,
    force: bool,
    chosen: Named | None,
) -> None:
    """Make a PDF of the rules, number strips, cards and a score sheet."""
    if out.suffix.lower() != ".pdf":
        raise ShutboxError(f"{quoted(out)} does not end in .pdf. The file comes first: shutbox print game.pdf Ann Bob")
    extras = _WORKSHEETS[ages or "10-13"] if worksheet or ages else Part(0)
    if strategy:
        extras |= Part.STRATEGY
    seats, options = list[str](), PrintOptions(Part(0), paper, for_class=False, font=font)
    if extras or not reports:
        seats = _seats(*_names_and_count(names, school_class), players)
        pack = YOUNG_LESSON if ages == "5-7" and not chosen else GAME
        options = replace(options, parts=pack | extras, for_class=bool(school_class) or len(seats) > MOST_PLAYERS)
    if options.for_class or reports:
        for name in names:  # A class may well have two of one name.
            check_name(name)
    elif names:
        check_names(names)
    if reports:
        database = open_database()
        found = read_progress(database, names, school_class=class_called(database, school_class))
        options = replace(options, children=to_report_on(found))
    check_replaceable(out, force=force)
    from shutbox.paper.booklet import booklet  # ReportLab is slow to load.

    pdf = booklet(chosen or (RULES_FOR_THE_YOUNG if ages == "5-7" else CLASSIC), seats, options)
    save_file(out, pdf.data)
    for warning in dict.fromkeys(pdf.warnings):
        warn(warning)
    say(pdf.summary(out, paper))
    if options.for_class or worksheet or ages:  # Some of these pages are to be copied, and one is to be kept back.
        for line in pdf.contents():
            say(line)


def _names_and_count(names: Sequence[str], school_class: str | None) -> tuple[list[str], int | None]:
    """A bare number after `--class` is a count. Anything else is a class, whose pupils join the names."""
    if school_class is None:
        return list(names), None
    if re.fullmatch(r"[-+]?\d{1,99}", school_class.strip()):
        return list(names), int(school_class)
    pupils = [row.name for row in roster(open_database(), school_class)]
    if not pupils:
        raise ShutboxError(f"{quoted(school_class)} has no pupils.")
    return [*pupils, *names], None


def _seats(names: Sequence[str], pupils: int | None, players: int | None) -> list[str]:
    """The names, and an empty one for each blank place."""
    for flag, count in (("--players", players), ("--class", pupils)):
        if count is not None and count < 1:
            raise ShutboxError(f"{flag} {count} is too few. Give a number from 1 to {MOST_PUPILS}.")
        if count is not None and count > MOST_PUPILS:
            raise ShutboxError(f"{flag} {count} is too many. A pack is for up to {MOST_PUPILS}: print several.")
    if players and pupils:
        raise ShutboxError("--players and --class both say how many play. Leave one of them out.")
    if len(names) > MOST_PUPILS:
        raise ShutboxError(f"That is {len(names)} names. A class pack is for up to {MOST_PUPILS}.")
    places = players or pupils or len(names) or 2
    if places < len(names):
        flag = "--class" if pupils else "--players"
        raise ShutboxError(f"{flag} {places} is fewer than the {len(names)} names given. Leave it out.")
    return [*names, *[""] * (places - len(names))]
