"""`shutbox review` in plain lines and as JSON."""

from shutbox import Rules
from tests.games import SEED_35, TWO_MISTAKES
from tests.saved import json_of, play


def play_two_mistakes():
    play(TWO_MISTAKES, rules=Rules(), seed=SEED_35)


def test_the_summary_and_the_turning_point_come_before_the_steps(shutbox):
    play_two_mistakes()
    summary, _, steps = shutbox("review").stdout.partition("\n\n")
    assert (
        "Ann scored 16.\nTurning point: Ann shut 3 and 2 and 1 instead of 6, and lost 11.7 points. Shutting 6"
        in summary
    )
    assert "Best play on your dice: 5" in summary
    assert "survives 28.\nBest play parts from you here, and on the same dice scores 5.\n" in steps
    assert "with 9. Keeping 4, 5 and 7 survives 20 of 36 rolls; keeping 7 and 9 survives 10.\n" in steps


def test_the_mistakes_alone_come_with_their_positions(shutbox):
    play_two_mistakes()
    told = shutbox("review --mistakes").stdout
    assert "Open tiles: 4 5 7 9. Roll: 3 and 6.\nAnn shuts 5 and 4. Mistake" in told
    assert "Ann shuts 8" not in told
    assert [choice["action"] for choice in json_of(shutbox("review --mistakes --json"))["choices"]] == [4, 8]


def test_json_has_what_was_played_and_what_was_better(shutbox):
    play_two_mistakes()
    found = json_of(shutbox("review --json"))
    pairs = [(choice["played"], choice["better"]) for choice in found["choices"]]
    assert pairs == [([8], None), ([1, 2, 3], [6]), ([4, 5], [9])]
    assert [bool(choice["reason"]) for choice in found["choices"]] == [False, True, True]
    assert (found["same_dice"], found["turning_point"], found["players"][0]["total"]) == ([5], 4, 16)


def test_a_record_file_has_no_best_play_on_its_dice(shutbox, tmp_path):
    play_two_mistakes()
    path = tmp_path / "game.json"
    path.write_text(shutbox("export").stdout, encoding="utf-8")
    assert json_of(shutbox(["review", path, "--json"]))["same_dice"] is None
    assert "your dice" not in shutbox(["review", path]).stdout


def test_choices_of_dice_are_written_as_a_number_or_take(shutbox):
    play("66 -9+3 66 -8+4 66 -7+5 66 t66", "Ann", "Bob", rules=Rules(roll_off=False, pass_dice=True))
    assert json_of(shutbox("review --json"))["choices"][-1]["played"] == "take"
    play("66", rules=Rules(start=[1, 2]))
    (choice,) = json_of(shutbox("review --json"))["choices"]
    assert (choice["played"], choice["better"]) == (2, 1)


def test_without_a_mistake_the_turning_point_is_a_roll(shutbox):
    play("11")
    told = shutbox("review --mistakes").stdout
    assert "Turning point: Ann rolled 1 and 1 and had no move. That roll cost 1.0 points" in told
    assert told.endswith("No mistakes.\n")


def test_a_hint_in_plain_mode_says_why(shutbox):
    told = shutbox("play Ann --real-dice --start 4,5,7,9", "3 6", "h").stdout
    assert "with 5 and 4. Keeping 4, 5 and 7 survives 20 of 36 rolls; keeping 7 and 9 survives 10." in told
