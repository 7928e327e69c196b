"""An experiment beside the exact figures: as a table and a chart, in sentences, and as JSON."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rich.console import Group
from rich.text import Text

from shutbox.engine.describe import what_a_score_is
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.engine.presets import Named
from shutbox.lab.samples import Averages, Sample, Theory
from shutbox.text.charts import Bins, bar
from shutbox.text.numbers import percent, points
from shutbox.text.tables import table

FIGURE_LABELS = ("Box shut", "Average score", "Rolls a turn", "Over in 1 roll")
PLAY_NAMES = {"perfect": "best play", "greedy": "greedy play", "random": "random play"}
"""The name of each level's way of playing."""
TALLY_BINS = 8
"""The most ranges of scores in the lab's chart and in the worksheet's tally, which pupils compare."""
_CHART_BINS, _SPOKEN_BINS, _BAR_WIDTH = 16, 6, 32
_DIGITS = 2


class Simulation(NamedTuple):
    chosen: Named
    level: str
    seed: int
    sample: Sample
    theory: Theory


def simulation_json(run: Simulation) -> dict[str, Any]:
    """What `simulate --json` prints. Every `chance` is exact, as is all of `exact`. The rest was counted."""
    sample, theory = run.sample, run.theory
    return {
        "boxes": sample.boxes,
        **sample.averages._asdict(),
        "scores": [
            {"score": score, "count": sample.counts[score], "chance": chance}
            for score, chance in theory.chances.items()
        ],
        "exact": theory.averages._asdict(),
        "bot": run.level,
        "seed": run.seed,
    }


def simulation_report(run: Simulation) -> Group:
    """The four figures, and then the scores with a bar for each range."""
    bins = _bins(run, _CHART_BINS)
    shares, chances = bins.fill(run.sample.shares), bins.fill(run.theory.chances)
    scores = [
        (bins.label(index), percent(share), percent(chance), bar(share, max(shares), _BAR_WIDTH))
        for index, (share, chance) in enumerate(zip(shares, chances, strict=True))
        if chance
    ]
    return Group(
        Text(f"{_opening(run)}\n"),
        table(("", "Experiment", "Exact"), _figures(run)),
        Text(),
        table(("Score", "Experiment", "Exact", "Experiment's boxes"), scores, words=(0, 3)),
        Text("\n".join(["", *_closing(run)])),
    )


def simulation_sentences(run: Simulation) -> Iterator[str]:
    """The report in sentences, with the scores in a few wide ranges."""
    yield _opening(run)
    for label, found, exact in _figures(run, SPOKEN):
        yield f"{label}: {found} in the experiment, and {exact} by exact theory."
    bins = _bins(run, _SPOKEN_BINS)
    counts, chances = bins.fill(run.sample.counts), bins.fill(run.theory.chances)
    for index, (count, chance) in enumerate(zip(counts, chances, strict=True)):
        if chance:
            scores = bins.label(index, SPOKEN) if index else "0, a shut box"
            share, exact = percent(count / run.sample.boxes, notation=SPOKEN), percent(chance, notation=SPOKEN)
            yield f"A score of {scores}: {counted_boxes(round(count))}, or {share}. The exact chance is {exact}."
    yield from _closing(run)


def _opening(run: Simulation) -> str:
    boxes = counted_boxes(run.sample.boxes)
    return f"An experiment with {run.chosen.title}: {boxes} of {PLAY_NAMES[run.level]}, with real rolls."


def _closing(run: Simulation) -> Iterator[str]:
    if run.level == "perfect":
        yield "Best play here is for a low score, not for shutting the box."
    yield from what_a_score_is(run.chosen.rules)
    if run.chosen.rules.flow.passes_dice:
        yield "These boxes are played alone, without passed dice."
    yield "The experiment is not exact: other dice give other figures."
    yield f"Seed {run.seed} gives these dice again."


def _figures(run: Simulation, notation: Notation = WRITTEN) -> Iterator[tuple[str, str, str]]:
    found, exact = (average_cells(source.averages, _DIGITS, notation) for source in (run.sample, run.theory))
    return zip(FIGURE_LABELS, found, exact, strict=True)


def _bins(run: Simulation, most: int) -> Bins:
    return Bins.fitting([run.theory.chances], most, by_digits=run.chosen.rules.scoring == "digits")


def counted_boxes(boxes: int) -> str:
    """`1 box`, `1,000 boxes`."""
    return f"{boxes:,} {'box' if boxes == 1 else 'boxes'}"


def average_cells(averages: Averages, digits: int = 1, notation: Notation = WRITTEN) -> tuple[str, ...]:
    """The figures as text, in the order of `FIGURE_LABELS`."""
    return (
        fine_percent(averages.shut, digits, notation),
        points(averages.average, digits, notation),
        points(averages.rolls, digits, notation),
        fine_percent(averages.ends_on_first_roll, digits, notation),
    )


def fine_percent(chance: float, digits: int = 1, notation: Notation = WRITTEN) -> str:
    """A chance, with at least two decimals if it is under 1%."""
    return percent(chance, max(digits, 2) if chance < 0.01 else digits, notation)
