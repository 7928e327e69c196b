"""The results of boxes that were played, and the exact figures to compare them with. Neither needs NumPy."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from shutbox.engine.rules import Rules

MOST_BOXES = 1_000_000
"""The size of the largest experiment."""


class Averages(NamedTuple):
    """The figures of an average box, counted or exact. Field names are also keys of `simulate --json`."""

    average: float
    shut: float
    rolls: float
    ends_on_first_roll: float


@dataclass(frozen=True)
class Sample:
    """The results of boxes that were really played. Its averages and shares need at least one box."""

    counts: Counter[int] = field(default_factory=Counter)
    """How many boxes ended with each score."""
    rolls: int = 0
    """The rolls in all the boxes together; 0 where only the scores are known."""
    first_roll_endings: int = 0

    def __add__(self, other: Sample) -> Sample:
        endings = self.first_roll_endings + other.first_roll_endings
        return Sample(self.counts + other.counts, self.rolls + other.rolls, endings)

    @property
    def boxes(self) -> int:
        return self.counts.total()

    @property
    def averages(self) -> Averages:
        total_score = sum(score * count for score, count in self.counts.items())
        totals = (total_score, self.counts[0], self.rolls, self.first_roll_endings)
        return Averages(*(total / self.boxes for total in totals))

    @property
    def shares(self) -> dict[int, float]:
        """The share of the boxes that ended with each score, in rising order."""
        boxes = self.boxes
        return {score: count / boxes for score, count in sorted(self.counts.items())}


class MoreBoxes(NamedTuple):
    """A request to continue an experiment until it has `boxes` boxes."""

    rules: Rules
    level: str
    seed: int
    so_far: Sample
    boxes: int


@dataclass(frozen=True)
class Theory:
    """The exact figures of one box for one way of playing: what a sample of that play settles on."""

    chances: Mapping[int, float]
    """The chance of each score, in rising order."""
    averages: Averages
    possible_scores: tuple[int, ...]
    """Every score that a box can end with, however it is played, in rising order."""
