import re

import pytest

from shutbox import Rules, preset
from shutbox.engine.presets import PRESETS
from shutbox.paper.worksheet import lesson
from shutbox.play.look import Look
from shutbox.storage.rulebook import Rulebook
from shutbox.tui.kit import animator
from tests.saved import play
from tests.tui.driving import at_home, playing, solver_held_up


def row(table, label):
    """The cells of a row of figures, which lie to the right of the options."""
    line = next(line for line in table.lines if f"│ {label} " in line)
    return line.partition(f"│ {label} ")[2].strip("│ ").split()


def chart(table):
    return "\n".join(table.lines[2:14])


async def test_the_lab_opens_on_own_results_then_reveals_compares_and_plays():
    play("11 -2 11", rules=Rules())
    play("11 -2 35 -8 11", "Bob", rules=Rules(roll_off=False))  # A box is the same whoever starts.
    play("11", rules=preset("match-the-dice"))
    async with at_home(roll_off=True) as table:
        await table.press("f")
        await table.click("Rule lab")
        assert (row(table, "Boxes"), row(table, "Average score")) == (["2", "0"], ["39.0", "–", "?"])
        assert (chart(table).count("●"), "exact" in table.lines[1]) == (1, False)  # Both are 26 or more.
        assert all(words in table.text for words in ("Final scores", "% of boxes", "0%_", "score, 5 to a bar"))
        await table.press("r", "right", "right", "right")
        assert row(table, "Box shut") == ["–", "–", "0.47%", "9.7%"]
        await table.press("m")
        assert (row(table, "Best shut chance"), row(table, "Starter wins")) == (["9.8%", "0.47%"], ["50.1%", "49.9%"])
        assert "once in 211" in table.text
        await table.click("Play  enter")
        assert table.game.rules == preset("full-house")


async def test_an_experiment_grows_tenfold_and_settles_on_the_exact_figures():
    async with playing(start=False) as table:
        await table.press("l", "e")
        assert (row(table, "Boxes"), row(table, "Box shut")[2], "█" in chart(table)) == (["0", "10"], "?", True)
        ten = table.app.screen.bench.experiment.counts
        await table.click("Experiment", beside="e Experiment")
        assert (row(table, "Boxes")[1], ten <= table.app.screen.bench.experiment.counts) == ("100", True)
        await table.press("r", "e", "e", "e", "e")
        assert (row(table, "Boxes")[1], row(table, "Average score")) == ("1,000,000", ["–", "11.0", "11.0"])
        await table.press("e")
        assert row(table, "Boxes")[1] == "10"
        await table.click("best play")
        assert (row(table, "Boxes")[1], row(table, "Average score")[2]) == ("0", "11.2")
        await table.press("w", "e", "right")
        assert ("random play" in table.text, row(table, "Boxes")[1]) == (True, "0")


async def test_the_bars_are_seen_to_grow_and_hurried_keys_lose_no_step(monkeypatch):
    monkeypatch.setattr(animator, "SECONDS_PER_FRAME", 60)
    async with playing(start=False, look=Look(animation=True)) as table:
        await table.press("l", "e")
        assert row(table, "Boxes")[1] == "1"
        monkeypatch.setattr(animator, "SECONDS_PER_FRAME", 0.001)
        await table.pilot.press("e", "e")
        await table.wait_for("1,000 boxes played")
        monkeypatch.setattr(animator, "SECONDS_PER_FRAME", 60)
        await table.press("e", "u", "e")
        assert row(table, "Boxes")[1] == "1"


async def test_boxes_that_were_asked_for_under_other_rules_are_never_shown():
    async with playing(start=False) as table:
        await table.press("l", "right", "left")
        with solver_held_up():
            await table.pilot.press("e", "right")
        await table.settle()
        assert row(table, "Boxes")[1] == "0"


@pytest.mark.parametrize("keys", ["r", "r right", "r m", "r right b"])
async def test_u_always_hides_every_answer(keys):
    async with playing(start=False) as table:
        await table.press("l", *keys.split(), "u")
        assert (row(table, "Average score"), "Nothing to chart yet" in table.text) == (["–", "–", "?"], True)
        await table.press("m")
        assert row(table, "Best average") == ["?", "?"]


async def test_paper_scores_are_checked_kept_and_taken_away():
    async with playing(start=False) as table:
        await table.press("l", "t", *"12 44", "enter")
        assert "These rules cannot give" in table.text
        await table.press("backspace", "backspace", *"0, 6", "enter")
        assert (row(table, "Boxes")[0], row(table, "Box shut")[0], chart(table).count("●")) == ("3", "33.3%", 3)
        await table.press("right")
        assert row(table, "Boxes")[0] == "0"
    async with playing(start=False) as table:
        await table.press("l", "x", "enter")
        assert row(table, "Average score")[0] == "6.0"
        await table.press("x", *"all", "enter", "enter")
        assert row(table, "Boxes")[0] == "2"
        await table.click("More")
        for words in ("Remove", "All of them", "Take away  "):
            await table.click(words)
        assert row(table, "Boxes")[0] == "0"


async def test_the_score_that_is_named_is_the_one_taken_away():
    async with playing(start=False) as table:
        await table.press("l", "t", *"20 3 11", "enter", "x", *"21", "enter")
        assert "21 is not among" in table.text
        await table.press("backspace", "0", "enter")
        assert ("Took away 20." in table.text, row(table, "Average score")[0]) == (True, "7.0")


async def test_the_chart_has_the_worksheets_ranges_and_a_stem_never_cuts_a_bar():
    async with playing(start=False) as table:
        await table.press("l", "t", *"0 7 43", "enter", "e", "r")
        assert "Classic" in table.lines[0]
        assert " ".join(["0", *list(lesson(Rules()).tally)[1:]]) in " ".join(
            chart(table).split() + table.lines[14].split()
        )
        ranges = table.lines[13]
        assert not re.search("[▁-█]│|│[▁-█]+│", "\n".join(line[7:] for line in table.lines[2:12]))
        await table.press("w", "w")
        assert ("random play" in table.text, table.lines[13]) == (True, ranges)
        await table.press("right")
        assert " ".join(list(lesson(Rules(tiles=10)).tally)[1:]) in " ".join(table.text.split())


async def test_the_games_on_this_computer_can_be_left_out():
    async with playing(start=False) as table:
        await table.press("l")
        assert "Omit" not in table.text
    play("11 -2 11", rules=Rules())
    play("11 -2 11 -1 11", rules=preset("multiply"))
    async with playing(start=False, size=(140, 40)) as table:
        await table.press("l", "t", "7", "enter", "m")
        assert f"Also played: {PRESETS['multiply'].title}. 1 box" in table.text
        await table.click("Omit")
        assert (row(table, "Boxes")[0], row(table, "Average score")[0]) == ("1", "7.0")
        await table.press("u", "m")
        assert "Also played" not in table.text
        await table.press("o")
        assert row(table, "Boxes")[0] == "2"


async def test_the_grid_marks_the_first_rolls_that_end_a_turn_and_counts_them_when_asked():
    async with playing(start=False, unlucky_seven=True, doubles_end=True) as table:
        await table.press("l", "g")
        assert ("×" in table.text, "How many of the 36?" in table.text) == (False, True)
        assert "7 8 9 10 11 12" in " ".join(table.text.split())
        await table.press("r", "u")
        assert ("×" in table.text, "How many of the 36?" in table.text) == (False, True)
        await table.press("r")
        assert table.text.count("×") - 1 == 12
        assert ("12 of 36, or 33.3%" in table.text, row(table, "Over in 1 roll")[2]) == (True, "33.3%")
        await table.click("Over in 1 roll")
        assert "Final scores" in table.text


async def test_from_the_result_screen_changes_can_be_undone_or_taken_to_the_setup_screen():
    async with playing() as table:
        await table.play_to_the_result()
        await table.press("l", "r", "right", "u")
        assert (row(table, "Boxes")[0], table.app.screen.form.rules.tiles) == ("1", 9)
        await table.press("left", "escape", "enter")
        assert table.game.rules.tiles == 8


async def test_keys_never_wait_for_the_solver_and_old_figures_are_not_left_up():
    async with playing(start=False) as table:
        await table.press("l", "r")
        with solver_held_up():
            await table.pilot.press("right", "right")
            await table.wait_for("Working")
            assert (table.app.screen.form.rules.tiles, row(table, "Box shut")[2]) == (11, "…")
        await table.settle()
        assert [rules.tiles for rules, _ in table.app.screen.bench.theories] == [9, 11]


@pytest.mark.parametrize("size", [(60, 20), (80, 24), (140, 40)])
async def test_every_kind_of_move_can_be_clicked_and_a_refusal_is_explained_once(size):
    async with playing(start=False, size=size, tiles=10, scoring="digits", rounds=2) as table:
        await table.press("l", "r", "e", "down", "space", "space", "enter")
        assert table.text.count("at least one") == 1
        await table.press("m", "up", "up", "space")
        assert table.text.count("rows 2 does not go") == 1
        await table.press("down", "down", "space")
        await table.click("multiply")
        await table.click("OK")
        assert table.app.screen.bench.now.moves == ("split", "product")
        assert ("n/a" in table.text, "No exact two-player figures" in table.text) == (True, True)


async def test_a_whole_match_has_its_figures_for_two():
    async with playing(start=False, rounds=3) as table:
        await table.press("l", "r", "m")
        assert row(table, "Starter wins") == ["49.8%", "49.8%"]


async def test_a_setting_keeps_best_plays_average_off_the_table_and_the_result():
    async with at_home() as table:
        await table.click("Settings")
        await table.click("Best average")
        await table.press("escape", "enter")
        await table.play_until(lambda: table.game.outcome)
        assert ("Box 1" in table.text, "averages" in table.text) == (True, False)
        await table.play_to_the_result()
        assert "averages" not in table.text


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
