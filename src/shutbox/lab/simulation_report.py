"""The four figures by which the lab and `simulate` set an experiment against theory."""

from shutbox.engine.notation import WRITTEN, Notation
from shutbox.lab.samples import Sample, Theory
from shutbox.text.numbers import percent, points

FIGURE_LABELS = ("Box shut", "Average score", "Rolls a turn", "Over in 1 roll")
PLAY_NAMES = {"perfect": "best play", "greedy": "greedy play", "random": "random play"}
"""What each level of computer player does."""
UNKNOWN = "–"
TALLY_BINS = 8
"""The most ranges of scores in the lab's chart and in the worksheet's tally, which pupils compare."""


def counted_boxes(boxes: int) -> str:
    """`1 box`, `1,000 boxes`."""
    return f"{boxes:,} {'box' if boxes == 1 else 'boxes'}"


def sample_figures(sample: Sample, digits: int = 1, notation: Notation = WRITTEN) -> tuple[str, ...]:
    """What was counted, in the order of `FIGURE_LABELS`."""
    if not sample.boxes:
        return (UNKNOWN,) * len(FIGURE_LABELS)
    of_scores = fine_percent(sample.shut, digits, notation), points(sample.average, digits, notation)
    if not sample.rolls:
        return *of_scores, UNKNOWN, UNKNOWN
    rolls, first_roll_endings = sample.rolls / sample.boxes, sample.first_roll_endings / sample.boxes
    return *of_scores, points(rolls, digits, notation), fine_percent(first_roll_endings, digits, notation)


def exact_figures(theory: Theory, digits: int = 1, notation: Notation = WRITTEN) -> tuple[str, ...]:
    """What was worked out, in the order of `FIGURE_LABELS`."""
    return (
        fine_percent(theory.shut, digits, notation),
        points(theory.average, digits, notation),
        points(theory.rolls, digits, notation),
        fine_percent(theory.ends_on_first_roll, digits, notation),
    )


def fine_percent(chance: float, digits: int = 1, notation: Notation = WRITTEN) -> str:
    """A chance, with at least two decimals if it is under 1%."""
    return percent(chance, max(digits, 2) if chance < 0.01 else digits, notation)
