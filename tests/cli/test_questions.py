"""What destroys something is confirmed in the same words by the command, the plain menu and the screen."""

import pytest

from shutbox.tui.kit import routes
from tests.saved import NINE, SHUT, play
from tests.storage.files import dump
from tests.terminal import SHUTBOX, Terminal
from tests.tui.driving import playing

CHANGES = {
    "Delete game 2 (Mai, Classic": ("delete 2", ["6", "5", "2"], ["h", "d"]),
    "Mai will become part of Mia, with 1 game": (
        "people rename Mai Mia --merge",
        ["6", "11", "Mai", "Mia"],
        ["e", "down", "enter", "enter"],
    ),
    "Mai will be deleted for good": ("people remove Mai", ["6", "12", "Mai"], ["e", "down", "down", "enter"]),
}


@pytest.fixture
def before(home):
    play(SHUT, "Mia"), play(NINE, "Mai")
    return dump(home / "games.db")


@pytest.mark.parametrize("words", CHANGES)
def test_a_command_asks_at_a_terminal(home, before, words):
    for answer, exit_code in (("n", 1), ("y", 0)):
        with Terminal(SHUTBOX, *CHANGES[words][0].split(), size=(200, 24)) as terminal:
            terminal.wait_for("[y/N]")
            assert words in terminal.text
            terminal.type(f"{answer}\n")
            assert (terminal.wait_for_exit(), dump(home / "games.db") == before) == (exit_code, answer == "n")


@pytest.mark.parametrize("words", CHANGES)
def test_the_plain_menu_asks(shutbox, home, before, words):
    for answer in ("no", "yes"):
        assert words in shutbox("--plain", *CHANGES[words][1], answer).stdout
        assert (dump(home / "games.db") == before) == (answer == "no")


@pytest.mark.parametrize("words", CHANGES)
async def test_the_screen_asks(before, words):
    async with playing(route=routes.ToRecords("stats")) as table:
        await table.press(*CHANGES[words][2])
        assert words in table.text


def test_a_command_asks_at_a_terminal_before_it_replaces_a_file(before, tmp_path):
    (tmp_path / "all.zip").write_text("mine")
    with Terminal(SHUTBOX, "backup", tmp_path / "all.zip", size=(200, 24)) as terminal:
        terminal.wait_for("already exists. Replace it?")
        terminal.type("n\n")
        assert (terminal.wait_for_exit(), (tmp_path / "all.zip").read_text()) == (1, "mine")


def test_a_question_mark_in_a_name_changes_no_wording(shutbox):
    play(SHUT, "Mia?")
    assert "puzzles and practice. Go ahead? Type yes or no" in shutbox("--plain", "6", "12", "Mia?", "no").stdout
    assert "Mia? will be deleted for good" in shutbox("people remove Mia? --yes").stdout
