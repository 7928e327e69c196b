"""The game in play. Keys and clicks run the same actions; each changes the state and shows a new frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from shutbox.analysis.choices import Choice, choices
from shutbox.engine.actions import Roll, Take
from shutbox.engine.record import Step
from shutbox.reports.advice import no_choice
from shutbox.session import consulting
from shutbox.session.host import Host
from shutbox.session.look import SKIN_NAMES
from shutbox.session.session import Session
from shutbox.tui.screens.page import QUIT, Page
from shutbox.tui.table.animation import animate
from shutbox.tui.table.frame import Frame
from shutbox.tui.table.pacing import ResultGuard, computers_pause
from shutbox.tui.table.present import present
from shutbox.tui.table.projector import Projector
from shutbox.tui.table.state import Stage, TableState
from shutbox.tui.widgets.bars import Line
from shutbox.tui.widgets.rack import tile_keys
from shutbox.tui.widgets.tabletop import Tabletop

if TYPE_CHECKING:
    from shutbox.analysis.advice import Advice


class TableScreen(Page):
    # A key may appear more than once: Textual runs the first of its actions that `check_action` allows.
    BINDINGS = [
        Binding("space,enter", "roll", "Roll"),
        Binding("space,enter", "move_on", "Next"),
        Binding("space,enter", "hurry", "Hurry"),
        Binding("enter", "shut", "Shut"),
        Binding("space", "shut_only_move", show=False),
        Binding("t,T", "take", "Take"),
        Binding("n,N", "no_move", "No move"),
        Binding("down", "walk(1)", "Move", key_display="↑↓"),
        Binding("up", "walk(-1)", show=False),
        Binding("right,pagedown", "leap(1)", show=False),
        Binding("left,pageup", "leap(-1)", show=False),
        *(Binding(key, f"key({key.lower()!r})", show=False) for key in "0123456789xyzabdefgijkXYZABDEFGIJK"),
        Binding("backspace,delete,escape", "clear", "Clear", key_display="bksp"),
        Binding("u,U", "undo", "Undo"),
        Binding("h,H", "hint", "Hint"),
        Binding("c,C", "coach", "Coach"),
        Binding("s,S", "skin", "Skin"),
        Binding("m,M", "menu", "Menu"),
        Binding("question_mark", "help", "Rules"),
        QUIT,
    ]

    def __init__(self, session: Session, host: Host) -> None:
        self.state = TableState(session)
        self._sitting = host.sitting
        self._frame = present(self.state, self._sitting)
        super().__init__(self._frame.heading)
        self.tabletop = Tabletop(self._frame)
        self._guard = ResultGuard()
        self._projector = Projector(self, self._show_frame, self._at_rest)
        self._computers_timer: Timer | None = None

    def compose_body(self) -> ComposeResult:
        yield self.tabletop

    def on_mount(self) -> None:
        self.call_after_refresh(self._after_first_frame)

    def _after_first_frame(self) -> None:
        self.shutbox.remember_choices()
        self._consult()
        self._wait_for_computer()
        if len(self.state.game.players) == 1:
            self.think("par", partial(consulting.par_for, self.state.game.rules), self._take_par)

    def allows(self, action: str) -> bool:
        return self.state.allows(action)

    def advertises(self, action: str) -> bool:
        return self.allows(action) and (action != "clear" or self.state.picking or bool(self.state.typed))

    def key_name(self, binding: Binding) -> str:
        is_typing = binding.action == "roll" and self.state.session.record.real_dice
        return "enter" if is_typing else super().key_name(binding)

    def action_roll(self, count: int | None = None) -> None:
        self._show(self.state.roll(count))

    def action_take(self) -> None:
        self._show(self.state.play(Take(*self.state.game.passed)))

    def action_shut(self) -> None:
        self._show(self.state.shut())

    def action_no_move(self) -> None:
        self._show(self.state.call_no_move(), animated=False)

    def action_shut_only_move(self) -> None:
        self._show(self.state.shut_only_move())

    def action_move_on(self) -> None:
        if self.shutbox.look.animation and not self._guard.lets_through():
            return
        if self.state.game.outcome:
            self.shutbox.show_result(self.state.session)
        else:
            self.state.move_on()
            self._show()

    def action_key(self, key: str) -> None:
        if self.state.stage is Stage.ROLL and self.state.session.record.real_dice and key.isdigit():
            self.state.type_face(int(key))
            self._show()
        elif self.state.stage is Stage.ROLL and key in "12":
            self.action_roll(int(key))
        elif self.state.stage is Stage.MOVE and (tile := tile_keys(self.state.game.rules).get(key)):
            self.action_tile(tile)
        elif self.state.stage is Stage.MOVE and key == "0" and self.state.game.rules.tiles >= 10:
            self.state.notice = Line("Tiles above 9 have a letter each: press X for the 10.", "accent")
            self._show()

    def action_tile(self, tile: int) -> None:
        self.state.toggle(tile)
        self._show()

    def action_choose(self, move: int) -> None:
        self.state.choose(move)
        self._show()

    def action_walk(self, steps: int) -> None:
        self.state.walk(steps)
        self._show()

    def action_leap(self, columns: int) -> None:
        self.action_walk(columns * self.tabletop.picker.column_height)

    def action_clear(self) -> None:
        self.state.clear()
        self._show()

    def action_undo(self) -> None:
        point = self.state.undo_point
        if point is not None and self.state.session.undo_is_help(point):
            self._as_help("You have seen the next roll, so going back", "Undo", self.state.undo)
        else:
            self.state.undo()
            self._show()

    def action_hint(self) -> None:
        state = self.state
        if state.is_practice and state.stage is Stage.MOVE:
            state.give_practice_help()
        elif len(allowed := choices(state.game)) == 1:
            state.notice = Line(no_choice(allowed[0]), "good")
        else:
            return self._as_help("A hint", "Hint", state.ask_for_hint)
        return self._show()

    def action_coach(self) -> None:
        self._as_help("The coach", "Coach", self.state.toggle_coach)

    def action_hurry(self) -> None:
        self.state.is_hurried = True
        self._let_computer_act()

    def action_skin(self) -> None:
        look = self.shutbox.look
        self.shutbox.set_look(replace(look, skin=SKIN_NAMES[(SKIN_NAMES.index(look.skin) + 1) % len(SKIN_NAMES)]))
        self.shutbox.remember_choices()

    def action_menu(self) -> None:
        self.shutbox.set_up()

    def action_help(self) -> None:
        from shutbox.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.state.game.rules, self.state.session.rules_name))

    def on_key(self, event: events.Key) -> None:
        self._projector.finish()

    def on_click(self, event: events.Click) -> None:
        self._projector.finish()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._wait_for_computer()

    def on_resize(self) -> None:
        self._wait_for_computer()

    def _as_help(self, what: str, yes: str, give_help: Callable[[], None]) -> None:
        """Give help, asking first if it would cost the game its chance of a record."""
        from shutbox.tui.screens.confirm import Confirm

        def go_ahead() -> None:
            give_help()
            self._show()

        if self.state.session.record.counts:
            question = f"{what} marks this game as helped, and a helped game sets no record. Go ahead?"
            self.app.push_screen(Confirm(question, yes, go_ahead))
        else:
            go_ahead()

    def _show(self, step: Step | None = None, *, animated: bool = True) -> None:
        """Bring the screen up to date, by way of an animation if a step has just been played."""
        before, self._frame = self._frame, present(self.state, self._sitting)
        if step and step.after.finished_turn:
            self._guard.result_shown()
        is_typed_roll = step and isinstance(step.action, Roll) and self.state.session.record.real_dice
        animated = animated and self.shutbox.look.animation and not is_typed_roll
        self._stop_waiting()
        self._projector.play([*(animate(step, before, self._frame) if step and animated else []), self._frame])
        self._consult()

    def _show_news(self) -> None:
        """Add what the solver has found, without disturbing what is on show."""
        self._frame = present(self.state, self._sitting)
        self._projector.end_on(self._frame)

    def _show_frame(self, frame: Frame) -> None:
        self.title_bar.show(frame.heading)
        self.tabletop.show(frame)

    def _at_rest(self) -> None:
        self.show_keys()
        self._wait_for_computer()

    def _consult(self) -> None:
        state, game = self.state, self.state.game

        def take_advice(advice: Advice) -> None:
            if state.game == game:
                state.take_advice(advice)
                self._show_news()

        def take_intent(intent: Choice) -> None:
            if state.game == game:
                state.take_intent(intent)
                self._show_news()

        if state.stage is Stage.COMPUTER and state.intent is None:
            self.think("intent", state.session.computers_choice(), take_intent)
        if state.wants_advice:
            self.think("advice", partial(consulting.advice_on, game), take_advice)

    def _take_par(self, par: float) -> None:
        self.state.par = par
        self._show_news()

    def _wait_for_computer(self) -> None:
        self._stop_waiting()
        if self._projector.is_at_rest and (seconds := computers_pause(self.state)):
            self._computers_timer = self.set_timer(seconds, self._let_computer_act)

    def _stop_waiting(self) -> None:
        if self._computers_timer:
            self._computers_timer.stop()
            self._computers_timer = None

    def _let_computer_act(self) -> None:
        if self.is_active and self.shutbox.has_room and computers_pause(self.state):
            animated = not self.state.is_hurried
            self._show(self.state.let_computer_act(), animated=animated)
