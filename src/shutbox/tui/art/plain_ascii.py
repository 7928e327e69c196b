"""Stand-ins for every sign that the game draws, for terminals and fonts that have only ASCII."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "┌┐└┘╭╮╰╯├┤┬┴┼": "+",
    "╔╗╚╝║█▉▊▋▌▍▎▏▆▇▒": "#",
    "─━−–": "-",
    "═▃▄▅": "=",
    "│┃": "|",
    "▁▂": "_",
    "▀": '"',
    "●": "O",
    "▲↑": "^",
    "▼↓": "v",
    "◀←": "<",
    "▶→": ">",
    "★♥♦♣♠": "*",
    "×": "x",
    "·░": ".",
    "…": "~",
    "╲": "\\",
    "╱": "/",
}
_TABLE = {ord(sign): stand_in for signs, stand_in in _STAND_INS.items() for sign in signs}


def to_ascii(text: str) -> str:
    """Letters are left alone: a name is shown as its owner wrote it."""
    return text.translate(_TABLE)


class AsciiFilter(LineFilter):
    """Does the same for Textual's own borders and scroll bars."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(to_ascii(text), style, control) for text, style, control in segments]
