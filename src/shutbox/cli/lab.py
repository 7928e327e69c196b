"""Commands that compare rule sets and put them on paper."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from shutbox.cli.options import Word, json_flag, rulebook, takes_rules
from shutbox.cli.output import is_capable, print_json, say, show, warn
from shutbox.engine.english import counted, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import MOST_PLAYERS, check_names
from shutbox.engine.presets import CLASSIC, Named
from shutbox.engine.rules import Rules

_LONG_WORK = 10_000
"""Boards. It goes by size, so that progress shows from the start and the same way on every machine."""


@click.command()
@click.argument("wanted", nargs=-1, metavar="[PRESET|FILE]...")
@click.option("--rules", "more", multiple=True, metavar="PRESET|FILE", help="The same as naming it; repeatable.")
@json_flag
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV for a spreadsheet.")
def compare(wanted: tuple[str, ...], more: tuple[str, ...], as_json: bool, as_csv: bool) -> None:
    """Compare rule sets by exact figures; all presets by default.

    To compare your own options, write them to a file first: shutbox rules --tiles 10 --toml > ten.toml
    """
    if as_json and as_csv:
        raise ShutboxError("--json does not go with --csv. Choose one of them.")
    book = rulebook()
    chosen = [book.find(name) for name in (*wanted, *more)] or [preset.named for preset in book.presets]
    from shutbox.analysis.comparison import duel, turn_figures
    from shutbox.reports import comparison

    entries = []
    for name, rules in _with_progress(chosen):
        entries.append(comparison.Compared(name, rules, turn_figures(rules), duel(rules)))
    if as_json:
        print_json(comparison.comparison_json(entries))
    elif as_csv:
        click.echo(comparison.comparison_csv(entries).encode(), nl=False)
    else:
        show(comparison.comparison_report(entries))


def _with_progress(chosen: Sequence[Named]) -> Iterator[Named]:
    """Each rule set, with progress on standard error if the work is long."""
    if sum(_work(entry.rules) for entry in chosen) <= _LONG_WORK:
        yield from chosen
        return
    clear_line = "\r\x1b[K" if is_capable(sys.stderr) else ""
    for number, entry in enumerate(chosen, start=1):
        click.echo(f"{clear_line}Solving {number} of {len(chosen)}: {entry.name[:24]}", err=True, nl=not clear_line)
        yield entry
    click.echo(clear_line, err=True, nl=False)


def _work(rules: Rules) -> int:
    """The number of boards, weighted: digit scoring has far more scores for the second player to face."""
    boards: int = (rules.rows + 1) ** rules.tiles
    return 10 * boards if rules.scoring == "digits" else boards


@click.command("print")
@click.argument("out", metavar="OUT.pdf", type=click.Path(path_type=Path, dir_okay=False))
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--players", type=click.IntRange(1, MOST_PLAYERS), metavar="N", help="Add blank places, up to N; 2 if no names."
)
@click.option("--paper", type=Word(["a4", "letter"]), default="a4", help="The size of the paper; A4 by default.")
@click.option("--strategy", is_flag=True, help="Add a page on how to play these rules best.")
@click.option("--font", type=click.Path(path_type=Path), metavar="FILE.ttf", help="A font for names in other scripts.")
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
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
    from shutbox.paper.booklet import booklet
    from shutbox.store.text_file import write_whole

    places = players or len(names) or 2
    seats = list(names) + [""] * (places - len(names))
    try:
        if out.exists() and not force:
            raise ShutboxError(f"{out} already exists. Add --force to replace it, or choose another name.")
        pdf = booklet(chosen or CLASSIC, seats, paper=paper, with_strategy=strategy, font=font)
        write_whole(out, pdf.data)
    except OSError as error:
        raise ShutboxError(f"Cannot write {out}: {error.strerror}.") from None
    for warning in pdf.warnings:
        warn(warning)
    say(f"Wrote {out}: {counted(pdf.pages, 'page')} of {paper.capitalize()}. Print it at full size.")
