"""The command that compares rule sets."""

import glob
import os
import sys
from collections.abc import Iterator, Sequence

import click

from shutbox.cli.completion import complete_rules
from shutbox.cli.files import Destination, takes_csv, user_path
from shutbox.cli.options import json_flag, plain_flag, rulebook
from shutbox.cli.output import is_capable, print_json, say_aloud, show, tell
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.store.rulebook import Rulebook

_LONG_WORK = 10_000
"""Boards. It goes by size, so that progress shows from the start and the same way on every machine."""


@click.command()
@click.argument("wanted", nargs=-1, metavar="[PRESET|FILE]...", shell_complete=complete_rules)
@click.option(
    "--rules",
    "more",
    multiple=True,
    metavar="PRESET|FILE",
    help="The same as naming it; repeatable.",
    shell_complete=complete_rules,
)
@plain_flag
@json_flag
@takes_csv
def compare(
    wanted: tuple[str, ...], more: tuple[str, ...], plain: bool, as_json: bool, csv: Destination | None
) -> None:
    """Compare rule sets by exact figures; all presets by default.

    To compare your own options, write them to a file first: shutbox rules --tiles 10 --toml --out ten.toml
    """
    book = rulebook()
    names = [name for word in (*wanted, *more) for name in _expanded(word, book)]
    chosen = [book.find(name) for name in names] or [preset.named for preset in book.presets]
    from shutbox.analysis.comparison import duel, turn_figures
    from shutbox.reports import comparison

    entries = []
    for name, rules in _with_progress(chosen, plain=plain):
        entries.append(comparison.Compared(name, rules, turn_figures(rules), duel(rules)))
    if as_json:
        print_json(comparison.comparison_json(entries))
    elif csv:
        csv.send(comparison.comparison_csv(entries))
    elif plain:
        say_aloud([comparison.comparison_sentences(entries)], [entry.name for entry in entries])
    else:
        show(comparison.comparison_report(entries))


def _expanded(word: str, book: Rulebook) -> list[str]:
    """The files that a pattern such as `*.toml` matches, which Windows shells leave to the program; or the word."""
    if not any(sign in word for sign in "*?[") or book.has_own(word):
        return [word]
    pattern = str(user_path(word))
    if os.path.lexists(pattern):
        return [word]
    return sorted(glob.glob(pattern, recursive=True)) or [word]  # noqa: PTH207 (Path.glob takes no absolute pattern)


def _with_progress(chosen: Sequence[Named], *, plain: bool) -> Iterator[Named]:
    """Each rule set, with progress on standard error if the work is long."""
    if sum(_work(entry.rules) for entry in chosen) <= _LONG_WORK:
        yield from chosen
        return
    if plain:  # A screen reader would read out every change of a counter.
        tell("Solving. This takes a moment.")
        yield from chosen
        return
    clear_line = "\r\x1b[K" if is_capable(sys.stderr) else ""
    for number, entry in enumerate(chosen, start=1):
        tell(f"{clear_line}Solving {number} of {len(chosen)}: {entry.name[:24]}", end="" if clear_line else "\n")
        yield entry
    tell(clear_line, end="")


def _work(rules: Rules) -> int:
    """The number of boards, weighted: digit scoring has far more scores for the second player to face."""
    boards: int = (rules.rows + 1) ** rules.tiles
    return 10 * boards if rules.scoring == "digits" else boards
