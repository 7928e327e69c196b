"""The game in play. Keys and clicks run the same actions; each changes the state and shows a new frame."""

from collections.abc import Callable
from dataclasses import replace

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer

from shutbox.engine.actions import Roll, Take
from shutbox.engine.record import Step
from shutbox.session.host import Host
from shutbox.session.look import SKIN_NAMES
from shutbox.session.session import Session
from shutbox.tui.screens.page import QUIT, Page
from shutbox.tui.table.animation import SECONDS_PER_FRAME, animate
from shutbox.tui.table.frame import Frame
from shutbox.tui.table.pacing import ResultGuard
from shutbox.tui.table.present import present
from shutbox.tui.table.state import Stage, TableState
from shutbox.tui.widgets.bars import Line
from shutbox.tui.widgets.rack import tile_keys
from shutbox.tui.widgets.tabletop import Tabletop


class TableScreen(Page):
    # A key may appear more than once: Textual runs the first of its actions that `check_action` allows.
    BINDINGS = [
        Binding("space,enter", "roll", "Roll"),
        Binding("space,enter", "move_on", "Next"),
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
        self._frames_to_come: list[Frame] = []
        self._timer: Timer | None = None

    def compose_body(self) -> ComposeResult:
        yield self.tabletop

    def on_mount(self) -> None:
        self.call_after_refresh(self.shutbox.remember_choices)

    def allows(self, action: str) -> bool:
        state = self.state
        match action:
            case "roll":
                return state.stage is Stage.ROLL
            case "take":
                return state.stage is Stage.ROLL and bool(state.game.passed)
            case "shut" | "tile":
                return state.stage is Stage.MOVE
            case "shut_only_move" | "walk" | "leap" | "choose":
                return state.stage is Stage.MOVE and not state.is_practice
            case "no_move" | "hint":
                return state.stage is Stage.MOVE and state.is_practice
            case "clear":
                return bool(state.selection or state.typed)
            case "move_on":
                return state.stage is Stage.TURN_OVER
            case "undo":
                return state.undo_point is not None
        return True

    def action_roll(self, count: int | None = None) -> None:
        self._show(self.state.roll(count))

    def action_take(self) -> None:
        self._show(self.state.play(Take(*self.state.game.passed)))

    def action_shut(self) -> None:
        self._show(self.state.shut())

    def action_no_move(self) -> None:
        self._show(self.state.call_no_move(), animated=False)

    def action_shut_only_move(self) -> None:
        moves = [move for group in self.state.groups.values() for move in group]
        if len(moves) == 1:
            self.state.choose(moves[0])
            self.action_shut()
        else:
            self.state.notice = Line("There is more than one move. Choose one, then press Enter.", "accent")
            self._show()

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
        def undo() -> None:
            self.state.undo()
            self._show()

        point = self.state.undo_point
        if point is not None and self.state.session.undo_is_help(point):
            self._as_help("You have seen the next roll, so going back", "Undo", undo)
        else:
            undo()

    def action_hint(self) -> None:
        self.state.give_practice_help()
        self._show()

    def action_skin(self) -> None:
        look = self.shutbox.look
        self.shutbox.set_look(replace(look, skin=SKIN_NAMES[(SKIN_NAMES.index(look.skin) + 1) % len(SKIN_NAMES)]))
        self.shutbox.remember_choices()

    def action_menu(self) -> None:
        self.shutbox.set_up()

    def _as_help(self, what: str, yes: str, give_help: Callable[[], None]) -> None:
        """Give help, asking first if it would cost the game its chance of a record."""
        from shutbox.tui.screens.confirm import Confirm

        if self.state.session.record.counts:
            question = f"{what} marks this game as helped, and a helped game sets no record. Go ahead?"
            self.app.push_screen(Confirm(question, yes, give_help))
        else:
            give_help()

    def action_help(self) -> None:
        from shutbox.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.state.game.rules))

    def on_key(self, event: events.Key) -> None:
        self._finish_animation()

    def on_click(self, event: events.Click) -> None:
        self._finish_animation()

    def _show(self, step: Step | None = None, *, animated: bool = True) -> None:
        """Bring the screen up to date, by way of an animation if a step has just been played."""
        before, self._frame = self._frame, present(self.state, self._sitting)
        self.state.notice = None
        if step and step.after.finished_turn:
            self._guard.result_shown()
        is_typed_roll = step and isinstance(step.action, Roll) and self.state.session.record.real_dice
        animated = animated and self.shutbox.look.animation and not is_typed_roll
        frames = animate(step, before, self._frame) if step and animated else []
        self._frames_to_come = [*frames, self._frame]
        self._next_frame()

    def _next_frame(self) -> None:
        if self._timer:
            self._timer.stop()
        if not self._frames_to_come:
            return
        frame = self._frames_to_come.pop(0)
        self.title_bar.show(frame.heading)
        self.tabletop.show(frame)
        if self._frames_to_come:
            self._timer = self.set_timer(SECONDS_PER_FRAME, self._next_frame)
        else:
            self.show_keys()

    def _finish_animation(self) -> None:
        del self._frames_to_come[:-1]
        self._next_frame()
