"""The records screen, for someone who is quicker than it is."""

from shutbox.engine.record import Player
from shutbox.tui.kit import routes
from tests.challenge.playing import DAY, climb
from tests.puzzles.playing import answer, run_of
from tests.saved import NINE, play
from tests.tui.driving import click_at, playing, solver_held_up


async def tabs_and_columns():
    async with playing(route=routes.ToRecords("stats")) as table:
        words = ("People", "History", "Nights", "Calendar", "Progress", "Won")
        return [word for word in words if word in table.text]


async def test_a_tab_or_a_column_is_there_once_it_has_something_in_it():
    assert await tabs_and_columns() == ["People"]
    play(NINE, "Ann")
    assert await tabs_and_columns() == ["People", "History"]
    play(f"{NINE} {NINE}", "Ann", "Bob")
    assert await tabs_and_columns() == ["People", "History", "Nights", "Won"]
    climb("Bob", DAY), play("45 -9", Player("Mia", practice=True))
    assert await tabs_and_columns() == ["People", "History", "Nights", "Calendar", "Progress", "Won"]


async def test_two_quick_clicks_on_tabs_end_on_the_second():
    play(NINE, "Ann"), climb("Ann", DAY)
    async with playing(route=routes.ToRecords("stats")) as table:
        y, tabs = next((y, line) for y, line in enumerate(table.lines) if "Calendar" in line)
        for tab in ("History", "Calendar"):
            table.send(click_at(tabs.index(tab), y))
        await table.settle()
        assert ("Mo" in table.text, type(table.app.focused).__name__) == (True, "Month")


async def test_somebody_who_has_only_solved_puzzles_has_their_level_shown():
    answer(run_of(), "+++")
    async with playing(route=routes.ToRecords("stats")) as table:
        await table.wait_for("Puzzles: level 2 of 5, best run 3")
        assert "Journey" not in table.text


async def test_no_frame_denies_the_games_that_it_lists(monkeypatch):
    play(f"{NINE} {NINE}", "Ann", "Bob")
    async with playing(route=routes.ToHome()) as table:
        frames = []
        monkeypatch.setattr(table.app, "post_display_hook", lambda: frames.append(table.text))
        with solver_held_up():
            await table.pilot.press("r")
        await table.settle()
        assert any("Adding up" in frame for frame in frames)
        assert [frame for frame in frames if "No finished games" in frame] == []
        assert "Bob" in table.text


async def test_every_frame_after_a_deletion_has_its_columns_whole(monkeypatch):
    for _ in range(2):
        play(f"{NINE} {NINE}", "Annabel", "Bob")
    async with playing(route=routes.ToRecords("history")) as table:
        await table.press("d")
        frames = []
        monkeypatch.setattr(table.app, "post_display_hook", lambda: frames.append(table.text))
        await table.press("y")
        assert table.text.count("Annabel, Bob") == 1
        assert [frame for frame in frames if "Players" in frame and "Annabel, Bob" not in frame] == []
