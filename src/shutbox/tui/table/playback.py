"""What happens at the table without a key: animations, the solver's answers and the computers' steps."""

from textual.timer import Timer

from shutbox.engine.record import Step
from shutbox.play.seats import policy_of
from shutbox.play.sitting import Sitting
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator
from shutbox.tui.kit.guard import ResultGuard
from shutbox.tui.kit.page import Page
from shutbox.tui.table.animation import animate
from shutbox.tui.table.pacing import computers_pause
from shutbox.tui.table.present import present
from shutbox.tui.table.solving import Questions
from shutbox.tui.table.state import TableState
from shutbox.tui.tabletop.widget import Tabletop


class Playback:
    """Keeps the tabletop in step with the state. The screen calls `show` after each change that it makes."""

    def __init__(self, page: Page[None], state: TableState, sitting: Sitting) -> None:
        self._page, self._state, self._sitting = page, state, sitting
        self._frame = present(state, sitting.earlier)
        has_stars = any(policy_of(player).does_sums for player in state.controller.record.players)
        self.tabletop = Tabletop(self._frame, has_stars=has_stars)
        self.guard = ResultGuard()
        self.questions = Questions(page, state, self._show_answer)
        self._animator = Animator(page, self.tabletop.show, self._at_rest)
        self._computers_timer: Timer | None = None

    def show(self, step: Step | None = None, *, animated: bool = True) -> None:
        """Bring the screen up to date, by way of an animation if a step has just been played."""
        state = self._state
        if state.game.outcome and not state.shows_ended_turn:  # The last rival has left.
            self._page.go(routes.ToResult(state.controller))
            return
        before = self._frame
        self._stop_waiting()
        self.questions.ask_about_position()
        self._frame = present(state, self._sitting.earlier)
        if step and step.after.finished_turn:
            self.guard.result_shown()
        lead_in = animate(step, before, self._frame) if step and animated and self._page.app.look.animation else []
        self._animator.play([*lead_in, self._frame])

    def finish_animation(self) -> None:
        """Skip to the frame of the present state."""
        self._animator.finish()

    def wait_for_computer(self) -> None:
        """Begin the pause before a computer's next step, if it has one to take."""
        self._stop_waiting()
        if self._animator.is_at_rest and (seconds := computers_pause(self._state)):
            self._computers_timer = self._page.set_timer(seconds, self.let_computer_act)

    def let_computer_act(self) -> None:
        """Take the computer's next step now, unless the table cannot be seen."""
        state, controller = self._state, self._state.controller
        if not (self._page.is_active and self._page.app.has_room and computers_pause(state)):
            return
        if state.shows_ended_turn:
            state.move_on()
            self.show()
        elif state.game.in_roll_off:
            self.show(state.attempt(controller.roll_for_everyone))
        else:
            animated = not state.is_hurried
            self.show(state.attempt(controller.let_computer_act), animated=animated)

    def _show_answer(self) -> None:
        """Add what the solver has found, without cutting an animation short."""
        self._frame = present(self._state, self._sitting.earlier)
        self._animator.end_on(self._frame)

    def _at_rest(self) -> None:
        self._page.show_keys()
        self.questions.look_ahead()
        self.wait_for_computer()

    def _stop_waiting(self) -> None:
        if self._computers_timer:
            self._computers_timer.stop()
            self._computers_timer = None
