"""`shutbox --plain`: the home screen as numbered menus."""

import re

import pytest

from shutbox.cli import asking
from tests.saved import NINE, SHUT, json_of, play
from tests.terminal import SHUTBOX, Terminal


@pytest.fixture
def visit(shutbox, monkeypatch, tmp_path):
    """Run the menu. A step that ends in > chooses the row that begins so, by its number. Any other is typed."""
    monkeypatch.chdir(tmp_path)

    def run(*steps):
        lines = []
        for step in steps:
            if step.endswith(">"):
                with monkeypatch.context() as scratch:
                    said = []
                    scratch.setattr(asking, "say", said.append)
                    scratch.setattr(asking, "run_command", lambda *_: None)
                    shutbox("--plain", *lines)
                step = re.search(rf"^(\d+)\. {step[:-1]}", said[-1], re.MULTILINE)[1]
            lines.append(step)
        result = shutbox("--plain", *lines)
        assert (result.exit_code, "Error" in result.output) == (0, False)
        return result.stdout

    return run


def test_a_game_is_set_up_played_left_and_continued(shutbox):
    said = shutbox("--plain", "2", "1", "Ann, computer greedy", "3", "1", "10", "", "1", "", "q", "q").stdout
    assert "0. Continue: Ann and Greedy, Ten tiles" in said
    assert "Ann's open tiles" in shutbox("--plain", "0", *[""] * 3).stdout


def test_the_rows_of_home_keep_their_numbers(shutbox):
    def rows():
        return re.findall(r"^\d+\. [^:\n]*", shutbox("--plain").stdout, re.MULTILINE)

    at_first = rows()
    assert "Type 1 to 9," in shutbox("--plain", "0").stdout
    play(f"{NINE} {SHUT}", "Ann", "Bob")
    play("45")
    assert rows() == ["0. Continue", *at_first, "10. End the night"]
    assert "Type 0 to 10," in shutbox("--plain", "11").stdout


@pytest.mark.parametrize("key", ["q", ";", "й"])
def test_the_key_of_q_quits_on_any_layout(shutbox, key):
    assert shutbox("--plain", "6", key, "1").stdout == shutbox("--plain", "6").stdout


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (["Today's challenge>"], "today, level"),
        (["The tower>"], "Door 1"),
        (["Journey>", "More>", "Level 2>"], "Classic, level 2"),
        (["Journey>", "Journey>"], "box 1 of 6"),
        (["Journey>", "Puzzles>"], "Type the tiles to shut"),
        (["How to play>"], "Roll the dice"),
        (["Records>", "Everyone's>"], "Ann has played"),
        (["Records>", "Review>", "1"], "Shut the Box: Classic"),
        (["Records>", "Review>", "99"], "no saved game 99"),
        (["Records>", "Delete>", "1", "no"], "Nothing was changed"),
        (["Records>", "Rename>", "1", "Anne"], "Ann is now Anne"),
        (["Teach>", "Practice>", "Mia", "2"], "Adding practice"),
        (["Teach>", "Save progress>", "class"], "class.csv."),
        (["Teach>", "Rule lab>"], "boxes"),
        (["Teach>", "Print a lesson for ages 10>", "4", "class.pdf"], "class.pdf"),
        (["eleven"], "is not in the list"),
    ],
)
def test_every_row_leads_somewhere_and_back(visit, steps, words):
    play(SHUT)
    assert words in visit(*steps)


def test_a_merge_offers_everybody_else(visit):
    play(SHUT, "Mia")
    play(SHUT, "Mai")
    said = visit("Records>", "Merge>", "1", "1", "yes")
    assert ("Who are they really?\n1. Mia\nType" in said, "Mai is now part of Mia" in said) == (True, True)


def test_the_night_can_be_ended(visit, shutbox):
    play(f"{NINE} {SHUT}", "Ann", "Bob")
    assert "The standings will start again." in visit("End the night>", "no")
    said = visit("End the night>", "yes")
    assert all(
        words in said for words in ("Bob has 1 point.", "Most boxes shut: Bob, with 1 box.", "Bob wins the night")
    )
    assert json_of(shutbox("standings --json"))["games"] == 0


def test_plain_lines_are_remembered_at_a_terminal_and_a_pipe_still_starts_a_game(shutbox):
    assert "Always use plain lines: on" in shutbox("--plain", "9", "1").stdout
    assert "Home." not in shutbox("").stdout
    with Terminal(SHUTBOX) as terminal:
        terminal.wait_for("Type a number:")


def test_a_dumb_terminal_opens_on_the_menu(shutbox, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    with Terminal(SHUTBOX) as terminal:
        terminal.wait_for("Type a number:")


def test_play_with_the_flag_starts_a_game_and_not_the_menu(shutbox, monkeypatch):
    monkeypatch.setattr("shutbox.cli.play.is_typed", lambda: True)
    assert "press Enter to roll" in shutbox("play --plain").stdout


def test_a_file_is_replaced_only_after_a_yes(visit, tmp_path):
    (tmp_path / "class.csv").write_text("mine")
    for answer, is_kept in (("no", True), ("yes", False)):
        visit("Teach>", "Save progress>", "class", answer)
        assert ((tmp_path / "class.csv").read_bytes() == b"mine") == is_kept


def test_settings_back_up_and_restore(visit, shutbox):
    play(SHUT)
    assert "all.zip." in visit("Settings>", "Back up>", "all")
    play(NINE)
    assert "Nothing was changed." in visit("Settings>", "Back up>", "all", "no")
    assert "has 1 game. It will replace" in visit("Settings>", "Restore>", "all.zip", "no")
    assert len(json_of(shutbox("history --json"))["games"]) == 2
    assert "Restored." in visit("Settings>", "Restore>", "all.zip", "yes")
    assert len(json_of(shutbox("history --json"))["games"]) == 1


def test_a_class_is_kept_and_given_its_turns(shutbox):
    register = ("Name\tSet", "Ava Fox\tA", "Leo Ng\tA", "Mia Wu\tB", "")
    said = shutbox("--plain", "7", "2", "1", "2B", "1", *register, "yes", "2").stdout
    assert "Added Ava, Leo and Mia to 2B." in said
    shutbox("--plain", "7", "2", "4", "leo, 3", "5", "9", "3A")
    assert [(one["class"], one["skill"]) for one in json_of(shutbox("people --json"))["people"]] == [
        ("3A", "adding"),
        *[("3A", "times-tables")] * 2,
    ]
    said = shutbox("--plain", "7", "1", "2", "1").stdout
    assert ("Next in 3A: Leo." in said, "Times tables practice" in said) == (True, True)
    assert "Next in 3A: Leo." in shutbox("--plain", "7", "1").stdout
    shutbox("--plain", "7", "2", "6", "1, 2", "yes", "10", "yes")
    assert [(one["name"], one["class"]) for one in json_of(shutbox("people --json"))["people"]] == [("Mia", None)]


def test_a_class_plays_votes_and_only_then_hears_the_figures(shutbox):
    said = shutbox("--plain", "7", "7", "3", "1", "2", "q", "2", "1", "", "2", "", "9", "3").stdout
    before, _, after = said.partition("How many hands")
    assert ("Vote first." in before, "Team A" in before, "%" in before) == (True, True, False)
    assert "Match the dice and Pass the dice: 1 vote and 2 votes. Shut 0%, score 66.6" in after
    assert "The class chose Add or multiply, and thinking counts most there too" in after
