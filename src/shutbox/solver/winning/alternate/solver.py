"""A deciding round for two who take one roll each in turn. `table.py` has the method.

On 12 tiles the table takes 134 MB, and twice that with the chance of a tie.
"""

from functools import cached_property, lru_cache

from shutbox.engine.game import Game
from shutbox.engine.rules import Rules
from shutbox.solver.turn import SolvedTurn, solved_turn
from shutbox.solver.values import BoardValues
from shutbox.solver.winning.alternate.table import AlternateTable
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.deciding.places import Entrant
from shutbox.solver.winning.deciding.solver import DecidingRound
from shutbox.solver.winning.win_solver import WinSolver

MOST_STATES = 20_000_000
"""Pairs of boards, and for each player pairs of a board and a score to beat. Each takes eight bytes."""

MOST_WORK = 5 * 10**8
"""Boards times the edges of the graph: the moves and dead rolls of all boards."""


class AlternateRound(WinSolver):
    """A one-round game of `alternate` or the last round of such a match, for two, with or without passed dice.

    Once one of them has finished, the other's is a last turn like any other, and `DecidingRound` answers for it.
    """

    def __init__(self, turn: SolvedTurn, sides: tuple[Entrant, Entrant]) -> None:
        self._turn, self._sides = turn, sides
        self._last_values: tuple[tuple[int, int], BoardValues] | None = None

    @staticmethod
    def covers(game: Game) -> bool:
        """Whether two are left, the dice move on after every roll, and the game is sure to end with this round."""
        return game.rules.alternate and len(game.seats_in) == 2 and game.is_deciding_round

    @staticmethod
    def obstacle(game: Game) -> Obstacle | None:
        """The only possible obstacle is the size of the game."""
        turn = solved_turn(game.rules)
        boards, scores = len(turn.graph.boards), len(turn.score_ranks.scores)
        is_too_large = boards * (boards + 2 * scores) > MOST_STATES or boards * len(turn.graph.targets) > MOST_WORK
        return Obstacle.TOO_LARGE if is_too_large else None

    @classmethod
    def of(cls, game: Game) -> "AlternateRound":
        """The solver for this game. Side 0 is the lower of the two seats."""
        first, second = (
            Entrant(game.totals[seat] - (game.scores[seat] or 0), game.head_starts[seat]) for seat in game.seats_in
        )
        return _solver_of(game.rules, (first, second))

    @cached_property
    def _table(self) -> AlternateTable:
        # Solving on first use lets the cache drop the last game's table before this one's is made.
        return AlternateTable(self._turn, self._sides)

    def shares(self, game: Game) -> tuple[float, ...]:
        """The share of the player on turn, and the rest for the other."""
        if not game.seats_to_come:
            return DecidingRound.of(game).shares(game)
        own = float(self.values(game).by_dice[self._turn.index(game.board)].max())
        by_seat = {game.seat: own, game.seats_to_come[0]: 1 - own}
        return tuple(by_seat.get(seat, 0.0) for seat in range(len(game.players)))

    def values(self, game: Game) -> BoardValues:
        """The share of the player on turn, by board. Being stuck is valued as if the dice were not passed."""
        if not game.seats_to_come:
            return DecidingRound.of(game).values(game)
        asked = game.seats_in.index(game.seat), self._turn.index(game.boards[game.seats_to_come[0]])
        if self._last_values is None or self._last_values[0] != asked:
            self._last_values = asked, self._table.values(*asked)
        return self._last_values[1]

    def tie_chance(self, game: Game) -> float:
        """The chance that two equal players tie."""
        fresh = self._turn.graph.fresh
        return float(AlternateTable(self._turn, self._sides, with_ties=True).after_move[fresh, fresh].imag)


@lru_cache(maxsize=1)
def _solver_of(rules: Rules, sides: tuple[Entrant, Entrant]) -> AlternateRound:
    return AlternateRound(solved_turn(rules), sides)
