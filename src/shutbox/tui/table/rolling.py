"""The tray and the prompt while a roll is due."""

from dataclasses import replace

from shutbox.engine.actions import Roll, Take
from shutbox.engine.english import counted_dice, listed
from shutbox.reports import challenge, narration
from shutbox.reports.advice import choice_name
from shutbox.tui.art.buttons import Button
from shutbox.tui.table.state import Stage, TableState
from shutbox.tui.widgets.bars import Line
from shutbox.tui.widgets.tray import TrayView

HURRY = Button("space", "Hurry", "hurry")


def rolling(state: TableState) -> tuple[TrayView, Line]:
    session, game = state.session, state.game
    if state.stage is Stage.COMPUTER:
        tray, ask = _watching(state)
    else:
        tray, ask = _typing(state) if session.record.real_dice else _throwing(state)
    if state.allows("take"):
        tray = replace(tray, buttons=(*tray.buttons, Button("t", "Take {} {}".format(*game.passed), "take")))
        ask += f", or T to take the passed {listed(game.passed)}"
    if game.in_roll_off:
        tray = replace(tray, captions=("Highest starts",))
    if not session.steps:
        return tray, Line(" ".join(filter(None, (challenge.opening_words(session), f"{ask}."))))
    before, action, _ = last = session.steps[-1]
    if before.in_roll_off and isinstance(action, Roll) and not tray.keypad:
        rolled = (
            listed(action.faces)
            if session.record.players[before.seat].practice
            else narration.as_addition(action.faces)
        )
        tray = replace(tray, faces=action.faces, aside=f"{before.player}: {rolled}")
    return tray, Line(" ".join(filter(None, (narration.tell_roll_off(last), f"{ask}."))))


def _watching(state: TableState) -> tuple[TrayView, str]:
    game, intent = state.game, state.intent
    faces = (0,) * intent if isinstance(intent, int) else game.passed or (0, 0)
    verb = "takes" if isinstance(intent, Take) else "rolls"
    doing = "is thinking" if intent is None else f"{verb} {choice_name(intent)}"
    doing = f"leaves the passed dice and {doing}" if game.passed and isinstance(intent, int) else doing
    return TrayView(faces, (f"{game.player}'s turn",), "", (HURRY,)), f"{game.player} {doing}. Space hurries"


def _throwing(state: TableState) -> tuple[TrayView, str]:
    game, usual = state.game, state.session.usual_dice
    is_plain_roll = game.dice_allowed == (2,)
    buttons = [Button("space", "Roll" if is_plain_roll else counted_dice(usual).capitalize(), "roll")]
    ask = f"{game.player}, press Space to roll{'' if is_plain_roll else ' ' + counted_dice(usual)}"
    for count in set(game.dice_allowed) - {usual}:
        buttons.append(Button(str(count), counted_dice(count).capitalize(), f"roll({count})"))
        ask += f", or {count} for {counted_dice(count)}"
    aside = "These dice were passed" if game.passed else ""
    return TrayView(game.passed or (0,) * usual, (f"{game.player}'s turn",), aside, tuple(buttons)), ask


def _typing(state: TableState) -> tuple[TrayView, str]:
    game = state.game
    faces = (*state.typed, 0, 0)[: max(state.dice_allowed)]
    tray = TrayView(faces, (f"{game.player}'s turn",), " ", (Button("enter", "Done", "roll"),), keypad=True)
    dice = listed((counted_dice(count) for count in state.dice_allowed), "or")
    if state.session.player.bot:
        return tray, f"Roll {dice} for {game.player}, type what you see and press Enter"
    return tray, f"{game.player}, roll {dice}, type the faces and press Enter"
