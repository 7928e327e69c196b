"""The two scales of the chart, fitted to the room that there is."""

from shutbox.text.charts import Bins

_STEPS = (1, 2, 5, 10, 20, 25, 50, 100)
"""The percentages between two marks that people can count in."""


def percent_marks(highest_share: float, rows: int) -> tuple[int, int]:
    """The percentage between two marks and the rows between them, for the tallest bars that fit this many rows.

    Every mark lies on the edge of a row, so that a bar can be read against it.
    """
    highest = max(round(100 * highest_share, 6), 1)
    gaps = range(2, max((rows - 1) // 2, 2) + 1)
    fitting = [(step, gap) for gap in gaps for step in _STEPS if step * rows >= highest * gap]
    return min(fitting, key=lambda marks: marks[0] / marks[1], default=(100, 1))


def score_scale_name(bins: Bins) -> str:
    """What the scale of scores measures, and how much of it a bar takes in."""
    if bins.by_digits:
        return "digits in the score"
    step = bins.lows[2] - bins.lows[1] if len(bins.lows) > 2 else 1
    return "score" if step == 1 else f"score, {step} to a bar"


def score_labels(bins: Bins, pitch: int) -> dict[int, str]:
    """The labels that fit under bins of this width, by bin: all of them, or else the first score of every few."""
    labels = [bins.span(index) for index in range(len(bins.lows))]
    if max(map(len, labels)) < pitch:
        return dict(enumerate(labels))
    # A range begins where the label before it ends, so its first score is enough.
    ends = map(bins.ends, range(len(labels)))
    firsts = [label if high is None else str(low) for label, (low, high) in zip(labels, ends, strict=True)]
    every = max(map(len, firsts)) // pitch + 1
    return {index: firsts[index] for index in range(0, len(firsts), every)}
