"""From the state of play to a frame: what each widget shows, and every word on the table."""

from collections.abc import Sequence
from dataclasses import replace

from shutbox.engine.english import listed
from shutbox.engine.game import Game
from shutbox.engine.moves import targets
from shutbox.engine.refusals import wanted
from shutbox.engine.results import TurnReason
from shutbox.engine.tiles import as_sum
from shutbox.play import narration
from shutbox.play.advice import par_note
from shutbox.play.controller import Controller, Due
from shutbox.play.narration import round_summary
from shutbox.play.solo import modes, sitting_tally
from shutbox.tui.kit.views import Line, Offer
from shutbox.tui.table.present_practice import PRAISE, adding_up_score, praised, stars_view, was_right, working_out
from shutbox.tui.table.rolling import HURRY, roll_off_dice, rolling
from shutbox.tui.table.state import TableState
from shutbox.tui.tabletop.coaching import coached
from shutbox.tui.tabletop.scores import as_turn_ended, banner_view, cards_view
from shutbox.tui.tabletop.tile_keys import with_back_tile_keys
from shutbox.tui.tabletop.views import BannerView, Frame, PickerView, RackView, TrayView


def present(state: TableState, earlier: Sequence[Controller]) -> Frame:
    """The frame for this state. `earlier` are the sitting's games before this one."""
    controller, is_over = state.controller, state.shows_ended_turn
    game = _position_on_show(state)
    has_list = bool(game.faces) and state.policy.may_see_moves
    tray, prompt = _tray_and_prompt(state)
    cards = cards_view(game, state.marks, controller.last_turns, roll_off_dice(controller))
    cards = state.chances.laid_over(cards, is_childs_turn=state.practice.is_childs_turn)
    frame = Frame(
        banner=_banner(state, game),
        rack=RackView(game.rules, game.board, state.raised, state.selection.dead_ends if has_list else 0),
        tray=tray,
        prompt=state.notice or prompt,
        picker=state.selection.picker_view(state.raised) if has_list else PickerView(news=_news(state, earlier)),
        cards=cards if cards.cards else cards._replace(notes=_solo_notes(state, earlier)),
        has_figures=controller.record.coach,
    )
    if state.practice.is_childs_turn and not frame.picker.news:
        frame = replace(frame, stars=stars_view(state))
    if controller.is_coached and controller.advice and not is_over:
        frame = coached(frame, controller.advice)
    return with_back_tile_keys(frame)


def _position_on_show(state: TableState) -> Game:
    if not state.shows_ended_turn:
        return state.game
    step = state.controller.steps[-1]
    return step.before if state.practice.score_question else as_turn_ended(step)  # The former has no score yet.


def _banner(state: TableState, game: Game) -> BannerView:
    controller = state.controller
    whose_turn = "The computer's turn" if controller.player.bot else "Your turn"
    if head_start := game.head_starts[game.seat]:
        whose_turn += f" · head start {head_start}"
    subject = [*modes(controller.record), controller.named.title]
    banner = banner_view(game, state.marks, subject, "Turn over" if state.shows_ended_turn else whose_turn)
    is_scored = state.shows_ended_turn and not state.practice.score_question
    if is_scored and (out := controller.steps[-1].knocked_out):
        names = " + ".join(game.players[seat] for seat in out)
        return banner._replace(name=names, mark=state.marks[out[0]], status="Out!")
    return banner


def _news(state: TableState, earlier: Sequence[Controller]) -> tuple[str, ...]:
    """What happened just before. It stays until the next roll, so a hurried key never hides how a turn ended."""
    controller = state.controller
    if not controller.steps:
        return (f"Last game: {earlier[-1].game.outcome}",) if earlier else controller.opening_notes
    step = controller.steps[-1]
    if state.game.faces or step.before.in_roll_off or state.practice.score_question:
        return ()
    if summary := round_summary(step):
        return (summary,)
    has_dice_moved_on = step.after.seat != step.before.seat or step.after.finished_turn
    if not has_dice_moved_on or state.shows_ended_turn:
        return ()
    praise = [PRAISE] if was_right(controller) and not step.after.finished_turn else []
    return (" ".join([*praise, *narration.tell(step)]),)


def _solo_notes(state: TableState, earlier: Sequence[Controller]) -> tuple[str, ...]:
    if not state.policy.sees_strategy:
        return ()
    tally = sitting_tally(earlier, state.controller, box_is_over=state.shows_ended_turn)
    if state.best_average is None or any(game.best_play for game in earlier):  # The tally then speaks of best play.
        return (tally,)
    return tally, par_note(state.best_average)


def _tray_and_prompt(state: TableState) -> tuple[TrayView, Line]:
    if state.practice.score_question:
        return adding_up_score(state)
    if state.shows_ended_turn:
        return _turn_over(state)
    if not state.game.faces:
        return praised(*rolling(state)) if _rolls_on_after_right_answer(state) else rolling(state)
    if state.due is Due.COMPUTER:
        return _watching(state)
    return working_out(state) if state.policy.does_sums else _moving(state)


def _rolls_on_after_right_answer(state: TableState) -> bool:
    controller, game = state.controller, state.game
    return was_right(controller) and controller.steps[-1].before.seat == game.seat and not game.finished_turn


def _watching(state: TableState) -> tuple[TrayView, Line]:
    game = state.game
    captions = tuple(target.caption for target in targets(game.rules, game.faces))
    doing = f"picks {as_sum(state.raised)}" if state.raised else "is thinking"
    return TrayView(game.faces, captions, "", (HURRY,)), Line(f"{game.player} {doing}. Space hurries.")


def _moving(state: TableState) -> tuple[TrayView, Line]:
    game, selection = state.game, state.selection
    captions = tuple(target.caption for target in targets(game.rules, game.faces))
    is_move = selection.tiles in selection.moves
    if is_move and (selection.is_picking or len(game.legal_moves) > 1):
        ask = f"Press Enter to shut {as_sum(selection.tiles)}."
    elif not selection.moves:
        ask = selection.dead_end_words()
    elif is_move:
        ask = f"Only one move: {as_sum(selection.tiles)}. Press Enter."
    else:
        ask = f"{game.player}, pick {wanted(game.rules, game.faces)}, then press Enter."
    return TrayView(game.faces, captions, selection.picked_words(), (Offer("Shut", "shut"),)), Line(ask)


def _turn_over(state: TableState) -> tuple[TrayView, Line]:
    step, game = state.controller.steps[-1], state.game
    turn = game.finished_turn
    assert turn is not None
    if game.outcome:
        then = "Space: the result."
    else:
        then = f"Space: {game.player}'s turn." if len(game.players) > 1 else "Space: next round."
    points = narration.score_sum(turn)
    told = narration.tell_turn(game, turn)
    if state.practice.has_added_score:
        told = f"Yes! {step.before.player} scores {points}."
    elif state.practice.is_childs_turn and not turn.board:
        told = f"{PRAISE} {told}"
    words = " ".join(filter(None, (told, narration.tell_knockouts(step), then)))
    tray = TrayView(turn.faces, buttons=(Offer("Result" if game.outcome else "Next", "move_on"),))
    if out := step.knocked_out:
        totals = listed(game.totals[seat] for seat in out)
        return replace(tray, captions=("OUT!",), aside=f"{totals} points"), Line(words, "bad")
    if turn.reason is TurnReason.SHUT:
        return replace(tray, captions=("SHUT!",), aside="Score 0", confetti=1), Line(words, "good")
    return replace(tray, captions=(points,), aside=f"{step.before.player}'s score"), Line(words, "accent")
