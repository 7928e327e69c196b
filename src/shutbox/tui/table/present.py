"""From the state of play to a frame: what each widget shows, and every word on the table."""

from collections.abc import Sequence
from dataclasses import replace

from shutbox.engine.moves import targets
from shutbox.engine.refusals import wanted, why_not_tiles
from shutbox.engine.tiles import Tiles, as_sum, total
from shutbox.reports import challenge, narration
from shutbox.reports.advice import par_note
from shutbox.session import practice
from shutbox.session.controller import Controller, Due
from shutbox.tui.kit.views import Line, Offer
from shutbox.tui.table.rolling import HURRY, rolling
from shutbox.tui.table.state import TableState
from shutbox.tui.tabletop.coaching import coached, with_standing
from shutbox.tui.tabletop.scores import as_turn_ended, scores_view
from shutbox.tui.tabletop.story import STORY_STEPS, heading, story
from shutbox.tui.tabletop.views import Entry, Frame, PickerView, RackView, TrayView


def present(state: TableState, earlier: Sequence[Controller]) -> Frame:
    """The frame for this state. `earlier` are the sitting's games before this one."""
    controller, is_over = state.controller, state.shows_ended_turn
    game = as_turn_ended(controller.steps[-1]) if is_over else state.game
    has_list = bool(state.game.faces) and not state.is_practice
    tray, prompt = _tray_and_prompt(state)
    tally = challenge.sitting_tally(earlier, controller, box_is_over=is_over)
    last_result = str(earlier[-1].game.outcome) if earlier else ""
    frame = Frame(
        heading=heading(game, [*challenge.modes(controller.record), controller.rules_name]),
        rack=RackView(game.rules, game.board, state.raised, _dead_ends(state) if has_list else 0),
        tray=tray,
        prompt=state.notice or prompt,
        picker=_moves(state) if has_list else story(narration.tell_latest(controller, STORY_STEPS), last_result),
        scores=scores_view(game, tally, sums=not any(player.practice for player in controller.record.players)),
    )
    if state.best_average is not None:
        frame = replace(frame, scores=replace(frame.scores, note=par_note(state.best_average)))
    if controller.is_coached and controller.advice and not is_over:
        frame = replace(frame, scores=with_standing(frame.scores, controller.advice))
        return coached(frame, controller.advice)
    return frame


def _tray_and_prompt(state: TableState) -> tuple[TrayView, Line]:
    if state.shows_ended_turn:
        return _turn_over(state)
    if not state.game.faces:
        return rolling(state)
    if state.due is Due.COMPUTER:
        return _watching(state)
    return _practising(state) if state.is_practice else _moving(state)


def _watching(state: TableState) -> tuple[TrayView, Line]:
    game = state.game
    captions = tuple(target.caption for target in targets(game.rules, game.faces))
    doing = f"picks {as_sum(state.raised)}" if state.raised else "is thinking"
    return TrayView(game.faces, captions, "", (HURRY,)), Line(f"{game.player} {doing}. Space hurries.")


def _practising(state: TableState) -> tuple[TrayView, Line]:
    game = state.game
    is_told = state.controller.help_step >= practice.THE_TOTAL
    captions = tuple(target.caption if is_told else target.question for target in targets(game.rules, game.faces))
    buttons = (Offer("Shut", "shut"), Offer("No move", "no_move"))
    aside = f"Picked {as_sum(state.selection)}" if state.selection else ""
    ask = f"{game.player}, pick tiles to fit the dice and press Enter. If none fit, press N."
    return TrayView(game.faces, captions, aside, buttons), Line(ask)


def _moving(state: TableState) -> tuple[TrayView, Line]:
    game, selection = state.game, state.selection
    captions = tuple(target.caption for target in targets(game.rules, game.faces))
    buttons = (Offer("Shut", "shut"),)
    aside = ""
    if state.is_picking and selection:
        aside = f"Picked {as_sum(selection)}"
        if selection.bit_count() > 1:
            aside += f" = {total(selection)}"
    if state.is_picking and selection in state.moves:
        ask = f"Press Enter to shut {as_sum(selection)}."
    elif state.is_picking and not state.moves:
        problem = why_not_tiles(game.rules, game.board, selection) or f"No move has {as_sum(selection)} in it."
        ask = f"{problem} Backspace clears."
    elif len(state.moves) == 1 and not state.is_picking:
        ask = f"Press Enter to shut {as_sum(selection)}." if state.narrowed_to else "Only one move. Press Enter."
    else:
        ask = f"Pick {wanted(game.rules, game.faces)}, then press Enter."
    return TrayView(game.faces, captions, aside, buttons), Line(ask)


def _turn_over(state: TableState) -> tuple[TrayView, Line]:
    step, game = state.controller.steps[-1], state.game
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
        (Offer("Result" if game.outcome else "Next", "move_on"),),
        confetti=int(is_shut),
    )
    return tray, Line(words, "good" if is_shut else "accent")


def _dead_ends(state: TableState) -> Tiles:
    """The open tiles that cannot complete a move with those picked so far."""
    if not (state.is_picking and state.selection):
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
    return PickerView(f"{title} ({len(listed_moves)})", tuple(entries), state.raised)
