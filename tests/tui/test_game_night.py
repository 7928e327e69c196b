"""The table and the result as a family meets them."""

import pytest

from shutbox.engine.record import Player
from shutbox.engine.tiles import back, front
from shutbox.play.look import Look
from shutbox.tui.kit import routes
from shutbox.tui.kit.big_letters import big_lines
from tests.games import SEED_35, SEED_56, actions
from tests.tui.driving import playing

REAL_DICE = {"plan": {"real_dice": True}, "seed": None}
STUCK, SHUT_THE_9 = ["1", "1", "enter"], ["4", "5", "enter", "9"]


def shows_large(table, words):
    scales = (big_lines(words.upper(), scale) for scale in range(1, 7))
    return any(all(line in table.text for line in lines) for lines in scales)


async def test_enter_does_not_choose_for_the_player():
    async with playing(seed=SEED_35) as table:
        await table.press("space", "enter")
        assert (table.app.screen.tabletop.rack.view.picked, len(table.game.open_tiles)) == (0, 9)
        assert "Pick tiles first" in table.text
        await table.click("Show the 6 moves")
        await table.click("6 + 2", beside="7 + 1")
        await table.click("6 + 2", beside="7 + 1")
        assert table.game.open_tiles == (1, 3, 4, 5, 7, 8, 9)


async def test_with_the_list_open_the_only_move_is_raised_and_with_suggest_the_highest():
    async with playing([Player("Ann", show_moves=True)], seed=SEED_35, moves="sum") as table:
        await table.press("space")
        assert table.app.screen.tabletop.rack.view.picked == front(8)
    async with playing(seed=SEED_35, look=Look(animation=False, suggest=True)) as table:
        await table.press("space", "enter")
        assert 8 not in table.game.open_tiles


async def test_a_hidden_back_tile_looks_blocked_and_says_what_hides_it():
    async with playing(rules="two-rows", seed=SEED_56) as table:
        await table.press("space")
        blocked = table.text.count("░")
        await table.click_tile(back(5))
        await table.press("enter")
        assert "5b is behind the 5" in table.text
        await table.press("backspace", "5")
        assert table.text.count("░") == blocked * 8 // 9 > 0


@pytest.mark.parametrize(("name", "is_large"), [("Mia", True), ("Zoë", False), ("W" * 20, False)])
async def test_whose_turn_it_is_is_lettered_large_if_it_can_be(name, is_large):
    async with playing([name, "Bob"]) as table:
        assert (shows_large(table, "Mia"), name in "".join(table.lines[:3])) == (is_large, not is_large)


@pytest.mark.parametrize("rules", ["classic", "race"])
@pytest.mark.parametrize("others", [3, 4, 7])
async def test_a_crowd_does_not_shrink_the_name_of_whoever_is_playing(rules, others):
    async with playing(["Mia", *"ABCDEFG"[:others]], rules, plan={"coach": True}) as table:
        assert shows_large(table, "Mia")


async def test_fair_head_starts_are_told_in_full_in_the_smallest_window():
    players = ["Josephine", "Bartholomew", "Maximilian", Player("Perfect", bot="perfect")]
    async with playing(players, size=(60, 20), plan={"fair": True, "asks_about_beginners": False}) as table:
        await table.wait_for("press Space")
        assert "Josephine, Bartholomew and Maximilian get 10 off as beginners." in " ".join(table.text.split())


async def test_one_key_rolls_the_whole_roll_off_but_real_dice_are_typed_one_by_one():
    async with playing(["Ann", "Bob", "Cy"], roll_off=True) as table:
        await table.press("space")
        assert (table.game.in_roll_off, table.text.count("rolled ")) == (False, 4)
    async with playing(["Ann", "Bob"], roll_off=True, **REAL_DICE) as table:
        await table.press(*STUCK)
        assert (table.game.in_roll_off, table.game.player) == (True, "Bob")


async def test_the_score_to_beat_allows_for_a_head_start_which_is_shown_as_a_sum():
    async with playing(["Mum", Player("Mia", head_start=4)], start_tiles="5,9", **REAL_DICE) as table:
        await table.press(*SHUT_THE_9, *STUCK, "space")
        assert ("To beat: 5 + your 4 = 9 (Mum)" in table.text, "Your turn · head start 4" in table.text) == (True, True)
        await table.press(*STUCK)
        assert "14 − 4 = 10" in table.text
        await table.press("space")
        assert ("14 − 4 = 10" in table.text, shows_large(table, "Mum wins")) == (True, True)


async def test_a_knockout_shows_its_limit_sums_up_the_round_and_makes_a_moment_of_going_out():
    async with playing(["Ann", "Bob", "Cy"], start_tiles="9", knockout=9, **REAL_DICE) as table:
        assert ("9 points and you are out" in table.text, table.text.count("0 of 9")) == (True, 3)
        await table.press(*STUCK, "space", *SHUT_THE_9, "space", *SHUT_THE_9)
        assert (shows_large(table, "Shut!"), shows_large(table, "Cy")) == (True, True)
        await table.press("space")
        assert (shows_large(table, "Out!"), shows_large(table, "Ann")) == (True, True)
        assert table.app.screen.tabletop.frame.rack.board == front(9)  # Ann's tiles, and not those of Cy, who was last.
        assert "Round 1: Ann 9, Bob 0, Cy 0. Bob and Cy lead on 0." in table.text
        await table.press("space")
        assert "out in round 1" in table.text


async def test_the_winner_is_not_shown_going_out_when_everybody_does():
    async with playing(["Ann", "Bob"], start_tiles="5,9", knockout=5, **REAL_DICE) as table:
        await table.press(*STUCK, "space", *SHUT_THE_9, *STUCK, "space")
        assert "Ann is out. Next: the result." in table.text


async def test_somebody_who_never_got_a_turn_is_told_why():
    async with playing(["Ann", "Bob"], start_tiles="9", **REAL_DICE) as table:
        await table.press(*SHUT_THE_9, "space")
        assert "no turn: Ann shut the box" in table.text
        assert ("Luck" in table.text, "Tonight" in table.text) == (False, True)
        await table.press("r")
        assert ("Luck" in table.text, "If by digits" in table.text) == (True, False)
        await table.click("Figures")
        assert "If by digits" in table.text


async def test_a_solo_knockout_that_is_called_off_counts_its_last_round():
    async with playing(rules="knockout", plan={"real_dice": True}, seed=None) as table:
        for action in actions("last 11 -2 11"):
            table.app.screen.controller.play(action)
        table.app.post_message(routes.ToResult(table.app.screen.controller))
        await table.settle()
        assert "survived 1 round." in table.text
        assert table.app.screen.celebration.view.words == "1 round"


async def test_the_result_and_the_review_list_the_players_in_one_order():
    names = ("Ann", "Bob", "Cat", "Dan")
    async with playing(names, start_tiles=[8, 9], knockout=17, size=(140, 60)) as table:
        for action in actions("11 45 -9 11 45 -9 11 45 -9 44 -8 leave 11 45 -9 44 -8"):
            table.app.screen.controller.play(action)
        table.app.post_message(routes.ToResult(table.app.screen.controller))
        await table.settle()
        assert [line.name for line in table.app.screen.query_one("Placings").view] == ["Dan", "Cat", "Ann", "Bob"]
        await table.press("r")
        rows = table.text[table.text.index("Player") :]
        assert sorted(names, key=rows.index) == ["Dan", "Cat", "Ann", "Bob"]
