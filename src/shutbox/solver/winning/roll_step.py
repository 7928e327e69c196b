"""One roll and its best move, on many boards and for many columns of values at once.

It is one step of the induction in `best_values`. Here the k-th move of every cell is taken together, which is far
quicker when a row of the table is wide.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Flags, Floats, Indices
from shutbox.solver.policies import chooses_one_die
from shutbox.solver.ties import as_good_as
from shutbox.solver.turn import SolvedTurn

Worth: TypeAlias = NDArray[Any]
"""Shares of the win. If they are complex, the real part decides each choice, and the other part is carried along."""

_CELLS_PER_BATCH = 100_000
"""Cells times columns worked on at once: few enough to stay in the processor's cache."""

_MOST_COLUMNS = 128
"""A batch's columns are copied out of the table, however few boards roll."""


class RollStep:
    """The moves of some boards. What a dead roll is worth differs by format, so that is left to the caller."""

    def __init__(self, turn: SolvedTurn, boards: Indices) -> None:
        graph, targets = turn.graph, turn.tie_break.targets
        self.boards = boards
        cells = np.arange(graph.throws)[:, None] + boards * graph.throws
        first_edges = graph.starts.take(cells)
        self.is_dead: Flags = targets.take(first_edges) >= len(graph.boards)
        """For each throw and board: whether there is no move."""
        self._ways = graph.ways.T.astype(float)
        self.dead_ways: Floats = self._ways @ self.is_dead
        """For one die and for two, and each board: the ways in 36 to have no move."""
        self._is_forbidden = ~graph.dice_allowed[boards].T

        # Sorted by their number of moves, the cells that have a k-th move come first.
        checkpoint()
        move_counts = (graph.edges_in.take(cells) - self.is_dead).ravel()
        order = np.argsort(-move_counts.astype(np.int16), kind="stable")  # NumPy sorts 16 bits in linear time.
        with_kth_move = (cells.size - np.cumsum(np.bincount(move_counts))[:-1]).tolist()
        first_edges = first_edges.take(order)
        self._kth_targets = [targets.take(first_edges[:count] + k) for k, count in enumerate(with_kth_move)]

        # The dead cells come last, and all share one row of zeros.
        self._live_cells = with_kth_move[0] if with_kth_move else 0
        self._sorted_position = np.empty_like(order)
        self._sorted_position[order] = np.minimum(np.arange(cells.size), self._live_cells)

    def best_moves(self, rows: Worth) -> Worth:
        """For each throw, board and column: the most that a move reaches in `rows`, or 0 if there is no move."""
        best = np.empty((self._live_cells + 1, rows.shape[1]), rows.dtype)
        best[-1] = 0
        for k, targets in enumerate(self._kth_targets):
            checkpoint()
            so_far = best[: len(targets)]
            if k == 0:
                rows.take(targets, axis=0, out=so_far, mode="clip")  # With "clip", NumPy needs no buffer.
            elif np.iscomplexobj(rows):  # Now it matters which of two equal moves is made.
                tried = rows.take(targets, axis=0)
                np.copyto(so_far, tried, where=~as_good_as(so_far.real, tried.real))
            else:
                np.maximum(so_far, rows.take(targets, axis=0), out=so_far)
        checkpoint()
        return best.take(self._sorted_position, axis=0).reshape(*self.is_dead.shape, -1)

    def by_dice(self, by_cell: Worth, if_stuck: Worth | float) -> Worth:
        """For one die and for two, each board and column: the average over the throws.

        `if_stuck` is what a dead roll is worth, by board and column. Dice that are not allowed get minus infinity.
        """
        checkpoint()
        # Whole ways, divided only at the end, keep a certain win at exactly 1.
        total: Worth = (self._ways @ by_cell.reshape(len(by_cell), -1)).reshape(2, len(self.boards), -1)
        checkpoint()
        total += self.dead_ways[:, :, None] * if_stuck
        total /= 36
        total[self._is_forbidden] = -np.inf
        return total


def best_dice(by_dice: Worth, one_die_if_equal: Flags) -> Worth:
    """The better of one die and two, which are along the first axis."""
    with_one, with_two = by_dice
    if np.iscomplexobj(by_dice):
        best: Worth = np.where(chooses_one_die(with_one.real, with_two.real, one_die_if_equal), with_one, with_two)
    else:
        best = np.maximum(with_one, with_two)
    return best


def for_other(own: Worth) -> Worth:
    """The other side has the rest of the win, and the same chance of a tie."""
    return 1 - own.conj()


def in_batches(columns: slice, step: RollStep) -> list[slice]:
    """Runs of these columns, each as many as `step` should take at once."""
    most = min(max(_CELLS_PER_BATCH // step.is_dead.size, 8), _MOST_COLUMNS)
    return [slice(first, min(first + most, columns.stop)) for first in range(columns.start, columns.stop, most)]
