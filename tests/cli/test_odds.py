import pytest

from shutbox import Rules
from shutbox.text.charts import Bins
from shutbox.text.numbers import percent, points
from tests.saved import json_of, play


def test_odds(shutbox):
    found = json_of(shutbox("odds --exact --players 2 --json"))
    assert found["shut_chance_exact"] == "956177159/9795520512"
    assert sum(found["win_shares"]) == pytest.approx(1)
    out = shutbox("odds --exact --players 2").stdout
    assert all(words in out for words in ("9.7614%", "11.009", "956177159/9795520512", "player 2", "█"))
    assert json_of(shutbox("odds --open 1 --json"))["expected_score"] == pytest.approx(5 / 6)
    assert json_of(shutbox("odds --rules match-the-dice --exact --json"))["shut_chance_exact"] == "0/1"


@pytest.mark.parametrize("flags", ["--rules two-rows --scoring digits", "--scoring count", "--start 9 --moves faces"])
def test_the_chart_fits_80_columns(shutbox, flags):
    assert max(map(len, shutbox(f"odds {flags}").stdout.splitlines()[1:])) <= 80


def test_the_goal_only_sorts(shutbox):
    by_score, to_shut = (json_of(shutbox(f"moves 3 5 --goal {goal} --json"))["moves"] for goal in ("score", "SHUT"))
    assert [move["tiles"] for move in by_score[:3]] == [[8], [1, 7], [3, 5]]
    assert [move["tiles"] for move in to_shut[:3]] == [[8], [3, 5], [1, 7]]
    assert all(move in by_score for move in to_shut)
    tied = json_of(shutbox("moves 3 5 --goal shut --rules match-the-dice --json"))["moves"]
    assert [move["tiles"] for move in tied] == [[3, 5], [5], [3]]


def test_review_and_stats_agree_on_the_points_lost(shutbox):
    for script in ["11 -2 35 -5+3 11"] * 3 + ["11 -2 35 -8 11"] * 3:
        play(script, rules=Rules())
    (ann,) = json_of(shutbox("review 1 --json"))["players"]
    assert "Ann shuts 5 and 3. Big mistake" in shutbox("review 1").stdout
    for _ in ("worked out", "stored"):
        assert json_of(shutbox("stats --json"))["stats"][0]["recent_lost"] == [ann["lost"]] * 3 + [0] * 3
    assert f"0.0 a game in the last 3, {ann['lost']:.1f} in the 3 before" in shutbox("stats").stdout
    assert "The last 6 scores were 35, then 35, then 35," in shutbox("stats --plain").stdout


def test_each_player_of_a_game_keeps_their_own_points_lost(shutbox):
    play("11 -2 35 -5+3 11 11 -2 35 -7+1 11", "Ann", "Bob", rules=Rules(roll_off=False))
    ann, bob = (player["lost"] for player in json_of(shutbox("review --json"))["players"])
    assert 0 < ann != bob > 0
    for name, lost in (("Bob", bob), ("Ann", ann)):
        assert json_of(shutbox(f"stats {name} --json"))["stats"][0]["recent_lost"] == [lost]


def test_rounding_never_claims_certainty():
    assert list(map(percent, [0, 1e-9, 0.0976, 1 - 1e-9, 1])) == ["0%", "<0.1%", "9.8%", ">99.9%", "100%"]
    assert list(map(points, [11.04, 14762.17, 1.4e10, 1.1e17])) == ["11.0", "14,762", "14.0B", "110.0Q"]


def test_bins_lose_nothing_and_keep_a_shut_box_apart():
    chances = {0: 0.25, 1: 0.25, 8: 0.25, 9: 0.24, 45: 0.01}
    bins = Bins.fitting([chances], 4, by_digits=False)
    assert [bins.label(index) for index in range(4)] == ["shut", "1-3", "4-6", "7+"]
    assert bins.fill(chances) == pytest.approx([0.25, 0.25, 0, 0.5])


def test_the_points_lost_in_practice_are_left_out_of_the_records(shutbox):
    shutbox("play Mia --practice --real-dice", "3 5", "6 2", "1 1", "no move")
    (mia,) = json_of(shutbox("review --json"))["players"]
    assert json_of(shutbox("stats --json"))["stats"][0]["recent_lost"] == []
    assert mia["lost"] > 0
    assert "lost" not in shutbox("stats").stdout.lower()
