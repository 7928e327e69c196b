"""Today's challenge, from the home screen to the text to paste."""

from datetime import timedelta

import pytest

from shutbox.cli.front_ends import parting_words
from shutbox.engine.tiles import labels
from shutbox.play import daily
from shutbox.tui.kit import routes
from tests.challenge.playing import DAY, answer_puzzles, play_box
from tests.tui.driving import at_home, playing

TEXT = """\
Shut the Box 2030-03-18 · streak 2
Score 22 · best play 14
Choices ■ ■ □ (2 of 3)
Puzzles ■ ■ ■ ■ ■ (5 of 5)"""


@pytest.fixture(autouse=True)
def on_the_day(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


async def solve_puzzles(table, count):
    for _ in range(count):
        best = table.app.screen.state.run.puzzle.best[0]
        await table.press(*map(str, labels(best)), "enter", "enter")


async def test_box_then_puzzles_then_the_text_even_if_midnight_passes(monkeypatch):
    play_box("Ann", DAY - timedelta(days=1))
    async with at_home(rules="knockout", size=(60, 20)) as table:
        plan = table.app.sitting.plan
        assert "Today's challenge  streak 1" in table.text
        await table.click("Today's challenge")
        monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(days=1))
        await table.play_until(lambda: "On to the puzzles" in table.text)
        assert ("Your choices lost" in table.text, "Play again" in table.text) == (True, False)
        await table.press("enter")
        await solve_puzzles(table, 5)
        assert [line for line in TEXT.splitlines() if line not in table.text] == []
        await table.press("y")
        assert (table.app.clipboard, parting_words(table.app.challenges)) == (TEXT, [TEXT])
        await table.press("escape")
        assert ("Today's challenge  streak 2" in table.text, table.app.sitting.plan) == (True, plan)


async def test_either_half_goes_on_in_another_run():
    play_box("Ann", DAY, most=2)
    async with at_home() as table:
        await table.press("t")
        assert 8 not in table.game.open_tiles
        await table.play_until(lambda: "On to the puzzles" in table.text)
        await table.press("enter")
        await solve_puzzles(table, 2)
        await table.press("escape", "escape")
        assert "streak 1 · begun" in table.text
    async with at_home() as table:
        await table.press("t")
        await solve_puzzles(table, 3)
        assert "5 of 5" in table.text
        await table.press("c")
        assert "18 March: score 22 · 5 of 5" in table.text
        await table.press("escape", "escape")
        assert "streak 1 · done" in table.text


async def test_it_asks_who_is_playing_and_takes_a_new_name():
    play_box("Bob", DAY), answer_puzzles("Bob", DAY, [0] * 5)
    async with at_home(["[/", "Bob"]) as table:
        await table.press("t", "enter")
        assert "Puzzles □ □ □ □ □" in table.text
        await table.click("Another player")
        await table.press(*"Cat", "enter")
        assert (table.game.players, table.app.sitting.current.record.counts) == (("Cat",), True)


async def test_cancelling_the_question_of_the_command_leads_home():
    async with playing(["Ann", "Bob"], route=routes.ToChallenge()) as table:
        assert "Who is playing?" in table.text
        await table.press("escape")
        assert "Players and rules" in table.text


async def test_a_box_that_was_continued_keeps_its_own_result_and_offers_the_puzzles():
    play_box("Ann", DAY, most=2)
    async with at_home(size=(60, 20)) as table:
        await table.press("c")
        await table.play_to_the_result()
        await table.press("y")
        assert parting_words(table.app.challenges) == [table.app.clipboard]
        assert table.app.clipboard.startswith("Shut the Box daily 2030-03-18 · classic\n")
        await table.press("t")
        await solve_puzzles(table, 5)
        assert parting_words(table.app.challenges) == [TEXT.replace("streak 2", "streak 1")]
