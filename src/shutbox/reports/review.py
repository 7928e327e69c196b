"""A whole game with the solver's verdicts, as lines and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from shutbox.engine.actions import Roll
from shutbox.engine.record import Record, Step, finished_turns, scores_of
from shutbox.engine.tiles import as_list
from shutbox.reports import narration
from shutbox.reports.advice import choice_name, par_note
from shutbox.reports.figures import percent, points, signed, told_apart

if TYPE_CHECKING:
    from shutbox.analysis.review import Review, Verdict

KEY_TO_ACCOUNTS = "Luck is the points that the dice saved; lost is what choices cost."


def tell_verdict(step: Step, verdict: Verdict | None) -> str:
    if verdict is None:
        return ""
    has_luck = isinstance(step.action, Roll) or step.before.passed
    return " ".join(filter(None, (_tell_grade(verdict), f"Luck {signed(verdict.luck)}." if has_luck else "")))


def _tell_grade(verdict: Verdict) -> str:
    advice, played = verdict.advice, verdict.played
    if verdict.grade == "forced":
        return ""
    if verdict.grade == "best" and not verdict.better:
        return f"Best: {choice_name(played.choice)}." if isinstance(played.choice, int) else "Best."
    if verdict.grade == "best":
        shares = told_apart(advice.best.win_share or 0, played.win_share or 0, percent)
        return "Best for score, but {} wins {} to {}.".format(choice_name(advice.best.choice), *shares)
    better = advice.best_for_score
    scores = told_apart(better.expected_score, played.expected_score, points)
    comparison = "{} expects {}, not {}".format(choice_name(better.choice), *scores)
    return f"{verdict.grade.capitalize()}, {told_apart(verdict.lost, 0, points)[0]} lost: {comparison}."


def account_rows(record: Record, steps: Sequence[Step], review: Review) -> Iterator[tuple[str, str, str, str]]:
    """Each player's name, luck, points lost and number of mistakes."""
    for seat, (player, (luck, lost)) in enumerate(zip(record.players, review.accounts, strict=True)):
        own = (verdict for step, verdict in zip(steps, review.verdicts, strict=True) if step.before.seat == seat)
        mistakes = sum(verdict.is_mistake for verdict in own if verdict)
        yield player.name, signed(luck), points(lost), str(mistakes)


def review_lines(record: Record, steps: Sequence[Step], review: Review, rules_name: str) -> Iterator[str]:
    yield f"Shut the Box: {rules_name}"
    heading = None
    for step, verdict in zip(steps, review.verdicts, strict=True):
        if heading != (heading := narration.round_name(step.before)):
            yield f"\n{heading}".rstrip(" ")
        action, *sequel = narration.tell(step)
        yield f"{action} {tell_verdict(step, verdict)}".rstrip()
        yield from sequel
        if turn := step.after.finished_turn:
            yield f"Left open: {as_list(turn.board)}."
    yield f"\n{steps[-1].after.outcome if steps and steps[-1].after.outcome else 'The game is not finished.'}"
    yield from ("{}: luck {}, lost {}, mistakes {}.".format(*row) for row in account_rows(record, steps, review))
    yield f"{par_note(review.par)} a box. Luck and lost cover finished turns.\n{KEY_TO_ACCOUNTS}"


def review_json(record: Record, steps: Sequence[Step], review: Review) -> dict[str, Any]:
    outcome, turns = steps[-1].after.outcome if steps else None, finished_turns(steps)
    return {
        "finished": outcome is not None,
        "winners": [record.players[seat].name for seat in outcome.winners] if outcome else [],
        "expected_score": review.par,
        "players": [
            {"name": player.name, "scores": scores_of(seat, turns), **review.accounts[seat]._asdict()}
            for seat, player in enumerate(record.players)
        ],
        "choices": [
            {"action": number, "player": step.before.player, "grade": verdict.grade, "lost": verdict.lost}
            for number, (step, verdict) in enumerate(zip(steps, review.verdicts, strict=True), start=1)
            if verdict and verdict.grade != "forced"
        ],
    }
