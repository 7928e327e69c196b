"""What can be asked of a booklet. This is apart from the drawing, so that asking does not load ReportLab."""

from dataclasses import dataclass
from enum import Flag, auto
from pathlib import Path

MOST_PUPILS = 40


class Part(Flag):
    """A kind of page. The pieces are the number strips and the cards."""

    RULES = auto()
    PIECES = auto()
    SCORE_SHEET = auto()
    STRATEGY = auto()
    WORKSHEET = auto()


GAME = Part.RULES | Part.PIECES | Part.SCORE_SHEET


@dataclass(frozen=True)
class PrintOptions:
    parts: Part
    paper: str
    for_class: bool
    font: Path | None = None
