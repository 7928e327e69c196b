"""The table's state, and the frames that are made of it."""

import pytest

from shutbox import Roll, Shut
from shutbox.engine.record import Player
from shutbox.engine.tiles import front
from shutbox.play.controller import Due
from shutbox.solver.advice import advice_on
from shutbox.tui.table.allowed import allows
from shutbox.tui.table.present import present
from shutbox.tui.table.state import TableState
from tests.play.controllers import ANN, BOB, CHILD, GREEDY, SHORT_TURN, after

SEES_MOVES = Player("Ann", show_moves=True)


def table(*actions, players=(SEES_MOVES,), **details):
    return TableState(after(*actions, players=players, **details))


def tiles(*numbers):
    return sum(map(front, numbers))


def listed_moves(state):
    return [entry.move for entry in present(state, []).picker.entries if entry.move]


def bring_advice(state):
    state.controller.take_advice(state.game, advice_on(state.game))
    state.give_due_hint()


def test_a_roll_shows_its_dice_lists_every_move_and_raises_none():
    state = table(Roll(3, 5))
    frame = present(state, [])
    assert sorted(listed_moves(state)) == sorted(move.mask for move in state.game.legal_moves)
    assert (frame.tray.faces, frame.rack.picked, frame.picker.chosen) == ((3, 5), 0, 0)
    assert frame.rack.dimmed == 0


def test_picking_a_tile_narrows_the_list_and_dims_dead_ends():
    state = table(Roll(3, 5))
    state.toggle(tiles(5))
    rack = present(state, []).rack
    assert set(listed_moves(state)) == {tiles(5, 3), tiles(5, 2, 1)}
    assert (rack.picked, rack.dimmed) == (tiles(5), tiles(4, 6, 7, 8, 9))
    state.toggle(tiles(2))
    assert listed_moves(state) == [tiles(5, 2, 1)]
    state.toggle(tiles(2))
    assert state.selection.tiles == tiles(5)
    state.clear()
    assert (state.selection.tiles, len(listed_moves(state))) == (0, len(state.game.legal_moves))


def test_a_shut_tile_cannot_be_picked_and_the_notice_lasts_until_the_next_input():
    state = table(Roll(3, 5), Shut(8), Roll(3, 4))
    state.toggle(tiles(8))
    assert (state.selection.tiles, present(state, []).prompt) == (0, state.notice)
    state.walk(1)
    assert state.notice is None


def test_a_step_wraps_round_the_list_and_a_leap_stops_at_its_end():
    state = table(Roll(3, 5))
    for steps, place in [(-1, -1), (1, 0), (-2, 0), (2, 2), (50, -1)]:
        state.walk(steps)
        assert state.selection.tiles == state.selection.moves[place]


def test_walking_from_tiles_that_fit_no_move_returns_to_the_whole_list():
    state = table(Roll(3, 5))
    state.toggle(tiles(9))
    assert state.selection.moves == []
    state.walk(1)
    assert state.selection.tiles == tiles(8)


def test_one_key_makes_the_only_move_but_never_a_choice():
    assert table(Roll(1, 1)).shut_only_move().action == Shut(2)
    state = table(Roll(3, 5))
    assert (state.shut_only_move(), len(state.controller.steps)) == (None, 1)


@pytest.mark.parametrize(("player", "kept"), [(ANN, tiles(9)), (CHILD, 0)])
def test_a_wrong_move_is_refused_and_only_a_child_starts_afresh(player, kept):
    state = table(Roll(3, 5), players=(player,))
    state.toggle(tiles(9))
    assert (state.shut(), state.selection.tiles) == (None, kept)
    assert state.notice


def test_a_practising_player_is_shown_no_total_no_moves_and_no_dead_ends():
    state = table(Roll(3, 5), players=(CHILD,))
    assert (state.raised, allows(state, "walk")) == (0, False)
    state.toggle(tiles(5))
    frame = present(state, [])
    assert (listed_moves(state), frame.rack.dimmed) == ([], 0)
    assert "8" not in " ".join([*frame.tray.sums, frame.prompt.text])


def test_an_ended_turn_stays_on_show_and_holds_up_the_next_player():
    state = table(*SHORT_TURN, players=(ANN, BOB))
    fresh = state.game.rules.fresh_board
    assert (state.due, present(state, []).rack.board) == (Due.NOTHING, fresh - tiles(2))
    assert [allows(state, action) for action in ("roll", "hint", "undo", "move_on")] == [False, False, True, True]
    state.move_on()
    assert (state.due, present(state, []).rack.board, allows(state, "undo")) == (Due.ROLL, fresh, False)


def test_a_hint_that_comes_later_raises_the_best_move():
    state = table(Roll(3, 5))
    state.toggle(tiles(5))
    assert not state.wants_advice
    state.ask_for_hint()
    assert state.wants_advice
    bring_advice(state)
    assert (state.raised, state.wants_advice) == (tiles(8), False)
    assert tiles(8) in listed_moves(state)


def test_a_hint_that_comes_after_the_player_has_gone_on_leaves_their_tiles_alone():
    state = table(Roll(3, 5))
    state.ask_for_hint()
    state.toggle(tiles(5))
    bring_advice(state)
    assert state.raised == tiles(5)


@pytest.mark.parametrize(("coach", "marked"), [(True, [tiles(8)]), (False, [])])
def test_only_the_coach_marks_the_best_move(coach, marked):
    state = table(Roll(3, 5), coach=coach)
    bring_advice(state)
    assert [entry.move for entry in present(state, []).picker.entries if entry.is_best] == marked


def test_real_dice_take_only_faces_and_only_as_many_as_are_rolled():
    state = table(real_dice=True)
    assert (allows(state, "roll"), state.confirm_dice()) == (False, None)
    for face in (7, 3, 0, 4, 6):
        state.type_face(face)
    assert state.typed == (3, 4)
    state.clear()
    state.type_face(5)
    assert (state.confirm_dice().action, state.typed) == (Roll(3, 5), ())


def test_a_computers_move_is_raised_and_a_person_cannot_make_it():
    state = table(Roll(3, 5), players=(GREEDY, ANN))
    assert present(state, []).rack.picked == tiles(8)
    assert [action for action in ("shut", "tile", "roll", "hint", "hurry") if allows(state, action)] == ["hurry"]


def test_hurrying_lasts_for_one_computer_turn():
    state = table(Roll(1, 1), players=(GREEDY, ANN))
    state.is_hurried = True
    state.attempt(state.controller.let_computer_act)
    assert state.is_hurried
    state.attempt(lambda: state.controller.play(Roll(1, 1)))
    assert not state.is_hurried


def test_an_undo_brings_back_the_frame_from_before_the_move():
    state = table(Roll(3, 5))
    before = present(state, [])
    state.walk(1)
    state.shut()
    assert present(state, []) != before
    state.undo()
    assert present(state, []) == before
