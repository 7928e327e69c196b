"""One face-up box in play."""

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding

from shutbox.engine.errors import IllegalActionError
from shutbox.engine.refusals import wanted
from shutbox.face_up.box import FaceUpBox
from shutbox.face_up.run import FaceUpRun, how_it_was_solved, how_to_play
from shutbox.face_up.store import FaceUpPlan
from shutbox.tui.face_up.picture import FaceUpFrame, FaceUpPicture, roll_cards
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator
from shutbox.tui.kit.dialogs import confirm
from shutbox.tui.kit.help import HelpScreen
from shutbox.tui.kit.keys import BACK, HELP, PICKING, QUIT, ResultGuard, with_priority
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Line
from shutbox.tui.tabletop.selection import Selection
from shutbox.tui.tabletop.views import RackView

_CONFETTI_FRAMES = 30
_TERMS = {"6&2": "On a card, both of those tiles. A card shows all that its roll can shut."}


class FaceUpScreen(Page[None]):
    """The box is dealt on the solver's thread. Every move waits for Enter, since a take-back costs a star."""

    AUTO_FOCUS = ""
    DEFAULT_CSS = "FaceUpPicture { height: 1fr; }"
    BINDINGS = with_priority(
        *PICKING,
        Binding("enter,space", "shut", "Shut", tooltip="Shut the raised tiles."),
        Binding("enter", "next", "Next", tooltip="Once the box is shut, go on."),
        Binding("u", "take_back", "Take back", tooltip="Take back a move. Several in a row count as one take-back."),
        Binding("r", "restart", "Restart", tooltip="Go back to the first roll."),
        Binding("h", "hint", "Hint", tooltip="Go back to where the box can still be shut. Again: show a move."),
        BACK,
        HELP,
        QUIT,
    )

    def __init__(self, plan: FaceUpPlan, then: routes.Route | None = None) -> None:
        """`then` is where to go once the box is shut or left, in place of the plan's following box."""
        super().__init__(None)
        self._plan, self._then = plan, then
        self.run: FaceUpRun | None = None
        self._selection = Selection(plan.named.rules, plan.named.rules.fresh_board, ())
        self._picture = FaceUpPicture(self._frame())
        self._animator = Animator(self, self._show_frame, self.show_keys)
        self._guard = ResultGuard()

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        self.call_after_refresh(self._deal)

    def on_key(self, event: events.Key) -> None:
        self._animator.finish()

    def allows(self, action: str) -> bool:
        run = self.run
        match action:
            case "digit" | "plus" | "tile" | "explain_picking":
                return run is not None and bool(run.faces) and not run.is_stuck
            case "shut":
                return bool(self._selection.tiles)
            case "clear":
                return self._selection.is_picking or bool(self._selection.tiles)
            case "take_back":
                return run is not None and run.can_take_back
            case "restart":
                return run is not None and run.place > 1
            case "hint":
                return run is not None and not run.is_solved
            case "next":
                return run is not None and run.is_solved
        return True

    def action_digit(self, digit: int) -> None:
        self._show(self._selection.type_digit(digit))

    def action_plus(self) -> None:
        self._selection.end_number()
        self._show()

    def action_tile(self, tile: int) -> None:
        self._show(self._selection.toggle(tile))

    def action_clear(self) -> None:
        self._selection.clear()
        self._show()

    def action_explain_picking(self) -> None:
        self._show("Type the tiles' numbers, or click them. Then press Enter.")

    def action_shut(self) -> None:
        try:
            self._run.shut(self._selection.tiles)
        except IllegalActionError as error:
            self._show(str(error))
            return
        self._begin_position()
        if self._run.is_solved and self.app.look.animation:
            self._guard.result_shown()
            self._animator.play([self._frame()._replace(confetti=n) for n in range(1, _CONFETTI_FRAMES)])

    def action_take_back(self) -> None:
        self._run.take_back()
        self._begin_position()

    def action_restart(self) -> None:
        self._run.restart()
        self._begin_position()

    @work
    async def action_hint(self) -> None:
        if await confirm(self._plan.before_hint(self._run)):
            hint = self._run.hint()
            self._begin_position()
            self._selection.choose(hint.move)
            self._show(f"{hint.words} Press Enter." if hint.move else hint.words, "good")

    def action_next(self) -> None:
        if not self._guard.lets_through():
            return
        if not self._then and (following := self._plan.following()):
            self._plan, self.run = following, None
            self._show()
            self._deal()
        else:
            self.action_back()

    def action_back(self) -> None:
        if self._then:
            self.go(self._then)
        else:
            self.dismiss()

    def action_help(self) -> None:
        self.app.push_screen(HelpScreen(self._plan.named, self.BINDINGS, _TERMS, how_to_play(self._plan.named.rules)))

    @property
    def _run(self) -> FaceUpRun:
        assert self.run is not None
        return self.run

    def _deal(self) -> None:
        self.solve("deal", self._plan.deal, self._open)

    def _open(self, box: FaceUpBox) -> None:
        self.run = self._plan.open(box)
        self._begin_position()

    def _begin_position(self) -> None:
        run = self._run
        self._selection = Selection(run.box.rules, run.board, run.faces)
        self._show()

    def _show(self, notice: str | None = None, ink: str = "accent") -> None:
        frame = self._frame()
        self._animator.play([frame._replace(prompt=Line(notice, ink)) if notice else frame])

    def _show_frame(self, frame: FaceUpFrame) -> None:
        self._picture.view = frame
        self.show_keys()

    def _frame(self) -> FaceUpFrame:
        run, plan = self.run, self._plan
        if run is None:
            rack = RackView(plan.named.rules, plan.named.rules.fresh_board)
            return FaceUpFrame(plan.title, 0, rack, (), Line("Dealing…", "muted"))
        raised = self._selection.tiles
        rack = RackView(run.box.rules, run.board, raised)
        prompt, action = _prompt(run, self._selection)
        cards = roll_cards(run, raised)
        return FaceUpFrame(plan.title, run.attempt.stars, rack, cards, prompt, action, confetti=int(run.is_solved))


def _prompt(run: FaceUpRun, selection: Selection) -> tuple[Line, str]:
    """What to do next, and the action that does it."""
    if run.is_solved:
        return Line(f"You shut the box! {how_it_was_solved(run.attempt)}. Press Enter to go on.", "good"), "next"
    if run.is_stuck:
        return Line(f"{run.stuck_words} Press u to take back.", "bad"), "take_back"
    if selection.tiles in selection.all_moves:
        return Line(selection.confirm_words()), "shut"
    if selection.is_dead_end:
        return Line(selection.dead_end_words(), "accent"), "clear"
    ask = f"Pick {wanted(run.box.rules, run.faces)}."
    if selection.is_picking:
        return Line(f"{ask} {selection.picked_words()}."), ""
    return Line(ask if run.place else f"Shut the box with these rolls, in order. {ask}"), ""
