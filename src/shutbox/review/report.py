"""A game's review in sentences, in tables and as JSON."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from rich.table import Table
from rich.text import Text

from shutbox.engine.actions import Roll, Shut, Take
from shutbox.engine.box_rules import SCORINGS, BoxRules
from shutbox.engine.english import counted, listed
from shutbox.engine.game import Game
from shutbox.engine.measure import ROLLS, SCORE
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.engine.record import Record, Step, finished_turns, points_by_round, scores_of
from shutbox.engine.results import Turn
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.standing import placings, totals_to_place_by
from shutbox.engine.tiles import Tile, as_list
from shutbox.play import narration
from shutbox.play.advice import choice_name, compared_alone, describe_chances, if_steady, par_note, reason_words
from shutbox.play.practice import as_known, sums_done_lines
from shutbox.play.seats import speaks_of_strategy, treatment_of
from shutbox.review.grades import ChanceHistory, Grade, changes_at, largest_swing
from shutbox.solver.choices import Choice
from shutbox.solver.winning.chances import Basis
from shutbox.text.numbers import percent, points, signed, told_apart
from shutbox.text.tables import table

if TYPE_CHECKING:
    from shutbox.review.grading import Account, Review, Verdict
    from shutbox.solver.same_dice import SameDice

_CAN_BE_UNLUCKY = "Best play can be unlucky: it is best only on average."


def key_to_accounts(rules: Rules) -> str:
    return f"Luck is the {rules.measure.unit} that the dice saved; lost is what choices cost."


def review_lines(
    record: Record, steps: Sequence[Step], review: Review, rules_name: str, *, only_mistakes: bool = False
) -> Iterator[str]:
    """The review in sentences: a summary, and then every step with its verdict, or only the mistakes."""
    yield f"Shut the Box: {rules_name}."
    if head_starts := narration.describe_head_starts(record.opening()):
        yield head_starts
    yield from _summary_lines(record, steps, review)
    if not only_mistakes:
        yield from _step_lines(steps, review)
    elif speaks_of_strategy(record):
        yield from _mistake_lines(steps, review)


def _summary_lines(record: Record, steps: Sequence[Step], review: Review) -> Iterator[str]:
    outcome = steps[-1].after.outcome if steps else None
    yield str(outcome or "The game is not finished.")
    yield from sums_done_lines(record, as_known(record, steps))
    if not speaks_of_strategy(record):
        return
    if review.turning_point is not None:
        yield f"Turning point: {describe_turning_point(steps, review, SPOKEN)}"
        yield f"The open tiles were {SPOKEN.board(steps[review.turning_point].before.board)}."
    yield from _comeback_lines(steps, review.chances)
    if is_turned_by_swing(review) and review.costliest_mistake is not None:
        yield f"Costliest mistake: {describe_costliest_mistake(steps, review, SPOKEN)}"
    yield from close_choices(record, review, SPOKEN)
    if review.same_dice:
        yield best_play_against(review.same_dice, steps)
    for player, account, turns in zip(record.players, review.accounts, review.turns_finished, strict=True):
        if treatment_of(player).sees_strategy:
            luck, lost = signed(account.luck, SPOKEN), points(account.lost, notation=SPOKEN)
            figures = f"luck {luck}, lost {lost}, mistakes {account.mistakes}"
            yield f"{player.name}: {figures}." if turns else f"{player.name} finished no turn."
    if record.rules.measure is SCORE:
        yield from _other_scoring_lines(record, steps)
    yield f"{par_note(review.par, record.rules, SPOKEN)} a box. These cover finished turns."
    yield key_to_accounts(record.rules)


def _step_lines(steps: Sequence[Step], review: Review) -> Iterator[str]:
    partings = {box.parted_at: box for box in review.same_dice or ()}
    if steps:
        yield "\nThe game, step by step."
    heading = ""
    for index, (step, verdict) in enumerate(zip(steps, review.verdicts, strict=True)):
        round_name = narration.round_name(step.before)
        if round_name != heading:
            heading = round_name
            yield f"\n{heading}." if heading else ""
        if verdict and verdict.is_mistake:
            yield f"Open tiles: {SPOKEN.board(step.before.board)}."
        action, *sequel = narration.describe_step(step, tiles_left=True, notation=SPOKEN)
        yield f"{action} {describe_verdict(step, verdict, notation=SPOKEN)}".rstrip()
        if index in partings:
            yield f"Best play parts from you here, and on the same dice scores {partings[index].score:,}."
        yield from sequel
        if review.chances and step.after.finished_turn and not step.after.outcome:
            yield from filter(None, [describe_chances(step.after, review.chances[index + 1])])


def _mistake_lines(steps: Sequence[Step], review: Review) -> Iterator[str]:
    """Each mistake with its position, since the steps that led there are left out."""
    mistakes = [pair for pair in zip(steps, review.verdicts, strict=True) if pair[1] and pair[1].is_mistake]
    yield f"\n{counted(len(mistakes), 'mistake')}." if mistakes else "\nNo mistakes."
    for step, verdict in mistakes:
        game = step.before
        roll = f"Roll: {listed(game.faces)}" if game.faces else ""
        position = filter(None, (narration.round_name(game), f"Open tiles: {SPOKEN.board(game.board)}", roll))
        yield f"\n{'. '.join(position)}."
        yield f"{narration.describe_action(step, notation=SPOKEN)} {describe_verdict(step, verdict, notation=SPOKEN)}"


def describe_verdict(
    step: Step, verdict: Verdict | None, *, with_reason: bool = True, notation: Notation = WRITTEN
) -> str:
    """A step's grade, the reason for it and its luck; nothing where there are none."""
    if verdict is None:
        return ""
    has_luck = isinstance(step.action, Roll) or step.before.passed
    why = reason_words(verdict.reason, notation) if verdict.reason and with_reason else ""
    luck = f"Luck {signed(verdict.luck, notation)}." if has_luck else ""
    return " ".join(filter(None, (_describe_grade(verdict, notation), why, luck)))


def _describe_grade(verdict: Verdict, notation: Notation) -> str:
    advice, played, better = verdict.advice, verdict.played, verdict.better
    if verdict.grade == Grade.FORCED:
        return ""
    grade = verdict.grade.capitalize()
    if isinstance(played.choice, int):  # It is the choice that is graded, not how the dice fell.
        grade = f"Choosing {choice_name(played.choice, notation)}: {verdict.grade}"
    if not verdict.is_best_alone:
        other = advice.best_alone
        lost = "" if verdict.risk else f", {told_apart(verdict.lost, 0, points, notation)[0]} lost"
        return f"{grade}{lost}: {compared_alone(played, other, notation)} with {choice_name(other.choice, notation)}."
    if better:
        shares = told_apart(played.win_share or 0, better.win_share or 0, percent, notation)
        other_name = choice_name(better.choice, notation)
        alone = "speed" if played.measure is ROLLS else "score"
        return f"{grade} for {alone}, but it wins {shares[0]}, against {shares[1]} with {other_name}."
    return f"{grade}."


def _other_scorings(rules: Rules, turn: Turn) -> dict[str, int]:
    """What a turn's box would score in each way that these rules do not use."""
    others = [scoring for scoring in SCORINGS if scoring != rules.scoring]
    return {
        scoring: score(BoxRules(tiles=rules.tiles, rows=rules.rows, scoring=scoring), turn.board) for scoring in others
    }


def _other_scoring_lines(record: Record, steps: Sequence[Step]) -> Iterator[str]:
    """A sentence on each player's last box, unless it was shut and so scores 0 in every way."""
    last_turns = {turn.seat: turn for turn in finished_turns(steps)}
    box = "box" if record.rules.is_one_round else "last box"
    for seat, turn in sorted(last_turns.items()):
        if turn.board and treatment_of(record.players[seat]).sees_strategy:
            ways = (f"{total} by {scoring}" for scoring, total in _other_scorings(record.rules, turn).items())
            yield f"{record.players[seat].name}'s {box} would score {' and '.join(ways)}."


def describe_turning_point(steps: Sequence[Step], review: Review, notation: Notation = WRITTEN) -> str:
    """The step that mattered most, and why it did. The review must have one."""
    index = review.turning_point
    assert index is not None
    if is_turned_by_swing(review):
        return _describe_swing(steps, review.chances, index, notation)
    if index == review.costliest_mistake:
        return describe_costliest_mistake(steps, review, notation)
    step, verdict = steps[index], review.verdicts[index]
    assert verdict is not None
    game = step.before
    when = "" if game.rules.is_one_round else f"In round {game.round}, "
    assert isinstance(step.action, Roll)
    roll, unit = f"{when}{game.player} rolled {listed(step.action.faces)}", game.rules.measure.unit
    effect = f"{'saved' if verdict.luck > 0 else 'cost'} {points(abs(verdict.luck), notation=notation)} {unit}"
    return f"{roll}{' and had no move' if step.is_dead_roll else ''}. That roll {effect} against an average one."


def is_turned_by_swing(review: Review) -> bool:
    """Whether the turning point is a swing in the chances to win. The costliest mistake then gets its own line."""
    return review.turning_point is not None and largest_swing(review.chances, [review.turning_point]) is not None


def describe_costliest_mistake(steps: Sequence[Step], review: Review, notation: Notation = WRITTEN) -> str:
    """What was played, what it lost, and why. The review must have a mistake by a person."""
    assert review.costliest_mistake is not None
    game, verdict = steps[review.costliest_mistake].before, review.verdicts[review.costliest_mistake]
    assert verdict is not None
    assert verdict.better is not None
    played, better = verdict.played.choice, verdict.better.choice
    when = "" if game.rules.is_one_round else f"In round {game.round}, "
    verb = {Shut: "shut", Take: "took", int: "rolled"}[type(played)]
    choice = f"{game.player} {verb} {choice_name(played, notation)} instead of {choice_name(better, notation)}"
    lost = f"lost {told_apart(verdict.lost, 0, points, notation)[0]} {game.rules.measure.unit}"
    cost = f"{when}{choice}, and {'risked a stuck box' if verdict.risk else lost}."
    return f"{cost} {reason_words(verdict.reason, notation)}" if verdict.reason else cost


def close_choices(record: Record, review: Review, notation: Notation = WRITTEN) -> list[str]:
    """A sentence for each choice in a daily box that was neither the best nor a mistake. Its scorecard marks these."""
    if not (record.daily and record.rules.is_one_round):
        return []
    sentences = []
    for verdict in review.verdicts:
        if verdict and verdict.grade is Grade.CLOSE:
            played, best = (choice_name(one.choice, notation) for one in (verdict.played, verdict.advice.best_alone))
            lost = told_apart(verdict.lost, 0, points, notation)[0]
            sentences.append(f"Choosing {played} instead of {best} was close, and lost {lost} points.")
    return sentences


def _describe_swing(steps: Sequence[Step], history: ChanceHistory, index: int, notation: Notation = WRITTEN) -> str:
    """One step, and what it did for the player whose chance it changed most. Both its sides must be known."""
    game, action, _ = steps[index]
    before_it, after_it, changes = history[index], history[index + 1], changes_at(history, index)
    assert before_it is not None
    assert after_it is not None
    # Between two players both change alike, and the one who acted is named.
    seat = max(range(len(changes)), key=lambda seat: (round(abs(changes[seat]), 9), seat == game.seat))
    when = "" if game.rules.is_one_round else f"In round {game.round}, "
    if isinstance(action, Roll):
        deed = f"rolled {listed(action.faces)}{' and had no move' if steps[index].is_dead_roll else ''}"
    else:
        assert isinstance(action, Shut | Take)
        deed = f"{'took' if isinstance(action, Take) else 'shut'} {choice_name(action, notation)}"
    effect = f"{game.players[seat]}'s chance to win {'rose' if changes[seat] > 0 else 'fell'}"
    figures = f"from {percent(before_it.shares[seat], 0, notation)} to {percent(after_it.shares[seat], 0, notation)}"
    condition = f", {if_steady(game.rules)}" if Basis.STEADY in (before_it.basis, after_it.basis) else ""
    return f"{when}{game.player} {deed}. {effect} {figures}{condition}."


def _comeback_lines(steps: Sequence[Step], history: ChanceHistory) -> Iterator[str]:
    """A spoken line on each winner's lowest chance to win. It needs the chances from the start of the game."""
    known = [(step.before, chances) for step, chances in zip(steps, history, strict=False) if chances]
    if not known or history[0] is None or not (outcome := steps[-1].after.outcome):
        return
    for seat in outcome.winners:
        game, lowest = min(known, key=lambda pair: pair[1].shares[seat])
        when = "" if game.rules.is_one_round else f" in round {game.round}"
        condition = f", {if_steady(game.rules)}" if lowest.basis is Basis.STEADY else ""
        share = percent(lowest.shares[seat], 0, SPOKEN)
        yield f"{game.players[seat]}'s lowest chance to win was {share}{when}{condition}."


def describe_points_lost(review: Review, notation: Notation = WRITTEN) -> str:
    """One line on how well a solo game was played. The dice have no part in it."""
    if lost := review.accounts[0].lost:
        return f"Your choices lost {told_apart(lost, 0, points, notation)[0]} points."
    if any(verdict and verdict.grade != Grade.FORCED for verdict in review.verdicts):
        return "No points lost: every choice was the best."
    return "No points lost: the dice left you no choice."


def best_play_against(boxes: Sequence[SameDice], steps: Sequence[Step]) -> str:
    """Best play's scores beside those of the player who made these steps."""
    best, own = sum(box.score for box in boxes), sum(scores_of(0, finished_turns(steps)))
    opening = f"Best play on your dice: {best}{steps[0].before.rules.measure.after_figure}"
    if len(boxes) > 1:
        opening += f" in these {len(boxes)} boxes"
    if all(box.parted_at is None for box in boxes):
        return f"{opening}. You played just as it would."
    if best < own:
        return f"{opening}, which beats you by {own - best}."
    if best == own:
        return f"{opening}, like you, by other choices."
    return f"{opening}. {_CAN_BE_UNLUCKY}"


def describe_parting(verdict: Verdict) -> str:
    """The player's choice beside best play's, and the reason."""
    played, best = verdict.played.choice, verdict.advice.best_alone.choice
    did, does = ("shut", "shuts") if isinstance(played, Shut) else ("rolled", "rolls")
    choices = f"You {did} {choice_name(played)}; best play {does} {choice_name(best)}."
    return f"{choices} {reason_words(verdict.reason)}" if verdict.reason else choices


def describe_best_play(step: Step, own_turn: Turn) -> str:
    """One of best play's steps. Its last is set against `own_turn`, which is how the player's box ended."""
    action, turn = step.action, step.after.finished_turn
    assert isinstance(action, Roll | Shut)
    does = f"rolls {listed(action.faces)}" if isinstance(action, Roll) else f"shuts {choice_name(action)}"
    if turn is None:
        return f"Best play {does}."
    ending = "and has no move" if turn.board else "and the box is shut"
    unlucky = f" {_CAN_BE_UNLUCKY}" if turn.score > own_turn.score else ""
    return f"Best play {does}, {ending}. It scores {turn.score:,}; you scored {own_turn.score:,}.{unlucky}"


def accounts_table(
    game: Game, turns: Sequence[Turn], accounts: Sequence[Account], *, practising: Container[int] = ()
) -> Table:
    """Everyone's total, best first, with their luck and points lost.

    The seats that are `practising` get their total alone, and so does everyone if there are no `accounts`.
    """
    last_turn, totals = {turn.seat: turn for turn in turns}, totals_to_place_by(game, turns)
    winners = game.outcome.winners if game.outcome else ()
    total, box = ("Score", "Left open") if game.rules.is_one_round else ("Total", "Last box")

    def cells(seat: int) -> list[object]:
        turn, name = last_turn.get(seat), game.players[seat]
        gone = " left" if seat in game.leavers else " out" if seat not in game.seats_in else ""
        row: list[object] = [
            Text(f"★ {name}", "bold") if seat in winners else Text(f"  {name}"),
            f"{totals.get(seat, '–')}{gone}",
            as_list(turn.board if turn else game.boards[seat]) if seat in totals else "not finished",
        ]
        if accounts:
            is_judged = turn and seat not in practising
            row += [signed(accounts[seat].luck), points(accounts[seat].lost)] if is_judged else ["–", "–"]
        return row

    headings = ["  Player", total, box, *(["Luck", "Lost"] if accounts else [])]
    return table(headings, (cells(seat) for tied in placings(game, turns) for seat in tied), words=(0, 1, 2))


def other_scorings_table(game: Game, turns: Sequence[Turn], *, practising: Container[int] = ()) -> Table:
    """What each player's last box would score in the ways that these rules do not use."""
    last_turn = {turn.seat: turn for turn in turns if turn.seat not in practising}
    headings = [f"If by {scoring}" for scoring in SCORINGS if scoring != game.rules.scoring]
    rows = (
        [f"  {game.players[seat]}", *_other_scorings(game.rules, last_turn[seat]).values()]
        for tied in placings(game, turns)
        for seat in tied
        if seat in last_turn
    )
    return table(["  Player", *headings], rows)


def round_by_round(game: Game, steps: Sequence[Step]) -> Table:
    """A table of what each round added to each player's total, above that total."""
    added = points_by_round(steps)
    rows: list[list[object]] = [
        [number, *(added.get((number, seat), "–") for seat in range(len(game.players)))]
        for number in range(1, game.round + 1)
    ]
    return table(["Round", *game.players], [*rows, [Text(str(cell), "bold") for cell in ("Total", *game.totals)]])


def review_json(
    record: Record, steps: Sequence[Step], review: Review, *, only_mistakes: bool = False
) -> dict[str, Any]:
    """What `review --json` prints. Forced steps are left out of its choices."""
    game = steps[-1].after if steps else record.opening()
    outcome = game.outcome
    turns, is_race = finished_turns(steps), record.rules.flow.is_race
    return {
        "finished": outcome is not None,
        "winners": [record.players[seat].name for seat in outcome.winners] if outcome else [],
        "expected_score": None if is_race else review.par,
        "expected_rolls": review.par if is_race else None,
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
