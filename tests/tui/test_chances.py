"""Everyone's chance to win on the cards and in the review's graph, and waiting for a long solve."""

import re
import time
from threading import Event

import pytest

from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.play.look import Look
from shutbox.review.grading import review_to_read
from shutbox.solver.checkpoints import report_progress
from shutbox.storage import settings
from shutbox.tui.kit.routes import ToReview
from tests.games import BOB_TO_BEAT_24, SEED_35, actions
from tests.saved import json_of
from tests.tui.driving import playing, solver_held_up

BARS = Look(animation=False, chances=True)
EIGHT = ["Ann", "Bob", "Cat", "Dan", "Eve", "Flo", "Gus", "Hal"]
STEADY = "Chances if everyone plays for a low score"
DUEL = Record(Rules(roll_off=False), (Player("Ann"), Player("Bob")), actions(BOB_TO_BEAT_24))


def figures(table):
    return re.findall(r"wins +([<>]?\d+%|…)", table.text)


async def test_the_menu_shows_the_bars_with_no_advice_and_no_mark_of_help(shutbox):
    async with playing(["Ann", "Bob"], seed=SEED_35) as table:
        await table.press("space", "m")
        await table.click("Show the chances to win")
        assert figures(table) == ["57%", "43%"]
        assert not any(words in table.text for words in ("★", "expect", "Best", "Why", STEADY))
        assert settings.recall(table.app.sitting.database)["look"]["chances"]
        await table.press("m")
        await table.click("Hide the chances to win")
        assert not figures(table)
    assert not json_of(shutbox("history --json"))["games"][0]["helped"]


async def test_the_setting_brings_the_bars_to_the_next_game():
    async with playing(["Ann", "Bob"], start=False) as table:
        await table.press("escape", "s", "down", "down", "down", "down", "right", "escape", "enter")
        assert figures(table) == ["50%", "50%"]


async def test_a_bar_keeps_its_place_but_not_its_figure_until_the_answer_comes():
    async with playing(["Ann", "Bob"], seed=SEED_35, look=BARS) as table:
        row = next(y for y, line in enumerate(table.lines) if "wins" in line)
        with solver_held_up():
            await table.pilot.press("space")
            assert (figures(table), "wins" in table.lines[row]) == (["…", "…"], True)
            await table.pilot.press("5", "3", "enter")
        await table.settle()
        after_the_mistake = figures(table)
        await table.press("u")
        assert figures(table) == ["57%", "43%"] != after_the_mistake


async def test_slow_chances_are_found_before_the_key_that_needs_them():
    async with playing(EIGHT[:3], "knockout", seed=SEED_35, look=BARS) as table:
        seen = [figures(table)]
        for raising, key in (([], "space"), (["5", "3"], "enter")):
            await table.press(*raising)
            with solver_held_up():
                await table.pilot.press(key)
                seen.append(figures(table))
        assert "…" not in str(seen)
        assert seen[0] != seen[1] != seen[2]


@pytest.mark.parametrize(("players", "size"), [(3, (60, 20)), (8, (60, 20)), (4, (80, 24)), (8, (140, 40))])
async def test_every_card_has_its_total_and_its_chance_over_a_plain_label(players, size):
    async with playing(EIGHT[:players], knockout=8, tiles=6, look=BARS, size=size) as table:
        assert (len(figures(table)), table.text.count("0 of 8")) == (players, players)
        assert "Chances if everyone plays for a" in table.text


async def test_no_figure_is_shown_where_none_is_known():
    async with playing(EIGHT[:3], pass_dice=True, look=BARS) as table:
        assert ("%" in table.text, "No exact chances" in table.text) == (False, True)


@pytest.mark.parametrize("players", [["Ann"], [Player("Mia", practice=True), "Ann"]])
async def test_one_player_and_a_practising_child_see_no_chances(players):
    async with playing(players, look=BARS) as table:
        await table.press("space")
        assert (figures(table), "chances" in table.text) == ([], False)


@pytest.fixture
def endless_solve(monkeypatch):
    """Makes a question for the solver stand at 40% until it is stopped. Returns the event that is then set."""
    has_stopped = Event()

    def solve(*_, **__):
        try:
            for _ in range(3000):
                report_progress(0.4)
                time.sleep(0.01)
        finally:
            has_stopped.set()

    def replace(name):
        monkeypatch.setattr(name, solve)
        return has_stopped

    monkeypatch.setattr("shutbox.tui.kit.jobs._PROGRESS_INTERVAL", 0.01)
    return replace


async def test_a_long_solve_shows_progress_holds_up_no_key_and_ends_with_the_table(endless_solve):
    has_stopped = endless_solve("shutbox.solver.winning.positions.chances_in")
    async with playing(["Ann", "Bob"], seed=SEED_35) as table:
        await table.press("m", "down", "down")
        await table.pilot.press("enter")
        await table.wait_for("Thinking ━━━━──────")
        await table.pilot.press("space", "8", "enter")
        assert (8 in table.game.open_tiles, has_stopped.is_set()) == (False, False)
        await table.pilot.press("m", "enter")
        await table.settle()
        assert has_stopped.wait(10)


async def test_the_table_answers_while_a_perfect_player_waits_for_a_solve(endless_solve):
    has_stopped = endless_solve("shutbox.play.bots.choose")
    async with playing([Player("Perfect", bot="perfect"), "Ann"], tiles=6, start=False) as table:
        await table.press("escape")
        await table.pilot.press("enter")
        await table.wait_for("Thinking ━━━━──────")
        assert "Perfect is thinking" in table.text
        await table.pilot.press("space", "m")
        assert "Home screen" in table.text
    assert has_stopped.wait(10)


async def test_the_progress_bar_goes_when_the_review_is_ready(monkeypatch):
    may_finish = Event()

    def slow_review(*arguments):
        report_progress(0.4)
        may_finish.wait(30)
        return review_to_read(*arguments)

    monkeypatch.setattr("shutbox.review.grading.review_to_read", slow_review)
    async with playing(start=False) as table:
        table.app.post_message(ToReview(DUEL))
        await table.wait_for("Thinking ━━━━──────")
        may_finish.set()
        await table.settle()
        assert ("Thinking" in table.text, "Who was ahead" in table.text) == (False, True)


@pytest.mark.parametrize("ascii_only", [False, True])
async def test_a_click_on_the_graphs_arrow_shows_the_turning_point(ascii_only):
    async with playing(route=ToReview(DUEL), look=Look(ascii=ascii_only), size=(60, 20)) as table:
        assert table.text.isascii() == ascii_only
        screen, y = table.app.screen, next(y for y, line in enumerate(table.lines) if "turning point" in line)
        await table.pilot.click(offset=(table.lines[y].index("v" if ascii_only else "↓"), y + 2))
        await table.settle()
        assert screen._stop.place == screen.replay.turning_point > 0
        shares = screen.replay.review.chances[screen.replay.turning_point].shares
        assert figures(table) == [f"{share:.0%}" for share in shares]


async def test_one_player_has_no_graph():
    async with playing(route=ToReview(Record(Rules(), (Player("Ann"),), actions("35 -8")))) as table:
        assert ("Turning point" in table.text, "Who was ahead" in table.text) == (True, False)
