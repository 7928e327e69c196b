"""What best play teaches, for a low score: where "highest first" fails, and when to roll one die."""

from typing import NamedTuple

import numpy as np

from shutbox.analysis.boards import Flags
from shutbox.analysis.policies import chooses_one_die, greedy_flow, random_flow, reach
from shutbox.analysis.ties import as_good_as, best_of
from shutbox.analysis.turn import solved_turn
from shutbox.engine.dice import Faces
from shutbox.engine.moves import legal_moves
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, total


class Slip(NamedTuple):
    """A position where the highest move is not the best."""

    board: Tiles
    rolls: list[Faces]
    highest: Tiles
    best: Tiles
    cost: float
    chance: float
    """Of meeting it in a turn of greedy play."""


class OneDie(NamedTuple):
    """Among the boards that can be reached and allow a choice of dice."""

    ever_a_choice: bool
    always_up_to: int
    """One die is as good as two on every board whose tiles total this or less."""
    also: list[Tiles]
    """The other boards where one die is better, likeliest first."""


def best_move(rules: Rules, board: Tiles, faces: Faces) -> Tiles:
    """The empty set where there is no move."""
    turn, moves = solved_turn(rules), legal_moves(rules, board, faces)
    return best_of(moves, lambda move: -turn.expected_score(board ^ move))[0] if moves else 0


def greedy_slips(rules: Rules, most: int, *, by_chance: bool = True) -> list[Slip]:
    """The slips that cost a greedy player most: over many turns, or without `by_chance` in a single move."""
    turn = solved_turn(rules)
    graph, (rows, _, by_cell) = turn.graph, turn.for_score
    flow, firsts = greedy_flow(graph), graph.starts[:-1]
    chances = reach(graph, flow, graph.fresh)[0].repeat(graph.throws) * flow[firsts]
    highest = rows[graph.targets[firsts]]
    cells = np.flatnonzero((chances > 0) & ~as_good_as(highest, by_cell))
    costs = by_cell - highest
    slips = []
    for cell in cells[np.argsort(-(costs * chances if by_chance else costs)[cells], kind="stable")[:most]].tolist():
        board, rolls = int(graph.boards.masks[cell // graph.throws]), graph.rolls[cell % graph.throws]
        moves = legal_moves(rules, board, rolls[0])[0], best_move(rules, board, rolls[0])
        slips.append(Slip(board, rolls, *moves, float(costs[cell]), float(chances[cell])))
    return slips


def one_die(rules: Rules) -> OneDie:
    turn = solved_turn(rules)
    graph, (with_one, with_two) = turn.graph, turn.for_score.by_dice.T
    chances, _ = reach(graph, random_flow(graph), graph.fresh)
    is_choice = graph.dice_allowed.all(axis=1) & (chances > 0) & (graph.boards.masks != 0)
    likeliest = np.argsort(-chances, kind="stable")

    def boards_where(flags: Flags) -> list[Tiles]:
        boards: list[Tiles] = graph.boards.masks[likeliest[(flags & is_choice)[likeliest]]].tolist()
        return boards

    better = boards_where(chooses_one_die(with_one, with_two, False))
    least_for_two = min(
        map(total, boards_where(~chooses_one_die(with_one, with_two, True))), default=total(rules.box) + 1
    )
    limit = max((total(board) for board in better if total(board) < least_for_two), default=0)
    return OneDie(bool(is_choice.any()), limit, [board for board in better if total(board) > limit])
