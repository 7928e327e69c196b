"""Names that are stored or printed as JSON. They are a promise, whatever the code calls them."""

import json
import shutil

from shutbox.puzzles.store import PuzzleStore
from shutbox.storage.database import Database
from tests.saved import NINE, json_of, play
from tests.storage.files import FIXTURES, copy_version_1, sql
from tests.storage.shown import everything_shown


def columns(path):
    query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
    return set(sql(path, query))


def keys(value):
    return {key: keys(inner) for key, inner in value.items()} if isinstance(value, dict) else None


def test_every_column_of_version_1_and_every_key_that_version_5_reads_is_still_written(home, tmp_path):
    play(NINE)
    old, new = copy_version_1(tmp_path / "old"), home / "games.db"
    assert ("games", "unclaimed") in columns(old)
    assert columns(old) <= columns(new)
    was, now = (json.loads(sql(path, "SELECT standing FROM standings")[0][0]) for path in (old, new))
    assert "apart" in was
    assert [keys(now)[key] for key in ("records", "apart")] == [keys(was)[key] for key in ("records", "apart")]
    assert now.keys() >= {"name", "run", "best_runs"}


def test_the_keys_of_stats_and_history(shutbox):
    play(NINE)
    assert " ".join(json_of(shutbox("stats --json"))["stats"][0]) == (
        "name rules_name rules kept_apart games wins boxes boxes_shut best average best_total most_rounds "
        "recent_scores best_average_10 best_average_50 recent_lost win_streak shut_streak daily_streak"
    )
    assert " ".join(json_of(shutbox("history --json"))["games"][0]) == (
        "id finished started players totals winners rules seeded real_dice daily helped"
    )


def test_the_version_5_database_opens_whole(home, shutbox):
    home.mkdir()
    shutil.copyfile(FIXTURES / "version-5.db", home / "games.db")
    assert [game["totals"] for game in json_of(shutbox("history --json"))["games"]] == [[35], [25, 43]]
    match = json_of(shutbox("export 1"))
    assert (match["players"][0], match["actions"][5]) == ({"name": "Zoë", "head-start": 10}, {"last-round": True})
    (mia,) = json_of(shutbox("progress --json"))["players"]
    assert [mia[count] for count in ("rolls", "wrong_tries", "missed_moves", "hints")] == [3, 1, 1, 1]
    database = Database(print)
    assert PuzzleStore(database).daily_results("Zoë", "2026-12-25") == (True, None, None, None, None)
    database.close()


def test_the_version_9_database_shows_all_that_its_release_showed(home, shutbox):
    home.mkdir()
    shutil.copyfile(FIXTURES / "version-9.db", home / "games.db")
    assert everything_shown(shutbox) == json.loads((FIXTURES / "version-9.json").read_text(encoding="utf-8"))
