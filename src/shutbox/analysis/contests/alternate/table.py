"""Two players who take one roll each in turn, in a round after which the lower total wins.

**State.** Both boards, and who rolls next. Once one has finished, their score and the other's board.

**Recurrence.** The two shares add up to 1, so a move is worth 1 less the other's share on their next roll. A dead roll
is worth 1 less the other's share as they play on *alone* against that score, with the dice on offer if they are passed.

**Order.** Playing on alone comes first. Then side 0's boards, with the fewest open tiles first, each against all of
side 1's at once: side 0's roll leads to boards that are solved, and side 1's roll leads to what that has just given.
So only one of the two tables of pairs needs keeping, even where head starts make the sides differ.
"""

from bisect import bisect_left, bisect_right
from math import ceil

import numpy as np

from shutbox.analysis.boards import Floats, Indices
from shutbox.analysis.checkpoints import checkpoint, report_progress
from shutbox.analysis.contests.deciding.places import Entrant
from shutbox.analysis.contests.roll_step import RollStep
from shutbox.analysis.turn import SolvedTurn
from shutbox.analysis.values import BoardValues

SHUT_BOX = 0
"""The number of the board with no tile open, and the rank of its score."""

_CELLS_PER_BATCH = 100_000
"""Cells times columns worked on at once: few enough to stay in the processor's cache."""


class AlternateTable:
    """The shares of two *sides*, 0 and 1, for every pair of boards."""

    def __init__(self, turn: SolvedTurn, sides: tuple[Entrant, Entrant]) -> None:
        self.turn, self._graph = turn, turn.graph
        self._ranks = turn.score_ranks.of_board
        size = len(self._graph.boards)
        self._batch_size = max(_CELLS_PER_BATCH // self._graph.cell_count, 8)
        self._every_board = RollStep(self._graph, np.arange(size))

        alone = self._solve_alone(*sides)
        self.alone = alone, alone if sides[0] == sides[1] else self._solve_alone(*sides[::-1])
        """For each side: its share by its board and the rank of the score on which the other has finished."""
        self.after_move = np.empty((size, size))
        """Side 0's share when it has just moved, by its board and then side 1's."""
        self._solve_pairs()

    def values(self, side: int, other_board: int) -> BoardValues:
        """One side's share by its own board, while the other has yet to finish and is on this one."""
        waiting = RollStep(self._graph, np.array([other_board]))
        after_move = self.after_move[:, [other_board]] if side == 0 else self._after_move_of_side_1(waiting)
        by_dice = self._roll(side, self._every_board, waiting, after_move)
        stuck = 1 - self.alone[1 - side][other_board, self._ranks]
        by_cell = self._every_board.best_moves(after_move)[:, :, 0] + self._every_board.is_dead * stuck
        return BoardValues(np.concatenate([after_move[:, 0], stuck]), by_dice[:, :, 0].T, by_cell.T.ravel())

    def _solve_alone(self, player: Entrant, finished: Entrant) -> Floats:
        graph, scores = self._graph, self.turn.score_ranks.scores
        own_totals = [player.total_after(score) for score in scores]
        other_totals = [finished.total_after(score) for score in scores]
        ahead_below = np.array([bisect_left(own_totals, total) for total in other_totals])
        level_below = np.array([bisect_right(own_totals, total) for total in other_totals])
        if self.turn.rules.shut_wins and self.turn.rules.is_one_round:
            ahead_below = np.maximum(ahead_below, 1)
            ahead_below[SHUT_BOX] = level_below[SHUT_BOX] = 0

        steps = [RollStep(graph, np.arange(layer.start, layer.stop)) for layer in graph.boards.layers]
        alone = np.empty((len(graph.boards), len(scores)))
        for columns in _in_batches(np.arange(len(scores)), 4 * self._batch_size):
            ranks = self._ranks[:, None]
            payoffs = np.where(ranks < ahead_below[columns], 1, (ranks < level_below[columns]) / 2)
            rows = np.empty_like(payoffs)
            for step in steps:
                rows[step.boards] = np.maximum(*step.by_dice(step.best_moves(rows), payoffs[step.boards]))
            alone[:, columns] = rows
        return alone

    def _solve_pairs(self) -> None:
        size = len(self.after_move)
        self.after_move[SHUT_BOX] = 1 - self.alone[1][:, SHUT_BOX]
        for layer in self._graph.boards.layers[1:]:
            for boards in _in_batches(np.arange(layer.start, layer.stop), self._batch_size):
                batch = RollStep(self._graph, boards)
                by_dice = self._roll(1, self._every_board, batch, self._after_move_of_side_1(batch))
                self.after_move[boards] = 1 - np.maximum(*by_dice).T
                report_progress((int(boards[-1]) + 1) / size)

    def _after_move_of_side_1(self, batch: RollStep) -> Floats:
        """Side 1's share when it has just moved, by its board and then side 0's, which is one of `batch`."""
        by_dice = self._roll(0, batch, self._every_board, self.after_move)
        after_move: Floats = np.ascontiguousarray(1 - np.maximum(*by_dice).T)
        after_move[SHUT_BOX] = 1 - self.alone[0][batch.boards, SHUT_BOX]
        return after_move

    def _roll(self, side: int, rolling: RollStep, waiting: RollStep, after_move: Floats) -> Floats:
        """A side's share with one die and with two, by its own board and then the waiting side's."""
        alone, ranks = self.alone[1 - side], self._ranks.take(rolling.boards)
        by_cell = rolling.best_moves(after_move)
        if_stuck = 1 - alone.take(waiting.boards * alone.shape[1] + ranks[:, None])
        by_dice = rolling.by_dice(by_cell, if_stuck)
        if self.turn.rules.pass_dice:
            if_taken = 1 - self._passed_dice(alone, waiting, ranks)
            checkpoint()
            by_cell += rolling.is_dead[:, :, None] * np.minimum(if_stuck, if_taken)
            by_dice[1] = rolling.by_dice(by_cell, np.zeros(1))[1]
        return by_dice

    def _passed_dice(self, alone: Floats, waiting: RollStep, ranks: Indices) -> Floats:
        """What taking each throw is worth, by the rank to beat and the waiting board; 0 where it is not on offer."""
        if len(ranks) < alone.shape[1]:
            taken = waiting.best_moves(alone.take(ranks, axis=1))
        else:  # There are more boards than scores, so each score is worked out once.
            taken = waiting.best_moves(alone).take(ranks, axis=2)
        checkpoint()
        may_roll_two = self._graph.dice_allowed[waiting.boards, 1]
        worth: Floats = taken.transpose(0, 2, 1) * may_roll_two
        return worth


def _in_batches(numbers: Indices, most: int) -> list[Indices]:
    return np.array_split(numbers, ceil(len(numbers) / most))
