"""Shut the Box under any household's rules. The public API is what `__all__` names and docs/api.md describes."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from shutbox.engine.actions import Action, LastRound, Leave, Roll, Shut, Take
    from shutbox.engine.describe import describe
    from shutbox.engine.errors import IllegalActionError, InvalidRulesError, ShutboxError
    from shutbox.engine.game import Game
    from shutbox.engine.presets import preset, presets
    from shutbox.engine.results import Outcome, Turn
    from shutbox.engine.rules import Rules
    from shutbox.solver.api import Solver
    from shutbox.storage.loading import load_game, load_rules

__version__ = "2.0.0"

__all__ = [
    "Action",
    "Game",
    "IllegalActionError",
    "InvalidRulesError",
    "LastRound",
    "Leave",
    "Outcome",
    "Roll",
    "Rules",
    "Shut",
    "ShutboxError",
    "Solver",
    "Take",
    "Turn",
    "describe",
    "load_game",
    "load_rules",
    "preset",
    "presets",
]

# Each name is imported when it is first asked for. The solver brings in NumPy, and whatever this file imports
# runs before the command can answer Ctrl+C.
_MODULE_OF = {
    "Action": "engine.actions",
    "Game": "engine.game",
    "IllegalActionError": "engine.errors",
    "InvalidRulesError": "engine.errors",
    "LastRound": "engine.actions",
    "Leave": "engine.actions",
    "Outcome": "engine.results",
    "Roll": "engine.actions",
    "Rules": "engine.rules",
    "Shut": "engine.actions",
    "ShutboxError": "engine.errors",
    "Solver": "solver.api",
    "Take": "engine.actions",
    "Turn": "engine.results",
    "describe": "engine.describe",
    "load_game": "storage.loading",
    "load_rules": "storage.loading",
    "preset": "engine.presets",
    "presets": "engine.presets",
}

if not TYPE_CHECKING:  # A type checker that saw this would accept any name at all.

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
