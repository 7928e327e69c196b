"""Two windows, deleted games, damaged grades and failing disks, as the commands show them."""

import json
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest

from shutbox import Rules
from shutbox.storage import connection, database, settings
from shutbox.storage.database import Database
from shutbox.storage.files import data_folder
from tests.saved import NINE, SHUT, first_moves, json_of, play
from tests.storage.files import sql


def test_a_first_try_stays_helped_after_a_retry_in_another_window(shutbox):
    first_window = play("45", "Di", rules=Rules(), daily="2030-12-01")
    play("45 -9 12 -3 11 -2 11", "Di", rules=Rules(), daily="2030-12-01")
    first_moves(first_window)
    assert first_window.record.helped
    assert json_of(shutbox("export 1"))["helped"]
    assert [(row["kept_apart"], row["games"]) for row in json_of(shutbox("stats --json"))["stats"]] == [(True, 2)]


@pytest.fixture
def duels(monkeypatch):
    """Finish a game of two at each of these numbers of hours ago."""

    def finish(*hours_ago):
        for then in [time.time() - hours * 3600 for hours in hours_ago]:
            with monkeypatch.context() as clock:
                clock.setattr(time, "time", lambda then=then: then)
                play(SHUT, "Ann", "Bob", real_dice=True)

    return finish


def games_tonight(shutbox):
    return json_of(shutbox("standings --json"))["games"]


@pytest.mark.parametrize(
    "commands", [["delete 3 --yes", "delete 2 --yes"], ["delete 2 --yes", "resume 3 --undo --plain"]]
)
def test_a_night_goes_on_without_its_last_games(shutbox, duels, commands):
    duels(8, 5, 2)
    assert [shutbox(command).exit_code for command in commands] == [0, 0]
    assert games_tonight(shutbox) == 1
    duels(0)
    assert games_tonight(shutbox) == 2


def test_a_deleted_game_keeps_no_night_going_that_is_over(shutbox, duels):
    duels(8, 5)
    shutbox("delete 2 --yes")
    assert games_tonight(shutbox) == 0
    duels(1, 0.5)
    shutbox("delete 4 --yes"), shutbox("standings --new")
    duels(0)
    assert games_tonight(shutbox) == 1


@pytest.mark.parametrize("damage", ["9e999", "'x'", "NULL"])
def test_damaged_points_lost_are_worked_out_again(shutbox, home, damage):
    play("12 -1,2 44", rules=Rules(start=[1, 2, 3, 9], one_die="never"))
    whole = json_of(shutbox("stats --json"))
    sql(home / "games.db", f"UPDATE seats SET lost = {damage}")
    assert (json_of(shutbox("stats --json")), whole["stats"][0]["recent_lost"][0] > 0) == (whole, True)


def refuse_connections(monkeypatch, code):
    """Fail as SQLite does when it cannot make its lock file. Permissions would not bind root."""

    def connect(path, options="mode=rw", patience=1):
        if path and options != "immutable=1":
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = code
            raise error
        return real_connect(path, options, patience)

    real_connect = connection.connect
    for module in (connection, database):
        monkeypatch.setattr(module, "connect", connect)


def test_games_that_are_out_of_reach_in_the_log_are_warned_of(shutbox, home, monkeypatch):
    play(NINE)
    refuse_connections(monkeypatch, sqlite3.SQLITE_CANTOPEN)
    assert shutbox("history").stderr == ""
    with closing(sqlite3.connect(home / "games.db", isolation_level=None)) as killed_window:
        killed_window.execute("UPDATE games SET helped = 1")
        result = shutbox("history --json")
    assert (len(json_of(result)["games"]), result.stderr.count("games.db-wal")) == (1, 1)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (sqlite3.SQLITE_FULL, "the disk is full."),
        (sqlite3.SQLITE_IOERR, "the disk is full or failing"),
        (sqlite3.SQLITE_CANTOPEN, "its folder is read-only"),
        (sqlite3.SQLITE_READONLY, "the file or its folder is read-only"),
    ],
)
def test_a_disk_that_takes_no_write_is_named_as_the_cause(shutbox, monkeypatch, code, cause):
    play(NINE)
    refuse_connections(monkeypatch, code)
    assert cause in shutbox("play Ann --plain", "").stderr
    result = shutbox("delete 1 --yes")
    assert (result.exit_code, cause in result.stderr) == (1, True)


def test_stats_are_whole_on_a_disk_that_takes_no_write(shutbox, monkeypatch):
    play("12 -1,2 44", rules=Rules(start=[1, 2, 3, 9], one_die="never"))
    refuse_connections(monkeypatch, sqlite3.SQLITE_READONLY)
    assert json_of(shutbox("stats --json"))["stats"][0]["recent_lost"][0] > 0


@pytest.mark.parametrize(("rolls", "exit_code"), [(1000, 0), (1001, 2)])
def test_a_roll_off_has_a_limit(shutbox, tmp_path, rolls, exit_code):
    record = {"format": 1, "players": [{"name": "Ann"}, {"name": "Bob"}], "actions": [{"roll": [1, 1]}] * rolls}
    if exit_code:
        record["actions"].append("never decoded")
    (tmp_path / "ties.json").write_text(json.dumps(record))
    result = shutbox(["review", tmp_path / "ties.json", "--json"])
    assert (result.exit_code, "the limit is 1,000 rolls" in result.stderr) == (exit_code, bool(exit_code))


def test_a_history_in_the_old_place_on_macos_is_still_found(tmp_path, monkeypatch):
    old, new = tmp_path / "Library/Application Support/shutbox", tmp_path / "xdg/shutbox"
    monkeypatch.delenv("SHUTBOX_HOME")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *names, **options: new)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert data_folder() == new
    for folder, name in ((old, "rules"), (new, "rules"), (old, "games.db"), (new, "games.db")):
        (folder / name).mkdir(parents=True)
        assert data_folder() == folder


def test_the_log_is_synced_fully_and_never_folded_by_sqlite_itself(home):
    with closing(Database(print)) as store:
        pragmas = ("PRAGMA checkpoint_fullfsync", "PRAGMA wal_autocheckpoint")
        assert store.write(lambda db: [db.execute(pragma).fetchone()[0] for pragma in pragmas]) == [1, 0]


def test_the_log_is_not_folded_while_another_window_writes(home):
    play(NINE)
    path = home / "games.db"
    with closing(connection.connect(path)) as other_window:
        other_window.execute("UPDATE games SET helped = 1")
        other_window.execute("BEGIN IMMEDIATE")
        before = path.stat().st_mtime_ns
        connection.fold_log(path)
        assert path.stat().st_mtime_ns == before


def test_the_log_stays_short_in_a_long_sitting(home, monkeypatch):
    monkeypatch.setattr(database, "_WRITES_BETWEEN_FOLDS", 10)
    sizes = []
    with closing(Database(print)) as store:
        for number in range(100):
            store.write(lambda db, number=number: settings.write(db, number=number))
            sizes.append((home / "games.db-wal").stat().st_size)
    assert sizes[-1] == sizes[10]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "Åsa Öberg", "ÉÈ"])
def test_a_very_short_file_is_read_rightly(shutbox, tmp_path, name, encoding):
    (tmp_path / "ours.toml").write_bytes(f'name = "{name}"\n'.encode(encoding))
    assert f"Shut the Box: {name}\n" in shutbox(["rules", "--rules", tmp_path / "ours.toml"]).stdout
