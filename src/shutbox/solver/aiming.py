"""Finding the score to aim for.

The chance to win drops in steps as the final score rises. A choice that costs points on average can only be better
for winning by ending past one of those steps less often. The aim is the step at which it gains most.
"""

import numpy as np

from shutbox.engine.game import Game
from shutbox.solver.aim import Aim, AimKind
from shutbox.solver.choices import Choice
from shutbox.solver.rating import rate
from shutbox.solver.ties import as_good_as, best_of, ranked
from shutbox.solver.turn import solved_turn
from shutbox.solver.values import BoardValues, best_values

_STEPS_TRIED = 8
"""Each takes a solve of the turn, so only the highest steps are tried."""


def find_aim(game: Game, for_winning: BoardValues, better: Choice, other: Choice) -> Aim | None:
    """The score that `better` is played for. None if no one score explains it, as when it spoils the passed dice."""
    turn = solved_turn(game.rules)
    boards = turn.graph.boards
    can_end_on = (boards.masks & ~game.board) == 0
    scores, ranks = np.unique(boards.scores[can_end_on], return_inverse=True)
    shares = np.bincount(ranks, for_winning.rows[len(boards) :][can_end_on]) / np.bincount(ranks)
    drops = (shares[:-1] - shares[1:]).tolist()

    gains: dict[Aim, float] = {}
    for step in sorted(ranked(range(len(drops)), drops.__getitem__)[:_STEPS_TRIED]):
        reaching = best_values(turn.graph, (boards.scores <= scores[step]).astype(float))
        ours, theirs = (rate(turn, game.board, choice, reaching).win_share or 0 for choice in (better, other))
        if not as_good_as(theirs, ours) and not as_good_as(shares[step + 1], shares[step]):
            gains[_named(game, int(scores[step]), int(scores[step + 1]))] = drops[step] * (ours - theirs)
    # Nobody aims for a tie with a choice that also wins outright more often.
    can_beat = any(aim.kind is AimKind.BEAT for aim in gains)
    aims = [aim for aim in gains if not (can_beat and aim.kind is AimKind.TIE)]
    return best_of(aims, gains.__getitem__)[0] if aims else None


def _named(game: Game, score: int, next_score: int) -> Aim:
    """What happens between two scores, of which the box can leave none in between."""
    rules, head_start, total = game.rules, game.head_starts[game.seat], game.totals[game.seat]
    limit = rules.limit

    def most_for(highest_total: int) -> int | None:
        """The most that the box may score to keep the total this low, if that is what happens here."""
        most = highest_total - total + head_start
        return most if highest_total >= total and score <= most < next_score else None

    if game.leaders and game.is_deciding_round:
        to_beat = game.totals[game.leaders[0]]
        for highest_total, kind in ((to_beat - 1, AimKind.BEAT), (to_beat, AimKind.TIE)):
            if (most := most_for(highest_total)) is not None:
                return Aim(most, kind)
    if limit and not game.is_last_round and (most := most_for(limit - 1)) is not None:
        return Aim(most, AimKind.STAY_IN if rules.knockout else AimKind.PLAY_ON, limit)
    return Aim(score, AimKind.BEST_CHANCE)
