"""The command that puts a rule set on paper."""

from pathlib import Path

import click

from shutbox.cli.files import FilePath, check_replaceable, force_flag, save_file
from shutbox.cli.options import Word, takes_rules
from shutbox.cli.output import say, warn
from shutbox.engine.english import counted, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import MOST_PLAYERS, check_names
from shutbox.engine.presets import CLASSIC, Named


@click.command("print")
@click.argument("out", metavar="OUT.pdf", type=FilePath())
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--players", type=click.IntRange(1, MOST_PLAYERS), metavar="N", help="Add blank places, up to N; 2 if no names."
)
@click.option("--paper", type=Word(["a4", "letter"]), default="a4", help="The size of the paper; A4 by default.")
@click.option("--strategy", is_flag=True, help="Add a page on how to play these rules best.")
@click.option("--font", type=FilePath(), metavar="FILE.ttf", help="The font for the players' names.")
@force_flag
@takes_rules
def print_(
    out: Path,
    names: tuple[str, ...],
    players: int | None,
    paper: str,
    strategy: bool,
    font: Path | None,
    force: bool,
    chosen: Named | None,
) -> None:
    """Make a PDF of the rules, number strips, cards and a score sheet."""
    if out.suffix.lower() != ".pdf":
        raise ShutboxError(f"{quoted(out)} does not end in .pdf. The file comes first: shutbox print game.pdf Ann Bob")
    if names:
        check_names(names)
    if players and players < len(names):
        raise ShutboxError(f"--players {players} is fewer than the {len(names)} names given. Leave it out.")
    check_replaceable(out, force=force)
    from shutbox.paper.booklet import booklet

    places = players or len(names) or 2
    seats = list(names) + [""] * (places - len(names))
    pdf = booklet(chosen or CLASSIC, seats, paper=paper, with_strategy=strategy, font=font)
    save_file(out, pdf.data)
    for warning in pdf.warnings:
        warn(warning)
    say(f"Wrote {out}: {counted(pdf.pages, 'page')} of {paper.capitalize()}. Print it at full size.")
