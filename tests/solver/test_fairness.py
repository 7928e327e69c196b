from collections import Counter

import pytest

from shutbox import Roll, Rules, ShutboxError
from shutbox.engine.head_starts import check_rules_allow_head_start
from shutbox.solver.advice import advise
from shutbox.solver.evaluation import average_counted_scores
from tests.games import played


def final_scores(game, chooses):
    """Every way that a turn with one die can end, as pairs of a score and its chance."""
    if game.outcome:
        return [(game.totals[0], 1)]
    actions = chooses(game.legal_moves) if game.faces else [Roll(face) for face in range(1, 7)]
    endings = Counter()
    for action in actions:
        for score, chance in final_scores(game.apply(action), chooses):
            endings[score] += chance / len(actions)
    return endings.items()


@pytest.mark.parametrize(("randomness", "chooses"), [(1, lambda moves: moves), (0, lambda moves: moves[:1])])
def test_the_averages_agree_with_playing_out_every_turn(randomness, chooses):
    game = played("", tiles=6, start="1-5", one_die="always", one_die_forced=True)
    endings = final_scores(game, chooses)
    averages = [sum(chance * max(score - points, 0) for score, chance in endings) for points in range(8)]
    assert average_counted_scores(game.rules, randomness, is_greedy=True) == pytest.approx(averages)


@pytest.mark.parametrize(("options", "cause"), [({"scoring": "digits"}, "digits"), ({"start": [1]}, "no room")])
def test_where_nothing_can_be_made_fair(options, cause):
    with pytest.raises(ShutboxError, match=cause):
        check_rules_allow_head_start(Rules(**options))


def test_advice_is_for_winning_with_head_starts_and_after_leaving():
    level, helped, left = map(advise, [played("35", "AB"), played("35", "AB", [0, 5]), played("leave 35", "ABC")])
    assert helped.shares[1] > level.shares[1] + 0.1
    assert left.shares == pytest.approx((0, *level.shares))
