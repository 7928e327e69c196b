"""Somebody's own strategy, scored exactly: it is asked for its move in every position that it can reach."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np

from shutbox.engine.actions import Shut
from shutbox.engine.dice import SIDES, Faces, usual_dice
from shutbox.engine.english import listed, quoted
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.tiles import Tile, labels
from shutbox.solver.graph import MoveGraph
from shutbox.solver.lessons import Slip, costliest_slips
from shutbox.solver.turn import SolvedTurn

Strategy: TypeAlias = Callable[[tuple[Tile, ...], Faces, tuple[Shut, ...]], Shut]
"""Given the open tiles, the faces and the legal moves, highest first, it returns one of those moves."""

_WORST_KEPT = 10
_MOVES_NAMED = 6


class CostlyPosition(NamedTuple):
    """A position where a strategy does not play best. Rolls with the same moves and the same answer count as one."""

    open_tiles: tuple[Tile, ...]
    faces: Faces
    played: Shut
    best: Shut
    cost: float
    """The points by which `played` is worse than `best`, with best play afterwards."""
    chance: float
    """The chance of meeting this position in a turn of this strategy."""


@dataclass(frozen=True)
class Evaluation:
    """The exact figures for one turn played by a strategy."""

    expected_score: float
    shut_chance: float
    distribution: dict[int, float]
    worst: tuple[CostlyPosition, ...]
    """The positions that lose most over many turns, worst first."""


def evaluate(turn: SolvedTurn, strategy: Strategy) -> Evaluation:
    """Score a strategy from a fresh box. The number of dice is the one that greedy play would roll."""
    size = len(turn.graph.boards)
    chances = [0.0] * (2 * size)  # One for each row of the graph: rolling on a board, then ending on it.
    chances[turn.graph.fresh] = 1.0
    taken: dict[int, float] = defaultdict(float)  # The chance of taking each edge in a turn.
    first_roll: dict[int, Faces] = {}
    asker = _Asker(turn.graph, strategy)
    for board in range(turn.graph.fresh, -1, -1):  # A move always leads to an earlier board.
        if not chances[board]:
            continue
        dice = usual_dice(turn.rules, asker.masks[board])
        chance = chances[board] / SIDES**dice
        for faces, edge, target in asker.answers(board, dice):
            chances[target] += chance
            taken[edge] += chance
            first_roll.setdefault(edge, faces)

    distribution = turn.by_score(np.array(chances[size:]))
    slips = costliest_slips(turn, np.array(list(taken)), np.array(list(taken.values())), _WORST_KEPT)
    return Evaluation(
        expected_score=sum(score * chance for score, chance in distribution.items()),
        shut_chance=distribution.get(0, 0.0),
        distribution=distribution,
        worst=tuple(_costly_position(slip, first_roll[edge]) for edge, slip in slips.items()),
    )


class _Asker:
    """Asks a strategy about the positions of a graph, and checks its answers."""

    def __init__(self, graph: MoveGraph, strategy: Strategy) -> None:
        self._graph, self._strategy = graph, strategy
        self.masks: list[int] = graph.boards.masks.tolist()
        self._shut = cache(Shut.of_mask)
        # A strategy may tell the dice apart, so 3 and 5 is asked as well as 5 and 3.
        self._rolls = {
            dice: [
                [faces for roll in rolls if len(roll) == dice for faces in dict.fromkeys([roll, roll[::-1]])]
                for rolls in graph.rolls
            ]
            for dice in (1, 2)
        }
        """For each number of dice and each throw: its rolls, which are all equally likely."""

    def answers(self, board: int, dice: int) -> Iterator[tuple[Faces, int, int]]:
        """Each roll on this board, with the edge that is taken and the row that it leads to."""
        graph, masks = self._graph, self.masks
        open_tiles = labels(masks[board])
        starts = graph.starts[board * graph.throws : (board + 1) * graph.throws + 1].tolist()
        for rolls, (start, stop) in zip(self._rolls[dice], pairwise(starts), strict=True):
            if not rolls:
                continue
            targets = graph.targets[start:stop].tolist()
            moves = tuple(self._shut(masks[board] ^ masks[target]) for target in targets if target < len(masks))
            for faces in rolls:
                place = self._ask(open_tiles, faces, moves) if moves else 0
                yield faces, start + place, targets[place]

    def _ask(self, open_tiles: tuple[Tile, ...], faces: Faces, moves: tuple[Shut, ...]) -> int:
        """Which of the moves the strategy plays."""
        try:
            answer = self._strategy(open_tiles, faces, moves)
        except Exception as error:
            error.add_note(f"The strategy was asked about {_position(open_tiles, faces)}.")
            raise
        if isinstance(answer, Shut) and answer in moves:
            return moves.index(answer)
        legal = [repr(move) for move in moves[:_MOVES_NAMED]]
        if len(moves) > _MOVES_NAMED:
            legal.append(f"one of {len(moves) - _MOVES_NAMED} more")
        raise IllegalActionError(
            f"With {_position(open_tiles, faces)}, the strategy returned {_shown(answer)}. "
            f"It must return {listed(legal, 'or')}."
        )


def _position(open_tiles: tuple[Tile, ...], faces: Faces) -> str:
    return f"open tiles {open_tiles} and faces {faces}"


def _shown(answer: object) -> str:
    if answer is None or isinstance(answer, Shut):
        return repr(answer)
    return f"the {type(answer).__name__} {quoted(answer)}"


def _costly_position(slip: Slip, faces: Faces) -> CostlyPosition:
    played, best = Shut.of_mask(slip.played), Shut.of_mask(slip.best)
    return CostlyPosition(labels(slip.board), faces, played, best, slip.cost, slip.chance)
