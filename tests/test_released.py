"""What the released README and user's pages show must keep working: commands, flags, JSON keys and Python names.

These lists are copied from those pages, so that editing a page cannot drop a promise. What no page showed may change.
"""

import json
import shlex
from pathlib import Path

import pytest

import shutbox as api
from shutbox import Game, Roll, Rules, Shut, Solver
from shutbox.cli.commands import load_command
from tests.saved import NINE, SHUT, json_of, play

COMMAND_LINES = """
--plain
play Mum Dad Mia --rules knockout --fair
play Ann Bob --rules "Twelve tiles" --real-dice
play Ann --bot perfect --show-moves --seed 7
play Mia Dad --head-start Mia=10 --chances
play Mia Dad --head-start Mia=fair
play Mia --practice --rules "Two tiles at most"
play --daily --skin cards --no-animation --ascii --plain
play --rules ours.toml
play --help
resume
resume --undo
journey Ann
face-up --rules kids --level 4
face-up --seed 7
face-up --daily
challenge Ann --date 2026-03-18
puzzles --rules two-rows
puzzles --mistakes
puzzles --seed 7 --count 20
puzzles --daily
review
review game.json
export
history
stats
standings
nights
delete 1 --yes
people add --from class.txt --practice
people rename Mai Maia
people rename Mai Mia --merge
people remove Mai --yes
progress
progress Mia --since 2026-09-01
progress --csv --out class.csv
print class.pdf --class 28 --worksheet
print knockout.pdf Ann Bob --rules knockout --paper letter --strategy
rules --scoring golf --first-tile 3 --start 1,3,5,7,9 --max-tiles 2 --no-pass-dice
rules --toml --out new.toml
odds --exact --players 3
odds --knockout 45 --totals 20,30 --steady
odds --open 1,2,4 --goal shut
moves 3 5 --open 1,2,5-9
moves 3 5 --beat 17
simulate
compare classic ours.toml --csv
"""
FILES = {
    "class.txt": "Leo\nZoe\n",
    "ours.toml": 'name = "Gran\'s rules"\npreset = "kids"\ntiles = 7\nmoves = ["split", "sum"]\nknockout = "none"',
    "game.json": """{"format": 1, "rules": {"pass-dice": true, "roll-off": false},
        "players": [{"name": "Ann"}, {"name": "Bob"}],
        "actions": [{"roll": [3, 5]}, {"shut": [2, 6]}, {"roll": [1, 1]}, {"take": [1, 1]}, {"shut": [2]}]}""",
}

VALUE_OPTIONS = "tiles rows start moves max-tiles first-tile one-die scoring rounds knockout until"
YES_OR_NO_OPTIONS = "one-die-forced one-die-exact unlucky-seven doubles-end pass-dice alternate shut-wins roll-off"
OPTIONS = f"{VALUE_OPTIONS} {YES_OR_NO_OPTIONS}"
RULE_FLAGS = f"rules {OPTIONS} " + " ".join(f"no-{name}" for name in YES_OR_NO_OPTIONS.split())
PRESETS = """classic full-house ten-tiles kids max-two exact-die unlucky-seven take-turns knockout match-the-dice
    add-or-subtract pass-the-dice any-total multiply product-only two-rows thai two-to-go three-down tournament
    double-shutter jackpot"""

FACE_UP = "rules rolls level random_chance solution"
FIGURES = "average rolls shut ends_on_first_roll"
STANDING = "name played wins points"
# For each command: the way to an object in its JSON, and that object's keys. A list stands for its first entry.
KEYS = {
    "moves 3 5 --beat 17": {"moves": "tiles expected_score shut_chance win_share"},
    "odds --players 2 --exact --beat 17": {
        "": "shut_chance expected_score shut_chance_exact win_shares totals steady beat win_share best_dice_to_beat",
        "best_dice": "score shut",
        "distribution": "score chance",
    },
    "review game.json": {
        "": "finished winners expected_score turning_point same_dice win_chances win_chances_basis",
        "players": "name scores total luck lost mistakes",
        "choices": "action player grade lost played better reason",
    },
    "history": {"games": "id finished started players totals winners rules seeded real_dice daily helped"},
    "stats": {
        "stats": """name rules_name rules kept_apart games wins boxes boxes_shut best average best_total most_rounds
            best_average_10 best_average_50 recent_scores recent_lost win_streak shut_streak daily_streak""",
        "solo": "name journey_stars puzzle_level best_run",
    },
    "standings": {"": "games", "players": STANDING},
    "nights": {"nights": "date champions games", "nights players": STANDING},
    "people": {"people": "name games help"},
    "progress": {
        "": "games_without_data",
        "players": """rolls right_first_time wrong_tries missed_moves hints before lately trend hard matched added split
            subtracted multiplied slip_pattern kinds totals""",
    },
    "puzzles --seed 7": {"puzzles": "open roll goal beat best level rules"},
    "face-up --seed 7": {"": FACE_UP},
    "journey Ann": {"": "stars", "boxes": f"number chapter stars open {FACE_UP}"},
    "simulate": {"": f"boxes bot seed {FIGURES}", "exact": FIGURES, "scores": "score count chance"},
    "compare classic": {
        "rules": """shut_chance expected_score greedy_score random_score skill skill_over_greedy rolls choices
            ends_on_first_roll tie_chance first_seat_share first_seat_advantage note""",
    },
    "rules": {"": OPTIONS},
}

EXPORTS = """Rules preset presets load_rules load_game describe Game Action Roll Take Shut Leave LastRound Turn Outcome
    ShutboxError InvalidRulesError IllegalActionError Solver"""


@pytest.fixture
def household(shutbox, tmp_path, monkeypatch):
    """The files that the pages name, a night's game, a child's practice and an unfinished game."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    play(f"{NINE} {SHUT}", "Mai", "Bob")
    shutbox("play Mia --practice --real-dice --start 9", "4 5", "9")
    shutbox("play Ann --real-dice", "3 5", "5 3", "4 5")


@pytest.mark.usefixtures("household")
@pytest.mark.parametrize("line", COMMAND_LINES.strip().splitlines())
def test_a_command_line_runs(shutbox, line):
    result = shutbox(shlex.split(line))
    assert (result.exit_code, bool(result.stdout)) == (0, True), result.stderr


@pytest.mark.usefixtures("household")
def test_a_backup_is_made_and_restored(shutbox):
    assert [shutbox(line).exit_code for line in ("backup games.zip", "restore games.zip --yes")] == [0, 0]


@pytest.mark.parametrize(
    ("command", "flags"),
    [*((name, RULE_FLAGS) for name in ("play", "rules", "moves", "odds", "print")), ("print", "font")],
)
def test_a_command_keeps_its_flags(command, flags):
    offered = {flag for param in load_command(command).params for flag in (*param.opts, *param.secondary_opts)}
    assert {f"--{name}" for name in flags.split()} <= offered


@pytest.mark.usefixtures("household")
@pytest.mark.parametrize("command", KEYS)
def test_json_keeps_its_keys(shutbox, command):
    if command == "stats":  # Only somebody who has played alone is listed under `solo`.
        way = json_of(shutbox("journey Ann --json"))["boxes"][0]["solution"]
        shutbox("journey Ann", *(" ".join(map(str, tiles)) for tiles in way))
    printed = json_of(shutbox(f"{command} --json"))
    for path, keys in KEYS[command].items():
        found = printed
        for key in path.split():
            found = found[key][0] if isinstance(found[key], list) else found[key]
        assert set(keys.split()) - set(found) == set(), path


def test_grades_are_printed_as_words(shutbox):
    shutbox("play Ann --plain --real-dice", "3 5", "5 3", "4 5", "9")
    choices = json_of(shutbox("review --json"))["choices"]
    assert [choice["grade"] for choice in choices] == ["big mistake", "best"]


def test_presets_keep_their_names():
    assert all(isinstance(api.preset(name), Rules) for name in PRESETS.split())


def test_python_keeps_its_names():
    game = Game.new(Rules(start=[8, 9]), ["Ann"]).apply(Roll(4, 5)).apply(Shut(9)).apply(Roll(1, 1))
    solver = Solver(Rules(tiles=6))
    result = solver.evaluate(lambda open_tiles, faces, moves: moves[-1])
    promised = [
        (api, EXPORTS),
        (game.rules, f"with_options options {OPTIONS.replace('-', '_')}"),
        (api.describe(game.rules), "sentences example warnings"),
        (game, "rules players seat player round in_roll_off open_tiles dice_allowed passed faces legal_moves totals"),
        (Roll(3, 5), "faces"),
        (api.Take(3, 5), "faces"),
        (Shut(1, "4b"), "tiles"),
        (game.finished_turn, "seat round open_tiles faces score reason"),
        (game.outcome, "winners reason"),
        (solver, "expected_score shut_chance exact_shut_chance distribution best_dice moves win_share win_shares"),
        (solver.moves([3, 5])[0], "tiles expected_score shut_chance"),
        (result, "expected_score shut_chance distribution"),
        (result.worst[0], "open_tiles faces played best cost chance"),
    ]
    assert [name for owner, names in promised for name in names.split() if not hasattr(owner, name)] == []


def test_python_keeps_its_keywords():
    solver = Solver(Rules(tiles=6, rounds=2))
    assert Game.new("classic", ["Mia", "Dad"], head_starts=[10, 0]).players == ("Mia", "Dad")
    assert solver.moves([3, 5], "2-6", goal="shut", beat=9)
    assert solver.best_dice([1, 2], goal="shut") == 1
    assert sum(solver.distribution("1-3", goal="shut").values()) == pytest.approx(1)
    assert sum(solver.win_shares(3, totals=[2, 3, 5], steady=True)) == pytest.approx(1)


def test_reasons_look_like_plain_strings():
    game = Game.new(Rules(start=[8, 9]), ["Ann"]).apply(Roll(4, 5)).apply(Shut(9)).apply(Roll(1, 1))
    reasons = [game.finished_turn.reason, game.outcome.reason]
    assert reasons == [f"{reason}" for reason in reasons] == ["no-move", "solo"]
    assert repr(reasons) == "['no-move', 'solo']"
    assert json.dumps(reasons) == '["no-move", "solo"]'
