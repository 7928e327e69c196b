import re

import pytest

from shutbox import Solver
from shutbox.lab import simulation
from tests.saved import json_of
from tests.terminal import SHUTBOX, Terminal


def test_json_sets_the_counts_beside_the_exact_chances(shutbox):
    found = json_of(shutbox("simulate --json"))
    counts = {entry["score"]: entry["count"] for entry in found["scores"]}
    assert found["boxes"] == sum(counts.values()) == 1000
    assert found["average"] == sum(score * count for score, count in counts.items()) / 1000
    assert found["shut"] == counts[0] / 1000
    assert {entry["score"]: entry["chance"] for entry in found["scores"]} == Solver().distribution()
    assert found["exact"]["average"] == pytest.approx(Solver().expected_score())
    assert json_of(shutbox(f"simulate --json --seed {found['seed']}")) == found


def test_the_rules_and_the_player_count(shutbox):
    found = json_of(shutbox("simulate --json --boxes 20,000 --bot RANDOM --seed 1"))
    assert (found["boxes"], found["average"]) == (20_000, pytest.approx(20.4, abs=0.3))
    assert json_of(shutbox("simulate --json --boxes 1 --rules match-the-dice"))["shut"] == 0


@pytest.mark.parametrize("flags", ["", "--tiles 12 --scoring digits", "--start 9 --moves faces", "--boxes 1"])
def test_the_report_fits_and_never_calls_the_experiment_exact(shutbox, flags):
    out = shutbox(f"simulate --seed 1 {flags}").stdout
    assert all(words in out for words in ("Experiment", "Exact", "█", "is not exact", "Seed 1"))
    assert max(map(len, out.splitlines()[1:])) <= 80


@pytest.mark.parametrize("flags", ["", "--tiles 12 --scoring digits", "--scoring count --pass-dice"])
def test_plain_is_sentences_without_signs(shutbox, flags):
    lines = shutbox(f"simulate --plain --seed 1 {flags}").stdout.splitlines()
    assert all(re.fullmatch(r"[A-Z][\w ,.:%]+\.", line) for line in lines[1:]), lines
    assert any(line.startswith("A score of 1") for line in lines)


def test_plain_counts_every_box(shutbox):
    counts = re.findall(r"A score of .*: (\d+) box", shutbox("simulate --boxes 1000 --plain --seed 1").stdout)
    assert sum(map(int, counts)) == 1000


@pytest.mark.parametrize(
    ("count", "cause"),
    [("0", "too few"), ("-5", "too few"), ("1000001", "too many"), ("9" * 60, "too many"), ("1,5", "not a whole")],
)
def test_a_count_out_of_range_is_refused(shutbox, count, cause):
    result = shutbox(f"simulate --boxes {count}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "1 to 1,000,000" in result.stderr


def test_a_long_run_shows_a_bar_and_clears_it():
    with Terminal(SHUTBOX, "simulate", "--boxes", "100000", size=(80, 40)) as terminal:
        assert terminal.wait_for_exit() == 0
        assert b"[########------------] 40,000 of 100,000 boxes" in terminal.output
        assert ("of 100,000" in terminal.text, "Average score" in terminal.text) == (False, True)


def test_ctrl_c_stops_a_run_with_no_figures(shutbox, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(simulation, "checkpoint", interrupt)
    result = shutbox("simulate --boxes 1000000 --json")
    assert (result.exit_code, result.stdout, result.stderr.strip()) == (1, "", "Aborted!")
