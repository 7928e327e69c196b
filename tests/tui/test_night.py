"""The podium, the standings panel and the pages of the records."""

import pytest

from shutbox import Rules
from shutbox.engine.record import Player
from shutbox.night.standings import Night, NightPlayer
from shutbox.play.look import Look
from shutbox.tui.kit import routes
from shutbox.tui.standings import StandingsPanel
from tests.saved import NINE, SHUT, json_of, play
from tests.tui.driving import at_home, playing

EIGHT = ["[/", "李", "Wolfeschlegelsteinha", "Di", "Ed", "Flo", "Gus", "Hal"]


async def test_the_podium_ends_the_night_and_leads_home(shutbox):
    play(SHUT, "Zoë", "[/"), play(SHUT, "Zoë", "[/")
    async with playing(route=routes.ToPodium()) as table:
        table.app.post_message(routes.ToPodium())
        await table.settle()
        assert "Zoë wins the night!" in table.text
        assert any("Most boxes shut" in line and "2 boxes" in line and "Zoë" in line for line in table.lines)
        assert ("2 wins" in table.text, "[/" in table.text) == (True, True)
        await table.click("Good night")
        assert "Good night" not in table.text
    assert json_of(shutbox("standings --json"))["games"] == 0


async def test_the_lowest_box_goes_by_its_own_score_whatever_the_head_starts():
    # Ann is left with 14, which counts 7 after her head start. Bob is left with 9.
    play("11 23 -5 11", Player("Ann", head_start=7), "Bob", rules=Rules(start=[5, 9], roll_off=False))
    async with playing(route=routes.ToPodium()) as table:
        [line] = [line for line in table.lines if "Lowest box" in line]
        assert ("9 left" in line, "Bob" in line, "Ann" in line) == (True, True, False)


async def test_ending_the_night_asks_first(shutbox):
    play(SHUT, "Zoë", "Bo")
    async with at_home(["Zoë", "Bo"]) as table:
        await table.press("e", "enter")
        assert json_of(shutbox("standings --json"))["games"] == 1
        await table.press("e", "y")
        assert "Zoë wins the night!" in table.text


@pytest.mark.parametrize("size", [(60, 20), (140, 40)])
async def test_eight_who_tie_all_stand_on_the_top_step(size):
    play(" ".join([NINE] * 8), *EIGHT)
    async with playing(route=routes.ToPodium(), size=size, look=Look(ascii=True, animation=False)) as table:
        assert "Everybody wins the night!" in table.text
        assert [name for name in EIGHT if name not in table.text] == []
        assert table.text.replace("李", "").isascii()


async def test_the_confetti_settles():
    play(SHUT, "Ann", "Bob")
    async with playing(route=routes.ToPodium(), look=Look(animation=True)) as table:
        first = table.text
        table.app.screen.query_one("PodiumPicture").confetti.finish()
        await table.settle()
        assert first != table.text
        # No timer is left to move it again, except the one with which Textual paints.
        assert {timer.name for timer in table.app.screen._timers if timer._task} <= {"screen_update"}


async def test_the_standings_panel_shows_its_night():
    async with playing(route=routes.ToPodium()) as table:
        panel = StandingsPanel(Night())
        await table.app.screen.mount(panel)
        await table.settle()
        assert not panel.region
        night = Night(3, (NightPlayer("[/", 3, 2, 1, 2), NightPlayer("Bo", 3, 0, 0)))
        await table.app.screen.mount(StandingsPanel(night))
        await table.settle()
        assert ("Tonight · 3 games" in table.text, "[/  2  ★ ★" in table.text) == (True, True)
        night = Night(1, (NightPlayer("[/", 1, 1, 1, 2), NightPlayer("Bo", 1, 0, 0, 0.5)))
        await table.app.screen.mount(StandingsPanel(night))
        await table.settle()
        assert "Bo  0  0.5 points" in table.text


async def test_a_page_for_each_person_by_keys_and_by_mouse():
    play(SHUT, "Ann", "[/"), play(SHUT, "Ann", "[/"), play(NINE, "Ann", rules=Rules(start=[8]))
    async with playing(route=routes.ToRecords("stats"), size=(60, 20)) as table:
        assert ("0 – 2" in table.text, "[/ · " in table.text) == (True, True)
        await table.press("down")
        assert ("2 – 0" in table.text, "best 8" in table.text) == (True, True)
        await table.press("enter", "down")
        assert "last 2 scores" in table.text
        await table.click("[/")
        assert "0 – 2" in table.text


async def test_history_fits_60_columns():
    play(SHUT, "Ann", "Bob")
    async with playing(route=routes.ToRecords("history"), size=(60, 20)) as table:
        assert [words for words in ("Ann won", "Ann, Bob", "Classic") if words not in table.text] == []
