"""Everybody's box on the table, where all are in play at once."""

import re

import pytest

from shutbox.engine.record import Player
from shutbox.engine.tiles import front
from shutbox.play.look import Look
from shutbox.tui.kit.big_letters import big_lines
from tests.games import SEED_35, SEED_56
from tests.tui.driving import playing

FAMILY = ["Mum", "Dad", "Leo", "Mia"]


def rows_of_tiles(table, tiles):
    """The lines that show all these numbers apart from each other, with the column of the first."""
    pattern = r"\D+".join(map(str, tiles))
    found = ((y, re.search(rf"(?<!\d){pattern}(?!\d)", line[14:])) for y, line in enumerate(table.lines))
    return [(y, match.start()) for y, match in found if match]


@pytest.mark.parametrize("rules", ["take-turns", "race", "all-together"])
@pytest.mark.parametrize(("players", "size"), [(FAMILY, (80, 24)), (FAMILY, (60, 20)), ([*"ABCDEFGH"], (60, 20))])
async def test_twelve_tiles_each_can_be_read_and_never_move(rules, players, size):
    async with playing(players, rules, tiles=12, size=size, seed=4) as table:
        assert len(rows_of_tiles(table, range(1, 13))) == len(players)
        lanes, places = table.app.screen.tabletop.rack, set()
        for _ in range(30):
            if table.game.outcome:
                break
            places.add(lanes.region)
            await table.press(*(["down", "enter"] if table.game.faces else ["enter"]))
        assert len(places) == 1


async def test_eight_boxes_of_two_rows_fit_the_smallest_window():
    async with playing([*"ABCDEFGH"], "two-rows", alternate=True, size=(60, 20)) as table:
        assert len(rows_of_tiles(table, [*range(1, 10), *range(9, 0, -1)])) == 8


async def test_a_lane_of_one_row_still_says_how_it_stands():
    async with playing([*"ABCDEFG", Player("Mia", practice=True)], "take-turns", size=(60, 20)) as table:
        assert (table.text.count("on 45"), table.text.count("9 to go")) == (7, 1)


async def test_a_childs_lane_shows_their_roll_in_the_roll_off():
    async with playing([Player("Mia", practice=True), "Mum"], "race", roll_off=True) as table:
        await table.press("space")
        assert "to go" not in table.text


async def test_two_rows_stay_one_behind_the_other_for_five_in_the_smallest_window():
    async with playing([*FAMILY, "Gran"], "two-rows", alternate=True, size=(60, 20)) as table:
        backs, fronts = rows_of_tiles(table, range(9, 0, -1)), rows_of_tiles(table, range(1, 10))
        assert [y + 1 for y, _ in backs] == [y for y, _ in fronts] != []


def test_plain_mode_says_how_every_box_stands(shutbox):
    heard = shutbox("play Ann Bob --rules all-together --no-roll-off --real-dice", "4 5", "9", "scores").stdout
    assert "Ann's box would score 46 as it stands. Bob's box would score 55 as it stands." in heard


async def test_a_large_window_has_large_numerals_for_all():
    async with playing(FAMILY, "all-together", size=(140, 40)) as table:
        assert table.text.count(big_lines("8", 1)[1]) >= 4
        assert rows_of_tiles(table, [1, 2, 3]) == []


@pytest.mark.parametrize("look", [Look(animation=False), Look(animation=False, ascii=True, skin="paper")])
async def test_only_the_lane_of_whoever_moves_takes_a_click(look):
    async with playing(FAMILY, "race", seed=SEED_35, look=look) as table:
        await table.press("space")
        for y, x in reversed(rows_of_tiles(table, range(1, 10))):
            assert table.app.screen.state.raised == 0
            await table.pilot.click(offset=(x + 14, y))
        assert table.app.screen.state.raised == front(1)


async def test_without_colour_the_name_of_whoever_moves_is_reversed(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(FAMILY, "race", seed=SEED_35) as table:
        await table.press("space", "8")
        lanes = table.app.screen.tabletop.rack
        strips = [lanes.canvas.strip(y) for y in range(lanes.size.height)]
        lit = "".join(segment.text for strip in strips for segment in strip if segment.style.reverse)
        assert [name for name in FAMILY if name in lit] == ["Dad"]


async def test_each_lane_says_how_it_stands_but_gives_a_child_no_sum():
    async with playing(
        [Player("Mum", head_start=5), Player("Mia", practice=True)], "take-turns", seed=SEED_56
    ) as table:
        await table.press("space", "9", "2")
        assert ("on 29" in table.text, "9 to go" in table.text, "45" in table.text) == (True, True, False)
