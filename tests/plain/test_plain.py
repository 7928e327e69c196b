import signal

import pytest

from shutbox import preset
from shutbox.engine.record import Player, Record
from shutbox.play.controller import Controller
from tests.games import SEED_35
from tests.saved import first_moves, json_of
from tests.terminal import SHUTBOX, Terminal

REAL = "play Ann --real-dice"


@pytest.mark.parametrize("name", ["knockout", "take-turns", "pass-the-dice", "two-rows"])
def test_each_line_answers_one_prompt(shutbox, name):
    session = Controller(Record(preset(name), (Player("Ann"), Player("[/")), seed=5))
    lines = first_moves(session)
    result = shutbox(f"play Ann [/ --rules {name} --seed 5", *lines)
    assert (result.exit_code, result.stdout.count(":\n")) == (0, len(lines))
    assert str(session.game.outcome) in result.stdout
    assert "\x1b" not in result.stdout
    assert str(session.game.outcome) in shutbox("review --plain").stdout


def test_the_worked_turn_with_real_dice(shutbox):
    result = shutbox(REAL, "2 5", "7", "63", "9", "3,1", "3+1", "1 1", "", "5 6", "6,5", "5 2")
    assert "Ann scored 12." in result.stdout
    assert "win" not in result.stdout


def test_wrong_lines_are_explained_and_asked_again(shutbox):
    out = shutbox(REAL, "", "7 1", "4", "take", "u", "x" * 5000, "3 5", "6 1", "", "ten", "4 4", "8").stdout
    for words in (
        "1 to 6",
        "two dice",
        "No dice",
        "nothing to undo",
        "6 plus 1 is 7",
        "'ten'",
        "twice",
        "Ann shuts 8.",
    ):
        assert words in out


def test_a_mistyped_roll_is_undone_even_if_it_ended_the_turn(shutbox):
    shutbox("play Ann Bob --real-dice --no-roll-off --start 9", "1 1", "u", "4 5", "q")
    assert json_of(shutbox("export"))["actions"] == [{"roll": [4, 5]}]
    assert "Ann shut the box" in shutbox("resume", "9").stdout


def test_undo_past_a_roll_says_that_the_game_is_helped(shutbox, monkeypatch):
    monkeypatch.setattr("shutbox.play.plan.fresh_seed", lambda: SEED_35)
    assert "helped" not in shutbox("play Ann", "", "8", "u").stdout
    assert "helped" in shutbox("resume", "8", "", "u").stdout
    assert json_of(shutbox("history --json"))["games"][0]["helped"]


def test_practice_keeps_the_answer_back_until_asked(shutbox):
    out = shutbox(f"{REAL} --practice --tiles 7", "3 5", "", "m", "6 1", "no move", "h").stdout
    assert "8" not in out
    assert all(
        words in out
        for words in ("Your tiles make 7. Too few.", "there is a move", "dot dot dot  and  dot dot dot dot dot")
    )
    out = shutbox("resume", "h", "h", "h").stdout
    assert out.index("3 plus 5, which is 8") < out.index("You could shut 7 and 1")


def test_a_dead_roll_waits_for_the_child_even_across_a_resume(shutbox):
    assert "No move" not in shutbox(f"{REAL} --practice --start 9", "1 1", "9").stdout
    assert not json_of(shutbox("history --json"))["games"][0]["finished"]
    assert "No move" not in shutbox("resume").stdout
    assert "Ann scored 9." in shutbox("resume", "No move").stdout


def test_remembered_choices_do_not_change_a_command_line(shutbox):
    shutbox("play Ann Bob --rules multiply", "")
    shutbox("play --tiles 6", "")
    record = json_of(shutbox("export"))
    assert (record["players"], record["rules"]["moves"]) == ([{"name": "Player"}], ["split"])


def test_ascii(shutbox):
    assert shutbox(f"{REAL} --ascii --moves product,difference", "4 5", "?").stdout.isascii()


@pytest.fixture
def children_hear_ctrl_c():
    """A child inherits an ignored SIGINT, as in a background job, but gets the default in place of a handler."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.usefixtures("children_hear_ctrl_c")
def test_a_dumb_terminal_gets_plain_mode_and_ctrl_c_leaves_the_game_saved(shutbox, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    with Terminal(SHUTBOX, "play", "Ann") as terminal:
        terminal.wait_for("press Enter")
        terminal.type("\n")
        terminal.wait_for("type the tiles")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.wait_for_exit() == 0
        assert b"\x1b" not in terminal.output
        assert "shutbox resume 1" in terminal.text
    assert len(json_of(shutbox("export"))["actions"]) == 1


def test_a_mistyped_roll_that_ended_the_game_can_be_taken_back(shutbox):
    assert "resume 1 --undo" in shutbox(f"{REAL} --start 9", "1 1").stdout
    assert "Ann shut the box" in shutbox("resume 1 --undo", "4 5", "9").stdout
    assert json_of(shutbox("stats --json"))["stats"][0]["recent_scores"] == [0]
    shutbox("play Ann", "")
    assert shutbox("resume --undo").exit_code == 2


def test_hidden_back_tiles_are_named_with_their_cover(shutbox):
    out = shutbox(f"{REAL} --rows 2 --tiles 6", "2 3", "4 1", "board").stdout
    assert "back row 3 6. Four more are hidden. Type board to hear them." in out
    assert "open tiles: front row 2 3 5 6 and back row 3 6. Hidden: back 5 behind 2, back 4 behind 3, " in out


def test_a_second_try_at_the_daily_points_to_the_first_and_cannot_scout_for_it(shutbox):
    def first_is_helped():
        return json_of(shutbox("history --json"))["games"][-1]["helped"]

    daily = "play Ann --daily --moves sum,faces"
    shutbox(daily, "")
    assert "shutbox resume 1" in shutbox(daily, "").stdout
    assert not first_is_helped()
    shutbox("resume 2", str(json_of(shutbox("export 2"))["actions"][0]["roll"][0]), "")
    assert first_is_helped()
