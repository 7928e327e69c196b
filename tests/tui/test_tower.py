"""The tower's screens, by key and by click."""

import re
from itertools import count
from unittest.mock import patch

import pytest

from shutbox.engine.tiles import front
from shutbox.play.look import Look
from shutbox.tower import store
from shutbox.tower.climb import Ending
from shutbox.tui.kit import routes
from shutbox.tui.tower.views import lead_in, present
from tests.tower.climbing import best, carelessly, climbed, opened
from tests.tui.climbing import climb_on, keys_for
from tests.tui.driving import at_home, playing, solver_held_up


@pytest.fixture(autouse=True)
def known_tower(monkeypatch):
    """In the first tower, floor 1 has Classic and Doubles end, and the first roll is 6 and 3."""
    monkeypatch.setattr(store, "fresh_seed", count(1).__next__)


def climbing(**options):
    return playing(route=routes.ToTower(), **options)


def climb_of(table):
    return table.app.screen.run.climb


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
async def test_the_whole_tower_the_total_and_the_prices_stay_in_view(size):
    async with climbing(size=size) as table:
        assert ("A double has" in table.text, "3 coins" in table.text) == (True, True)
        await table.press("2", "space")
        for floor, (door, _) in enumerate(climb_of(table).tower.floors[1:], start=2):
            assert f"{floor} {door.name[:10]}" in table.text
        for words in ("Total 0 of 50", "Reroll", "1●", "2●", "Pick tiles that add up to 9"):
            assert words in table.text


async def test_the_mouse_alone_chooses_a_door_rolls_changes_a_die_and_shuts():
    async with climbing() as table:
        for words in ("A double has", "Roll  space", "c Down"):
            await table.click(words)
        assert (climb_of(table).faces, climb_of(table).coins) == ((6, 2), 1)
        await table.click("x Down")
        assert climb_of(table).faces == (6, 2)
        await table.click_tile(front(8))
        assert (climb_of(table).board & front(8), climb_of(table).faces) == (0, ())


async def test_a_typed_move_is_made_at_once_and_can_be_undone_but_a_roll_cannot():
    async with climbing() as table:
        await table.press("2", "space", "u", "9", "enter")
        assert (climb_of(table).board & front(9), climb_of(table).faces) == (0, ())
        await table.press("u", "w")
        assert (climb_of(table).faces, "no higher than 6" in table.text) == ((6, 3), True)


async def test_a_dead_roll_gives_the_odds_and_the_cost_of_stopping_and_space_does_not_stop():
    async with climbing() as table:
        await climb_on(table, carelessly, until=lambda climb: climb.is_dead_roll)
        dead = climb_of(table)
        await table.press("space", "enter")
        assert (climb_of(table), "finds a move" in table.text, "Stopping is free" in table.text) == (dead, True, True)
        await table.click("Stop, and take")
        assert f"for a total of {climb_of(table).total}. Choose the next door" in table.text


async def test_a_nudge_that_would_waste_the_last_coins_asks_first():
    async with climbing() as table:
        await climb_on(table, best, until=lambda climb: climb.is_dead_roll and climb.coins == 2)
        dead = climb_of(table)
        wasted = next(one for one in dead.choices if one.price == 2 and dead.apply(one).door is None)
        await table.press(*keys_for(dead, wasted))
        assert "That nudge gives no move" in table.text
        await table.press("n")
        assert climb_of(table) == dead


async def test_a_key_only_hurries_a_die_that_must_save_the_box():
    async with climbing(look=Look(animation=True)) as table:
        await climb_on(table, carelessly, until=lambda climb: climb.is_dead_roll)
        coins = climb_of(table).coins
        with patch("shutbox.tui.kit.animator.SECONDS_PER_FRAME", 60):
            await table.press("s", "s")
        assert (climb_of(table).coins, "Rolling" in table.text) == (coins - 1, False)


async def test_a_rescue_is_cheered():
    async with climbing() as table:
        await climb_on(table, best, until=lambda _: any(step.is_rescue for step in table.app.screen.run.steps))
        assert "Rescued!" in table.text
        run = table.app.screen.run
        frame = present(run, table.app.screen._selection, None, str)
        assert any(one.felt.confetti for one in lead_in(run.steps[-1], frame, frame))


async def test_the_top_opens_a_level_and_its_review_leads_on_to_that():
    async with at_home() as table:
        await table.press("w")
        await climb_on(table, best)
        assert (climb_of(table).ending, "Level 2 is open" in table.text) == (Ending.TOP, True)
        await table.press("enter")
        for words in ("Reached the top", "At the start", "100%", "No choice cost you anything"):
            assert words in table.text
        await table.press("enter")
        assert ("Total 0 of 45" in table.text, "A harder door gives" in table.text) == (True, False)
        await table.press("l")
        assert "1 climb, 1 win, best total" in table.text
        await table.press("escape", "2", "escape")
        assert "The tower  level 2 · on floor 1" in table.text
        await table.press("r")
        assert re.search(r"Tower level +1 .*\n.*Climbs +1 .*\n.*Wins +1 .*\n.*Best total +\d", table.text)


async def test_a_lower_level_can_be_chosen():
    climbed(how=best)
    async with climbing() as table:
        await table.press("l", "up", "enter")
        assert "Total 0 of 50" in table.text


async def test_a_fall_shows_the_three_costliest_choices_on_one_small_screen():
    async with climbing() as table:
        await climb_on(table, carelessly)
        assert "You fell on floor" in table.text
        await table.click("How it went")
        assert (table.text.count("Yours: "), table.text.count("Better: ")) == (3, 3)


async def test_a_hint_asks_first_marks_the_climb_and_holds_up_no_key():
    async with climbing() as table:
        await table.press("2", "space", "h", "n")
        assert not opened().saved.is_helped
        await table.press("h", "y")
        assert ("Best: shut 9, rather" in table.text, "helped" in table.lines[0]) == (True, True)
        await table.press("enter")
        with solver_held_up():
            await table.pilot.press("h", "space")
            assert climb_of(table).faces
        await table.settle()
        assert "Best: " not in table.text


async def test_giving_up_asks_first_and_counts_as_a_fall():
    async with climbing(look=Look(ascii=True, animation=False)) as table:
        await table.press("2", "g", "n")
        assert (climb_of(table).ending, table.text.isascii(), " 3c " in table.text) == (None, True, True)
        await table.press("g", "y")
        assert "You gave up on floor 1" in table.text
        await table.press("enter")
        assert "Yours: give up (0%)" in table.text
        await table.press("escape", "r")
        assert re.search(r"Climbs +1 .*\n.*Wins +0 ", table.text)


async def test_each_lesson_of_the_first_climb_comes_once():
    async with climbing() as table:
        seen = []
        for key in ("2", "space", "9", "space"):
            seen.append(table.app.screen.query_one("TowerPicture").view.lesson)
            await table.press(key)
        assert (len(set(seen[:3]) - {""}), seen[3]) == (3, "")


async def test_it_asks_who_climbs_when_several_are_seated():
    async with at_home(["[/", "Bob"]) as table:
        await table.press("w", "enter")
        assert "[/'s tower" in table.text
