"""The `WinSolver` of a race of one round for two, with whole turns or a roll each.

**State.** Both boards, and who rolls next. A box that has ended is a stuck one, which only ever passes the dice, so it
needs no state of its own. Two stuck boxes are compared by their scores.

**Recurrence.** A dead roll leads to the same two boards with the other player to roll, so those two states are solved
together. Say that the roller's dice have the chance `miss` of no move, and that their moves are worth `moving` when
weighted by their chances. With the same two figures for the other player,

    share = moving + miss × (1 − other's share)        other's share = other's moving + other's miss × (1 − share)

That gives a share for each pair of numbers of dice. The roller takes the best, against the other's best answer. Dice
that can have no move are left out while others can, since they could stall the race for ever.

**Order.** A move leads to a board with fewer open tiles, so pairs of layers are solved from the smallest up.

**Ties** are carried as in `alternate.py`, which has the same limits of size.
"""

from functools import lru_cache

import numpy as np

from shutbox.engine.game import Game
from shutbox.engine.rules import Rules
from shutbox.solver.checkpoints import checkpoint, report_progress
from shutbox.solver.policies import BoardValues
from shutbox.solver.race import live_ways
from shutbox.solver.turn import SolvedTurn, solved_turn
from shutbox.solver.winning import alternate
from shutbox.solver.winning.chances import Obstacle, shares_of_two
from shutbox.solver.winning.roll_step import RollStep, Worth, best_dice, for_other, in_batches

OPTIONS = frozenset({"race", "alternate", "shut-wins", "roll-off"})


def covers(game: Game) -> bool:
    """Whether two are left in a race."""
    return game.rules.race and len(game.seats_in) == 2


def obstacle(game: Game) -> Obstacle | None:
    return alternate.obstacle(game)


def shares(game: Game) -> tuple[float, ...]:
    index, other = solved_turn(game.rules).index, game.other_seat
    own = float(_table(game.rules, with_ties=False).shares[index(game.board), index(game.boards[other])])
    return shares_of_two(game, own)


def values(game: Game) -> BoardValues:
    """The second half of the rows has what a dead roll on each board is worth."""
    return _table(game.rules, with_ties=False).values(solved_turn(game.rules).index(game.boards[game.other_seat]))


def tie_chance(game: Game) -> float:
    graph = solved_turn(game.rules).graph
    can_be_stuck = not live_ways(graph)[1:].any(axis=1).all()  # Only two stuck boxes can tie.
    return float(_table(game.rules, with_ties=can_be_stuck).shares[graph.fresh, graph.fresh].imag)


@lru_cache(maxsize=1)
def _table(rules: Rules, *, with_ties: bool) -> "RaceTable":
    _table.cache_clear()  # The last table must leave the memory before this one is made.
    return RaceTable(solved_turn(rules), with_ties=with_ties)


class RaceTable:
    """The share of the player who is about to roll, for every pair of boards."""

    def __init__(self, turn: SolvedTurn, *, with_ties: bool) -> None:
        self._turn, graph = turn, turn.graph
        self._if_tied = 0.5 + 1j if with_ties else 0.5
        live = live_ways(graph).T
        self._is_stuck = live.max(axis=0) == 0
        self._miss = 1 - live / 36
        """For one die and for two, and each board: the chance of no move."""
        self._stalls = (live == 0) & ~self._is_stuck
        """Likewise: whether those dice are left out."""

        size, layers = len(graph.boards), graph.boards.layers[1:]
        self.shares = np.zeros((size, size), type(self._if_tied))
        """By the roller's board and then the other's. Board 0 is the shut box, which has won."""
        self.shares[0] = 1
        steps = [RollStep(turn, np.arange(layer.start, layer.stop)) for layer in layers]
        for larger, layer in enumerate(layers):
            for smaller, other_layer in enumerate(layers[: larger + 1]):
                moving, others_moving = self._moving(steps[larger], other_layer), self._moving(steps[smaller], layer)
                self.shares[layer, other_layer] = self._settle(layer, other_layer, moving, others_moving)
                self.shares[other_layer, layer] = self._settle(other_layer, layer, others_moving, moving)
            report_progress((layer.stop / size) ** 2)
        self._every_board = RollStep(turn, np.arange(size))

    def values(self, other_board: int) -> BoardValues:
        """A player's share by their own board, while the other is on this one."""
        step = self._every_board
        after_move = self._after_move(len(self.shares), slice(other_board, other_board + 1))
        after_miss = 1 - self.shares[other_board]
        by_cell = step.best_moves(after_move)
        by_dice = step.by_dice(by_cell, after_miss[:, None])[:, :, 0]
        by_dice = np.minimum(by_dice, self.shares[:, other_board])  # Stalling is never advised.
        by_throw = by_cell[:, :, 0] + step.is_dead * after_miss
        return BoardValues(np.concatenate([after_move[:, 0], after_miss]), by_dice.T, by_throw.T.ravel())

    def _after_move(self, boards: int, waiting: slice) -> Worth:
        """The share of a player who has just moved, for so many of the first boards, by the other's board."""
        if self._turn.rules.alternate:
            return np.ascontiguousarray(for_other(self.shares[waiting, :boards]).T)
        return self.shares[:boards, waiting].copy()

    def _moving(self, rolling: RollStep, waiting: slice) -> Worth:
        """What the rolls that have a move are worth, by (dice, the roller's board, the other's board)."""
        after_moves = (self._after_move(rolling.boards[0], some) for some in in_batches(waiting, rolling))
        by_dice = np.concatenate([rolling.by_dice(rolling.best_moves(rows), 0) for rows in after_moves], axis=2)
        return np.where(np.isinf(by_dice), 0, by_dice)

    def _settle(self, own: slice, other: slice, moving: Worth, others_moving: Worth) -> Worth:
        """The roller's share, by their board and the other's."""
        checkpoint()
        # Each array is by (own dice, other's dice, own board, other's board).
        miss, others_miss = self._miss[:, None, own, None], self._miss[None, :, None, other]
        if_other_moves = for_other(others_moving.swapaxes(1, 2)) - others_miss
        someone_moves = 1 - miss * others_miss
        by_dice = (moving[:, None] + miss * if_other_moves) / np.where(someone_moves, someone_moves, 1)

        one_die = self._turn.tie_break.one_die
        others_by_dice = np.where(self._stalls[:, None, None, other], -1, for_other(by_dice.swapaxes(0, 1)))
        own_by_dice = np.where(self._stalls[:, own, None], -1, for_other(best_dice(others_by_dice, one_die[other])))
        best = best_dice(own_by_dice, one_die[own, None])

        is_over = self._is_stuck[own, None] & self._is_stuck[other]
        if not is_over.any():
            return best
        lead = self._turn.ranks[other] - self._turn.ranks[own, None]
        return np.where(is_over, (lead > 0) + (lead == 0) * self._if_tied, best)
