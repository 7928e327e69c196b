"""The chance of a tie when two equal sides take one roll each in turn.

Best play is known from the table, so chance is pushed forward from two fresh boxes, a roll at a time. Only a few of all
the pairs of boards are ever reached, and only those are visited.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from shutbox.analysis.boards import Flags, Floats, Indices
from shutbox.analysis.checkpoints import checkpoint
from shutbox.analysis.contests.alternate.table import SHUT_BOX, AlternateTable
from shutbox.analysis.policies import chooses_one_die
from shutbox.analysis.ties import as_good_as
from shutbox.analysis.turn import SolvedTurn

_POSITIONS_AT_ONCE = 2000


class _Reached(NamedTuple):
    """Positions before a roll, with the chance of each."""

    boards: Indices
    others: Indices
    """The other's board, or the rank of their score once they have finished."""
    chances: Floats


class _Moves(NamedTuple):
    """The best move for each position and throw."""

    boards: Indices
    worth: Floats
    is_dead: Flags


def tie_chance(table: AlternateTable) -> float:
    """The chance that the two finish level. Neither may have a head start or a lead."""
    graph = table.turn.graph
    fresh = np.array([graph.fresh])
    playing, alone = [_Reached(fresh, fresh, np.ones(1))], []
    while playing:
        rolled = [_roll_in_turn(table, some) for some in _merged(playing, len(graph.boards))]
        playing = [still_playing for still_playing, _ in rolled]
        alone += [left_alone for _, left_alone in rolled]

    ties = 0.0
    while alone:
        rolled_alone = [_roll_alone(table, some) for some in _merged(alone, len(graph.boards))]
        alone = [still_playing for still_playing, _ in rolled_alone]
        ties += sum(chance for _, chance in rolled_alone)
    return ties


def _roll_in_turn(table: AlternateTable, reached: _Reached) -> tuple[_Reached, _Reached]:
    """After a roll with both in play: the positions where both still are, and those where the other is left alone."""
    turn, alone = table.turn, table.alone[0]
    ranks = turn.score_ranks.of_board[reached.boards]
    moves = _best_moves(turn, reached.boards, table.after_move, reached.others)
    waiting = np.broadcast_to(reached.others[:, None], moves.boards.shape)
    # After a dead roll of two dice, the other's board: as it is, or after they have taken the dice.
    after_offer = _after_offer(table, reached.others, ranks) if turn.rules.pass_dice else waiting

    stuck_by_dice = [1 - alone[boards, ranks[:, None]] for boards in (waiting, after_offer)]
    one_die, chances = _throw_chances(turn, reached, moves, *stuck_by_dice)
    shuts = ~moves.is_dead & (moves.boards == SHUT_BOX)
    finishes = moves.is_dead | shuts
    left_on = np.where(shuts | one_die[:, None], waiting, after_offer)
    to_beat = np.where(shuts, SHUT_BOX, ranks[:, None])
    return (
        _Reached(waiting[~finishes], moves.boards[~finishes], chances[~finishes]),
        _Reached(left_on[finishes], to_beat[finishes], chances[finishes]),
    )


def _after_offer(table: AlternateTable, boards: Indices, ranks: Indices) -> Indices:
    """For each position and passed throw: the board after the best move if the dice are taken, or else as it was."""
    turn, alone = table.turn, table.alone[0]
    offer = _best_moves(turn, boards, alone, ranks)
    if_rolled = alone[boards, ranks][:, None]
    by_score = turn.for_score
    best_for_score = by_score.by_cell.reshape(-1, turn.graph.throws)[boards]
    scores_as_well = as_good_as(best_for_score, by_score.rows[boards, None])
    is_better = as_good_as(offer.worth, if_rolled) & (scores_as_well | ~as_good_as(if_rolled, offer.worth))
    is_on_offer = ~offer.is_dead & turn.graph.dice_allowed[boards, 1:]
    return np.where(is_on_offer & is_better, offer.boards, boards[:, None])


def _roll_alone(table: AlternateTable, reached: _Reached) -> tuple[_Reached, float]:
    """After a roll by the only one in play: the positions where they go on, and the chance that they have tied."""
    turn = table.turn
    ranks = turn.score_ranks.of_board[reached.boards]
    shutting_wins = turn.rules.shut_wins and turn.rules.is_one_round
    is_level = (ranks == reached.others) & ~(shutting_wins & (ranks == SHUT_BOX))
    stuck = ((ranks < reached.others) + is_level / 2)[:, None]
    moves = _best_moves(turn, reached.boards, table.alone[0], reached.others)
    _, chances = _throw_chances(turn, reached, moves, stuck, stuck)
    goes_on = ~moves.is_dead
    others = np.broadcast_to(reached.others[:, None], goes_on.shape)
    ties = float((chances * moves.is_dead)[is_level].sum())
    return _Reached(moves.boards[goes_on], others[goes_on], chances[goes_on]), ties


def _best_moves(turn: SolvedTurn, boards: Indices, table: Floats, columns: Indices) -> _Moves:
    """The moves that reach most in each position's column of `table`; among equals, the lowest expected score."""
    checkpoint()
    graph = turn.graph
    cells = (boards[:, None] * graph.throws + np.arange(graph.throws)).ravel()
    columns = np.repeat(columns, graph.throws)
    first_edges, edge_counts = graph.starts[cells], graph.edges_in[cells]
    best = turn.tie_break.targets[first_edges]
    is_dead = best >= len(graph.boards)
    best[is_dead] = SHUT_BOX
    worth = table[best, columns]
    has_more = np.arange(len(cells))
    for k in range(1, edge_counts.max()):
        checkpoint()
        has_more = has_more[edge_counts[has_more] > k]
        tried = turn.tie_break.targets[first_edges[has_more] + k]
        tried_worth = table[tried, columns[has_more]]
        is_better = ~as_good_as(worth[has_more], tried_worth)
        best[has_more[is_better]], worth[has_more[is_better]] = tried[is_better], tried_worth[is_better]
    shape = len(boards), graph.throws
    return _Moves(best.reshape(shape), worth.reshape(shape), is_dead.reshape(shape))


def _throw_chances(
    turn: SolvedTurn, reached: _Reached, moves: _Moves, stuck_with_one: Floats, stuck_with_two: Floats
) -> tuple[Flags, Floats]:
    """Whether each position rolls one die, and the chance of reaching it and then each throw."""
    checkpoint()
    graph = turn.graph
    throw_chances: Floats = graph.ways.T / 36
    penalty = np.where(graph.dice_allowed[reached.boards], 0, -np.inf)
    with_one = np.where(moves.is_dead, stuck_with_one, moves.worth) @ throw_chances[0] + penalty[:, 0]
    with_two = np.where(moves.is_dead, stuck_with_two, moves.worth) @ throw_chances[1] + penalty[:, 1]
    one_die = chooses_one_die(with_one, with_two, turn.tie_break.one_die[reached.boards])
    return one_die, throw_chances[1 - one_die] * reached.chances[:, None]


def _merged(parts: list[_Reached], size: int) -> Iterator[_Reached]:
    """Each position that has any chance, once, a few at a time."""
    checkpoint()
    keys = np.concatenate([part.boards * size + part.others for part in parts])
    keys, position = np.unique(keys, return_inverse=True)
    chances = np.bincount(position, np.concatenate([part.chances for part in parts])).astype(float)
    keys, chances = keys[chances > 0], chances[chances > 0]
    for first in range(0, len(keys), _POSITIONS_AT_ONCE):
        some = slice(first, first + _POSITIONS_AT_ONCE)
        yield _Reached(keys[some] // size, keys[some] % size, chances[some])
