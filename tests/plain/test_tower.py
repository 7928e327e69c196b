"""`shutbox tower`, line by line and as JSON."""

import pytest

from shutbox.cli.front_ends import VOICE
from tests.listening import unheard_signs
from tests.saved import json_of
from tests.tower.climbing import best, carelessly, climbed, opened, typed

SEEDED = "tower Ann --seed 1"


@pytest.mark.parametrize(("how", "ending"), [(best, "You reached the top"), (carelessly, "You fell on floor")])
def test_a_whole_climb_can_be_left_and_taken_up_and_ends_in_its_review(shutbox, how, ending):
    lines = typed(climbed("Bob", how, seed=1).steps)
    first = shutbox(SEEDED, *lines[:5], "help", "floors", "coins", "board", "m").stdout
    assert first.endswith("This tower will be as you left it.\n")
    out = shutbox(SEEDED, *lines[5:]).stdout
    assert (ending in out, "Floor 1: luck " in out, out.count("Better: ")) == (True, True, 0 if how is best else 3)
    assert unheard_signs(first + out) == []
    assert json_of(shutbox("history --json"))["games"] == json_of(shutbox("stats --json"))["stats"] == []


def test_dice_are_changed_by_what_they_show(shutbox):
    out = shutbox(SEEDED, "2", "", "up 3", "coins", "u", "down 6", "reroll 3").stdout
    for words in ("now 6 and 4. 1 coin left", "You have 1 coin and a total of 0. At 50 you fall", "now 5 and 3"):
        assert words in out
    assert opened(seed=1).climb.coins == 0


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["3"], "Choose a door first"),
        (["2", "9"], "Roll the dice first"),
        (["2", "", "reroll 4"], "like reroll 6 or 3"),
        (["2", "", "reroll"], "like reroll 6 or 3"),
        (["2", "", "stop"], "must make one"),
        (["1", "", "up 3"], "costs 2 coins, and you have 1"),
        (["2", "", "8"], "you rolled 9"),
        (["2", "", "u"], "nothing to undo"),
    ],
)
def test_a_wrong_line_names_the_cause_and_costs_nothing(shutbox, lines, cause):
    assert cause in shutbox(SEEDED, *lines).stdout
    assert len(opened(seed=1).steps) == len(lines) - 1


def test_a_hint_and_giving_up_ask_at_a_terminal_and_a_pipe_is_told_the_cost(shutbox, monkeypatch):
    assert "marks this climb as helped" in shutbox("tower Bob", "h").stdout
    monkeypatch.setattr("shutbox.cli.solo.VOICE", VOICE._replace(confirms=lambda: True))
    out = shutbox("tower Ann", "h", "no", "give up", "no").stdout
    assert (out.count("Go ahead?"), opened().saved.is_helped, opened().saved.ending) == (2, False, None)
    shutbox("tower Ann", "give up", "yes")
    (ann,) = json_of(shutbox("stats Ann --json"))["solo"]
    assert ann["tower"] == [{"level": 1, "climbs": 1, "wins": 0, "best_total": None}]


def test_json_gives_the_tower_and_stores_nothing(shutbox, home):
    tower = json_of(shutbox("tower --seed 1 --level 3 --json"))
    assert (tower["level"], tower["limit"], len(tower["floors"]), home.exists()) == (3, 40, 7, False)
    assert tower["floors"][0] == [
        {"name": "Classic", "rules": {}, "coins": 1},
        {"name": "Doubles end", "rules": {"doubles-end": True}, "coins": 3},
    ]
    assert 0.82 < tower["win_chance"] < 0.96
    assert json_of(shutbox("tower --daily --json"))["level"] == 5


def test_with_no_name_it_goes_on_with_the_first_climber_until_others_are_seated(shutbox):
    shutbox("tower Ann --level 9", "2")
    assert "Ann's tower, level 9, not open yet" in shutbox("tower").stdout
    shutbox("play Ann Bob", "")
    assert "Say who is playing" in shutbox("tower").stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--daily --level 5", "takes no"), ("--daily --seed 1", "takes no"), ("--level 11", "1<=x<=10")],
)
def test_bad_flags_are_refused(shutbox, flags, cause):
    result = shutbox(f"tower {flags}")
    assert (result.exit_code, cause in result.stderr) == (2, True)
