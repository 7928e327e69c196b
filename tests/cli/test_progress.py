"""`shutbox progress`: what is hard, whether it is getting better, and the forms that say so."""

import csv

import pytest

from shutbox.progress.mastery import Mastery
from tests.progress.classroom import practise
from tests.saved import json_of


@pytest.mark.parametrize(
    ("options", "script", "kind", "total"),
    [
        ({}, "35 -8", "sum", 8),
        ({}, "35 -3+5", "split", 8),
        ({}, "11 -2 11 n", "no-move", 2),
        ({"unlucky-seven": True}, "34 n", "no-move", None),
        ({"one-die": "always"}, "4 -4", "match", None),
        ({"one-die": "always"}, "4 -1+3", "split", 4),
        ({"moves": "split,faces"}, "35 -3+5", "match", None),
        ({"moves": "split,faces"}, "35 -5", "match", None),
        ({"moves": "pair,sum,difference"}, "33 -3", "match", None),
        ({"moves": "pair,sum,difference"}, "24 -2", "difference", None),
        ({"moves": "split,product"}, "34 -9+3", "product", 12),
        ({"moves": "product"}, "22 -4", "product", 4),
        ({"moves": "product"}, "15 -5", "product", 5),
        ({"moves": "product", "start": "9"}, "23 n", "no-move", 6),
        ({"rows": 2}, "55 -1+9b", "split", 10),
    ],
)
def test_an_answer_has_a_kind_and_a_total(shutbox, options, script, kind, total):
    practise(script, options=options)
    [mia] = json_of(shutbox("progress --json"))["players"]
    assert mia["kinds"][-1]["kind"] == kind
    assert [entry["total"] for entry in mia["totals"]] == ([total] if total else [])


@pytest.mark.parametrize(
    ("oldest_first", "is_hard", "trend"),
    [
        ("", False, None),
        ("0", False, None),
        ("010", True, None),
        ("110110", False, None),
        ("00001111", False, "better"),
        ("11110000", True, "worse"),
        ("01011101", False, "steady"),
        ("00000000", True, "steady"),
        ("0" * 30 + "1" * 40, False, "steady"),
    ],
)
def test_hard_and_better_are_about_the_latest_rolls(oldest_first, is_hard, trend):
    latest = [mark == "1" for mark in reversed(oldest_first)]
    mastery = Mastery.of(latest)
    assert (mastery.is_hard, mastery.trend) == (is_hard, trend)


def test_a_child_who_has_learnt_one_total_and_not_another(shutbox, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    for script in ["35 h -8 45 -7 -4+5"] * 4 + ["35 -8 45 -7 -4+5"] * 4:
        practise(script)
    practise("45 n -4+5 36 n -3+6", "Ben")
    [mia] = json_of(shutbox("progress mia --json"))["players"]
    assert [(row["total"], row["hard"], row["trend"]) for row in mia["totals"]] == [
        (8, False, "better"),
        (9, True, "steady"),
    ]
    assert [(row["kind"], row["hard"]) for row in mia["kinds"]] == [("sum", False), ("split", True)]

    glance = " ".join(shutbox("progress").stdout.split())
    assert "Hard now: splitting for 2 children, and the total 9 for 2 children." in glance
    assert "Ben Number bonds 2 matched 0% splitting, 9 Mia Number bonds 8 added, 8 matched 25% ▲ better" in glance
    assert "too low, splitting, 9" in glance
    page = " ".join(shutbox("progress Mia").stdout.split())
    assert "total 8 4 of 8 ■■■■■■■■■■ 100% ▲ better total 9 0 of 8 ·········· 0% steady hard" in page
    aloud = shutbox("progress Mia --plain").stdout
    assert "Hard now: splitting and the total 9.\n" in aloud
    assert "For a total of 8, 4 of 8 right first time. Getting better: 0%, then 100% in the last 4 rolls." in aloud


def test_names_stay_text(shutbox, tmp_path):
    names = ["=1+1", "@Zoë", "[/", 'a,"b', "x'; --"]
    for name in names:
        practise("35 -7 -8", name)
    path = tmp_path / "class.csv"
    assert shutbox(["progress", "--csv", "--out", path]).exit_code == 0
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [(row["name"], row["wrong_tries"]) for row in rows] == [(n, "1") for n in ["'=1+1", "'@Zoë", *names[2:]]]
    for command in (["progress"], ["progress", "--plain"], ["progress", *names]):
        printed = shutbox(command).stdout
        assert all(name in printed for name in names)


def test_nothing_to_show_is_said_and_writes_nothing(shutbox, home):
    assert shutbox("progress").stdout.startswith("No practice yet.")
    assert shutbox("progress Mia").stdout == "No practice is stored for 'Mia'.\n"
    result = shutbox("progress Mia --json")
    assert (json_of(result)["players"], "'Mia'" in result.stderr) == ([], True)
    assert shutbox("progress --csv").stdout.startswith("name,rolls,right_first_time,wrong_tries,missed_moves,hints,")
    assert not home.exists()


@pytest.mark.parametrize(
    ("command", "cause"), [("--json --csv", "does not go with"), ("--out x.csv", "goes with"), ("x" * 21, "too long")]
)
def test_mistakes_name_their_cause(shutbox, command, cause):
    result = shutbox(f"progress {command}")
    assert (result.exit_code, cause in result.stderr) == (2, True)
