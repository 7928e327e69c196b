"""The tray and the prompt while a roll is due."""

from dataclasses import replace

from shutbox.engine.actions import Roll, Take
from shutbox.engine.english import counted_dice, listed
from shutbox.play import narration
from shutbox.play.advice import choice_name
from shutbox.play.controller import Controller, Due
from shutbox.play.seats import policy_of
from shutbox.play.solo import opening_words
from shutbox.tui.kit.views import Line, Offer
from shutbox.tui.table.allowed import allows
from shutbox.tui.table.state import TableState
from shutbox.tui.tabletop.views import TrayView

HURRY = Offer("Hurry", "hurry")


def rolling(state: TableState) -> tuple[TrayView, Line]:
    """What to show to whoever is about to roll."""
    controller, game = state.controller, state.game
    if state.due is Due.COMPUTER:
        tray, ask = _watching(state)
    else:
        tray, ask = _typing(state) if controller.record.real_dice else _throwing(state)
    if allows(state, "take"):
        tray = replace(tray, buttons=(*tray.buttons, Offer("Take {} {}".format(*game.passed), "take")))
        ask += f", or T to take the passed {listed(game.passed)}"
    if game.in_roll_off and not controller.record.real_dice:
        return replace(tray, captions=("Who starts?",)), Line("Press Space, and everyone rolls to see who starts.")
    news = narration.tell_roll_off(controller.steps[-1]) if controller.steps else opening_words(controller)
    return tray, Line(f"{news} {ask}." if news else f"{ask}.")


def roll_off_dice(controller: Controller) -> dict[int, str]:
    """What each seat rolled last in the roll-off, until the game's first roll."""
    if controller.steps and not controller.steps[-1].before.in_roll_off:
        return {}
    rolled = {}
    for before, action, _ in controller.steps:
        if isinstance(action, Roll):
            does_own_sums = policy_of(controller.record.players[before.seat]).does_sums
            rolled[before.seat] = listed(action.faces) if does_own_sums else str(sum(action.faces))
    return rolled


def _watching(state: TableState) -> tuple[TrayView, str]:
    game, intent = state.game, state.controller.intent
    faces = (0,) * intent if isinstance(intent, int) else game.passed or (0, 0)
    verb = "takes" if isinstance(intent, Take) else "rolls"
    doing = "is thinking" if intent is None else f"{verb} {choice_name(intent)}"
    doing = f"leaves the passed dice and {doing}" if game.passed and isinstance(intent, int) else doing
    return TrayView(faces, (), "", (HURRY,)), f"{game.player} {doing}. Space hurries"


def _throwing(state: TableState) -> tuple[TrayView, str]:
    game, usual = state.game, state.controller.usual_dice
    is_plain_roll = game.dice_allowed == (2,)
    buttons = [Offer("Roll" if is_plain_roll else counted_dice(usual).capitalize(), "roll")]
    ask = f"{game.player}, press Space to roll{'' if is_plain_roll else ' ' + counted_dice(usual)}"
    for count in set(game.dice_allowed) - {usual}:
        buttons.append(Offer(counted_dice(count).capitalize(), f"key('{count}')"))
        ask += f", or {count} for {counted_dice(count)}"
    aside = "These dice were passed" if game.passed else ""
    return TrayView(game.passed or (0,) * usual, (), aside, tuple(buttons)), ask


def _typing(state: TableState) -> tuple[TrayView, str]:
    game = state.game
    faces = (*state.typed, 0, 0)[: max(state.controller.dice_allowed)]
    tray = TrayView(faces, ("What did you roll?",), "", (Offer("Done", "confirm_dice"),), keypad="123456")
    dice = listed((counted_dice(count) for count in state.controller.dice_allowed), "or")
    if state.controller.player.bot:
        return tray, f"Roll {dice} for {game.player}, type what you see and press Enter"
    return tray, f"{game.player}, roll {dice}, type the faces and press Enter"
