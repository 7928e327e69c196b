from itertools import product

import pytest

from shutbox import preset
from shutbox.engine.tiles import as_sum, each, number_on
from shutbox.play.advice import reason_words
from shutbox.play.look import Look
from shutbox.puzzles.puzzle import PuzzlePlan
from shutbox.puzzles.store import PuzzleStore
from shutbox.storage.database import Database
from shutbox.tui.kit import routes
from shutbox.tui.puzzles.views import share_rows
from tests.puzzles.playing import DAY, answer, game_with_a_mistake, move_for, run_of
from tests.tui.driving import at_home, playing, solver_held_up


def puzzling(*, size=(80, 24), look=None, **plan):
    return playing(route=routes.ToPuzzleRun(PuzzlePlan(player="Ann", **plan)), size=size, look=look)


def puzzle_of(table):
    return table.app.screen.state.run.puzzle


def keys_for(table, is_right):
    return [*(str(number_on(tile)) for tile in each(move_for(puzzle_of(table), is_right))), "enter"]


def words_of(table):
    return " ".join(table.text.split())


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
async def test_a_set_by_keys_with_reasons_and_a_summary(size):
    async with puzzling(seed=1, count=2, size=size) as table:
        assert "Which move" in table.text
        assert "★" not in table.text
        await table.press("enter")
        assert "Pick tiles first" in table.text
        await table.press(*keys_for(table, True))
        assert "is best" in table.text
        await table.press("space")
        wrong = move_for(puzzle_of(table), False)
        await table.press(*keys_for(table, False))
        assert f"not {as_sum(wrong)}. {reason_words(table.app.screen.state.reason)}" in words_of(table)
        assert f"★ Shut {as_sum(puzzle_of(table).best[0])}" in table.text
        await table.press("enter")
        assert "1 missed puzzle will come back" in table.text
        await table.press("enter")
        assert (table.app.screen.state.run.plan.seed, "Which move" in table.text) == (2, True)


async def test_a_set_by_mouse_alone():
    async with puzzling(seed=1, count=2) as table:
        for tile in each(puzzle_of(table).best[0]):
            await table.click_tile(tile)
        await table.click("Shut  enter")
        await table.click("Next")
        for _ in range(2):
            await table.click(
                f"  {as_sum(puzzle_of(table).best[0])}  ", beside=f"  {as_sum(puzzle_of(table).moves[0])}  "
            )
        await table.click("Next")
        assert table.app.screen.state.run.results == [True, True]
        await table.click("Back")
        assert "Players and rules" in table.text


async def test_escape_clears_the_picked_tiles_before_it_leaves():
    async with puzzling(seed=1) as table:
        await table.press(*(str(number_on(tile)) for tile in each(puzzle_of(table).board)))
        assert "Clear, and pick again" in table.text
        await table.press("enter")
        assert "and you rolled" in table.text
        await table.press("escape", "right")
        assert f"{as_sum(puzzle_of(table).moves[0])}? Click Shut or press Enter." in table.text
        await table.press("escape")
        assert "Players and rules" in table.text


async def test_the_next_puzzle_is_ready_whichever_way_the_level_goes():
    answer(run_of(), "++")
    async with puzzling() as table:
        await table.press(*keys_for(table, True))
        assert "Up to level 2 · 3 in a row" in table.text
        with solver_held_up():
            await table.pilot.press("enter")
            assert (puzzle_of(table).level, "Which move" in table.text) == (2, True)


async def test_a_player_who_outruns_the_solver_waits_for_it():
    async with puzzling() as table:
        with solver_held_up():
            for _ in range(2):
                await table.pilot.press(*keys_for(table, True), "enter")
            assert "is best" in table.text
            assert PuzzleStore(Database(print)).progress("Ann").run == 2
        await table.settle()
        assert (table.app.screen.state.run.place, "Which move" in table.text) == (2, True)


async def test_a_drummed_enter_does_not_skip_the_reason(monkeypatch):
    monkeypatch.setattr("shutbox.tui.kit.keys._LEAST_SECONDS_SHOWN", 60)
    async with puzzling(seed=1, look=Look()) as table:
        await table.press(*keys_for(table, True), "enter", "enter")
        assert "is best" in table.text


async def test_home_asks_who_plays_and_shows_a_lone_players_level():
    async with at_home(["Ann", "[/"]) as table:
        await table.press("z")
        assert "Who is playing?" in table.text
        await table.press("down", "enter")
        await table.press(*keys_for(table, True))
        assert PuzzleStore(Database(print)).progress("[/").run == 1
    answer(run_of(), "++")
    async with at_home() as table:
        await table.click("Journey and puzzles")
        await table.click("Puzzles: ")
        await table.press(*keys_for(table, True), "escape")
        assert "Journey and puzzles  level 2" in table.text


async def test_rules_without_puzzles_say_so_and_offer_classic():
    async with at_home(max_tiles=1) as table:
        await table.press("z")
        assert "too few real choices" in table.text
        await table.click("Classic puzzles")
        assert puzzle_of(table).rules == preset("classic")


async def test_a_days_puzzles_go_on_where_they_stopped():
    answer(run_of(day=DAY), "++-+")
    async with puzzling(day=DAY) as table:
        assert "★ ★ × ★ ·" in table.text
        await table.press(*keys_for(table, True), "enter")
        assert "1 missed puzzle" in table.text


async def test_a_games_mistakes_are_asked_again():
    async with playing(route=routes.ToPuzzleRun(PuzzlePlan.for_mistakes_in(game_with_a_mistake()))) as table:
        await table.press("8", "enter")
        assert "For a low score, 8 is best." in table.text
        await table.press("enter")
        assert "More puzzles" not in table.text
        await table.press("enter")
        assert "Players and rules" in table.text


async def test_two_rows_are_played_in_the_smallest_ascii_window():
    look = Look(ascii=True, animation=False)
    async with puzzling(rules=preset("two-rows"), seed=1, size=(60, 20), look=look) as table:
        for tile in each(puzzle_of(table).best[0]):
            await table.click_tile(tile)
        assert table.text.isascii()
        await table.press("enter")
        assert ("is best" in table.text, "survive" in table.text, table.text.isascii()) == (True, True, True)


@pytest.mark.parametrize("tile_rows", [1, 2])
def test_the_rows_always_add_up_and_leave_room_for_what_matters(tile_rows):
    for height, prompt_rows in product(range(19, 80), range(1, 7)):
        asking = share_rows(height, tile_rows=tile_rows, prompt_rows=min(prompt_rows, 3), is_asking=True)
        explaining = share_rows(height, tile_rows=tile_rows, prompt_rows=prompt_rows, is_asking=False)
        assert (sum(asking), sum(explaining)) == (height, height)
        assert (asking.tray >= 4, asking.picker >= 1, explaining.grids >= 9) == (True, True, True)
