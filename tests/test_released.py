"""What release 1.0 promised to programs: its flags, JSON keys and words. More may be added; none may go."""

import json

import pytest

from shutbox import Game, Roll, Rules, Shut
from shutbox.cli.commands import load_command

VALUE_OPTIONS = "tiles rows start moves max-tiles first-tile one-die scoring rounds knockout until"
YES_OR_NO_OPTIONS = "one-die-forced one-die-exact unlucky-seven doubles-end pass-dice alternate shut-wins roll-off"
OPTIONS = f"{VALUE_OPTIONS} {YES_OR_NO_OPTIONS}"
RULE_FLAGS = f"rules {OPTIONS} " + " ".join(f"no-{name}" for name in YES_OR_NO_OPTIONS.split())
DISPLAY_FLAGS = "plain skin ascii no-animation"

FLAGS = {
    "play": f"bot coach practice daily real-dice seed {DISPLAY_FLAGS} {RULE_FLAGS}",
    "resume": f"undo coach {DISPLAY_FLAGS}",
    "rules": f"list toml json {RULE_FLAGS}",
    "moves": f"open goal json {RULE_FLAGS}",
    "odds": f"open players exact goal json {RULE_FLAGS}",
    "compare": "rules json csv",
    "print": f"players paper strategy font force {RULE_FLAGS}",
    "history": "limit json",
    "stats": "plain json",
    "review": f"json {DISPLAY_FLAGS}",
    "delete": "yes",
}

COMPARED = (
    "name shut_chance expected_score greedy_score random_score skill skill_over_greedy rolls choices "
    "ends_on_first_roll tie_chance first_seat_share first_seat_advantage note verdict"
)

# For each command: the way to an object in its JSON, and that object's keys.
KEYS = {
    "moves 3 5": {("moves", 0): "tiles expected_score shut_chance"},
    "odds --players 2 --exact": {
        (): "shut_chance expected_score win_shares shut_chance_exact",
        ("best_dice",): "score shut",
        ("distribution", 0): "score chance",
    },
    "compare classic": {
        ("rules", 0): COMPARED,
        ("rules", 0, "options"): OPTIONS,
        ("rules", 0, "distribution", 0): "score chance",
    },
    "review": {
        (): "finished winners expected_score",
        ("players", 0): "name scores luck lost mistakes",
        ("choices", 0): "action player grade lost",
    },
    "rules": {(): OPTIONS},
    "rules --list": {("presets", 0): "name group", ("presets", 0, "rules"): OPTIONS},
}


@pytest.mark.parametrize("command", FLAGS)
def test_every_command_keeps_its_flags(command):
    offered = {flag for param in load_command(command).params for flag in (*param.opts, *param.secondary_opts)}
    assert {f"--{name}" for name in FLAGS[command].split()} <= offered


@pytest.mark.parametrize("flag", ["--version", "--help", "-h"])
def test_the_flags_before_a_command_stay(shutbox, flag):
    result = shutbox(flag)
    assert result.exit_code == 0
    assert "shutbox" in result.stdout


@pytest.mark.parametrize("command", KEYS)
def test_json_keeps_its_keys(shutbox, command):
    if command == "review":
        shutbox("play Ann --plain --real-dice", "3 5", "8")
    printed = json.loads(shutbox(f"{command} --json").stdout)
    for path, keys in KEYS[command].items():
        found = printed
        for step in path:
            found = found[step]
        assert set(keys.split()) <= set(found), path


def test_csv_keeps_its_columns_in_order(shutbox):
    columns = COMPARED.split()
    heading = shutbox("compare classic --csv").stdout.splitlines()[0]
    assert heading.split(",")[: len(columns)] == columns


def test_grades_are_printed_as_words(shutbox):
    shutbox("play Ann --plain --real-dice", "3 5", "5 3", "4 5", "9")
    choices = json.loads(shutbox("review --json").stdout)["choices"]
    assert [choice["grade"] for choice in choices] == ["big mistake", "best"]


def test_reasons_look_like_plain_strings():
    game = Game.new(Rules(start=[8, 9]), ["Ann"]).apply(Roll(4, 5)).apply(Shut(9)).apply(Roll(1, 1))
    reasons = [game.finished_turn.reason, game.outcome.reason]
    assert reasons == [f"{reason}" for reason in reasons] == ["no-move", "solo"]
    assert repr(reasons) == "['no-move', 'solo']"
    assert json.dumps(reasons) == '["no-move", "solo"]'
