"""Damage costs only the rows that cannot be read, whether the file is opened, backed up or restored."""

import re
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from tests.saved import json_of
from tests.storage.files import FIXTURES, PAGE, copy_fixture, sql, zero_page


@pytest.fixture
def path(shutbox, home):
    """A history of every kind of game, in the latest format."""
    shutbox(["restore", FIXTURES / "version-9.db", "--yes"])
    return home / "games.db"


def first_page_of(name, path):
    return sql(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0][0]


def actions_by_game(path, ids):
    """Each of these games that SQLite itself can still read whole."""
    found = {}
    with closing(sqlite3.connect(path)) as db:
        for game in ids:
            with suppress(sqlite3.DatabaseError):
                if db.execute("SELECT * FROM games WHERE id = ?", (game,)).fetchone():
                    db.execute("SELECT * FROM seats WHERE game = ?", (game,)).fetchall()
                    found[game] = db.execute("SELECT * FROM actions WHERE game = ? ORDER BY number", (game,)).fetchall()
    return found


def pages_of_data(path):
    """Every page but those that hold the list of tables, without which nothing can be found."""
    data = path.read_bytes()
    return [at // PAGE + 1 for at in range(PAGE, len(data), PAGE) if b"CREATE " not in data[at : at + PAGE]]


def test_whichever_page_is_lost_a_backup_restores_every_game_that_can_be_read(shutbox, path, tmp_path):
    sound, ids = path.read_bytes(), [game for (game,) in sql(path, "SELECT id FROM games")]
    kept = set()
    for page in pages_of_data(path):
        path.write_bytes(sound)
        zero_page(path, page)
        readable, backup = actions_by_game(path, ids), tmp_path / f"{page}.zip"
        assert shutbox(["backup", backup]).stdout.startswith("Wrote"), page
        assert shutbox(["restore", backup, "--yes"]).exit_code == 0, page
        assert actions_by_game(path, readable) == readable, page
        assert sql(path, "PRAGMA integrity_check") == [("ok",)]
        kept.add(len(readable))
    assert min(kept) < max(kept) == len(ids)


@pytest.mark.parametrize("version", [9, 10])
@pytest.mark.parametrize("is_restored", [False, True])
@pytest.mark.parametrize("part", ["settings", "games_by_play_order", "puzzle_answers"])
def test_a_bad_page_outside_the_games_loses_no_game(shutbox, home, path, tmp_path, version, is_restored, part):
    games = json_of(shutbox("history --limit 999 --json"))["games"]
    if version == 9:
        copy_fixture(9, home)
        part = {"games_by_play_order": "standings"}.get(part, part)
    zero_page(path, first_page_of(part, path))
    if is_restored:
        said = shutbox(["restore", shutil.move(path, tmp_path / "damaged.db"), "--yes"]).stdout
    else:
        said = "".join(shutbox(command, "q").stderr for command in ("stats", "review", "puzzles --player Ann --plain"))
    assert json_of(shutbox("history --limit 999 --json"))["games"] == games
    assert f"{len(games)} games kept, 0 lost." in said


def test_the_message_counts_the_games_that_are_lost_and_the_old_file_is_kept(shutbox, home, path):
    ids, data = [game for (game,) in sql(path, "SELECT id FROM games")], path.read_bytes()
    zero_page(path, next(page for page in pages_of_data(path) if b'{"roll"' in data[(page - 1) * PAGE : page * PAGE]))
    damaged, said = path.read_bytes(), shutbox("history --limit 999").stderr
    kept, lost = map(int, re.search(r"(\d+) games kept, (\d+) lost", said).groups())
    assert (kept + lost, lost > 0, (home / "games.damaged-1.db").read_bytes()) == (len(ids), True, damaged)
    assert kept == sum(shutbox(f"export {game}").exit_code == 0 for game in ids)


def test_the_games_between_two_bad_pages_are_kept(shutbox, path, tmp_path):
    ids, data = [game for (game,) in sql(path, "SELECT id FROM games")], path.read_bytes()
    pages = [page for page in pages_of_data(path) if data[(page - 1) * PAGE : page * PAGE].count(b'{"roll"') > 50]
    zero_page(path, pages[1]), zero_page(path, pages[-2])
    readable = actions_by_game(path, ids)
    shutbox(["restore", shutil.move(path, tmp_path / "damaged.db"), "--yes"])
    assert (actions_by_game(path, readable), 10 < len(readable) < len(ids)) == (readable, True)


def test_the_games_of_people_whose_page_is_lost_are_kept_under_their_names(shutbox, path):
    games = json_of(shutbox("history --limit 999 --json"))["games"]
    zero_page(path, first_page_of("people", path))
    now = json_of(shutbox("history --limit 999 --json"))["games"]
    assert ([game["id"] for game in now], now[0]["players"]) == ([game["id"] for game in games], games[0]["players"])


def test_damage_that_only_a_full_check_finds_is_not_restored_unnoticed(shutbox, path, tmp_path):
    zero_page(path, first_page_of("games_by_day", path))
    assert "is damaged" in shutbox(["restore", shutil.move(path, tmp_path / "damaged.db"), "--yes"]).stdout


def test_what_is_left_of_damaged_games_does_not_replace_a_backup(shutbox, path, tmp_path):
    backup = tmp_path / "all.zip"
    shutbox(["backup", backup])
    before = backup.read_bytes()
    zero_page(path, first_page_of("puzzle_answers", path))
    assert (shutbox(["backup", backup, "--force"]).exit_code, backup.read_bytes()) == (1, before)


@pytest.mark.parametrize(
    ("part", "command", "words"),
    [
        ("actions", "history", "still count in the records"),
        ("practice_events", "progress", "Some practice could not be read"),
        ("puzzle_progress", "puzzles --player Ann --plain", "Some puzzles could not be read"),
    ],
)
def test_a_mended_file_does_not_replace_a_backup_from_before_its_loss(shutbox, path, tmp_path, part, command, words):
    backup, later = tmp_path / "all.zip", tmp_path / "later.zip"
    shutbox(["backup", backup])
    before = backup.read_bytes()
    zero_page(path, first_page_of(part, path))
    said = shutbox(command).stderr
    assert (words in said, "Restore a backup" in said) == (True, True)
    refusal = shutbox(["backup", backup, "--force"])
    assert (refusal.exit_code, "mended since" in refusal.stderr, backup.read_bytes()) == (1, True, before)
    assert [shutbox(["backup", later, "--force"]).exit_code for _ in range(2)] == [0, 0]
    shutbox(["restore", backup, "--yes"])
    assert shutbox(["backup", backup, "--force"]).exit_code == 0


def test_a_new_history_does_not_replace_the_backup_of_one_that_had_no_games(shutbox, home, tmp_path):
    shutbox("people add Mia Leo")
    shutbox(["backup", tmp_path / "class.zip"])
    zero_page(home / "games.db", 1)
    assert "a new history begins" in shutbox("people add Zoe").stderr
    assert shutbox(["backup", tmp_path / "class.zip", "--force"]).exit_code == 1


def test_a_mending_that_loses_nothing_leaves_backups_alone(shutbox, path, tmp_path):
    shutbox(["backup", tmp_path / "all.zip"])
    zero_page(path, first_page_of("games_by_play_order", path))
    said = shutbox("review").stderr
    assert ("0 lost" in said, "Restore a backup" in said) == (True, False)
    assert shutbox(["backup", tmp_path / "all.zip", "--force"]).exit_code == 0
