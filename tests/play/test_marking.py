"""A right answer to the sum is never wrong, and the table and plain mode agree."""

from math import prod
from random import Random

import pytest

from shutbox import Roll, Shut
from shutbox.engine.presets import SKILLS
from shutbox.plain.position import read_try
from shutbox.play.practice import A_MOVE, hint_at
from shutbox.tui.table.present import present
from shutbox.tui.table.state import TableState
from tests.play.controllers import ANN, CHILD, after
from tests.progress.classroom import counts_in
from tests.saved import json_of, sitting
from tests.tui.driving import playing

ANSWERS = {"adding": sum, "number-bonds": sum, "times-tables": prod, "subtracting": lambda dice: max(dice) - min(dice)}


def at(skill, *actions, **options):
    return after(*actions, players=(CHILD,), options=SKILLS[skill].rules.options() | options, skill=skill)


def typed_at_the_table(controller, digits):
    state = TableState(controller)
    for digit in digits:
        state.type_digit(int(digit))
    state.shut()
    return state


@pytest.mark.parametrize("skill", ANSWERS)
def test_on_any_board_the_right_answer_is_right_and_one_out_is_wrong_in_both_front_ends(skill):
    random, rules = Random(skill), SKILLS[skill].rules
    for _ in range(150):
        start = random.sample(range(1, rules.tiles + 1), random.randint(1, rules.tiles))
        faces = random.randint(1, 6), random.randint(1, 6)
        for slip in (0, 1):
            typed = str(ANSWERS[skill](faces) + slip)
            table, plain = (at(skill, Roll(*faces), start=start) for _ in range(2))
            typed_at_the_table(table, typed)
            plain.mark(*read_try(plain.game.rules, typed))
            assert counts_in(plain.practice_log).wrong_tries == slip, (start, faces, typed)
            if not (slip and len(table.steps) == 2):  # At the table, 13 is also the tiles 1 and 3.
                assert counts_in(table.practice_log).wrong_tries == slip, (start, faces, typed)


def test_a_product_is_accepted_and_then_its_tiles_are_asked_for():
    controller = at("times-tables", Roll(3, 5))
    state = typed_at_the_table(controller, "15")
    frame = present(state, [])
    assert frame.prompt.text == 'Yes, 3 × 5 is 15. Pick tiles that make 15, or say "no move".'
    assert (frame.tray.sums, frame.rack.picked) == (("3 × 5 = 15",), 0)
    typed_at_the_table(controller, "87")
    assert counts_in(controller.practice_log) == (1, 1, 0, 0, 0)


@pytest.mark.parametrize(
    ("typed", "words", "out_by"), [("14", "Not 14. Too few.", -1), ("95", "Your tiles make 14. Too few.", -1)]
)
def test_wrong_digits_are_read_as_a_number_or_as_tiles_whichever_is_nearer(typed, words, out_by):
    controller = at("times-tables", Roll(3, 5))
    assert (typed_at_the_table(controller, typed).notice.text, controller.practice_log.slips(0)) == (words, [out_by])


def test_digits_that_are_both_the_answer_and_a_move_are_the_answer_first():
    controller = after(Roll(3, 6), players=(CHILD,), options={"moves": "split,product"})
    assert typed_at_the_table(controller, "18").notice.text.startswith("Yes, 3 × 6 is 18.")
    typed_at_the_table(controller, "18")
    assert controller.steps[-1].action == Shut(1, 8)


def test_a_wrong_number_does_not_shut_the_one_tile_of_it_that_is_open():
    controller = at("times-tables", Roll(2, 3), start="4-9")
    assert typed_at_the_table(controller, "36").notice.text == "Not 36. Too many."


def test_the_prompt_does_not_tell_a_right_number_from_a_wrong_one():
    def prompt(digits):
        state = TableState(at("times-tables", Roll(3, 5)))
        for digit in digits:
            state.type_digit(int(digit))
        return present(state, []).prompt.text.partition("?")[0]

    assert (prompt("15"), prompt("16"), prompt("87")) == ("15, or the tiles 5 + 1", "16, or the tiles 6 + 1", "8 + 7")


@pytest.mark.parametrize(
    ("skill", "start", "faces", "typed", "words"),
    [
        ("counting", "1-6", (4, 4), "44", "Yes, that matches. Each tile can be picked only once."),
        ("counting", "5,6", (4, 2), "42", "Yes, that matches. Tile 4 is already shut."),
        ("number-bonds", "1-4", (4, 4), "53", "Yes, 4 + 4 is 8. Tile 5 is already shut."),
        ("number-bonds", "1-4", (4, 4), "52", "Tile 5 is already shut."),
        ("times-tables", "1-11", (3, 5), "123", "Yes, 3 × 5 is 15. Tile 12 is already shut."),
    ],
)
def test_a_try_that_names_a_shut_tile_is_not_marked_by_what_is_left_of_it(skill, start, faces, typed, words):
    controller = at(skill, Roll(*faces), start=start)
    assert typed_at_the_table(controller, typed).notice.text.startswith(words)
    assert controller.practice_log.events == []


def test_matching_both_dice_shuts_the_one_that_is_open():
    controller = at("counting", Roll(4, 2), start="1-3")
    typed_at_the_table(controller, "42")
    assert (controller.steps[-1].action, counts_in(controller.practice_log)) == (Shut(2), (1, 1, 0, 0, 0))


def test_a_double_is_another_way_at_the_table_too():
    assert typed_at_the_table(at("number-bonds", Roll(3, 5), Shut(8)), "44").notice.text.startswith("★ Yes! 4 and 4")


def test_a_double_falls_in_counting():
    assert at("counting", Roll(4, 4), Shut(4)).game.open_tiles == (1, 2, 3, 5, 6)


def test_a_double_in_subtracting_is_a_sum_and_then_has_its_reason():
    controller = at("subtracting", Roll(4, 4), start="1-3")
    assert present(TableState(controller), []).tray.sums == ("4 − 4 = ?",)
    assert typed_at_the_table(controller, "0").notice.text.startswith("Yes, 4 − 4 is 0. There is no tile 0.")
    controller.call_no_move()
    assert "4 take away 4 is 0, and there is no tile 0." in present(TableState(controller), []).prompt.text
    assert counts_in(controller.practice_log) == (1, 1, 0, 0, 0)


def test_dice_that_do_not_divide_are_still_a_question():
    controller = after(Roll(3, 5), players=(CHILD,), options={"moves": "quotient"})
    assert present(TableState(controller), []).tray.sums == ("5 ÷ 3 = ?",)


def test_plain_mode_accepts_the_sum_of_a_shut_tile(shutbox):
    said = shutbox("play Mia --skill adding --real-dice", "3 4", "7", "2 5", "7", "no move").stdout
    assert 'Yes, 2 plus 5 is 7. Tile 7 is already shut. If nothing fits, say "no move".' in said
    [mia] = json_of(shutbox("progress --json"))["players"]
    assert (mia["right_first_time"], mia["wrong_tries"]) == (2, 0)


@pytest.mark.parametrize(
    ("flags", "move", "is_asked"),
    [
        ("--skill number-bonds", "8", True),
        ("--skill number-bonds", "6 2", False),
        ("--skill number-bonds --start 8-12", "8", False),
        ("--practice --rules any-total", "8", False),
    ],
)
def test_another_way_is_asked_for_only_in_number_bonds_with_a_split_open(shutbox, flags, move, is_asked):
    assert ("another way to make 8" in shutbox(f"play Mia {flags} --real-dice", "3 5", move).stdout) == is_asked


def test_another_way_is_not_marked_can_be_skipped_and_outlasts_a_resume(shutbox):
    said = shutbox("play Mia --skill number-bonds --real-dice", "3 5", "8", "5 2", "4 and 4").stdout
    assert ("Those make 7. Too few." in said, "Yes! 4 and 4 make 8 too." in said) == (True, True)
    said = shutbox("resume", "3 4", "7", "", "1 1", "2").stdout
    assert ("another way to make 7" in said, "another way to make 2" in said) == (True, False)
    [mia] = json_of(shutbox("progress --json"))["players"]
    assert (mia["rolls"], mia["right_first_time"], mia["wrong_tries"]) == (3, 3, 0)


async def test_at_the_table_the_move_stands_while_another_way_is_picked_or_skipped():
    plan = {"real_dice": True, "named": SKILLS["number-bonds"]}
    async with playing([CHILD], "any-total", seed=None, plan=plan) as table:
        await table.press("3", "5", "enter", "8", "enter")
        assert ("make 8 another way" in table.text, 8 in table.game.open_tiles) == (True, False)
        await table.press("6", "1", "enter")
        assert "Those make 7." in table.text
        await table.press("6", "2", "enter")
        assert ("6 and 2 make 8 too." in table.text, len(table.game.open_tiles)) == (True, 11)
        await table.press("3", "4", "enter", "7", "enter")
        await table.click("Skip")
        assert ("Your roll?" in table.text, counts_in(table.app.screen.controller.practice_log).wrong_tries) == (
            True,
            0,
        )


def test_no_other_way_is_asked_for_once_the_dice_have_moved_on():
    options = SKILLS["number-bonds"].rules.options() | {"alternate": True, "roll-off": False}
    assert after(Roll(3, 5), Shut(8), players=(CHILD, ANN), options=options, skill="number-bonds").bond is None


def test_the_next_run_still_knows_that_number_bonds_were_chosen(shutbox):
    shutbox("play Mia --skill number-bonds")
    later = sitting()
    later.recall()
    assert later.start().record.skill == "number-bonds"


def test_a_child_who_is_counting_is_asked_for_no_sum_and_told_why_a_double_is_dead():
    controller = at("counting", Roll(6, 6), start="5,6", **{"doubles-end": True})
    assert hint_at(controller.game, A_MOVE) == 'Double 6 ends the turn. Say "no move".'
    controller.call_no_move()
    assert TableState(controller).practice.score_question is None
