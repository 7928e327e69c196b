"""The rows of the settings screen, and what a change to one of them means."""

from dataclasses import replace
from typing import Any

from shutbox.play.look import SKIN_NAMES, Look
from shutbox.tui.kit.views import Setting

_ON_OR_OFF = {True: "on", False: "off"}
_DRAWINGS = {"full": "full", "ascii": "ASCII only", "plain": "plain lines"}

EXPLANATIONS = {
    "skin": "Play on a wooden box, with playing cards, or on a paper strip.",
    "drawing": "ASCII suits an old terminal. Plain lines suit a screen reader, and are for the next game only.",
    "animation": "Dice tumble, tiles fall and confetti flies. When off, every result shows at once.",
    "suggest": "Raises a move after each roll, so that Enter plays it. When off, you choose.",
    "chances": "Puts each player's chance to win on their card. It gives no advice, so a game can still set a record.",
    "shows_average": "Tells one player what best play scores on average. Hide it while a class is still guessing.",
}
"""A sentence or two for each row, by its name."""


def look_settings(look: Look, *, in_plain_mode: bool, shows_average: bool) -> list[Setting]:
    """The rows. Each is named after its field of `Look`, apart from the drawing and the average."""
    drawing = "ascii" if look.ascii else "full"
    return [
        Setting("skin", "Skin", {name: name for name in SKIN_NAMES}, look.skin),
        Setting("drawing", "Drawing", _DRAWINGS, "plain" if in_plain_mode else drawing),
        Setting("animation", "Motion", _ON_OR_OFF, look.animation),
        Setting("suggest", "Suggest a move", _ON_OR_OFF, look.suggest),
        Setting("chances", "Chances to win", {True: "shown", False: "hidden"}, look.chances),
        Setting("shows_average", "Best average", {True: "shown", False: "hidden"}, shows_average),
    ]


def with_setting(look: Look, name: str, value: Any) -> Look:
    """The look after a change to one of `look_settings`."""
    if name == "drawing":
        return replace(look, ascii=value == "ascii")
    if name == "shows_average":
        return look
    return replace(look, **{name: value})
