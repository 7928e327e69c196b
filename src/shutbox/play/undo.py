"""How far back an undo goes. It never takes back leaving or a call of the last round."""

from collections.abc import Sequence

from shutbox.engine.actions import Announcement, Roll, Shut
from shutbox.engine.game import Game
from shutbox.engine.record import Record, Step


def count_rolls(steps: Sequence[Step]) -> int:
    return sum(isinstance(step.action, Roll) for step in steps)


def last_roll(steps: Sequence[Step]) -> int | None:
    """The number of actions before the last roll, unless there has been an announcement since."""
    for index in reversed(range(len(steps))):
        if isinstance(steps[index].action, Announcement):
            break
        if isinstance(steps[index].action, Roll):
            return index
    return None


def undo_point(record: Record, steps: Sequence[Step], game: Game, *, ended_turn_on_show: bool) -> int | None:
    """How many actions an undo leaves, or None if there is nothing to undo.

    It takes back a roll of real dice that no person has acted on, or else a person's last move of this turn.
    """
    if not steps:
        return None
    if record.real_dice and (point := last_roll(steps)) is not None:
        since = steps[point + 1 :]
        if all(record.players[step.before.seat].bot for step in since):
            return point
    latest = steps[-1].before
    turn_is_past = game.finished_turn and not (ended_turn_on_show or game.rules.alternate)
    if game.outcome or turn_is_past or record.players[latest.seat].bot:
        return None
    for index in reversed(range(len(steps))):
        before, action, _ = steps[index]
        if isinstance(action, Announcement) or (before.seat, before.round) != (latest.seat, latest.round):
            break
        if isinstance(action, Shut):
            return index
    return None
