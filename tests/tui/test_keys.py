import pytest
from textual import events

from shutbox.engine.record import Player
from tests.games import SEED_35, SEED_56
from tests.tui.driving import playing


async def type_at_once(table, text):
    for letter in text:
        table.app.post_message(events.Key("enter" if letter == "\r" else letter, letter))
    await table.settle()


async def test_keys_typed_ahead_reach_the_dialog_and_the_screen_that_they_open():
    async with playing(start=False, seed=SEED_35) as table:
        await type_at_once(table, "aJacques\raЮля\r\r\r")
        await table.wait_for("add up to 8")
        assert (table.game.players, table.game.faces) == (("Ann", "Jacques", "Юля"), (3, 5))


@pytest.mark.parametrize("key", ["O", "щ", "Щ", "ο"])  # noqa: RUF001
async def test_a_letter_works_in_either_case_and_on_other_layouts(key):
    async with playing(start=False) as table:
        await type_at_once(table, key)
        assert "Options" in table.lines[0]


async def test_a_line_feed_is_enter():
    async with playing(seed=SEED_35) as table:
        table.app.post_message(events.Key("ctrl+j", "\n"))
        await table.settle()
        assert table.game.faces == (3, 5)


async def test_actions_need_no_letters():
    async with playing([Player("Kid", practice=True)], "full-house", seed=SEED_56) as table:
        await table.press("space", "f2", "end", "up", "enter")
        assert "Rules and keys" in table.lines[0]
