"""The `print` command, which makes a PDF of a rule set."""

from collections.abc import Sequence
from pathlib import Path

import click

from shutbox.cli.files import FilePath, check_replaceable, force_flag
from shutbox.cli.options import Word, takes_rules
from shutbox.cli.output import say, warn
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import MOST_PLAYERS, check_name, check_names
from shutbox.engine.presets import CLASSIC, Named
from shutbox.paper.options import GAME, MOST_PUPILS, Part, PrintOptions
from shutbox.storage.writing import save_file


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
    "pupils",
    type=int,
    metavar="N",
    help=f"A pack for N pupils, up to {MOST_PUPILS}: a strip each, and cards for each pair.",
)
@click.option("--worksheet", is_flag=True, help="Add a worksheet, and a page of its answers.")
@click.option("--strategy", is_flag=True, help="Add a page on how to play these rules best.")
@click.option("--paper", type=Word(["a4", "letter"]), default="a4", help="The size of the paper; A4 by default.")
@click.option("--font", type=FilePath(), metavar="FILE.ttf", help="The font for the players' names.")
@force_flag
@takes_rules
def print_(
    out: Path,
    names: tuple[str, ...],
    players: int | None,
    pupils: int | None,
    worksheet: bool,
    strategy: bool,
    paper: str,
    font: Path | None,
    force: bool,
    chosen: Named | None,
) -> None:
    """Make a PDF of the rules, number strips, cards and a score sheet."""
    if out.suffix.lower() != ".pdf":
        raise ShutboxError(f"{quoted(out)} does not end in .pdf. The file comes first: shutbox print game.pdf Ann Bob")
    seats = _seats(names, players, pupils)
    for_class = bool(pupils) or len(seats) > MOST_PLAYERS
    if for_class:
        for name in names:  # A class may well have two of one name.
            check_name(name)
    elif names:
        check_names(names)
    check_replaceable(out, force=force)
    from shutbox.paper.booklet import booklet  # ReportLab is slow to load.

    parts = GAME
    if strategy:
        parts |= Part.STRATEGY
    if worksheet:
        parts |= Part.WORKSHEET
    pdf = booklet(chosen or CLASSIC, seats, PrintOptions(parts, paper, for_class, font))
    save_file(out, pdf.data)
    for warning in dict.fromkeys(pdf.warnings):
        warn(warning)
    say(pdf.summary(out, paper))
    if for_class or worksheet:  # Some of these pages are to be copied, and one is to be kept back.
        for line in pdf.contents():
            say(line)


def _seats(names: Sequence[str], players: int | None, pupils: int | None) -> list[str]:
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
