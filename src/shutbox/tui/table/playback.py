"""What happens at the table without a key: animations, the solver's answers and the computers' steps."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from textual.timer import Timer

from shutbox.engine.actions import Action, Roll, Shut
from shutbox.engine.english import listed
from shutbox.engine.events import NoMove, each_of
from shutbox.engine.game import Game
from shutbox.engine.record import Step
from shutbox.play.controller import Due
from shutbox.play.seats import treatment_of
from shutbox.play.sitting import Sitting
from shutbox.solver.lazy import lazy_module
from shutbox.solver.winning.chances import Basis, Chances
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator
from shutbox.tui.kit.jobs import SOLVER
from shutbox.tui.kit.keys import ResultGuard
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Line
from shutbox.tui.table.present import HURRY, present
from shutbox.tui.table.state import TableState
from shutbox.tui.tabletop.views import Frame, TrayView, tumbling
from shutbox.tui.tabletop.widget import Tabletop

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

_HURRIED, _BEFORE_A_ROLL, _BEFORE_A_MOVE, _BETWEEN_COMPUTERS = 0.01, 0.7, 1.3, 2.5
"""A computer player's pauses, in seconds."""
_TUMBLES, _SLOW_TUMBLES = 6, (2, 3, 3, 4)
"""How often the dice turn over, and for a slow roll the frames that each further turn takes."""
_FALL = (0.25, 0.5, 0.75, 1.0)
_LINGER_ON_A_MISS = 18
_CONFETTI_FRAMES = 24


class Playback:
    """Keeps the tabletop in step with the state. The screen calls `show` after each change that it makes."""

    def __init__(self, page: Page[None], state: TableState, sitting: Sitting) -> None:
        self._page, self._state, self._sitting = page, state, sitting
        self._frame = present(state, sitting.earlier)
        has_stars = any(treatment_of(player).does_sums for player in state.controller.record.players)
        self.tabletop = Tabletop(self._frame, has_stars=has_stars)
        self.guard = ResultGuard()
        self.animator = Animator(page, self.tabletop.show, self._at_rest)
        self.is_in_suspense = False
        """Whether a slow roll is landing. A key then only hurries it, since nobody has seen what it would answer."""
        self._computers_timer: Timer | None = None
        self._asked_about: Game | None = None
        self._asked_for_reason = False
        self._asked_for_chances_in: Game | None = None
        self._looked_ahead_to: Game | None = None
        self._found_ahead: tuple[Game, Chances | None] | None = None

    def show(self, step: Step | None = None, *, animated: bool = True) -> None:
        """Bring the screen up to date, by way of an animation if a step has just been played."""
        state = self._state
        if state.game.outcome and not state.shows_ended_turn:  # The last rival has left.
            self._page.go(routes.ToResult(state.controller))
            return
        before = self._frame
        self._stop_waiting()
        self._ask_about_position()
        self._frame = present(state, self._sitting.earlier)
        if step and state.shows_ended_turn:
            self.guard.result_shown()
        lead_in = []
        if step and animated and self._page.app.look.animation:
            lead_in = _animate(step, before, self._frame, is_stop=state.shows_ended_turn)
        self.is_in_suspense = bool(lead_in and lead_in[0].tray.needs)
        self.animator.play([*lead_in, self._frame])

    def wait_for_computer(self) -> None:
        """Begin the pause before a computer's next step, if it has one to take."""
        self._stop_waiting()
        if self.animator.is_at_rest and (seconds := _computers_pause(self._state)):
            self._computers_timer = self._page.set_timer(seconds, self.let_computer_act)

    def let_computer_act(self) -> None:
        """Take the computer's next step now, unless the table cannot be seen."""
        state, controller = self._state, self._state.controller
        if not (self._page.is_active and self._page.app.has_room and _computers_pause(state)):
            return
        if state.shows_ended_turn:
            state.move_on()
            self.show()
        elif state.game.in_roll_off:
            self.show(state.attempt(controller.roll_for_everyone))
        else:
            animated = not state.is_hurried
            self.show(state.attempt(controller.let_computer_act), animated=animated)

    def _ask_about_position(self) -> None:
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

    def _look_ahead(self) -> None:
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
            self._show_answer()

        # Every position of a game needs the same tables, so a solve that is under way is not stopped.
        self._page.jobs.start(topic, work, store_late, if_quick=partial(store, position))

    def _store_advice(self, position: Game, advice: Advice) -> None:
        self._state.controller.take_advice(position, advice)
        self._state.give_due_hint()
        if advice.shares:  # That saves asking for them.
            self._state.take_chances(position, Chances(advice.shares, Basis.TO_WIN))

    def _store_best_average(self, average: float) -> None:
        self._state.best_average = average
        self._show_answer()

    def _show_answer(self) -> None:
        """Show the solver's new answer, without cutting an animation short."""
        self._frame = present(self._state, self._sitting.earlier)
        self.animator.end_on(self._frame)

    def _at_rest(self) -> None:
        if self.is_in_suspense:
            self.is_in_suspense = False
            self.guard.result_shown()
        self._page.show_keys()
        self._look_ahead()
        self.wait_for_computer()

    def _stop_waiting(self) -> None:
        if self._computers_timer:
            self._computers_timer.stop()
            self._computers_timer = None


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


def _computers_pause(state: TableState) -> float | None:
    """The seconds until the computer's next step, or None if it has none to take."""
    controller, game = state.controller, state.game
    if state.due is Due.COMPUTER and controller.intent is not None:
        if state.is_hurried:
            return _HURRIED
        return _BEFORE_A_MOVE if game.faces else _BEFORE_A_ROLL
    if state.stop and not game.outcome:
        ended_by = controller.record.player_at(state.stop.turn.seat, game)
        return _BETWEEN_COMPUTERS if ended_by.bot and controller.player.bot else None
    return None


def _animate(step: Step, before: Frame, after: Frame, *, is_stop: bool) -> list[Frame]:
    """The frames that lead up to `after`. With `is_stop`, that shows a finished turn."""
    if isinstance(step.action, Roll):
        return [*_tumble(step.action, before), *_missed(step, before, is_stop=is_stop)]
    if not isinstance(step.action, Shut):
        return []
    rack = replace(before.rack, picked=0, dimmed=0, falling=step.action.mask)
    frames = [replace(before, rack=replace(rack, fallen=fallen)) for fallen in _FALL]
    if after.tray.confetti:
        return frames + [replace(after, tray=replace(after.tray, confetti=n)) for n in range(2, _CONFETTI_FRAMES)]
    return frames + _missed(step, frames[-1], is_stop=is_stop)


def _missed(step: Step, before: Frame, *, is_stop: bool) -> list[Frame]:
    """Time to see a roll that had no move, where the dice are about to move on and the table will not stop."""
    missed = each_of(NoMove, step.events)
    if not missed or step.after.faces or is_stop:
        return []
    tray = TrayView(missed[0].faces, ("No move",), buttons=before.tray.buttons)
    names = listed(step.before.players[roll.seat] for roll in missed)
    return [replace(before, tray=tray, prompt=Line(f"No move for {names}.", "accent"))] * _LINGER_ON_A_MISS


def _tumble(roll: Roll, before: Frame) -> list[Frame]:
    """Where something hangs on the roll, the last die turns over a few more times, ever more slowly."""
    needs, frames = before.tray.needs, []
    tray = TrayView(buttons=before.tray.buttons)
    if needs:
        tray = TrayView(buttons=(HURRY,), needs=needs, dice_action=HURRY.action)
    for turn, length in enumerate((1,) * _TUMBLES + (_SLOW_TUMBLES if needs else ()), start=1):
        faces = tumbling(roll.faces, turn)
        if turn > _TUMBLES:
            faces = (*roll.faces[:-1], faces[-1])
        frames += [replace(before, tray=replace(tray, faces=faces), prompt=Line("Rolling…", "muted"))] * length
    return frames
