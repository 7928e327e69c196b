"""A set of puzzles: each is asked, answered and explained, and then comes a summary."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from textual.app import ComposeResult
from textual.binding import Binding

from shutbox.challenge.challenge import Challenges
from shutbox.engine.errors import IllegalActionError, ShutboxError
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.puzzles.puzzle import Puzzle, PuzzlePlan
from shutbox.puzzles.run import Answer, PuzzleRun
from shutbox.puzzles.words import GOAL_TERMS
from shutbox.solver.reason import Reason
from shutbox.tui.kit.help import HelpScreen
from shutbox.tui.kit.jobs import SOLVER
from shutbox.tui.kit.keys import BACK, HELP, PICKING, QUIT, ResultGuard, with_priority
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.views import Line
from shutbox.tui.puzzles.picture import Ending, PuzzlePicture, ending
from shutbox.tui.puzzles.views import PuzzleFrame, PuzzleState, present

_MOVES_EXPLAINED_AHEAD = 8
_GRID_TERMS = {
    "grids": "Each shows the next roll, one die by the other. A number has a move; ★ can shut the box.",
    "expect": "The average final score.",
}


class PuzzlesScreen(Page[None]):
    """While the player thinks, the solver's thread finds the reasons and makes the next puzzle."""

    CSS_PATH = "puzzles.tcss"
    AUTO_FOCUS = ""
    BINDINGS = with_priority(
        Binding("enter,space", "shut", show=False, tooltip="Answer with the raised tiles."),
        Binding("enter,space", "next", "Next", tooltip="After an answer, go on."),
        Binding("enter", "more", show=False, tooltip="After a set, begin another."),
        Binding("enter", "done", show=False),
        *PICKING,
        Binding("right,down", "walk(1)", "Moves", key_display="←→", tooltip="Choose among the moves."),
        Binding("left,up", "walk(-1)", show=False),
        Binding("pagedown", "walk(8)", show=False),
        Binding("pageup", "walk(-8)", show=False),
        BACK,
        HELP,
        QUIT,
    )

    def __init__(self, plan: PuzzlePlan, challenges: Challenges) -> None:
        super().__init__(None)
        self._store = challenges.puzzles
        self._named = cache(challenges.sitting.rulebook.named)  # It may read files.
        self.state = PuzzleState(PuzzleRun(plan, self._store))
        self._picture = PuzzlePicture(self._frame())
        self._guard = ResultGuard()

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        self.call_after_refresh(self._make_next)

    def allows(self, action: str) -> bool:
        state = self.state
        match action:
            case "shut" | "digit" | "plus" | "tile" | "choose" | "walk" | "explain_picking":
                return state.is_asking
            case "clear":
                return state.is_asking and state.selection.is_picking
            case "next":
                return state.run.answer is not None and not state.has_ended
            case "more":
                return state.has_ended and state.has_more
            case "done":
                return state.has_ended and not state.has_more
        return True

    def action_digit(self, digit: int) -> None:
        self._show_selection(self.state.selection.type_digit(digit))

    def action_plus(self) -> None:
        self.state.selection.end_number()
        self._show_selection()

    def action_tile(self, tile: int) -> None:
        self._show_selection(self.state.selection.toggle(tile))

    def action_choose(self, move: int) -> None:
        self.state.selection.choose(move)
        self._show_selection()

    def action_walk(self, steps: int) -> None:
        self.state.selection.walk(steps)
        self._show_selection()

    def action_clear(self) -> None:
        self.state.selection.clear()
        self._show_selection()

    def action_explain_picking(self) -> None:
        self._show_selection("Pick tiles first: type their numbers, click them, or use ←→.")

    def action_shut(self) -> None:
        state = self.state
        if not state.selection.tiles:
            self.action_explain_picking()
            return
        try:
            answer = state.run.mark_answer(state.selection.tiles)
        except IllegalActionError as error:
            self._show_selection(str(error), "bad")
            return
        self._guard.result_shown()
        if state.reason is None:
            self._explain(answer.puzzle, [answer.move])
        self._show()

    def action_next(self) -> None:
        if self._is_deliberate():
            self.state.wants_next = True
            self._go_on()

    def action_more(self) -> None:
        if not self._is_deliberate():
            return
        rules = Rules() if self.state.problem else self.state.run.plan.rules
        self.state = PuzzleState(PuzzleRun(self.state.run.plan.again(rules), self._store))
        self.query(Ending).remove()
        self._picture.display = True
        self._show()
        self._make_next()

    def action_done(self) -> None:
        self.action_back()

    def action_help(self) -> None:
        rules = self._named(self._rules)
        self.app.push_screen(HelpScreen(rules, self.BINDINGS, GOAL_TERMS | _GRID_TERMS))

    @property
    def _rules(self) -> Rules:
        run = self.state.run
        return run.puzzle.rules if run.puzzle else run.plan.rules

    def _is_deliberate(self) -> bool:
        return not self.app.look.animation or self._guard.lets_through()

    def _frame(self) -> PuzzleFrame:
        return present(self.state, self._named(self._rules).title)

    def _show(self) -> None:
        self._picture.view = self._frame()
        self.show_keys()

    def _show_selection(self, notice: str | None = None, ink: str = "accent") -> None:
        self.state.notice = Line(notice, ink) if notice else None
        self._show()

    def _make_next(self) -> None:
        if make := self.state.run.puzzle_maker():
            self.solve("puzzle", partial(_made_or_why_not, make), self._add_puzzles)

    def _add_puzzles(self, made: list[Puzzle] | str) -> None:
        if isinstance(made, str):
            self.state.problem, made = made, []
        self.state.run.add_made(made)
        self._go_on()

    def _explain(self, puzzle: Puzzle, moves: Sequence[Tiles]) -> None:
        def show_reasons(reasons: dict[Tiles, Reason]) -> None:
            if puzzle is self.state.run.puzzle:
                self.state.reasons |= reasons
                self._show()

        self.solve("reasons", lambda: {move: Answer(puzzle, move).reason() for move in moves}, show_reasons)

    def _work_ahead(self) -> None:
        SOLVER.hold_back()
        puzzle = self.state.run.puzzle
        if puzzle and self.state.is_asking:
            self._explain(puzzle, puzzle.moves[:_MOVES_EXPLAINED_AHEAD])
        self._make_next()

    def _go_on(self) -> None:
        if not self.state.go_on_if_ready():
            return
        if not self.state.has_ended:
            self._show()
            self.call_after_refresh(self._work_ahead)  # Solving now would slow the painting.
        else:
            self._guard.result_shown()
            self._picture.display = False
            self.mount(ending(self.state), after=self._picture)
            self.show_keys()


def _made_or_why_not(make: Callable[[], list[Puzzle]]) -> list[Puzzle] | str:
    try:
        return make()
    except ShutboxError as error:
        return str(error)
