"""The kinds of value that a rule option can take, and how each is read from what people write."""

import re
from dataclasses import dataclass, field
from typing import TypeAlias

from shutbox.engine.english import did_you_mean, listed, quoted
from shutbox.engine.errors import ShutboxError, native
from shutbox.engine.tiles import BACK_ROW, each, number_on, read_tiles

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


def spelling(word: object) -> str:
    """A name in lower case with hyphens, however it was written: `One_Die` and `one die` give `one-die`."""
    return "-".join(str(word).casefold().replace("_", " ").replace("-", " ").split())


def _is_none(value: object) -> bool:
    return value is None or (isinstance(value, str) and spelling(value) in ("none", "null"))


def _whole_number(value: object) -> int | None:
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"\s*\+?[0-9]{1,99}\s*", value) else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None  # `isinstance` would let True and False through.


@dataclass(frozen=True)
class YesOrNo:
    """An option that is on or off, with the words that a control shows for each."""

    off: str = "no"
    on: str = "yes"
    valid = "true or false"

    def read(self, value: object) -> bool:
        """Accepts true, yes, on and 1, and their opposites."""
        if isinstance(value, int) and value in (0, 1):
            return bool(value)
        if isinstance(value, str) and value.strip().lower() in _YES + _NO:
            return value.strip().lower() in _YES
        raise ShutboxError(f"{quoted(value)} is neither yes nor no. Use true or false.")


@dataclass(frozen=True)
class Number:
    """A whole number in a range, or none if it is `optional`."""

    least: int
    most: int | None
    usual: tuple[int, ...]
    """The values that a control steps through."""
    optional: bool = True

    @property
    def valid(self) -> str:
        span = f"{self.least} to {self.most}" if self.most else f"{self.least} or more"
        return f"{span}, or none" if self.optional else span

    def read(self, value: object) -> int | None:
        """Accepts a number or its digits, and `none` where that is allowed."""
        if self.optional and _is_none(value):
            return None
        number = _whole_number(value)
        if number is not None and self.least <= number <= (self.most or 10**99):
            return number
        raise ShutboxError(f"{quoted(value)} is not allowed. Use a whole number: {self.valid}.")


@dataclass(frozen=True)
class OneOf:
    """Exactly one of a few words."""

    choices: dict[str, str]
    """Each value, with the words that a control shows for it."""
    other_names: dict[str, str] = field(default_factory=dict)
    """Words that are also accepted, each with the value that it means."""

    @property
    def valid(self) -> str:
        return listed(self.choices, "or")

    def read(self, value: object) -> str:
        """Accepts a value, another name for it, or the words that a control shows for it."""
        word = spelling(value) if isinstance(value, str | bool | None) else ""
        word = self.other_names.get(word, word)
        for choice, shown in self.choices.items():
            if word in (choice, spelling(shown)):
                return choice
        raise ShutboxError(f"{quoted(value)} is unknown.{did_you_mean(word, self.choices)} Use {self.valid}.")


@dataclass(frozen=True)
class SomeOf:
    """At least one of a few words."""

    choices: dict[str, str]
    """Each value, with the words that a control shows for it."""

    @property
    def valid(self) -> str:
        return f"any of {listed(self.choices)}"

    def read(self, value: object) -> tuple[str, ...]:
        """Accepts a list or a string of words, such as a control shows, and gives them in the order declared."""
        items = value if isinstance(value, list | tuple | set | frozenset) else [value]
        words: list[object] = []
        for item in items:
            words += re.split(r"[\s,]+", item) if isinstance(item, str) else [item]
        one_of = OneOf(self.choices)
        chosen = {one_of.read(word) for word in words if word not in ("", "and")}
        if not chosen:
            raise ShutboxError(f"name at least one of {listed(self.choices, 'or')}.")
        return tuple(choice for choice in self.choices if choice in chosen)


@dataclass(frozen=True)
class FrontTiles:
    """Some tiles of the front row, or None for all of them."""

    valid = "all, or a list such as 4-9"

    def read(self, value: object) -> tuple[int, ...] | None:
        """Accepts `all`, a list of numbers, or text such as `1,4-9`."""
        if _is_none(value) or (isinstance(value, str) and spelling(value) == "all"):
            return None
        items = list(map(native, value)) if isinstance(value, list | tuple | range | set | frozenset) else [value]
        readable = all(isinstance(item, str) or (type(item) is int and abs(item) < 10**99) for item in items)
        tiles = read_tiles(map(str, items)) if readable else 0
        if not tiles or tiles & BACK_ROW:
            raise ShutboxError(f"{quoted(value)} is not a list of front tiles. Write {self.valid}.")
        return tuple(sorted(map(number_on, each(tiles))))


ValueKind: TypeAlias = YesOrNo | Number | OneOf | SomeOf | FrontTiles
"""Each kind can `read` a value, raising `ShutboxError` for a bad one, and says in words what is `valid`."""
