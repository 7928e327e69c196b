"""The columns of the review's graph."""

import pytest

from shutbox.tui.review.summary import GraphView, Point, columns_of, stacked


def places_shown(count, turning_point, width):
    points = tuple(Point(place, (0.5, 0.5), "") for place in range(count))
    return [point.place for point in columns_of(GraphView((), (), points, turning_point, ""), width)]


@pytest.mark.parametrize("count", [2, 7, 39, 40, 41, 500])
def test_the_ends_and_the_turning_point_always_have_a_column(count):
    for turning_point in range(1, count):
        places = places_shown(count, turning_point, 40)
        assert (len(places), places) == (40, sorted(places))
        assert {0, turning_point, count - 1} <= set(places)


def test_bands_are_as_thick_as_their_shares():
    assert stacked((0.26, 0.0, 0.49, 0.25), 8) == [0, 0, 2, 2, 2, 2, 3, 3]
