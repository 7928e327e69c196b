"""What is stored of practice, as `progress --json` tells it."""

import json
import subprocess
import sys

import pytest

from shutbox.storage.errors import DamagedEntryError
from tests.progress.classroom import counts_in, practise, respond
from tests.saved import json_of, sitting
from tests.storage.files import copy_fixture, sql

KEYS = ("rolls", "right_first_time", "wrong_tries", "missed_moves", "hints")


@pytest.fixture
def counts(shutbox):
    def read():
        players = json_of(shutbox("progress --json"))["players"]
        return {player["name"]: tuple(player[key] for key in KEYS) for player in players}

    return read


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("35 -8", (1, 1, 0, 0, 0)),
        ("35 -7 -9 -8 12 -3", (2, 1, 2, 0, 0)),
        ("35 -8 26 -8", (1, 1, 0, 0, 0)),  # The sum is right, though its tile is shut already.
        ("35 -8 25 -8", (1, 1, 1, 0, 0)),
        ("35 -8 36 -8+1 -7+2", (2, 2, 0, 0, 0)),  # At the table, nobody could pick the 8.
        ("35 n -8", (1, 0, 0, 1, 0)),
        ("35 h -8", (1, 0, 0, 0, 1)),
        ("35 h h h h h -8", (1, 0, 0, 0, 3)),  # The third hint is the last.
        ("11 -2 11", (1, 1, 0, 0, 0)),
        ("11 -2 11 n", (2, 2, 0, 0, 0)),
        ("11 -2 11 -1 n", (2, 1, 1, 0, 0)),
        ("n h -8 35 - -8", (1, 1, 0, 0, 0)),  # Before the roll there is no sum, and no tiles are no try.
        ("35 -8 u -7+1 u -8", (1, 1, 0, 0, 0)),
        ("35 -7 -8 u -8", (1, 0, 1, 0, 0)),
        ("35 -8 u -7 -8", (1, 1, 1, 0, 0)),
        ("35 -8 12 h u -7+1 12 -3", (2, 1, 0, 0, 1)),  # The same dice come back, and so does the hint.
        ("35 -8 35 -7+1", (2, 2, 0, 0, 0)),
    ],
)
def test_what_counts(counts, script, expected):
    controller = practise(script)
    assert counts() == {"Mia": expected}
    assert counts_in(controller.practice_log) == expected


def test_a_mistyped_roll_of_real_dice_is_not_held_against_the_child(counts):
    controller = practise("12 -3 35 -9 n u", real_dice=True)
    assert counts() == {"Mia": (1, 1, 0, 0, 0)}
    respond(controller, "45 -9")
    assert counts() == {"Mia": (2, 2, 0, 0, 0)}
    assert counts_in(controller.practice_log) == (2, 2, 0, 0, 0)


def test_the_roll_off_is_no_sum_and_passed_dice_are_one(counts):
    practise("66 11 11 -2 11 n t11 -1 -2", "Mia", "Ben", options={"roll-off": True, "pass-dice": True})
    assert counts() == {"Ben": (1, 0, 1, 0, 0), "Mia": (2, 2, 0, 0, 0)}


def test_plain_mode_counts_only_those_who_practise(shutbox, counts):
    shutbox("play Mia --practice --real-dice --plain", "3 5", "7", "hint", "no move", "8")
    shutbox("play Ann --real-dice --plain", "3 5", "7", "no move", "8")
    assert counts() == {"Mia": (1, 0, 1, 1, 1)}


def test_a_roll_goes_on_where_it_was_after_a_resume(counts):
    practise("12 -3 35 -7 h")
    resumed = sitting().resume()
    assert (resumed.hint_stage, counts_in(resumed.practice_log)) == (1, (1, 1, 1, 0, 1))
    respond(resumed, "-8")
    assert counts() == {"Mia": (2, 1, 1, 0, 1)}


def test_a_try_is_stored_before_it_is_refused(counts):
    program = """if True:
        import os
        from shutbox import Roll, Rules, Shut
        from shutbox.engine.record import Player, Record
        from shutbox.play.controller import Controller
        from shutbox.storage.database import Database
        game = Controller(Record(Rules(), (Player("Mia", practice=True),)), Database(print))
        game.play(Roll(3, 5))
        try:
            game.play(Shut(7))
        finally:
            os._exit(9)"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 9
    assert counts() == {"Mia": (0, 0, 1, 0, 0)}


def test_what_came_before_a_second_window_is_counted_once(counts):
    practise("12 -3 35 -7")
    first, second = sitting().resume(), sitting().resume()
    respond(first, "h")
    respond(second, "-8 45 -9")
    assert counts() == {"Mia": (3, 2, 1, 0, 1)}
    assert counts_in(sitting().resume(2).practice_log) == (3, 2, 1, 0, 0)


def test_saving_catches_up_after_a_failure(home, counts):
    controller = practise("35 -7")
    sql(home / "games.db", "ALTER TABLE practice_events RENAME TO elsewhere")
    respond(controller, "h -8")
    sql(home / "games.db", "ALTER TABLE elsewhere RENAME TO practice_events")
    assert counts() == {"Mia": (0, 0, 1, 0, 0)}
    respond(controller, "12")
    assert counts() == {"Mia": (1, 0, 1, 0, 1)}


def test_a_deleted_game_takes_its_practice_with_it(shutbox, counts):
    practise("35 -7 -8"), practise("35 h -8", "MIA")
    assert counts() == {"Mia": (2, 0, 1, 0, 1)}
    shutbox("delete 1 --yes")
    assert counts() == {"Mia": (1, 0, 0, 0, 1)}
    shutbox("delete 2 --yes")
    assert counts() == {}


def test_the_practice_of_a_game_that_is_deleted_in_mid_play_does_not_come_back(shutbox, counts):
    controller = practise("35 -7 -8")
    shutbox("delete 1 --yes")
    respond(controller, "12 -3")
    assert counts() == {}


def test_older_games_have_no_data_and_say_so(shutbox, home):
    players = json.dumps([{"name": "Mia", "practice": True}])
    sql(copy_fixture(1, home), "UPDATE games SET players = ? WHERE id IN (1, 2)", players)
    assert json_of(shutbox("progress --json")) == {"players": [], "games_without_data": [{"name": "Mia", "games": 2}]}
    assert shutbox("progress --csv").stdout.splitlines()[1] == "Mia,,,,,,,,,,,2,,,,,,,,,,,,"
    practise("35 -8")
    for command in ("progress", "progress mia --plain"):
        assert "have no data: Mia (2 games)." in shutbox(command).stdout
    assert "no data" not in shutbox("progress Ben").stdout


def test_damage_costs_only_what_it_touches(home, counts):
    practise("35 h -7 -8")
    sql(home / "games.db", "UPDATE practice_events SET response = 'what' WHERE response = 'hint'")
    sql(home / "games.db", "UPDATE practice_events SET faces = '[3'")
    assert counts() == {"Mia": (1, 0, 1, 0, 0)}
    with pytest.raises(DamagedEntryError, match="Game 1 is damaged"):
        sitting().resume(1)
