import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from shutbox.records.stats import read_stats
from shutbox.storage import connection, migrations, settings
from shutbox.storage.database import Database, StoreError
from shutbox.storage.games import GameStore
from shutbox.storage.rulebook import Rulebook
from tests.saved import NINE, json_of, play
from tests.storage.files import FIXTURES, SHUTBOX, copy_version_1, sql

LATEST = migrations.latest_version()


@pytest.fixture
def old(home):
    return copy_version_1(home)


@pytest.fixture
def database():
    with closing(Database(pytest.fail)) as database:
        yield database


def version(path):
    return sql(path, "PRAGMA user_version")[0][0]


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def ids(games):
    return [game.id for game in games]


def test_version_1_opens_whole_and_a_copy_is_kept(shutbox, home, old):
    before = dump(old)
    assert [game["finished"] for game in json_of(shutbox("history --json"))["games"]] == [False, True, True]
    assert sorted(path.name for path in home.iterdir()) == ["games.db", "games.version-1.db"]
    assert shutbox("export 1").stdout == (FIXTURES / "version-1.json").read_text(encoding="utf-8")
    assert {row["name"] for row in json_of(shutbox("stats --json"))["stats"]} == {"Ann", "Zoë 李"}
    assert "Ann rolls 1 and 3." in shutbox("resume", "9", "").stdout
    copy = home / "games.version-1.db"
    assert (version(old), version(copy), dump(copy)) == (LATEST, 1, before)


def test_older_games_keep_the_order_of_their_last_moves(old, database):
    sql(old, "UPDATE games SET played = 9e9 WHERE id = 2")
    assert GameStore(database).load(None).id == 2
    play(NINE)
    assert GameStore(database).load(None).id == 4


def test_a_later_migration_runs_once_and_is_not_taken_for_damage(home, database, monkeypatch):
    play(NINE)
    monkeypatch.setitem(migrations.MIGRATIONS, LATEST + 1, lambda db: db.execute("ALTER TABLE games ADD COLUMN x"))
    play(NINE)
    assert ids(GameStore(database).history(9)) == [2, 1]
    assert sql(home / "games.db", "SELECT x FROM games") == [(None,), (None,)]
    assert version(home / f"games.version-{LATEST}.db") == LATEST


def test_a_missing_column_is_reported_and_the_file_stays(shutbox, home):
    play(NINE)
    sql(home / "games.db", "ALTER TABLE actions RENAME COLUMN action TO other")
    result = shutbox("export")
    assert (result.exit_code, "damaged" in result.stderr.replace(str(home), "")) == (2, False)
    assert [path.name for path in home.iterdir()] == ["games.db"]


def test_a_kill_in_mid_migration_changes_nothing(old, database):
    before = dump(old)
    program = """if True:
        import os
        from shutbox.storage.migrations import MIGRATIONS
        from shutbox.storage.database import Database
        from shutbox.storage.games import GameStore
        MIGRATIONS[max(MIGRATIONS) + 1] = lambda db: os._exit(9)
        GameStore(Database(print)).history(1)"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 9
    assert (version(old), dump(old)) == (1, before)
    assert (ids(GameStore(database).history(9)), version(old)) == ([3, 2, 1], LATEST)


def test_programs_that_open_it_at_once_migrate_it_once(home, old, monkeypatch):
    together, upgrade = Barrier(3, timeout=20), Database._upgrade

    def upgrade_together(self, db):
        together.wait()  # Each has seen version 1 by now.
        upgrade(self, db)

    def open_one(number):
        with closing(Database(pytest.fail)) as database:
            settings.remember(database, **{f"window {number}": True})

    monkeypatch.setattr(Database, "_upgrade", upgrade_together)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(open_one, range(3)))
    assert sql(old, "SELECT count(*) FROM settings WHERE name LIKE 'window%'") == [(3,)]
    assert (version(old), version(home / "games.version-1.db")) == (LATEST, 1)


def test_a_damaged_row_does_not_stop_the_migration(shutbox, old):
    sql(old, "UPDATE games SET played = 'noon', totals = '[4' WHERE id = 2")
    result = shutbox("history --json")
    assert [game["id"] for game in json_of(result)["games"]] == [3, 1]
    assert ("Game 2" in result.stderr, version(old)) == (True, LATEST)


def test_old_games_are_read_from_a_read_only_disk(home, old, database, monkeypatch):
    """Permissions do not bind root, so SQLite itself is told to refuse every write."""

    def connect(path, options="mode=rw", patience=1):
        if path == old and options != "immutable=1":
            options = "mode=ro"
        return connection.connect(path, options, patience)

    before = old.read_bytes()
    monkeypatch.setattr("shutbox.storage.database.connect", connect)
    assert (
        ids(GameStore(database).history(9)),
        GameStore(database).load(None).id,
        len(read_stats(database, Rulebook(print))),
    ) == ([3, 2, 1], 3, 3)
    with pytest.raises(StoreError, match="Cannot write"):
        GameStore(database).delete(1)
    assert old.read_bytes() == before
    assert not list(home.glob("*version*"))


@pytest.mark.parametrize("room", [0, 33_000])
def test_old_games_are_read_from_a_full_disk(home, old, room):
    resource = pytest.importorskip("resource")
    before = dump(old)
    result = subprocess.run(
        [*SHUTBOX, "history", "--json"],
        capture_output=True,
        timeout=60,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert [game["id"] for game in json.loads(result.stdout)["games"]] == [3, 2, 1]
    assert (version(old), dump(old)) == (1, before)
    assert [path.name for path in home.iterdir()] == ["games.db"]


def test_a_window_of_version_1_that_is_still_open_keeps_the_order_of_play(old, database):
    with closing(sqlite3.connect(old, isolation_level=None)) as window:
        window.execute("SELECT * FROM games").fetchall()
        assert GameStore(database).load(None).id == 3
        window.execute("UPDATE games SET played = 1, revision = 7 WHERE id = 1")
        assert GameStore(database).load(None).id == 1


def test_an_open_window_stops_saving_once_a_newer_shutbox_has_upgraded(home):
    warnings = []
    with closing(Database(warnings.append)) as database:
        settings.remember(database, a=1)
        sql(home / "games.db", "PRAGMA user_version = 99")
        settings.remember(database, b=2)
    assert "newer shutbox" in warnings[0]
    assert sql(home / "games.db", "SELECT name FROM settings") == [("a",)]
