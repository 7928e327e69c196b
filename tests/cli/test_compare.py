import csv
import io

import pytest

from shutbox import Rules, Solver
from shutbox.engine.presets import PRESETS
from tests.saved import json_of


def test_all_presets_by_default_with_progress_kept_off_the_output(shutbox):
    result = shutbox("compare --json")
    rows = {row["name"]: row for row in json_of(result)["rules"]}
    assert list(rows) == list(PRESETS)
    assert "Solving 23 of 23" in result.stderr
    assert rows["classic"]["shut_chance"] == pytest.approx(0.0976137161704)
    race = rows.pop("race")
    assert (race["expected_score"], race["skill"], race["distribution"], race["tie_chance"]) == (None, None, None, 0)
    assert (race["rolls"], race["first_seat_share"]) == pytest.approx((13.3656012438, 0.5291404018))
    shared = rows.pop("all-together")
    assert shared["expected_score"] == Solver(Rules(tiles=10, one_die="never")).expected_score()
    assert (shared["first_seat_share"], shared["tie_chance"]) == (None, None)
    assert all(row["expected_score"] <= min(row["greedy_score"], row["random_score"]) + 1e-9 for row in rows.values())
    assert all(0 < row["tie_chance"] < 1 and 0 < row["first_seat_share"] < 1 for row in rows.values())
    assert (rows["knockout"]["first_seat_share"], rows["knockout"]["note"]) == (pytest.approx(0.5000190189), None)
    for name, row in rows.items():  # Setup's few words on each preset must agree with the solver.
        found = [f"{words}." for words in ("Rewards thought", "Mostly luck") if row["verdict"].startswith(words)]
        assert PRESETS[name].skill_note == "".join(found)
    verdicts = {
        "three-down": "Mostly luck",
        "unlucky-seven": "too fast",
        "match-the-dice": "cannot be won",
        "kids": "thought",
    }
    assert all(words in rows[name]["verdict"] for name, words in verdicts.items())


def test_the_report_fits_80_columns_and_says_what_does_not_apply(shutbox, tmp_path):
    (tmp_path / "a.toml").write_text(f'name = "[/ {"long " * 10}"\nrows = 2\ntiles = 6\nscoring = "digits"\nrounds = 9')
    out = shutbox(["compare", "classic", "pass-the-dice", tmp_path / "a.toml"]).stdout
    assert max(map(len, out.splitlines())) <= 80
    assert all(words in out for words in ("9.8%", "n/a", "without passed dice", "[/ long", "█", "digits"))


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_name_stays_text_in_a_spreadsheet(shutbox, tmp_path, name):
    (tmp_path / "a.toml").write_text(f'name = "{name}"\ntiles = 6')
    result = shutbox(["compare", tmp_path / "a.toml", "kids", "--csv"])
    ours, kids = csv.DictReader(io.StringIO(result.stdout))
    assert (ours["name"], kids["name"], result.stderr) == (f"'{name}", "kids", "")
    assert -0.01 < float(kids["first_seat_advantage"]) < 0


@pytest.mark.parametrize("command", ["compare", "compare --plain", "simulate", "simulate --plain"])
def test_people_read_a_presets_title(shutbox, command):
    out = shutbox(f"{command} --rules ten-tiles").stdout
    assert ("Ten tiles" in out, "ten-tiles" in out) == (True, False)


def test_csv_keeps_its_columns_in_order(shutbox):
    columns = "name,shut_chance,expected_score,greedy_score,random_score,skill,skill_over_greedy,rolls,choices,"
    columns += "ends_on_first_roll,tie_chance,first_seat_share,first_seat_advantage,note,verdict"
    assert shutbox("compare classic --csv").stdout.startswith(columns)


def test_an_option_changes_every_rule_set_or_names_the_one_that_cannot_have_it(shutbox):
    printed = json_of(shutbox("compare classic kids --scoring count --json"))["rules"]
    assert [(one["name"], one["options"]["scoring"]) for one in printed] == [
        ("classic (scoring count)", "count"),
        ("kids (scoring count)", "count"),
    ]
    refused = shutbox("compare classic three-down --tiles 6")
    assert (refused.exit_code, "Three down: " in refused.stderr) == (2, True)


def test_rules_with_the_same_figures_share_a_row(shutbox):
    printed = shutbox("compare match-the-dice pass-the-dice").stdout
    assert (printed.count("66.6"), printed.count("Mostly luck"), printed.count("16.7%")) == (1, 1, 2)
