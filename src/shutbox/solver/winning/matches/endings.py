"""The ways that a turn can end, as a match sees them: a score, and perhaps an offer of the dice."""

import numpy as np

from shutbox.solver.boards import Floats, Indices
from shutbox.solver.checkpoints import checkpoint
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

        fresh_cells = graph.fresh * graph.throws + np.arange(graph.throws)
        has_move = graph.targets[graph.cells.searchsorted(fresh_cells)] < len(boards)
        is_offered = has_move & (graph.ways[:, 1] > 0) & graph.dice_allowed[graph.fresh, 1] & rules.pass_dice
        self.offer_of_throw: Indices = np.where(is_offered, is_offered.cumsum(), 0)
        """For each throw, the offer that it makes as a dead roll of two dice."""
        self.offers = 1 + int(is_offered.sum())
        """How many offers there are, counting none as one."""

    def board_values(self, payoffs: Floats) -> BoardValues:
        """What every board is worth, given the payoff for each offer and each score."""
        by_board = payoffs[:, self.rank]
        return best_values(self._graph, by_board[0]) if len(payoffs) == 1 else self._values_when_passing(by_board)

    def _values_when_passing(self, payoffs: Floats) -> BoardValues:
        """`best_values`, but the payoff for a dead roll of two dice depends on the roll."""
        graph, size = self._graph, len(self.rank)
        rows = np.concatenate([payoffs[0], payoffs[0]])
        by_dice = np.where(graph.dice_allowed, 0, -np.inf)
        by_cell = np.full(graph.cell_count, -np.inf)
        is_dead = (graph.targets[graph.starts[:-1]] >= size).reshape(size, graph.throws)
        is_dead[0] = False  # A shut box passes nothing on.
        if_passed = payoffs[self.offer_of_throw].T
        for layer in graph.boards.layers:
            checkpoint()
            edges = graph.edges_of(layer)
            np.maximum.at(by_cell, graph.cells[edges], rows.take(graph.targets[edges]))
            by_throw = by_cell[graph.cells_of(layer)].reshape(-1, graph.throws)
            by_dice[layer, 0] += by_throw @ graph.ways[:, 0] / 36
            by_dice[layer, 1] += np.where(is_dead[layer], if_passed[layer], by_throw) @ graph.ways[:, 1] / 36
            rows[layer] = by_dice[layer].max(axis=1)
        return BoardValues(rows, by_dice, by_cell)
