"""Today's challenge, from the home screen to the text to paste."""

from datetime import timedelta

import pytest

from shutbox.cli.front_ends import parting_words
from shutbox.play import daily
from shutbox.tui.home import screen as home
from shutbox.tui.kit import routes
from tests.challenge.playing import DAY, climb, on, solve_face_up
from tests.tower.climbing import carelessly
from tests.tui.climbing import climb_on
from tests.tui.driving import at_home, playing

TEXT = """\
Shut the Box 2030-03-18 · streak 2
Face up ★★★ (3 of 3 stars)
Tower ■ □ · · · · · (fell on floor 2)
Choices cost 92.6% of a win"""


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


async def test_the_face_up_box_leads_to_the_tower_and_that_to_the_text():
    climb("Ann", DAY - timedelta(days=1))
    lines = solve_face_up("Bob", DAY)
    async with at_home(size=(60, 20)) as table:
        await table.click("Today's challenge")
        await table.press("enter")
        for line in lines:
            await table.press(*line.split(), "enter")
        await table.press("enter")
        assert "Level 5, 2030-03-18" in table.text
        await climb_on(table, carelessly)
        await table.press("enter")
        assert ("your choices cost" in table.text, "Climb again" in table.text) == (True, False)
        await table.press("enter")
        assert [line for line in TEXT.splitlines() if line not in table.text] == []
        await table.press("y")
        assert (table.app.clipboard, parting_words(table.app.challenges)) == (TEXT, [TEXT])
        await table.press("r")
        assert "Fell on floor 2" in table.text
        await table.press("escape", "escape")
        assert "streaks: Ann 2, Bob 1" in table.text


async def test_a_face_up_box_that_is_left_does_not_bar_the_way_to_the_tower():
    async with at_home() as table:
        await table.press("t", "escape")
        assert parting_words(table.app.challenges) == []
        await table.click("Tower  w")
        await climb_on(table, carelessly)
        await table.press("escape")
        for words in ("streak 1", "Face up: not solved", "fell on floor 2", "Face-up box  f"):
            assert words in table.text
        assert "Tower  w" not in table.text
        await table.press("f")
        assert "Classic, today" in table.text


async def test_it_asks_who_is_playing_and_takes_a_new_name():
    climb("Bob", DAY), solve_face_up("Bob", DAY)
    async with at_home(["[/", "Bob"]) as table:
        await table.press("t", "enter")
        assert "fell on floor 2" in table.text
        await table.click("Another player")
        await table.press(*"Cat", "enter", "escape")
        assert ("Cat" in table.lines[0], "Tower: not climbed" in table.text) == (True, True)


async def test_cancelling_the_question_of_the_command_leads_home():
    async with playing(["Ann", "Bob"], route=routes.ToChallenge()) as table:
        assert "Who is playing?" in table.text
        await table.press("escape")
        assert "Players and rules" in table.text


async def test_a_hint_in_an_ordinary_daily_says_what_is_at_stake():
    async with playing(seed=None, plan={"daily": True}) as table:
        await table.press("space", "h")
        assert "streak" in table.text


async def test_home_follows_the_date_past_midnight(monkeypatch):
    monkeypatch.setattr(home, "_SECONDS_BETWEEN_LOOKS_AT_THE_DATE", 0.05)
    climb("Ann", DAY), solve_face_up("Ann", DAY)
    async with at_home() as table:
        assert "streak 1 · done" in table.text
        with on(DAY + timedelta(days=1)):
            await table.wait_for("streak 1  ")
            assert "done" not in table.text
