"""A player's mark is a number that stands for a colour and a symbol, so that colour is never the only sign."""

_SYMBOLS = "▲●◆■▼+×§"


def symbol_of(mark: int) -> str:
    """The sign that goes before the player's name."""
    return _SYMBOLS[mark % len(_SYMBOLS)]


def colour_of(mark: int) -> str:
    """The theme's name for the player's colour: a role on a canvas, and with a `$` a variable in CSS and `Content`."""
    return f"player-{mark % len(_SYMBOLS)}"
