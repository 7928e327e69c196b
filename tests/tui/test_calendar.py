"""The calendar of past challenges, in the records."""

from datetime import date, timedelta

import pytest

from shutbox.cli.front_ends import parting_words
from shutbox.play import daily
from shutbox.play.look import Look
from shutbox.tui.records.calendar import months_on
from tests.challenge.playing import DAY, answer_puzzles, climb, play_old_box, solve_face_up
from tests.tui.driving import at_home


@pytest.fixture(autouse=True)
def three_days(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    play_old_box("Bob", DAY - timedelta(days=30), helped=True)
    play_old_box("Ann", DAY - timedelta(days=1)), play_old_box("Ann", DAY)
    answer_puzzles("Ann", DAY, [1, 1, 0, 1, 1])


async def test_keys_go_through_the_days_and_the_people():
    async with at_home(size=(60, 20)) as table:
        await table.press("r", "t", "right", "down", "pagedown")
        for words in ("March 2030", "Ann · streak 2 · best 2", "17 ■", "18 March: score 22 · 4 of 5 puzzles right"):
            assert words in table.text
        await table.press("up")
        assert ("11 March: not played" in table.text, "Key: streak days" in table.text) == (True, True)
        await table.press("n", "pageup", "down", "left", "left")
        assert ("Bob · streak 0" in table.text, "■ " in table.text.replace("have a ■", "")) == (True, False)
        assert ", helped" in table.text


async def test_a_click_chooses_a_day_and_another_shows_its_text():
    async with at_home(look=Look(ascii=True, animation=False)) as table:
        for words in ("Records", "Calendar", "17 #", "17 #"):
            assert table.text.isascii()
            await table.click(words)
        assert ("Shut the Box 2030-03-17 . streak 1" in table.text, "Tower  w" in table.text) == (True, True)
        await table.click("esc")
        await table.click("<", beside="<")
        assert "February 2030" in table.text
        assert [text.splitlines()[0] for text in parting_words(table.app.challenges)] == [
            "Shut the Box 2030-03-17 · streak 1"
        ]


async def test_a_days_text_can_be_copied_and_is_printed_once():
    climb("Ann", DAY - timedelta(days=7))
    async with at_home(size=(60, 20)) as table:
        await table.press("r", "t", "up")
        assert ("11 March: fell on floor" in table.text, "/7" in table.text) == (True, True)
        await table.press("enter", "escape", "enter", "y")
        (text,) = parting_words(table.app.challenges)
        assert text.startswith("Shut the Box 2030-03-11")
        assert text in "\n".join(line.strip() for line in table.lines)
        assert ("with Shift held down" in table.text, "Copied" in table.text) == (True, False)


@pytest.mark.parametrize("box", [{"helped": True}, {"most": 1}], ids=["helped", "unfinished"])
async def test_the_streak_counts_only_boxes_that_were_finished_without_help(box):
    play_old_box("Ann", DAY - timedelta(days=3)), play_old_box("Ann", DAY - timedelta(days=2), **box)
    async with at_home() as table:
        await table.press("r", "t")
        assert "Ann · streak 2 · best 2" in table.text


async def test_a_deleted_box_leaves_the_calendar_at_once():
    async with at_home() as table:
        await table.press("r", "t", "h", "d", "y", "t")
        assert "18 March: box deleted · 4 of 5" in table.text


def test_a_month_on_keeps_the_day_where_it_can():
    assert [months_on(date(2032, 1, 31), months) for months in (-1, 1)] == [date(2031, 12, 31), date(2032, 2, 29)]


async def test_a_missed_day_is_played_late():
    solve_face_up("Ann", DAY - timedelta(days=2))
    async with at_home() as table:
        await table.press("r", "t", "up", "enter")
        assert "2030-03-11, late" in table.text
        await table.press("escape", "w", "2", "g", "y", "escape")
        assert "Shut the Box 2030-03-11 · late" in table.text
        await table.press("c")
        for words in ("11 late", "16 late", "★★★", "Ann · streak 2 · best 2"):
            assert words in table.text
