"""A practising child at the table."""

import re

from shutbox import Roll, Shut
from shutbox.engine.record import Player
from shutbox.tui.table.present import present
from shutbox.tui.table.state import TableState
from tests.play.controllers import ANN, CHILD, GREEDY, SHORT_TURN, after
from tests.progress.classroom import counts_in
from tests.tui.driving import playing

STRATEGY = re.compile(r"mistake|best (play|move|one)|luck|lost|expect|coach|by (digits|count)", re.IGNORECASE)
REAL_DICE = {"plan": {"real_dice": True}, "seed": None}


async def click_tray(table, action):
    tray = table.app.screen.tabletop.tray
    cells = ((x, y) for y in range(tray.size.height) for x in range(tray.size.width))
    await table.pilot.click(tray, next(cell for cell in cells if tray.canvas.action_at(*cell) == action))
    await table.settle()


async def test_dots_are_counted_on_the_dice_by_key_and_click_as_one_hint():
    async with playing([CHILD], **REAL_DICE) as table:
        tray, log = table.app.screen.tabletop.tray, table.app.screen.controller.practice_log
        await table.press("2", "3", "enter", "space")
        assert (tray.view.dot_numbers, counts_in(log).hints) == (((), ()), 0)
        await click_tray(table, "count_dot(1)")
        await table.press("right", "space")
        assert tray.view.dot_numbers == ((2, 3), (1,))
        on_the_dice = "".join(line[:30] for line in table.lines[tray.region.y : tray.region.bottom])
        assert sorted(re.findall(r"\d", on_the_dice)) == ["1", "2", "3"]
        await table.press("space", "space", "space")
        assert (tray.view.dot_numbers, counts_in(log).hints) == (((2, 3), (1, 4, 5)), 1)
        assert "No more dots" in table.text


async def test_the_sum_is_as_tall_as_the_dice_beside_other_kinds_of_move():
    async with playing([CHILD], "kids", **REAL_DICE) as table:
        await table.press("6", "6", "enter", "h", "h")
        tray = table.app.screen.tabletop.tray.region
        assert sum("█" in line[30:] for line in table.lines[tray.y : tray.bottom]) == 5
        assert "or match the dice" in table.text


async def test_a_whole_game_earns_stars_and_never_speaks_of_strategy():
    async with playing([CHILD], plan={"real_dice": True, "coach": True}, seed=None, start_tiles="1,2,5-8") as table:
        stars, seen = table.app.screen.tabletop.stars, []

        async def press(keys):
            for key in keys.split():
                await table.press(key)
                seen.append(table.text)

        await press("h c w f2 escape 4 5 enter 1 2 5 enter")
        assert ("Your tiles make 8. Too few." in table.text, stars.view.earned) == (True, 0)
        await press("1 2 6 enter")  # The worst move of all, and a right sum.
        assert ("★ Yes!" in table.text, stars.view.earned) == (True, 1)
        await press("question_mark end escape 1 1 enter n 1 9 enter")
        assert ("Not 19. Too small." in table.text, "20" in table.text, stars.view.earned) == (True, False, 2)
        await press("2 9 backspace")
        await click_tray(table, "digit(0)")
        await table.click("Done")
        assert "Yes! Mia scores 20." in table.text
        await press("space")
        assert 'Mia: 1 split, 1 "no move".' in table.text
        await press("f2 escape r")
        assert '★ Mia: 1 split, 1 "no move".' in table.text
        await press("question_mark end escape right right right")
        assert [found[0] for text in seen if (found := STRATEGY.search(text))] == []


async def test_the_score_can_be_skipped_and_only_the_grown_up_is_reviewed():
    async with playing([CHILD, ANN], start_tiles="1,2,5-8", **REAL_DICE) as table:
        await table.press(*["4", "5", "enter", "1", "2", "6", "enter", "1", "1", "enter", "n"])
        await table.click("Skip")
        assert "Mia scores 20" in table.text
        await table.press(*["space", "1", "1", "enter", "2", "1", "1", "enter", "space", "r"])
        row = next(line for line in table.lines if "★ Mia " in line and "20" in line and "–" in line)
        assert (row.count("–"), "Mia shut" in table.text) == (2, False)
        await table.press("right", "right")
        assert ("Mia shuts 6 + 2 + 1. ★" in table.text, STRATEGY.search(table.text)) == (True, None)


def test_nothing_gives_the_score_away_until_it_is_added_up():
    bo = Player("Bo", practice=True)
    controller = after(*SHORT_TURN, players=(CHILD, bo), options={"knockout": 20, "start": "2,7-9"})
    controller.call_no_move()
    state = TableState(controller)
    assert ("24" in repr(present(state, [])), "Out" in repr(present(state, []))) == (False, False)
    state.practice.skip_score()
    assert "24" in repr(present(state, []).cards)


def test_dots_are_counted_die_by_die_where_the_dice_are_not_added():
    state = TableState(after(Roll(1, 2), players=(CHILD,), options={"moves": "product"}))
    for _ in range(3):
        state.practice.count_dot()
    assert state.practice.dot_numbers == ((1,), (1, 2))


def test_a_right_sum_is_praised_when_the_dice_move_straight_on():
    state = TableState(after(Roll(3, 5), Shut(8), players=(CHILD, GREEDY), options={"alternate": True}))
    assert present(state, []).picker.news == ("★ Yes! Mia shuts 8.",)
