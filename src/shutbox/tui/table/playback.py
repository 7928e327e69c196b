"""What happens at the table without a key: animations, the solver's answers and the computers' steps."""

from dataclasses import replace

from textual.timer import Timer

from shutbox.engine.actions import Roll, Shut
from shutbox.engine.dice import SIDES
from shutbox.engine.record import Step
from shutbox.play.controller import Due
from shutbox.play.seats import treatment_of
from shutbox.play.sitting import Sitting
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator
from shutbox.tui.kit.keys import ResultGuard
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Line
from shutbox.tui.table.present import present
from shutbox.tui.table.solving import Solving
from shutbox.tui.table.state import TableState
from shutbox.tui.tabletop.views import Frame, TrayView
from shutbox.tui.tabletop.widget import Tabletop

_HURRIED, _BEFORE_A_ROLL, _BEFORE_A_MOVE, _BETWEEN_COMPUTERS = 0.01, 0.7, 1.3, 2.5
"""A computer player's pauses, in seconds."""
_TUMBLES = 6
_FALL = (0.25, 0.5, 0.75, 1.0)
_LINGER = 6
_CONFETTI_FRAMES = 24


class Playback:
    """Keeps the tabletop in step with the state. The screen calls `show` after each change that it makes."""

    def __init__(self, page: Page[None], state: TableState, sitting: Sitting) -> None:
        self._page, self._state, self._sitting = page, state, sitting
        self._frame = present(state, sitting.earlier)
        has_stars = any(treatment_of(player).does_sums for player in state.controller.record.players)
        self.tabletop = Tabletop(self._frame, has_stars=has_stars)
        self.guard = ResultGuard()
        self.solving = Solving(page, state, self._show_answer)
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
        self.solving.ask_about_position()
        self._frame = present(state, self._sitting.earlier)
        if step and step.after.finished_turn:
            self.guard.result_shown()
        lead_in = _animate(step, before, self._frame) if step and animated and self._page.app.look.animation else []
        self._animator.play([*lead_in, self._frame])

    def finish_animation(self) -> None:
        """Skip to the frame of the present state."""
        self._animator.finish()

    def wait_for_computer(self) -> None:
        """Begin the pause before a computer's next step, if it has one to take."""
        self._stop_waiting()
        if self._animator.is_at_rest and (seconds := _computers_pause(self._state)):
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

    def _show_answer(self) -> None:
        """Show the solver's new answer, without cutting an animation short."""
        self._frame = present(self._state, self._sitting.earlier)
        self._animator.end_on(self._frame)

    def _at_rest(self) -> None:
        self._page.show_keys()
        self.solving.look_ahead()
        self.wait_for_computer()

    def _stop_waiting(self) -> None:
        if self._computers_timer:
            self._computers_timer.stop()
            self._computers_timer = None


def _computers_pause(state: TableState) -> float | None:
    """The seconds until the computer's next step, or None if it has none to take."""
    controller, game = state.controller, state.game
    if state.due is Due.COMPUTER and controller.intent is not None:
        if state.is_hurried:
            return _HURRIED
        return _BEFORE_A_MOVE if game.faces else _BEFORE_A_ROLL
    if state.shows_ended_turn and game.finished_turn and not game.outcome:
        ended_by = controller.record.players[game.finished_turn.seat]
        return _BETWEEN_COMPUTERS if ended_by.bot and controller.player.bot else None
    return None


def _animate(step: Step, before: Frame, after: Frame) -> list[Frame]:
    """The frames between `before` and `after`."""
    if isinstance(step.action, Roll):
        return _tumble(step.action, before)
    if not isinstance(step.action, Shut):
        return []
    rack = replace(before.rack, picked=0, dimmed=0, falling=step.action.mask)
    frames = [replace(before, rack=replace(rack, fallen=fallen)) for fallen in _FALL]
    if after.tray.confetti:
        return frames + [replace(after, tray=replace(after.tray, confetti=n)) for n in range(2, _CONFETTI_FRAMES)]
    # When the dice move on, the box changes to the next player's: leave time to see this one first.
    return frames + frames[-1:] * _LINGER if step.after.seat != step.before.seat else frames


def _tumble(roll: Roll, before: Frame) -> list[Frame]:
    frames = []
    for turn in range(1, _TUMBLES + 1):
        faces = tuple((face + turn * (2 * die + 1) + turn // 2) % SIDES + 1 for die, face in enumerate(roll.faces))
        frames.append(
            replace(before, tray=TrayView(faces, buttons=before.tray.buttons), prompt=Line("Rolling…", "muted"))
        )
    return frames
