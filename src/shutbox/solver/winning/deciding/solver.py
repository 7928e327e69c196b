"""A round of whole turns after which the lowest total wins, for two to eight players.

That holds in a knockout too: whoever goes out has a higher total than anyone who stays. `places.py` has the method.

The size of a solve is the box's possible scores × N(N − 1)/2 × the legal moves of all boards, with N players still in.
"""

from functools import lru_cache

import numpy as np

from shutbox.engine.game import Game
from shutbox.engine.names import MOST_PLAYERS
from shutbox.engine.rules import Rules
from shutbox.solver.turn import SolvedTurn, solved_turn
from shutbox.solver.values import BoardValues
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.deciding.bands import Bands
from shutbox.solver.winning.deciding.places import LEADER, TIE, BestPlay, Entrant, Lead, Place
from shutbox.solver.winning.win_solver import WinSolver

MOST_WORK = 10**9
"""States times legal moves. The limit is a size and never a time, so every machine gives the same answers."""

_PLACES_KEPT = 2 * MOST_PLAYERS**2
"""Enough for every order of play that a roll-off can give, and as many again for when somebody leaves."""


class DecidingRound(WinSolver):
    """A one-round game or the last round of a match, without passed dice."""

    def __init__(self, turn: SolvedTurn) -> None:
        self._turn, self._bands = turn, Bands(turn)
        self._places: dict[tuple[tuple[Entrant, ...], bool], Place] = {}
        self._last_play: tuple[tuple[Place, Lead | None], BestPlay] | None = None

    @staticmethod
    def covers(game: Game) -> bool:
        """Whether turns are whole, no dice are passed, and the game is sure to end with this round."""
        return not (game.rules.alternate or game.rules.pass_dice) and game.is_deciding_round

    @staticmethod
    def obstacle(game: Game) -> Obstacle | None:
        """The only possible obstacle is size. A player can meet a lead for each score of each earlier player."""
        players = len(game.seats_in)
        work = _scores_times_moves(game.rules) * players * (players - 1) // 2
        return Obstacle.TOO_LARGE if work > MOST_WORK else None

    @classmethod
    def of(cls, game: Game) -> "DecidingRound":
        """The solver for this game's rules. It solves what a position needs when asked."""
        return _solver_of(game.rules)

    def shares(self, game: Game) -> tuple[float, ...]:
        """Each seat's share, from a vector that goes by playing order and has one entry for all the leaders."""
        shares = self._play_in(game).shares[self._turn.index(game.board)].tolist()
        by_seat = dict(zip([game.seat, *game.seats_to_come], shares[:TIE], strict=True))
        by_seat |= dict.fromkeys(game.leaders, shares[LEADER])
        return tuple(by_seat.get(seat, 0.0) for seat in range(len(game.players)))

    def values(self, game: Game) -> BoardValues:
        """The share of the player on turn, by board."""
        return self._play_in(game).values

    def tie_chance(self, game: Game) -> float:
        """The chance that two players tie."""
        return float(self._play_in(game).shares[self._turn.index(game.board), TIE])

    def _play_in(self, game: Game) -> BestPlay:
        to_play = [game.seat, *game.seats_to_come]
        entrants = tuple(Entrant(game.totals[seat], game.head_starts[seat]) for seat in to_play)
        leaders = game.leaders
        lead = Lead(game.totals[leaders[0]], len(leaders)) if leaders else None
        if len(self._places) > _PLACES_KEPT:
            self._places.clear()
        place = self._place(entrants, with_ties=len(game.seats_in) == 2)
        if self._last_play is None or self._last_play[0] != (place, lead):
            self._last_play = (place, lead), place.play(lead)
        return self._last_play[1]

    def _place(self, entrants: tuple[Entrant, ...], with_ties: bool) -> Place:
        """The turn of the first of these. A place depends only on who is still to play, so it is solved once."""
        key = entrants, with_ties
        if key not in self._places:
            following = self._place(entrants[1:], with_ties) if entrants[1:] else None
            self._places[key] = Place(self._turn, self._bands, entrants[0], following, with_ties=with_ties)
        return self._places[key]


@lru_cache(maxsize=1)
def _solver_of(rules: Rules) -> DecidingRound:
    return DecidingRound(solved_turn(rules))


@lru_cache(maxsize=1)
def _scores_times_moves(rules: Rules) -> int:
    turn = solved_turn(rules)
    legal_moves = int(np.count_nonzero(turn.graph.targets < len(turn.graph.boards)))
    return len(turn.score_ranks.scores) * legal_moves
