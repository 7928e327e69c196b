import pytest

from shutbox.engine.tiles import each
from shutbox.play.look import Look
from shutbox.tui.kit.keys import ResultGuard
from tests.games import SEED_35, SEED_56
from tests.tui.driving import playing


async def test_a_whole_match_by_keys_then_again():
    async with playing(["[/", "Zoë 李"], rounds=2, roll_off=True) as table:
        assert "who starts" in table.text
        await table.press("space")
        assert "rolled highest and starts" in table.text
        await table.play_to_the_result()
        assert str(table.app.screen.controller.game.outcome) in table.text
        assert all(words in table.text for words in ("Total", "[/", "Zoë 李"))
        await table.press("enter")
        assert table.game.players == ("[/", "Zoë 李")
        assert table.game.in_roll_off


async def test_a_whole_game_by_mouse_from_the_setup_screen():
    async with playing(start=False) as table:
        await table.click("Add a player")
        for words in ("OK", "Two rows", "Options", "Scoring", "digits", "Done"):
            await table.click(words)
        await table.click("Start")
        assert (table.game.players, table.game.rules.rows, table.game.rules.scoring) == (
            ("Ann", "Player 2"),
            2,
            "digits",
        )
        for _ in range(100):
            if "Change rules" in table.text:
                break
            moves = table.game.legal_moves
            for tile in each(moves[0].mask) if moves else ():
                await table.click_tile(tile)
            if not moves:
                await table.click("  space")
        await table.click("Change rules")
        assert "Player 2" in table.text
        assert "Players and rules" in table.text


async def test_every_one_of_a_hundred_moves_can_be_reached_by_mouse():
    async with playing(rules="multiply", seed=SEED_56) as table:
        await table.press("space")
        assert len(table.game.legal_moves) > 100
        await table.click("Show the")
        await table.click("<")
        assert "6 + 5 " in table.text


async def test_undo_is_free_before_the_next_roll_and_brings_the_same_dice():
    async with playing(["Ann", "Bob"], seed=SEED_35) as table:
        await table.press("space", "8", "enter", "u")
        assert (table.game.faces, len(table.game.open_tiles)) == ((3, 5), 9)
        await table.press("8", "enter", "space")
        seen = table.game.faces
        await table.press("u", "down", "down", "enter", "space")
        assert (table.game.faces, 8 in table.game.open_tiles) == (seen, True)


async def test_the_other_number_of_dice_and_passed_dice_are_on_screen():
    async with playing(tiles=6) as table:
        await table.click("One die")
        assert len(table.game.faces) == 1
    async with playing(["Ann", "Bob"], "pass-the-dice", seed=2) as table:
        await table.play_until(lambda: "Take" in table.text)
        passed = table.game.passed
        await table.press("t")
        assert (table.game.player, table.game.faces) == ("Bob", passed)


async def test_a_key_finishes_an_animation_and_still_counts():
    async with playing(seed=SEED_35, look=Look()) as table:
        await table.press("space", "7")
        assert "Picked 7" in table.text
        await table.press("1")
        await table.wait_for("press Space")
        assert table.game.open_tiles == (2, 3, 4, 5, 6, 8, 9)


async def test_a_held_key_stops_at_the_end_of_a_turn(monkeypatch):
    monkeypatch.setattr("shutbox.tui.table.playback.ResultGuard", lambda: ResultGuard(clock=lambda: 0))
    async with playing(["Ann", "Bob"], look=Look(suggest=True)) as table:
        await table.press(*["enter"] * 25)
        await table.wait_for("Next: Bob's turn")  # The last roll may still be tumbling.


def test_the_guard_lifts_once_the_hand_rests():
    times = iter([0, *(0.1 * tick for tick in range(1, 30)), 3.5])
    guard = ResultGuard(lambda: next(times))
    guard.result_shown()
    assert [guard.lets_through() for _ in range(30)] == [False] * 29 + [True]


async def test_without_animation_a_turns_end_stays_in_view_after_moving_on():
    async with playing(["Ann", "Bob"]) as table:
        await table.play_until(lambda: table.game.player == "Bob")
        await table.press("enter")
        assert "Bob, click the dice" in table.text
        assert f"Ann scores {table.game.totals[0]}." in table.text


async def test_queued_keys_never_crash_a_screen():
    async with playing() as table:
        for key in ["question_mark", "escape", "escape", "question_mark", "question_mark", "enter", "enter"] * 3:
            table.app.simulate_key(key)
        await table.press("escape")
        await table.wait_for("Your turn")
        assert table.app.is_running


@pytest.mark.parametrize("rules", ["full-house", "two-rows"])
async def test_eight_players_fit_every_size_and_a_tiny_window_keeps_the_game(rules):
    names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Flo", "Gus", "Hal"]
    async with playing(names, rules, rounds=3, seed=SEED_35) as table:
        await table.press("space")
        for size in [(140, 40), (60, 20), (59, 20), (80, 19), (40, 24), (8, 24), (5, 2), (80, 24)]:
            await table.pilot.resize_terminal(*size)
            await table.pilot.pause()
            if size[0] >= 60 and size[1] >= 20:
                assert all(words in table.text for words in [*names, "add up to 8", "→ Show the", "q Quit"])
            else:
                await table.press("enter")
                assert "bigger" in table.text or size[0] < 9
        assert table.game.faces == (3, 5)


async def test_help_shows_the_rules_in_force():
    async with playing(rules="unlucky-seven") as table:
        await table.press("question_mark")
        assert "make 7 end your turn" in table.text
        await table.click("esc Back")
        assert "press Space" in table.text


async def test_a_long_prompt_leaves_room_for_eight_scores_in_a_small_window():
    names = ["Alexandrina", "Alexandria", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    async with playing(names, one_die="always", size=(60, 20)) as table:
        scores = "\n".join(table.lines[-5:-1])
        assert all(name in scores for name in ["▲ Alexandrina", "● Alexandria", *names[2:]])


async def test_every_button_can_take_focus_and_be_pressed():
    async with playing(tiles=6) as table:
        await table.press("tab", "tab")
        assert table.app.focused.label.plain == "One die  1"
        await table.press("enter")
        assert len(table.game.faces) == 1
        await table.play_to_the_result()
        await table.press("shift+tab", "enter")
        assert "New game" in table.text or "Players" in table.text
