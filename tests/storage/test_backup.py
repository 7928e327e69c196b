"""`backup` and `restore`."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from shutbox.play.plan import Plan
from shutbox.storage import backup
from shutbox.storage.connection import as_a_window
from tests.games import actions
from tests.saved import NINE, QUICK, SHUT, json_of, play, sitting

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def history(shutbox):
    return json_of(shutbox("history --json"))["games"]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def save_rules(home, name):
    (home / "rules").mkdir(exist_ok=True)
    (home / f"rules/{name}.toml").write_text("tiles = 10")


def test_a_backup_made_in_mid_game_comes_back_whole_and_what_it_replaces_is_kept(shutbox, home):
    play(SHUT)
    save_rules(home, "ours")
    window = sitting(Plan(QUICK))
    window.start().play(*actions("45"))
    assert shutbox("backup all.zip").exit_code == 0
    then = history(shutbox)
    window.database.close()
    play(NINE)
    save_rules(home, "later")
    now = history(shutbox)

    assert shutbox("restore all.zip --yes").exit_code == 0
    assert (history(shutbox), len(then), [path.name for path in home.glob("rules/*")]) == (then, 2, ["ours.toml"])
    shutbox(["restore", home / "before-restore-1.zip", "--yes"])
    assert (history(shutbox), len(list(home.glob("rules/*")))) == (now, 2)


def test_a_log_left_by_a_crash_is_not_played_into_the_restored_games(shutbox, home):
    play(SHUT)
    shutbox("backup all.zip")
    window = sitting(Plan(QUICK))
    window.start().play(*actions(NINE))
    log = (home / "games.db-wal").read_bytes()
    window.database.close()
    (home / "games.db").unlink()
    (home / "games.db-wal").write_bytes(log)
    shutbox("restore all.zip --yes")
    assert (list(home.glob("games.db-*")), len(history(shutbox))) == ([], 1)


@pytest.mark.parametrize("version", [1, 5])
def test_a_bare_database_of_any_release_is_restored_and_leaves_the_rules_alone(shutbox, home, version):
    home.mkdir()
    shutil.copy(FIXTURES / f"version-{version}.db", home / "games.db")
    expected = history(shutbox)
    play(SHUT)
    save_rules(home, "ours")
    shutbox(["restore", FIXTURES / f"version-{version}.db", "--yes"])
    assert (history(shutbox), (home / "rules/ours.toml").exists()) == (expected, True)


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


def as_database(statement):
    def spoil(path):
        shutil.copy(FIXTURES / "version-5.db", path)
        with closing(sqlite3.connect(path)) as db:
            db.execute(statement)

    return spoil


def add_a_stranger(path):
    with ZipFile(path, "a") as archive:
        archive.writestr("../elsewhere.toml", "")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (flip_a_byte, "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:500]), "is damaged"),
        (lambda path: path.write_bytes((FIXTURES / "version-5.db").read_bytes()[:9000]), "is damaged"),
        (as_database("DROP TABLE settings"), "is damaged"),
        (as_database("PRAGMA user_version = 99"), "newer shutbox"),
        (as_database("DROP TABLE actions"), "not a shutbox backup"),
        (lambda path: path.write_text("Dear Ann"), "not a shutbox backup"),
        (add_a_stranger, "not a shutbox backup"),
        (Path.unlink, "Cannot read"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_changes(shutbox, home, spoil, words):
    play(SHUT)
    shutbox("backup all.zip")
    spoil(Path("all.zip"))
    before = contents(home)
    result = shutbox("restore all.zip --yes")
    assert (result.exit_code, words in result.stderr, contents(home)) == (2, True, before)


def test_a_file_that_unpacks_to_too_much_is_refused(shutbox, monkeypatch):
    shutbox("backup all.zip")
    monkeypatch.setattr(backup, "_MOST_MEGABYTES", 0.02)
    assert (Path("all.zip").stat().st_size < 20_000, "too large" in shutbox("restore all.zip").stderr) == (True, True)


def test_nothing_is_replaced_unasked(shutbox, home):
    play(SHUT)
    shutbox("backup all.zip")
    commands = ["backup all.zip", ["backup", home / "games.db", "--force"], "restore all.zip"]
    assert [shutbox(command).exit_code for command in commands] == [2, 2, 2]


def test_a_window_that_has_saved_stops_a_restore(shutbox):
    shutbox("backup all.zip")
    window = sitting(Plan(QUICK))
    window.start().play(*actions(NINE))
    assert "Another shutbox window" in shutbox("restore all.zip --yes").stderr
    window.database.close()
    assert len(history(shutbox)) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no lock on a folder")
def test_a_window_that_has_only_looked_stops_a_restore(shutbox, home):
    play(SHUT)
    shutbox("backup all.zip")
    with as_a_window(home / "games.db"):
        assert "Another shutbox window" in shutbox("restore all.zip --yes").stderr
