"""Progress says what a child did, how their slips lean, and since when."""

import shutil

import pytest

from shutbox.play.practice import slip_lines, slip_pattern, sums_done_lines
from tests.progress.classroom import practise
from tests.saved import json_of, sitting
from tests.storage.files import FIXTURES, sql


@pytest.mark.parametrize("moves", ["split", "split,faces"])
def test_copying_the_dice_is_never_steady_at_sums(shutbox, moves):
    for _ in range(4):
        game = practise("35 -3+5 26 -2+6", options={"moves": moves})
    assert sums_done_lines(game.record, game.steps) == ["Mia: 2 matched."]
    practise("35 -8", "Ben")
    [_, mia] = json_of(shutbox("progress --json"))["players"]
    assert (mia["matched"], mia["split"], mia["trend"]) == (8, 0, None)
    glance, page = shutbox("progress").stdout, shutbox("progress Mia").stdout
    assert "8 matched" in glance
    assert "steady" not in glance
    assert all(line.split()[0] == "matching" for line in page.splitlines() if "steady" in line)


@pytest.mark.parametrize(
    ("slips", "pattern"),
    [
        ([], None),
        ([1, -1], None),
        ([1, -1, 1, 4], "one out"),
        ([2] * 5, None),
        ([2] * 6, "too high"),
        ([2, -3] * 6, None),
    ],
)
def test_a_pattern_needs_enough_slips(slips, pattern):
    assert slip_pattern(slips) == pattern


def test_slips_outlast_a_resume_and_a_rename(shutbox):
    practise("35 -7 -9 -8 12 -4 -3")
    game = sitting().resume(1)
    assert slip_lines(game.record, game.practice_log) == ["Mia's slips were mostly one out."]
    assert shutbox("people rename Mia Zoe").exit_code == 0
    assert "slips are mostly one out" in shutbox("progress Zoe --plain").stdout


def test_since_counts_from_that_day_on(shutbox, home):
    practise("35 -7 -9 -6+1 -3+5")
    sql(home / "games.db", "UPDATE practice_events SET day = '2001-02-03'")
    practise("35 -8")

    def figures(day):
        [mia] = json_of(shutbox(f"progress --since {day} --json"))["players"]
        return mia["rolls"], mia["matched"], mia["slip_pattern"]

    assert (figures("2001-02-03"), figures("2001-02-04")) == ((2, 1, "one out"), (1, 0, None))
    assert shutbox("progress --since 9999-01-01").stdout == "No practice since 9999-01-01.\n"
    assert shutbox("progress --since 2001-02-30").exit_code == 2


@pytest.mark.parametrize("version", [1, 5])
def test_released_practice_takes_the_day_of_its_game(shutbox, home, version):
    home.mkdir(exist_ok=True)
    shutil.copyfile(FIXTURES / f"version-{version}.db", home / "games.db")
    practise("35 -7 -8", "Newcomer")
    everything = json_of(shutbox("progress --json"))
    assert (len(everything["players"]) > 1) == (version == 5)
    assert json_of(shutbox("progress --json --since 1970-01-01")) == everything
