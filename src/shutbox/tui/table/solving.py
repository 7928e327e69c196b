"""The table's questions for the solver: a computer's choice, advice, the chances to win, and best play's average."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from shutbox.engine.actions import Action, Roll, Shut
from shutbox.engine.game import Game
from shutbox.play.controller import Due
from shutbox.solver.lazy import lazy_module
from shutbox.solver.winning.chances import Basis, Chances
from shutbox.tui.kit.jobs import SOLVER
from shutbox.tui.kit.page import Page
from shutbox.tui.table.state import TableState

if TYPE_CHECKING:
    from shutbox.solver import advice as advising
    from shutbox.solver import turn as turns
    from shutbox.solver.advice import Advice
    from shutbox.solver.winning import positions
else:
    advising = lazy_module("shutbox.solver.advice")
    turns = lazy_module("shutbox.solver.turn")
    positions = lazy_module("shutbox.solver.winning.positions")

T = TypeVar("T")


class Solving:
    """Runs the solver as jobs of the page, puts each answer into the state, and then calls `answered`."""

    def __init__(self, page: Page[None], state: TableState, answered: Callable[[], None]) -> None:
        self._page, self._state, self._answered = page, state, answered
        self._asked_about: Game | None = None
        self._asked_for_reason = False
        self._asked_for_chances_in: Game | None = None
        self._looked_ahead_to: Game | None = None
        self._found_ahead: tuple[Game, Chances | None] | None = None

    def ask_about_position(self) -> None:
        """Ask whatever this position needs and has not been asked yet."""
        state, controller, game = self._state, self._state.controller, self._state.game
        if state.due is Due.COMPUTER and controller.intent is None:
            self._ask("intent", controller.computers_decision(), controller.take_intent)
        is_new_question = self._asked_about is not game or (state.wants_reason and not self._asked_for_reason)
        if state.wants_advice and is_new_question:
            self._asked_about, self._asked_for_reason = game, state.wants_reason
            self._ask("advice", partial(advising.advice_on, game, explained=state.wants_reason), self._store_advice)
        if self._found_ahead:
            state.take_chances(*self._found_ahead)
        if not state.wants_chances:
            self._asked_for_chances_in = None
        elif self._asked_for_chances_in is not game:
            self._asked_for_chances_in = game
            self._ask("chances", partial(positions.chances_in, game), state.take_chances)

    def look_ahead(self) -> None:
        """Find the chances after the likely next action while the player thinks, so that the bars need not wait."""
        state = self._state
        # Only steady play's are slow, since they are worked out anew for each position.
        are_slow = state.chances is not None and state.chances.basis is Basis.STEADY
        if not are_slow or not state.shows_chances or state.wants_chances:
            return
        if (position := _likely_next(state)) and position != self._looked_ahead_to:
            self._looked_ahead_to = position
            SOLVER.hold_back()
            work = partial(positions.chances_in, position)
            self._page.jobs.start("chances ahead", work, partial(self._keep_ahead, position))

    def _keep_ahead(self, position: Game, chances: Chances | None) -> None:
        self._found_ahead = position, chances

    def ask_for_best_average(self) -> None:
        """Ask for best play's average score in a solo game, unless the player is a practising child."""
        game = self._state.game
        if len(game.players) == 1 and self._state.treatment.sees_strategy:
            self._page.solve("average", partial(turns.par_for, game.rules), self._store_best_average)

    def _ask(self, topic: str, work: Callable[[], T], store: Callable[[Game, T], None]) -> None:
        """Start a job. A quick answer is stored before this returns, so that it is painted along with its position."""
        position = self._state.game

        def store_late(answer: T) -> None:
            store(position, answer)
            self._answered()

        # Every position of a game needs the same tables, so a solve that is under way is not stopped.
        self._page.jobs.start(topic, work, store_late, if_quick=partial(store, position))

    def _store_advice(self, position: Game, advice: Advice) -> None:
        self._state.controller.take_advice(position, advice)
        self._state.give_due_hint()
        if advice.shares:  # That saves asking for them.
            self._state.take_chances(position, Chances(advice.shares, Basis.TO_WIN))

    def _store_best_average(self, average: float) -> None:
        self._state.best_average = average
        self._answered()


def _likely_next(state: TableState) -> Game | None:
    """The position after Enter or the computer's next step, or None if that is no legal action."""
    controller, game, intent = state.controller, state.game, state.controller.intent
    action: Action | None
    if game.faces:
        action = Shut.of_mask(state.raised) if state.raised else None
    elif controller.record.real_dice:
        action = Roll(*state.typed) if state.typed else None
    else:
        action = controller.next_roll(intent if isinstance(intent, int) else None)
    return game.apply(action) if action is not None and not game.why_not(action) else None
