"""The public `Solver`. It takes tiles as people write them, and checks its arguments."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from shutbox.engine.actions import Roll
from shutbox.engine.arguments import items_of, native, wrong_type
from shutbox.engine.dice import why_not_dice
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.moves import legal_moves
from shutbox.engine.presets import as_rules
from shutbox.engine.refusals import why_not_board
from shutbox.engine.results import Goal
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tile, Tiles, labels, read_tiles
from shutbox.solver.evaluation import Evaluation, Strategy, evaluate
from shutbox.solver.policies import best_flow
from shutbox.solver.ties import ranked
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.openings import opening_shares

OpenTiles: TypeAlias = str | Iterable[Tile] | None


class RatedMove(NamedTuple):
    """A move's tiles, with the expected score and the chance to shut that best play for each goal gives after it."""

    tiles: tuple[Tile, ...]
    expected_score: float
    shut_chance: float


class Solver:
    """Exact best play under one rule set. `open_tiles` defaults to a fresh box, and a `goal` is `score` or `shut`."""

    def __init__(self, rules: Rules | str | None = None) -> None:
        self._rules = as_rules(rules)
        self._turn = solved_turn(self._rules)

    def expected_score(self, open_tiles: OpenTiles = None) -> float:
        """The average final score from these tiles, before the roll, when playing for a low score."""
        return self._turn.expected_score(self._board(open_tiles))

    def shut_chance(self, open_tiles: OpenTiles = None) -> float:
        """The chance to shut the box from these tiles, before the roll, when playing to shut it."""
        return self._turn.shut_chance(self._board(open_tiles))

    def exact_shut_chance(self, open_tiles: OpenTiles = None) -> Fraction:
        """`shut_chance` as a fraction, worked out in whole numbers."""
        return self._turn.exact_shut_chance(self._board(open_tiles))

    def distribution(self, open_tiles: OpenTiles = None, *, goal: str = Goal.SCORE) -> dict[int, float]:
        """The chance of each final score, in rising order."""
        values = self._turn.for_goal(_checked_goal(goal))
        return self._turn.distribution(best_flow(self._turn.graph, values), self._board(open_tiles))

    def best_dice(self, open_tiles: OpenTiles = None, *, goal: str = Goal.SCORE) -> int:
        """How many dice to roll; two where it makes no difference."""
        return self._turn.best_dice(self._board(open_tiles), _checked_goal(goal))

    def win_share(self, beat: int, open_tiles: OpenTiles = None) -> float:
        """The chance to end below the score `beat`, before the roll, when playing for that. A tie counts half."""
        return self._turn.chance_to_beat(_score_to_beat(beat), self._board(open_tiles))

    def moves(
        self, faces: Iterable[int], open_tiles: OpenTiles = None, *, goal: str = Goal.SCORE, beat: int | None = None
    ) -> list[RatedMove]:
        """A roll's legal moves, best first: for ending below `beat` if it is given, then for `goal`, then highest."""
        dice: Iterable[Any] = faces if isinstance(faces, str) else items_of(faces, "Faces are a list such as [3, 5]")
        board, roll = self._board(open_tiles), Roll(*dice).faces
        if refusal := why_not_dice(self._rules, board, len(roll)):
            raise ShutboxError(refusal)
        turn, moves = self._turn, legal_moves(self._rules, board, roll)
        values = turn.for_goal(_checked_goal(goal))
        kept = ranked([board ^ move for move in moves], lambda left: values.rows[turn.index(left)])
        if beat is not None:
            kept = ranked(kept, partial(turn.chance_to_beat, _score_to_beat(beat)))
        return [RatedMove(labels(board ^ left), turn.expected_score(left), turn.shut_chance(left)) for left in kept]

    def win_shares(self, players: int, *, totals: Iterable[int] | None = None, steady: bool = False) -> list[float]:
        """Each player's share of the win, in playing order, when all play to win or, if `steady`, for a low score.

        With `totals`, a round of a match begins at those totals, and the rules' `rounds` are the rounds left.
        """
        return opening_shares(self._rules, players, totals, steady=steady)

    def evaluate(self, strategy: Strategy) -> Evaluation:
        """The exact figures for a turn in which `strategy(open_tiles, faces, moves)` picks each move."""
        if not callable(strategy):
            raise wrong_type("A strategy is a function of (open_tiles, faces, moves)", strategy)
        return evaluate(self._turn, strategy)

    def _board(self, open_tiles: OpenTiles) -> Tiles:
        board = self._rules.fresh_board if open_tiles is None else read_tiles(open_tiles)
        if problem := why_not_board(self._rules, board):
            raise ShutboxError(problem)
        return board


def _score_to_beat(beat: int) -> int:
    score = native(beat)
    if type(score) is not int:
        raise wrong_type("A score to beat is a whole number", score)
    if score < 0:
        raise ShutboxError(f"A score to beat is 0 or more, not {quoted(score)}.")
    return score


def _checked_goal(goal: str) -> Goal:
    if goal not in list(Goal):
        raise ShutboxError(f"{quoted(goal)} is not a goal. Use score or shut.")
    return Goal(goal)
