"""What comes of one turn that is played for a low score, from any board."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shutbox.analysis.boards import Floats
from shutbox.analysis.checkpoints import checkpoint
from shutbox.analysis.contests.tallies import Tally
from shutbox.analysis.policies import best_decisions
from shutbox.analysis.turn import solved_turn
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles

_BOARDS_KEPT = 32
"""Enough for every player's board and a fresh one."""


class Endings(NamedTuple):
    """How a turn may end."""

    stuck: Tally
    """The scores of the boxes that are not shut."""
    shut_on_roll: Floats
    """The chance that the box is shut by the next roll, by the one after, and so on."""


class SteadyTurn:
    """Best play for a low score. Among equals it takes the highest move and two dice, as a hint does."""

    def __init__(self, rules: Rules) -> None:
        turn = solved_turn(rules)
        self._rules, self._boards = rules, turn.graph.boards
        edges, one_die = best_decisions(turn.graph, turn.for_score)
        # Both are indexed by board and throw.
        self._targets = turn.graph.targets[edges].reshape(len(self._boards), -1)
        self._chances = turn.graph.ways.T[1 - one_die] / 36
        self.different_scores = len(set(self._boards.scores.tolist()))
        self.endings = lru_cache(maxsize=_BOARDS_KEPT)(self._play_out)
        """How a turn ends from a board with a tile open."""

    def counted(self, board: Tiles, head_start: int, *, with_shut: bool = True) -> Tally:
        """What the turn adds to a total. Without `with_shut`, the boxes that are shut are left out."""
        stuck, shut_on_roll = self.endings(board)
        points = np.append(np.maximum(stuck.points - head_start, 0), 0)
        return Tally.of(points, np.append(stuck.chances, shut_on_roll.sum() if with_shut else 0))

    def _play_out(self, board: Tiles) -> Endings:
        size, shut_box = len(self._boards), self._boards.index(0)
        rolling, stuck = np.zeros(size), np.zeros(size)
        rolling[self._boards.index(board)] = 1
        shut_on_roll = np.zeros(self._rules.fresh_board.bit_count())
        for roll in range(board.bit_count()):  # Every move shuts a tile.
            checkpoint()
            reached = np.flatnonzero(rolling)
            moving = self._chances[reached] * rolling[reached, None]
            arrived = np.bincount(self._targets[reached].ravel(), moving.ravel(), 2 * size)
            rolling[:] = arrived[:size]
            stuck += arrived[size:]
            shut_on_roll[roll], rolling[shut_box] = rolling[shut_box], 0
        return Endings(Tally.of(self._boards.scores, stuck), shut_on_roll)


@lru_cache(maxsize=1)
def steady_turn(rules: Rules) -> SteadyTurn:
    """The turn for these rules. The last one is kept, since a game asks about the same rules throughout."""
    return SteadyTurn(rules)
