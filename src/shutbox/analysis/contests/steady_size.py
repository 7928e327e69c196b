"""Whether the chances under steady play are solved, decided from sizes alone."""

from functools import lru_cache
from math import ceil

import numpy as np

from shutbox.analysis.contests.chances import Obstacle
from shutbox.analysis.contests.steady_turn import steady_turn
from shutbox.engine.game import Game
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score

MOST_SUMS = 10**8
"""Players, times rounds, times the totals that one can carry into a round, times the scores of a box."""
MOST_CELLS = 4 * 10**6
"""The size of the largest array."""
NEGLIGIBLE = 1e-17
"""A chance that the match is still going which is too small to change a share that is held in a float."""


def rounds_to_come(game: Game) -> int | None:
    """How many rounds follow this one; None if that depends on the totals."""
    if game.is_last_round or game.rules.is_one_round:
        return 0
    return game.rules.rounds - game.round if game.rules.rounds else None


def steady_obstacle(game: Game) -> Obstacle | None:
    """Why the chances under steady play are not solved for this game in play."""
    rules, players = game.rules, len(game.seats_in)
    if rules.pass_dice:
        return Obstacle.PASSED_DICE
    scores, highest_score = steady_turn(rules).different_scores, score(rules, rules.fresh_board)
    rounds = rounds_to_come(game)
    if rounds is None:
        limit = rules.knockout or rules.until or 0
        carried = limit - min(game.totals[seat] for seat in game.seats_in)
        if carried > MOST_CELLS:
            return Obstacle.TOO_LARGE
        rounds = most_rounds_to_come(game)
        if rounds is None:
            return Obstacle.NO_END
    else:
        carried = min(rounds * highest_score + 1, scores**rounds)

    pairs = carried * scores
    totals = min(pairs, carried + highest_score)
    is_too_large = players * (rounds + 1) * pairs > MOST_SUMS or max(pairs, players**2 * totals) > MOST_CELLS
    return Obstacle.TOO_LARGE if is_too_large else None


def most_rounds_to_come(game: Game) -> int | None:
    """In a match with a limit: the rounds after which it is over, but for a negligible chance. None if it never is."""
    rules = game.rules
    limit = rules.knockout or rules.until or 0
    each = [_rounds_to_score(rules, game.head_starts[seat], limit - game.totals[seat]) for seat in game.seats_in]
    reaching_it = sorted(rounds for rounds in each if rounds is not None)
    needed = len(game.seats_in) - 1 if rules.knockout else 1
    return reaching_it[needed - 1] if len(reaching_it) >= needed else None


@lru_cache(maxsize=256)
def _rounds_to_score(rules: Rules, head_start: int, points: int) -> int | None:
    """The rounds that are all but certain to add up to `points`, by Chernoff's bound. None if no box ever scores."""
    if points <= 0:
        return 0
    box = steady_turn(rules).counted(rules.fresh_board, head_start)
    if not box.points.any():
        return None
    rates = np.geomspace(1e-4, 4, 30)
    shrinks_by = -np.log1p(np.maximum(np.expm1(-np.outer(rates, box.points)) @ box.chances, -0.999))
    return ceil(float(np.min((rates * points - np.log(NEGLIGIBLE)) / shrinks_by)))
