"""The commands that compare rule sets, and play many boxes with real rolls."""

import glob
import os
import re
import secrets
import sys
from collections.abc import Mapping, Sequence

import click

from shutbox.cli.files import Destination, takes_csv
from shutbox.cli.options import Word, complete_rules, json_flag, plain_flag, takes_options, takes_rules
from shutbox.cli.output import is_capable, print_error, print_json, print_table, say, warn
from shutbox.cli.progress_bar import PLEASE_WAIT, ProgressBar, solving_bar
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import CLASSIC, Named
from shutbox.engine.rules import Rules
from shutbox.lab.comparison_report import (
    Compared,
    comparison_csv,
    comparison_json,
    comparison_report,
    comparison_sentences,
)
from shutbox.lab.samples import MOST_BOXES, Sample
from shutbox.lab.simulation_report import Simulation, simulation_json, simulation_report, simulation_sentences
from shutbox.play.bots import LEVELS
from shutbox.solver.checkpoints import on_progress
from shutbox.storage.files import error_prefix, user_path
from shutbox.storage.rulebook import Rulebook

_LONG_WORK = 10_000
"""The number of boards above which `compare` shows progress: a size, so that every machine does the same."""
_LONG_RUN = 100_000
"""The number of boxes from which `simulate` shows progress, from the start."""
_FRESH_SEEDS = 1_000_000
"""The number of seeds to pick from: few enough that one can be copied from the screen."""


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
@takes_options
def compare(
    wanted: tuple[str, ...],
    more: tuple[str, ...],
    options: Mapping[str, object],
    plain: bool,
    as_json: bool,
    csv: Destination | None,
) -> None:
    """Compare rule sets by exact figures; all presets by default.

    An option, such as --scoring digits, changes every one of them.
    """
    book = Rulebook(warn)
    names = [name for word in (*wanted, *more) for name in _expanded(word, book)]
    chosen = [book.find(name) for name in names] or [preset.named for preset in book.presets]
    chosen = [_changed(one, options) for one in chosen]
    from shutbox.lab.comparison import box_figures, duel  # NumPy is slow to load.

    entries, is_long = [], sum(_work(one.rules) for one in chosen) > _LONG_WORK
    with solving_bar(plain=plain) as bar:
        for solved, one in enumerate(chosen):
            if is_long:
                _show_progress(chosen, solved, bar, plain=plain)
            entries.append(Compared(one, box_figures(one.rules), duel(one.rules)))
    if as_json:
        print_json(comparison_json(entries))
    elif csv:
        csv.send(comparison_csv(entries))
    elif plain:
        say(comparison_sentences(entries))
    else:
        print_table(comparison_report(entries))


def _changed(named: Named, options: Mapping[str, object]) -> Named:
    with error_prefix(f"{named.title}: "):
        return named.changed_to(named.rules.with_options(options)) if options else named


def _expanded(word: str, book: Rulebook) -> list[str]:
    """The files that a pattern such as `*.toml` matches, which Windows shells leave to the program; or the word."""
    if not any(sign in word for sign in "*?[") or book.has_own(word):
        return [word]
    pattern = str(user_path(word))
    if os.path.lexists(pattern):
        return [word]
    return sorted(glob.glob(pattern, recursive=True)) or [word]  # noqa: PTH207 (Path.glob takes no absolute pattern)


def _show_progress(chosen: Sequence[Named], solved: int, bar: ProgressBar, *, plain: bool) -> None:
    """Say on standard error how far through the whole list the work is, as one more rule set is begun."""
    caption = f"Solving {solved + 1} of {len(chosen)}: {chosen[solved].title[:24]}"
    if plain:
        on_progress(None)
        if not solved:
            print_error(f"Solving. {PLEASE_WAIT}")
    elif is_capable(sys.stderr):
        bar.draw(solved / len(chosen), caption)
        on_progress(lambda done: bar.draw((solved + done) / len(chosen), caption))
    else:
        print_error(caption)


def _work(rules: Rules) -> int:
    """The number of boards, weighted: digit scoring has far more scores for the second player to face."""
    boards: int = (rules.rows + 1) ** rules.tiles
    return 10 * boards if rules.scoring == "digits" else boards


@click.command()
@click.option("--boxes", default="1000", metavar="N", help="How many boxes to play; 1,000 by default. [1 to 1,000,000]")
@click.option("--bot", "level", type=Word(LEVELS), default="perfect", help="Who plays; perfect by default.")
@click.option("--seed", type=int, metavar="N", help="The same number gives the same dice.")
@json_flag
@plain_flag
@takes_rules
def simulate(boxes: str, level: str, seed: int | None, as_json: bool, plain: bool, chosen: Named | None) -> None:
    """Play many boxes with real rolls, beside the exact figures."""
    chosen, count = chosen or CLASSIC, _read_count(boxes)
    if chosen.rules.flow.is_race:
        raise ShutboxError("An experiment counts scores, which say little in a race. `shutbox odds` has its figures.")
    if seed is None:
        seed = secrets.randbelow(_FRESH_SEEDS)
    from shutbox.lab.simulation import Simulator, theory_of  # NumPy is slow to load.

    sample, shows_progress = Sample(), count >= _LONG_RUN and is_capable(sys.stderr) and not plain
    with solving_bar(plain=plain) as bar:
        for batch in Simulator(chosen.rules, level, seed).batches(count):
            sample += batch
            if shows_progress:
                bar.draw(sample.boxes / count, f"{sample.boxes:,} of {count:,} boxes")
    run = Simulation(chosen, level, seed, sample, theory_of(chosen.rules, level))
    if as_json:
        print_json(simulation_json(run))
    elif plain:
        say("\n".join(simulation_sentences(run)))
    else:
        print_table(simulation_report(run))


def _read_count(written: str) -> int:
    """A number of boxes, which may be written as the report writes it: 10,000."""
    if not re.fullmatch(r"[-+]?([0-9]{1,99}|[0-9]{1,3}([,_][0-9]{3}){1,30})", written.strip()):
        raise ShutboxError(f"--boxes: {quoted(written)} is not a whole number. Use 1 to {MOST_BOXES:,}.")
    count = int(written.replace(",", ""))
    if not 1 <= count <= MOST_BOXES:
        problem = "too few" if count < 1 else "too many"
        raise ShutboxError(f"--boxes: {quoted(written)} is {problem}. Use 1 to {MOST_BOXES:,}.")
    return count
