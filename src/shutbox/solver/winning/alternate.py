"""The `WinSolver` of a deciding round for two who take one roll each in turn, with or without passed dice.

**State.** Both boards, and who rolls next. Once one has finished, their score and the other's board.

**Recurrence.** The two shares add up to 1, so a move is worth 1 less the other's share on their next roll. A dead roll
is worth 1 less the other's share as they play on *alone* against that score, with the dice on offer if they are passed.

**Order.** Playing on alone comes first. Then side 0's boards, with the fewest open tiles first, each against all of
side 1's at once: side 0's roll leads to boards that are solved, and side 1's roll leads to what that has just given.
So only one of the two tables of pairs needs keeping, even where head starts make the sides differ. Equal
sides share it, and take a shorter way through.

**Ties.** Where the chance of a tie is wanted, it is the imaginary part of each share. It is then averaged over the dice
with the share, and follows each choice that the share decides.

On 12 tiles the table takes 134 MB, and twice that with the chance of a tie.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache

import numpy as np

from shutbox.engine.game import Game
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.solver.checkpoints import checkpoint, report_progress
from shutbox.solver.graph import Indices
from shutbox.solver.policies import BoardValues
from shutbox.solver.ties import as_good_as
from shutbox.solver.turn import SolvedTurn, solved_turn
from shutbox.solver.winning import deciding
from shutbox.solver.winning.chances import ANY_FORMAT, Obstacle, shares_of_two
from shutbox.solver.winning.deciding import Entrant
from shutbox.solver.winning.roll_step import RollStep, Worth, best_dice, for_other, in_batches

OPTIONS = ANY_FORMAT | {"alternate", "pass-dice"}

MOST_STATES = 20_000_000
"""Pairs of boards, and for each player pairs of a board and a score to beat. Each takes eight bytes."""

MOST_WORK = 5 * 10**8
"""Boards times the edges of the graph: the moves and dead rolls of all boards."""

_SHUT_BOX = 0
"""The number of the board with no tile open, and the rank of its score."""


def covers(game: Game) -> bool:
    """Whether two are left, the dice move on after every roll, and the game is sure to end with this round."""
    return game.rules.alternate and len(game.seats_in) == 2 and game.is_deciding_round


def obstacle(game: Game) -> Obstacle | None:
    turn = solved_turn(game.rules)
    boards, scores = len(turn.graph.boards), len(turn.scores)
    is_too_large = boards * (boards + 2 * scores) > MOST_STATES or boards * len(turn.graph.targets) > MOST_WORK
    return Obstacle.TOO_LARGE if is_too_large else None


def shares(game: Game) -> tuple[float, ...]:
    if not game.seats_to_come:
        return deciding.shares(game)
    own = float(values(game).by_dice[solved_turn(game.rules).index(game.board)].max())
    return shares_of_two(game, own)


def values(game: Game) -> BoardValues:
    """Being stuck is valued as if the dice were not passed."""
    if not game.seats_to_come:  # The other has finished, so this is a last turn like any other.
        return deciding.values(game)
    return _values(game.rules, _sides(game), game.seats_in.index(game.seat), game.boards[game.seats_to_come[0]])


def tie_chance(game: Game) -> float:
    fresh = solved_turn(game.rules).graph.fresh
    return float(_table(game.rules, _sides(game), with_ties=True).after_move[fresh, fresh].imag)


def _sides(game: Game) -> tuple[Entrant, ...]:
    """Side 0 is the lower of the two seats."""
    return tuple(Entrant.of(game, seat) for seat in game.seats_in)


@lru_cache(maxsize=1)
def _values(rules: Rules, sides: tuple[Entrant, ...], side: int, other_board: Tiles) -> BoardValues:
    return _table(rules, sides, with_ties=False).values(side, solved_turn(rules).index(other_board))


@lru_cache(maxsize=1)
def _table(rules: Rules, sides: tuple[Entrant, ...], *, with_ties: bool) -> "AlternateTable":
    _table.cache_clear()  # The last table must leave the memory before this one is made.
    return AlternateTable(solved_turn(rules), sides, with_ties=with_ties)


class AlternateTable:
    """The shares of two *sides*, 0 and 1, for every pair of boards."""

    def __init__(self, turn: SolvedTurn, sides: tuple[Entrant, ...], *, with_ties: bool) -> None:
        self._turn, self._graph, self._sides = turn, turn.graph, sides
        self._if_tied = 0.5 + 1j if with_ties else 0.5
        self._ranks = turn.ranks
        size = len(self._graph.boards)
        self._all = slice(0, size)
        self._every_board = RollStep(turn, np.arange(size))

        alone = self._solve_alone(0)
        self._alone = alone, alone if sides[0] == sides[1] else self._solve_alone(1)
        """For each side: its share by its board and the rank of the score on which the other has finished."""
        self.after_move = np.zeros((size, size), alone.dtype)
        """Side 0's share when it has just moved, by its board and then side 1's."""
        self.after_move[_SHUT_BOX] = for_other(self._alone[1][:, _SHUT_BOX])
        if sides[0] == sides[1]:
            self._solve_equal_sides()
        else:
            self._solve_unequal_sides()

    def values(self, side: int, other_board: int) -> BoardValues:
        """One side's share by its own board, while the other has yet to finish and is on this one."""
        waiting = slice(other_board, other_board + 1)
        after_move = self.after_move[:, waiting].copy() if side == 0 else self._after_move_of_side_1(waiting)
        by_dice = self._roll(side, self._every_board, waiting, after_move)
        stuck = 1 - self._alone[1 - side][other_board, self._ranks]
        by_cell = self._every_board.best_moves(after_move)[:, :, 0] + self._every_board.is_dead * stuck
        return BoardValues(np.concatenate([after_move[:, 0], stuck]), by_dice[:, :, 0].T, by_cell.T.ravel())

    def _payoffs_alone(self, side: int, columns: slice) -> Worth:
        """A side's share by the rank of its own final score, and then that of the other's, for these `columns`."""
        scores, player, finished = self._turn.scores, self._sides[side], self._sides[1 - side]
        totals = [finished.total_after(score) for score in scores[columns]]
        ahead_below = [bisect_left(scores, total, key=player.total_after) for total in totals]
        level_below = [bisect_right(scores, total, key=player.total_after) for total in totals]
        ranks = np.arange(len(scores))[:, None]
        payoffs = np.where(ranks < ahead_below, 1.0, (ranks < level_below) * self._if_tied)
        if self._turn.rules.shutting_wins:
            payoffs[_SHUT_BOX] = 1
            if columns.start == _SHUT_BOX:  # The other has won already.
                payoffs[:, _SHUT_BOX] = 0
        return payoffs

    def _solve_alone(self, side: int) -> Worth:
        steps = [self._step(layer) for layer in self._graph.boards.layers]
        largest = max(steps, key=lambda step: len(step.boards))
        alone = np.empty((len(self._ranks), len(self._turn.scores)), type(self._if_tied))
        for columns in in_batches(slice(0, alone.shape[1]), largest):
            payoffs = self._payoffs_alone(side, columns)[self._ranks]
            rows = np.empty_like(payoffs)
            for step in steps:
                rows[step.boards] = self._best_dice(step, step.by_dice(step.best_moves(rows), payoffs[step.boards]))
            alone[:, columns] = rows
        return alone

    def _solve_unequal_sides(self) -> None:
        size = len(self.after_move)
        for layer in self._graph.boards.layers[1:]:
            for boards in in_batches(layer, self._every_board):
                by_dice = self._roll(1, self._every_board, boards, self._after_move_of_side_1(boards))
                self.after_move[boards] = for_other(self._best_dice(self._every_board, by_dice)).T
                report_progress(boards.stop / size)

    def _solve_equal_sides(self) -> None:
        """The one table serves both, which halves the work.

        The square of solved pairs grows by a layer at a time: first where its boards roll, and then where they wait.
        """
        table = self.after_move
        for layer in self._graph.boards.layers[1:]:
            for rolling_boards, waiting_boards in (layer, slice(1, layer.start)), (slice(0, layer.stop), layer):
                rolling = self._step(rolling_boards)
                for waiting in in_batches(waiting_boards, rolling):
                    by_dice = self._roll(0, rolling, waiting, table[: layer.start, waiting].copy())
                    table[waiting, rolling_boards] = for_other(self._best_dice(rolling, by_dice)).T
                    report_progress((layer.start / len(table)) ** 2)
        report_progress(1)

    def _after_move_of_side_1(self, boards: slice) -> Worth:
        """Side 1's share when it has just moved, by its board and then side 0's, which is one of `boards`."""
        rolling = self._step(boards)
        by_dice = self._roll(0, rolling, self._all, self.after_move)
        after_move = np.ascontiguousarray(for_other(self._best_dice(rolling, by_dice)).T)
        after_move[_SHUT_BOX] = for_other(self._alone[0][boards, _SHUT_BOX])
        return after_move

    def _roll(self, side: int, rolling: RollStep, waiting: slice, after_move: Worth) -> Worth:
        """A side's share with one die and with two, by its own board and then the waiting side's."""
        alone, ranks = self._alone[1 - side], self._ranks.take(rolling.boards)
        by_cell = rolling.best_moves(after_move)
        by_dice = rolling.by_dice(by_cell, for_other(alone[waiting].T[ranks]))
        if self._turn.rules.pass_dice:
            by_cell += rolling.is_dead[:, :, None] * self._after_passing(alone, self._step(waiting), ranks)
            by_dice[1] = rolling.by_dice(by_cell, 0)[1]
        return by_dice

    def _best_dice(self, step: RollStep, by_dice: Worth) -> Worth:
        return best_dice(by_dice, self._turn.tie_break.one_die[step.boards, None])

    def _step(self, boards: slice) -> RollStep:
        if boards == self._all:
            return self._every_board
        return RollStep(self._turn, np.arange(boards.start, boards.stop))

    def _after_passing(self, alone: Worth, waiting: RollStep, ranks: Indices) -> Worth:
        """The share of a player who passes the dice on, by the throw, the rank of their score and the other's board."""
        ranks, position = np.unique(ranks, return_inverse=True)  # Each score is worked out once.
        alone = alone[: waiting.boards[-1] + 1].take(ranks, axis=1)
        taken, rolled, for_score = waiting.best_moves(alone), alone[waiting.boards], self._turn.for_score
        score_if_taken = for_score.by_cell.reshape(-1, self._graph.throws)[waiting.boards].T
        wins_a_tie = as_good_as(score_if_taken, for_score.rows[waiting.boards])[:, :, None]
        is_better = as_good_as(taken.real, rolled.real) & (wins_a_tie | ~as_good_as(rolled.real, taken.real))
        is_on_offer = ~waiting.is_dead & self._graph.dice_allowed[waiting.boards, 1]
        checkpoint()
        chosen = np.where(is_on_offer[:, :, None] & is_better, taken, rolled)
        return for_other(chosen).swapaxes(1, 2).take(position, axis=1)
