from collections import Counter
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox import Rules, Solver, preset
from shutbox.lab import simulation
from shutbox.lab.comparison import turn_figures
from shutbox.lab.samples import MoreBoxes, Sample
from shutbox.lab.simulation import Simulator, stages_of, theory_of
from shutbox.play.bots import LEVELS
from tests.games import rule_sets


def played(rules, level, boxes, seed=1):
    return sum(Simulator(rules, level, seed).batches(boxes), Sample())


def is_likely(count, boxes, chance):
    """Within five standard deviations, with a little more room for a rare event."""
    return abs(count - boxes * chance) <= 5 * sqrt(boxes * chance * abs(1 - chance)) + 4


@settings(max_examples=25)
@given(rule_sets(most_tiles=9, most_in_two_rows=6), st.sampled_from(LEVELS))
def test_any_experiment_settles_on_its_theory(rules, level):
    sample, theory = played(rules, level, 30_000), theory_of(rules, level)
    assert sample.boxes == 30_000
    assert set(sample.counts) <= set(theory.chances) <= set(theory.possible_scores)
    assert all(is_likely(sample.counts[score], 30_000, chance) for score, chance in theory.chances.items())
    assert is_likely(sample.first_roll_endings, 30_000, theory.averages.ends_on_first_roll)
    assert sample.rolls / sample.boxes == pytest.approx(theory.averages.rolls, abs=0.1)


@pytest.mark.parametrize("level", LEVELS)
def test_each_player_chooses_its_dice_as_theory_says(level):
    rules = Rules(tiles=7, one_die="always")
    assert played(rules, level, 100_000).averages.average == pytest.approx(
        theory_of(rules, level).averages.average, abs=0.1
    )


def test_theory_is_the_solvers():
    figures = turn_figures(Rules())
    averages = [theory_of(Rules(), level).averages.average for level in LEVELS]
    assert averages == pytest.approx([figures.random_score, figures.greedy_score, figures.expected_score])
    assert theory_of(Rules(), "perfect").chances == Solver().distribution()
    assert theory_of(preset("unlucky-seven"), "greedy").averages.ends_on_first_roll == pytest.approx(1 / 6)


def test_a_seed_means_the_same_boxes_everywhere():
    assert played(Rules(), "perfect", 5, seed=7).counts == {7: 1, 6: 2, 16: 1, 17: 1}
    assert played(Rules(), "random", 50_000, seed=-(10**30)).rolls == 218_920
    assert played(Rules(), "perfect", 100, seed=7) != played(Rules(), "perfect", 100, seed=8)


def test_boxes_are_played_roll_by_roll_and_not_drawn_from_the_distribution(monkeypatch):
    monkeypatch.setattr(simulation, "_below", lambda _limit, bits: 0 * bits + 35)  # Every roll is a double six.
    assert played(Rules(), "greedy", 3) == Sample(Counter({9: 3}), rolls=12)  # 9+3, 8+4, 7+5, and 1, 2 and 6 stay.


def test_stages_add_to_the_boxes_so_far():
    so_far = played(Rules(), "greedy", 10)
    stages = stages_of(MoreBoxes(Rules(), "greedy", 2, so_far, 100))
    assert [stage.boxes for stage in stages] == list(range(15, 101, 5))
    assert so_far.counts <= stages[0].counts <= stages[-1].counts
