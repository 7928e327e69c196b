"""Two players who take one roll each in turn, in a round after which the lower total wins.

**State.** Both boards, and who rolls next. Once one has finished, their score and the other's board.

**Recurrence.** The two shares add up to 1, so a move is worth 1 less the other's share on their next roll. A dead roll
is worth 1 less the other's share as they play on *alone* against that score, with the dice on offer if they are passed.

**Order.** Playing on alone comes first. Then side 0's boards, with the fewest open tiles first, each against all of
side 1's at once: side 0's roll leads to boards that are solved, and side 1's roll leads to what that has just given.
So only one of the two tables of pairs needs keeping, even where head starts make the sides differ. Equal
sides share it, and take a shorter way through.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator

import numpy as np

from shutbox.solver.boards import Floats, Indices
from shutbox.solver.checkpoints import checkpoint, report_progress
from shutbox.solver.graph import MoveGraph
from shutbox.solver.turn import SolvedTurn
from shutbox.solver.values import BoardValues
from shutbox.solver.winning.deciding.places import Entrant
from shutbox.solver.winning.roll_step import RollStep

SHUT_BOX = 0
"""The number of the board with no tile open, and the rank of its score."""

_CELLS_PER_BATCH = 100_000
"""Cells times columns worked on at once: few enough to stay in the processor's cache."""

_MOST_COLUMNS = 128
"""A batch's columns are copied out of the table, however few boards roll."""


class AlternateTable:
    """The shares of two *sides*, 0 and 1, for every pair of boards."""

    def __init__(self, turn: SolvedTurn, sides: tuple[Entrant, Entrant]) -> None:
        self.turn, self._graph, self._sides = turn, turn.graph, sides
        self._ranks = turn.score_ranks.of_board
        size = len(self._graph.boards)
        self._all = slice(0, size)
        self._every_board = RollStep(self._graph, np.arange(size))

        alone = self._solve_alone(0)
        self.alone = alone, alone if sides[0] == sides[1] else self._solve_alone(1)
        """For each side: its share by its board and the rank of the score on which the other has finished."""
        self.after_move = np.zeros((size, size))
        """Side 0's share when it has just moved, by its board and then side 1's."""
        self.after_move[SHUT_BOX] = 1 - self.alone[1][:, SHUT_BOX]
        if sides[0] == sides[1]:
            self._solve_equal_sides()
        else:
            self._solve_unequal_sides()

    def values(self, side: int, other_board: int) -> BoardValues:
        """One side's share by its own board, while the other has yet to finish and is on this one."""
        waiting = slice(other_board, other_board + 1)
        after_move = self.after_move[:, waiting].copy() if side == 0 else self._after_move_of_side_1(waiting)
        by_dice = self._roll(side, self._every_board, waiting, after_move)
        stuck = 1 - self.alone[1 - side][other_board, self._ranks]
        by_cell = self._every_board.best_moves(after_move)[:, :, 0] + self._every_board.is_dead * stuck
        return BoardValues(np.concatenate([after_move[:, 0], stuck]), by_dice[:, :, 0].T, by_cell.T.ravel())

    def payoffs_alone(self, side: int, columns: slice) -> Floats:
        """A side's share by the rank of its own final score, and then that of the other's, for these `columns`."""
        scores, player, finished = self.turn.score_ranks.scores, self._sides[side], self._sides[1 - side]
        totals = [finished.total_after(score) for score in scores[columns]]
        ahead_below = [bisect_left(scores, total, key=player.total_after) for total in totals]
        level_below = [bisect_right(scores, total, key=player.total_after) for total in totals]
        ranks = np.arange(len(scores))[:, None]
        payoffs = np.where(ranks < ahead_below, 1.0, (ranks < level_below) / 2)
        if self.turn.rules.shutting_wins:
            payoffs[SHUT_BOX] = 1
            if columns.start == SHUT_BOX:  # The other has won already.
                payoffs[:, SHUT_BOX] = 0
        return payoffs

    def _solve_alone(self, side: int) -> Floats:
        steps = [self._step(layer) for layer in self._graph.boards.layers]
        largest = max(steps, key=lambda step: len(step.boards))
        alone = np.empty((len(self._ranks), len(self.turn.score_ranks.scores)))
        for columns in in_batches(slice(0, alone.shape[1]), largest):
            payoffs = self.payoffs_alone(side, columns)[self._ranks]
            rows = np.empty_like(payoffs)
            for step in steps:
                rows[step.boards] = np.maximum(*step.by_dice(step.best_moves(rows), payoffs[step.boards]))
            alone[:, columns] = rows
        return alone

    def _solve_unequal_sides(self) -> None:
        size = len(self.after_move)
        for layer in self._graph.boards.layers[1:]:
            for boards in in_batches(layer, self._every_board):
                by_dice = self._roll(1, self._every_board, boards, self._after_move_of_side_1(boards))
                self.after_move[boards] = 1 - np.maximum(*by_dice).T
                report_progress(boards.stop / size)

    def _solve_equal_sides(self) -> None:
        """The one table serves both, which halves the work."""
        table = self.after_move
        for rolling, waiting, solved in growing_square(self._graph, self._step):
            by_dice = self._roll(0, rolling, waiting, table[:solved, waiting].copy())
            table[waiting, rolling.boards[0] : rolling.boards[-1] + 1] = 1 - np.maximum(*by_dice).T
            report_progress((solved / len(table)) ** 2)
        report_progress(1)

    def _after_move_of_side_1(self, boards: slice) -> Floats:
        """Side 1's share when it has just moved, by its board and then side 0's, which is one of `boards`."""
        by_dice = self._roll(0, self._step(boards), self._all, self.after_move)
        after_move: Floats = np.ascontiguousarray(1 - np.maximum(*by_dice).T)
        after_move[SHUT_BOX] = 1 - self.alone[0][boards, SHUT_BOX]
        return after_move

    def _roll(self, side: int, rolling: RollStep, waiting: slice, after_move: Floats) -> Floats:
        """A side's share with one die and with two, by its own board and then the waiting side's."""
        alone, ranks = self.alone[1 - side], self._ranks.take(rolling.boards)
        by_cell = rolling.best_moves(after_move)
        if_stuck = 1 - alone[waiting].T[ranks]
        by_dice = rolling.by_dice(by_cell, if_stuck)
        if self.turn.rules.pass_dice:
            if_taken = 1 - self._passed_dice(alone, self._step(waiting), ranks)
            checkpoint()
            by_cell += rolling.is_dead[:, :, None] * np.minimum(if_stuck, if_taken)
            by_dice[1] = rolling.by_dice(by_cell, 0)[1]
        return by_dice

    def _step(self, boards: slice) -> RollStep:
        return self._every_board if boards == self._all else RollStep(self._graph, np.arange(boards.start, boards.stop))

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


def growing_square(graph: MoveGraph, step_of: Callable[[slice], RollStep]) -> Iterator[tuple[RollStep, slice, int]]:
    """An order for equal sides: the boards that roll, those that wait, and how many boards the moves can lead to.

    The square of solved pairs grows by a layer at a time: first where the new boards roll, and then where they wait.
    """
    for layer in graph.boards.layers[1:]:
        for rolling_boards, waiting_boards in (layer, slice(1, layer.start)), (slice(0, layer.stop), layer):
            rolling = step_of(rolling_boards)
            for waiting in in_batches(waiting_boards, rolling):
                yield rolling, waiting, layer.start


def in_batches(columns: slice, step: RollStep) -> list[slice]:
    """Runs of these columns, each as many as `step` should take at once."""
    most = min(max(_CELLS_PER_BATCH // step.is_dead.size, 8), _MOST_COLUMNS)
    return [slice(first, min(first + most, columns.stop)) for first in range(columns.start, columns.stop, most)]
