"""How children are doing in practice: what counts as hard, and what as getting better."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from shutbox.play.practice import PracticeCounts
from shutbox.storage.practice_events import AnswerKind

LONGEST_STRETCH = 20
"""The most rolls that "lately" takes in."""
_SHORTEST_STRETCH = 4
_CLEAR_CHANGE = 1.645
"""In standard errors. Chance alone makes a change this large, up or down, about one time in ten."""
_LEAST_SLIPS = 2
_HARD_BELOW = 2 / 3


class Trend(StrEnum):
    """How the latest rolls compare with those before them."""

    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


class Stretch(NamedTuple):
    rolls: int
    right_first_time: int

    @property
    def share(self) -> float:
        return self.right_first_time / self.rolls if self.rolls else 0


@dataclass(frozen=True)
class Mastery:
    """How a child does on one topic, or on all together."""

    ever: Stretch
    lately: Stretch
    before: Stretch | None
    """The stretch just before `lately`, of the same length. None if there are too few rolls to compare."""

    @classmethod
    def of(cls, ever: Stretch, latest: Sequence[bool]) -> "Mastery":
        """`latest` says whether each of the last answers was right first time, the newest first."""
        length = min(len(latest) // 2, LONGEST_STRETCH)
        if length < _SHORTEST_STRETCH:
            return cls(ever, ever, None)
        return cls(ever, Stretch(length, sum(latest[:length])), Stretch(length, sum(latest[length : 2 * length])))

    @property
    def is_hard(self) -> bool:
        """Whether the child finds the topic hard now. One slip is not enough, and old slips do not count."""
        slips = self.lately.rolls - self.lately.right_first_time
        return slips >= _LEAST_SLIPS and self.lately.share < _HARD_BELOW

    @property
    def trend(self) -> Trend | None:
        """None if it is too soon to say."""
        if self.before is None:
            return None
        change = self.lately.share - self.before.share
        pooled = (self.lately.share + self.before.share) / 2
        standard_error = sqrt(2 * pooled * (1 - pooled) / self.lately.rolls)
        if abs(change) <= _CLEAR_CHANGE * standard_error:
            return Trend.STEADY
        return Trend.BETTER if change > 0 else Trend.WORSE


@dataclass(frozen=True)
class ChildProgress:
    name: str
    counts: PracticeCounts
    overall: Mastery
    kinds: Mapping[AnswerKind, Mastery]
    totals: Mapping[int, Mastery]
    copied_dice: int = 0
    """The splits that were just the numbers on the dice."""
    slip_pattern: str | None = None
    """What the latest wrong tries have in common."""

    @property
    def work(self) -> Counter[AnswerKind]:
        """How many moves of each kind the child has made. Copying the dice counts as matching."""
        work = Counter({kind: mastery.ever.rolls for kind, mastery in self.kinds.items()})
        del work[AnswerKind.NO_MOVE]
        work[AnswerKind.SPLIT] -= self.copied_dice
        work[AnswerKind.MATCH] += self.copied_dice
        return +work

    @property
    def mostly_matches(self) -> bool:
        """Whether most moves took no arithmetic, so that the overall figures say little about sums."""
        return 2 * self.work[AnswerKind.MATCH] > self.work.total()

    @property
    def hard_kinds(self) -> list[AnswerKind]:
        """The kinds of move that are hard now, the hardest first."""
        hard = [kind for kind, mastery in self.kinds.items() if mastery.is_hard]
        return sorted(hard, key=lambda kind: self.kinds[kind].lately.share)

    @property
    def hard_totals(self) -> list[int]:
        """The totals that are hard now, the hardest first."""
        hard = [total for total, mastery in self.totals.items() if mastery.is_hard]
        return sorted(hard, key=lambda total: self.totals[total].lately.share)


@dataclass(frozen=True)
class ClassProgress:
    """The progress of a whole class, or of the children who were named."""

    children: Sequence[ChildProgress] = ()
    """The children who have logged practice, sorted by name."""
    games_without_data: Sequence[tuple[str, int]] = ()
    """Each child who has practice games from before practice was logged, and how many."""
    unknown_names: Sequence[str] = ()
    """The names that were asked for and have no practice games at all."""
    since: date | None = None
    """The first day that is counted, or None for all."""
