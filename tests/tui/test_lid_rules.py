"""A race, a shared roll, doubling and a target, at the table and on the screens around it."""

import pytest

from shutbox import Rules, preset
from shutbox.engine.presets import PRESETS
from shutbox.engine.record import Player
from shutbox.play.look import Look
from tests.tui.driving import playing

MIA, LEO = Player("Mia", practice=True), Player("Leo", practice=True)
SHUT_WITH_33 = ("3", "3", "enter", "1", "2", "3")


def with_real_dice(players, rules="classic", **options):
    """A small box, with the tiles 1, 2 and 3 open."""
    return playing(players, rules, seed=None, plan={"real_dice": True}, tiles=6, start_tiles="1-3", **options)


def prose(table):
    return " ".join(table.text.split())


async def test_in_a_race_a_miss_only_passes_the_dice_and_the_first_to_shut_wins():
    async with with_real_dice(["Ann", "Bob"], "race") as table:
        assert "The first to shut the box wins" in table.text
        await table.press("6", "6", "enter")
        assert "No tiles make 12. Ann misses that roll." in table.text
        assert (table.game.player, table.game.scores) == ("Bob", (None, None))
        await table.press(*SHUT_WITH_33)
        assert "The box is shut! Bob scores 0. Next: the result." in table.text
        await table.press("space")
        assert "Bob shut the box and wins!" in table.text
        assert table.app.screen.controller.game.totals == (6, 0)


async def test_a_missed_roll_stays_in_view_for_a_moment_on_its_players_lane():
    async with playing(["Ann", "Bob"], "race", seed=120, start_tiles="1-3", look=Look()) as table:
        shown = []
        playback = table.app.screen.playback
        playback.animator._show = shown.append
        await table.pilot.press("2")
        while not playback.animator.is_at_rest:
            await table.pilot.pause(0.05)
    missed = [frame for frame in shown if frame.tray.captions == ("No move",)]
    assert {(frame.banner.name, frame.tray.faces) for frame in missed} == {("Ann", (5, 6))}
    assert shown[-1].banner.name == "Bob"


async def test_a_stuck_box_ends_and_the_other_races_on():
    async with with_real_dice(["Ann", "Bob"], race=True, one_die="never") as table:
        await table.press("2", "3", "enter", "2", "3", "4", "4", "enter")
        assert "the box is stuck. Ann scores 1." in table.text
        await table.press("space", "6", "6", "enter")
        assert "Bob misses that roll." in table.text
        assert table.game.player == "Bob"


async def test_a_shared_roll_goes_round_on_the_tiles_alone_and_stops_only_when_the_round_ends():
    async with with_real_dice(["Ann", "Bob", "Cy"], shared_roll="always") as table:
        assert "Ann, roll two dice for everyone" in table.text
        await table.press("1", "2", "enter", "3", "2", "1", "3", "1", "1", "enter")
        # Bob rolled, and has only the 3 left.
        assert ("No move for Bob. Cy, pick" in table.text, "scored 3" in table.text) == (True, True)
        await table.press("2")
        assert (table.game.player, table.app.screen.tabletop.tray.view.faces) == ("Ann", (1, 1))
        await table.press("2", "4", "4", "enter")
        assert "Ann scores 1. Next: the result." in table.text
        await table.press("space")
        assert "Ann and Cy share the win" in table.text


async def test_a_shared_roll_that_ends_the_round_stops_at_the_box_that_was_shut():
    async with with_real_dice(["Ann", "Bob"], shared_roll="after-first") as table:
        await table.press("1", "1", "enter", "2", "1", "2", "enter", "3", "2", "2", "enter", "3", "1")
        assert "The box is shut! Ann scores 0." in table.text


async def test_a_shared_roll_stays_in_view_for_a_moment_if_the_last_player_has_no_move():
    async with with_real_dice(["Ann", "Bob"], shared_roll="after-first", look=Look()) as table:
        await table.press("1", "2", "enter", "3", "1", "1", "enter", "2", "1", "1", "enter", "2")
        await table.wait_for("No move for Bob.")
        assert table.app.screen.tabletop.frame.tray.faces == (1, 1)


async def test_a_box_that_is_shut_with_a_shared_roll_does_not_hold_up_the_others():
    async with with_real_dice(["Ann", "Bob"], shared_roll="always") as table:
        await table.press(*SHUT_WITH_33)
        assert "Ann has shut the box! Bob, pick" in table.text


async def test_each_child_calls_a_shared_dead_roll_and_adds_up_their_own_box():
    async with with_real_dice([MIA, LEO], shared_roll="always") as table:
        await table.press("6", "6", "enter")
        for name, totals in (("Mia", (0, 0)), ("Leo", (6, 0))):
            assert (f"{name}, pick tiles." in table.text, table.game.totals) == (True, totals)
            await table.press("n")
            assert "Add up your tiles." in table.text
            await table.press("6", "enter")
            assert f"Yes! {name} scores 6." in table.text
            await table.press("space")
        assert "Mia and Leo share the win" in table.text


async def test_in_a_race_a_shared_roll_says_whom_it_passed_by_and_a_child_keeps_their_buttons():
    async with with_real_dice(["Ann", MIA], shared_roll="after-first", race=True) as table:
        await table.press("1", "1", "enter", "2", "6", "6", "enter", "n", "1", "1", "enter")
        assert "No move for Ann. Mia, pick tiles." in table.text
        await table.press("2")
        await table.click("Shut  enter")
        assert table.game.open_tiles == (1, 3)


async def test_under_a_target_a_child_adds_up_the_shut_tiles_and_a_head_start():
    async with with_real_dice([Player("Mia", practice=True, head_start=1), "Dad"], target=20) as table:
        await table.press("1", "2", "enter", "2", "1", "enter", "6", "6", "enter", "n")
        assert "Add up the shut tiles. Add 1." in table.text
        await table.press("4", "enter")
        assert "Yes! Mia earns 6 − 3 + 1 = 4." in table.text
        assert "4 of 20" in table.text


async def test_doubling_is_told_and_shown_on_the_cards():
    async with with_real_dice(["Ann", "Bob"], until=20, shut_doubles=True) as table:
        await table.press("6", "6", "enter", "space", *SHUT_WITH_33)
        for words in ("Ann's 6 becomes 12.", "doubled to 12", "12 of 20", "Round 1: Ann 12, Bob 0."):
            assert words in prose(table)


async def test_alone_a_target_is_reached_in_so_many_rounds_and_can_be_reviewed():
    async with with_real_dice(["Ann"], target=8) as table:
        await table.press(*SHUT_WITH_33, "space", "1", "2", "enter", "3", "6", "6", "enter", "space")
        assert "Ann reached 8 in 2 rounds." in table.text
        assert table.app.screen.celebration.view.words == "2 rounds"
        await table.press("r", "f")
        assert "If by digits" in table.text


async def test_the_coach_in_a_race_of_three_counts_rolls_and_says_what_it_aims_for():
    async with playing(["Ann", "Bob", "Cy"], "race", seed=25, plan={"coach": True}) as table:
        await table.press("space")
        assert "The coach aims for a sure, quick shut" in table.text
        assert ("rolls 11.9" in prose(table), "expect" in table.text) == (True, False)


@pytest.mark.parametrize(("one_die", "can_get_stuck"), [("high-shut", False), ("never", True)])
async def test_the_coach_in_a_race_gives_the_chance_to_shut_only_where_a_box_can_get_stuck(one_die, can_get_stuck):
    async with playing(["Ann", "Bob", "Cy"], "race", seed=25, plan={"coach": True}, one_die=one_die) as table:
        await table.press("space")
        assert ("%" in table.text) == can_get_stuck


async def test_setup_says_how_each_family_preset_plays():
    async with playing(["Ann", "Bob"], start=False) as table:
        seen = prose(table)
        await table.click("More…")
        seen += prose(table)
    family = [one for one in PRESETS.values() if one.group == "Family"]
    assert [one.name for one in family if f"{one.title} {one.summary}" not in seen] == []


async def test_the_options_stand_under_a_players_questions_even_for_one_player():
    async with playing(["Ann"], start=False, size=(100, 40)) as table:
        await table.press("o")
        order = [
            "The box",
            "Tiles",
            "The dice",
            "One die",
            "Whose go it is",
            "One roll for all",
            "Who wins",
            "First to",
        ]
        places = [next(y for y, line in enumerate(table.lines) if words in line[:44]) for words in order]
        assert places == sorted(places)
        await table.click("Race")
        await table.press("enter")
        assert table.app.sitting.plan.rules == Rules(race=True, roll_off=False)


@pytest.mark.parametrize(
    ("players", "keys", "reason"),
    [(["Ann"], [], "A race needs two or more players."), (["Ann", "Bob"], ["f"], "A race takes no head starts")],
)
async def test_setup_says_why_a_race_cannot_be_played_alone_or_made_fair(players, keys, reason):
    async with playing(players, start=False) as table:
        await table.click("Race")
        await table.press(*keys)
        assert reason in table.text


async def test_the_lab_leaves_a_race_out_and_the_plan_alone():
    async with playing(["Ann", "Bob"], "race", start=False) as table:
        await table.press("l")
        assert "leaves the race out" in table.text
        assert "Race" not in table.lines[0]
        await table.press("escape")
        assert table.app.sitting.plan.rules == preset("race").with_options({"roll-off": False})
