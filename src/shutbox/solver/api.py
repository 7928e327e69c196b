"""The public `Solver`. It takes tiles as people write them, and checks its arguments."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from shutbox.engine.actions import Roll
from shutbox.engine.dice import why_not_dice
from shutbox.engine.english import counted, listed, quoted
from shutbox.engine.errors import ShutboxError, items_of, native, wrong_type
from shutbox.engine.game import Game
from shutbox.engine.moves import legal_moves
from shutbox.engine.names import MOST_PLAYERS
from shutbox.engine.presets import as_rules
from shutbox.engine.refusals import why_not_board
from shutbox.engine.results import Goal
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tile, Tiles, labels, read_tiles
from shutbox.solver.evaluation import Evaluation, Strategy, evaluate
from shutbox.solver.policies import best_policy
from shutbox.solver.ties import ranked
from shutbox.solver.turn import NO_SCORE_IN_A_RACE, solved_turn
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.positions import opening, solver_for
from shutbox.solver.winning.steady import steady_obstacle, steady_shares

OpenTiles: TypeAlias = str | Iterable[Tile] | None

_REMEDIES = {
    Obstacle.TOO_LARGE: "Try a shorter match, a smaller box or a simpler scoring.",
    Obstacle.PASSED_DICE: "Steady play takes the turns to be independent. Leave out one or the other.",
}


class RatedMove(NamedTuple):
    """A move's tiles, with the expected score and the chance to shut that best play for each goal gives after it."""

    tiles: tuple[Tile, ...]
    expected_score: float
    shut_chance: float


class RatedRaceMove(NamedTuple):
    """The same in a race, which has expected rolls in place of an expected score."""

    tiles: tuple[Tile, ...]
    expected_score: None
    shut_chance: float
    expected_rolls: float


class Solver:
    """Exact best play under one rule set. `open_tiles` defaults to a fresh box, and a `goal` is `score` or `shut`."""

    def __init__(self, rules: Rules | str | None = None) -> None:
        self._rules = as_rules(rules)
        self._turn = solved_turn(self._rules)

    def expected_score(self, open_tiles: OpenTiles = None) -> float:
        """The average final score from these tiles, before the roll, when playing for a low score."""
        return self._turn.expected_score(self._board(open_tiles))

    def expected_rolls(self, open_tiles: OpenTiles = None) -> float:
        """In a race, the average number of rolls until these tiles are shut or stuck."""
        if not self._rules.race:
            raise ShutboxError("Expected rolls are for a race. These rules have an expected score.")
        return self._turn.expected(self._board(open_tiles))

    def shut_chance(self, open_tiles: OpenTiles = None) -> float:
        """The chance to shut the box from these tiles, before the roll, when playing to shut it. In a race: ever."""
        return self._turn.shut_chance(self._board(open_tiles))

    def exact_shut_chance(self, open_tiles: OpenTiles = None) -> Fraction:
        """`shut_chance` as a fraction, worked out in whole numbers."""
        return self._turn.exact_shut_chances[self._turn.index(self._board(open_tiles))]

    def distribution(self, open_tiles: OpenTiles = None, *, goal: str = Goal.SCORE) -> dict[int, float]:
        """The chance of each final score, in rising order."""
        if self._rules.race:
            raise ShutboxError(NO_SCORE_IN_A_RACE)
        values = self._turn.for_goal(_checked_goal(goal))
        return self._turn.distribution(best_policy(self._turn.graph, values), self._board(open_tiles))

    def best_dice(self, open_tiles: OpenTiles = None, *, goal: str = Goal.SCORE) -> int:
        """How many dice to roll; two where it makes no difference."""
        return self._turn.best_dice(self._board(open_tiles), _checked_goal(goal))

    def win_share(self, beat: int, open_tiles: OpenTiles = None) -> float:
        """The chance to end below the score `beat`, before the roll, when playing for that. A tie counts half."""
        return self._turn.chance_to_beat(_score_to_beat(beat), self._board(open_tiles))

    def moves(
        self, faces: Iterable[int], open_tiles: OpenTiles = None, *, goal: str = Goal.SCORE, beat: int | None = None
    ) -> list[RatedMove] | list[RatedRaceMove]:
        """A roll's legal moves, best first: for ending below `beat` if it is given, then for `goal`, then highest."""
        dice: Iterable[Any] = faces if isinstance(faces, str) else items_of(faces, "Faces are a list such as [3, 5]")
        board, roll = self._board(open_tiles), Roll(*dice).faces
        if refusal := why_not_dice(self._rules, board, len(roll)):
            raise ShutboxError(refusal)
        turn, moves = self._turn, legal_moves(self._rules, board, roll)
        kept, goal = [board ^ move for move in moves], _checked_goal(goal)
        if self._rules.race:
            if beat is not None:
                raise ShutboxError(NO_SCORE_IN_A_RACE)
            kept = ranked(ranked(kept, lambda left: -turn.expected(left)), turn.shut_chance)
            return [
                RatedRaceMove(labels(board ^ left), None, turn.shut_chance(left), turn.expected(left)) for left in kept
            ]
        kept = ranked(kept, lambda left: turn.for_goal(goal).rows[turn.index(left)])
        if beat is not None:
            kept = ranked(kept, partial(turn.chance_to_beat, _score_to_beat(beat)))
        return [RatedMove(labels(board ^ left), turn.expected_score(left), turn.shut_chance(left)) for left in kept]

    def win_shares(self, players: int, *, totals: Iterable[int] | None = None, steady: bool = False) -> list[float]:
        """Each player's share of the win, in playing order, when all play to win or, if `steady`, for a low score.

        With `totals`, a round of a match begins at those totals, and the rules' `rounds` are the rounds left.
        """
        players = _checked_players(players)
        if type(native(steady)) is not bool:
            raise wrong_type("Steady is True or False", steady)
        so_far = None if totals is None else _checked_totals(self._rules, players, totals)
        game = opening(self._rules, players, so_far)
        if steady:
            if obstacle := steady_obstacle(game):
                raise _not_solved(game.rules, obstacle)
            return list(steady_shares(game))
        solver = solver_for(game)
        if isinstance(solver, Obstacle):
            raise _not_solved(game.rules, solver, _other_ways(game))
        return list(solver.shares(game))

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


def _checked_players(players: int) -> int:
    count = native(players)
    if type(count) is not int:
        raise wrong_type(f"Win shares are for a number of players, 2 to {MOST_PLAYERS}", count)
    if not 2 <= count <= MOST_PLAYERS:
        raise ShutboxError(f"Win shares are for 2 to {MOST_PLAYERS} players, not {quoted(count)}.")
    return count


def _checked_totals(rules: Rules, players: int, given: Iterable[int]) -> tuple[int, ...]:
    wanted = "Totals are a list in playing order, such as [20, 30]"
    if isinstance(given, Set | Mapping):
        raise wrong_type(wanted, given)
    totals = tuple(items_of(given, wanted))
    limit = rules.contest.limit
    if not (limit or rules.rounds):
        raise ShutboxError("Totals need a match. Set knockout, until, target, or rounds for the rounds that are left.")
    if len(totals) != players:
        raise ShutboxError(f"That is {counted(len(totals), 'total')} for {players} players. Give one for each.")
    for total in totals:
        if type(total) is not int:
            raise wrong_type("A total is a whole number", total)
        if total < 0:
            raise ShutboxError(f"A total is 0 or more, not {quoted(total)}.")
        if limit and total >= limit:
            effect = "is already out" if rules.knockout else "has already ended the match"
            raise ShutboxError(f"A total of {limit:,} or more {effect}. The most is {limit - 1:,}.")
    return totals


def _other_ways(game: Game) -> str:
    """What is solved instead of best play in this game, if anything."""
    ways = []
    for players in range(len(game.players) - 1, 1, -1):
        fewer = replace(opening(game.rules, players), round=game.round, totals=game.totals[:players])
        if not isinstance(solver_for(fewer), Obstacle):
            ways.append(f"These rules are solved for up to {players} players.")
            break
    if not steady_obstacle(game):
        ways.append("For shares if all play for a low score, add --steady (in Python, steady=True).")
    return " ".join(ways)


def _not_solved(rules: Rules, obstacle: Obstacle, way_out: str = "") -> ShutboxError:
    way_out = way_out or _REMEDIES.get(obstacle, "")
    options = f": {listed(sorted(rules.match_options))}" if obstacle is Obstacle.UNKNOWN_OPTION else ""
    return ShutboxError(f"There are no exact win shares with {obstacle}{options}.\n{way_out}".rstrip())
