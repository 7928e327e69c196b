"""The database, driven directly: damage, the order of play, stored figures and the file on disk."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import PureWindowsPath

import pytest

from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.play import daily, saving
from shutbox.play.saving import SaveState
from shutbox.records.stats import read_stats
from shutbox.review import grading
from shutbox.storage import connection as network
from shutbox.storage import settings
from shutbox.storage.connection import file_uri
from shutbox.storage.database import Database
from shutbox.storage.errors import StoreError
from shutbox.storage.games import GameStore
from shutbox.storage.rulebook import Rulebook
from tests.games import actions
from tests.saved import NINE, QUICK, SHUT, json_of
from tests.storage.files import SHUTBOX, copy_fixture, sql


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def database(warnings):
    with closing(Database(warnings.append)) as database:
        yield database


@pytest.fixture
def save(database):
    """Save Ann's game with these actions, as a new one or in place of the one that `over` is the state of."""

    def run(script, over=None, rules=QUICK, **modes):
        record = Record(rules, (Player("Ann"),), **modes)
        steps = replace(record, actions=tuple(actions(script))).replay()
        state = replace(over, actions=0) if over else SaveState()
        return database.write(lambda db: saving.save(db, state, record, steps, steps[-1].after))[0]

    return run


@pytest.mark.parametrize(
    "damage",
    [
        """actions SET action = '{"roll": [7, 6]}' WHERE game = 2""",
        "actions SET action = CAST(x'84' AS TEXT) WHERE game = 2",
        "games SET totals = '[4' WHERE id = 2",
        "games SET totals = '[]' WHERE id = 2",
        "actions SET number = 5 WHERE game = 2",
        "games SET rules = '{\"tiles\": 99}' WHERE id = 2",
        "seats SET head_start = 'x' WHERE game = 2",
        "games SET daily = 'Monday' WHERE id = 2",
    ],
)
def test_one_damaged_game_is_named_hides_no_other_and_can_be_deleted(shutbox, save, home, damage):
    for script in (SHUT, NINE, SHUT):
        save(script)
    sql(home / "games.db", f"UPDATE {damage}")
    history, stats, export = shutbox("history --json"), shutbox("stats --json"), shutbox("export 2")
    assert {1, 3} <= {game["id"] for game in json_of(history)["games"]}
    assert json_of(stats)["stats"][0]["recent_lost"] == [0, 0]
    assert [result.stderr.count("Game 2 is damaged") for result in (history, export)] == [1, 1]
    assert stats.stderr.count("their rules are damaged" if "rules" in damage else "Game 2 is damaged") == 1
    assert (export.exit_code, shutbox("delete 2 --yes").exit_code) == (1, 0)
    stats = shutbox("stats --json")
    assert (json_of(stats)["stats"][0]["recent_scores"], stats.stderr) == ([0, 0], "")


def test_a_game_that_does_not_replay_is_passed_over_only_when_resuming(database, save, home, warnings):
    save("45"), save("45")
    sql(home / "games.db", """UPDATE actions SET action = '{"shut": [9]}' WHERE game = 2""")
    assert GameStore(database).load(None, unfinished=True).id == 1
    assert "Game 2" in warnings[0]
    with pytest.raises(StoreError, match="Game 2 is damaged"):
        GameStore(database).load(None)


def test_a_damaged_result_costs_only_itself(database, save, home):
    save(NINE), save(NINE), save(NINE)
    sql(home / "games.db", "UPDATE seats SET scores = '[' WHERE game = 1")
    assert read_stats(database, Rulebook(print))[0].totals.recent_scores == [9, 9]
    assert save(SHUT).careers[0].after.recent_scores == [9, 9, 0]


def test_a_damaged_setting_loses_no_other(database, home):
    settings.remember(database, a=1, b=2)
    sql(home / "games.db", "UPDATE settings SET value = '{' WHERE name = 'a'")
    assert settings.recall(database) == {"b": 2}


def test_a_bug_is_not_blamed_on_the_data(database, monkeypatch):
    monkeypatch.setattr(settings, "read", lambda db: len(None))
    with pytest.raises(TypeError):
        settings.recall(database)


def test_the_last_game_does_not_rest_on_the_clock(database, save, monkeypatch):
    first = save("45")
    earlier = time.time() - 600
    monkeypatch.setattr(time, "time", lambda: earlier)
    save("45"), save(NINE)
    assert (GameStore(database).load(None).id, GameStore(database).last_unfinished().id) == (3, 2)
    save("36", over=first)
    assert (GameStore(database).load(None).id, GameStore(database).last_unfinished().id) == (1, 1)


BEST, WORSE = "12 -3 44", "12 -1,2 44"
SMALL = Rules(start=[1, 2, 3, 9], roll_off=False, one_die="never")


def test_points_lost_are_stored_and_cleared_when_the_game_changes(database, save, home):
    state = save(WORSE, rules=SMALL)
    (before,) = read_stats(database, Rulebook(print))[0].totals.recent_lost
    assert sql(home / "games.db", "SELECT lost FROM results") == [(before,)]
    save(BEST, over=state, rules=SMALL)
    assert read_stats(database, Rulebook(print))[0].totals.recent_lost != [before]


@pytest.mark.parametrize(
    ("names", "graded"), [("Ann", 1), ("Ann Bob", 2), ("Ann --bot greedy", 1), ("Ann --practice", 0)]
)
def test_points_lost_are_stored_when_a_game_ends(shutbox, home, names, graded):
    shutbox(f"play {names} --real-dice --no-roll-off --start 9", *["1 1", "no move", "9"] * 2)
    assert sql(home / "games.db", "SELECT count(lost), min(place) FROM seats") == [(graded, 1)]


def test_points_lost_are_not_stored_for_a_game_that_changed_meanwhile(database, save, home, monkeypatch):
    state, review_of = save(WORSE, rules=SMALL), grading.review

    def review_slowly(*arguments, **options):
        save(BEST, over=state, rules=SMALL)
        return review_of(*arguments, **options)

    monkeypatch.setattr(grading, "review", review_slowly)
    read_stats(database, Rulebook(print))
    assert sql(home / "games.db", "SELECT lost FROM results") == [(None,)]


def test_stats_can_be_asked_for_from_another_thread(database, save):
    save(NINE)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(read_stats, database, Rulebook(print)).result()[0].totals.games == 1


def test_a_daily_played_a_year_ahead_holds_up_no_streak(database, save, monkeypatch):
    days = ["2030-12-01", "2030-12-02", "2031-12-02", "2030-12-03", "2030-12-04", "2030-12-06"]
    assert [save(NINE, daily=day).daily_streak for day in days] == [1, 2, 1, 3, 4, 1]
    for today, wanted in {4: (4, 4), 5: (4, 4), 7: (1, 4), 8: (0, 4)}.items():
        monkeypatch.setattr(daily, "today", lambda today=today: date(2030, 12, today))
        streak = read_stats(database, Rulebook(print))[0].daily_streak
        assert (streak.now, streak.best) == wanted


def test_a_helped_daily_is_no_day_of_a_streak(save):
    save(NINE, daily="2030-12-01", helped=True)
    assert save(NINE, daily="2030-12-02").daily_streak == 1


def test_a_stuck_streak_in_an_older_history_is_not_believed(database, home, monkeypatch):
    stuck = "json_set(standing, '$.last_daily', '2027-12-25', '$.daily_streak.now', 7)"
    sql(copy_fixture(1, home), f"UPDATE standings SET standing = {stuck}")
    monkeypatch.setattr(daily, "today", lambda: date(2026, 12, 26))
    assert read_stats(database, Rulebook(print), "Ann")[0].daily_streak.now == 1


def test_a_retry_helps_the_first_try_once_it_shows_a_further_roll(database, save):
    first = save("45", rules=Rules(), daily="2030-12-01")
    retry = save("45 -9", rules=Rules(), daily="2030-12-01")
    assert GameStore(database).load(retry.game_id).record.seeded
    assert not GameStore(database).load(first.game_id).record.helped
    save("45 -9 12", over=retry, rules=Rules(), daily="2030-12-01", seeded=True)
    assert GameStore(database).load(first.game_id).record.helped


def test_a_retry_leaves_a_finished_first_try_unhelped(database, save):
    first = save("12 -3 44", rules=SMALL, daily="2030-12-01")
    save("12 -1,2 12 -3 11", rules=SMALL, daily="2030-12-01")
    assert not GameStore(database).load(first.game_id).record.helped


def test_another_game_under_the_same_number_is_not_a_second_window(database, save, home, warnings):
    state = save("45", seed=1)
    database.close()
    (home / "games.db").unlink()
    save(NINE, seed=2)
    assert save(SHUT, over=state, seed=1).game_id == 2
    assert (GameStore(database).load(2).record.is_ranked, warnings) == (True, [])


def actions_in_a_copy(home):
    return sql(shutil.copy(home / "games.db", home / "copy.db"), "SELECT count(*) FROM actions")[0][0]


def test_closing_leaves_everything_in_the_one_file_though_another_window_is_open(database, save, home):
    with closing(Database(print)) as other:
        settings.remember(other, a=1)
        save(SHUT)
        database.close()
        assert actions_in_a_copy(home) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_closing_the_window_leaves_everything_in_the_one_file(home, name):
    number = getattr(signal, name)
    with subprocess.Popen(
        [*SHUTBOX, "play", "Ann", "--seed", "1", "--plain"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as game:
        print(file=game.stdin, flush=True)
        next(line for line in game.stdout if line.startswith("Ann rolls"))
        game.send_signal(number)
        game.wait(timeout=20)
    assert actions_in_a_copy(home) == 1


def test_a_windows_share_has_an_address_that_sqlite_takes():
    assert file_uri(PureWindowsPath(r"\\school\share\class 3\games.db")) == "file:////school/share/class%203/games.db"
    assert file_uri(PureWindowsPath(r"C:\a\games.db")) == "file:///C:/a/games.db"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no mount table")
@pytest.mark.parametrize(("kind", "journal"), [("ext4", "wal"), ("nfs4", "delete"), ("cifs", "delete")])
@pytest.mark.parametrize("is_new", [True, False])
def test_a_network_drive_gets_a_journal_that_is_safe_there(save, home, tmp_path, monkeypatch, kind, journal, is_new):
    if not is_new:
        copy_fixture(1, home)
    (tmp_path / "mounts").write_bytes(os.fsencode(f"a / nfs rw 0 0\nb {tmp_path.resolve()} {kind} rw 0 0\n"))
    monkeypatch.setattr(network, "MOUNT_TABLE", tmp_path / "mounts")
    assert save(NINE).finished
    assert sql(home / "games.db", "PRAGMA journal_mode") == [(journal,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's folder")
def test_a_home_under_an_unknown_user_is_a_mistake(shutbox, monkeypatch):
    monkeypatch.setenv("SHUTBOX_HOME", "~nosuchuser/y")
    result = shutbox("history")
    assert (result.exit_code, "SHUTBOX_HOME" in result.stderr) == (2, True)


def test_an_old_sqlite_is_named_as_the_cause(shutbox, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    result = shutbox("history")
    assert (result.exit_code, "need SQLite 3.32 or newer" in result.stderr) == (1, True)
