"""Import the modules that need NumPy on first use, so that they do not hold up the first frame.

    if TYPE_CHECKING:
        from shutbox.solver import advice
    else:
        advice = lazy_module("shutbox.solver.advice")

The module is imported when one of its functions is first called. So `partial(advice.advise, game)` costs a screen
nothing, and the import happens on the solver's thread.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any


class _LazyModule:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, function: str) -> Callable[..., Any]:
        return lambda *arguments, **options: getattr(import_module(self._name), function)(*arguments, **options)


def lazy_module(name: str) -> Any:
    """A stand-in for a module, through which its functions can be called."""
    return _LazyModule(name)
