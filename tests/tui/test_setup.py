import re

import pytest

from shutbox import Rules, preset
from shutbox.engine.record import Player
from shutbox.engine.rules import OPTIONS
from shutbox.tui.kit import routes
from tests.saved import play, sitting
from tests.tui.driving import playing


async def test_enter_starts_at_once():
    async with playing(start=False, roll_off=True) as table:
        await table.press("enter")
        assert (table.game.rules, table.game.players) == (Rules(), ("Ann",))


async def test_presets_and_names_by_keys():
    async with playing(start=False) as table:
        await table.press("down", "down")
        assert "or just match them" in table.text
        await table.press("a")
        await table.press(*"[/q", "enter")
        assert "Players and rules" in table.text
        await table.press("enter")
        assert (table.game.rules, table.game.players) == (preset("kids"), ("Ann", "[/q"))


async def test_a_bad_name_is_explained_and_a_player_can_sit_out():
    async with playing(["[/", "Bob"], start=False) as table:
        await table.press("a", "[", "/", "enter")
        assert "duplicate" in table.text
        for words in ("Cancel", "Bob", "Sit out", "Start"):
            await table.click(words)
        assert table.game.players == ("[/",)


async def test_every_option_can_be_changed_by_keys():
    async with playing(["Ann", "Bob"], start=False) as table:
        await table.press("o")
        form = table.app.screen.form
        keys_shown = [setting.name for setting in form.settings]
        assert sorted(keys_shown) == sorted(OPTIONS)
        for key in keys_shown:
            before = form.rules
            tick_the_second = ["space", "down", "space", "enter"]
            keys = {"tiles": ["left"], "start": tick_the_second, "moves": tick_the_second, "scoring": ["left"]}
            await table.press(*keys.get(key, ["space"]))
            assert form.rules[key] != before[key]
            await table.press(*(["space"] if key == "rows" else []), "down")
        chosen = form.rules
        await table.press("enter", "enter")
        assert table.game.rules == chosen


async def test_a_clash_is_explained_and_any_number_can_be_typed():
    async with playing(rules="full-house", start=False, size=(80, 30)) as table:
        await table.click("Options")
        await table.click("Rows")
        assert "Two rows need 6 to 9 tiles" in table.text
        for words in ("Moves", "multiply", "OK", "Knockout at", "Cancel"):
            await table.click(words)
        await table.press("3", "7")
        await table.click("Done")
        await table.click("Start")
        rules = table.game.rules
        assert (rules.rows, rules.moves, rules.knockout) == (1, ("split", "product"), 37)


async def test_changes_to_a_preset_outlast_browsing():
    async with playing(start=False) as table:
        await table.press("o", "right", "escape", "down", "up", "enter")
        assert table.game.rules.tiles == 10


async def test_the_other_presets_are_behind_more():
    async with playing(start=False, roll_off=True, size=(60, 20)) as table:
        assert "Exact die" not in table.text
        await table.press("end", "enter")
        assert "Ten tiles, like the wooden board" in table.text
        await table.click("Exact die")
        await table.press("escape", "p")
        assert ("A single die shuts" in table.text, "Two tiles at most" in table.text) == (True, False)


def recalled():
    later = sitting()
    later.recall()
    return later


async def test_choices_outlast_going_home_and_quitting():
    async with playing(start=False, seed=None, roll_off=True) as table:
        await table.press("down", "a", *"Bo", "enter")
        for words in ("Coach", "Dice  ", "real dice", "Home"):
            await table.click(words)
        assert "Ann and Bo · Twelve tiles · real dice · coach" in table.text
    plan = recalled().plan
    assert (plan.players, plan.rules.tiles) == ((Player("Ann"), Player("Bo")), 12)
    assert (plan.real_dice, plan.coach) == (True, True)


async def test_a_latecomer_is_told_and_kept_for_the_next_game():
    play("35", "Ann", rules=Rules())
    async with playing(start=False) as table:
        await table.press("a", *"Tom", "enter")
        assert "Tom is in the next game" in table.text
        await table.press("escape", "c")
        assert table.game.players == ("Ann",)
    later = recalled()
    later.resume()
    assert later.start().game.players == ("Ann", "Tom")
    later.resume(1)
    assert later.plan.players == (Player("Ann"),)


async def test_a_head_start_is_typed_and_checked():
    async with playing(["Ann", "Mia"], start=False) as table:
        for words in ("Mia", "Give a head start"):
            await table.click(words)
        for typed, reason in (("x", "Type a number from 1 to 22"), ("23", "it is 1 to 22")):
            await table.press("ctrl+u", *typed, "enter")
            assert reason in " ".join(table.text.replace("║", "").split())
        await table.press("ctrl+u", "7", "enter")
        for words in ("Ann", "Give a head start"):
            await table.click(words)
        assert "Mia  head start 7" in table.text
        assert "needs two or more players" in table.text
        await table.click("Start")
        assert [player.head_start for player in table.app.screen.controller.record.players] == [0, 7]


async def test_make_it_fair_waits_for_company():
    async with playing(start=False) as table:
        await table.press("f")
        assert "Make it fair" not in table.text
        assert not table.app.sitting.plan.fair


async def test_make_it_fair_is_remembered_asks_once_and_leaves_nothing_behind():
    async with playing(["Dad", "Mia"], start=False) as table:
        await table.click("Make it fair")
        await table.click("Start")
        assert "Is Dad a beginner?" in table.text
        await table.click("No, plays well")
        await table.click("Yes, a beginner")
        assert table.game.head_starts == (0, 10)
        assert "Mia gets 10 off as a beginner" in table.text
    async with playing(["Dad", "Mia"], start=False) as table:
        table.app.sitting.recall()
        await table.click("Start")
        assert table.game.head_starts == (0, 10)
        table.app.post_message(routes.ToSetup())
        await table.press("f", "enter")
        assert table.game.head_starts == (0, 0)


@pytest.mark.parametrize(
    ("clicks", "reason", "head_starts"),
    [
        (["Options", "Scoring", "digits", "Done"], "does not go with digits", [0, 0]),
        (["Options", "Scoring", "count", "Done"], "cut to 4", [0, 4]),
        (["Ann", "Sit out"], "needs two or more players", [0]),
    ],
)
async def test_a_head_start_that_stops_being_valid_is_explained_and_the_game_starts(clicks, reason, head_starts):
    async with playing(["Ann", Player("Mia", head_start=10)], start=False) as table:
        for words in clicks:
            await table.click(words)
        assert reason in table.text
        assert recalled().plan.players[-1] == Player("Mia", head_start=10)
        await table.click("Start")
        assert [player.head_start for player in table.app.screen.controller.record.players] == head_starts


async def test_the_arrows_go_between_the_lists_and_the_cursor_shows_without_colour(monkeypatch):
    def reversed_words():
        strips = table.app.screen._compositor.render_strips()
        return "".join(part.text for strip in strips for part in strip if part.style and part.style.reverse).strip()

    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(["Ann", "Bob"], start=False) as table:
        for keys, words in (("right down", "Bob"), ("enter", "Seat somebody else"), ("escape left", "Classic")):
            await table.press(*keys.split())
            assert words in reversed_words()


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_setup_shows_the_box_that_the_rules_make(size):
    async with playing(start=False, size=size) as table:
        assert (bool(re.search(r"7 +8 +9", table.text)), "11" in table.text) == (True, False)
        await table.click("Twelve tiles")
        assert re.search(r"9 +10 +11 +12", table.text)


async def test_the_first_name_takes_the_first_seat():
    async with playing(["Player"], start=False) as table:
        await table.press("a", *"Mum", "enter")
        assert (table.app.sitting.plan.people, "Who" in table.text) == (["Mum"], False)
        await table.press("a", *"Dad", "enter")
        assert table.app.sitting.plan.people == ["Mum", "Dad"]
