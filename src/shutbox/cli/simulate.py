"""The command that plays many boxes with real rolls."""

import re
import secrets
import sys
from collections.abc import Iterable

import click

from shutbox.cli.options import Word, json_flag, plain_flag, takes_rules
from shutbox.cli.output import is_capable, print_json, say, show
from shutbox.cli.progress_bar import ProgressBar
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.presets import CLASSIC, Named
from shutbox.lab.samples import MOST_BOXES, Sample
from shutbox.play.bots import LEVELS

_LONG_RUN = 100_000
"""Boxes. It goes by size, so that progress shows from the start and the same way on every machine."""
_FRESH_SEEDS = 1_000_000
"""Few enough that one can be copied from the screen."""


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
    if seed is None:
        seed = secrets.randbelow(_FRESH_SEEDS)
    from shutbox.lab.simulation import Simulator, theory_of
    from shutbox.lab.simulation_report import Simulation, simulation_json, simulation_report, simulation_sentences

    batches = Simulator(chosen.rules, level, seed).batches(count)
    shows_progress = count >= _LONG_RUN and is_capable(sys.stderr) and not plain
    sample = _sum_with_progress(batches, count) if shows_progress else sum(batches, Sample())
    run = Simulation(chosen, level, seed, sample, theory_of(chosen.rules, level))
    if as_json:
        print_json(simulation_json(run))
    elif plain:
        say("\n".join(simulation_sentences(run)))
    else:
        show(simulation_report(run))


def _read_count(written: str) -> int:
    """A number of boxes, which may be written as the report writes it: 10,000."""
    if not re.fullmatch(r"[-+]?([0-9]{1,99}|[0-9]{1,3}([,_][0-9]{3}){1,30})", written.strip()):
        raise ShutboxError(f"--boxes: {quoted(written)} is not a whole number. Use 1 to {MOST_BOXES:,}.")
    count = int(written.replace(",", ""))
    if not 1 <= count <= MOST_BOXES:
        problem = "too few" if count < 1 else "too many"
        raise ShutboxError(f"--boxes: {quoted(written)} is {problem}. Use 1 to {MOST_BOXES:,}.")
    return count


def _sum_with_progress(batches: Iterable[Sample], boxes: int) -> Sample:
    """Add the batches up under a bar on standard error, which is gone at the end and after Ctrl+C."""
    sample, bar = Sample(), ProgressBar()
    try:
        for batch in batches:
            sample += batch
            bar.draw(sample.boxes / boxes, f"{sample.boxes:,} of {boxes:,} boxes")
    finally:
        bar.clear()
    return sample
