"""The solver's figures, laid over a frame."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from shutbox.engine.actions import Shut, Take
from shutbox.play.advice import FOR_A_LOW_SCORE, choice_name, option_figures
from shutbox.tui.tabletop.views import Entry, Frame, PickerView

if TYPE_CHECKING:
    from shutbox.solver.advice import Advice
    from shutbox.solver.rating import RatedChoice


FIGURES = {
    "win": "The chance to win the game after that choice, with a tie as a share.",
    "expect": "The average final score after it; low is good.",
    "shut": "The best chance to shut the box after it.",
}
"""What the headings of the coach's figures mean, in the order that they decide the best move."""


def option_entry(option: RatedChoice, best: RatedChoice) -> Entry:
    """A rated choice as a chip."""
    choice, figures = option.choice, option_figures(option)
    name = "take {} {}".format(*choice.faces) if isinstance(choice, Take) else choice_name(choice)
    deciding_first = {heading: figures[heading] for heading in FIGURES if heading in figures}
    return Entry(name, choice.mask if isinstance(choice, Shut) else 0, deciding_first, option is best)


def coached(frame: Frame, advice: Advice) -> Frame:
    """The frame with what each choice is worth, and a note if that is for a low score and not for winning."""
    picker, tray = frame.picker, frame.tray
    if picker.entries:
        by_move = {option.choice.mask: option for option in advice.options if isinstance(option.choice, Shut)}
        entries = (option_entry(by_move[entry.move], advice.best) for entry in picker.entries if entry.move)
        picker = replace(picker, entries=tuple(entries))
    elif len(advice.options) > 1:
        picker = PickerView(tuple(option_entry(option, advice.best) for option in advice.options))
    if len(advice.options) > 1 and not tray.aside:
        tray = replace(tray, aside=f"Best: {choice_name(advice.best.choice)}")
    banner = frame.banner._replace(goal=FOR_A_LOW_SCORE) if advice.fallback else frame.banner
    return replace(frame, banner=banner, picker=picker, tray=tray)
