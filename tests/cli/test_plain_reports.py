"""Every report can be listened to."""

import pytest

from shutbox.cli.commands import COMMANDS, load_command
from tests.listening import unheard_signs
from tests.saved import json_of, sitting
from tests.terminal import SHUTBOX, Terminal

# Puzzles are played.
REPORTS = [
    name
    for name in COMMANDS
    if any("--json" in param.opts for param in load_command(name).params) and name != "puzzles"
]
ARGUMENTS = {
    "rules": ["--list", "--rules two-rows", "--rules multiply"],
    "moves": ["3 5 --beat 9", "4 6 --rows 2 --tiles 6", "1 1 --open 9"],
    "odds": ["--players 2 --exact --beat 9", "--scoring digits --goal shut", "--rules pass-the-dice", "--open 1"],
    "compare": ["classic knockout"],
    "review": ["1", "1 --mistakes", "2", "4"],
    "journey": ["Ann"],
    "tower": ["Ann"],
    "face-up": ["--seed 1", "--seed 1 --rules multiply", "--seed 1 --rows 2"],
    "stats": ["", "Ann --chart 1"],
}
WITH_A_MISTAKE = ["3 5", "5 2 1", "1 1", "3 4", "7", "1 1", "2", "1 1"]
PAIR = "play Ann Bob --real-dice --no-roll-off"


@pytest.mark.parametrize("name", REPORTS)
def test_every_report_takes_plain_and_gives_sentences(shutbox, name):
    shutbox(PAIR, *WITH_A_MISTAKE)
    shutbox("play Mia --real-dice --practice --start 4,9", "4 5", "4", "9", "1 1", "no move")
    shutbox("play Ann --real-dice --start 9", "1 1")
    shutbox(f"{PAIR} --rounds 2", "3 5")
    for arguments in ARGUMENTS.get(name, [""]):
        result = shutbox(f"{name} {arguments} --plain")
        lines = list(filter(None, result.stdout.splitlines()))
        assert (result.exit_code, bool(lines), unheard_signs(result.stdout)) == (0, True, [])
        assert [line for line in lines if line[-1] not in ".!?:"] == []


def test_every_report_is_plain_on_a_dumb_terminal_and_once_that_is_remembered(shutbox, monkeypatch):
    shutbox(PAIR, *WITH_A_MISTAKE)
    shutbox("play Mia --real-dice --practice --start 4,9", "4 5", "4", "9", "1 1", "no move")
    arguments = {"simulate": "--seed 1", "compare": "classic", "moves": "3 5", "journey": "Ann", "face-up": "--seed 1"}

    def printed(flag=""):
        return {name: shutbox(f"{name} {arguments.get(name, '')} {flag}").stdout for name in REPORTS}

    plain = printed("--plain")
    assert shutbox("history").stdout != plain["history"]
    with monkeypatch.context() as dumb:
        dumb.setenv("TERM", "dumb")
        assert printed() == plain
    sitting().choose_plain_mode(True)
    assert printed() == plain


@pytest.mark.parametrize(("command", "words"), [("review", "step by step"), ("play Ann", "press Enter to roll")])
def test_remembered_plain_lines_keep_the_screen_away(shutbox, command, words):
    shutbox(PAIR, *WITH_A_MISTAKE)
    sitting().choose_plain_mode(True)
    with Terminal(SHUTBOX, *command.split(), size=(200, 100)) as terminal:
        terminal.wait_for(words, "Quit")
        assert (words in terminal.text, b"\x1b" in terminal.output) == (True, False)


def test_figures_need_no_games_and_json_leaves_them_unopened(shutbox, home):
    home.mkdir()
    (home / "games.db").write_bytes(b"not a database" * 100)
    assert shutbox("moves 3 5 --json").stderr == ""
    assert [path.name for path in home.iterdir()] == ["games.db"]
    (home / "games.db").unlink()
    (home / "games.db").mkdir()
    result = shutbox("moves 3 5")
    assert (result.exit_code, result.stderr) == (0, "")


def test_json_comes_before_plain(shutbox):
    assert json_of(shutbox("moves 3 5 --plain --json")) == json_of(shutbox("moves 3 5 --json"))


def test_moves_come_best_first_with_their_figures(shutbox):
    best = json_of(shutbox("moves 3 5 --json"))["moves"][0]
    count, first, *rest = shutbox("moves 3 5 --plain").stdout.splitlines()
    assert (count, len(rest)) == ("There are six moves, best first for a low score.", 5)
    assert first.startswith(f"After 8, the expected score is {best['expected_score']:.2f} and the chance to shut")


def test_the_range_that_stands_for_the_chart_holds_half_of_the_scores(shutbox):
    assert (
        "the middle score is 10, and at least half of all turns score from 5 to 16." in shutbox("odds --plain").stdout
    )
    chances = json_of(shutbox("odds --json"))["distribution"]

    def up_to(most):
        return sum(entry["chance"] for entry in chances if entry["score"] <= most)

    assert up_to(4) < 0.25 <= up_to(5) < up_to(9) < 0.5 <= up_to(10) < up_to(15) < 0.75 <= up_to(16)


def test_the_review_begins_with_its_summary_and_gives_the_open_tiles_at_each_mistake(shutbox):
    shutbox(PAIR, *WITH_A_MISTAKE)
    summary, steps = shutbox("review --plain").stdout.split("step by step")
    assert summary.splitlines()[1] == "Bob wins with the lowest score, 36."
    assert "Open tiles: 1 2 3 4 5 6 7 8 9.\nAnn shuts 5 and 2 and 1. Big mistake" in steps
    assert steps.count("Open tiles") == 1


def test_stats_give_each_rule_set_a_paragraph(shutbox):
    shutbox("play Ann --real-dice --start 9", "1 1")
    shutbox("play Ann --real-dice --start 8", "1 1")
    latest, earlier = shutbox("stats --plain").stdout.split("\n\n")
    assert latest.startswith("Games that set no records: Ann has played 1 game of Classic (only 8 open).\n")
    assert shutbox("stats Ann --chart 2 --plain").stdout == earlier


def test_a_child_who_only_practises_is_told_of_no_points_lost(shutbox):
    shutbox("play Mia --real-dice --practice --start 1,2,3,9", "1 2", "2 1", "1 1", "no move")
    assert "lost" not in shutbox("stats").stdout + shutbox("stats --plain").stdout


def test_history_gives_the_result_first(shutbox):
    shutbox(PAIR, *WITH_A_MISTAKE)
    shutbox("play Cy", "")
    latest, earlier = shutbox("history --plain").stdout.splitlines()
    assert latest.startswith("Game 2 is unfinished. Cy played Classic on ")
    assert earlier.startswith("Game 1: Bob won. Ann and Bob played Classic (first name starts) on ")
    assert earlier.endswith(". Marked as real dice.")
