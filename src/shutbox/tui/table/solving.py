"""The table's questions for the solver: what a computer will do, advice for a person, and best play's average."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from shutbox.analysis.choices import Choice
from shutbox.engine.game import Game
from shutbox.session import consulting
from shutbox.session.controller import Due
from shutbox.tui.kit.page import Page
from shutbox.tui.table.state import TableState

if TYPE_CHECKING:
    from shutbox.analysis.advice import Advice

_PATIENCE = 0.004
"""Seconds. Once its tables are built, the solver answers well within this."""


class Questions:
    """Asks by way of the page, puts each answer into the state, and then calls `answered`."""

    def __init__(self, page: Page[None], state: TableState, answered: Callable[[], None]) -> None:
        self._page, self._state, self._answered = page, state, answered
        self._asked_about: Game | None = None
        self._asked_for_reason = False

    def ask_about_position(self) -> None:
        """Ask whatever this position needs and has not been asked yet."""
        state, controller, game = self._state, self._state.controller, self._state.game
        if state.due is Due.COMPUTER and controller.intent is None:
            self._page.solve("intent", controller.computers_decision(), partial(self._take_intent, game))
        is_new_question = self._asked_about is not game or (state.wants_reason and not self._asked_for_reason)
        if state.wants_advice and is_new_question:
            self._asked_about, self._asked_for_reason = game, state.wants_reason
            work = partial(consulting.advice_on, game, explained=state.wants_reason)
            if advice := self._page.solve("advice", work, partial(self._take_advice, game), patience=_PATIENCE):
                controller.take_advice(game, advice)
                state.give_due_hint()

    def ask_for_best_average(self) -> None:
        """For a player alone. A practising child is not measured against it."""
        game = self._state.game
        if len(game.players) == 1 and not self._state.is_practice:
            self._page.solve("average", partial(consulting.par_for, game.rules), self._take_best_average)

    def _take_intent(self, position: Game, intent: Choice) -> None:
        self._state.controller.take_intent(position, intent)
        self._answered()

    def _take_advice(self, position: Game, advice: Advice) -> None:
        self._state.controller.take_advice(position, advice)
        self._state.give_due_hint()
        self._answered()

    def _take_best_average(self, average: float) -> None:
        self._state.best_average = average
        self._answered()
