"""Stand-ins for every sign that the game draws, for terminals and fonts that have only ASCII."""

_STAND_INS = {
    "┌┐└┘╭╮╰╯├┤┬┴┼✓": "+",
    "■╔╗╚╝║█▉▊▋▌▍▎▏▆▇▒": "#",
    "─━╸╺−–": "-",
    "═▃▄▅": "=",
    "│┃": "|",
    "▁▂": "_",
    "▀": '"',
    "●": "O",
    "▲↑": "^",
    "▼↓": "v",
    "←": "<",
    "→": ">",
    "★◆♛": "*",
    "×✗": "x",
    "§": "$",
    "·░□": ".",
    "…": "~",
    "╲": "\\",
    "╱÷": "/",
}
_TABLE = {ord(sign): stand_in for signs, stand_in in _STAND_INS.items() for sign in signs}


def to_ascii(text: str) -> str:
    """Replace each drawn sign by its stand-in. Letters are left alone: a name is shown as its owner wrote it."""
    return text.translate(_TABLE)
