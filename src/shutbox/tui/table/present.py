"""From the state of play to a frame: what each widget shows, and every word on the table."""

from collections.abc import Sequence
from dataclasses import replace

from shutbox.engine.game import Game
from shutbox.engine.moves import targets
from shutbox.engine.record import Step
from shutbox.engine.refusals import wanted, why_not_tiles
from shutbox.engine.tiles import Tiles, as_sum, total
from shutbox.reports import challenge, narration
from shutbox.reports.advice import par_note
from shutbox.session import practice
from shutbox.session.host import Sitting
from shutbox.tui.art.buttons import Button
from shutbox.tui.table.coaching import coached, with_standing
from shutbox.tui.table.frame import Frame
from shutbox.tui.table.rolling import HURRY, rolling
from shutbox.tui.table.scores import as_turn_ended, scores_view
from shutbox.tui.table.state import Stage, TableState
from shutbox.tui.widgets.bars import Heading, Line
from shutbox.tui.widgets.picker import Entry, PickerView
from shutbox.tui.widgets.rack import RackView
from shutbox.tui.widgets.tray import TrayView

STORY_STEPS = 12


def present(state: TableState, sitting: Sitting) -> Frame:
    session, is_over = state.session, state.stage is Stage.TURN_OVER
    game = as_turn_ended(session.steps[-1]) if is_over else state.game
    has_list = bool(state.game.faces) and not state.is_practice
    tray, prompt = _tray_and_prompt(state)
    tally = challenge.sitting_tally(sitting.boxes, session, box_is_over=is_over)
    frame = Frame(
        heading=heading(game, [*challenge.modes(session.record), session.rules_name]),
        rack=RackView(game.rules, game.board, state.selection, _dead_ends(state) if has_list else 0),
        tray=tray,
        prompt=state.notice or prompt,
        picker=_moves(state) if has_list else story(narration.tell_latest(session, STORY_STEPS), sitting.last_result),
        scores=scores_view(game, tally, sums=not any(player.practice for player in session.record.players)),
    )
    if state.par is not None:
        frame = replace(frame, scores=replace(frame.scores, note=par_note(state.par)))
    if session.is_coached and state.latest_advice and not is_over:
        frame = replace(frame, scores=with_standing(frame.scores, state.latest_advice))
        return coached(frame, state.advice) if state.advice else frame
    return frame


def _tray_and_prompt(state: TableState) -> tuple[TrayView, Line]:
    if state.stage is Stage.TURN_OVER:
        return _turn_over(state)
    if not state.game.faces:
        return rolling(state)
    if state.stage is Stage.COMPUTER:
        return _watching(state)
    return _practising(state) if state.is_practice else _moving(state)


def heading(game: Game, subject: Sequence[str]) -> Heading:
    status = " · ".join(filter(None, (narration.round_name(game), f"{game.player}'s turn")))
    return Heading(" · ".join(subject), status)


def story(told: Sequence[tuple[Step, list[str]]], last_result: str = "") -> PickerView:
    """The last few events. They stay in view, so a hurried key never hides how a turn ended."""
    lines = [f"Last game: {last_result}"] if last_result and len(told) < STORY_STEPS else []
    for step, sentences in told:
        if len(sentences) > 1 and (turn := step.after.finished_turn):  # Two short lines fit where a long one may not.
            sentences[1:2] = [str(turn), f"{step.before.player} scores {turn.score}."]
        lines += sentences
    return PickerView("So far", story=tuple(lines or ["Shut all that you can.", "A low score is good."]))


def _watching(state: TableState) -> tuple[TrayView, Line]:
    game = state.game
    captions = tuple(target.caption for target in targets(game.rules, game.faces))
    doing = f"picks {as_sum(state.selection)}" if state.selection else "is thinking"
    return TrayView(game.faces, captions, "", (HURRY,)), Line(f"{game.player} {doing}. Space hurries.")


def _practising(state: TableState) -> tuple[TrayView, Line]:
    game = state.game
    is_told = state.help_step >= practice.THE_TOTAL
    captions = tuple(target.caption if is_told else target.question for target in targets(game.rules, game.faces))
    buttons = (Button("enter", "Shut", "shut"), Button("n", "No move", "no_move"))
    aside = f"Picked {as_sum(state.selection)}" if state.selection else ""
    ask = f"{game.player}, pick tiles to fit the dice and press Enter. If none fit, press N."
    return TrayView(game.faces, captions, aside, buttons), Line(ask)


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
        problem = why_not_tiles(game.rules, game.board, selection) or f"No move has {as_sum(selection)} in it."
        ask = f"{problem} Backspace clears."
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
