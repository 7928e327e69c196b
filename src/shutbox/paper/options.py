"""What can be asked of a booklet. This is apart from the drawing, so that asking does not load ReportLab."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from pathlib import Path

from shutbox.engine.presets import PRESETS
from shutbox.progress.mastery import ChildProgress

MOST_PUPILS = 40


class Part(Flag):
    """A kind of page. The pieces are the number strips and the cards."""

    RULES = auto()
    PIECES = auto()
    SCORE_SHEET = auto()
    STRATEGY = auto()
    WORKSHEET = auto()
    YOUNG_WORKSHEET = auto()
    REPORTS = auto()


GAME = Part.RULES | Part.PIECES | Part.SCORE_SHEET
YOUNG_LESSON = Part.PIECES | Part.YOUNG_WORKSHEET
"""It has five sets of rules of its own, and so no page for one."""
RULES_FOR_THE_YOUNG = PRESETS["full-house"].named
"""Their tiles serve all five."""


@dataclass(frozen=True)
class PrintOptions:
    parts: Part
    paper: str
    for_class: bool
    font: Path | None = None
    children: Sequence[ChildProgress] = ()
    """Those whom the reports are about."""
