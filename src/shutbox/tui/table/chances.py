"""Everyone's chance to win, as the table knows it and as the cards show it."""

from shutbox.engine.game import Game
from shutbox.play.advice import NOT_KNOWN, has_chances, shows_chances_now
from shutbox.play.controller import Controller
from shutbox.solver.winning.chances import Basis, Chances
from shutbox.tui.tabletop.scores import with_chances
from shutbox.tui.tabletop.views import CardsView


class TableChances:
    """Keeps the solver's latest answer, with the position that it is for."""

    def __init__(self, controller: Controller, *, is_set: bool) -> None:
        self._controller = controller
        self.is_set = is_set
        """Whether the chances are shown even without the coach."""
        self._position: Game | None = None
        self._latest: Chances | None = None
        self._ahead: tuple[Game, Chances | None] | None = None

    @property
    def are_due(self) -> bool:
        """Whether the cards are waiting for the chances in this position."""
        return shows_chances_now(self._controller, is_set=self.is_set) and self._position != self._controller.game

    def store(self, position: Game, chances: Chances | None) -> None:
        """Accept the solver's answer, unless the game has moved on from the position that it is for."""
        if position == self._controller.game:
            self._position, self._latest = position, chances

    @property
    def are_slow(self) -> bool:
        """Whether the chances are worth finding in advance. Steady play's are worked out anew for each position."""
        is_steady = self._latest is not None and self._latest.basis is Basis.STEADY
        return is_steady and shows_chances_now(self._controller, is_set=self.is_set) and not self.are_due

    def keep_ahead(self, position: Game, chances: Chances | None) -> None:
        """Keep an answer for a position that may come next."""
        self._ahead = position, chances

    def catch_up(self) -> None:
        """Use the answer that was found in advance, if the game has reached its position."""
        if self._ahead:
            self.store(*self._ahead)

    def laid_over(self, cards: CardsView, *, is_childs_turn: bool) -> CardsView:
        """Add a chance bar to each card. While the solver works, the bars stay but their figures are hidden."""
        if not has_chances(self._controller, is_set=self.is_set):
            return cards
        cards = cards._replace(has_chances=True)
        if is_childs_turn or not shows_chances_now(self._controller, is_set=self.is_set):
            return cards
        if self._position and self._latest is None and self.is_set:
            return cards._replace(caption=NOT_KNOWN)
        return with_chances(cards, self._latest, are_outdated=self.are_due)
