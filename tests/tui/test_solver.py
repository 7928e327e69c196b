import pytest

from shutbox.engine.record import Player
from shutbox.engine.tiles import front, read_tiles
from shutbox.play.look import Look
from shutbox.tui.table import playback as pacing
from tests.games import SEED_35, SEED_56
from tests.terminal import SHUTBOX, Terminal
from tests.tui.driving import playing, solver_held_up

PERFECT = Player("Perfect", bot="perfect")


@pytest.fixture
def pace(monkeypatch):
    def set_pauses(seconds):
        for name in ("_BEFORE_A_ROLL", "_BEFORE_A_MOVE", "_BETWEEN_COMPUTERS"):
            monkeypatch.setattr(pacing, name, seconds)

    return set_pauses


async def test_a_hint_asks_first_then_raises_the_best_move(monkeypatch):
    monkeypatch.setattr("shutbox.play.plan.fresh_seed", lambda: SEED_56)
    async with playing(rules="multiply", seed=None) as table:
        await table.press("h")
        assert "nothing to choose" in table.text
        await table.press("space", "h", "n")
        assert "helped" not in table.text
        await table.click("Hint")
        await table.press("y")
        assert ("Shut 11 + 10 + 9. " in table.text, "helped" in table.text) == (True, True)
        await table.press("enter")
        assert table.game.board == read_tiles("1-8,12")


async def test_the_coach_shows_figures_and_live_chances_until_turned_off():
    async with playing(["Ann", "Bob"], seed=SEED_35) as table:
        await table.press("space", "c")
        top = next(y for y, line in enumerate(table.lines) if "8 ★" in line)
        assert [line.split()[:2] for line in table.lines[top + 1 : top + 3]] == [["win", "57.0%"], ["expect", "9.0"]]
        assert "wins 43%" in table.text
        await table.press("c")
        assert "%" not in table.text


async def test_the_coach_rates_the_dice_and_says_when_it_plays_for_score():
    async with playing(["Ann", "Bob", "Cat"], "knockout", tiles=6, plan={"coach": True}) as table:
        assert all(words in table.text for words in ("Best: two dice", "one die", "The coach aims for a low score"))
        assert ("win " in table.text, "if everyone plays for a low score" in table.text) == (False, True)


async def test_solo_play_shows_best_plays_average_only_when_the_box_is_over():
    async with playing() as table:
        await table.press("space")
        assert "average" not in table.text
        await table.play_until(lambda: table.game.outcome)
        assert "Best play averages 11.0" in table.text


async def test_keys_work_while_the_solver_is_busy_and_a_late_hint_is_dropped():
    async with playing(seed=SEED_35) as table:
        with solver_held_up():
            await table.pilot.press("space", "h")
            await table.wait_for("Thinking")
            await table.pilot.press("5")
            await table.wait_for("Picked 5")
        await table.settle()
        assert table.app.screen.tabletop.rack.view.picked == front(5)


async def test_a_computers_turn_shows_each_step_and_a_key_hurries_it(pace):
    pace(600)
    async with playing([PERFECT, "Ann"], seed=SEED_35, shut_wins=False) as table:
        assert "Perfect rolls two dice." in table.text
        table.app.screen.playback.let_computer_act()
        await table.wait_for("Perfect picks 8.")
        await table.press("down", "5", "h", "backspace")
        assert table.app.screen.tabletop.rack.view.picked == front(8)
        await table.click("Hurry")
        await table.wait_for("Next: Ann's turn")
        await table.press("u", "space")
        assert "Ann, click the dice" in table.text


async def test_computers_play_on_by_themselves_but_wait_behind_another_screen(pace):
    pace(600)
    bots = [PERFECT, Player("R", bot="random"), Player("G", bot="greedy")]
    async with playing(bots, start=True, tiles=6, roll_off=True, look=Look(animation=False)) as table:
        session = table.app.screen.controller
        await table.press("question_mark")
        table.app.screen_stack[-2].playback.let_computer_act()
        assert not session.steps
        pace(0.01)
        await table.press("escape")
        await table.wait_for("Next: the result")
        assert session.game.outcome


async def test_real_dice_are_typed_for_the_computer():
    async with playing([PERFECT, "Ann"], seed=None, plan={"real_dice": True}, one_die="always") as table:
        await table.wait_for("Roll two dice for Perfect")
        await table.press("3", "enter")
        assert "Perfect rolls two dice here." in table.text
        await table.press("5", "enter")
        assert table.game.faces == (3, 5)


async def test_a_computer_can_take_any_seat_on_the_setup_screen():
    async with playing(["Player", "Ann"], start=False) as table:
        for words in ("▲ Player", "Perfect computer", "Coach", "Start"):
            await table.click(words)
        session = table.app.screen.controller
        assert (session.record.players, session.record.coach) == ((PERFECT, Player("Ann")), True)


async def test_the_result_leads_to_a_review_that_shows_the_better_move():
    async with playing(seed=SEED_35) as table:
        await table.press("space", "5", "3", "enter")
        await table.play_to_the_result()
        await table.click("Review")
        await table.wait_for("Luck")
        await table.press("m")
        rack = table.app.screen.tabletop.rack.view
        assert (rack.picked, rack.better) == (read_tiles("5,3"), front(8))
        assert "Big mistake, 6.1 lost: expect 15.1, against 9.0 with 8." in table.text


def test_quitting_does_not_wait_for_the_solver():
    with Terminal(SHUTBOX, "play", *"ABCDEFGH", "--rules", "multiply", "--coach", "--no-roll-off") as terminal:
        terminal.wait_for("press Space")
        terminal.type(" ")
        terminal.wait_for("Moves")
        terminal.type("q")
        assert terminal.wait_for_exit() == 0
        assert b"Traceback" not in terminal.output
        assert b"%" not in terminal.output, "the solver answered first, so this shows nothing"
