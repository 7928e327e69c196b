"""What the puzzle screen shows: the state of a set, the view values made from it, and their layout."""

from typing import NamedTuple

from shutbox.engine.moves import targets_in_box
from shutbox.engine.tiles import Tiles
from shutbox.play.advice import reason_words
from shutbox.puzzles.puzzle import Puzzle
from shutbox.puzzles.run import Answer, PuzzleRun
from shutbox.puzzles.words import (
    best_words,
    goal_name,
    goal_question,
    level_words,
    note_words,
    set_name,
    verdict_name,
)
from shutbox.solver.reason import Reason
from shutbox.tui.kit.views import Line
from shutbox.tui.tabletop.selection import Selection
from shutbox.tui.tabletop.views import PickerView, RackView, TrayView

RESULT_SIGNS = {True: "★", False: "×", None: "·"}
_LEAST_FOR_GRIDS = 9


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
        return self.run.puzzle is not None and self.run.answer is None

    @property
    def reason(self) -> Reason | None:
        """The solver's explanation of the player's answer, or None until it is ready."""
        return self.reasons.get(self.run.answer.move) if self.run.answer else None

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


class HeadlineView(NamedTuple):
    """The goal or the verdict in big letters, and beside it how the set is going."""

    words: Line
    subject: str = ""
    progress: str = ""
    place: str = ""
    results: tuple[bool | None, ...] = ()


class PuzzleFrame(NamedTuple):
    """A value for each part. Once the puzzle is answered, the grids take the place of the tray and the picker."""

    headline: HeadlineView
    rack: RackView
    prompt: Line
    tray: TrayView | None = None
    picker: PickerView = PickerView()
    reason: Reason | None = None


class Heights(NamedTuple):
    """The height of each part in rows, from the top down. A hidden part has 0."""

    headline: int
    rack: int
    tray: int
    prompt: int
    picker: int
    grids: int


def share_rows(height: int, *, tile_rows: int, prompt_rows: int, is_asking: bool) -> Heights:
    """Share out the rows. The rack stays where it is when the answer comes, unless the reason needs its room."""
    headline = 1 if height < 23 else 3 if height < 35 else 6
    rows = height - headline
    least_rack, most_rack = (5, 19) if tile_rows == 1 else (7, 24)
    rack = min(max(rows * 2 // 5 if tile_rows == 1 else rows // 2, least_rack), most_rack)
    prompt = max(prompt_rows, 2 if height < 30 else 3)
    if is_asking:
        tray = min(rows * 7 // 20, rows - rack - prompt - 1, 15)
        return Heights(headline, rack, tray, prompt, rows - rack - tray - prompt, 0)
    if rows - rack - prompt < _LEAST_FOR_GRIDS:
        rack = rows - prompt - _LEAST_FOR_GRIDS
    if rack < least_rack:  # The grids' headings name both moves, so the rack is what can be spared.
        rack = 0
    return Heights(headline, rack, 0, prompt, 0, rows - rack - prompt)


def present(state: PuzzleState, rules_title: str) -> PuzzleFrame:
    """The frame while a puzzle is being made, asked or explained."""
    run = state.run
    if run.puzzle is None:
        rack = RackView(run.plan.rules, run.plan.rules.fresh_board)
        headline = HeadlineView(Line("Puzzles", "accent"))
        return PuzzleFrame(headline, rack, Line("Looking for a puzzle…", "muted"), TrayView())
    return _explaining(state, run.answer, rules_title) if run.answer else _asking(state, run.puzzle, rules_title)


def _headline(run: PuzzleRun, words: Line, rules_title: str) -> HeadlineView:
    subject = " · ".join(filter(None, (run.plan.player, rules_title)))
    progress = level_words(run) or set_name(run.plan)
    return HeadlineView(words, subject, progress, f"{run.place + 1} of {len(run.results)}", tuple(run.results))


def _asking(state: PuzzleState, puzzle: Puzzle, rules_title: str) -> PuzzleFrame:
    selection = state.selection
    prompt = " ".join(filter(None, (note_words(state.run), goal_question(puzzle))))
    if selection.tiles in selection.all_moves:
        prompt = selection.confirm_words()
    elif selection.is_dead_end:
        prompt = selection.dead_end_words()
    captions = tuple(target.caption for target in targets_in_box(puzzle.rules, puzzle.faces))
    return PuzzleFrame(
        _headline(state.run, Line(goal_name(puzzle), "accent"), rules_title),
        RackView(puzzle.rules, puzzle.board, selection.tiles, selection.ruled_out),
        state.notice or Line(prompt),
        TrayView(puzzle.faces, captions, selection.picked_words()),
        selection.picker_view(selection.tiles),
    )


def _explaining(state: PuzzleState, answer: Answer, rules_title: str) -> PuzzleFrame:
    why = f" {reason_words(state.reason)}" if state.reason else ""
    return PuzzleFrame(
        _headline(state.run, Line(verdict_name(answer), "good" if answer.is_right else "bad"), rules_title),
        RackView(answer.puzzle.rules, answer.puzzle.board, answer.move, better=answer.best),
        Line(best_words(answer) + why),
        reason=state.reason,
    )
