import json
import subprocess
import sys

import pytest

from shutbox import __version__
from shutbox.engine.presets import PRESETS


def test_rules_json_is_flat_and_flags_override_the_preset(shutbox):
    options = json.loads(shutbox("rules --rules KnockOut --rounds 3 --scoring DIGITS --no-roll-off --json").stdout)
    assert len(options) == 23
    wanted = {"rounds": 3, "knockout": None, "scoring": "digits", "roll-off": False, "start": None, "moves": ["split"]}
    assert wanted.items() <= options.items()


def test_rules_in_words_and_the_list(shutbox):
    assert "can never fall" in shutbox("rules --rules match-the-dice").stdout
    listing = shutbox("rules --list").stdout
    assert all(
        name in listing
        for name in [
            *(one.title for one in PRESETS.values()),
            "Twelve tiles (full-house)",
            "Family",
            "Classroom",
            "More",
        ]
    )


def test_moves(shutbox):
    found = json.loads(shutbox("moves 4 6 --rules two-rows --open 1,9B,8b --json").stdout)["moves"]
    assert [move["tiles"] for move in found] == [[1, "9b"]]
    none = shutbox("moves 1 3 --rules two-to-go --json")
    assert (none.exit_code, json.loads(none.stdout)) == (0, {"moves": []})
    assert "3 + 2" in shutbox("moves 1 4 --open 2-4").stdout


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play Ann ANN", "duplicate"),
        (["play", ""], "empty"),
        (["play", "A\x1b[2J"], "control character"),
        (["play", "x" * 21], "1 to 20"),
        ("play a b c d e f g h i", "1 to 8"),
        ("play --rules clasic", "Did you mean classic?"),
        ("play --start 1-999999999999", "1 to 12"),
        ("play --rounds 2 --knockout 9", "rounds and knockout"),
        ("play --rows 2 --tiles 12", "6 to 9"),
        ("play --seed x", "--seed"),
        ("rules --tyles 9", "--tiles"),
        ("rules --scoring digit", "Did you mean digits?"),
        ("moves 7 1", "1 to 6"),
        ("moves 1 2 3", "one die or two"),
        ("moves 3", "two dice"),
        ("moves 3 4 --open 10", "1 to 9"),
        ("moves 3 4 --rows 2 --open 1", "9b"),
        ("play --bot perfekt", "Did you mean perfect?"),
        ("play a b c d e f g --bot random --bot random", "1 to 8"),
        ("odds --players 2 --open 1-3", "does not go with --open"),
        ("odds --players 9", "2 to 8"),
        ("--ascii", "shutbox play --ascii"),
        ("--plain rules", "shutbox rules --plain"),
        ("ruls", "Did you mean rules?"),
    ],
)
def test_a_mistake_exits_2_and_names_its_cause(shutbox, command, cause):
    result = shutbox(command)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) <= 2
    assert "\x1b" not in result.stderr


@pytest.mark.parametrize("arguments", ["--help", "rules", "--version"])
def test_light_commands_import_nothing_heavy(arguments):
    command = [sys.executable, "-X", "importtime", "-m", "shutbox", arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "shutbox.engine" in imports
    assert not [name for name in ("textual", "numpy", "reportlab") if name in imports]


@pytest.mark.parametrize("flag", ["--help", "-h"])
def test_help(shutbox, flag):
    result = shutbox(flag)
    assert (result.exit_code, "Usage: shutbox" in result.stdout) == (0, True)


def test_version(shutbox):
    assert shutbox("--version").stdout == f"shutbox {__version__}\n"
