import sqlite3
from contextlib import closing

import pytest

from shutbox import Rules
from shutbox.engine.record import Player
from shutbox.play.look import Look
from tests.games import SEED_35
from tests.saved import NINE, SHUT, json_of, play, sitting
from tests.terminal import SHUTBOX, Terminal
from tests.tui.driving import at_home, playing


@pytest.fixture
def unseeded_35(monkeypatch):
    monkeypatch.setattr("shutbox.play.plan.fresh_seed", lambda: SEED_35)


async def test_continue_brings_back_the_position_and_the_dice_to_come():
    async with playing(seed=None) as table:
        await table.press("space", "down", "enter")
        game, next_roll = table.game, table.app.screen.controller.next_roll()
    async with at_home() as table:
        await table.click("Continue")
        assert (table.game, table.app.screen.controller.next_roll()) == (game, next_roll)


async def test_the_last_players_rules_and_look_are_remembered():
    async with playing(["Ann", Player("Bo", practice=True)], "kids") as table:
        await table.press("s")
        plan = table.app.sitting.plan
    later = sitting()
    later.recall()
    assert (later.plan.players, later.plan.rules, later.look.skin) == (plan.players, plan.rules, "cards")


async def test_undo_past_a_roll_asks_first(unseeded_35):
    async with playing(seed=None) as table:
        await table.press("space", "down", "enter", "space", "u")
        assert "Go ahead?" in table.text
        await table.press("enter")
        assert 8 not in table.game.open_tiles
        await table.press("u")
        for key in "yy":
            table.app.simulate_key(key)
        await table.wait_for("helped ·")
        assert 8 in table.game.open_tiles


async def test_the_sitting_is_tallied_and_one_key_brings_the_next_box():
    async with playing(plan={"real_dice": True}, seed=None, tiles=6, moves="sum") as table:
        for _ in range(2):
            await table.press("6", "6", "enter", "space")
            assert "win" not in table.text
            await table.press("enter")
        assert "Last game: Ann scored 21." in table.text
        await table.press("6", "6", "enter")
        assert "Box 3 · shut 0 · average 21.0" in table.text


async def test_real_dice_by_mouse_and_a_fatal_slip_undone(shutbox):
    async with playing(plan={"real_dice": True}, seed=None, moves="sum") as table:
        for face in "56":
            await table.click(face, beside="1   2   3")
        await table.click("Done")
        assert table.game.outcome
        await table.click("Undo")
        await table.press("4", "7", "6", "backspace", "5", "enter")
        assert table.game.faces == (4, 5)
    assert json_of(shutbox("stats --json")) == {"stats": [], "solo": []}


async def test_practice_is_per_player_and_does_no_sums():
    players = [Player("Kid", practice=True), Player("Mum", show_moves=True)]
    async with playing(players, plan={"real_dice": True}, seed=None, moves="sum") as table:
        rack = table.app.screen.tabletop.rack
        await table.press("3", "5", "enter")
        assert (rack.view.picked, "= 8" in table.text, "Moves" in table.text) == (0, False, False)
        await table.press("6", "1", "down", "space")
        assert (rack.view.dimmed, "= 7" in table.text, "Pick just one tile" in table.text) == (0, False, True)
        assert (rack.view.picked, " 45 " in table.text) == (0, False)
        await table.press("n")
        assert "there is a move" in table.text
        await table.press("h", "h")
        assert "make 3 + 5 = 8" in table.text
        await table.press("8", "enter", "6", "6", "enter", "space")
        assert (table.game.player, "scores" in table.text) == ("Kid", False)
        await table.click("No move")
        await table.press("space", "space", "3", "5", "enter")
        assert "Only one move" in table.text


async def test_each_mode_is_on_the_setup_screen():
    async with playing(start=False, seed=None) as table:
        for words in ("Ann", "Practises", "Dice  ", "daily"):
            await table.click(words)
        await table.click("Start")
        record = table.app.screen.controller.record
        assert (bool(record.daily), record.players[0].practice) == (True, True)


def test_plain_mode_can_be_chosen_in_the_settings():
    with Terminal(SHUTBOX) as terminal:
        terminal.wait_for("Settings")
        for key in ["s", "\x1b[B", "\x1b[D", "\x1b", "\r"]:
            terminal.wait_until_quiet()
            terminal.type(key)
        terminal.wait_for("press Enter to roll")
        terminal.type("q\n")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize("skin", ["wood", "cards", "paper"])
async def test_ascii_draws_nothing_else(skin):
    async with playing(["Ann", "Bob"], "multiply", look=Look(skin, ascii=True, animation=False)) as table:
        for key in ["space", "1", "backspace", "down", "enter", "question_mark", "escape"]:
            await table.press(key)
            assert table.text.isascii()
        await table.play_to_the_result()
        assert table.text.isascii()


def test_no_color_sends_no_colours(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    with Terminal(SHUTBOX) as terminal:
        for words in ("Settings", "press Space", "Show the"):
            terminal.wait_for(words)
            cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
            assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}
            terminal.type("\r")


async def test_history_reviews_resumes_and_deletes(shutbox):
    play(SHUT, "[/"), play("35", rules=Rules()), play(NINE)
    async with at_home() as table:
        await table.press("r")
        assert "[/ · Classic" in table.text
        await table.press("h", "d", "y")
        assert [game["id"] for game in json_of(shutbox("history --json"))["games"]] == [2, 1]
        await table.press("down", "enter", "right")
        assert "[/ rolls 4 and 5." in table.text
        await table.press("end")
        assert "shut the box" in table.text
        await table.press("left", "left", "left")
        assert "Review: Classic" in table.text
        await table.press("escape", "up", "enter")
        assert table.game.faces == (3, 5)


async def test_a_disk_failure_is_one_warning_at_the_table(home):
    home.write_text("a file in the way")
    async with playing() as table:
        await table.press("space", "down", "enter")
        assert (len(table.app._notifications), len(table.game.open_tiles) < 9) == (1, True)


async def test_a_damaged_game_is_listed_and_can_be_deleted(shutbox, home):
    play(NINE), play(NINE)
    with closing(sqlite3.connect(home / "games.db")) as db, db:
        db.execute("UPDATE games SET rules = '{' WHERE id = 1")
    async with at_home() as table:
        await table.press("r", "h", "down", "enter", "d", "y")
    result = shutbox("history --json")
    assert ([game["id"] for game in json_of(result)["games"]], result.stderr) == ([2], "")


def test_show_moves_keeps_the_list_open_and_is_saved_with_the_game():
    for command in (("play", "Ann", "--seed", "25", "--show-moves"), ("resume",)):
        with Terminal(SHUTBOX, *command) as terminal:
            if "play" in command:
                terminal.wait_for("press Space")
                terminal.type(" ")
            terminal.wait_for("5 + 2 + 1")
