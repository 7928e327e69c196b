"""A challenge as it is shared: its progress, with the solver's judgement of the box."""

from typing import NamedTuple

from shutbox.analysis.grades import Grade
from shutbox.engine.results import Turn
from shutbox.session import consulting
from shutbox.session.challenge import Progress
from shutbox.session.seats import speaks_of_strategy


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
    grades = [verdict.grade for verdict in consulting.review_of(progress.box, steps).verdicts if verdict]
    choices = tuple(grade is Grade.BEST for grade in grades if grade is not Grade.FORCED)
    best_play = consulting.same_dice(progress.box, steps)
    return Scorecard(progress, steps[-1].after.finished_turn, best_play[0].score if best_play else None, choices)
