"""An evening with the mouse alone. Only names are typed."""

import re

import pytest

from shutbox import Rules
from shutbox.engine.tiles import each, front
from shutbox.tui.kit import routes
from shutbox.tui.table.screen import TableScreen
from tests.games import SEED_35, SEED_56
from tests.saved import play
from tests.tui.driving import click_at, make_app, playing


async def click_through_a_game(table):
    """Play the highest move of every roll. Returns every prompt that was seen."""
    prompts = set()
    for _ in range(2000):
        if not isinstance(table.app.screen, TableScreen):
            return prompts
        frame = table.app.screen.tabletop.frame
        prompts.add(frame.prompt.text)
        if frame.tray.dice_action:
            await table.click("?")
        elif frame.tray.buttons:
            await table.click(f"{frame.tray.buttons[0].label}  ")
        else:
            await table.click_tile(each(table.game.legal_moves[0].mask & ~frame.rack.picked)[0])
    raise AssertionError(table.text)


async def test_a_whole_evening_from_the_first_start_to_the_podium():
    async with playing(app=make_app(["Player"], roll_off=True, route=routes.ToHome())) as table:
        await table.click("Players and rules")
        for name in ("Mum", "Leo", "Mia"):
            await table.click("Add a player")
            await table.press(*name)
            await table.click("OK")
        prompts = set()
        for rules in ("Classic", "All together", "Knockout"):
            await table.click(rules)
            await table.click("Start")
            assert table.game.players == ("Mum", "Leo", "Mia")
            prompts |= await click_through_a_game(table)
            await table.click("End the night" if rules == "Knockout" else "Change rules")
        await table.click("End it")
        assert re.search("(wins|share) the night", table.text)
        await table.click("Good night")
        assert "Champion" in table.text
    of_keys = {prompt for prompt in prompts if re.search(r"(?i)press|type|space|enter", prompt)}
    assert len(of_keys) > 3
    assert [prompt for prompt in of_keys if "click" not in prompt.lower()] == []


async def double_click(table, x, y):
    for _ in range(2):
        table.send(click_at(x, y))
        await table.settle()


def place_of(table, action):
    for picture in table.app.screen.query("Rack, Lanes, Tray"):
        for y in range(picture.size.height):
            for x in range(picture.size.width):
                if picture.canvas.action_at(x, y) == action:
                    return picture.region.x + x, picture.region.y + y
    raise AssertionError(f"Nothing runs {action}.")


@pytest.fixture
def patient_double_click(monkeypatch):
    """A slow machine must not turn a double click into two."""
    monkeypatch.setattr("shutbox.tui.app.ShutboxApp.CLICK_CHAIN_TIME_THRESHOLD", 60)


@pytest.mark.usefixtures("patient_double_click")
@pytest.mark.parametrize("rules", ["classic", "race"])
async def test_a_double_click_picks_a_tile(rules):
    async with playing(["Ann", "Bob"], rules, seed=SEED_35) as table:
        await table.press("space")
        await double_click(table, *place_of(table, f"tile({front(5)})"))
        assert table.app.screen.tabletop.frame.rack.picked == front(5)


@pytest.mark.usefixtures("patient_double_click")
@pytest.mark.parametrize("on_the_button", [False, True])
async def test_a_double_click_does_not_roll_for_the_next_player_too(on_the_button):
    async with playing(["Ann", "Bob"], "race", seed=SEED_56, start_tiles="7") as table:
        button = table.app.screen.query("Tray KeyButton").first().region.offset
        await double_click(table, *(button if on_the_button else place_of(table, "roll")))
        assert (table.game.player, len(table.app.screen.controller.steps)) == ("Bob", 1)


async def test_a_click_on_passed_dice_takes_them():
    play("11 -2 11", "Ann", "Bob", rules=Rules(pass_dice=True, roll_off=False))
    async with playing(route=routes.Resume()) as table:
        await table.click("Next  ")
        await table.pilot.click(offset=place_of(table, "take"))
        assert (table.game.player, table.game.faces) == ("Bob", (1, 1))
