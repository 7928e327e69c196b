"""Best play on your dice, on the result screen and in the sitting's tally."""

import pytest

from shutbox.engine.record import Player
from tests.tui.driving import playing, solver_held_up


def lead_of(games):
    return sum(game.best_play[0].score - game.scores[0] for game in games)


async def test_the_result_says_it_and_the_next_table_keeps_the_tally():
    async with playing(seed=15, size=(60, 20)) as table:
        await table.play_to_the_result()
        game = table.app.sitting.current
        tally = f"{-lead_of([game])} behind best play"
        assert f"Best play on your dice: {game.best_play[0].score}, which beats you" in table.text
        assert tally in table.text
        await table.press("enter")
        assert tally in table.text


async def test_no_key_waits_for_it_and_a_game_left_early_still_joins_the_tally():
    async with playing(seed=15) as table:
        await table.play_until(lambda: table.game.outcome)
        with solver_held_up():
            await table.pilot.press("enter")
            assert ("Play again" in table.text, "on your dice" in table.text) == (True, False)
            await table.pilot.press("enter")
            assert "Box 2" in table.text
        await table.play_to_the_result()
        sitting = table.app.sitting
        assert f"{-lead_of([*sitting.earlier, sitting.current])} behind best play" in table.text


@pytest.mark.parametrize(
    ("players", "keys"), [([Player("Kid", practice=True)], "space n space space"), (["Ann", "Bob"], "space " * 4)]
)
async def test_a_practising_child_and_rivals_are_not_measured_against_it(players, keys):
    async with playing(players, moves="difference", first_tile=6) as table:
        await table.press(*keys.split())
        assert ("Play again" in table.text, "best play" in table.text.lower()) == (True, False)
