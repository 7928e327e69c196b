"""Finds every position that makes a puzzle for a goal, and sorts them into levels.

Floats differ in their last digits between machines. They are only ever compared with a tolerance here, and all that is
counted or sorted is a whole number.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from shutbox.engine.dice import Faces
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.puzzles.balance import KINDS, Kind
from shutbox.puzzles.puzzle import LEVELS, BoardAndRoll, PuzzleGoal
from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Flags, Floats, Indices, MoveGraph
from shutbox.solver.policies import edges_in_reach
from shutbox.solver.ties import as_good_as
from shutbox.solver.turn import SolvedTurn, solved_turn


class _Margin(NamedTuple):
    """How far the best move must lead every worse one. The lead must reach both figures."""

    least: float
    """In points, or as a chance."""
    share: float
    """As a share of the best move's own figure."""


_MARGINS = {
    PuzzleGoal.SCORE: _Margin(least=0.2, share=0.02),
    PuzzleGoal.SHUT: _Margin(least=0.005, share=0.05),
    PuzzleGoal.BEAT: _Margin(least=0.02, share=0.05),
}

_POINTS_PER_TILE = 5
"""Where tiles are only counted, a point is worth about this many points of a sum."""

_TOLERANCE = 1e-9
"""Added to a lead, so that one of exactly a margin, or two, is not left to rounding."""

_MOST_RIVALS = 16
_CLEAR_LEADS = (1.5, 2, 3, 5, 8)
"""In margins. A lead is harder to see for each of these that it falls short of."""


class Objective(NamedTuple):
    """A goal, with the rival's score if it has one."""

    goal: PuzzleGoal
    beat: int | None = None


class Graded(NamedTuple):
    """The puzzles for one objective."""

    cells: dict[tuple[Kind, int], Indices]
    """The graph's cells for each kind and level."""
    is_best: Flags
    """For each edge, whether no move of its cell is better."""


class PuzzleSupply:
    """All the puzzles of one rule set. Each objective is solved and graded when first needed."""

    def __init__(self, turn: SolvedTurn) -> None:
        self.turn = turn
        self.graph = graph = turn.graph
        is_met = edges_in_reach(graph)[graph.starts[:-1]]
        self._choices = np.flatnonzero(is_met & (graph.edges_in > 1))
        self._safest_edges = _safest_edges(graph)
        self._graded: dict[Objective, Graded] = {}
        self.rivals = _rivals(graph.boards.scores[is_met.reshape(-1, graph.throws).any(axis=1)])
        """The scores that a puzzle may ask to beat."""

    def objectives(self, goal: PuzzleGoal) -> list[Objective]:
        return [Objective(goal, score) for score in self.rivals] if goal == PuzzleGoal.BEAT else [Objective(goal)]

    def graded(self, objective: Objective) -> Graded:
        if objective not in self._graded:
            self._graded[objective] = self._grade(objective)
        return self._graded[objective]

    def board_of(self, cell: int) -> Tiles:
        return int(self.graph.boards.masks[cell // self.graph.throws])

    def rolls_of(self, cell: int) -> list[Faces]:
        """The rolls that make a cell's throw and are allowed on its board."""
        board, throw = divmod(cell, self.graph.throws)
        return [faces for faces in self.graph.rolls[throw] if self.graph.dice_allowed[board, len(faces) - 1]]

    def moves_of(self, cell: int) -> tuple[Tiles, ...]:
        """The moves of a cell that has some, highest first."""
        boards_after = self.graph.boards.masks[self.graph.targets[self._edges_of(cell)]]
        return tuple((boards_after ^ self.board_of(cell)).tolist())

    def best_of(self, cell: int, objective: Objective) -> tuple[Tiles, ...]:
        return tuple(compress(self.moves_of(cell), self.graded(objective).is_best[self._edges_of(cell)]))

    def cells_like(self, board: Tiles, moves: tuple[Tiles, ...]) -> list[int]:
        """The cells that offer just these moves on this board, whatever the dice show."""
        first = self.turn.index(board) * self.graph.throws
        cells = range(first, first + self.graph.throws)
        return [cell for cell in cells if self.graph.edges_in[cell] == len(moves) > 1 and self.moves_of(cell) == moves]

    def cells_at(self, positions: Iterable[BoardAndRoll]) -> Flags:
        """For each cell, whether it is one of these positions. Any that the rules do not have are passed over."""
        graph = self.graph
        throw_of = {tuple(sorted(faces)): throw for throw, rolls in enumerate(graph.rolls) for faces in rolls}
        boards: list[list[Tiles]] = [[] for _ in range(graph.throws)]
        for board, faces in positions:
            if faces in throw_of:
                boards[throw_of[faces]].append(board)
        return np.column_stack([np.isin(graph.boards.masks, of_throw) for of_throw in boards]).ravel()

    def traps_among(self, cells: Indices, objective: Objective) -> Indices:
        """The cells in which the move that keeps the most next rolls alive is wrong."""
        return cells[~self.graded(objective).is_best[self._safest_edges[cells]]]

    def _edges_of(self, cell: int) -> slice:
        return slice(self.graph.starts[cell], self.graph.starts[cell + 1])

    def _margins(self, goal: PuzzleGoal, best: Floats) -> Floats:
        least, share = _MARGINS[goal]
        if goal == PuzzleGoal.SCORE and self.turn.rules.scoring == "count":
            least /= _POINTS_PER_TILE
        margins: Floats = np.maximum(least, share * abs(best))
        return margins

    def _grade(self, objective: Objective) -> Graded:
        graph, values = self.graph, self.turn.for_goal(*objective)
        worth = values.rows.take(graph.targets)
        is_best = as_good_as(worth, values.by_cell.take(graph.cells))
        checkpoint()

        # The runner-up stays at minus infinity where all the moves are equal.
        worth[is_best] = -np.inf
        runner_up = np.full(graph.cell_count, -np.inf)
        np.maximum.at(runner_up, graph.cells, worth)
        best = values.by_cell[self._choices]
        leads = (best - runner_up[self._choices]) / self._margins(objective.goal, best) + _TOLERANCE
        is_puzzle = np.isfinite(leads) & (leads >= 1)
        cells, leads = self._choices[is_puzzle], leads[is_puzzle]
        checkpoint()

        difficulty = self._difficulty(cells, leads, is_best).astype(np.int8)  # NumPy sorts small numbers much faster.
        cells = cells[np.argsort(difficulty, kind="stable")]
        has_two_moves, highest_is_best = graph.edges_in[cells] == 2, is_best[graph.starts[cells]]
        # Each kind is shared out by itself, so that every level has some of each.
        shared_out = {}
        for kind in KINDS:
            of_kind = cells[(has_two_moves == kind.has_two_moves) & (highest_is_best == kind.highest_is_best)]
            for level, part in zip(LEVELS, np.array_split(of_kind, len(LEVELS)), strict=True):
                shared_out[kind, level] = part
        return Graded(shared_out, is_best)

    def _difficulty(self, cells: Indices, leads: Floats, is_best: Flags) -> Indices:
        """Points for a narrow lead, for much to look at, and for an answer that the next roll does not show."""
        graph = self.graph
        narrowness = len(_CLEAR_LEADS) - np.searchsorted(_CLEAR_LEADS, leads)
        open_tiles = np.bitwise_count(graph.boards.masks)[cells // graph.throws]
        moves = np.minimum(graph.edges_in[cells], 6)
        safest_is_wrong = ~is_best[self._safest_edges[cells]]
        points: Indices = 2 * narrowness + open_tiles + moves + 4 * safest_is_wrong
        return points


def _safest_edges(graph: MoveGraph) -> Indices:
    """For each cell, the move after which the most rolls have a move; the highest among equals."""
    size, first_edges = len(graph.boards), graph.starts[:-1]
    survives = np.zeros(2 * size, np.int8)
    survives[:size] = ((graph.has_move @ graph.ways) * graph.dice_allowed).max(axis=1)
    survives[0] = 37  # The shut box, which is safer than surviving every roll.
    after = survives.take(graph.targets)
    most = np.zeros(graph.cell_count, np.int8)
    np.maximum.at(most, graph.cells, after)
    safest = np.flatnonzero(after == most.take(graph.cells))
    return safest[safest.searchsorted(first_edges)]


def _rivals(scores: Indices) -> list[int]:
    """Evenly spaced scores that a box can end on, leaving out the very best and those too easy to beat."""
    possible = sorted(set(scores.tolist()))
    worth_beating = possible[max(len(possible) // 15, 1) : len(possible) * 3 // 5]
    count = min(len(worth_beating), _MOST_RIVALS)
    return [worth_beating[place * len(worth_beating) // count] for place in range(count)]


@lru_cache(maxsize=1)
def puzzle_supply(rules: Rules) -> PuzzleSupply:
    """The supply for these rules. The last one is kept, since a run asks about the same rules throughout."""
    return PuzzleSupply(solved_turn(rules))
