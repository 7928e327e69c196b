"""The two turns of a round: the starter's *opening*, and the other player's *reply*.

Only the opening can pass the dice on, since an offer does not outlast its round. Whoever replies opens the next round.

Arrays of values have an axis of *figures*: the share of the win, and after it the chance of a tie where that is wanted.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache

import numpy as np

from shutbox.engine.rules import Rules
from shutbox.solver.boards import Floats, Indices
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.matches.endings import TurnEndings
from shutbox.solver.winning.matches.pruning import promising_edges
from shutbox.solver.winning.matches.sweep import Sweep

SHARE, TIE = 0, 1
"""Where each figure stands."""

_MOST_SCORES_TO_PRUNE = 200
"""Pruning solves the turn once for each score, which does not pay with as many as `digits` has."""

_PAYOFFS_AT_ONCE = 500_000
"""With `digits` there are thousands of scores, and a payoff for each of them in every state would fill the memory."""


class Turns:
    """Both turns under one rule set, for any number of states at once."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.solved = solved_turn(rules)
        self.endings = TurnEndings(self.solved.graph)
        self.worst_score = int(self.endings.scores[-1])

    def net_scores(self, head_start: int) -> Indices:
        """What each score adds to the total of a player with this head start."""
        return np.maximum(self.endings.scores - head_start, 0)

    def reply(self, payoffs: Floats) -> Floats:
        """From the replier's payoffs by (figure, score, state), the *starter's* values by (offer, figure, state)."""
        values = self._reply.solve(payoffs.swapaxes(0, 1))
        values[:, SHARE] = 1 - values[:, SHARE]
        return values

    def opening(self, payoffs: Floats) -> Floats:
        """From the starter's payoffs by (offer, figure, score, state), their values by (figure, state)."""
        _, figures, _, states = payoffs.shape
        values: Floats = self._opening.solve(payoffs.swapaxes(1, 2).reshape(-1, figures, states))[0]
        return values

    def in_batches(self, solve: Callable[[Indices], Floats], states: Indices) -> Floats:
        """Solve some of the states at a time, and join the values along their last axis."""
        size = 1 + _PAYOFFS_AT_ONCE // (len(self.endings.scores) * self.endings.offers)
        return np.concatenate([solve(states[first : first + size]) for first in range(0, len(states), size)], axis=-1)

    @cached_property
    def _reply(self) -> Sweep:
        if self.rules.is_one_round or len(self.endings.scores) > _MOST_SCORES_TO_PRUNE:
            return Sweep(self.solved, self.endings, takes=True)
        return Sweep(self.solved, self.endings, promising_edges(self.solved, self.endings), takes=True)

    @cached_property
    def _opening(self) -> Sweep:
        return Sweep(self.solved, self.endings, passes=True) if self.endings.offers > 1 else self._reply


@lru_cache(maxsize=1)
def turns_of(rules: Rules) -> Turns:
    """The turns for these rules. The last are kept, since a game asks about the same rules throughout."""
    return Turns(rules)


def final_values(leads: Indices, figures: int) -> Floats:
    """The figures for a player who ends the match this far below the other's total, along a new first axis."""
    values = np.zeros((figures, *leads.shape))
    values[SHARE] = (leads > 0) + (leads == 0) / 2
    values[TIE : TIE + 1] = leads == 0
    return values
