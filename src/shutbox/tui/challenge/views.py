"""What the challenge's screen shows."""

from shutbox.challenge.challenge import RULES, Progress, Stage
from shutbox.engine.record import finished_turns
from shutbox.engine.tiles import Tiles


def headline(progress: Progress) -> str:
    """The big words: the streak if this day added to it, and otherwise what there is to say."""
    if progress.box and progress.box.counts and progress.streak:
        return f"Streak {progress.streak}"
    return "Done" if progress.stage is Stage.DONE else "Not done"


def last_board(progress: Progress) -> Tiles:
    """The tiles that the box ended with, or a fresh box."""
    return finished_turns(progress.box.replay())[-1].board if progress.box else RULES.fresh_board
