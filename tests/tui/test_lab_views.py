import pytest

from shutbox import Rules
from shutbox.text.charts import Bins
from shutbox.tui.lab.pictures import percent_ticks, score_labels
from shutbox.tui.lab.views import LabBench, first_rolls


@pytest.mark.parametrize("rows", [4, 6, 10, 25, 60])
@pytest.mark.parametrize("share", [0.001, 0.097, 0.1, 0.34, 1])
def test_the_tallest_bar_fits_under_a_scale_with_marks_on_it(rows, share):
    step, gap = percent_ticks(share, rows)
    assert step * rows / gap >= 100 * share
    assert gap < rows


def test_labels_are_whole_where_they_fit_and_thinned_where_they_would_touch():
    bins = Bins((0, 1, 51, 101, 151), by_digits=False, highest=300)
    assert list(score_labels(bins, 8).values()) == ["0", "1-50", "51-100", "101-150", "151+"]
    assert score_labels(bins, 4) == {0: "0", 2: "51", 4: "151+"}


@pytest.mark.parametrize(
    ("rules", "answer"),
    [
        (Rules(), "0 of 36, or 0%"),
        (Rules(first_tile=2), "3 of 36, or 8.3%"),
        (Rules(start=[7]), "36 of 36, or 100%"),
        (Rules(start="4-9", one_die="always", one_die_forced=True), "3 of 6, or 50.0%"),
    ],
)
def test_the_grid_counts_dead_rolls_and_those_that_shut_the_box(rules, answer):
    bench = LabBench(rules, class_scores=None, seed=1)
    bench.is_revealed = True
    assert first_rolls(bench).answer == answer
