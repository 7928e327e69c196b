"""A knockout between somebody who plays to win and somebody who plays for a low score."""

import numpy as np

from shutbox.lab.comparison import turn_figures
from shutbox.solver.winning.matches.later_rounds import LimitTable
from shutbox.solver.winning.matches.turns import final_values, turns_of

PASSES = 4
"""Passes of two rounds each. Longer matches are too rare to show in four figures."""


def share_against_steady(rules):
    """The share of the one who plays to win, with each starting half of the matches.

    Arrays go by that player's room and then the other's, from the lowest that a round can leave.
    """
    turns = turns_of(rules)
    scores, distribution = turns.scores, turn_figures(rules).distribution
    rooms = np.arange(1 - turns.most_points, turns.rules.contest.limit + 1)
    is_in = rooms > 0
    after = np.flatnonzero(is_in) - scores[:, None]
    both_in = np.ix_(is_in, is_in)

    def steady_turn(shares):
        return sum(chance * shares[:, np.flatnonzero(is_in) - score] for score, chance in distribution.items())

    def turn_to_win(aims, shares):
        """It chooses as if against best play, and the real share goes along as a second figure."""
        payoffs = np.stack([aims[after], shares[after]])
        return turns.opening(payoffs.reshape(1, 2, len(scores), -1))[1].reshape(turns.rules.contest.limit, -1)

    reply_aims = LimitTable(turns, (0, 0), turns.rules.contest.limit).opening(0, rooms[:, None], rooms)[0]
    opening_aims = turns.reply(reply_aims[after].reshape(1, len(scores), -1)).reshape(turns.rules.contest.limit, -1).T
    if_opening, if_replying = final_values(rooms[:, None] - rooms, 1).repeat(2, axis=0)
    for _ in range(PASSES):
        if_opening[both_in] = turn_to_win(opening_aims, steady_turn(if_replying))
        if_replying[both_in] = steady_turn(turn_to_win(reply_aims, if_opening))
    return (if_opening[-1, -1] + if_replying[-1, -1]) / 2
