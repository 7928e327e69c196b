"""Today's challenge, from the home screen to the text to paste."""

from datetime import date, timedelta

import pytest

from shutbox.challenge.challenge import Challenges
from shutbox.cli.front_ends import parting_words
from shutbox.engine.tiles import labels
from shutbox.play import daily
from shutbox.tui.challenge.screen import headline
from shutbox.tui.home import screen as home
from shutbox.tui.kit import routes
from tests.challenge.playing import DAY, answer_puzzles, on, play_box, solve_face_up
from tests.saved import sitting
from tests.tui.driving import at_home, playing

TEXT = """\
Shut the Box 2030-03-18 · streak 2
Face up: not solved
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


async def test_the_face_up_box_can_be_left_for_the_text_and_the_puzzles_even_if_midnight_passes(monkeypatch):
    play_box("Ann", DAY - timedelta(days=1))
    async with at_home(rules="knockout", size=(60, 20)) as table:
        plan = table.app.sitting.plan
        assert "Today's challenge  streak 1" in table.text
        await table.click("Today's challenge")
        monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(days=1))
        await table.play_until(lambda: "On to the face-up box" in table.text)
        assert ("Your choices lost" in table.text, "Play again" in table.text) == (True, False)
        await table.press("enter", "escape", "z")
        await solve_puzzles(table, 5)
        assert [line for line in TEXT.splitlines() if line not in table.text] == []
        await table.press("y")
        assert (table.app.clipboard, parting_words(table.app.challenges)) == (TEXT, [TEXT])
        await table.press("escape")
        assert ("Today's challenge  streak 2" in table.text, table.app.sitting.plan) == (True, plan)


async def test_either_box_goes_on_in_another_run():
    play_box("Ann", DAY, most=2)
    async with at_home() as table:
        await table.press("t")
        assert 8 not in table.game.open_tiles
        await table.play_until(lambda: "On to the face-up box" in table.text)
        await table.press("enter")
        await table.press("escape", "escape")
        assert "streak 1 · begun" in table.text
    lines = solve_face_up("Bob", DAY)
    async with playing(route=routes.ToChallenge("Ann")) as table:
        for line in lines:
            await table.press(*line.split(), "enter")
        await table.press("enter")
        assert ("Face up ★★★" in table.text, "Puzzles –" in table.text) == (True, False)
        await table.press("c")
        assert "18 March: 3 stars · score 22" in table.text
        await table.press("escape", "escape")
        assert "streaks: Ann 1, Bob 1" in table.text


async def test_it_asks_who_is_playing_and_takes_a_new_name():
    play_box("Bob", DAY), solve_face_up("Bob", DAY), answer_puzzles("Bob", DAY, [0] * 5)
    async with at_home(["[/", "Bob"]) as table:
        await table.press("t", "enter")
        assert "Puzzles □ □ □ □ □" in table.text
        await table.click("Another player")
        await table.press(*"Cat", "enter")
        assert (table.game.players, table.app.sitting.current.record.is_ranked) == (("Cat",), True)


async def test_cancelling_the_question_of_the_command_leads_home():
    async with playing(["Ann", "Bob"], route=routes.ToChallenge()) as table:
        assert "Who is playing?" in table.text
        await table.press("escape")
        assert "Players and rules" in table.text


async def test_a_box_that_was_continued_keeps_its_own_result_and_offers_the_rest():
    play_box("Ann", DAY, most=2)
    async with at_home(size=(60, 20)) as table:
        await table.press("c")
        await table.play_to_the_result()
        await table.press("y")
        assert parting_words(table.app.challenges) == [table.app.clipboard]
        assert table.app.clipboard.startswith("Shut the Box daily 2030-03-18 · classic\n")
        await table.press("t", "escape", "z")
        await solve_puzzles(table, 5)
        assert parting_words(table.app.challenges) == [TEXT.replace("streak 2", "streak 1")]


async def test_a_hint_says_what_is_at_stake():
    async with at_home(size=(60, 20)) as table:
        await table.press("t", "space", "h")
        assert ("face-up" in table.text, "streak" in table.text) == (True, True)


async def test_home_follows_the_date_past_midnight(monkeypatch):
    monkeypatch.setattr(home, "_SECONDS_BETWEEN_LOOKS_AT_THE_DATE", 0.05)
    play_box("Ann", DAY), solve_face_up("Ann", DAY)
    async with at_home() as table:
        assert "streak 1 · done" in table.text
        with on(DAY + timedelta(days=1)):
            await table.wait_for("streak 1  ")
            assert "done" not in table.text


def test_a_shut_box_is_the_headline():
    for back in range(100):
        day = DAY - timedelta(days=back)
        play_box("Ann", day)
        progress = Challenges(sitting()).take_up("Ann", day).progress()
        if progress.box.replay()[-1].after.totals[0] == 0:
            break
        assert headline(progress) == "Streak 1"
    assert headline(progress) == "Box shut!"


async def test_the_review_shows_the_close_choice_that_the_card_marks(shutbox):
    with on(date(2026, 12, 25)):
        shutbox("challenge Ann", "", "7", "", "6 1", "", "5 2", *[""] * 3)
        async with playing(route=routes.ToScorecard("Ann", daily.today())) as table:
            await table.press("r")
            assert ("1 close choice" in table.text, "No mistakes" in table.text) == (True, False)
