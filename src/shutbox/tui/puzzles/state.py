"""The puzzle screen's state: the run, the picked tiles, a message, and the solver's reasons."""

from shutbox.engine.errors import IllegalActionError
from shutbox.engine.tiles import Tiles
from shutbox.puzzles.run import Answer, PuzzleRun
from shutbox.solver.reason import Reason
from shutbox.tui.kit.views import Line
from shutbox.tui.tabletop.selection import Selection


class PuzzleState:
    """The state of one set, from making its first puzzle, through asking and explaining each, to its end."""

    def __init__(self, run: PuzzleRun) -> None:
        self.run = run
        self.selection = Selection(run.plan.rules, run.plan.rules.fresh_board, ())
        self.notice: Line | None = None
        """Shown in place of the prompt until the player does something else."""
        self.reasons: dict[Tiles, Reason] = {}
        """For the moves of this puzzle that have been explained so far."""
        self.wants_next = True
        """Whether to go on as soon as the next puzzle has been made."""
        self.has_ended = False
        self.problem = ""
        """Why the rules make no puzzles."""

    @property
    def is_asking(self) -> bool:
        """Whether a puzzle is waiting for its answer."""
        return self.run.puzzle is not None and self.run.answer is None

    @property
    def reason(self) -> Reason | None:
        """The solver's explanation of the player's answer, or None until it is ready."""
        return self.reasons.get(self.run.answer.move) if self.run.answer else None

    def allows(self, action: str) -> bool:
        """Whether this action of the screen's makes sense now."""
        match action:
            case "shut" | "digit" | "plus" | "tile" | "choose" | "walk" | "explain_picking":
                return self.is_asking
            case "clear":
                return self.is_asking and self.selection.is_picking
            case "next":
                return self.run.answer is not None and not self.has_ended
            case "more":
                return self.has_ended and self.has_more
            case "done":
                return self.has_ended and not self.has_more
        return True

    @property
    def has_more(self) -> bool:
        """Whether another set can follow this one. None follows a set made from a game's mistakes."""
        return self.run.plan.games is None

    def go_on_if_ready(self) -> bool:
        """Go to the next puzzle or to the end, if the player is waiting for that. Returns whether anything changed."""
        if not self.wants_next or not (self.run.is_over or self.run.can_advance):
            return False
        self.wants_next, self.has_ended = False, self.run.is_over
        if not self.has_ended:
            puzzle = self.run.advance()
            self.selection = Selection(puzzle.rules, puzzle.board, puzzle.faces)
            self.notice, self.reasons = None, {}
        return True

    def explain_picking(self) -> None:
        """Say how tiles are picked."""
        self.notice = Line("Pick tiles first: type their numbers, click them, or use ←→.", "accent")

    def shut(self) -> Answer | None:
        """Answer with the picked tiles. If that is no legal move, say why in `notice` and return None."""
        if not self.selection.tiles:
            self.explain_picking()
            return None
        try:
            return self.run.mark_answer(self.selection.tiles)
        except IllegalActionError as error:
            self.notice = Line(str(error), "bad")
            return None
