"""Which solver answers for a position."""

from shutbox.engine.game import Game
from shutbox.solver.winning.alternate.solver import AlternateRound
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.deciding.solver import DecidingRound
from shutbox.solver.winning.matches.match import Match
from shutbox.solver.winning.win_solver import Contest

SOLVERS: tuple[type[Contest], ...] = (DecidingRound, AlternateRound, Match)
"""Where two can solve a game, the first is taken."""


def solver_for(game: Game) -> type[Contest] | Obstacle:
    """The solver of best play for a game in play, or why there is none. Nothing is solved yet."""
    solvers = [solver for solver in SOLVERS if game.rules.match_options <= solver.KNOWN_OPTIONS]
    if not any(solver.covers(game) for solver in solvers) and len(solvers) < len(SOLVERS):
        return Obstacle.UNKNOWN_OPTION
    # These are the only games that no solver covers.
    obstacle = Obstacle.MANY_PLAYERS if len(game.seats_in) > 2 else Obstacle.ROLL_BY_ROLL
    for solver in solvers:
        if solver.covers(game):
            found = solver.obstacle(game)
            if found is None:
                return solver
            obstacle = found
    return obstacle
