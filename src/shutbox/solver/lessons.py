"""What best play teaches, for a low score: where "highest first" fails, and when to roll one die."""

from typing import NamedTuple

import numpy as np

from shutbox.engine.dice import Faces
from shutbox.engine.moves import legal_moves
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, total
from shutbox.solver.graph import Flags, Floats, Indices
from shutbox.solver.policies import chooses_one_die, greedy_flow, random_flow, reach
from shutbox.solver.ties import as_good_as, best_of
from shutbox.solver.turn import SolvedTurn, solved_turn


class Slip(NamedTuple):
    """A position where the move that is played is not the best."""

    board: Tiles
    rolls: list[Faces]
    played: Tiles
    best: Tiles
    cost: float
    chance: float
    """The chance of meeting this position in a turn."""


class OneDie(NamedTuple):
    """When one die beats two, among the boards that can be reached and allow a choice of dice."""

    ever_a_choice: bool
    always_up_to: int
    """One die is as good as two on every board whose tiles total this or less."""
    also: list[Tiles]
    """The other boards where one die is better, likeliest first."""


def best_move(rules: Rules, board: Tiles, faces: Faces) -> Tiles:
    """The move with the lowest expected score, or the empty set where there is no move."""
    turn, moves = solved_turn(rules), legal_moves(rules, board, faces)
    return best_of(moves, lambda move: -turn.expected_score(board ^ move))[0] if moves else 0


def greedy_slips(rules: Rules, most: int) -> list[Slip]:
    """The slips that cost a greedy player most over many turns."""
    turn = solved_turn(rules)
    graph = turn.graph
    flow, first_edges = greedy_flow(graph), graph.starts[:-1]
    rolls_on, _ = reach(graph, flow, graph.fresh)
    chances = rolls_on.repeat(graph.throws) * flow[first_edges]
    return list(costliest_slips(turn, first_edges, chances, most).values())


def costliest_slips(turn: SolvedTurn, edges: Indices, chances: Floats, most: int) -> dict[int, Slip]:
    """By edge, the slips that cost most over many turns to a player who takes these edges with these chances."""
    graph, values = turn.graph, turn.for_score
    worth, best_worth = values.rows[graph.targets[edges]], values.by_cell[graph.cells[edges]]
    costs = best_worth - worth
    worse = np.flatnonzero((chances > 0) & ~as_good_as(worth, best_worth))
    worst_first = worse[np.argsort(-(costs * chances)[worse], kind="stable")]
    slips = {}
    for at in worst_first[:most]:
        edge = int(edges[at])
        board_number, throw = divmod(int(graph.cells[edge]), graph.throws)
        board, rolls = int(graph.boards.masks[board_number]), graph.rolls[throw]
        played = board ^ int(graph.boards.masks[graph.targets[edge]])
        best = best_move(turn.rules, board, rolls[0])
        slips[edge] = Slip(board, rolls, played, best, float(costs[at]), float(chances[at]))
    return slips


def one_die(rules: Rules) -> OneDie:
    """When to roll one die, as a rule of thumb and its exceptions."""
    turn = solved_turn(rules)
    graph = turn.graph
    with_one, with_two = turn.for_score.by_dice.T
    chances, _ = reach(graph, random_flow(graph), graph.fresh)
    is_choice = graph.dice_allowed.all(axis=1) & (chances > 0) & (graph.boards.masks != 0)
    likeliest_first = np.argsort(-chances, kind="stable")

    def boards_where(flags: Flags) -> list[Tiles]:
        is_wanted = (flags & is_choice)[likeliest_first]
        boards: list[Tiles] = graph.boards.masks[likeliest_first[is_wanted]].tolist()
        return boards

    one_is_better = boards_where(chooses_one_die(with_one, with_two, if_equal=False))
    two_are_better = boards_where(~chooses_one_die(with_one, with_two, if_equal=True))
    least_for_two = min(map(total, two_are_better), default=total(rules.box) + 1)
    limit = max((total(board) for board in one_is_better if total(board) < least_for_two), default=0)
    exceptions = [board for board in one_is_better if total(board) > limit]
    return OneDie(bool(is_choice.any()), limit, exceptions)
