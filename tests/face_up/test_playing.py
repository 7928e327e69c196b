"""Face-up boxes in plain mode and on screen. Journey box 1 has the rolls 5 6, 2 4 and 2 2."""

import re
from datetime import timedelta

import pytest

from shutbox import preset
from shutbox.engine.tiles import as_sum, front
from shutbox.face_up.dealing import daily_box, deal
from shutbox.face_up.journey import NUMBERS, journey_box
from shutbox.face_up.store import FaceUpStore, daily_plan, journey_plan
from shutbox.play import daily
from shutbox.play.look import Look
from shutbox.tui.kit import routes
from tests.saved import json_of, sitting
from tests.terminal import SHUTBOX, Terminal
from tests.tui.driving import at_home, playing

FIRST = ["6 5", "4 2", "3 1"]
# The box of seed 1 has the rolls 7, 6, 12, 6, 9 and 5. Shutting 4 and 3 first loses it.
SEEDED = "face-up --seed 1 --player Ann --plain"


def lines_for(box):
    return list(map(as_sum, box.solution))


def stars(shutbox, name="Ann"):
    return [box["stars"] for box in json_of(shutbox(f"journey {name} --json"))["boxes"]]


def solve(database, name, numbers):
    for number in numbers:
        box = journey_box(number)
        run = journey_plan(FaceUpStore(database), name, number).open(box)
        for move in box.solution:
            run.shut(move)


@pytest.mark.parametrize(
    ("before", "earned"),
    [
        ([], 3),
        (["u", "6 6"], 3),
        ([*FIRST[:2], "u", "u"] * 2, 2),
        (["6 5", "restart"] * 3, 2),
        (["6 5", "u"] * 4, 1),
        (["h"], 1),
    ],
)
def test_stars_count_take_backs_and_quitting_forgets_none(shutbox, before, earned):
    assert shutbox("journey Ann --plain", *before).exit_code == 0
    assert "box 2 of 6" in shutbox("journey Ann --plain", *FIRST).stdout
    assert stars(shutbox)[0] == earned


def test_a_hint_goes_back_to_where_the_box_was_lost_and_a_second_shows_a_move(shutbox):
    said = shutbox(SEEDED, "4 3", "5 1", "h", "h").stdout
    first_move = json_of(shutbox("face-up --seed 1 --json"))["solution"][0]
    assert "lost at roll 1, the 5 and 2, with 4 and 3" in said
    assert f"Shut {' and '.join(map(str, reversed(first_move)))}." in said


def test_a_dead_roll_says_so_and_a_box_without_a_seed_is_the_one_left_unsolved(shutbox):
    assert "No tiles make 12. Type u to take back" in shutbox(SEEDED, "4 3", "5 1").stdout
    assert "The 5 and 2 shut 4 and 3." in shutbox("face-up --player Ann --plain").stdout


def test_the_whole_journey_is_played_in_plain_mode_to_its_ending(shutbox):
    said = shutbox("journey Ann --plain", *(line for number in NUMBERS for line in lines_for(journey_box(number))))
    assert "every one of the 180 stars" in said.stdout


def test_four_boxes_open_a_chapter_and_the_best_result_follows_a_merge_and_a_backup(shutbox, database, tmp_path):
    shutbox("journey Mia --plain", "h", *FIRST)
    solve(database, "Mai", [1, 2, 3, 5])
    database.close()
    shutbox("people rename Mai Mia --merge")
    shutbox(["backup", tmp_path / "all.zip"])
    shutbox("people remove Mia --yes")
    assert sum(stars(shutbox, "Mia")) == 0
    shutbox(["restore", tmp_path / "all.zip", "--yes"])
    journey = json_of(shutbox("journey Mia --json"))
    assert (journey["stars"], sum(box["open"] for box in journey["boxes"])) == (12, 12)


def test_only_a_days_first_solution_on_its_day_and_without_a_hint_keeps_a_streak(database):
    store, today = FaceUpStore(database), daily.today()
    for name, day, takes_hint in (("Ann", today, False), ("Bob", today, True), ("Cy", today - timedelta(1), False)):
        box = daily_box(day)
        run = daily_plan(store, name, day).open(box)
        for is_hinted in (takes_hint, not takes_hint):
            if is_hinted:
                run.hint()
            for move in box.solution:
                run.shut(move)
            run.restart()
        assert store.dailies(name)[day].keeps_streak == (name == "Ann")


def test_the_daily_takes_no_rules(shutbox):
    assert shutbox("face-up --daily --level 2").exit_code == 2


async def test_the_journey_from_home_by_keys_and_clicks():
    async with at_home(size=(60, 20), look=Look(ascii=True, animation=False)) as table:
        await table.press("y", "enter")
        assert "add up to the roll" in table.text
        await table.click("Face-up box")
        await table.press("6", "5")
        assert "6 + 5? Click here or press Enter" in table.text
        await table.press("enter", "1", "2", "3", "space")
        assert table.text.isascii()
        await table.click_tile(front(4))
        await table.click("Click here")
        await table.press("enter")
        assert "box 2 of 6" in table.text
        await table.press("escape")
        assert ("* 3 of 180" in table.text, "[2]" in table.text) == (True, True)
        await table.press("question_mark", "g")
        assert (table.game.rules.tiles, table.game.players) == (6, ("Ann",))


async def test_r_restarts_after_a_single_move(database):
    solve(database, "Ann", NUMBERS[1:])
    async with playing(route=routes.ToJourney("Ann")) as table:
        await table.press("enter", *"65", "enter", "r")
        assert table.app.screen._run.attempt[:2] == ((), 1)


async def test_the_last_box_leads_to_the_ending(database):
    solve(database, "Ann", NUMBERS[1:])
    async with playing(route=routes.ToJourney("Ann")) as table:
        await table.press("enter", *"65", "enter", *"42", "enter", "h", "y", "h", "enter", "enter")
        assert "earned 178 of 180" in " ".join(table.text.split())


def test_rules_that_cannot_be_shut_exit_2_from_the_screen_too():

    with Terminal(SHUTBOX, "face-up", "--rules", "match-the-dice") as terminal:
        terminal.wait_for("cannot be shut")
        assert terminal.process.wait(10) == 2


def test_the_help_leaves_out_the_rules_that_have_no_effect(shutbox):
    said = shutbox(SEEDED, "help").stdout
    assert ("add up" in said, "one die" in said, "lowest" in said) == (True, False, False)


@pytest.mark.parametrize(("hints", "earned"), [(["h"], 3), (["h", "h"], 2)])
@pytest.mark.parametrize("is_merged", [False, True])
def test_a_box_whose_way_was_shown_earns_at_most_two_stars_afterwards(shutbox, hints, earned, is_merged):
    shutbox("journey Ann", *hints, *FIRST)
    if is_merged:
        shutbox("journey Anne", "6 5", "u", *FIRST), shutbox("people rename Ann Anne --merge")
    name, database = "Anne" if is_merged else "Ann", sitting().database
    solve(database, name, [1]), solve(database, name, [1])
    assert stars(shutbox, name)[0] == earned


def test_a_box_asks_for_no_tile_that_it_lacks(shutbox):
    out = shutbox("face-up --rules thai --seed 1 --player Ann", *lines_for(deal(preset("thai"), None, 1))).stdout
    assert re.search(r"is (4 and 6|6 and 4|5 and [56]|6 and [56])\. Shut", out)
    assert not re.search(r"the 1[012]", out)


def test_a_dealt_box_shows_its_level_and_is_recorded(shutbox):
    assert "Classic, level 5." in shutbox(f"{SEEDED} --level 5", *lines_for(deal(preset("classic"), 5, 1))).stdout
    assert "More face-up boxes: 1 solved, up to level 5" in shutbox("stats Ann").stdout


async def test_the_map_offers_more_boxes_at_any_level():
    async with at_home() as table:
        await table.press("y", "m", "end", "enter")
        assert "level 7" in table.lines[0]
        for move in table.app.screen.run.box.solution:
            table.app.screen.run.shut(move)
        await table.press("escape", "m")
        assert "Level 7 · 1 solved" in table.text


@pytest.mark.parametrize(("elsewhere", "earned"), [(["h"], 1), (["6 5", "u"], 2)])
def test_help_taken_in_another_window_counts(shutbox, database, elsewhere, earned):
    run = journey_plan(FaceUpStore(database), "Ann", 1).open(journey_box(1))
    shutbox("journey Ann", *elsewhere)
    for move in run.box.solution:
        run.shut(move)
    assert (run.attempt.stars, stars(shutbox)[0]) == (earned, earned)


def test_in_plain_mode_a_number_typed_twice_is_both_its_tiles(shutbox):
    out = shutbox("challenge Ann --date 2026-12-27", "6 3 1", "7", "4 4", "repeat").stdout
    assert "shut 4 and back 4." in out
