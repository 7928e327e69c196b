"""The solver's figures, laid over a frame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from shutbox.engine.actions import Shut, Take
from shutbox.reports.advice import choice_name, fallback_note, option_figures
from shutbox.reports.figures import percent
from shutbox.tui.tabletop.views import Entry, Frame, PickerView, ScoresView

if TYPE_CHECKING:
    from shutbox.analysis.advice import Advice
    from shutbox.analysis.rating import RatedChoice


FIGURES = {
    "expect": "The average final score after that choice; low is good.",
    "shut": "The best chance to shut the box after it.",
    "win": "The chance to win the game after it, with a tie as a share.",
}
"""What the headings of the coach's figures mean."""


def option_entry(option: RatedChoice, best: RatedChoice) -> Entry:
    """A rated choice as a line of the list."""
    choice = option.choice
    name = "take {} {}".format(*choice.faces) if isinstance(choice, Take) else choice_name(choice)
    return Entry(name, choice.mask if isinstance(choice, Shut) else 0, option_figures(option), option is best)


def coached(frame: Frame, advice: Advice) -> Frame:
    """The frame with what each choice is worth."""
    picker, tray = frame.picker, frame.tray
    if picker.entries:
        by_move = {option.choice.mask: option for option in advice.options if isinstance(option.choice, Shut)}
        entries = (option_entry(by_move[entry.move], advice.best) if entry.move else entry for entry in picker.entries)
        picker = replace(picker, entries=tuple(entries))
    elif len(advice.options) > 1:
        picker = PickerView("Dice", tuple(option_entry(option, advice.best) for option in advice.options))
    if len(advice.options) > 1 and not tray.aside:
        tray = replace(tray, aside=f"Best: {choice_name(advice.best.choice)}")
    return replace(frame, picker=picker, tray=tray)


def with_standing(scores: ScoresView, advice: Advice) -> ScoresView:
    """Everyone's chance to win, or the reason why there is none."""
    if not advice.shares:
        return replace(scores, footnote=fallback_note(advice) or scores.footnote)
    return with_column(scores, "win", [percent(share) for share in advice.shares])


def with_column(scores: ScoresView, heading: str, cells: Sequence[str]) -> ScoresView:
    """The scoreboard with one more column."""
    rows = (row._replace(cells=(*row.cells, cell)) for row, cell in zip(scores.rows, cells, strict=True))
    return replace(scores, headings=(*scores.headings, heading), rows=tuple(rows))
