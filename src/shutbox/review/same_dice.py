"""The review's words on where a player and best play parted, and how each fared on the same dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from shutbox.engine.actions import Roll, Shut
from shutbox.engine.english import listed
from shutbox.engine.record import Step
from shutbox.engine.results import Turn
from shutbox.play.advice import choice_name, reason_words
from shutbox.play.solo import CAN_BE_UNLUCKY

if TYPE_CHECKING:
    from shutbox.review.grading import Verdict


def tell_parting(verdict: Verdict) -> str:
    """The player's choice beside best play's, and the reason."""
    played, best = verdict.played.choice, verdict.advice.best_for_score.choice
    did, does = ("shut", "shuts") if isinstance(played, Shut) else ("rolled", "rolls")
    choices = f"You {did} {choice_name(played)}; best play {does} {choice_name(best)}."
    return f"{choices} {reason_words(verdict.reason)}" if verdict.reason else choices


def tell_best_play(step: Step, own_turn: Turn) -> str:
    """One of best play's steps. Its last is set against `own_turn`, which is how the player's box ended."""
    action, turn = step.action, step.after.finished_turn
    assert isinstance(action, Roll | Shut)
    does = f"rolls {listed(action.faces)}" if isinstance(action, Roll) else f"shuts {choice_name(action)}"
    if turn is None:
        return f"Best play {does}."
    ending = "and has no move" if turn.board else "and the box is shut"
    unlucky = f" {CAN_BE_UNLUCKY}" if turn.score > own_turn.score else ""
    return f"Best play {does}, {ending}. It scores {turn.score:,}; you scored {own_turn.score:,}.{unlucky}"
