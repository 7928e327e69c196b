"""A game's review as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from shutbox.engine.actions import Shut, Take
from shutbox.engine.record import Record, Step, finished_turns, scores_of
from shutbox.engine.tiles import Tile
from shutbox.play.advice import reason_words
from shutbox.review.grades import Grade
from shutbox.solver.choices import Choice

if TYPE_CHECKING:
    from shutbox.review.grading import Review, Verdict


def review_json(
    record: Record, steps: Sequence[Step], review: Review, *, only_mistakes: bool = False
) -> dict[str, Any]:
    """What `review --json` prints. Forced steps are left out of its choices."""
    game = steps[-1].after if steps else record.opening()
    outcome = game.outcome
    turns = finished_turns(steps)
    return {
        "finished": outcome is not None,
        "winners": [record.players[seat].name for seat in outcome.winners] if outcome else [],
        "expected_score": review.par,
        "players": [
            {
                "name": player.name,
                "scores": scores_of(seat, turns),
                "total": game.totals[seat],
                **review.accounts[seat]._asdict(),
            }
            for seat, player in enumerate(record.players)
        ],
        "choices": [
            _choice_json(number, step, verdict)
            for number, (step, verdict) in enumerate(zip(steps, review.verdicts, strict=True), start=1)
            if verdict and (verdict.is_mistake if only_mistakes else verdict.grade != Grade.FORCED)
        ],
        "turning_point": None if review.turning_point is None else review.turning_point + 1,
        "same_dice": [box.score for box in review.same_dice] if review.same_dice else None,
        "win_chances": [chances and list(chances.shares) for chances in review.chances[1:]] or None,
        "win_chances_basis": [chances and chances.basis for chances in review.chances[1:]] or None,
    }


def _choice_json(number: int, step: Step, verdict: Verdict) -> dict[str, Any]:
    return {
        "action": number,
        "player": step.before.player,
        "grade": verdict.grade,
        "lost": verdict.lost,
        "played": _written(verdict.played.choice),
        "better": _written(verdict.better.choice) if verdict.better else None,
        "reason": reason_words(verdict.reason) if verdict.reason else None,
    }


def _written(choice: Choice) -> list[Tile] | int | str:
    """A move as its tiles, a choice of dice as their number, and passed dice as `take`."""
    if isinstance(choice, Shut):
        return list(choice.tiles)
    return "take" if isinstance(choice, Take) else choice
