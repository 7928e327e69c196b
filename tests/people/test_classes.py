"""Classes: who is in one, what they practise, and whom the family is offered."""

from contextlib import closing

import pytest

from shutbox.challenge.challenge import Challenges
from shutbox.people.classes import classroom, plan_closing
from shutbox.storage.connection import connect
from shutbox.storage.migrations import migrate
from tests.saved import NINE, SHUT, json_of, play, sitting
from tests.storage.files import copy_fixture, files_with, sql


@pytest.fixture
def people(shutbox):
    shutbox("people add Mia Leo --class 2B --skill adding"), shutbox("people add Ava --class 3A")

    def read(flags=""):
        return {
            one["name"]: (one["class"], one["skill"]) for one in json_of(shutbox(f"people {flags} --json"))["people"]
        }

    return read


def test_a_known_name_takes_the_class_and_the_skill(shutbox, people):
    shutbox("people add mia --class 3a --skill times-tables")
    assert people() == {"Ava": ("3A", None), "Leo": ("2B", "adding"), "Mia": ("3A", "times-tables")}
    assert list(people("--class 3A")) == ["Ava", "Mia"]


def test_a_class_s_skill_is_everybody_s_and_a_newcomer_s(shutbox, people):
    shutbox("people add --class 2B --skill counting"), shutbox("people add Zed --class 2B")
    assert set(people("--class 2B").values()) == {("2B", "counting")}
    assert shutbox("people --class 2B").stdout.count("practises counting") == 3


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("people --class 2C", "The classes are: 2B and 3A."),
        ("progress --class 2C", "No class is called"),
        ("people remove --class 2C --yes", "No class is called"),
        ("people remove Mia Nobody --yes", "Nobody is called"),
        ("people remove Mia Leo", "add --yes"),
        ("people remove --yes", "either names or a class"),
        ("people --class 2B remove Mia --yes", "goes after"),
        ("people add Zed --skill algebra", "times-tables"),
        ("play Mia --skill adding --rules kids", "Leave one of them out"),
    ],
)
def test_a_mistake_names_its_cause_and_changes_nothing(shutbox, people, command, words):
    before, result = people(), shutbox(command)
    assert (result.exit_code, words in result.stderr, people()) == (2, True, before)


def test_practice_with_no_rules_named_is_the_pupil_s_own_skill(shutbox, people):
    titles = [shutbox(f"play {words}").stdout.split(".")[0] for words in ("Mia --practice", "Mia", "Ava --practice")]
    assert titles == ["Shut the Box: Adding practice", "Shut the Box: Classic", "Shut the Box: Classic"]


def test_a_pupil_is_offered_to_the_family_only_after_playing_with_one_of_them(people):
    def offered():
        return sorted(sitting().names_to_offer([])), sorted(Challenges(sitting()).possible_players([]))

    play(f"{NINE} {SHUT}", "Mia", "Ava"), play(SHUT, "Dad")
    assert offered() == (["Dad"], ["Dad"])
    play(f"{NINE} {SHUT}", "Leo", "Dad")
    assert offered() == (["Dad", "Leo"], ["Dad", "Leo"])


def test_closing_a_class_keeps_its_pupils_and_their_games(shutbox, people, database):
    play(SHUT, "Ava")
    plan_closing(database, classroom(database)).carry_out()
    assert (people()["Ava"], len(json_of(shutbox("history --json"))["games"])) == ((None, None), 1)
    assert (classroom(database).school_class.name, sitting().names_to_offer([])) == ("2B", [])


def test_a_class_is_deleted_with_its_pupils_after_one_question(shutbox, people, home):
    play(f"{NINE} {SHUT}", "Mia", "Leo"), play(f"{NINE} {SHUT}", "Mia", "Dad")
    shutbox(["backup", home / "all.zip"])
    said = shutbox("people remove --class 2B --yes").stdout
    assert "The class 2B and its 2 pupils will be deleted for good, with 1 game of their own" in said
    assert [game["players"] for game in json_of(shutbox("history --json"))["games"]] == [["Guest", "Dad"]]
    assert (sorted(people()), files_with("Mia", home), files_with("Leo", home)) == (["Ava", "Dad"], [], [])
    assert shutbox("people --class 2B").exit_code == 2


def test_a_merge_keeps_the_class_and_the_skill(shutbox, people):
    play(SHUT, "Mimi")
    shutbox("people rename Mia Mimi --merge"), shutbox("people rename Leo Ava --merge")
    assert people() == {"Mimi": ("2B", "adding"), "Ava": ("3A", "adding")}


def test_classes_come_back_from_a_backup_and_a_lost_one_costs_no_pupil(shutbox, people, home, tmp_path):
    before = people()
    sql(home / "games.db", "DELETE FROM classes WHERE name = '3A'")
    shutbox(["backup", tmp_path / "all.zip"]), shutbox("people remove --class 2B --yes")
    shutbox(["restore", tmp_path / "all.zip", "--yes"])
    assert people() == before | {"Ava": ("Lost class 2", None)}


def test_those_who_practised_and_met_nobody_else_become_a_first_class(shutbox, home):
    copy_fixture(9, home)
    everybody = json_of(shutbox("people --json"))["people"]
    games = [set(game["players"]) for game in json_of(shutbox("history --limit 999 --json"))["games"]]
    practisers = {one["name"] for one in everybody if one["help"] == "practice"}
    others = {one["name"] for one in everybody} - practisers
    alone = {name for name in practisers if not any(name in game and game & others for game in games)}
    assert {one["name"] for one in everybody if one["class"] == "My class"} == alone
    assert set() < alone < practisers


def test_the_first_class_has_those_who_met_only_each_other(home, shutbox):
    home.mkdir()
    tables = [("Ava", "Ben"), ("Cat", "Dad"), ("Cat", "Eli"), ("Fay", None), ("Player",)]
    with closing(connect(home / "games.db", "mode=rwc")) as db:
        migrate(db, 0, 10)
        db.execute("PRAGMA foreign_keys = OFF")  # The seats need no games here.
        for game, names in enumerate(tables):
            for seat, name in enumerate(names):
                row = (name, name and name.lower(), "none" if name == "Dad" else "practice", name and 1)
                db.execute("INSERT OR IGNORE INTO people (name, key, aid, seen) VALUES (?, ?, ?, ?)", row)
                db.execute(
                    """INSERT INTO seats (game, seat, person, aid, head_start)
                       SELECT ?, ?, id, aid, 0 FROM people WHERE name IS ?""",
                    (game, seat, name),
                )
    pupils = json_of(shutbox(["people", "--class", "My class", "--json"]))["people"]
    assert [pupil["name"] for pupil in pupils] == ["Ava", "Ben", "Fay"]
