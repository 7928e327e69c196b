from datetime import date

import pytest

from shutbox import Roll, Rules, Shut, preset
from shutbox.engine.record import Player
from shutbox.play.narration import daily_result, new_records
from shutbox.play.plan import Plan
from tests.puzzles.playing import answer, run_of
from tests.saved import NINE, QUICK, SHUT, json_of, play, sitting
from tests.storage.files import sql


@pytest.fixture
def stats(shutbox):
    return lambda name="ANN", row=0: json_of(shutbox(["stats", name, "--json"]))["stats"][row]


def test_wins_bests_averages_and_streaks(stats, shutbox):
    name = "Bob'); DROP--"
    for script in (SHUT, SHUT, f"{NINE} {SHUT}", f"{NINE} {NINE}"):
        play(script, "Ann", name)
    wanted = {"games": 4, "wins": 3, "best": 0, "average": 4.5, "boxes_shut": 2, "win_streak": {"now": 1, "best": 2}}
    assert wanted.items() <= stats().items()
    assert (stats(name)["wins"], stats(name)["recent_scores"]) == (2, [0, 9])
    assert "won 3 of 4" in shutbox("stats ann").stdout


@pytest.mark.parametrize("has_games", [True, False])
def test_stars_and_the_puzzle_level_are_shown_with_or_without_games(shutbox, home, has_games):
    if has_games:
        play(NINE, "Ann")
    answer(run_of(), "++++")
    sql(home / "games.db", "INSERT INTO face_up SELECT NULL, id, 'journey 1', '', 3, 0, 0, 0, 1 FROM people")
    for command in ("stats", "stats ann", "stats --plain"):
        shown = shutbox(command).stdout
        assert "Journey: 3 of 180 stars" in shown
        assert "Puzzles: level 2 of 5, best run 4" in shown
    listed, nothing_else = json_of(shutbox("stats --json")), {"face_up_solved": 0, "face_up_level": None, "tower": []}
    assert listed["solo"] == [{"name": "Ann", "journey_stars": 3, "puzzle_level": 2, "best_run": 4, **nothing_else}]
    assert len(listed["stats"]) == has_games
    assert shutbox("stats Ann --chart 1").exit_code == (0 if has_games else 2)
    assert "Journey" not in shutbox("stats Bob").stdout


def test_a_run_of_ten_sets_a_record_and_a_better_one_is_marked(stats):
    sessions = [play(NINE) for _ in range(11)] + [play(SHUT)]
    assert [len(new_records(session)) for session in sessions] == [0] * 9 + [1, 0, 1]
    assert (stats()["best_average_10"], stats()["best_average_50"]) == (8.1, None)


@pytest.mark.parametrize("dodge", ["quit", "delete", "help"])
def test_a_bad_box_cannot_be_dodged(stats, shutbox, dodge):
    for _ in range(9):
        play(SHUT)
    bad = play("45")
    if dodge == "help":
        bad.toggle_coach()
    if dodge != "quit":
        bad.play(Shut(9))
    if dodge == "delete":
        assert shutbox("delete 10 --yes").exit_code == 0
    play(SHUT)
    assert (stats()["games"], stats()["best_average_10"]) == (10, None)


def test_finishing_a_box_later_mends_the_run(stats):
    play("45")
    for _ in range(9):
        play(NINE)
    sitting().resume().play(Shut(9))
    assert stats()["best_average_10"] == 8.1


def test_seeded_and_real_dice_games_are_kept_apart_and_break_no_run(stats):
    for plan in [{}] * 5 + [{"seed": 1}, {"real_dice": True}] + [{}] * 5:
        play(SHUT if plan else NINE, **plan)
    assert (stats()["best"], stats()["best_average_10"]) == (9, 9)
    assert (stats(row=1)["kept_apart"], stats(row=1)["games"], stats(row=1)["best"]) == (True, 2, 0)


def test_scores_too_large_for_sqlite(stats):
    rules = Rules(rows=2, scoring="digits", doubles_end=True, rounds=100)
    play("11 " * 100, rules=rules)
    assert (stats()["best"], stats()["best_total"]) == (112233445566778899, 11223344556677889900)


@pytest.fixture
def on_day(monkeypatch):
    def travel(day):
        class Today(date):
            @classmethod
            def today(cls):
                return date(2030, 1, day)

        monkeypatch.setattr("shutbox.play.daily.date", Today)

    return travel


def test_daily_dice_depend_on_the_date_and_rules_alone(on_day):
    def seed(day, name, rules):
        on_day(day)
        return Plan(rules, (Player(name),), daily=True).first_record().seed

    assert seed(1, "Ann", Rules(tiles=12)) == seed(1, "Bob", preset("full-house")) == 18248919139688319509
    assert len({seed(1, "Ann", Rules()), seed(2, "Ann", Rules()), seed(1, "Ann", QUICK)}) == 3


def test_the_daily_streak_counts_first_tries_from_their_first_roll(on_day, stats, shutbox):
    for day in (1, 2):
        on_day(day)
        play("", daily=True)
        first = play(NINE, daily=True)
    assert (
        daily_result(first)
        == "Shut the Box daily 2030-01-02 · classic (start 9; no roll-off)\n□ score 9 · 1 roll · streak 2"
    )
    on_day(3)
    play("45", daily=True)
    shutbox("delete 3 --yes")
    assert "not a first try" in daily_result(play(SHUT, daily=True))
    assert stats()["daily_streak"] == {"now": 2, "best": 2}
    on_day(4)
    assert stats()["daily_streak"] == {"now": 0, "best": 2}


def test_two_windows_cannot_both_have_the_first_try():
    sessions = [play("", daily=True) for _ in range(2)]
    for session in sessions:
        session.play(Roll(1, 1))
    assert [session.record.is_ranked for session in sessions] == [True, False]
