"""The home screen, and the settings and the lessons behind it."""

import pytest

from shutbox import Rules
from shutbox.engine.record import Player
from shutbox.play.look import Look
from shutbox.tui.tabletop.still import Still
from tests.saved import NINE, play, sitting
from tests.tui.driving import at_home, playing

EIGHT = ["[/", "Bartholomew Longname", "Cat", "Dan", "Eve", "Flo", "Gus", "Zoë 李"]


async def test_enter_plays_the_game_that_the_first_row_names():
    async with at_home(["Mum", "[/"], "knockout", roll_off=True) as table:
        assert "enter  Play  Mum and [/ · Knockout" in table.text
        assert ("Continue" in table.text, "End the night" in table.text) == (False, False)
        await table.press("c", "e", "enter")
        assert (table.game.players, table.game.rules.knockout) == (("Mum", "[/"), 45)


@pytest.mark.parametrize(
    ("key", "words", "screen"),
    [
        ("p", "Players and rules", "SetupScreen"),
        ("f", "Teach and print", "TeachScreen"),
        ("r", "Records", "RecordsScreen"),
        ("s", "Settings", "SettingsScreen"),
        ("question_mark", "How to play", "HowToPlayScreen"),
    ],
)
async def test_each_screen_is_a_key_or_a_click_away_and_leads_back(key, words, screen):
    async with at_home(size=(60, 20)) as table:
        await table.press(key)
        assert type(table.app.screen).__name__ == screen
        await table.click("esc")
        await table.click(words)
        assert type(table.app.screen).__name__ == screen
        await table.press("escape")
        await table.click("Play  ")
        assert table.game.players == ("Ann",)


async def test_a_full_house_fits_the_smallest_window():
    async with at_home(EIGHT, tiles=6) as table:
        await table.press("enter")
        await table.play_to_the_result()
    play("35", "Mia", rules=Rules())
    async with at_home(EIGHT, size=(60, 20), roll_off=True) as table:
        for words in ("8 players · Classic", "Continue  Mia · Classic", "Tonight", "Zoë 李", "End the night", "Quit"):
            assert words in table.text
        assert ("t  Today's challenge" in table.text, "y z  Journey and puzzles" in table.text) == (True, True)


async def test_enter_continues_an_unfinished_match_and_n_starts_another():
    async with playing(["Ann", "Bob"], "knockout") as table:
        await table.play_until(lambda: table.game.round == 2)
        left_at = table.game
    async with at_home(["Ann", "Bob"], "knockout") as table:
        assert ("enter  Continue  Ann and Bob" in table.text, "n  New game" in table.text) == (True, True)
        await table.press("enter")
        assert table.game == left_at
    async with at_home(["Ann", "Bob"], "knockout") as table:
        await table.press("n")
        assert table.game.round == 1


@pytest.mark.parametrize("players", [["Ann"], ["Ann", "Bob"]])
async def test_what_needs_company_is_offered_only_in_company(players):
    async with playing(["Ann", "Bob"], tiles=6) as table:
        await table.play_to_the_result()
    async with at_home(players, size=(100, 36)) as table:
        seen = table.text
        for key in ["s", "escape", "p", "right", "enter"]:
            await table.press(key)
            seen += table.text
    offers = ["Tonight", "End the night", "Chances to win", "Make it fair", "Give a head start"]
    assert [words for words in offers if words in seen] == (offers if len(players) > 1 else [])


async def test_a_game_deleted_in_the_records_can_no_longer_be_continued():
    play(NINE), play("35", rules=Rules())
    async with at_home() as table:
        assert "Continue" in table.text
        await table.press("r", "h", "d", "y", "escape")
        assert ("Teach and print" in table.text, "Continue" in table.text) == (True, False)


async def test_settings_take_effect_at_once_and_are_remembered():
    async with at_home() as table:
        for words in ("Settings", "Skin", "cards", "Drawing", "ASCII", "Motion", "Suggest a move"):
            await table.click(words)
        assert (table.text.isascii(), "so that Enter plays it" in table.text) == (True, True)
    later = sitting()
    later.recall()
    assert later.look == Look("cards", ascii=True, animation=True, suggest=True)


async def test_the_lessons_go_forward_and_back_and_end_at_home():
    async with at_home(size=(60, 20)) as table:
        await table.press("question_mark", "left", "right", "enter", "space")
        assert "you score 5" in table.text
        await table.click("Back")
        assert "3 of 5" in table.text
        for words in ("Next", "Next", "Done"):
            await table.click(words)
        assert "Players and rules" in table.text


@pytest.mark.parametrize("skin", ["wood", "cards", "paper"])
async def test_ascii_draws_nothing_else(skin):
    async with at_home(["Ann", Player("Bob", head_start=5)], look=Look(skin, ascii=True), size=(140, 40)) as table:
        for key in ["p", "escape", "s", "escape", "question_mark", "right", "right", "right", "right"]:
            await table.press(key)
            assert table.text.isascii()


@pytest.mark.parametrize("key", ["c", "p", "s", "question_mark"])
async def test_the_box_is_in_the_middle_of_a_large_window(key):
    async with at_home(size=(200, 55)) as table:
        await table.press(key)
        assert table.app.screen.query_one(Still).region.center[0] == 100
