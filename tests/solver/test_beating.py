"""Playing to end below a rival's score, through the API and the commands."""

import numpy as np
import pytest

from shutbox import Rules, ShutboxError, Solver
from shutbox.engine.tiles import read_tiles
from tests.saved import json_of
from tests.solver import reference


@pytest.mark.parametrize(
    ("rules", "rival"),
    [(Rules(tiles=7), 5), (Rules(tiles=7, scoring="digits"), 124), (Rules(tiles=6, unlucky_seven=True), 9)],
)
def test_the_share_agrees_with_exact_fractions(rules, rival):
    solver, exact = Solver(rules), reference.for_beating(rules, rival)
    assert solver.win_share(rival) == pytest.approx(float(exact.value(rules.fresh_board)[0]))
    assert solver.win_share(np.int64(rival), "1,2,6") == pytest.approx(float(exact.value(read_tiles("1,2,6"))[0]))


def test_a_tie_counts_half():
    solver = Solver()
    assert solver.win_share(0) == pytest.approx(solver.shut_chance() / 2)
    assert solver.win_share(9, [9]) == pytest.approx(4 / 36 + 32 / 36 / 2)
    assert solver.win_share(10**30) == pytest.approx(1)


def test_huge_digit_scores_are_compared_exactly():
    solver, fresh_box = Solver(Rules(rows=2, scoring="digits", unlucky_seven=True)), 112233445566778899
    shares = [solver.win_share(rival) for rival in (fresh_box - 1, fresh_box, fresh_box + 1)]
    assert shares == pytest.approx([5 / 6, 11 / 12, 1])


@pytest.mark.parametrize(("rival", "cause"), [(-1, "0 or more"), (1.5, "float"), ("17", "str"), (True, "bool")])
def test_a_bad_score_is_named(rival, cause):
    with pytest.raises(ShutboxError, match=cause):
        Solver().win_share(rival)
    with pytest.raises(ShutboxError, match=cause):
        Solver().moves([1, 1], [9], beat=rival)


def test_a_rival_only_sorts_and_the_goal_settles_ties():
    solver = Solver()
    by_score, to_beat = solver.moves([3, 5]), solver.moves([3, 5], beat=1)
    assert to_beat != by_score
    assert sorted(to_beat) == sorted(by_score)
    assert solver.moves([3, 5], beat=99) == by_score
    assert solver.moves([3, 5], beat=99, goal="shut") == solver.moves([3, 5], goal="shut")


def test_moves_with_a_score_to_beat(shutbox):
    moves = json_of(shutbox("moves 1 2 --open 1,2,3,9 --beat 12 --json"))["moves"]
    exact = reference.for_beating(Rules(), 12)
    shares = [float(exact.value(read_tiles(left))[0]) for left in ("1,2,9", "3,9")]
    assert [(move["tiles"], move["win_share"]) for move in moves] == list(
        zip([[3], [1, 2]], map(pytest.approx, shares), strict=True)
    )
    assert "Chance to beat 12" in shutbox("moves 1 2 --open 1,2,3,9 --beat 12").stdout
    assert json_of(shutbox("moves 1 2 --open 3 --beat 0 --json"))["moves"][0]["win_share"] == 0.5
    assert "win_share" not in shutbox("moves 3 5 --json").stdout


def test_odds_with_a_score_to_beat(shutbox):
    without, found = (json_of(shutbox(f"odds --open 1,2,4 {flag} --json")) for flag in ("", "--beat 7"))
    assert found == {**without, "beat": 7, "win_share": pytest.approx(1), "best_dice_to_beat": 1}
    assert json_of(shutbox("odds --open 1,2,4 --beat 1 --json"))["best_dice_to_beat"] == 2
    assert "To beat 7       100%, playing for that and rolling one die" in shutbox("odds --open 1,2,4 --beat 7").stdout


@pytest.mark.parametrize("command", ["moves 3 5", "odds"])
@pytest.mark.parametrize("rival", ["-3", "x", "1.5"])
def test_a_bad_score_exits_2(shutbox, command, rival):
    result = shutbox(f"{command} --beat {rival}")
    assert result.exit_code == 2
    assert rival in result.stderr
