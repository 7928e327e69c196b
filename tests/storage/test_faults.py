"""Two windows, deleted games, damaged sums and failing disks, as the commands show them."""

import errno
import json
import os
import shutil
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
from tests.storage.files import FIXTURES, sql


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


@pytest.mark.parametrize("commands", [["delete 3", "delete 2"], ["delete 2", "resume 3 --undo --plain"]])
def test_a_night_goes_on_without_its_last_games(shutbox, duels, commands):
    duels(8, 5, 2)
    assert [shutbox(command).exit_code for command in commands] == [0, 0]
    assert games_tonight(shutbox) == 1
    duels(0)
    assert games_tonight(shutbox) == 2


def test_a_deleted_game_keeps_no_night_going_that_is_over(shutbox, duels):
    duels(8, 5)
    shutbox("delete 2")
    assert games_tonight(shutbox) == 0
    duels(1, 0.5)
    shutbox("delete 4"), shutbox("standings --new")
    duels(0)
    assert games_tonight(shutbox) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE standings SET standing = json_set(standing, '$.apart.points', null)",
        "UPDATE standings SET standing = json_set(standing, '$.records.points', 77)",
        "UPDATE standings SET standing = json_remove(standing, '$.records.wins')",
        "UPDATE standings SET standing = '[]'",
        "UPDATE standings SET through = 9e999",
        "DELETE FROM standings",
        "UPDATE contests SET games = 9e999",
        "DELETE FROM contests",
        "UPDATE results SET lost = 9e999",
    ],
)
def test_damaged_sums_are_worked_out_again(shutbox, home, damage):
    play(f"{NINE} {SHUT}", "Ann", "Bob"), play(SHUT, "Ann", "Bob", real_dice=True)
    commands = ("stats", "stats --json", "standings")
    whole = [shutbox(command).output for command in commands]
    sql(home / "games.db", damage)
    assert [shutbox(command).output for command in commands] == whole
    play(f"{NINE} {SHUT}", "Ann", "Bob")
    records = json_of(shutbox("stats Ann --json"))["stats"][0]
    assert (records["games"], records["average"], games_tonight(shutbox)) == (2, 9, 3)


@pytest.mark.parametrize("damage", ["times = 9e999", "times = -1", "response = response || '?'"])
def test_damaged_counts_of_practice_are_counted_again(shutbox, home, damage):
    home.mkdir()
    shutil.copyfile(FIXTURES / "version-5.db", home / "games.db")
    whole = json_of(shutbox("progress --json"))
    sql(home / "games.db", f"UPDATE practice_counts SET {damage}")
    assert json_of(shutbox("progress --json")) == whole


def refuse_connections(monkeypatch, code):
    """Fail as SQLite does when it cannot make its lock file. Permissions would not bind root."""

    def connect(path, options="mode=rw", patience=1):
        if options != "immutable=1":
            error = sqlite3.OperationalError("disk I/O error")
            error.sqlite_errorcode = code
            raise error
        return connection.connect(path, options, patience)

    monkeypatch.setattr(database, "connect", connect)


def test_games_that_are_out_of_reach_in_the_log_are_warned_of(shutbox, home, monkeypatch):
    play(NINE)
    refuse_connections(monkeypatch, sqlite3.SQLITE_CANTOPEN)
    assert shutbox("history").stderr == ""
    with closing(sqlite3.connect(home / "games.db", isolation_level=None)) as killed_window:
        killed_window.execute("UPDATE games SET helped = 1")
        result = shutbox("history --json")
    assert (len(json_of(result)["games"]), result.stderr.count("games.db-wal")) == (1, 1)


@pytest.mark.parametrize(
    ("code", "number", "cause"),
    [
        (sqlite3.SQLITE_IOERR, errno.ENOSPC, "the disk is full"),
        (sqlite3.SQLITE_CANTOPEN, errno.EROFS, "the disk is read-only"),
        (sqlite3.SQLITE_READONLY, errno.EACCES, "permission to change its folder"),
        (sqlite3.SQLITE_IOERR, errno.EFBIG, os.strerror(errno.EFBIG)),
    ],
)
def test_a_disk_that_takes_no_write_is_named_as_the_cause(shutbox, monkeypatch, code, number, cause):
    def write_bytes(path, data):
        raise OSError(number, os.strerror(number))

    play(NINE)
    refuse_connections(monkeypatch, code)
    monkeypatch.setattr(Path, "write_bytes", write_bytes)
    assert cause in shutbox("play Ann --plain", "").stderr
    assert cause in shutbox("delete 1").stderr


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
