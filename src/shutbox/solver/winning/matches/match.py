"""The solver of two players who take whole turns."""

from dataclasses import replace
from functools import lru_cache
from typing import Self

from shutbox.engine.game import Game
from shutbox.solver.turn import solved_turn
from shutbox.solver.values import BoardValues
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.matches import sizes
from shutbox.solver.winning.matches.this_round import head_starts_of, other_seat, turn_payoffs
from shutbox.solver.winning.matches.turns import SHARE, TIE, turns_of
from shutbox.solver.winning.win_solver import WinSolver


class Match(WinSolver):
    """Two players taking whole turns, in any format, from the start or as the last two of a larger match."""

    @staticmethod
    def covers(game: Game) -> bool:
        """Whether two are left, and take whole turns."""
        return len(game.seats_in) == 2 and not game.rules.alternate

    @staticmethod
    def obstacle(game: Game) -> Obstacle | None:
        """What is left may be too large, or may all but never reach its limit."""
        rules, turns = game.rules, turns_of(game.rules)
        if not sizes.one_round_fits(turns):
            return Obstacle.TOO_LARGE
        if game.is_deciding_round:
            return None
        if rules.rounds:
            return Obstacle.TOO_LARGE if rules.rounds - game.round > sizes.most_rounds(turns) else None
        if rules.limit - min(game.totals[seat] for seat in game.seats_in) > sizes.most_room(turns):
            return Obstacle.TOO_LARGE
        return Obstacle.NO_END if sizes.scoreless_chance(rules, head_starts_of(game)) > sizes.MOST_SCORELESS else None

    @classmethod
    def of(cls, game: Game) -> Self:
        """The solver. The later rounds are solved when they are first needed, and kept."""
        return cls()

    def shares(self, game: Game) -> tuple[float, ...]:
        """Each seat's share of the win."""
        own = float(self.values(game).rows[solved_turn(game.rules).index(game.board)])
        by_seat = {game.seat: own, other_seat(game): 1 - own}
        return tuple(by_seat.get(seat, 0.0) for seat in range(len(game.players)))

    def values(self, game: Game) -> BoardValues:
        """The share of the player on turn, by board."""
        return _turn_values(replace(game, boards=(), faces=(), passed=(), finished_turn=None))

    def tie_chance(self, game: Game) -> float:
        """The chance of a shared win, before the first roll of a round."""
        return float(turns_of(game.rules).opening(turn_payoffs(game, figures=2)[..., None])[TIE, 0])


@lru_cache(maxsize=1)
def _turn_values(game: Game) -> BoardValues:
    """The boards' values in this turn. The game has no boards or dice, so the whole turn shares one cache entry."""
    return turns_of(game.rules).endings.board_values(turn_payoffs(game, figures=1)[:, SHARE])
