"""How children are doing in practice: what counts as hard, as known, and as getting better."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from shutbox.engine.dice import Faces
from shutbox.engine.notation import Operator
from shutbox.engine.presets import SKILLS
from shutbox.engine.skills import COUNTING
from shutbox.play.practice import PracticeCounts
from shutbox.storage.practice_events import AnswerKind

LONGEST_STRETCH = 20
"""The most rolls that "lately" takes in."""
_SHORTEST_STRETCH = 4
_CLEAR_CHANGE = 1.645
"""In standard errors. Chance alone makes a change this large, up or down, about one time in ten."""
_LEAST_SLIPS = 2
_HARD_BELOW = 2 / 3
_TRIES_AT_A_FACT = 3
_MOVE_ON_FROM, _MOVE_BACK_BELOW, _LEAST_ROLLS_TO_MOVE_BACK = 0.9, 0.5, 10


class Trend(StrEnum):
    """How the latest rolls compare with those before them."""

    BETTER = "better"
    STEADY = "steady"
    WORSE = "worse"


class Stretch(NamedTuple):
    rolls: int
    right_first_time: int

    @classmethod
    def of(cls, answers: Sequence[bool]) -> "Stretch":
        return cls(len(answers), sum(answers))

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
    def of(cls, answers: Sequence[bool]) -> "Mastery":
        """`answers` says whether each was right first time, the newest first."""
        ever, length = Stretch.of(answers), min(len(answers) // 2, LONGEST_STRETCH)
        if length < _SHORTEST_STRETCH:
            return cls(ever, ever, None)
        return cls(ever, Stretch.of(answers[:length]), Stretch.of(answers[length : 2 * length]))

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


class Fact(NamedTuple):
    """How a child does on one roll, whichever way round its dice are."""

    ever: Stretch
    is_known: bool

    @classmethod
    def of(cls, answers: Sequence[bool]) -> "Fact":
        """`answers` says whether each was right first time, the newest first."""
        latest = answers[:_TRIES_AT_A_FACT]
        return cls(Stretch.of(answers), Stretch.of(latest).share >= _HARD_BELOW)


class WrongOperation(NamedTuple):
    """What a child does with the dice in place of what was asked."""

    operator: Operator
    times: int
    out_of: int
    """How many of the latest wrong tries were looked at."""


@dataclass(frozen=True)
class SkillProgress:
    """A child's practice of one skill."""

    skill: str
    counts: PracticeCounts
    overall: Mastery
    kinds: Mapping[AnswerKind, Mastery]
    totals: Mapping[int, Mastery]
    copied_dice: int
    """The splits that were just the numbers on the dice."""
    slip_pattern: str | None
    """What the latest wrong tries have in common."""
    wrong_operation: WrongOperation | None
    facts: Mapping[Faces, Fact]
    """By the dice, the lower first."""
    latest: Stretch
    """The last `LONGEST_STRETCH` rolls, or all if there are fewer."""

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
        return self.skill != COUNTING and 2 * self.work[AnswerKind.MATCH] > self.work.total()

    @property
    def trend(self) -> Trend | None:
        """None too for a child who mostly copies the dice, since it would be read as a trend in their sums."""
        return None if self.mostly_matches else self.overall.trend

    def fact(self, one: int, other: int) -> Fact | None:
        """The fact for two dice, whichever way round they are. None if they have not been rolled."""
        return self.facts.get((min(one, other), max(one, other)))

    @property
    def facts_to_learn(self) -> list[Faces]:
        """The pairs of dice that are not known yet, those with the most slips first."""
        unknown: dict[Faces, Stretch] = {
            dice: fact.ever for dice, fact in self.facts.items() if len(dice) == 2 and not fact.is_known
        }
        return sorted(unknown, key=lambda dice: unknown[dice].right_first_time - unknown[dice].rolls)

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


class Suggestion(NamedTuple):
    """A change of skill that the evidence speaks for. Only a teacher makes it."""

    evidence: SkillProgress
    skill: str
    is_onward: bool


@dataclass(frozen=True)
class ChildProgress:
    name: str
    whole_name: str
    class_name: str | None
    set_skill: str | None
    skills: Sequence[SkillProgress]
    """The one that was practised last comes first. It is empty for a pupil who has not practised."""
    pooled: Callable[[], SkillProgress]
    """Works out the figures of all skills as one, which only `progress --json` has."""

    @property
    def ever(self) -> Stretch:
        """The rolls of all skills together."""
        return together(one.overall.ever for one in self.skills)

    @property
    def suggestion(self) -> Suggestion | None:
        """It goes by the skill that is set for the child, or if none is, by the one that they practised last."""
        now, ladder = next((one for one in self.skills if self.set_skill in (None, one.skill)), None), list(SKILLS)
        if now is None or now.skill not in ladder:
            return None
        step, (rolls, _), share = ladder.index(now.skill), now.latest, now.latest.share
        if rolls == LONGEST_STRETCH and share >= _MOVE_ON_FROM and not now.mostly_matches and ladder[step + 1 :]:
            return Suggestion(now, ladder[step + 1], is_onward=True)
        if rolls >= _LEAST_ROLLS_TO_MOVE_BACK and share < _MOVE_BACK_BELOW and step > 0:
            return Suggestion(now, ladder[step - 1], is_onward=False)
        return None


def together(stretches: Iterable[Stretch]) -> Stretch:
    return Stretch(*map(sum, zip(Stretch(0, 0), *stretches, strict=True)))


@dataclass(frozen=True)
class ClassProgress:
    """The progress of a class, of everyone, or of the children who were named."""

    children: Sequence[ChildProgress] = ()
    """The children who have logged practice, and a class's pupils who have none, sorted by name."""
    games_without_data: Sequence[tuple[str, int]] = ()
    """Each child who has practice games from before practice was logged, and how many."""
    unknown_names: Sequence[str] = ()
    """The names that were asked for and have no practice games at all."""
    since: date | None = None
    """The first day that is counted, or None for all."""

    @property
    def practised(self) -> list[ChildProgress]:
        return [child for child in self.children if child.skills]
