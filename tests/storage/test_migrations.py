import json
import re
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from shutbox import Rules
from shutbox.cli import progress_bar
from shutbox.records.stats import read_stats
from shutbox.review import grading
from shutbox.storage import connection, migrations, settings
from shutbox.storage.database import Database
from shutbox.storage.errors import StoreError
from shutbox.storage.games import GameStore
from shutbox.storage.rulebook import Rulebook
from shutbox.storage.schema import FORMAT
from tests.saved import NINE, json_of, play
from tests.storage.files import FIXTURES, SHUTBOX, copy_fixture, dump, sql


@pytest.fixture
def old(home):
    return copy_fixture(1, home)


def version(path):
    return sql(path, "PRAGMA user_version")[0][0]


def ids(games):
    return [game.id for game in games]


def test_version_1_opens_whole_and_a_copy_is_kept(shutbox, home, old):
    before = dump(old)
    assert [game["finished"] for game in json_of(shutbox("history --json"))["games"]] == [False, True, True]
    assert sorted(path.name for path in home.iterdir()) == ["games.db", "games.version-1.db"]
    record = json.loads((FIXTURES / "version-1.json").read_text(encoding="utf-8"))
    assert json_of(shutbox("export 1")) == record | {"format": 3, "rules": Rules().options() | record["rules"]}
    assert {row["name"] for row in json_of(shutbox("stats --json"))["stats"]} == {"Ann", "Zoë 李"}
    assert "Ann rolls 1 and 3." in shutbox("resume", "9", "").stdout
    copy = home / "games.version-1.db"
    assert (version(old), version(copy), dump(copy)) == (FORMAT, 1, before)


@pytest.mark.parametrize("released", [1, 5, 9])
def test_an_upgraded_file_has_the_schema_of_a_new_one(shutbox, home, tmp_path, released):
    def schema():
        """Word by word, since ALTER TABLE has its own spacing."""
        rows = sql(home / "games.db", "SELECT type, name, ifnull(sql, '') FROM sqlite_master")
        return {(kind, name, *re.findall(r"\w+|\S", text)) for kind, name, text in rows}

    play(NINE)
    new = schema()
    copy_fixture(released, home)
    shutbox("history")
    assert (schema(), version(home / "games.db")) == (new, FORMAT)
    assert ("trigger" in {kind for kind, *_ in new}, sql(home / "games.db", "PRAGMA foreign_key_check")) == (False, [])


@pytest.mark.parametrize("change", ["placings = NULL", "placings = '[[9]]'", "placings = '[[1,0]]', revision = 1"])
def test_old_games_get_their_places_by_the_rule_of_their_day(shutbox, home, monkeypatch, change):
    copy_fixture(9, home)
    nights = json_of(shutbox("nights --json"))
    sql(copy_fixture(9, home), f"UPDATE games SET {change}")
    monkeypatch.delattr("shutbox.engine.standing.placings")  # The migration has its own.
    assert json_of(shutbox("nights --json")) == nights


def test_an_old_game_with_damaged_moves_keeps_its_winner(shutbox, home):
    old = copy_fixture(9, home)
    ((game, winners),) = sql(old, "SELECT id, winners FROM games WHERE finished AND totals LIKE '%,%,%' LIMIT 1")
    sql(old, "UPDATE games SET placings = NULL"), sql(old, "UPDATE actions SET action = '?' WHERE game = ?", game)
    shutbox("history")
    places = sql(old, "SELECT seat, place FROM seats WHERE game = ?", game)
    assert places == [(seat, 1 if seat in json.loads(winners) else 2) for seat in range(len(places))]


def test_an_upgrade_works_out_what_the_records_need_once_and_shows_its_progress(shutbox, home, monkeypatch):
    sql(copy_fixture(9, home), "UPDATE results SET lost = NULL")
    monkeypatch.setattr(progress_bar, "is_capable", lambda stream: True)
    monkeypatch.setattr(progress_bar, "_PATIENCE", 0)
    shown = shutbox("history").stderr
    assert ("#-] Upgrading the saved games" in shown, "#] Grading the saved games" in shown) == (True, True)
    monkeypatch.setattr(grading, "review", pytest.fail)
    assert any(stats["recent_lost"] for stats in json_of(shutbox("stats --json"))["stats"])


def test_older_games_keep_the_order_of_their_last_moves(old, database):
    sql(old, "UPDATE games SET played = 9e9 WHERE id = 2")
    assert GameStore(database).load(None).id == 2
    play(NINE)
    assert GameStore(database).load(None).id == 4


def test_a_later_migration_runs_once_and_is_not_taken_for_damage(home, database, monkeypatch):
    play(NINE)
    monkeypatch.setitem(migrations.MIGRATIONS, FORMAT + 1, lambda db: db.execute("ALTER TABLE games ADD COLUMN x"))
    for module in ("schema", "database"):
        monkeypatch.setattr(f"shutbox.storage.{module}.FORMAT", FORMAT + 1)
    play(NINE)
    assert ids(GameStore(database).history(9)) == [2, 1]
    assert sql(home / "games.db", "SELECT x FROM games") == [(None,), (None,)]
    assert version(home / f"games.version-{FORMAT}.db") == FORMAT


def test_a_missing_column_is_reported_and_the_file_stays(shutbox, home):
    play(NINE)
    sql(home / "games.db", "ALTER TABLE actions RENAME COLUMN action TO other")
    result = shutbox("export")
    assert (result.exit_code, "damaged" in result.stderr.replace(str(home), "")) == (1, False)
    assert [path.name for path in home.iterdir()] == ["games.db"]


def test_programs_that_open_it_at_once_migrate_it_once(home, old, monkeypatch):
    together, upgrade = Barrier(3, timeout=20), Database._upgrade
    waited = set()

    def upgrade_together(self):
        if self not in waited:
            waited.add(self)
            together.wait()  # Each has seen version 1 by now.
        upgrade(self)

    def open_one(number):
        with closing(Database(pytest.fail)) as database:
            settings.remember(database, **{f"window {number}": True})

    monkeypatch.setattr(Database, "_upgrade", upgrade_together)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(open_one, range(3)))
    assert sql(old, "SELECT count(*) FROM settings WHERE name LIKE 'window%'") == [(3,)]
    assert (version(old), version(home / "games.version-1.db")) == (FORMAT, 1)


def test_a_damaged_row_does_not_stop_the_migration(shutbox, old):
    sql(old, "UPDATE games SET played = 'noon', totals = '[4' WHERE id = 2")
    result = shutbox("history --json")
    assert [game["id"] for game in json_of(result)["games"]] == [3, 1]
    assert ("Game 2" in result.stderr, version(old)) == (True, FORMAT)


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


def test_a_file_is_not_upgraded_under_a_window_of_an_older_release(shutbox, old):
    with closing(sqlite3.connect(old, isolation_level=None)) as window:
        window.execute("UPDATE games SET played = 1 WHERE id = 1")
        result = shutbox("history --json")
        assert (result.exit_code, "another shutbox window" in result.stderr, version(old)) == (1, True, 1)
    assert len(json_of(shutbox("history --json"))["games"]) == 3


def test_an_open_window_stops_saving_once_a_newer_shutbox_has_upgraded(home):
    warnings = []
    with closing(Database(warnings.append)) as database:
        settings.remember(database, a=1)
        sql(home / "games.db", "PRAGMA user_version = 99")
        settings.remember(database, b=2)
    assert "newer shutbox" in warnings[0]
    assert sql(home / "games.db", "SELECT name FROM settings") == [("a",)]
