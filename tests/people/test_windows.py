"""A window that is open follows what another does to its people and games, and brings nothing back."""

from contextlib import closing

import pytest

from shutbox import Rules
from shutbox.engine.record import Player
from shutbox.play.plan import Plan
from shutbox.puzzles.maker import puzzle_set
from shutbox.puzzles.store import PuzzleStore
from tests.games import actions
from tests.people.test_changes import listed
from tests.saved import NINE, QUICK, SHUT, json_of, play, sitting
from tests.storage.files import files_with

ROLL, MOVE = actions(SHUT)


@pytest.fixture
def window():
    """A window in which Maimie is to practise."""
    opened = sitting(Plan(QUICK, (Player("Maimie", practice=True),)))
    with closing(opened.database):
        yield opened


@pytest.mark.parametrize("is_resumed", [False, True])
@pytest.mark.parametrize(
    ("command", "why", "people"),
    [("people remove Maimie --yes", "Maimie has been removed", 0), ("delete 1 --yes", "Game 1 has been deleted", 1)],
)
def test_a_window_stops_saving_what_another_has_destroyed(shutbox, home, window, is_resumed, command, why, people):
    if is_resumed:
        play("45", *window.plan.players)
        game = window.resume()
    else:
        game = window.start()
        game.play(ROLL)
    shutbox(command)
    game.play(MOVE)
    window.remember_plan()
    assert [why in warning for warning in window.database.warnings] == [True]
    assert (json_of(shutbox("history --json"))["games"], json_of(shutbox("progress --json"))["players"]) == ([], [])
    assert (len(listed(shutbox)), bool(files_with("Maimie", home))) == (people, bool(people))


@pytest.mark.parametrize(("command", "games"), [("rename Maimie Mia", 2), ("rename Maimie Bo --merge", 3)])
def test_a_game_and_the_next_follow_a_new_name(shutbox, window, command, games):
    play(NINE, "Bo")
    game = window.start()
    game.play(ROLL)
    shutbox(f"people {command}")
    game.play(MOVE)
    assert window.catch_up() == ""
    again = window.start()
    again.play(ROLL), again.play(MOVE)
    new = command.split()[2]
    assert (again.game.players, listed(shutbox)[0][:2]) == ((new,), (new, games))
    assert "Maimie" not in str(listed(shutbox))


def test_somebody_who_was_removed_loses_their_seat_in_the_next_game(shutbox, window):
    window.start().play(ROLL)
    shutbox("people remove Maimie --yes")
    assert (window.catch_up(), window.plan.people) == ("Maimie has been removed, and will not play.", ["Player"])


def test_a_puzzle_does_not_bring_back_somebody_who_was_removed(shutbox, window):
    store, (puzzle,) = PuzzleStore(window.database), puzzle_set(Rules(), seed=1, count=1)
    store.keep_for_level("Maimie", puzzle, is_right=True)
    shutbox("people remove Maimie --yes")
    store.keep_for_level("Maimie", puzzle, is_right=True)
    assert listed(shutbox) == []
