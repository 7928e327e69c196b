"""The figures behind head starts: average scores at any skill, and a beginner's share against greedy play."""

from typing import NamedTuple

import numpy as np

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.head_starts import check_rules_allow_head_start, most_head_start
from shutbox.engine.rules import Rules
from shutbox.solver.policies import best_flow, greedy_flow, random_flow
from shutbox.solver.turn import solved_turn

_KNOWN_OPTIONS = frozenset({"rounds", "knockout", "until", "shut-wins", "roll-off", "alternate", "pass-dice"})
"""The match options that leave one box against another a fair guide."""


class Fairness(NamedTuple):
    """A head start, and the beginner's share of the win without it and with it."""

    head_start: int
    share_before: float
    share_after: float


def average_counted_scores(rules: Rules, randomness: float, *, is_greedy: bool = False) -> list[float]:
    """The average counted score with each head start from 0 up.

    The player makes this share of their choices at random. The rest are the best, or the highest if `is_greedy`.
    """
    turn = solved_turn(rules)
    usual = greedy_flow(turn.graph) if is_greedy else best_flow(turn.graph, turn.for_score)
    scores = turn.distribution((1 - randomness) * usual + randomness * random_flow(turn.graph), rules.fresh_board)
    return [
        sum(chance * max(score - head_start, 0) for score, chance in scores.items())
        for head_start in range(most_head_start(rules) + 1)
    ]


def beginners_shares(rules: Rules) -> list[float]:
    """The beginner's share with each head start from 0 up. A tie counts half, and each starts half of the games."""
    turn = solved_turn(rules)
    beginner = turn.distribution(random_flow(turn.graph), rules.fresh_board)
    greedy = turn.distribution(greedy_flow(turn.graph), rules.fresh_board)
    chances = np.outer(list(beginner.values()), list(greedy.values()))
    ours, theirs = np.meshgrid(list(beginner), list(greedy), indexing="ij")

    # A box that is really shut then beats one that only counts 0.
    loses_on_the_spot = rules.shutting_wins & (theirs == 0) & (ours > 0)

    def share(head_start: int) -> float:
        counted = np.maximum(ours - head_start, 0)
        wins, ties = counted < theirs, (counted == theirs) & ~loses_on_the_spot
        return float(chances[wins].sum() + chances[ties].sum() / 2)

    return [share(head_start) for head_start in range(most_head_start(rules) + 1)]


def fairest(rules: Rules) -> Fairness:
    """The smallest head start that brings the share nearest to a half. Raises `ShutboxError` if there is none."""
    check_rules_allow_head_start(rules)
    if unknown := rules.match_options - _KNOWN_OPTIONS:
        raise ShutboxError(f"A fair head start cannot be worked out with {listed(sorted(unknown))}. Give a number.")
    shares = beginners_shares(rules)
    head_start = min(range(len(shares)), key=lambda points: abs(shares[points] - 0.5))
    if not head_start:
        raise ShutboxError(f"No head start makes these rules fairer: a beginner already wins {shares[0]:.1%}.")
    return Fairness(head_start, shares[0], shares[head_start])
