"""One player's results in words: the sitting so far, new records and the daily."""

from collections.abc import Sequence

from shutbox.engine.actions import Roll
from shutbox.engine.english import counted
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.engine.presets import named_after_preset
from shutbox.engine.record import Record, finished_turns
from shutbox.play import daily
from shutbox.play.controller import Controller
from shutbox.play.seats import judged_people
from shutbox.storage.career import Totals
from shutbox.text.numbers import points

NOW_HELPED = "This game is now marked as helped, so it sets no record."


def sitting_tally(
    earlier: Sequence[Controller], controller: Controller, *, box_is_over: bool, notation: Notation = WRITTEN
) -> str:
    """`Box 23 · shut 2 · average 11.8`, for a player alone."""
    if len(controller.record.players) > 1:
        return ""
    scores = [score for game in (*earlier, controller) for score in game.scores]
    box_number = len(scores) if box_is_over else len(scores) + 1
    parts = [f"Box {box_number}"]
    if scores:
        parts += [f"shut {scores.count(0)}", f"average {points(sum(scores) / len(scores), notation=notation)}"]
    return notation.separator.join(parts)


def modes(record: Record) -> list[str]:
    """A word or two for each way in which this game is not an ordinary one."""
    labels = {
        "daily": record.daily and not record.seeded,
        "past daily" if daily.is_past(record) else "daily again": daily.is_retry(record),
        "seeded": record.seeded and not record.daily,
        "real dice": record.real_dice,
        "helped": record.helped,
    }
    return [label for label, applies in labels.items() if applies]


def opening_words(controller: Controller) -> str | None:
    """What to say as a daily begins: whether this try counts. Other games need nothing."""
    if not controller.record.daily:
        return None
    if controller.record.seeded and daily.is_past(controller.record):
        return f"The daily of {controller.record.daily}: it is late, and counts for no streak."
    if game_id := controller.unfinished_first_try:
        return f"Only today's first try counts, and it is unfinished: quit, then `shutbox resume {game_id}`."
    if controller.record.seeded:
        return "You have already begun today's daily, and only the first try counts."
    return "Today's daily: only this first try counts."


def new_records(controller: Controller, notation: Notation = WRITTEN) -> list[str]:
    """A sentence for each record that this game broke. A player alone is told only the first."""
    is_solo = len(controller.record.players) == 1
    lines = []
    for name, before, after in controller.save_state.careers:
        whose = "" if is_solo else f" for {name}"
        lines += [f"{notation.star}New record{whose}: {record}." for record in _records_broken(before, after, notation)]
    return lines[:1] if is_solo else lines


def _records_broken(old: Totals, new: Totals, notation: Notation) -> list[str]:
    candidates = [
        (old.best, new.best, f"best score {new.best}"),
        (old.best_total, new.best_total, f"best total {new.best_total}"),
        (old.most_rounds, new.most_rounds, f"{counted(new.most_rounds or 0, 'round')} survived"),
    ]
    # A first result has nothing to beat, so it is not announced.
    broken = [words for was, now, words in candidates if was is not None and now != was]
    for length, average in new.best_averages.items():
        if average is not None and average != old.best_averages[length]:
            broken.append(f"average {points(average, notation=notation)} over {length} boxes in a row")
    return broken


def is_graded(record: Record) -> bool:
    """Whether the result says how well the game was played: only to a person alone who is not practising."""
    return len(record.players) == 1 and bool(judged_people(record))


def daily_result(controller: Controller, notation: Notation = WRITTEN) -> str:
    """A few lines to paste to a friend. They give away neither the dice nor the moves."""
    record, turns = controller.record, finished_turns(controller.steps)
    if not record.daily or not controller.game.outcome:
        return ""
    tiles, left = record.rules.fresh_board.bit_count(), turns[-1].board.bit_count()
    bar = f"{tiles - left} of {tiles} shut," if notation is SPOKEN else "■" * (tiles - left) + "□" * left
    rolls = counted(sum(isinstance(step.action, Roll) for step in controller.steps), "roll")
    facts = [f"score {controller.game.totals[0]}", rolls if len(turns) == 1 else counted(len(turns), "round")]
    if record.seeded and daily.is_past(record):
        facts.append("late")
    elif not record.is_ranked:
        facts.append("not a first try" if record.seeded else "helped")
    elif controller.save_state.careers:
        facts.append(f"streak {controller.save_state.daily_streak}")
    heading = f"Shut the Box daily {record.daily}{notation.separator}{named_after_preset(record.rules).name}"
    return f"{heading}\n{bar} {notation.separator.join(facts)}"
