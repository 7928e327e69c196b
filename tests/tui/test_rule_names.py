"""Rules have one name, however they were chosen and wherever it is shown."""

import pytest

from tests.terminal import SHUTBOX, Terminal

NAME = "Take turns (10 tiles)"


def test_the_table_home_and_setup_agree():
    with Terminal(SHUTBOX, "play", "Mum", "Dad", "--rules", "take-turns", "--tiles", "10") as terminal:
        terminal.wait_for(NAME)
        terminal.type("m\r")
        terminal.wait_for("Records")
        terminal.wait_for(NAME)
        terminal.type("p")
        terminal.wait_for("Options")
        terminal.wait_for(f"{NAME}.")


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        ("--rules take-turns --tiles 10", NAME),
        ("--rules ten-tiles --alternate", NAME),
        ("--tiles 10 --alternate", NAME),
        ("--rules full-house --tiles 11", "Classic (11 tiles)"),
        ("--rules ours --rounds 2", "Ours (2 rounds)"),
    ],
)
def test_a_game_is_listed_under_the_name_that_it_was_played_by(shutbox, home, flags, name):
    (home / "rules").mkdir(parents=True)
    (home / "rules" / "ours.toml").write_text('name = "Ours"\ntiles = 7\n')
    assert f"Shut the Box: {name}." in shutbox(f"play Mum Dad --seed 1 {flags}", "").stdout
    assert name in shutbox("history --plain").stdout
