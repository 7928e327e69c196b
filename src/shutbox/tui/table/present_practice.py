"""The table as a practising child sees it: one large sum, a few short words, and their stars."""

from dataclasses import replace

from shutbox.engine.tiles import as_sum
from shutbox.play import practice
from shutbox.play.controller import Controller, Due
from shutbox.play.practice import is_sum_done
from shutbox.tui.kit.views import Line, Offer
from shutbox.tui.table.state import TableState
from shutbox.tui.tabletop.views import StarsView, TrayView

PRAISE = "★ Yes!"

_MOVE_BUTTONS = (Offer("Shut", "shut"), Offer("No move", "no_move"), Offer("Count", "count_dot"))
_SCORE_BUTTONS = (Offer("Done", "check_score"), Offer("Skip", "skip_score"))


def was_right(controller: Controller) -> bool:
    """Whether the last thing that happened was a child's right answer."""
    if not controller.steps or controller.record.awaits_call:
        return False
    return is_sum_done(controller.record, controller.steps[-1])


def stars_view(state: TableState) -> StarsView:
    """The child's stars, and the buttons that the large sum leaves no room for on the felt."""
    if state.practice.score_question:
        return StarsView(state.practice.stars, _SCORE_BUTTONS)
    return StarsView(state.practice.stars, _MOVE_BUTTONS if state.due is Due.MOVE else ())


def working_out(state: TableState) -> tuple[TrayView, Line]:
    """The roll as a sum, with its answer once a hint has told it."""
    game = state.game
    is_told = state.controller.help_step >= practice.THE_TOTAL
    targets = practice.targets_to_work_out(game.rules, game.faces)
    sums = [target.caption if is_told else target.question for target in targets if target.arithmetic]
    if len(game.faces) == 1:
        sums = [f"= {game.faces[0] if is_told else '?'}"]
    matching = next((target.question for target in targets if target.answer is None), "")
    tray = TrayView(game.faces, sums=tuple(sums) or ("?",), dot_numbers=state.practice.dot_numbers)
    if matching:
        tray = replace(tray, aside=f"or {matching}" if sums else matching)
    return tray, Line(f"{as_sum(state.raised)}? Press Enter." if state.raised else f"{game.player}, pick tiles.")


def adding_up_score(state: TableState) -> tuple[TrayView, Line]:
    """The question about their own score, with what they have typed so far."""
    question = state.practice.score_question
    assert question is not None
    asked = f"{question.arithmetic or 'Score'} = {state.practice.typed_score or '?'}"
    return TrayView(sums=(asked,), keypad="1234567890"), Line(f"{PRAISE} No move. {question.words}", "good")


def praised(tray: TrayView, prompt: Line) -> tuple[TrayView, Line]:
    """The tray and the prompt for the next roll, after a right answer."""
    return replace(tray, captions=tray.captions or ("Yes!",)), Line(f"{PRAISE} {prompt.text}", "good")
