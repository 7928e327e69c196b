"""One player's results in words: the sitting so far, new records, best play and the daily."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shutbox.engine.actions import Roll
from shutbox.engine.english import counted
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.presets import named_after_preset
from shutbox.engine.record import Record, finished_turns
from shutbox.engine.tiles import each
from shutbox.play.controller import Controller
from shutbox.storage.career import RUN_LENGTHS, Career
from shutbox.text.numbers import points

if TYPE_CHECKING:
    from shutbox.solver.same_dice import SameDice

NOW_HELPED = "This game is now marked as helped, so it sets no record."
CAN_BE_UNLUCKY = "Best play can be unlucky: it is best only on average."


def sitting_tally(
    earlier: Sequence[Controller], controller: Controller, *, box_is_over: bool, notation: Notation = WRITTEN
) -> str:
    """`Box 23 · shut 2 · average 11.8 · 7 behind best play`, for a player alone."""
    if len(controller.record.players) > 1:
        return ""
    scores = [score for game in (*earlier, controller) for score in game.scores]
    box_number = len(scores) if box_is_over else len(scores) + 1
    parts = [f"Box {box_number}"]
    if scores:
        parts += [f"shut {scores.count(0)}", f"average {points(sum(scores) / len(scores), notation=notation)}"]
    if controller.policy.sees_strategy and (against := tally_against_best_play([*earlier, controller])):
        parts.append(against)
    return notation.separator.join(parts)


def modes(record: Record) -> list[str]:
    """A word or two for each way in which this game is not an ordinary one."""
    labels = {
        "daily": record.daily and not record.seeded,
        "daily again": record.daily and record.seeded,
        "seeded": record.seeded and not record.daily,
        "real dice": record.real_dice,
        "helped": record.helped,
    }
    return [label for label, applies in labels.items() if applies]


def opening_words(controller: Controller) -> str | None:
    """What to say as a daily begins: whether this try counts. Other games need nothing."""
    if not controller.record.daily:
        return None
    if game_id := controller.unfinished_first_try:
        return f"Only today's first try counts, and it is unfinished: quit, then `shutbox resume {game_id}`."
    if controller.record.seeded:
        return "You have already begun today's daily, and only the first try counts."
    return "Today's daily: only this first try counts."


def new_records(controller: Controller, notation: Notation = WRITTEN) -> list[str]:
    """A sentence for each record that this game broke."""
    is_solo = len(controller.record.players) == 1
    lines = []
    for before, after in controller.save_state.careers:
        whose = "" if is_solo else f" for {after.name}"
        lines += [f"{notation.star}New record{whose}: {record}." for record in _records_broken(before, after, notation)]
    return lines


def _records_broken(before: Career, after: Career, notation: Notation) -> list[str]:
    old, new = before.records, after.records
    candidates = [
        (old.best, new.best, f"best score {new.best}"),
        (old.best_total, new.best_total, f"best total {new.best_total}"),
        (old.most_rounds, new.most_rounds, f"{counted(new.most_rounds or 0, 'round')} survived"),
    ]
    # A first result has nothing to beat, so it is not announced.
    broken = [words for was, now, words in candidates if was is not None and now != was]
    for length in RUN_LENGTHS:
        if (average := after.best_average(length)) is not None and average != before.best_average(length):
            broken.append(f"average {points(average, notation=notation)} over {length} boxes in a row")
    return broken


def personal_bests(controller: Controller, notation: Notation = WRITTEN) -> str:
    """A line with the personal bests that a solo player is trying to beat."""
    if len(controller.record.players) > 1 or not controller.save_state.careers:
        return ""
    if not controller.record.counts:
        return f"Kept apart from the records: {', '.join(modes(controller.record))}."
    career = controller.save_state.careers[0][1]
    parts = [f"Your best score {career.records.best}"]
    for length in RUN_LENGTHS:
        if (average := career.best_average(length)) is None:
            parts.append(f"{length - len(career.run)} more to play for an average over {length}")
            break
        parts.append(f"best average over {length}: {points(average, notation=notation)}")
    return notation.separator.join(parts)


def daily_result(controller: Controller) -> str:
    """A few lines to paste to a friend. They give away neither the dice nor the moves."""
    record, turns = controller.record, finished_turns(controller.steps)
    if not record.daily or not controller.game.outcome:
        return ""
    shut = record.rules.fresh_board.bit_count() - turns[-1].board.bit_count()
    bar = "■" * shut + "□" * len(each(turns[-1].board))
    rolls = counted(sum(isinstance(step.action, Roll) for step in controller.steps), "roll")
    facts = [f"score {controller.game.totals[0]}", rolls if len(turns) == 1 else counted(len(turns), "round")]
    if not record.counts:
        facts.append("not a first try" if record.seeded else "helped")
    elif controller.save_state.careers:
        facts.append(f"streak {controller.save_state.daily_streak}")
    return f"Shut the Box daily {record.daily} · {named_after_preset(record.rules).name}\n{bar} {' · '.join(facts)}"


def best_play_words(controller: Controller) -> str:
    """What best play scored on this game's dice, and what to make of it. Nothing until that is known."""
    return best_play_against(controller.best_play, sum(controller.scores)) if controller.best_play else ""


def best_play_against(boxes: Sequence[SameDice], own: int) -> str:
    """What best play scored in these boxes, against the player's own total."""
    best = sum(box.score for box in boxes)
    opening = f"Best play on your dice: {best}"
    if len(boxes) > 1:
        opening += f" in these {len(boxes)} boxes"
    if all(box.parted_at is None for box in boxes):
        return f"{opening}. You played just as it would."
    if best < own:
        return f"{opening}, which beats you by {own - best}."
    if best == own:
        return f"{opening}, like you, by other choices."
    return f"{opening}. You beat it by {best - own}!\n{CAN_BE_UNLUCKY}"


def tally_against_best_play(games: Sequence[Controller]) -> str:
    """`7 behind best play`, over those of the games where its score is known."""
    known = [game for game in games if game.best_play]
    if not known:
        return ""
    lead = sum(box.score for game in known for box in game.best_play) - sum(sum(game.scores) for game in known)
    if lead == 0:
        return "level with best play"
    return f"{lead} ahead of best play" if lead > 0 else f"{-lead} behind best play"
