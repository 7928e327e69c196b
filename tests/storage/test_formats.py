"""Names that are stored or printed as JSON. They are a promise, whatever the code calls them."""

import json

import pytest

from shutbox.puzzles.store import PuzzleStore
from shutbox.storage.database import Database
from tests.saved import NINE, json_of, play
from tests.storage.files import FIXTURES, copy_fixture
from tests.storage.shown import everything_shown


def test_the_keys_of_stats_and_history(shutbox):
    play(NINE)
    assert " ".join(json_of(shutbox("stats --json"))["stats"][0]) == (
        "name rules_name rules kept_apart games wins boxes boxes_shut best average best_total most_rounds "
        "recent_scores best_average_10 best_average_50 fewest_rounds recent_lost win_streak shut_streak daily_streak"
    )
    assert " ".join(json_of(shutbox("history --json"))["games"][0]) == (
        "id finished started players totals winners rules seeded real_dice daily helped"
    )


def test_the_version_5_database_opens_whole(home, shutbox):
    copy_fixture(5, home)
    assert [game["totals"] for game in json_of(shutbox("history --json"))["games"]] == [[35], [25, 43]]
    match = json_of(shutbox("export 1"))
    assert (match["players"][0], match["actions"][5]) == ({"name": "Zoë", "head-start": 10}, {"last-round": True})
    (mia,) = json_of(shutbox("progress --json"))["players"]
    assert [mia[count] for count in ("rolls", "wrong_tries", "missed_moves", "hints")] == [3, 1, 1, 1]
    database = Database(print)
    assert PuzzleStore(database).daily_results("Zoë", "2026-12-25") == (True, None, None, None, None)
    database.close()


def comparable(shown):
    """Put the people in one order, and give Dad one spelling: release 1.0 showed each game's name as it was typed.

    Processors add up the solver's figures in different orders, so those are compared to nine places.
    """
    shown = json.loads(json.dumps(shown).replace('"dad"', '"Dad"'), parse_float=lambda text: round(float(text), 9))
    for report in ("stats", "progress", "progress --since 2026-12-28"):
        for entries in shown[report].values():
            entries.sort(key=lambda entry: entry["name"])
    for stats in shown["stats"]["stats"]:
        del stats["rules_name"]  # The same `rules` are now named after the nearest preset, and no longer after classic.
    return shown


def without_new_keys(shown):
    """Leave out the keys that later releases have added, as long as they say that there is nothing to add."""
    added = {"race": False, "shared-roll": "none", "shut-doubles": False, "target": None}
    added |= {"fewest_rounds": None, "expected_rolls": None, "divided": 0}
    added |= {"face_up_solved": 0, "face_up_level": None, "tower": []}
    added |= {"class": None, "skill": None, "suggestion": None, "suggested_skill": None}

    def kept(entries):
        if "skills" in entries:  # The same rolls, skill by skill.
            assert sum(skill["rolls"] for skill in entries.pop("skills")) == entries["rolls"]
        if entries.get("class") == "My class":
            assert (entries.pop("class"), entries["help"]) == ("My class", "practice")
        return {key: value for key, value in entries.items() if (key, value) not in added.items()}

    return json.loads(json.dumps(shown), object_hook=kept)


@pytest.mark.parametrize("is_backup", [False, True])
def test_version_9_shows_all_that_its_release_showed(home, shutbox, is_backup):
    if is_backup:
        shutbox(["restore", FIXTURES / "backup-9.zip", "--yes"])
        assert ("Gran's rules" in shutbox("history --limit 999").stdout, (home / "keys.toml").exists()) == (True, True)
    else:
        copy_fixture(9, home)
    released = comparable(json.loads((FIXTURES / "version-9.json").read_text(encoding="utf-8")))
    now = without_new_keys(comparable(everything_shown(shutbox)))
    without_practice = []
    for was, stats in zip(released["stats"]["stats"], now["stats"]["stats"], strict=True):
        if was["recent_lost"] != stats["recent_lost"]:  # The screen never showed the points lost in practice.
            without_practice.append((stats["name"], len(was["recent_lost"]), len(stats["recent_lost"])))
            was["recent_lost"] = was["recent_lost"][: len(stats["recent_lost"])]
    assert (now, without_practice) == (released, [("Leo", 3, 2), ("Mia", 4, 0), ("Mia", 1, 0), ("Álvaro", 1, 0)])
