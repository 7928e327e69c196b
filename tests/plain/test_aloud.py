"""Plain mode as a screen reader gives it: with no punctuation heard, and no way to glance back."""

import re

import pytest

from shutbox import preset
from shutbox.engine.dice import EVERY_ROLL
from shutbox.engine.moves import legal_moves
from shutbox.engine.notation import SPOKEN, WRITTEN, Operator
from shutbox.engine.record import Player, Record
from shutbox.engine.tiles import read_tiles
from shutbox.plain.position import describe_moves, read_move
from shutbox.play.controller import Controller
from shutbox.text.charts import Bins
from shutbox.text.numbers import percent, points, signed
from tests.listening import unheard_signs
from tests.saved import first_moves, json_of

SOLO = "play Ann --real-dice"
PAIR = "play Ann Bob --real-dice --no-roll-off"
QUESTIONS = ("board", "scores", "repeat")


def answer_to_last(result):
    """The lines between the last two prompts."""
    lines = result.stdout.splitlines()
    *_, asked, asked_again = (place for place, line in enumerate(lines) if line.endswith(":"))
    return lines[asked + 1 : asked_again]


@pytest.mark.parametrize(
    ("words", "written", "heard"),
    [
        (lambda notation: notation.move(read_tiles("1 2 5")), "5 + 2 + 1", "5 and 2 and 1"),
        (lambda notation: notation.move(read_tiles("1 9b")), "9b + 1", "back 9 and front 1"),
        (lambda notation: notation.addition(read_tiles("1 2 5")), "5 + 2 + 1", "5 plus 2 plus 1"),
        (lambda notation: notation.equation((3, Operator.TIMES, 5), 15), "3 × 5 = 15", "3 times 5, which is 15"),
        (lambda notation: notation.moves([read_tiles("8"), read_tiles("7 1")]), "8 or 7 + 1", "8; or 7 and 1"),
        (lambda notation: notation.moves([read_tiles("8"), read_tiles("2")]), "8 or 2", "8 or 2"),
        (lambda notation: notation.board(read_tiles("2 3b 5 6b")), "2 3b 5 6b", "front row 2 5 and back row 3 6"),
        (lambda notation: notation.board(read_tiles("3b 6b")), "3b 6b", "back row 3 6"),
        (lambda notation: notation.tiles(read_tiles("1 2b 4")), "1, 2b and 4", "1, back 2 and front 4"),
        (lambda notation: signed(-0.5, notation), "−0.5", "minus 0.5"),
        (lambda notation: signed(1, notation), "+1.0", "plus 1.0"),
        (lambda notation: percent(1e-6, 1, notation), "<0.1%", "under 0.1%"),
        (lambda notation: percent(1 - 1e-6, 1, notation), ">99.9%", "over 99.9%"),
        (lambda notation: points(12_300_000, 1, notation), "12.3M", "12.3 million"),
        (lambda notation: Bins((0, 1, 5), by_digits=False, highest=9).label(1, notation), "1-4", "1 to 4"),
        (lambda notation: Bins((0, 1, 5), by_digits=False, highest=9).label(2, notation), "5+", "5 or more"),
    ],
)
def test_signs_are_written_and_words_are_spoken(words, written, heard):
    assert (words(WRITTEN), words(SPOKEN)) == (written, heard)


@pytest.mark.parametrize(
    ("flags", "line", "opening"),
    [
        ("", "5 2", "5 plus 2 is 7, and you rolled 8."),
        ("", "4b", "There is no back 4."),
        ("--rows 2", "8b", "Back tile 8 is behind the 2"),
        ("--rows 2 --practice", "8b", "Yes, 3 plus 5 is 8. Back tile 8 is behind the 2"),
        ("--rows 2", "4b 4b", "Back tile 4 is named twice."),
        ("", "4b + 1 x", "'4b + 1 x' is not a list of tiles."),
    ],
)
def test_a_refusal_is_spoken_and_quotes_input_as_it_was_typed(shutbox, flags, line, opening):
    assert answer_to_last(shutbox(f"{SOLO} {flags}", "3 5", line))[0].startswith(opening)


@pytest.mark.parametrize("name", ["Mia<3", "Mia <3", "+1", "★", "4b", "1 + 1"])
def test_a_name_keeps_its_signs(shutbox, name):
    assert f"{name} shuts 7 and 1." in shutbox(["play", name, "--real-dice"], "3 5", "7 1").stdout
    assert f"{name} shuts 7 and 1." in shutbox("review --plain").stdout
    assert f"{name} played Classic" in shutbox("history --plain").stdout


def test_a_short_list_of_moves_is_read_out_and_a_long_one_counted(shutbox):
    assert answer_to_last(shutbox(f"{SOLO} --start 1,3,4,6,7", "3 4"))[1] == (
        "That makes 7. Three moves: 7; or 6 and 1; or 4 and 3."
    )
    assert answer_to_last(shutbox(SOLO, "6 6"))[1] == "That makes 12. There are 12 moves. Type m to hear them."
    assert answer_to_last(shutbox(f"{SOLO} --rules add-or-subtract", "3 4"))[1] == (
        "3 plus 4 is 7. 4 minus 3 is 1. Three moves: 7; or 4 and 3; or 1."
    )


def test_the_coach_gives_only_the_best_of_a_long_list(shutbox):
    assert shutbox(f"{SOLO} --coach", "6 6").stdout.count(": you score") == 3
    assert shutbox(f"{SOLO} --coach", "6 6", "m").stdout.count(": you score") == 3 + 12


@pytest.mark.parametrize("name", ["classic", "two-rows", "add-or-subtract", "multiply"])
def test_every_move_can_be_told_apart_and_typed_as_it_is_heard(name):
    rules = preset(name)
    for faces in EVERY_ROLL:
        if moves := legal_moves(rules, rules.fresh_board, faces):
            listing = describe_moves(rules, rules.fresh_board, faces, in_full=True).split(": ")[1]
            heard = re.sub(r"\W+", " ", listing).strip().split(" or ")
            assert [read_move(rules, words).mask for words in heard] == list(moves)


@pytest.mark.parametrize(
    "flags",
    ["--rules knockout --knockout 20", "--rules two-rows", "--rules pass-the-dice", "--rules take-turns", "--coach"],
)
def test_questions_are_answered_in_a_line_in_every_state_and_change_nothing(shutbox, flags):
    shutbox(f"play Ann Bob --seed 5 {flags}", "")
    rules = json_of(shutbox("export"))["rules"]
    lines = first_moves(
        Controller(Record(preset("classic").with_options(rules), (Player("Ann"), Player("Bob")), seed=5))
    )
    quiet = shutbox(f"play Ann Bob --seed 5 {flags}", *lines).stdout
    actions = json_of(shutbox("export"))["actions"]
    asking = shutbox(f"play Ann Bob --seed 5 {flags}", *(each for line in lines for each in (*QUESTIONS, line))).stdout
    assert json_of(shutbox("export"))["actions"] == actions
    assert asking.count("\n") - quiet.count("\n") == 2 * len(QUESTIONS) * len(lines)  # An answer, and the prompt again.
    assert unheard_signs(asking) == []


@pytest.mark.parametrize(
    ("command", "lines", "answer"),
    [
        (SOLO, ["3 5", "8", "1 2", "board"], "Ann's open tiles: 1 2 3 4 5 6 7 9. The roll is 1 and 2."),
        (SOLO, ["3 5", "8", "scores"], "Nobody has a score yet. Ann's box would score 37 as it stands."),
        (f"{SOLO} --start 4,8", ["3 5", "x", "scores", "repeat"], "Ann rolls 3 and 5. That makes 8. One move: 8."),
        (f"{SOLO} --start 4,8", ["3 5", "8", "u", "repeat"], "Ann rolls 3 and 5. That makes 8. One move: 8."),
        (
            f"{PAIR} --start 9 --rounds 2",
            ["1 1", "1 1", "1 1", "scores"],
            "Round 2 of 2. Totals: Ann has 9, Bob has 18. The score to beat is 9, to pass Bob. "
            "Ann's box would score 9 as it stands.",
        ),
        # A dead roll that the child has yet to call must not show in any answer.
        (f"{SOLO} --practice --start 9", ["1 1", "scores"], "Nobody has a score yet."),
        (f"{SOLO} --practice --start 9", ["1 1", "board"], "Ann's open tiles: 9. The roll is 1 and 1."),
        (f"{SOLO} --practice --unlucky-seven", ["3 4", "repeat"], "Ann rolls 3 and 4. 3 plus 4 is what?"),
    ],
)
def test_what_the_questions_answer(shutbox, command, lines, answer):
    assert answer_to_last(shutbox(command, *lines)) == [answer]


def test_repeat_gives_a_hint_again_without_going_on_to_the_next(shutbox):
    (line,) = answer_to_last(shutbox(f"{SOLO} --practice", "1 2", "h", "repeat"))
    assert line.endswith("dot  and  dot dot")
    assert "dot" not in answer_to_last(shutbox(f"{SOLO} --practice", "1 2", "h", "3", "repeat"))[0]


def test_help_explains_advice_to_all_but_a_practising_child(shutbox):
    assert "In a hint" in shutbox(SOLO, "help").stdout
    assert "In a hint" not in shutbox(f"{SOLO} --practice", "help").stdout


def test_a_wrong_try_is_set_against_sums_and_not_moves(shutbox):
    (line,) = answer_to_last(shutbox(f"{SOLO} --practice --rules multiply", "3 5", "9"))
    assert "3 plus 5" in line
    assert "3 times 5" in line


@pytest.mark.parametrize(
    ("flags", "lines", "opening"),
    [
        ("", ["1 1"], "The score to beat is 14, to pass Ann."),
        ("--head-start Bob=3", ["1 1"], "The score to beat is 17, to pass Ann, allowing for a head start of 3."),
        ("--no-shut-wins", ["4 5", "9", "1 4", "5"], "Bob must shut the box to tie with Ann."),
        ("--knockout 10", ["4 5", "9", "1 1"], "A score of 10 or more puts Bob out."),
        ("--knockout 10", ["1 1"], "The score to beat is 14, to pass Ann."),  # If both go out, the lower total wins.
        ("--until 12", ["4 5", "9", "1 1"], "A score of 12 or more ends the match."),
        ("--until 12", ["1 1"], "The score to beat is 14, to pass Ann."),
        ("--rounds 5", ["1 1", "last round"], "The score to beat is 14, to pass Ann."),
    ],
)
def test_a_turn_begins_with_the_score_to_beat(shutbox, flags, lines, opening):
    heard = answer_to_last(shutbox(f"{PAIR} --start 5,9 {flags}", *lines))
    assert heard[heard.index(opening) + 1] == "Bob's open tiles: 5 9."
    assert opening not in answer_to_last(shutbox("resume", "4 5", "9"))
    assert shutbox("resume").stdout.count(opening) == 1


def test_puzzles_answer_the_same_questions(shutbox):
    first, _ = json_of(shutbox("puzzles --seed 1 --count 2 --json"))["puzzles"]
    command, right = "puzzles --seed 1 --count 2", " ".join(map(str, first["best"][0]))
    (board,), (whole,) = (answer_to_last(shutbox(command, line)) for line in ("board", "repeat"))
    assert board.startswith(f"Open tiles: {' '.join(map(str, first['open']))}. You rolled")
    assert (whole.startswith("Puzzle 1 of 2."), board in whole) == (True, True)
    assert answer_to_last(shutbox(command, right, "scores")) == ["You got 1 of 1 right."]
