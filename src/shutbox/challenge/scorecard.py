"""The challenge's text to paste. It shows skill, and gives away no roll, tile or answer."""

from collections.abc import Sequence
from typing import NamedTuple

from shutbox.challenge.challenge import ChallengeState, Stage
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.engine.results import Turn
from shutbox.face_up.run import star_signs
from shutbox.play.practice import sums_done
from shutbox.play.seats import speaks_of_strategy, treatment_of
from shutbox.review.grades import Grade

RIGHT, WRONG, _NOT_TRIED = "■", "□", "–"
_SIGNS = {True: RIGHT, False: WRONG, None: _NOT_TRIED}


class Scorecard(NamedTuple):
    """The facts for the text to paste."""

    progress: ChallengeState
    turn: Turn | None = None
    """How the box ended, if it has."""
    best_score: int | None = None
    """Best play's score on the same dice."""
    choices: tuple[bool, ...] = ()
    """For each choice that the player had, whether they made a best one."""


def scorecard_of(progress: ChallengeState) -> Scorecard:
    """Judge the box, unless a child practised on it. This solves but reads nothing, so it may run on another thread."""
    if progress.box is None:
        return Scorecard(progress)
    steps = progress.box.replay()
    if not speaks_of_strategy(progress.box):
        return Scorecard(progress, steps[-1].after.finished_turn)
    from shutbox.review import grading  # NumPy is slow to load.

    grades = [verdict.grade for verdict in grading.review(progress.box, steps).verdicts if verdict]
    choices = tuple(grade is Grade.BEST for grade in grades if grade is not Grade.FORCED)
    best_play = grading.best_play_on_same_dice(progress.box, steps)
    return Scorecard(progress, steps[-1].after.finished_turn, best_play[0].score if best_play else None, choices)


def legend(progress: ChallengeState) -> str:
    """What the filled and empty squares mean. A practising child has them only for the puzzles."""
    is_practice = progress.box is not None and treatment_of(progress.box.players[0]).does_sums
    return f"{RIGHT} solved   {WRONG} not yet" if is_practice else f"{RIGHT} the best choice   {WRONG} another"


def text_to_paste(card: Scorecard, notation: Notation = WRITTEN) -> str:
    """The stars, the score against best play, and a square for each choice and for any puzzles that were tried."""
    progress = card.progress
    box_mark = "" if not progress.box or progress.box.is_ranked else "late" if progress.box.seeded else "helped"
    face_up_mark = "late" if progress.face_up and progress.face_up.is_late else ""
    status = f"streak {progress.streak}"
    if not progress.keeps_streak:
        status = "late" if progress.is_late else box_mark or status
    lines = [f"Shut the Box {progress.day.isoformat()}{notation.separator}{status}"]
    for line, mark in ((_stars_line(progress, notation), face_up_mark), (_score_line(card, notation), box_mark)):
        lines.append(line if mark in ("", status) else f"{line}{notation.separator}{mark}")
    if progress.box and treatment_of(progress.box.players[0]).does_sums:
        lines.append(f"Sums {sums_done(progress.box, progress.box.replay())[0]}")
    elif card.turn:
        lines.append(f"Choices {_tally(card.choices, 'best', notation) if card.choices else 'none to make'}")
    if any(result is not None for result in progress.puzzles):
        lines.append(f"Puzzles {_tally(progress.puzzles, 'right', notation)}")
    return "\n".join(lines)


def _stars_line(progress: ChallengeState, notation: Notation) -> str:
    stars = progress.face_up.stars if progress.face_up else 0
    if not stars:
        return "Face up: not solved"
    count = f"{stars} of 3 stars"
    return f"Face up {count}" if notation is SPOKEN else f"Face up {star_signs(stars)} ({count})"


def _score_line(card: Scorecard, notation: Notation) -> str:
    if card.turn is None:
        return "Box not finished" if card.progress.stage is Stage.BOX else "Box deleted or damaged"
    against = "" if card.best_score is None else f"{notation.separator}best play {card.best_score}"
    return f"Score {card.turn.score}{against}"


def _tally(results: Sequence[bool | None], praise: str, notation: Notation) -> str:
    """`■ ■ □ (2 of 3)` or `2 of 3 best`."""
    count, squares = f"{results.count(True)} of {len(results)}", " ".join(_SIGNS[result] for result in results)
    return f"{count} {praise}" if notation is SPOKEN else f"{squares} ({count})"
