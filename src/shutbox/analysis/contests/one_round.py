"""One round of whole turns, from the table in `winning.py`."""

from typing import Self

from shutbox.analysis.contests.chances import Obstacle
from shutbox.analysis.contests.contest import Contest
from shutbox.analysis.turn import solved_turn
from shutbox.analysis.values import BoardValues
from shutbox.analysis.winning import LEADER, Situation, WinTable, why_not_solved, win_table
from shutbox.engine.game import Game


class OneRound(Contest):
    """A one-round game of whole turns, without passed dice."""

    def __init__(self, table: WinTable) -> None:
        self._table = table

    @staticmethod
    def covers(game: Game) -> bool:
        """Whether this is such a game, with no head start and everyone still in it."""
        rules = game.rules
        is_plain = not (rules.alternate or rules.pass_dice or any(game.head_starts) or game.seats_left)
        return rules.is_one_round and is_plain

    @staticmethod
    def obstacle(game: Game) -> Obstacle | None:
        """Only its size can be one."""
        return Obstacle.TOO_LARGE if why_not_solved(solved_turn(game.rules), len(game.players)) else None

    @classmethod
    def of(cls, game: Game) -> Self:
        """The solver for this game."""
        return cls(win_table(game.rules, len(game.players)))

    def shares(self, game: Game) -> tuple[float, ...]:
        """The table goes by place in the playing order, and has one entry for all the leaders."""
        situation = _situation(game)
        shares = self._table.play(situation).shares[solved_turn(game.rules).index(game.board)].tolist()
        by_seat = []
        for seat, score in enumerate(game.scores):
            if score is None:
                by_seat.append(shares[(seat - game.starter) % len(game.players)])
            else:
                by_seat.append(shares[LEADER] if score == situation.leading_score else 0.0)
        return tuple(by_seat)

    def values(self, game: Game) -> BoardValues:
        """The share of the player on turn, by board."""
        return self._table.play(_situation(game)).values

    def tie_chance(self, game: Game) -> float:
        """The chance that two players tie."""
        return self._table.tie_chance()


def _situation(game: Game) -> Situation:
    scores = [score for score in game.scores if score is not None]
    if not scores:
        return Situation(place=0)
    return Situation(place=len(scores), leading_score=min(scores), leaders=scores.count(min(scores)))
