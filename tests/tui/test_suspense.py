"""The build-up to a win at the table: what a player needs, the slow roll, and the champion's crown."""

import pytest

from shutbox.play.look import Look
from tests.games import SEED_35, SEED_56
from tests.saved import NINE, SHUT, play
from tests.tui.driving import click_at, playing


@pytest.mark.parametrize("plan", [{}, {"coach": True}, {"real_dice": True}])
@pytest.mark.parametrize("rules", ["classic", "race"])
async def test_the_table_says_what_is_needed(rules, plan):
    async with playing(["Leo", "Mum"], rules, start_tiles="2,4", one_die="never", plan=plan, seed=None) as table:
        assert "Leo needs a 6: 5 rolls in 36" in table.text


async def test_the_smallest_window_has_the_whole_sentence():
    async with playing(["Leo", "A", "B", "C"], "race", start_tiles="2,4", one_die="never", size=(60, 20)) as table:
        assert ("Leo needs a 6:" in table.text, "5 rolls in 36." in table.text) == (True, True)


@pytest.fixture
def time_stands_still(monkeypatch):
    monkeypatch.setattr("shutbox.tui.kit.animator.SECONDS_PER_FRAME", 60)


@pytest.mark.usefixtures("time_stands_still")
async def test_such_a_roll_takes_longer_unless_motion_is_off():
    frames = []
    for start, look in (("8", Look()), ("1-9", Look()), ("8", Look(animation=False))):
        async with playing(start_tiles=start, seed=SEED_35, look=look) as table:
            await table.press("space")
            frames.append(len(table.app.screen.playback.animator._to_come))
    assert frames[0] > frames[1] > frames[2] == 0


@pytest.mark.usefixtures("time_stands_still")
@pytest.mark.parametrize("key", ["space", "enter", "2", "x", "m", None])
async def test_any_key_or_click_hurries_it_and_does_nothing_else(key):
    async with playing(["Leo", "Mum"], "race", start_tiles="8", seed=SEED_56, look=Look()) as table:
        await table.press("space")
        assert ("Rolling" in table.text, "Leo needs an 8" in table.text) == (True, True)
        if key:
            await table.press(key)
        else:
            table.send(click_at(5, 17))
            await table.settle()
        assert ("Mum needs an 8" in table.text, len(table.app.screen.controller.steps)) == (True, 1)


@pytest.mark.usefixtures("time_stands_still")
async def test_the_result_of_a_slow_roll_is_not_skipped_by_a_second_key():
    async with playing(["Leo", "Mum"], start_tiles="8", seed=SEED_56, look=Look()) as table:
        await table.press("space")
        guard = table.app.screen.playback.guard
        guard._clock, guard._open_at = lambda: 100, 0  # The roll has taken longer than a result is guarded for.
        await table.press("space", "space")
        assert "Next: Mum's turn" in table.text


async def crowned(rules="classic"):
    async with playing(["Mum", "Mia", "Leo"], rules) as table:
        return [name for name in ("Mum", "Mia", "Leo") if f"{name} ♛" in table.text]


async def test_the_last_nights_champion_wears_a_crown_until_this_night_ends(shutbox):
    play(SHUT, "Mia", "Mum")
    assert await crowned() == []
    shutbox("standings --new")
    assert await crowned() == await crowned("race") == ["Mia"]
    play(f"{NINE} {SHUT}", "Mia", "Mum")
    assert await crowned() == ["Mia"]
    assert "Mia won the last game night." in shutbox("play Mum Mia").stdout
    shutbox("standings --new")
    assert await crowned() == ["Mum"]


async def test_the_nights_tab_and_the_command_count_the_titles_of_nights_that_are_over(shutbox):
    for winner in ("Mum", "Mia", "Mia", "Leo"):
        shutbox("standings --new")
        play(SHUT, winner, "Dad")
    assert "Titles: Mia 2, Mum 1." in shutbox("nights --limit 1").stdout
    async with playing(start=False) as table:
        await table.press("escape", "r", "g")
        assert "Titles: Mia 2, Mum 1." in table.text
