"""The vote on which version works best, on a projector."""

import pytest

from shutbox import Rules
from shutbox.tui.kit import routes
from tests.saved import json_of, sitting
from tests.tui.driving import playing


def words(table):
    return " ".join(table.text.split())


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_the_figures_come_only_after_the_vote_and_stand_beside_it(size):
    async with playing(route=routes.ToVote(), size=size) as table:
        await table.press("r")
        assert ("%" in table.text, "Add or multiply" in table.text) == (False, True)
        await table.press("1", "2", "down", "down", "3", "right", "r")
        assert [
            part for part in ("Match the dice 12", "66.6", "Pass the dice 4", "86%") if part not in words(table)
        ] == []
        assert (table.text.count("66.6"), "so the box never shuts" in words(table)) == (1, True)
        assert "chose Match the dice, but thinking counts most in Add or multiply" in words(table)
        await table.press("s")
        assert ("count the tiles" in table.text, "66.6" in table.text, "Skill" in table.text) == (True, False, True)
        await table.press("escape")
        assert "%" not in table.text


async def test_a_vote_is_kept_for_its_class_until_it_is_cleared(shutbox):
    async def visit(*keys):
        async with playing(route=routes.ToVote()) as table:
            await table.press(*keys)
            return words(table)

    shutbox("people add Mia --class 2B")
    await visit("7")
    shutbox("people add Leo --class 3A")
    assert "Match the dice 0" in await visit()
    shutbox("people add Mia --class 2B")
    assert "Match the dice 7" in await visit("x", "n")
    assert "Match the dice 0" in await visit("x", "y")


async def test_a_saved_version_is_played_with_the_chosen_scoring_and_leaves_no_trace(shutbox):
    sitting().rulebook.save("[/ours", Rules(moves=["difference"], start=[9]))
    async with playing(route=routes.ToVote()) as table:
        await table.press("s", *["down"] * 5, "enter")
        assert (table.game.players, table.game.rules.scoring) == (("Team A", "Team B"), "count")
        await table.press("m")
        assert ("Back to the vote" in table.text, "leave" in table.text) == (True, False)
        await table.press("escape", *["space", "n", "space", "space"] * 2, "4", "r")
        assert "The class chose [/ours" in table.text
    assert (json_of(shutbox("history --json"))["games"], json_of(shutbox("people --json"))["people"]) == ([], [])
