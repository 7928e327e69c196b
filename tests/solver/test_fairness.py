from collections import Counter
from itertools import product

import pytest

from shutbox import Roll, Rules, ShutboxError
from shutbox.solver.advice import advise
from shutbox.solver.fairness import beginners_shares, fairest
from tests.games import played


def test_the_fairest_on_classic():
    assert fairest(Rules()) == pytest.approx((10, 0.2194, 0.5017), abs=5e-5)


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


@pytest.mark.parametrize("shut_wins", [True, False])
def test_the_shares_agree_with_playing_out_every_turn(shut_wins):
    game = played("", tiles=6, start="1-5", one_die="always", one_die_forced=True, shut_wins=shut_wins)
    pairs = list(product(final_scores(game, lambda moves: moves), final_scores(game, lambda moves: moves[:1])))

    def share_of(ours, theirs, head_start):
        if shut_wins and theirs == 0:
            return 0.5 if ours == 0 else 0
        counted = max(ours - head_start, 0)
        return 0.5 if counted == theirs else counted < theirs

    shares = [sum(p * q * share_of(ours, theirs, points) for (ours, p), (theirs, q) in pairs) for points in range(8)]
    assert beginners_shares(game.rules) == pytest.approx(shares)


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"scoring": "digits"}, "digits"), ({"start": [1]}, "no room"), ({"moves": "sum", "one_die": "never"}, "50.0%")],
)
def test_where_there_is_no_fairest(options, cause):
    with pytest.raises(ShutboxError, match=cause):
        fairest(Rules(**options))


def test_advice_is_for_winning_with_head_starts_and_after_leaving():
    level, helped, left = map(advise, [played("35", "AB"), played("35", "AB", [0, 5]), played("leave 35", "ABC")])
    assert helped.shares[1] > level.shares[1] + 0.1
    assert left.shares == pytest.approx((0, *level.shares))
