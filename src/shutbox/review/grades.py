"""The grades of choices, and the swings in everyone's chance to win. Nothing here imports NumPy.

A *history* has an entry for the opening and one for the position after each step: None where no chance is shown.

The chances assume the best choice from each position on, so no move raises its player's own. Where they assume steady
play, a move can shift them either way. If they are known only for the end of a game, the turning point keeps to
that part, provided that they still changed in it.
"""

from collections.abc import Container, Iterable, Sequence
from enum import StrEnum

from shutbox.engine.record import Record, Step
from shutbox.solver.ties import as_good_as, best_of
from shutbox.solver.winning.chances import Chances


class Grade(StrEnum):
    """How good a choice was. The values are also what `review --json` prints."""

    FORCED = "forced"
    """There was nothing else to do."""
    BEST = "best"
    """No choice has a lower expected score."""
    BEST_FOR_WINNING = "best for winning"
    """It costs points, but wins more often than the best choice for score."""
    AS_GOOD_FOR_WINNING = "as good for winning"
    """It costs points, but no choice wins more often."""
    CLOSE = "close"
    MISTAKE = "mistake"
    BIG_MISTAKE = "big mistake"


ChanceHistory = tuple[Chances | None, ...]


def changes_at(history: ChanceHistory, index: int) -> list[float]:
    """What the step with this index added to each seat's share. Empty unless both its sides are known."""
    before, after = history[index : index + 2] if history else (None, None)
    if before is None or after is None:
        return []
    return [new - old for old, new in zip(before.shares, after.shares, strict=True)]


def largest_swing(history: ChanceHistory, among: Iterable[int]) -> int | None:
    """The index, `among` these, of the step that changed a chance to win most. None if no change is known."""
    sizes = {index: max(map(abs, changes_at(history, index)), default=0.0) for index in among}
    swings = [index for index, size in sizes.items() if not as_good_as(1, 1 + size)]
    return best_of(swings, sizes.__getitem__)[0] if swings else None


def without_choices_of(
    seats: Container[int], record: Record, steps: Sequence[Step], history: ChanceHistory
) -> ChanceHistory:
    """The history with each turn of these seats as one jump, so that none of their choices is judged."""
    if not history:
        return ()
    shown = list(history)
    for place, step in enumerate(steps, start=1):
        is_uncalled = record.awaits_call and place == len(steps)
        if step.before.seat in seats and not step.before.in_roll_off and (is_uncalled or not step.after.finished_turn):
            shown[place] = None
    return tuple(shown)
