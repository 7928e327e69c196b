"""A day's challenge: what counts, who might be playing, and the text to paste."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from shutbox import Rules
from shutbox.challenge.challenge import Challenges, Stage, streak_at_stake
from shutbox.challenge.scorecard import scorecard_of, text_to_paste
from shutbox.engine.record import Player
from shutbox.people.removal import plan_removal
from shutbox.play import daily
from shutbox.play.plan import Plan
from shutbox.storage.backup import plan_restore
from shutbox.tui.home.screen import challenge_detail
from tests.challenge.playing import DAY, answer_puzzles, on, play_box, solve_face_up
from tests.saved import NINE, first_moves, play, sitting

ANN, BOB = Player("Ann"), Player("Bob")
A_DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


def progress(name="Ann", day=DAY):
    return Challenges(sitting()).take_up(name, day).progress()


def text(name="Ann", day=DAY):
    return text_to_paste(scorecard_of(progress(name, day)))


def test_the_text_has_the_date_the_scores_a_mark_for_everything_and_the_streak():
    play_box("Ann", DAY - A_DAY), play_box("ann", DAY)
    assert "Puzzles" not in text()
    solve_face_up("Ann", DAY)
    answer_puzzles("ANN", DAY, [1, 0, 1, 1, 1])
    assert text().splitlines() == [
        "Shut the Box 2030-03-18 · streak 2",
        "Face up ★★★ (3 of 3 stars)",
        "Score 22 · best play 14",
        "Choices ■ ■ □ (2 of 3)",
        "Puzzles ■ □ ■ ■ ■ (4 of 5)",
    ]


def test_the_box_is_the_classic_daily_whatever_has_been_planned():
    plan = Plan(Rules(tiles=12), (Player("Kid", practice=True, head_start=5), BOB), real_dice=True, coach=True)
    own = sitting(plan)
    released = Plan(players=(Player("Kid", practice=True),), daily=True).first_record()
    challenge = Challenges(own).take_up("Kid", DAY.fromisoformat(released.daily))
    with on(challenge.day):
        assert (challenge.play_box().record, own.plan) == (released, plan)


def test_each_half_goes_on_where_it_stopped_and_only_first_tries_count():
    whole = play_box("Bob", DAY)
    begun = play_box("Ann", DAY, most=3)
    assert (progress().stage, progress().streak) == (Stage.BOX, 0)
    assert begun + play_box("Ann", DAY) == whole
    assert (progress().stage, progress().streak) == (Stage.FACE_UP, 1)
    answer_puzzles("Ann", DAY, [0, 0])
    assert "Puzzles □ □ – – –" in text()
    answer_puzzles("Ann", DAY, [1, 1, 1])
    solve_face_up("Ann", DAY)
    first = text()
    answer_puzzles("Ann", DAY, [1] * 5)
    assert (progress().stage, text()) == (Stage.DONE, first)


def test_a_second_window_does_not_get_a_second_first_try():
    one, other = sitting(), sitting()
    boxes = [Challenges(own).take_up("Ann").play_box() for own in (one, other)]
    first_moves(boxes[0], most=1), first_moves(boxes[1])
    assert Challenges(other).take_up("Ann").progress().stage is Stage.BOX
    assert Challenges(other).take_up("Ann").play_box().save_state.game_id == boxes[0].save_state.game_id


def test_a_helped_box_says_so_and_keeps_no_streak():
    play_box("Ann", DAY, helped=True)
    assert (text().splitlines()[0], progress().streak) == ("Shut the Box 2030-03-18 · helped", 0)


def finished_box_in(challenges):
    challenge = challenges.take_up("Ann")
    first_moves(challenge.play_box())
    assert challenge.progress().stage is Stage.FACE_UP
    return challenge


def test_a_box_played_since_a_backup_is_gone_once_that_is_restored(shutbox, tmp_path):
    play(NINE, "Ann")
    shutbox(["backup", str(tmp_path / "all.zip")])
    own = sitting()
    challenge = finished_box_in(Challenges(own))
    plan_restore(own.database, tmp_path / "all.zip").carry_out()
    assert (challenge.progress().stage, challenge.progress().box) == (Stage.BOX, None)


def test_a_newcomer_does_not_get_the_box_of_a_namesake_who_was_removed():
    own = sitting()
    challenges = Challenges(own)
    finished_box_in(challenges)
    plan_removal(own.database, "Ann").carry_out()
    own.catch_up()
    assert challenges.take_up("Ann").progress().box is None


def test_deleting_the_box_gives_no_new_try(shutbox):
    play_box("Ann", DAY, most=2)
    shutbox("delete 1 --yes")
    assert (progress().stage, "Box deleted" in text()) == (Stage.FACE_UP, True)


@pytest.mark.parametrize(
    "damage",
    ["seats SET scores = '[x'", "games SET daily = 'Monday'", "people SET name = x'00'", "actions SET action = 7"],
)
def test_damaged_rows_stop_nothing(home, damage):
    play_box("Ann", DAY)
    with closing(sqlite3.connect(home / "games.db")) as db, db:
        db.execute(f"UPDATE {damage}")
    challenges = Challenges(sitting())
    assert challenges.possible_players([ANN]) == ["Ann"]
    assert {challenger.name for challenger in challenges.challengers()} <= {"Ann"}
    assert re.match("Shut the Box 2030-03-18 · streak [01]\n", text())


def test_it_can_be_finished_when_nothing_can_be_saved(home):
    home.write_text("a file where the folder should be")
    own = sitting()
    challenge = Challenges(own).take_up("Ann")
    box = challenge.play_box()
    first_moves(box, most=2)
    assert challenge.play_box() is box
    first_moves(box)
    assert "Score 22 · best play 14" in text_to_paste(scorecard_of(challenge.progress()))


def test_there_is_doubt_once_a_second_person_is_known():
    def names(*seated):
        return Challenges(sitting()).possible_players(seated)

    assert names(ANN, Player("Perfect", bot="perfect")) == ["Ann"]
    assert names(ANN, BOB) == ["Ann", "Bob"]
    play(NINE, "ann"), play(NINE, "Cat")
    assert names(ANN) == ["Ann", "Cat"]
    play_box("Bob", DAY, most=1)
    assert (names(ANN), names(ANN, BOB)) == (["Ann", "Bob", "Cat"], ["Bob", "Ann", "Cat"])
    assert names(Player("Player")) == ["Bob", "Player", "Cat", "ann"]


def test_the_home_row_follows_the_streak():
    def detail(*seated):
        return challenge_detail(Challenges(sitting()).challengers(), seated)

    play_box("Ann", DAY - 2 * A_DAY)
    assert detail(ANN) == "two boxes, to share"
    play_box("Ann", DAY - A_DAY)
    assert (detail(ANN), detail(ANN, BOB)) == ("streak 2", "streak 2 · Ann")
    play_box("Ann", DAY)
    assert detail(ANN) == "streak 3 · begun"
    solve_face_up("Ann", DAY)
    assert detail(ANN) == "streak 3 · done"
    play_box("Bob", DAY)
    assert detail(ANN) == "streaks: Bob 1, Ann 3"


@pytest.mark.parametrize(
    ("hinted", "streak", "row"), [(False, 2, "streak 2 · done"), (True, 1, "streak 1 · not kept today")]
)
def test_the_face_up_box_keeps_the_streak_unless_it_was_hinted(hinted, streak, row):
    with on(DAY - A_DAY):
        solve_face_up("Ann", DAY - A_DAY)
    assert challenge_detail(Challenges(sitting()).challengers(), [ANN]) == "streak 1"
    play_box("Ann", DAY, helped=True), solve_face_up("Ann", DAY, hinted=hinted)
    assert (progress().streak, challenge_detail(Challenges(sitting()).challengers(), [ANN])) == (streak, row)
    assert text().count("helped") == 1


def test_help_says_what_the_streak_hangs_on():
    def at_stake(name):
        own = sitting()
        return streak_at_stake(own.database, Challenges(own).take_up(name).play_box().record)

    solve_face_up("Bob", DAY), solve_face_up("Cat", DAY, hinted=True)
    assert "Only today's face-up box" in at_stake("Ann")
    assert "already kept" in at_stake("Bob")
    assert "ends your streak" in at_stake("Cat")
