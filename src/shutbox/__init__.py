"""Shut the Box under any household's rules. The public API is what `__all__` names and docs/api.md describes."""

from shutbox.engine.actions import Action, Roll, Shut, Take
from shutbox.engine.describe import describe
from shutbox.engine.errors import IllegalActionError, InvalidRulesError, ShutboxError
from shutbox.engine.game import Game
from shutbox.engine.presets import preset
from shutbox.engine.results import Outcome, Turn
from shutbox.engine.rules import Rules

__version__ = "1.0.0"

__all__ = [
    "Action",
    "Game",
    "IllegalActionError",
    "InvalidRulesError",
    "Outcome",
    "Roll",
    "Rules",
    "Shut",
    "ShutboxError",
    "Take",
    "Turn",
    "describe",
    "preset",
]
