import pytest

from shutbox import IllegalActionError, Roll, Shut
from shutbox.play import practice
from shutbox.play.controller import Controller, Due, Hint
from shutbox.solver.advice import advice_on
from shutbox.storage.games import GameStore
from tests.play.controllers import ANN, BOB, CHILD, GREEDY, PERFECT, SHORT_TURN, after


def test_a_turn_goes_from_roll_to_move_to_its_end_and_each_action_is_stored(database):
    controller = after(database=database)
    assert controller.due is Due.ROLL
    for count, (action, due) in enumerate(zip(SHORT_TURN, (Due.MOVE, Due.ROLL, Due.NOTHING), strict=True), start=1):
        controller.play(action)
        assert controller.due is due
        assert GameStore(database).load(None).record.actions == SHORT_TURN[:count]
    assert controller.scores == [43]


def test_an_illegal_move_changes_nothing():
    controller = after(Roll(3, 5))
    position = controller.game
    with pytest.raises(IllegalActionError):
        controller.play(Shut(9))
    assert (controller.game, len(controller.steps)) == (position, 1)


def test_an_undo_is_stored_at_once_and_so_is_the_move_that_replaces_it(database):
    controller = after(Roll(3, 5), Shut(8), database=database)
    controller.undo(controller.undo_point())
    assert GameStore(database).load(None).record.actions == (Roll(3, 5),)
    controller.play(Shut(5, 3))
    assert GameStore(database).load(None).record.actions == (Roll(3, 5), Shut(5, 3))
    assert not GameStore(database).load(None).record.helped


def test_an_undo_past_a_roll_is_help_and_brings_the_same_dice(database):
    controller = after(Roll(3, 5), Shut(8), database=database, seed=1)
    seen = controller.roll().action
    assert controller.next_roll() != seen
    controller.undo(1)
    assert GameStore(database).load(None).record.helped
    controller.play(Shut(5, 3))
    assert controller.roll().action == seen


@pytest.mark.parametrize("on_show", [False, True])
@pytest.mark.parametrize("alternate", [False, True])
def test_undo_never_goes_into_a_finished_game(on_show, alternate):
    controller = after(*SHORT_TURN, options={"alternate": alternate})
    assert controller.game.outcome
    assert controller.undo_point(ended_turn_on_show=on_show) is None


def test_an_ended_turn_can_be_undone_only_while_it_is_on_show():
    controller = after(*SHORT_TURN, players=(ANN, BOB))
    assert (controller.undo_point(), controller.undo_point(ended_turn_on_show=True)) == (None, 1)
    controller.undo(1)
    assert (controller.player, controller.scores) == (ANN, [])


def test_undo_reaches_neither_the_last_players_move_nor_a_computers():
    assert after(*SHORT_TURN, Roll(3, 5), players=(ANN, BOB)).undo_point() is None
    assert after(Roll(3, 5), Shut(8), players=(GREEDY, ANN)).undo_point() is None


def test_a_mistyped_real_roll_is_taken_back_for_free_even_if_it_ended_the_game():
    controller = after(*SHORT_TURN, real_dice=True)
    assert controller.undo_point() == 2
    controller.undo(2)
    assert (controller.due, controller.record.helped) == (Due.ROLL, False)


def test_advice_is_taken_only_for_the_present_position_and_goes_with_it():
    controller = after(Roll(3, 5))
    earlier, advice = controller.game, advice_on(controller.game)
    controller.take_advice(earlier, advice)
    assert controller.advice is advice
    controller.play(Shut(8))
    assert controller.advice is None
    controller.take_advice(earlier, advice)
    assert controller.advice is None


def test_a_computers_intent_is_taken_only_for_the_present_position():
    controller = after(Roll(3, 5), players=(PERFECT, ANN))
    earlier = controller.game
    assert (controller.due, controller.intent) == (Due.COMPUTER, None)
    controller.take_intent(earlier, Shut(8))
    assert controller.let_computer_act().action == Shut(8)
    controller.play(Roll(3, 4))
    controller.take_intent(earlier, Shut(8))
    assert controller.intent is None


def test_a_person_rolls_real_dice_for_a_computer_which_then_moves_itself():
    controller = after(players=(GREEDY, ANN), real_dice=True)
    assert (controller.due, controller.dice_allowed) == (Due.ROLL, (2,))
    with pytest.raises(IllegalActionError):
        controller.roll_real_dice((3,))
    controller.roll_real_dice((3, 5))
    assert (controller.due, controller.intent) == (Due.COMPUTER, Shut(8))


@pytest.mark.parametrize(
    ("player", "roll", "hint"),
    [
        (ANN, Roll(3, 5), Hint.SOLVER),
        (ANN, Roll(1, 1), Hint.NO_CHOICE),
        (CHILD, Roll(3, 5), Hint.PRACTICE),
        (GREEDY, Roll(3, 5), Hint.NONE),
    ],
)
def test_only_the_solvers_hint_marks_the_game_as_helped(database, player, roll, hint):
    assert after(roll, players=(player,), database=database).ask_for_hint() is hint
    assert GameStore(database).load(None).record.helped == (hint is Hint.SOLVER)


def test_a_game_stays_helped_after_the_coach_is_turned_off_and_after_an_undo():
    controller = after(Roll(3, 5), Shut(8))
    controller.toggle_coach()
    assert controller.is_coached
    controller.toggle_coach()
    controller.undo(1)
    assert (controller.is_coached, controller.record.helped) == (False, True)


def test_nothing_does_a_practising_players_sums():
    controller = after(Roll(1, 1), players=(CHILD,), coach=True)
    assert (controller.only_move, controller.is_coached) == (None, False)
    assert after(Roll(1, 1)).only_move == Shut(2)


def test_practice_help_grows_a_step_at_a_time_and_starts_again_with_each_roll():
    controller, steps = after(Roll(3, 5), players=(CHILD,)), []
    for _ in range(4):
        controller.ask_for_hint()
        steps.append(controller.hint_stage)
    assert steps == [practice.COUNT_THE_DOTS, practice.THE_TOTAL, practice.A_MOVE, practice.A_MOVE]
    controller.play(Shut(8))
    assert controller.hint_stage == 0


def test_a_dead_roll_waits_for_a_practising_players_call_even_after_a_resume(database):
    after(*SHORT_TURN, players=(CHILD,), database=database)
    controller = Controller(GameStore(database).load(None, unfinished=True).record)
    assert (controller.due, controller.scores) == (Due.MOVE, [])
    controller.call_no_move()
    assert (controller.due, controller.scores) == (Due.NOTHING, [43])


def test_a_wrong_call_of_no_move_is_refused():
    with pytest.raises(IllegalActionError):
        after(Roll(3, 5), players=(CHILD,)).call_no_move()


def test_an_undo_takes_back_a_dead_roll_that_awaits_its_call():
    controller = after(*SHORT_TURN, players=(CHILD,))
    controller.undo(controller.undo_point())
    assert (controller.record.awaits_call, controller.game.legal_moves) == (False, after(Roll(1, 1)).game.legal_moves)


def test_a_computers_choice_of_one_die_binds_whoever_rolls_for_it():
    controller = after(players=(GREEDY, ANN), options={"start": "1,2"}, real_dice=True)
    assert (set(controller.game.dice_allowed), controller.dice_allowed) == ({1, 2}, (1,))
    with pytest.raises(IllegalActionError):
        controller.roll_real_dice((1, 2))
    assert controller.steps == []


def test_a_person_takes_passed_dice_for_themselves_but_not_for_a_computer():
    passing = {"pass-dice": True}
    assert after(*SHORT_TURN, players=(ANN, BOB), options=passing).take().after.faces == (1, 1)
    controller = after(*SHORT_TURN, players=(ANN, GREEDY), options=passing)
    assert controller.game.passed
    with pytest.raises(IllegalActionError):
        controller.take()
