"""The exceptions for bad input, and the checks of the types of the API's arguments.

Every message is written to be shown to a player as it is. NumPy's values are accepted as Python's own.
"""

from collections.abc import Iterable
from typing import Any

from shutbox.engine.english import quoted


class ShutboxError(ValueError):
    """Input that cannot be used: unreadable tiles, a bad name, a broken file."""


class WrongTypeError(ShutboxError, TypeError):
    """A program passed a value of the wrong type."""


class InvalidRulesError(ShutboxError):
    """An option is unknown or out of range, or two options clash."""


class RepeatedTileError(ShutboxError):
    """A list of tiles names one of them twice."""


class IllegalActionError(ShutboxError):
    """A readable action that the rules do not allow in this position."""


def wrong_type(wanted: str, value: object) -> WrongTypeError:
    """The error for a value that is not what `wanted` says, as in `A name is a string`."""
    given = "None" if value is None else f"the {type(value).__name__} {quoted(value)}"
    return WrongTypeError(f"{wanted}, not {given}.")


def native(value: Any) -> Any:
    """A NumPy number, string or array as Python's own kind, and anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def is_collection(value: object) -> bool:
    """Whether this holds several values. Text counts as one."""
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def items_of(collection: object, wanted: str) -> list[Any]:
    """The values in a list, an array or any other collection."""
    values = native(collection)
    if not is_collection(values):
        raise wrong_type(wanted, collection)
    return [native(value) for value in values]


def as_words(values: Iterable[object], wanted: str) -> list[str]:
    """Whole numbers and strings as text, to be read as if they had been typed."""
    words = []
    for value in map(native, values):
        if isinstance(value, bool) or not isinstance(value, int | str):
            raise wrong_type(wanted, value)
        words.append(str(value))
    return words
