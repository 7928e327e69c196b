"""The records screen, for someone who is quicker than it is."""

import asyncio

from shutbox.tui.kit import routes
from tests.saved import NINE, play
from tests.tui.driving import click_at, playing, solver_held_up


async def test_two_quick_clicks_on_tabs_end_on_the_second():
    async with playing(route=routes.ToRecords("stats")) as table:
        y, tabs = next((y, line) for y, line in enumerate(table.lines) if "Calendar" in line)
        for tab in ("History", "Calendar"):
            table.send(click_at(tabs.index(tab), y))
        await table.settle()
        assert ("Mo" in table.text, type(table.app.focused).__name__) == (True, "Month")


async def test_no_frame_denies_the_games_that_it_lists():
    play(f"{NINE} {NINE}", "Ann", "Bob")
    async with playing(route=routes.ToHome()) as table:
        with solver_held_up():
            await table.pilot.press("r")
        while "Adding up" in table.text:
            await asyncio.sleep(0)
        assert "No finished games" not in table.text
        await table.wait_for("Bob")
