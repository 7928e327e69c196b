"""Ways of playing a turn, measured exactly against best play for a low score.

Somebody's own strategy is asked for its move in every position that it can reach. The rules of thumb are "highest
first" and when to roll one die. Play that is partly random stands for a person's skill, and gives fair head starts.
"""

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
from shutbox.engine.errors import IllegalActionError, ShutboxError
from shutbox.engine.head_starts import most_head_start
from shutbox.engine.moves import legal_moves
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tile, Tiles, labels, total
from shutbox.solver.graph import Flags, Floats, Indices, MoveGraph
from shutbox.solver.policies import best_policy, chooses_one_die, greedy_policy, random_policy, reach
from shutbox.solver.ties import as_good_as
from shutbox.solver.turn import NO_SCORE_IN_A_RACE, SolvedTurn, solved_turn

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


def evaluate(turn: SolvedTurn, strategy: Strategy) -> Evaluation:
    """Score a strategy from a fresh box. The number of dice is the one that greedy play would roll."""
    if turn.rules.race:
        raise ShutboxError(NO_SCORE_IN_A_RACE)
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
    slips = _costliest_slips(turn, np.array(list(taken)), np.array(list(taken.values())), _WORST_KEPT)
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


def best_move(rules: Rules, board: Tiles, faces: Faces) -> Tiles:
    """The best move for the box alone, or the empty set where there is no move."""
    left = [board ^ move for move in legal_moves(rules, board, faces)]
    return board ^ solved_turn(rules).best_boards(left)[0] if left else 0


def greedy_slips(rules: Rules, most: int) -> list[Slip]:
    """The slips that cost a greedy player most over many turns."""
    turn = solved_turn(rules)
    graph = turn.graph
    policy, first_edges = greedy_policy(graph), graph.starts[:-1]
    rolls_on, _ = reach(graph, policy, graph.fresh)
    chances = rolls_on.repeat(graph.throws) * policy[first_edges]
    return list(_costliest_slips(turn, first_edges, chances, most).values())


def _costliest_slips(turn: SolvedTurn, edges: Indices, chances: Floats, most: int) -> dict[int, Slip]:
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
    with_one, with_two = turn.alone.by_dice.T
    if rules.race:  # Dice that risk a stuck box are worse, however quick.
        shut = turn.for_shutting.by_dice.T
        with_one, with_two = np.where(as_good_as(shut, shut.max(axis=0)), [with_one, with_two], -np.inf)
    chances, _ = reach(graph, random_policy(graph), graph.fresh)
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


def average_counted_scores(rules: Rules, randomness: float, *, is_greedy: bool = False) -> list[float]:
    """The average counted score with each head start from 0 up.

    The player makes this share of their choices at random. The rest are the best, or the highest if `is_greedy`.
    """
    turn = solved_turn(rules)
    usual = greedy_policy(turn.graph) if is_greedy else best_policy(turn.graph, turn.for_score)
    scores = turn.distribution((1 - randomness) * usual + randomness * random_policy(turn.graph), rules.fresh_board)
    return [
        sum(chance * max(score - head_start, 0) for score, chance in scores.items())
        for head_start in range(most_head_start(rules) + 1)
    ]
