"""A challenge as it is shared: its progress, with the solver's judgement of the box."""

from typing import TYPE_CHECKING, NamedTuple

from shutbox.challenge.challenge import Progress
from shutbox.engine.results import Turn
from shutbox.play.seats import speaks_of_strategy
from shutbox.review.grades import Grade
from shutbox.solver.lazy import lazy_module

if TYPE_CHECKING:
    from shutbox.review import grading
else:
    grading = lazy_module("shutbox.review.grading")


class Scorecard(NamedTuple):
    """All that the text to paste says."""

    progress: Progress
    turn: Turn | None = None
    """How the box ended, if it has."""
    best_score: int | None = None
    """Best play's, on the same dice."""
    choices: tuple[bool, ...] = ()
    """For each time that there was a choice, whether none was better than the player's."""


def scorecard_of(progress: Progress) -> Scorecard:
    """Judge the box, unless a child practised on it. This solves but reads nothing, so it may run on another thread."""
    if progress.box is None:
        return Scorecard(progress)
    steps = progress.box.replay()
    if not speaks_of_strategy(progress.box):
        return Scorecard(progress, steps[-1].after.finished_turn)
    grades = [verdict.grade for verdict in grading.review(progress.box, steps).verdicts if verdict]
    choices = tuple(grade is Grade.BEST for grade in grades if grade is not Grade.FORCED)
    best_play = grading.best_play_on_same_dice(progress.box, steps)
    return Scorecard(progress, steps[-1].after.finished_turn, best_play[0].score if best_play else None, choices)
