"""The table's menu: leaving, handing over, joining the next game, and the last round."""

import pytest

from shutbox.engine.record import Player
from tests.games import SEED_35
from tests.saved import json_of
from tests.tui.driving import playing

FAMILY = ["Mum", "Dad", "Mia"]


async def from_the_menu(table, row, name, answer):
    for words in ("Menu", row):
        await table.click(words)
    await table.click(name, beside="║")
    await table.click(answer)


async def test_leaving_and_the_last_round_ask_first_and_are_saved(shutbox):
    async with playing(FAMILY, "knockout") as table:
        await from_the_menu(table, "somebody leave", "Mia", "No  n")
        assert table.game.leavers == ()
        await from_the_menu(table, "somebody leave", "Mia", "Leave  y")
        assert ("Mia leaves the game." in table.text, table.game.player) == (True, "Mum")
        for words in ("Menu", "the last round", "Last round  y"):
            await table.click(words)
        await from_the_menu(table, "somebody leave", "Mum", "Leave  y")
        assert ("Dad wins as the last one in" in table.text, table.text.count("left the game")) == (True, 2)
        await table.press("r", "right")
        assert "Mia leaves" in table.text
        await table.press("escape", "enter")
        assert table.game.players == ("Mum", "Dad")
    assert json_of(shutbox("export 1"))["actions"] == [{"leave": "Mia"}, {"last-round": True}, {"leave": True}]


async def test_what_is_agreed_in_the_middle_of_a_move_happens_before_the_next_roll():
    async with playing(FAMILY, seed=SEED_35) as table:
        await table.press("space")
        await from_the_menu(table, "computer finish", "Mia", "Hand over  y")
        assert (table.game.handed_over, "After this roll: A computer plays for Mia" in table.text) == ((), True)
        await table.press("8")
        assert (table.game.handed_over, "A computer plays for Mia" in table.text) == ((2,), True)


@pytest.mark.parametrize("faces", ["1 2", "6 6"])
@pytest.mark.parametrize(("row", "answer"), [("computer finish", "Hand over  y"), ("somebody leave", "Leave  y")])
async def test_a_child_who_is_going_is_asked_no_more_sums(row, answer, faces):
    players, options = [Player("Mia", practice=True), "Mum", "Dad"], {"start_tiles": "1-3", "shared_roll": "always"}
    async with playing(players, seed=None, plan={"real_dice": True}, rounds=2, **options) as table:
        await table.press(*faces.split(), "enter")
        await from_the_menu(table, row, "Mia", answer)
        assert "Add up" not in table.text
        await table.press(*(["3", "3"] if faces == "1 2" else ["space", "space"]))
        assert 0 in (*table.game.leavers, *table.game.handed_over)
        assert table.app.screen.controller.practice_log.events == []


async def test_it_waits_for_the_end_of_a_turn_to_be_seen():
    async with playing(FAMILY, seed=SEED_35, start_tiles="8", rounds=2) as table:
        await table.press("space")
        await from_the_menu(table, "somebody leave", "Mia", "Leave  y")
        await table.press("8")
        assert (table.game.leavers, "The box is shut!" in table.text) == ((), True)
        await table.press("space")
        assert table.game.leavers == (2,)


async def test_an_announcement_loses_no_stop_that_is_still_to_come():
    async with playing([*FAMILY, "Leo"], seed=None, plan={"real_dice": True}, start_tiles="8", knockout=8) as table:
        await table.press(
            *["1", "1", "enter", "space"], *["4", "4", "enter", "8", "space"] * 2, *["4", "4", "enter", "8"]
        )
        await from_the_menu(table, "somebody leave", "Mia", "Leave  y")
        assert "Mum is out." in table.text


async def test_it_also_happens_if_the_roll_is_taken_back():
    async with playing(FAMILY, seed=None, plan={"real_dice": True}) as table:
        await table.press("3", "5", "enter")
        await from_the_menu(table, "somebody leave", "Mia", "Leave  y")
        await table.press("u")
        assert table.game.leavers == (2,)


async def test_a_child_can_go_while_the_end_of_a_turn_is_on_show_and_the_computer_plays_her_turn():
    players = ["Mum", Player("Mia", practice=True)]
    async with playing(players, start_tiles="1", one_die="never") as table:
        await table.press("space")
        await from_the_menu(table, "computer finish", "Mia", "Hand over  y")
        assert "The computer's turn" in table.text
        await table.press("space", "space")
        assert "Mum and Mia share the win" in table.text


async def test_the_last_person_is_offered_no_hand_over():
    async with playing(["Mum", Player("Greedy", bot="greedy")]) as table:
        await table.press("m")
        assert ("somebody leave" in table.text, "computer finish" in table.text) == (True, False)


async def test_a_newcomer_is_put_down_for_the_next_game_with_an_offer_to_end_this_one():
    async with playing(["Mum", "Dad"], start_tiles="1", one_die="never", rounds=5) as table:
        for words in ("Menu", "to the next game"):
            await table.click(words)
        await table.press(*"Dad", "enter")
        assert "duplicate" in table.text
        await table.press(*["backspace"] * 3, *"Gran", "enter")
        await table.click("Last round  y")
        await table.play_to_the_result()
        assert table.app.screen.controller.game.round == 1
        await table.press("enter")
        assert table.game.players == ("Mum", "Dad", "Gran")
