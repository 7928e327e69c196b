"""The tray and the prompt while a roll is due."""

from dataclasses import replace

from shutbox.engine.actions import Roll
from shutbox.engine.english import listed
from shutbox.reports import challenge, narration
from shutbox.tui.art.buttons import Button
from shutbox.tui.table.state import TableState
from shutbox.tui.widgets.bars import Line
from shutbox.tui.widgets.tray import TrayView

_DICE = {1: "one die", 2: "two dice"}


def rolling(state: TableState) -> tuple[TrayView, Line]:
    session, game = state.session, state.game
    tray, ask = _typing(state) if session.record.real_dice else _throwing(state)
    if game.passed:
        tray = replace(tray, buttons=(*tray.buttons, Button("t", "Take {} {}".format(*game.passed), "take")))
        ask += f", or T to take the passed {listed(game.passed)}"
    if game.in_roll_off:
        tray = replace(tray, captions=("Highest roll starts",))
    if not session.steps:
        return tray, Line(" ".join(filter(None, (challenge.opening_words(session.record), f"{ask}."))))
    before, action, _ = last = session.steps[-1]
    if before.in_roll_off and isinstance(action, Roll) and not tray.keypad:
        rolled = (
            listed(action.faces)
            if session.record.players[before.seat].practice
            else narration.as_addition(action.faces)
        )
        tray = replace(tray, faces=action.faces, aside=f"{before.player}: {rolled}")
    return tray, Line(" ".join(filter(None, (narration.tell_roll_off(last), f"{ask}."))))


def _throwing(state: TableState) -> tuple[TrayView, str]:
    game, usual = state.game, state.session.usual_dice
    is_plain_roll = game.dice_allowed == (2,)
    buttons = [Button("space", "Roll" if is_plain_roll else _DICE[usual].capitalize(), "roll")]
    ask = f"{game.player}, press Space to roll{'' if is_plain_roll else ' ' + _DICE[usual]}"
    for count in set(game.dice_allowed) - {usual}:
        buttons.append(Button(str(count), _DICE[count].capitalize(), f"roll({count})"))
        ask += f", or {count} for {_DICE[count]}"
    aside = "These dice were passed" if game.passed else ""
    return TrayView(game.passed or (0,) * usual, (f"{game.player}'s turn",), aside, tuple(buttons)), ask


def _typing(state: TableState) -> tuple[TrayView, str]:
    game = state.game
    faces = (*state.typed, 0, 0)[: max(game.dice_allowed)]
    tray = TrayView(faces, (f"{game.player}'s turn",), " ", (Button("enter", "Done", "roll"),), keypad=True)
    dice = listed((_DICE[count] for count in game.dice_allowed), "or")
    return tray, f"{game.player}, roll {dice}, type the faces and press Enter"
