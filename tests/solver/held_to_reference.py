"""The check of what players are told, in positions from all through a game, against the value iteration."""

from dataclasses import replace
from random import Random

import pytest

from shutbox.solver.advice import advise
from shutbox.solver.winning.chances import Basis
from shutbox.solver.winning.positions import chances_in
from tests.games import random_action
from tests.solver.match_reference import MatchReference, stalling_dice


def exact(figures):
    return pytest.approx(figures, abs=1e-11)


def positions_in_play(game, random):
    """Every position of one game of random choices, as the engine gives it."""
    while not game.outcome:
        yield game
        game = game.apply(random_action(game, random))


def assert_best_play_as_in(reference, game):
    """Everyone's share in this position, and the share of each choice."""
    shares = reference.shares(game)
    assert chances_in(game) == (exact(shares), Basis.TO_WIN)
    if game.in_roll_off:
        return
    advice, expected = advise(replace(game, passed=tuple(sorted(game.passed)))), reference.choice_shares(game)
    for count in stalling_dice(game):  # These are never advised, and never shown as better than playing on.
        expected[count] = min(expected[count], shares[game.seat])
        assert advice.best.choice != count
    assert advice.fallback is None
    assert {option.choice: option.win_share for option in advice.options} == exact(expected)


def assert_best_play_throughout(game, most_positions=30):
    """Check one game as it is played, and a sample of all the positions that can follow. Returns the reference."""
    reference, random = MatchReference(game), Random(1)
    sample = random.sample(reference.positions, min(most_positions, len(reference.positions)))
    for position in [*list(positions_in_play(game, random))[:most_positions], *sample]:
        assert_best_play_as_in(reference, position)
    return reference
