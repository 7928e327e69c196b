"""Progress by skill and by fact."""

import csv

import pytest

from shutbox.engine.presets import SKILLS
from shutbox.progress.mastery import Fact
from tests.progress.classroom import practise
from tests.saved import json_of


def drill(skill, script, times=1, name="Mia"):
    for _ in range(times):
        practise(script, name, options=SKILLS[skill].rules.options())


@pytest.fixture
def mia(shutbox):
    return lambda: json_of(shutbox("progress Mia --json"))["players"][0]


@pytest.mark.parametrize(
    ("moves", "script", "skill"),
    [
        ("faces", "35 -3", "counting"),
        ("sum", "35 -8", "adding"),
        ("difference", "35 -2", "subtracting"),
        ("split", "35 -8", "number-bonds"),
        ("product", "35 -7+8", "times-tables"),
        ("split,product", "35 -8", "mixed"),
        ("pair", "35 -3+5", "mixed"),
    ],
)
def test_practice_under_any_rules_belongs_to_the_skill_of_their_one_kind_of_move(mia, moves, script, skill):
    practise(script, options={"moves": moves})
    assert [one["skill"] for one in mia()["skills"]] == [skill]


def test_moving_on_to_a_harder_skill_is_not_getting_worse(shutbox, mia):
    drill("adding", "26 -8", 12), drill("times-tables", "42 h -8", 12)
    times, adding = mia()["skills"]
    assert adding["facts"] == [{"dice": [2, 6], "rolls": 12, "right_first_time": 12, "known": True}]
    assert times["facts"] == [{"dice": [2, 4], "rolls": 12, "right_first_time": 0, "known": False}]
    assert (mia()["rolls"], mia()["hard"], adding["hard"]) == (24, True, False)
    assert not any("worse" in shutbox(f"progress {flags}").stdout for flags in ("", "--json", "--csv", "--plain"))
    rows = csv.DictReader(shutbox("progress --csv").stdout.splitlines())
    assert [(row["skill"], row["rolls"], row["facts_to_learn"]) for row in rows] == [
        ("times-tables", "12", "2 × 4"),
        ("adding", "12", ""),
    ]


def test_the_grid_shows_which_facts_are_known_whichever_way_round(shutbox):
    drill("times-tables", "45 -11+9 64 -10 -12+10+2")
    assert "4  ·  ·  ·  ·  ✓  ✗" in (page := shutbox("progress Mia").stdout)
    assert "6  ·  ·  ·  ✗  ·  ·" in page
    assert "Knows: 4 times 5.\nStill to learn: 4 times 6." in shutbox("progress Mia --plain").stdout


@pytest.mark.parametrize(
    ("newest_first", "is_known"), [("1", True), ("10", False), ("1100000", True), ("00111", False)]
)
def test_a_fact_is_known_by_its_latest_rolls(newest_first, is_known):
    assert Fact.of([mark == "1" for mark in newest_first]).is_known == is_known


@pytest.mark.parametrize(
    ("skill", "script", "times", "instead"),
    [
        ("times-tables", "35 -8 -7+8", 3, "adding"),
        ("times-tables", "35 -8 -7+8", 2, None),
        ("times-tables", "35 -8 -9 -10 -7+8", 3, None),
        ("subtracting", "13 -4 -2", 3, "adding"),
        ("adding", "34 -12 -7", 3, "multiplying"),
        ("adding", "62 -4 -8", 3, "subtracting"),
    ],
)
def test_the_wrong_operation_is_noticed(shutbox, mia, skill, script, times, instead):
    drill(skill, script, times)
    assert mia()["skills"][0]["wrong_operation"] == instead
    assert (f"came from {instead} the dice" in shutbox("progress Mia --plain").stdout) == bool(instead)


@pytest.mark.parametrize(
    ("skill", "right", "hinted", "suggested"),
    [
        ("adding", 18, 2, "subtracting"),
        ("adding", 17, 3, None),
        ("adding", 19, 0, None),
        ("adding", 4, 6, "counting"),
        ("adding", 5, 5, None),
        ("adding", 0, 9, None),
        ("times-tables", 20, 0, None),
        ("counting", 0, 10, None),
    ],
)
def test_a_suggestion_needs_evidence_and_somewhere_to_go(mia, skill, right, hinted, suggested):
    move = "-2" if skill == "counting" else "-4"
    drill(skill, f"22 {move}", right), drill(skill, f"22 h {move}", hinted)
    assert mia()["suggested_skill"] == suggested


def test_a_suggestion_gives_its_evidence_changes_nothing_and_ends_when_it_is_followed(shutbox, mia):
    shutbox("people add Mia --skill adding")
    drill("adding", "22 -4", 20)
    words = "Mia had 20 of the last 20 rolls of adding right first time, and could move on to subtracting."
    assert (words in shutbox("progress --plain").stdout, "practises adding" in shutbox("people").stdout) == (True, True)
    shutbox("people add Mia --skill subtracting")
    assert mia()["suggestion"] is None


def test_copying_the_dice_is_no_reason_to_move_on_except_from_counting(mia):
    drill("number-bonds", "35 -3+5", 20)
    assert (mia()["suggestion"], mia()["skills"][0]["trend"]) == (None, None)
    drill("counting", "35 -3+5", 20)
    assert (mia()["suggested_skill"], mia()["trend"]) == ("adding", "steady")


def test_a_class_s_progress_has_its_own_pupils_and_says_who_has_not_practised(shutbox):
    shutbox("people add Mia Leo --class 2B --skill adding")
    drill("adding", "22 -4"), drill("adding", "22 -4", name="Ava")
    players = json_of(shutbox("progress --class 2B --json"))["players"]
    assert [(one["name"], one["class"], one["rolls"], len(one["skills"])) for one in players] == [
        ("Leo", "2B", 0, 0),
        ("Mia", "2B", 1, 1),
    ]
    assert all("Not practised yet: Leo." in shutbox(f"progress --class 2B {flag}").stdout for flag in ("", "--plain"))
    assert "Not practised since 9999-01-01: Leo and Mia." in shutbox("progress --class 2B --since 9999-01-01").stdout
    assert shutbox("progress --class 2B --csv").stdout.splitlines()[1] == f"Leo{',' * 19}2B,adding,,,"
    assert [one["name"] for one in json_of(shutbox("progress --json"))["players"]] == ["Ava", "Mia"]
