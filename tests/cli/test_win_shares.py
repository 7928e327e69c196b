"""`odds --players`, with its totals, steady play and progress bar."""

import pytest

from shutbox import Rules, ShutboxError, Solver
from tests.saved import json_of
from tests.terminal import SHUTBOX, Terminal, posix_only


def test_totals_give_the_number_of_players_and_are_named(shutbox):
    command = "odds --knockout 45 --totals 20,30,5 --steady"
    found = json_of(shutbox(f"{command} --players 3 --json"))
    assert (found["totals"], found["steady"]) == ([20, 30, 5], True)
    assert found["win_shares"] == pytest.approx([0.2043, 0.0531, 0.7426], abs=1e-4)
    assert all(words in shutbox(command).stdout for words in ("if all play for a low score", "player 2 on 30   5.31%"))
    assert "5.31% for player 2 on 30" in shutbox(f"{command} --plain").stdout


def test_one_round_left_is_played_out_although_a_box_is_shut(shutbox):
    def shares(options):
        return json_of(shutbox(f"odds --tiles 6 --players 2 --json {options}"))["win_shares"]

    assert shares("--rounds 1 --totals 7,7") == pytest.approx(shares("--no-shut-wins"))
    assert shares("--rounds 1 --totals 7,7") != pytest.approx(shares("--rounds 1"))
    assert shares("--rounds 1 --totals 0,22") == pytest.approx([1, 0])


def test_playing_to_win_from_totals_is_close_to_steady_play_but_not_the_same():
    solver = Solver(Rules(tiles=6, knockout=12))
    to_win, steady = (solver.win_shares(2, totals=[3, 8], steady=steady)[0] for steady in (False, True))
    assert 1e-6 < abs(to_win - steady) < 0.02
    assert to_win > 0.55


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--steady", "Add --players"),
        ("--totals 20,30", "Totals need a match"),
        ("--rounds 2 --totals 20", "such as 20,30"),
        ("--rounds 2 --totals 20,x", "such as 20,30"),
        ("--rounds 2 --totals 2.5,3", "such as 20,30"),
        ("--rounds 2 --totals=", "such as 20,30"),
        ("--rounds 2 --totals 5,-1", "0 or more"),
        ("--rounds 2 --totals 1,2 --players 3", "2 totals for 3 players"),
        ("--rounds 2 --totals 1,2,3,4,5,6,7,8,9", "2 to 8"),
        ("--rounds 2 --totals 1,2 --open 1-3", "--totals does not go with --open"),
        ("--knockout 45 --totals 45,3", "already out. The most is 44"),
        ("--until 100 --totals 3,100", "already ended the match"),
        ("--knockout 45 --players 3", "up to 2 players. For shares if all play for a low score, add --steady"),
        ("--knockout 1000000 --players 2", "Try a shorter match"),
        ("--knockout 1000000 --players 2 --steady", "Try a shorter match"),
        ("--pass-dice --players 2 --steady", "passed dice"),
        ("--alternate --rounds 2 --players 2", "roll-by-roll turns over several rounds"),
        ("--pass-dice --players 3", "up to 2 players"),
    ],
)
def test_a_mistake_exits_2_and_names_its_cause(shutbox, options, cause):
    result = shutbox(f"odds {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) <= 2


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"totals": "20,30"}, "a list in playing order"),
        ({"totals": 20}, "a list in playing order"),
        ({"totals": {30, 3}}, "in playing order"),
        ({"totals": [1.5, 2]}, "whole number"),
        ({"totals": [True, 2]}, "whole number"),
        ({"totals": []}, "0 totals"),
        ({"steady": "yes"}, "True or False"),
    ],
)
def test_the_api_names_a_wrong_type(keywords, cause):
    with pytest.raises(ShutboxError, match=cause):
        Solver(Rules(rounds=2)).win_shares(2, **keywords)


@posix_only
def test_a_long_solve_shows_a_bar_and_stops_at_ctrl_c():
    with Terminal(SHUTBOX, "odds", "--players", "2", "--rules", "full-house", "--knockout", "45") as terminal:
        terminal.wait_for("-] Solving")
        terminal.type(b"\x03")
        assert terminal.wait_for_exit() == 1
        assert "Aborted!" in terminal.text
        assert not any(words in terminal.text for words in ("Solving", "Traceback", "Share of the win"))
