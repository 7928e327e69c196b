"""The ways that a turn can end, as a match sees them: a score, and perhaps an offer of the dice."""

import numpy as np

from shutbox.solver.boards import Floats, Indices
from shutbox.solver.graph import MoveGraph
from shutbox.solver.values import BoardValues, best_values


class TurnEndings:
    """The scores and the offers of one rule set, numbered. Offer 0 is none, and score 0 is the shut box."""

    def __init__(self, graph: MoveGraph) -> None:
        self._graph = graph
        boards, rules = graph.boards, graph.rules
        is_possible = (boards.masks & ~rules.fresh_board) == 0
        self.scores: Indices = np.array(sorted(set(boards.scores[is_possible].tolist())))
        """What a box can score, in rising order."""
        self.rank: Indices = np.where(is_possible, self.scores.searchsorted(boards.scores), 0)
        """For each board, where its score stands in `scores`."""

        has_move = graph.has_move[graph.fresh]
        is_offered = has_move & (graph.ways[:, 1] > 0) & graph.dice_allowed[graph.fresh, 1] & rules.pass_dice
        self.offer_of_throw: Indices = np.where(is_offered, is_offered.cumsum(), 0)
        """For each throw, the offer that it makes as a dead roll of two dice."""
        self.offers = 1 + int(is_offered.sum())
        """How many offers there are, counting none as one."""

    def board_values(self, payoffs: Floats) -> BoardValues:
        """What every board is worth, given the payoff for each offer and each score."""
        by_board = payoffs[:, self.rank]
        return best_values(self._graph, by_board[0], by_board[self.offer_of_throw].T if len(payoffs) > 1 else None)
