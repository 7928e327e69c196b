"""The review's line for each player."""

import re

import pytest

from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.tui.kit.routes import ToReview
from shutbox.tui.review.ahead import AheadView, Point, columns_of
from tests.games import actions
from tests.tui.driving import playing


def places_shown(count, turning_point, width):
    points = tuple(Point(place, (), "") for place in range(count))
    return [point.place for point in columns_of(AheadView((), (), points, turning_point), width)]


@pytest.mark.parametrize("count", [2, 7, 39, 40, 41, 500])
def test_the_ends_and_the_turning_point_always_have_a_column(count):
    for turning_point in range(1, count):
        places = places_shown(count, turning_point, 40)
        assert (len(places), places) == (40, sorted(places))
        assert {0, turning_point, count - 1} <= set(places)


async def lines_of(script, **options):
    """Each player's line, with every run of one sign as one."""
    record = Record(Rules(roll_off=False, **options), tuple(map(Player, ["Ann", "Bob", "Cy"])), actions(script))
    async with playing(route=ToReview(record)) as table:
        top = next(y for y, line in enumerate(table.lines) if "Who was ahead" in line)
        return [re.sub(r"(.)\1+", r"\1", "".join(re.findall("[▇·]", line))) for line in table.lines[top + 1 : top + 4]]


async def test_where_no_chance_is_known_the_boxes_say_who_was_ahead():
    assert await lines_of("44 -8 45 -9 11 11 44 -8", start=[8, 9], race=True, alternate=True) == ["·▇·", "·▇", "·"]


async def test_otherwise_it_is_the_best_chance_to_win():
    # Cy's fresh box stands worst, but two scores of 43 are easy to beat.
    ann, bob, cy = await lines_of("11 -2 11 11 -2 11")
    assert (ann[-1], bob[-1], cy[-1]) == ("·", "·", "▇")
