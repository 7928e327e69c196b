"""The chance of a tie when two equal sides take one roll each in turn.

It goes through the states in the table's order. The shares say what each player chooses, and the chance of a tie is
carried along those choices. Only comparisons ask for it, so it is no part of the table.
"""

import numpy as np

from shutbox.solver.boards import Flags, Floats, Indices
from shutbox.solver.checkpoints import checkpoint, report_progress
from shutbox.solver.policies import chooses_one_die
from shutbox.solver.ties import as_good_as
from shutbox.solver.winning.alternate.table import SHUT_BOX, AlternateTable, growing_square, in_batches
from shutbox.solver.winning.roll_step import RollStep


class AlternateTies:
    """The chances of a tie that go with a table's shares. Neither side may have a head start or a lead."""

    def __init__(self, table: AlternateTable) -> None:
        self._table, self._turn, self._graph = table, table.turn, table.turn.graph
        self._ranks = self._turn.score_ranks.of_board
        self._alone_shares = table.alone[0]
        self._alone = self._solve_alone()

    def at_start(self) -> float:
        """The chance that the two finish level, from fresh boxes."""
        ties = np.zeros(self._table.after_move.shape)
        ties[SHUT_BOX] = self._alone[:, SHUT_BOX]
        for rolling, waiting, solved in growing_square(self._graph, self._step):
            shares_after_move = self._table.after_move[:solved, waiting].copy()
            before_roll = self._roll(rolling, waiting, shares_after_move, ties[:solved, waiting].copy())
            ties[waiting, rolling.boards[0] : rolling.boards[-1] + 1] = before_roll.T
            report_progress((solved / len(ties)) ** 2)
        report_progress(1)
        return float(ties[self._graph.fresh, self._graph.fresh])

    def _step(self, boards: slice) -> RollStep:
        return RollStep(self._graph, np.arange(boards.start, boards.stop), self._turn.tie_break.targets)

    def _solve_alone(self) -> Floats:
        """By the board of the one who plays on, and the rank of the other's score."""
        ties = np.zeros_like(self._alone_shares)
        for layer in self._graph.boards.layers:
            step = self._step(layer)
            for columns in in_batches(slice(0, ties.shape[1]), step):
                if_stuck = self._table.payoffs_alone(0, columns)[self._ranks[layer]]
                lower = slice(0, layer.start), columns
                cell_shares, cell_ties = step.along_best_moves(self._alone_shares[lower].copy(), ties[lower].copy())
                shares = step.by_dice(cell_shares, if_stuck)
                tie_chances = step.by_dice(cell_ties, np.where(if_stuck == 0.5, 1.0, 0.0))
                ties[layer, columns] = self._with_best_dice(step, shares, tie_chances)
        return ties

    def _roll(self, rolling: RollStep, waiting: slice, shares_after_move: Floats, ties_after_move: Floats) -> Floats:
        """The chance of a tie before a roll, by the board of the player on turn and then the other's."""
        ranks = self._ranks[rolling.boards]
        cell_shares, cell_ties = rolling.along_best_moves(shares_after_move, ties_after_move)
        others_share, ties_if_stuck = self._alone_shares[waiting].T[ranks], self._alone[waiting].T[ranks]
        shares, ties = rolling.by_dice(cell_shares, 1 - others_share), rolling.by_dice(cell_ties, ties_if_stuck)
        if self._turn.rules.pass_dice:
            is_taken, taken_shares, taken_ties = self._passed_dice(self._step(waiting), ranks)
            is_dead = rolling.is_dead[:, :, None]
            cell_shares += is_dead * (1 - np.where(is_taken, taken_shares, others_share))
            checkpoint()
            cell_ties += is_dead * np.where(is_taken, taken_ties, ties_if_stuck)
            shares[1], ties[1] = rolling.by_dice(cell_shares, 0)[1], rolling.by_dice(cell_ties, 0)[1]
        return self._with_best_dice(rolling, shares, ties)

    def _passed_dice(self, waiting: RollStep, ranks: Indices) -> tuple[Flags, Floats, Floats]:
        """By throw, rank to beat and waiting board: whether the dice are taken, and the share and ties if so."""
        ranks, position = np.unique(ranks, return_inverse=True)
        up_to_waiting = slice(0, waiting.boards[-1] + 1)
        alone_shares = self._alone_shares[up_to_waiting].take(ranks, axis=1)
        shares, ties = waiting.along_best_moves(alone_shares, self._alone[up_to_waiting].take(ranks, axis=1))

        if_rolled, for_score = alone_shares[waiting.boards], self._turn.for_score
        score_if_taken = for_score.by_cell.reshape(-1, self._graph.throws)[waiting.boards].T
        wins_a_tie = as_good_as(score_if_taken, for_score.rows[waiting.boards])[:, :, None]
        is_on_offer = ~waiting.is_dead & self._graph.dice_allowed[waiting.boards, 1]
        is_better = as_good_as(shares, if_rolled) & (wins_a_tie | ~as_good_as(if_rolled, shares))
        is_taken = is_on_offer[:, :, None] & is_better
        checkpoint()
        is_taken, shares, ties = is_taken.swapaxes(1, 2), shares.swapaxes(1, 2), ties.swapaxes(1, 2)
        return is_taken[:, position], shares[:, position], ties[:, position]

    def _with_best_dice(self, step: RollStep, shares: Floats, ties: Floats) -> Floats:
        """`ties` for the number of dice that is best by `shares`."""
        one_die = chooses_one_die(shares[0], shares[1], self._turn.tie_break.one_die[step.boards, None])
        chosen: Floats = np.where(one_die, ties[0], ties[1])
        return chosen
