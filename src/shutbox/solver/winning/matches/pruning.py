"""Find the moves that can be best for some totals, so that a sweep can skip the rest.

A lower score never wins less often, so any payoff is a mixture of the goals "score this or less". Take the move that is
best for a low score. If plain play for a low score from there meets every one of those goals as often as another move
does with best play for that very goal, then the other move is never better. That is true of most moves.

It does not hold for a player who passes the dice on, since their payoff also depends on the last roll.
"""

import numpy as np

from shutbox.solver.boards import Flags
from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.policies import best_decisions, best_flow, follow
from shutbox.solver.ties import ROUNDING
from shutbox.solver.turn import SolvedTurn
from shutbox.solver.winning.matches.endings import TurnEndings
from shutbox.solver.winning.matches.sweep import Sweep

_GOALS_AT_ONCE = 24
_EDGES_AT_ONCE = 4096


def promising_edges(turn: SolvedTurn, endings: TurnEndings) -> Flags:
    """For each edge of the graph, whether some payoff that falls with the score may call for it."""
    graph = turn.graph
    steady_edges = best_decisions(graph, turn.for_score).edges
    kept = np.zeros(len(graph.targets), bool)
    kept[steady_edges] = True
    others = np.flatnonzero(~kept)
    every_move = Sweep(turn, endings)
    steady_flow = best_flow(graph, turn.for_score)

    ranks = np.arange(len(endings.scores))
    for first in range(0, len(ranks), _GOALS_AT_ONCE):
        meets_goal = (ranks[:, None] <= ranks[first : first + _GOALS_AT_ONCE]).astype(float)
        at_best = every_move.solve_boards(meets_goal[:, None])[:, 0]
        steadily = follow(graph, steady_flow, meets_goal[endings.rank]) + ROUNDING / 10
        for start in range(0, len(others), _EDGES_AT_ONCE):
            checkpoint()
            edges = others[start : start + _EDGES_AT_ONCE]
            steady_targets = graph.targets[steady_edges[graph.cells[edges]]]
            kept[edges] |= (at_best[graph.targets[edges]] > steadily[steady_targets]).any(axis=1)
    return kept
