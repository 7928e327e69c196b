import pytest

from tests.games import SEED_35
from tests.saved import json_of

REAL = "play Ann --real-dice --no-roll-off"


def test_a_hint_gives_its_reason_and_says_that_the_game_is_helped(shutbox, monkeypatch):
    monkeypatch.setattr("shutbox.play.plan.fresh_seed", lambda: SEED_35)
    out = shutbox("play Ann", "h", "").stdout
    assert ("nothing to choose" in out, "helped" in out) == (True, False)
    out = shutbox("resume", "h").stdout
    assert ("Shut 8: expect 9.0, against 14.7 with 7 and 1." in out, "helped" in out) == (True, True)
    assert json_of(shutbox("history --json"))["games"][0]["helped"]


def test_hints_cover_the_number_of_dice_and_passed_dice(shutbox):
    assert "Roll one die: expect" in shutbox(f"{REAL} --start 1,2", "h").stdout
    out = shutbox(
        f"{REAL} Bob Cat --pass-dice", "4 5", "9", "6 6", "8 4", "5 6", "6 5", "4 4", "7 1", "4 5", "h"
    ).stdout
    assert "Take the passed 4 and 5: expect" in out
    assert "This aims for a low score: the way to win is known once only two are left." in out


def test_the_coach_rates_each_move_and_gives_the_chances_to_win(shutbox):
    out = shutbox(f"{REAL} Bob --coach", "3 5", "c").stdout
    assert "Shut 8: you score 9.0 on average, shut the box 11.9% of the time and win 57.0%. Best.\n" in out
    assert "Chances to win: Ann 57.0%, Bob 43.0%." in out
    assert "expect" not in out.partition("The coach is off.")[2]
    assert "expect" not in shutbox(f"{REAL} --coach --practice", "3 5", "8", "6 6").stdout


def test_the_coach_is_still_on_after_a_resume(shutbox):
    shutbox(f"{REAL} --coach", "3 5")
    assert "Shut 8: you score 9.0" in shutbox("resume").stdout


def test_computer_players_sit_after_the_names_and_ask_nothing(shutbox):
    result = shutbox("play perfect --bot PERFECT --bot perfect --bot random --start 9 --no-shut-wins", *[""] * 20)
    assert not [line for line in result.stdout.splitlines() if line.endswith(":") and not line.startswith("perfect,")]
    assert json_of(shutbox("review --json"))["finished"]
    assert json_of(shutbox("export"))["players"][1:] == [
        {"name": "Perfect 2", "bot": "perfect"},
        {"name": "Perfect 3", "bot": "perfect"},
        {"name": "Random", "bot": "random"},
    ]
    assert [row["name"] for row in json_of(shutbox("stats --json"))["stats"]] == ["perfect"]


def test_real_dice_are_rolled_for_the_computer_which_chooses_how_many(shutbox):
    out = shutbox(f"{REAL} --bot greedy --start 1,2", "6 6", "1 2", "2", "u", "1", "2").stdout
    assert "Roll one die for Greedy" in out
    assert "Greedy rolls one die here." in out
    assert json_of(shutbox("export"))["actions"][1:] == [{"roll": [1]}, {"shut": [1]}, {"roll": [2]}, {"shut": [2]}]


@pytest.mark.parametrize("level", ["random", "greedy", "perfect"])
def test_a_game_with_a_computer_player_resumes_as_it_would_have_gone_on(shutbox, level):
    play = f"play Ann --bot {level} --seed 4 --moves sum,split --max-tiles 2 --one-die always --rounds 3 --alternate"
    lines = [line for _ in range(30) for line in ("", *"987654321", *(f"{a} {b}" for a in "123" for b in "23456789"))]
    shutbox(play, *lines)
    shutbox(play, *lines[:40])
    shutbox("resume 2", *lines[40:])
    assert json_of(shutbox("review 2 --json"))["finished"]
    assert json_of(shutbox("export 1")) == json_of(shutbox("export 2"))
