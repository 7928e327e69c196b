"""How much of a match is solved. The limit is a size and never a time, so every machine gives the same answers.

The size of a solve is its states times the edges of the graph. A match that is too large as a whole is solved from the
point at which what is left of it fits.

With a limit to reach there are 2R² states, where R is the limit less the lower total. With n rounds still to come
there are 2n² × the worst score.
"""

from functools import lru_cache
from math import isqrt

from shutbox.engine.rules import Rules
from shutbox.solver.winning.matches.turns import Turns, turns_of

MOST_WORK = 3 * 10**9
"""The largest size that is solved."""

_FEWEST_EDGES = 8_000
"""A smaller graph counts as this large, since every state takes memory however few its moves are."""

_LONGEST_SOLVED_WHOLE = 128
"""A match up to this limit has one table from start to finish."""

MOST_SCORELESS = 0.99
"""A match with a limit is not solved if the players can make a round in which nobody scores likelier than this."""


def one_round_fits(turns: Turns) -> bool:
    """Whether one round is solved. It has a state for each score of its opening."""
    return len(turns.endings.scores) <= _most_states(turns)


def most_room(turns: Turns) -> int:
    """The most room below the limit that is solved: there are two states for each pair of rooms."""
    return isqrt(_most_states(turns) // 2)


def room_to_solve(turns: Turns, lowest_total: int) -> int:
    """How much room to solve for. Near the end of a long match, little is needed."""
    limit = turns.rules.limit
    needed = limit if limit <= _LONGEST_SOLVED_WHOLE else limit - lowest_total
    # Rounding up to a power of two lets one table serve for many rounds.
    return min(2 ** needed.bit_length(), limit, most_room(turns))


def most_rounds(turns: Turns) -> int:
    """How many rounds after this one are solved: n of them have about 2n² states for each point of the worst score."""
    return isqrt(_most_states(turns) // (2 * turns.worst_score))


@lru_cache(maxsize=1)
def scoreless_chance(rules: Rules, head_starts: tuple[int, int]) -> float:
    """How likely the players can make a round in which nobody scores, at most.

    It is the lower of the figures for the two starters, since they take it in turns to open.
    """
    turns = turns_of(rules)
    graph, is_offered = turns.solved.graph, turns.endings.offer_of_throw > 0
    opening, reply = [], []
    for head_start in head_starts:
        values = turns.endings.board_values((turns.net_scores(head_start) == 0).astype(float)[None])
        by_throw = values.by_cell.reshape(-1, graph.throws)[graph.fresh]
        opening.append(float(values.rows[graph.fresh]))
        reply.append(float(by_throw[is_offered].max(initial=opening[-1])))
    return min(opening[0] * reply[1], opening[1] * reply[0])


def _most_states(turns: Turns) -> int:
    return MOST_WORK // max(len(turns.solved.graph.targets), _FEWEST_EDGES)
