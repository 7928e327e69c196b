"""The result screen: what it tells a player alone, and which keys leave it."""

import pytest

from shutbox.engine.record import Player
from shutbox.play.look import Look
from shutbox.review.grading import review
from tests.storage.files import sql
from tests.tui.driving import playing, solver_held_up

REAL_DICE = {"real_dice": True}


async def test_a_solo_result_is_the_score_and_the_points_lost():
    async with playing(seed=15, size=(60, 20)) as table:
        await table.play_to_the_result()
        game = table.app.sitting.current
        lost = review(game.record, game.steps).accounts[0].lost
        sentences = [line.strip() for line in table.lines if line.strip().endswith(".")]
        assert sentences == [f"Ann scored {game.scores[0]}.", f"Your choices lost {lost:.1f} points."]


async def test_no_key_waits_for_the_points_lost():
    async with playing(seed=15) as table:
        await table.play_until(lambda: table.game.outcome)
        with solver_held_up():
            await table.pilot.press("space")
            assert ("Play again" in table.text, "lost" in table.text) == (True, False)
            await table.pilot.press("enter")
            assert "Last game: Ann scored" in table.text


@pytest.mark.parametrize(
    ("players", "keys"), [([Player("Kid", practice=True)], "space n space space"), (["Ann", "Bob"], "space " * 4)]
)
async def test_a_practising_child_and_rivals_are_not_graded(players, keys):
    async with playing(players, moves="difference", first_tile=6) as table:
        await table.press(*keys.split())
        assert ("Play again" in table.text, "lost" in table.text) == (True, False)


@pytest.mark.parametrize("animation", [False, True])
async def test_space_leaves_the_win_on_screen(animation, monkeypatch):
    monkeypatch.setattr("shutbox.tui.kit.keys.ResultGuard.lets_through", lambda guard: True)
    async with playing(["Ann", "Bob"], moves="difference", first_tile=6, look=Look(animation=animation)) as table:
        await table.press_until(lambda: "Play again" in table.text, "space")
        result = table.app.screen
        await table.press(*["space"] * 4)
        assert table.app.screen is result


async def test_after_a_win_on_the_spot_the_other_boxes_are_placed_as_they_stand(home):
    async with playing(["Mum", "Leo", "Mia"], "take-turns", start_tiles=[1, 8, 9], plan=REAL_DICE, seed=None) as table:
        # Mum ends on 18, Leo has only the 1 left, and Mia shuts the box.
        await table.press(
            *[
                "1",
                "1",
                "enter",
                "space",
                "4",
                "5",
                "enter",
                "9",
                "4",
                "5",
                "enter",
                "9",
                "4",
                "4",
                "enter",
                "8",
                "4",
                "5",
                "enter",
                "8",
                "1",
                "space",
            ]
        )
        rows = [line[:50].split() for line in table.lines if any(name in line[:20] for name in ("Mum", "Leo", "Mia"))]
        assert [row[1] for row in rows] == ["Mia", "Leo", "Mum"]
        assert rows[1][2:] == ["1", "1"]
    assert sql(home / "games.db", "SELECT place FROM seats") == [(3,), (2,), (1,)]


async def test_everybodys_points_lost_are_stored_when_the_result_is_shown(home):
    async with playing(["Ann", "Bob"]) as table:
        await table.play_to_the_result()
        assert sql(home / "games.db", "SELECT count(lost) FROM seats") == [(2,)]
