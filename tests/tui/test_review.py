"""Reasons at the table, and the review, through keys and clicks."""

import pytest

from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.engine.tiles import front, read_tiles
from shutbox.play.look import Look
from shutbox.play.plan import Plan
from shutbox.review.grading import best_play_on_same_dice
from shutbox.tui.kit.routes import ToReview
from tests.games import BOB_TO_BEAT_24, SEED_35, TWO_MISTAKES, actions
from tests.saved import sitting
from tests.solver.test_same_dice import played
from tests.tui.driving import playing, solver_held_up

ANN = (Player("Ann"),)
SOLO = Record(Rules(), ANN, actions(TWO_MISTAKES), seed=SEED_35, seeded=True)


def reviewing(record=SOLO, only_mistakes=False, **settings):
    return playing(route=ToReview(record, only_mistakes), **settings)


def words(table):
    """The screen as one line, so that a sentence can be found wherever it wraps."""
    return " ".join(table.text.translate(dict.fromkeys(map(ord, "│║|#"))).split())


@pytest.mark.parametrize(("seats", "rounds"), [(1, None), (2, None), (4, None), (8, None), (2, 3), (4, 2)])
async def test_the_summary_fits_80_by_24(seats, rounds):
    players = tuple(Player(f"Player {seat}") for seat in range(seats))
    game = played(Rules(rounds=rounds) if rounds else Rules(), 4, "random", players)
    async with reviewing(game.whole_record) as table:
        await table.wait_for("Luck is")
        assert table.app.screen.summary.max_scroll_y == 0, table.text


async def test_a_hint_says_why_and_w_sets_the_best_move_beside_the_raised_one():
    async with playing(seed=SEED_35) as table:
        await table.press("space", "w")
        assert "Why" not in table.text
        assert "survive" not in table.text
        await table.press("h")
        assert ("Shut 8. It survives the next two rolls more often." in words(table), "%" in table.text) == (
            True,
            False,
        )
        await table.press("h")
        assert "Shutting 8 survives the next two rolls" in words(table)
        await table.click("Why")
        assert ("★ Shut 8" in table.text, "Shut 7 + 1" in table.text) == (True, True)
        await table.press("enter", "right", "left", "left", "w")
        assert ("for shutting 5 + 2 + 1." in words(table), "31 of 36 survive" in table.text) == (True, True)
        await table.click("Close")
        assert table.game.board == read_tiles("1-9")


async def test_a_hint_has_its_reason_with_the_coach_on_too():
    async with playing(seed=SEED_35, plan={"coach": True}) as table:
        await table.press("space")
        assert "survives" not in table.text
        await table.press("h", "h")
        assert "Shutting 8 survives the next two rolls" in words(table)


async def test_a_reason_that_comes_after_the_move_is_dropped():
    async with playing(seed=SEED_35) as table:
        await table.press("space", "h")
        with solver_held_up():
            await table.pilot.press("w", "enter")
        await table.settle()
        assert "Close" not in table.text


async def test_the_choice_of_dice_has_a_row_for_one_die():
    async with playing(start_tiles=[1, 2], plan={"coach": True}) as table:
        await table.press("w")
        assert "Rolling one die survives 3 of 6 rolls; rolling two dice survives 3 of 36 rolls." in words(table)
        assert ("3 of 6 survive" in table.text, "★ shuts the box" in table.text) == (True, True)


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
async def test_the_grids_show_each_roll_that_survives(size):
    async with reviewing(size=size, look=Look(ascii=True, animation=False)) as table:
        await table.press("o", "right", "w")
        assert table.text.isascii()
        assert "Keeping 4, 5 and 7 survives 20 of 36 rolls; keeping 7 and 9 survives 10." in words(table)
        for row in ("1 . . 4 5 . 7 1 . . . . . 7", "3 4 5 . 7 . 9 3 . . . 7 . 9", "6 7 . 9 . 11 12 6 7 . 9 . . ."):
            assert row in words(table)
        assert all(part in table.text for part in ("20 of 36 survive", "10 of 36 survive", "Close"))


async def test_the_review_opens_on_the_turning_point():
    async with reviewing() as table:
        assert "Turning point Show p Ann shut 3 + 2 + 1 instead of 6, and lost 11.7 points." in words(table)
        assert "Best play on your dice: 5" in table.text
        assert "of 36 survive" not in table.text
        await table.click("Show", beside="Turning point")
        rack = table.app.screen.tabletop.rack.view
        assert (rack.picked, rack.better) == (read_tiles("1-3"), front(6))
        assert "Shutting 6 survives all 36 rolls; shutting 3 + 2 + 1 survives 28." in words(table)
        await table.pilot.resize_terminal(140, 40)
        await table.press("home")
        assert "28 of 36 survive" in table.text


async def test_the_mistakes_can_be_shown_alone():
    async with reviewing() as table:
        await table.click("Show", beside="2 mistakes")
        assert "Mistake 1 of 2" in table.text
        await table.click("Next")
        assert ("Mistake 2 of 2" in table.text, "Ann shuts 5 + 4" in table.text) == (True, True)
        await table.press("m")
        assert "Mistake 1 of 2" in table.text
        await table.click("All")
        await table.press("right")
        assert "5 of 9" in table.text
        await table.press("o", "right", "right")
        assert "Turning point" in table.text
        await table.press("right")
        assert "1 of 9" in table.text
    async with reviewing(only_mistakes=True) as table:
        assert "Mistake 1 of 2" in table.text


async def test_best_play_can_be_followed_from_where_it_parted():
    async with reviewing() as table:
        await table.click("Show", beside="The same dice")
        assert "You shut 3 + 2 + 1; best play shuts 6." in table.text
        await table.press("right")
        assert "Best play shuts 6." in table.text
        assert table.app.screen.tabletop.rack.view.picked == front(6)
        await table.press_until(lambda: "It scores 5; you scored 16." in words(table), "right")
        await table.press("right")
        assert "Turning point" in table.text


async def test_each_box_of_a_match_parts_by_itself_and_best_play_can_be_unlucky():
    controller = sitting(Plan(Rules(rounds=12, one_die="never"), ANN, 1)).start()
    while not controller.game.outcome:
        controller.play(controller.game.legal_moves[-1] if controller.game.faces else controller.next_roll())
    boxes = zip(best_play_on_same_dice(controller.whole_record, controller.steps), controller.scores, strict=True)
    parted = [(box.score, own) for box, own in boxes if box.parted_at is not None]
    unlucky = next(number for number, (best, own) in enumerate(parted) if best > own)
    assert unlucky > 0
    async with reviewing(controller.whole_record) as table:
        await table.press(*"b" * (unlucky + 1))
        await table.press_until(lambda: "It scores" in words(table), "right")
        assert "It scores {}; you scored {}. Best play can be unlucky".format(*parted[unlucky]) in words(table)


async def test_a_best_move_is_set_beside_the_next_best_and_a_forced_step_has_no_why():
    async with reviewing() as table:
        await table.press("right", "w")
        assert "Why" not in table.text
        await table.press("right", "w")
        assert ("★ Shut 8" in table.text, "Shut 7 + 1" in table.text) == (True, True)


async def test_a_move_that_is_best_for_winning_is_explained_for_winning():
    record = Record(Rules(roll_off=False), (*ANN, Player("Bob")), actions(f"{BOB_TO_BEAT_24} -7+3"))
    async with reviewing(record) as table:
        assert "The same dice" not in table.text
        await table.press("b", "end", "w")
        assert ("★ Shut 7 + 3" in table.text, "win " in table.text) == (True, True)


async def test_mistakes_are_tried_again_and_the_review_comes_back():
    async with reviewing() as table:
        await table.click("Try again")
        assert type(table.app.screen).__name__ == "PuzzlesScreen"
        await table.press("escape")
        assert "Turning point" in table.text


async def test_a_computers_mistakes_are_neither_retried_nor_the_turning_point():
    record = Record(Rules(roll_off=False), (Player("R", bot="random"),), actions(TWO_MISTAKES))
    async with reviewing(record) as table:
        await table.press("r")
        assert ("2 mistakes" in table.text, "Try again" in table.text) == (True, False)
        assert "R rolled 3 and 6. That roll saved 8.1 points against an average one." in words(table)


async def test_a_game_with_no_action_has_only_a_summary():
    async with reviewing(Record(Rules(), ANN)) as table:
        await table.press("right", "p", "o", "m", "b", "w", "r", "t", "end", "left")
        assert ("The game is not finished." in table.text, "Turning point" in table.text) == (True, False)
