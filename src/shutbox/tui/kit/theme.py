"""Colours by role, for terminals with many colours, with 16 and with none; and each badge's colour and symbol."""

import os
import sys
from enum import StrEnum
from functools import cache

from rich.color import ColorSystem
from rich.style import Style
from textual.theme import Theme

# Role: (colour, its stand-in among the 16). Text on the page keeps the terminal's own colours where there are only
# 16, since no fixed choice reads well on both a light and a dark background.
_COLOURS = {
    "page": ("#191714", "default"),
    "bar": ("#2c2922", "default"),
    "text": ("#e8e2d2", "default"),
    "muted": ("#a09884", "default"),
    "accent": ("#ffd447", "default"),
    "good": ("#86d98f", "default"),
    "bad": ("#ff9d85", "default"),
    "baseline": ("#79c0ff", "default"),
    "theory": ("#35618f", "default"),
    "cursor": ("#54461a", "default"),
    "button": ("#ffd447", "bright_yellow"),
    "quiet-button": ("#3a362c", "default"),
    "keypad": ("#d9d2bd", "bright_white"),
    "ink": ("#2e1c0c", "black"),
    "panel": ("#24211c", "default"),
    "track": ("#4a453a", "default"),
    "wood": ("#7a4a21", "red"),
    "wood-light": ("#9c6531", "red"),
    "wood-shadow": ("#53300f", "red"),
    "wood-inside": ("#2e1a0b", "black"),
    "wood-mark": ("#c49a66", "white"),
    "tile": ("#eed097", "bright_white"),
    "tile-light": ("#fdebc4", "bright_white"),
    "tile-shadow": ("#c6a266", "white"),
    "tile-deep-shadow": ("#ad8a52", "white"),
    "tile-picked": ("#ffd23f", "bright_yellow"),
    "tile-better": ("#9be8a4", "bright_green"),
    "tile-dimmed": ("#9a7a4e", "bright_black"),
    "felt": ("#17603f", "green"),
    "felt-shadow": ("#10482f", "green"),
    "felt-text": ("#f6f4ec", "black"),
    "felt-accent": ("#ffe27a", "black"),
    "felt-muted": ("#a9d4bb", "black"),
    "die": ("#f6f4ec", "bright_white"),
    "baize": ("#0f3f2b", "black"),
    "card-red": ("#b8201d", "red"),
    "card-back": ("#2c4f9e", "blue"),
    "card-pattern": ("#a9c0f2", "bright_white"),
    "desk": ("#3d4856", "blue"),
    "paper": ("#f4efe0", "bright_white"),
    "pencil": ("#8a8578", "bright_black"),
    "player-0": ("#7ddc87", "green"),
    "player-1": ("#ff8fb1", "bright_magenta"),
    "player-2": ("#ffab5e", "yellow"),
    "player-3": ("#6cb6ff", "bright_blue"),
    "player-4": ("#c9a5ff", "magenta"),
    "player-5": ("#5fdfd6", "cyan"),
    "player-6": ("#ff7b72", "bright_red"),
    "player-7": ("#d6e05a", "bright_green"),
}


_ROLES = list(_COLOURS)
PAPER_BITS = 0xFF
_SYMBOLS = "▲●◆■▼+×§"


class Depth(StrEnum):
    FULL = "full"
    SIXTEEN = "sixteen"
    NONE = "none"


def colour_system() -> ColorSystem:
    """The colours that the terminal can show. Rich would ignore COLORTERM and TERM on Windows."""
    term = os.environ.get("TERM", "").lower()
    if os.environ.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        return ColorSystem.TRUECOLOR
    if sys.platform == "win32" and not term:  # Every console that can run Textual has full colour.
        return ColorSystem.TRUECOLOR
    return ColorSystem.EIGHT_BIT if term.endswith(("-256color", "-kitty")) else ColorSystem.STANDARD


def terminal_depth() -> Depth:
    if os.environ.get("NO_COLOR"):
        return Depth.NONE
    return Depth.SIXTEEN if colour_system() is ColorSystem.STANDARD else Depth.FULL


@cache
def pen(ink: str, paper: str, bold: bool = False) -> int:
    """A cell's style packed into a number, which is far quicker to compare, cell by cell, than a `Style`."""
    return bold << 16 | _ROLES.index(ink) << 8 | _ROLES.index(paper)


@cache
def style(packed: int, depth: Depth) -> Style:
    """The Rich style for a packed `pen` at this colour depth."""
    bold, ink, paper = bool(packed >> 16), _ROLES[packed >> 8 & 0xFF], _ROLES[packed & PAPER_BITS]
    if depth is Depth.FULL:
        return Style(color=_COLOURS[ink][0], bgcolor=_COLOURS[paper][0], bold=bold)
    # Without a colour of its own, what must stand out is reversed or bold.
    bold = bold or ink in ("accent", "bad")
    if depth is Depth.NONE:
        return Style(bold=bold, reverse=paper in ("cursor", "button", "keypad") or paper.startswith("player"))
    is_black = _COLOURS[ink][1] == "black"  # Many terminals show bold black as grey.
    return Style(
        color=_COLOURS[ink][1], bgcolor=_COLOURS[paper][1], bold=bold and not is_black, reverse=paper == "cursor"
    )


def _player_colour(role: str, depth: Depth) -> str:
    full, stand_in = _COLOURS[role]
    return {Depth.FULL: full, Depth.SIXTEEN: f"ansi_{stand_in}", Depth.NONE: "ansi_default"}[depth]


def theme(depth: Depth) -> Theme:
    """The same colours for Textual's own widgets and the style sheet."""
    full = depth is Depth.FULL
    colour = {role: rich if full else "ansi_default" for role, (rich, _) in _COLOURS.items()}
    stand_out = "bold" if full else "bold reverse"
    return Theme(
        name="shutbox",
        ansi=not full,
        primary=colour["accent"],
        accent=colour["accent"],
        success=colour["good"],
        warning=colour["accent"],
        error=colour["bad"],
        foreground=colour["text"],
        background=colour["page"],
        surface=colour["page"],
        panel=colour["panel"],
        variables={
            **{role: _player_colour(role, depth) for role in _COLOURS if role.startswith("player")},
            "muted": colour["muted"],
            "ink": colour["ink"],
            "button": colour["button"],
            "quiet-button": colour["quiet-button"],
            "quiet-button-text": colour["text"],
            "button-style": "bold" if full else "reverse",
            "button-focus-style": "bold underline" if full else "bold underline reverse",
            "ansi-background": colour["page"],
            "ansi-foreground": colour["text"],
            "block-cursor-background": colour["cursor"],
            "block-cursor-foreground": colour["accent"],
            "block-cursor-text-style": stand_out,
            "block-cursor-blurred-background": colour["bar"],
            "block-cursor-blurred-foreground": colour["accent"],
            "block-cursor-blurred-text-style": stand_out,
            "input-cursor-background": colour["text"],
            "input-cursor-foreground": colour["page"],
            "input-cursor-text-style": "none" if full else "reverse",
            "scrollbar": colour["muted"],
            "scrollbar-background": colour["bar"],
        },
    )


def symbol_of(badge: int) -> str:
    """The badge's symbol, which goes before the player's name."""
    return _SYMBOLS[badge % len(_SYMBOLS)]


def colour_of(badge: int) -> str:
    """The theme's name for the player's colour: a role on a canvas, and with a `$` a variable in CSS and `Content`."""
    return f"player-{badge % len(_SYMBOLS)}"
