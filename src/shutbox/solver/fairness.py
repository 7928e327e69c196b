"""The figures behind head starts: average scores at any skill."""

from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import check_rules_allow_head_start, most_head_start
from shutbox.solver.policies import best_flow, greedy_flow, random_flow
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.chances import KNOWN_OPTIONS


def check_can_be_fair(rules: Rules) -> None:
    """Raise `ShutboxError` unless fair head starts can be worked out under these rules."""
    check_rules_allow_head_start(rules)
    if unknown := rules.match_options - KNOWN_OPTIONS:
        raise ShutboxError(f"A fair head start cannot be worked out with {listed(sorted(unknown))}.")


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
