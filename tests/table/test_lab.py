import pytest

from shutbox import Rules, preset
from shutbox.store.rulebook import Rulebook
from tests.saved import play
from tests.table.driving import at_home, playing, solver_held_up


def row(table, label):
    return next(line for line in table.lines if label in line).partition(label)[2].split()[:2]


async def test_the_lab_opens_on_own_results_then_reveals_compares_and_plays():
    (
        play("11 -2 11", rules=Rules()),
        play("11 -2 35 -8 11", "Bob", rules=Rules()),
        play("11", rules=preset("match-the-dice")),
    )
    async with at_home(roll_off=True) as table:
        await table.click("Rule lab")
        assert (row(table, "Boxes played"), row(table, "Average score")) == (["2", "2"], ["39.0", "39.0"])
        assert ("match-the-dice" in table.text, "9.8%" in table.text) == (True, False)
        await table.press("r")
        chart = table.app.screen.panel.view.now.scores
        await table.press("right", "right", "right")
        assert (row(table, "Box shut"), row(table, "Starter wins")) == (["9.8%", "0.47%"], ["50.1%", "49.9%"])
        assert table.app.screen.panel.view.now.scores != chart
        assert "once in 211 turns" in table.text
        await table.press("enter")
        assert table.game.rules == preset("full-house")


async def test_from_the_result_screen_changes_can_be_undone_or_taken_to_the_setup_screen():
    async with playing() as table:
        await table.play_to_the_result()
        await table.press("l", "r", "right", "u")
        assert (row(table, "Boxes played"), table.app.screen.form.rules.tiles) == (["1", "1"], 9)
        await table.press("left", "escape", "enter")
        assert table.game.rules.tiles == 8


async def test_keys_never_wait_for_the_solver_and_old_figures_are_marked():
    async with playing(start=False) as table:
        await table.press("l", "r")
        with solver_held_up():
            await table.pilot.press("right", "right")
            await table.wait_for("Working")
            assert table.app.screen.form.rules.tiles == 11
        await table.settle()
        assert [rules.tiles for rules in table.app.screen.bench.turns] == [9, 11]


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
async def test_every_kind_of_move_can_be_clicked_and_a_clash_is_explained(size):
    async with playing(start=False, size=size, tiles=10, scoring="digits", rounds=2) as table:
        await table.press("l", "r", "down", "space")
        assert "rows 2 does not go" in table.text
        await table.press("down", "down", "space")
        await table.click("product")
        await table.click("OK")
        assert table.app.screen.bench.now.moves == ("split", "product")
        assert "n/a" in table.text


async def test_rules_are_saved_under_a_name_and_deleted():
    async with playing(start=False, tiles=7) as table:
        await table.press("v", *"Kids", "enter")
        assert "is a preset" in table.text
        await table.press(*["backspace"] * 4, *"[/q", "enter")
        assert "[/q" in table.text
        await table.press("o", "right", "escape", "v", "enter")
        assert "already have" in table.text
        await table.click("OK")
        assert Rulebook(print).find("[/q").rules.tiles == 8
        await table.press("enter")
        assert "[/q" in table.lines[1]
        await table.press("m", "enter", "p", "d", "y")
        assert ("Yours" in table.text, Rulebook(print).has_own("[/q")) == (False, False)


async def test_saved_rules_that_vanish_leave_the_list(home):
    Rulebook(print).save("Ours", Rules(tiles=7, roll_off=False))
    async with playing(start=False, tiles=7) as table:
        next(home.glob("rules/*.toml")).unlink()
        await table.press("v", *"kids", "enter", "escape", "d", "y")
        assert ("Ours" in table.text, "Players and rules" in table.text) == (False, True)
