"""Shut the Box under any household's rules. The public API is what `__all__` names and docs/api.md describes."""

from typing import TYPE_CHECKING

from shutbox.engine.actions import Action, Roll, Shut, Take
from shutbox.engine.describe import describe
from shutbox.engine.errors import IllegalActionError, InvalidRulesError, ShutboxError
from shutbox.engine.game import Game
from shutbox.engine.presets import preset
from shutbox.engine.results import Outcome, Turn
from shutbox.engine.rules import Rules

if TYPE_CHECKING:
    from shutbox.analysis.solver import Solver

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
    "Solver",
    "Take",
    "Turn",
    "describe",
    "preset",
]

if not TYPE_CHECKING:  # A type checker that saw this would accept any name at all.

    def __getattr__(name: str) -> object:
        """The solver brings in NumPy, so it is imported only when it is asked for."""
        if name != "Solver":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from shutbox.analysis.solver import Solver

        return Solver
