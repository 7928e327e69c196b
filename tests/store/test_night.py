import time
from contextlib import closing

import pytest

from shutbox.engine.record import Player
from shutbox.session.library import Library
from shutbox.session.plan import Plan
from tests.games import actions
from tests.saved import NINE, QUICK, SHUT, play, sitting
from tests.store.files import copy_version_1, sql

FIRST_WINS, SECOND_WINS, TIE = SHUT, f"{NINE} {SHUT}", f"{NINE} {NINE}"


@pytest.fixture
def wait(monkeypatch):
    def move_the_clock(hours):
        later = time.time() + hours * 3600
        monkeypatch.setattr(time, "time", lambda: later)

    return move_the_clock


def standings():
    with closing(Library(pytest.fail)) as library:
        night = library.night()
    return night.games, [player[:3] for player in night.players]


def test_a_night_outlives_changes_of_players_and_leaves_out_solo_and_unfinished_games():
    play(SECOND_WINS, "Ann", "Bob"), play(SHUT, "Ann"), play(NINE, "Ann", "Bob"), play(TIE, "Cy", "BOB")
    assert standings() == (2, [("BOB", 2, 2), ("Cy", 1, 1), ("Ann", 1, 0)])


def test_a_night_is_over_four_hours_after_its_last_game(wait):
    for _ in range(3):
        play(FIRST_WINS, "Ann", "Bob")
        wait(3.9)
    assert standings()[0] == 3
    wait(0.2)
    assert standings() == (0, [])
    play(SECOND_WINS, "Ann", "Bob")
    assert standings() == (1, [("Bob", 1, 1), ("Ann", 1, 0)])


def test_a_deleted_or_reopened_game_leaves_the_standings(shutbox):
    play(FIRST_WINS, "Ann", "Bob"), play(FIRST_WINS, "Cy", "Bob"), play(TIE, "Ann", "Bob", real_dice=True)
    shutbox("delete 2")
    with closing((run := sitting()).library):
        run.reopen(3)
    assert standings() == (1, [("Ann", 1, 1), ("Bob", 1, 0)])


def test_games_from_before_the_upgrade_are_put_into_nights(home):
    old = copy_version_1(home)
    finish = """UPDATE games SET finished = 1, players = '[{"name": "A"}, {"name": "B"}]', totals = '[1, 2]',
                winners = '[0]', played = ? WHERE id = ?"""
    for game_id, hours_ago in ((1, 9), (2, 4.5), (3, 1)):
        sql(old, finish, time.time() - hours_ago * 3600, game_id)
    assert standings() == (2, [("A", 2, 2), ("B", 2, 0)])


def marks_in_a_game(*names):
    """Each name's mark in a run of its own, which plays one game."""
    run = sitting(Plan(QUICK, tuple(map(Player, names))))
    marks, game = run.marks_for(names), run.start()
    for action in actions(FIRST_WINS):
        game.play(action)
    run.library.close()
    assert len(set(marks)) == len(names)
    return dict(zip(names, marks, strict=True))


def test_marks_are_kept_across_runs_seats_and_late_joiners():
    assert marks_in_a_game("Ann", "Bob") == {"Ann": 0, "Bob": 1}
    assert marks_in_a_game("Cy", "Bob") == {"Cy": 2, "Bob": 1}
    assert marks_in_a_game("bob", "Cy", "Ann") == {"Ann": 0, "bob": 1, "Cy": 2}
    marks_in_a_game(*"DEFGHIJK")
    assert marks_in_a_game("Ann", "Bob") == {"Ann": 0, "Bob": 1}
    marks_in_a_game("Ann", "Bob", *"FGHIJK")
