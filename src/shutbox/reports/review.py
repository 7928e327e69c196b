"""A whole game with the solver's verdicts, as lines and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from shutbox.analysis.grades import Grade
from shutbox.engine.actions import Roll
from shutbox.engine.record import Record, Step, finished_turns, scores_of
from shutbox.engine.results import Turn
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.reports import narration
from shutbox.reports.advice import choice_name, par_note
from shutbox.reports.figures import percent, points, signed, told_apart

if TYPE_CHECKING:
    from shutbox.analysis.review import Review, Verdict

KEY_TO_ACCOUNTS = "Luck is the points that the dice saved; lost is what choices cost."
SCORINGS = ("sum", "digits", "count")


def tell_verdict(step: Step, verdict: Verdict | None) -> str:
    """A step's grade and luck in a sentence or two; nothing where there is neither."""
    if verdict is None:
        return ""
    has_luck = isinstance(step.action, Roll) or step.before.passed
    return " ".join(filter(None, (_tell_grade(verdict), f"Luck {signed(verdict.luck)}." if has_luck else "")))


def _tell_grade(verdict: Verdict) -> str:
    advice, played, better = verdict.advice, verdict.played, verdict.better
    if verdict.grade == Grade.FORCED:
        return ""
    grade = verdict.grade.capitalize()
    if isinstance(played.choice, int):  # It is the choice that is graded, not how the dice fell.
        grade = f"Choosing {choice_name(played.choice)}: {verdict.grade}"
    if verdict.lost:
        other = advice.best_for_score
        scores = told_apart(played.expected_score, other.expected_score, points)
        comparison = "expect {}, against {} with {}".format(*scores, choice_name(other.choice))
        return f"{grade}, {told_apart(verdict.lost, 0, points)[0]} lost: {comparison}."
    if better:
        shares = told_apart(played.win_share or 0, better.win_share or 0, percent)
        return "{} for score, but it wins {}, against {} with {}.".format(grade, *shares, choice_name(better.choice))
    return f"{grade}."


def account_rows(record: Record, review: Review) -> Iterator[tuple[str, str, str, str]]:
    """Each player's name, luck, points lost and number of mistakes; dashes for one who finished no turn."""
    for player, account, turns in zip(record.players, review.accounts, review.turns_finished, strict=True):
        if turns:
            yield player.name, signed(account.luck), points(account.lost), str(account.mistakes)
        else:
            yield player.name, "–", "–", "–"


def other_scorings(rules: Rules, turn: Turn) -> dict[str, int]:
    """What a turn's box would score in each way that these rules do not use."""
    others = [scoring for scoring in SCORINGS if scoring != rules.scoring]
    return {scoring: score(rules.with_options({"scoring": scoring}), turn.board) for scoring in others}


def other_scoring_lines(record: Record, steps: Sequence[Step]) -> Iterator[str]:
    """A sentence on each player's last box, unless it was shut and so scores 0 in every way."""
    last_turns = {turn.seat: turn for turn in finished_turns(steps)}
    box = "box" if record.rules.is_one_round else "last box"
    for seat, turn in sorted(last_turns.items()):
        if turn.board:
            ways = (f"{total} by {scoring}" for scoring, total in other_scorings(record.rules, turn).items())
            yield f"{record.players[seat].name}'s {box} would score {' and '.join(ways)}."


def review_lines(record: Record, steps: Sequence[Step], review: Review, rules_name: str) -> Iterator[str]:
    """The game told step by step with its verdicts, then each player's account."""
    yield f"Shut the Box: {rules_name}"
    if head_starts := narration.tell_head_starts(record.opening()):
        yield head_starts
    heading = None
    for step, verdict in zip(steps, review.verdicts, strict=True):
        round_name = narration.round_name(step.before)
        if round_name != heading:
            heading = round_name
            yield f"\n{heading}" if heading else ""
        action, *sequel = narration.tell(step, tiles_left=True)
        yield f"{action} {tell_verdict(step, verdict)}".rstrip()
        yield from sequel
    outcome = steps[-1].after.outcome if steps else None
    yield f"\n{outcome or 'The game is not finished.'}"
    yield from ("{}: luck {}, lost {}, mistakes {}.".format(*row) for row in account_rows(record, review))
    yield from other_scoring_lines(record, steps)
    yield f"{par_note(review.par)} a box. These cover finished turns.\n{KEY_TO_ACCOUNTS}"


def review_json(record: Record, steps: Sequence[Step], review: Review) -> dict[str, Any]:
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
            {"action": number, "player": step.before.player, "grade": verdict.grade, "lost": verdict.lost}
            for number, (step, verdict) in enumerate(zip(steps, review.verdicts, strict=True), start=1)
            if verdict and verdict.grade != Grade.FORCED
        ],
    }
