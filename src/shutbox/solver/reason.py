"""Why one choice is better than another, and the score to aim for, as values that need no NumPy."""

from enum import StrEnum
from typing import NamedTuple

from shutbox.engine.actions import Take
from shutbox.engine.dice import Faces, ways_in_36
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.solver.choices import Choice


class ReasonGoal(StrEnum):
    """What two choices are compared for: one of a puzzle's goals, or winning a game against others."""

    SCORE = "score"
    """A low score; in a race, few rolls."""
    SHUT = "shut"
    BEAT = "beat"
    WIN = "win"


class ReasonKind(StrEnum):
    """What puts the better choice ahead."""

    EQUAL = "equal"
    """Nothing: the two are worth the same."""
    SHUTS_BOX = "shuts the box"
    ALREADY_BEATS = "already beats"
    """It leaves less than the score to beat, and the other does not."""
    ONLY_CHANCE = "only chance"
    """After the other choice, no dice can reach the goal."""
    STUCK_LESS = "stuck less"
    """In a race, it ends in a stuck box less often."""
    STUCK_NOW = "stuck now"
    """In a race where neither box can be shut, it is stuck at once, which takes no more rolls."""
    SMALLER_SCORE = "smaller score"
    """It scores less if the next roll has no move."""
    NEXT_ROLL = "next roll"
    """More of the next rolls have a move."""
    SECOND_ROLL = "second roll"
    """It leaves better boards after the next roll, and gets through two rolls more often."""
    LATER = "later"
    """It leaves better boards after the next roll, in a way that two rolls do not yet show."""


class Prospect(NamedTuple):
    """What lies ahead after one choice, with best play for the goal."""

    choice: Choice
    kept: Tiles
    """The board that the next roll meets."""
    stuck_score: int
    """What that board scores."""
    worth: float
    """The expected score, or the chance of the goal."""
    dice: int
    """How many are rolled next. None are, if the box is shut."""
    survivors: frozenset[Faces]
    """The next rolls that have a move, each once, with its higher face first."""
    finishers: frozenset[Faces]
    """Those of them that can shut the box."""
    two_roll_survival: float
    """The chance that neither of the next two rolls is dead."""

    @property
    def survival_in_36(self) -> int:
        """The chance that the next roll has a move, in 36ths, so that one die compares with two."""
        is_certain = isinstance(self.choice, Take) or not self.kept
        return 36 if is_certain else sum(map(ways_in_36, self.survivors))


class Reason(NamedTuple):
    """Two choices side by side, and what sets them apart."""

    kind: ReasonKind
    goal: ReasonGoal
    better: Prospect
    other: Prospect
    rules: Rules
    beat: int | None = None
    """The score to end below, where that is the goal."""


class AimKind(StrEnum):
    """What ending on the score, or below it, does for the player."""

    STAY_IN = "stay in"
    """It keeps their total below a knockout's limit."""
    PLAY_ON = "play on"
    """It keeps their total below the limit that would end the match."""
    BEAT = "beat"
    """It beats everyone who has finished the deciding round."""
    TIE = "tie"
    """It at least ties with the best of those."""
    BEST_CHANCE = "best chance"
    """Nothing for certain, but their chance to win drops with a higher score."""


class Aim(NamedTuple):
    """A score that the best choice for winning reaches more often than the best choice for a low score does."""

    score: int
    """The most that the box may score, before any head start. 0 is a shut box."""
    kind: AimKind
    limit: int | None = None
    """The match's limit, for `STAY_IN` and `PLAY_ON`."""
