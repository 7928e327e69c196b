"""From the state of play to a frame: what each widget shows, and every word on the table."""

from collections.abc import Sequence

from shutbox.engine.actions import Shut
from shutbox.engine.english import listed
from shutbox.engine.game import Game
from shutbox.engine.moves import targets
from shutbox.engine.presets import name_of
from shutbox.engine.record import Step
from shutbox.engine.refusals import wanted
from shutbox.engine.tiles import Tiles, as_sum, total
from shutbox.reports import narration
from shutbox.tui.art.buttons import Button
from shutbox.tui.table.frame import Frame
from shutbox.tui.table.scores import as_turn_ended, scores_view
from shutbox.tui.table.state import Stage, TableState
from shutbox.tui.widgets.bars import Heading, Line
from shutbox.tui.widgets.picker import Entry, PickerView
from shutbox.tui.widgets.rack import RackView
from shutbox.tui.widgets.tray import TrayView

_STORY_STEPS = 12


def present(state: TableState) -> Frame:
    game = as_turn_ended(state.session.steps[-1]) if state.stage is Stage.TURN_OVER else state.game
    tray, prompt = {Stage.ROLL: _rolling, Stage.MOVE: _moving, Stage.TURN_OVER: _turn_over}[state.stage](state)
    return Frame(
        heading=heading(game),
        rack=RackView(game.rules, game.board, state.selection, _dead_ends(state)),
        tray=tray,
        prompt=state.notice or prompt,
        picker=_moves(state) if state.stage is Stage.MOVE else story(state.session.steps),
        scores=scores_view(game),
    )


def heading(game: Game) -> Heading:
    return Heading(name_of(game.rules), " · ".join(filter(None, (narration.round_name(game), f"{game.player}'s turn"))))


def story(steps: Sequence[Step]) -> PickerView:
    """The last few events. They stay in view, so a hurried key never hides how a turn ended."""
    lines = []
    for step in steps[-_STORY_STEPS:]:
        told = narration.tell(step)
        if turn := step.after.finished_turn:
            told[1:2] = [str(turn), f"{step.before.player} scores {turn.score}."]
        lines += told
    return PickerView("So far", story=tuple(lines or ["Shut as many tiles as you can.", "The lowest score is best."]))


def _rolling(state: TableState) -> tuple[TrayView, Line]:
    game, usual = state.game, state.session.usual_dice
    last = state.session.steps[-1] if state.session.steps else None
    buttons = [Button("space", "Roll" if game.dice_allowed == (2,) else _dice_words(usual), "roll")]
    ask = f"{game.player}, press Space to roll{'' if game.dice_allowed == (2,) else ' ' + _dice_words(usual).lower()}"
    for count in set(game.dice_allowed) - {usual}:
        buttons.append(Button(str(count), _dice_words(count), f"roll({count})"))
        ask += f", or {count} for {_dice_words(count).lower()}"
    if game.passed:
        buttons.append(Button("t", "Take {} {}".format(*game.passed), "take"))
        ask += f", or T to take the passed {listed(game.passed)}"
    faces, captions, aside = game.passed or (0,) * usual, (f"{game.player}'s turn",), "Passed dice" * bool(game.passed)
    if last and last.before.in_roll_off and not isinstance(last.action, Shut):
        faces, aside = last.action.faces, f"{last.before.player}: {narration.as_addition(last.action.faces)}"
        ask = " ".join(filter(None, (narration.tell_roll_off(last), ask)))
    if game.in_roll_off:
        captions = ("Highest roll starts",)
    return TrayView(faces, captions, aside, tuple(buttons)), Line(f"{ask}.")


def _dice_words(count: int) -> str:
    return "One die" if count == 1 else "Two dice"


def _moving(state: TableState) -> tuple[TrayView, Line]:
    game, selection = state.game, state.selection
    captions = tuple(target.caption for target in targets(game.rules, game.faces))
    buttons = (Button("enter", "Shut", "shut"),)
    aside = ""
    if state.picking and selection:
        aside = f"Picked {as_sum(selection)}" + f" = {total(selection)}" * (selection.bit_count() > 1)
    if state.picking and selection in state.moves:
        ask = f"Press Enter to shut {as_sum(selection)}."
    elif state.picking and not state.moves:
        ask = f"No move has {as_sum(selection)} in it. Backspace clears."
    elif len(state.moves) == 1 and not state.picking:
        ask = f"Press Enter to shut {as_sum(selection)}." if state.narrowed_to else "Only one move. Press Enter."
    else:
        ask = f"Pick {wanted(game.rules, game.faces)}, then press Enter."
    return TrayView(game.faces, captions, aside, buttons), Line(ask)


def _turn_over(state: TableState) -> tuple[TrayView, Line]:
    step, game = state.session.steps[-1], state.game
    turn = game.finished_turn
    assert turn is not None
    if game.outcome:
        then = "Space: the result."
    else:
        then = f"Space: {game.player}'s turn." if len(game.players) > 1 else "Space: next round."
    words = " ".join(filter(None, (narration.tell_turn(game, turn), narration.tell_knockouts(step), then)))
    is_shut = turn.reason == "shut"
    captions = ("★ THE BOX IS SHUT! ★",) if is_shut else tuple(t.caption for t in targets(game.rules, turn.faces))
    tray = TrayView(
        turn.faces,
        captions or (str(turn),),
        f"Score {turn.score}" if is_shut or not captions else f"No move. Score {turn.score}",
        (Button("space", "Result" if game.outcome else "Next", "move_on"),),
        confetti=int(is_shut),
    )
    return tray, Line(words, "good" if is_shut else "accent")


def _dead_ends(state: TableState) -> Tiles:
    """The open tiles that cannot complete a move with those picked so far."""
    if not (state.picking and state.selection):
        return 0
    useful = state.selection
    for move in state.moves:
        useful |= move
    return state.game.board & ~useful


def _moves(state: TableState) -> PickerView:
    listed_moves = set(state.moves)
    is_grouped = len(targets(state.game.rules, state.game.faces)) > 1
    entries = []
    for caption, group in state.groups.items():
        shown = [Entry(as_sum(move), move) for move in group if move in listed_moves]
        entries += [Entry(caption), *shown] if shown and is_grouped else shown
    title = f"Moves with {as_sum(state.narrowed_to)}" if state.narrowed_to else "Moves"
    return PickerView(f"{title} ({len(listed_moves)})", tuple(entries), state.selection)
