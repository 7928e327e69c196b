"""A day's challenge: what keeps the streak, who might be playing, and the text to paste."""

import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest

from shutbox.challenge.challenge import Challenges
from shutbox.challenge.scorecard import text_to_paste
from shutbox.engine.record import Player
from shutbox.play import daily
from shutbox.play.plan import Plan
from shutbox.tower.climb import Action, Verb
from shutbox.tower.solving import win_chance
from shutbox.tui.home.screen import challenge_detail
from tests.challenge.playing import DAY, answer_puzzles, climb, on, play_old_box, solve_face_up
from tests.saved import NINE, first_moves, play, sitting
from tests.storage.files import copy_fixture
from tests.tower.climbing import best, opened

ANN, BOB = Player("Ann"), Player("Bob")
A_DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def calendar(name="Ann"):
    return Challenges(sitting()).calendar(name)


def text(name="Ann", day=DAY):
    return text_to_paste(calendar(name), day).splitlines()


def test_the_text_has_the_streak_the_stars_the_floors_and_what_the_choices_cost():
    climb("Ann", DAY - A_DAY), climb("ann", DAY), solve_face_up("ANN", DAY), answer_puzzles("Ann", DAY, [1])
    assert text() == [
        "Shut the Box 2030-03-18 · streak 2",
        "Face up ★★★ (3 of 3 stars)",
        "Tower ■ □ · · · · · (fell on floor 2)",
        "Choices cost 92.6% of a win",
    ]


def test_the_text_of_a_perfect_climb():
    climb("Ann", DAY, how=best)
    assert text()[1:] == ["Face up: not solved", "Tower ■ ■ ■ ■ ■ ■ ■ (reached the top)", "Choices cost nothing"]


def test_choices_that_cost_more_than_a_whole_win_are_counted_in_wins(monkeypatch):
    climb("Ann", DAY)
    monkeypatch.setattr("shutbox.tower.review.Review.cost", 2.781)
    assert text()[3] == "Choices cost 2.8 wins"


def test_a_climb_that_waits_is_not_judged_since_that_would_be_help():
    climb("Ann", DAY, most=3)
    assert text() == ["Shut the Box 2030-03-18 · streak 0", "Face up: not solved", "Tower: waiting on floor 1"]


def test_help_is_marked_and_keeps_no_streak():
    climb("Ann", DAY, helped=True), solve_face_up("Ann", DAY, hinted=True)
    assert [line.split(" · ")[-1] for line in text()[:3]] == ["streak 0", "helped", "helped"]


def test_giving_up_keeps_no_streak_and_gives_no_new_try():
    opened(day=DAY).act(Action(Verb.GIVE_UP))
    assert (climb("Ann", DAY, how=best), text()[0][-8:]) == (["give-up"], "streak 0")
    assert "(gave up on floor 1)" in text()[2]
    assert text()[3] == f"Choices cost {win_chance(opened(day=DAY).climb.tower):.1%} of a win"


def test_a_missed_day_is_late_before_its_first_move():
    assert text(day=DAY - A_DAY)[0] == "Shut the Box 2030-03-17 · late"


def test_a_late_part_beside_one_that_kept_the_streak_is_marked():
    climb("Ann", DAY - A_DAY), solve_face_up("Ann", DAY - A_DAY)
    assert text(day=DAY - A_DAY)[:2] == ["Shut the Box 2030-03-17 · streak 1", "Face up ★★★ (3 of 3 stars) · late"]


def test_days_kept_by_the_ordinary_box_stand_and_a_new_ordinary_box_keeps_none(home):
    copy_fixture(9, home)
    last_day = max(day for day, box in calendar().old_boxes.items() if box.keeps_streak)
    before = calendar().streak(on=last_day).now
    assert (before > 0, last_day < date(2027, 1, 1)) == (True, True)
    assert re.fullmatch(r"Classic box: score \d+", text(day=last_day)[-1])
    with on(last_day + A_DAY):
        first_moves(sitting(Plan(players=(ANN,), daily=True)).start())
    assert not calendar().on(last_day + A_DAY).is_begun
    climb("Ann", last_day + A_DAY)
    assert calendar().streak(on=last_day + A_DAY).now == before + 1


@pytest.mark.parametrize(
    "damage",
    ["seats SET scores = '[x'", "games SET daily = 'Monday'", "people SET name = x'00'", "climbs SET actions = 7"],
)
def test_damaged_rows_stop_nothing(home, damage):
    play_old_box("Ann", DAY), climb("Ann", DAY)
    with closing(sqlite3.connect(home / "games.db")) as db, db:
        db.execute(f"UPDATE {damage}")
    challenges = Challenges(sitting())
    assert challenges.possible_players([ANN]) == ["Ann"]
    assert {challenger.name for challenger in challenges.challengers()} <= {"Ann"}
    assert text()[0] == "Shut the Box 2030-03-18 · streak 1"


def test_there_is_doubt_once_a_second_person_is_known():
    def names(*seated):
        return Challenges(sitting()).possible_players(seated)

    assert names(ANN, Player("Perfect", bot="perfect")) == ["Ann"]
    assert names(ANN, BOB) == ["Ann", "Bob"]
    play(NINE, "ann"), play(NINE, "Cat")
    assert names(ANN) == ["Ann", "Cat"]
    climb("Bob", DAY, most=1)
    assert (names(ANN), names(ANN, BOB)) == (["Ann", "Bob", "Cat"], ["Bob", "Ann", "Cat"])
    assert names(Player("Player")) == ["Bob", "Player", "Cat", "ann"]


def test_the_home_row_follows_the_streak():
    def detail(*seated):
        return challenge_detail(Challenges(sitting()).challengers(), seated)

    climb("Ann", DAY - 2 * A_DAY)
    assert detail(ANN) == "a box and a tower, to share"
    climb("Ann", DAY - A_DAY)
    assert (detail(ANN), detail(ANN, BOB)) == ("streak 2", "streak 2 · Ann")
    climb("Ann", DAY)
    assert detail(ANN) == "streak 3 · begun"
    solve_face_up("Ann", DAY)
    assert detail(ANN) == "streak 3 · done"
    climb("Bob", DAY)
    assert detail(ANN) == "streaks: Bob 1, Ann 3"


@pytest.mark.parametrize(("hinted", "row"), [(False, "streak 2 · done"), (True, "streak 1 · not kept today")])
def test_the_face_up_box_keeps_the_streak_unless_it_was_hinted(hinted, row):
    with on(DAY - A_DAY):
        solve_face_up("Ann", DAY - A_DAY)
    assert challenge_detail(Challenges(sitting()).challengers(), [ANN]) == "streak 1"
    climb("Ann", DAY, helped=True), solve_face_up("Ann", DAY, hinted=hinted)
    assert challenge_detail(Challenges(sitting()).challengers(), [ANN]) == row
