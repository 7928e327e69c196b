"""The one interface of every solver of a game of two or more."""

from abc import ABC, abstractmethod
from typing import Self

from shutbox.engine.game import Game
from shutbox.solver.values import BoardValues
from shutbox.solver.winning.chances import Obstacle


class WinSolver(ABC):
    """One format, solved with everyone playing for their own share of the win.

    Every method is given a game *in play*: it has two or more still in, its roll-off is done, and it is not over.
    """

    @staticmethod
    @abstractmethod
    def covers(game: Game) -> bool:
        """Whether all that is left of this game is of this solver's format, whatever its size."""

    @staticmethod
    @abstractmethod
    def obstacle(game: Game) -> Obstacle | None:
        """Why a game that is covered is not solved. It is decided from sizes, before any large allocation."""

    @classmethod
    @abstractmethod
    def of(cls, game: Game) -> Self:
        """The solver for this game. It may be slow, so the last one is kept for the game's other positions."""

    @abstractmethod
    def shares(self, game: Game) -> tuple[float, ...]:
        """Each seat's share of the win. The player on turn is about to roll, and no passed dice are on offer."""

    @abstractmethod
    def values(self, game: Game) -> BoardValues:
        """The share of the player on turn, by their own board, with everything else as it stands.

        `rows` has what it is worth to have just moved to each board, and then to be stuck on each. `by_dice` has what
        it is worth to roll on each now. Any roll or offer on the table is ignored.
        """

    @abstractmethod
    def tie_chance(self, game: Game) -> float:
        """The chance of a shared win. It is asked only of two players, at the start of a game without head starts."""
