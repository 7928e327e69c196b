"""Computer players pause between steps, so that they can be followed by eye."""

from shutbox.play.controller import Due
from shutbox.tui.table.state import TableState

_HURRIED, _BEFORE_A_ROLL, _BEFORE_A_MOVE, _BETWEEN_COMPUTERS = 0.01, 0.7, 1.3, 2.5


def computers_pause(state: TableState) -> float | None:
    """The seconds until the computer's next step, or None if it has none to take."""
    controller, game = state.controller, state.game
    if state.due is Due.COMPUTER and controller.intent is not None:
        if state.is_hurried:
            return _HURRIED
        return _BEFORE_A_MOVE if game.faces else _BEFORE_A_ROLL
    if state.shows_ended_turn and game.finished_turn and not game.outcome:
        ended_by = controller.record.players[game.finished_turn.seat]
        return _BETWEEN_COMPUTERS if ended_by.bot and controller.player.bot else None
    return None
