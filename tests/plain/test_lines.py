"""Plain mode drives the controller as the table does. These check what each line does, whatever is said about it."""

import pytest

from shutbox import Roll, Shut
from shutbox.plain.play import PlainGame
from shutbox.plain.voice import Voice
from shutbox.play.narration import NOW_HELPED
from shutbox.play.sitting import Sitting
from tests.play.controllers import CHILD, SHORT_TURN, after


def told(database, controller, *lines):
    said, answers = [], iter([*lines, "q"])
    PlainGame(Sitting(database), controller, Voice(said.append, lambda question: next(answers))).run()
    return said


@pytest.mark.parametrize("line", ["5 3", "5+3", "3,5", " 5 AND 3 "])
def test_the_ways_to_type_a_move(database, line):
    controller = after(Roll(3, 5))
    told(database, controller, line)
    assert controller.whole_record.actions == (Roll(3, 5), Shut(5, 3))


@pytest.mark.parametrize("line", ["3 5", "35", "3+5", "3,5"])
def test_the_ways_to_type_real_dice(database, line):
    controller = after(real_dice=True)
    told(database, controller, line)
    assert controller.whole_record.actions == (Roll(3, 5),)


def test_a_player_is_told_once_that_the_game_has_become_helped(database):
    assert told(database, after(Roll(3, 5)), "c", "c", "h").count(NOW_HELPED) == 1
    assert NOW_HELPED not in told(database, after(Roll(3, 5)), "8", "u")


def test_a_practising_player_cannot_list_the_moves(database):
    assert any("7 and 1" in line for line in told(database, after(Roll(3, 5)), "m"))
    assert not any("7 and 1" in line for line in told(database, after(Roll(3, 5), players=(CHILD,)), "m"))


def test_a_dead_rolls_score_is_told_only_after_the_call(database):
    assert not any("43" in line for line in told(database, after(*SHORT_TURN, players=(CHILD,)), "?"))
    assert any("43" in line for line in told(database, after(*SHORT_TURN, players=(CHILD,)), "no move"))


def test_a_refused_line_does_not_have_the_moves_read_out_again(database):
    said = told(database, after(Roll(3, 5)), "9", "what")
    assert len([line for line in said if "7 and 1" in line]) == 1
