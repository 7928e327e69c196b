"""The API's functions that read a user's files."""

from os import PathLike
from pathlib import Path

from shutbox.engine.errors import wrong_type
from shutbox.engine.game import Game
from shutbox.engine.rules import Rules
from shutbox.storage.record_file import read_record
from shutbox.storage.rulebook import Rulebook


def load_rules(path: str | PathLike[str]) -> Rules:
    """The rules in a house-rules file. Raises `ShutboxError`, naming the cause, if it cannot be read."""
    return Rulebook(warn=lambda _: None).read_file(_as_path(path)).rules


def load_game(path: str | PathLike[str]) -> Game:
    """The last position of a record file. Raises `ShutboxError`, naming the cause, if it cannot be read."""
    record, steps = read_record(_as_path(path))
    return steps[-1].after if steps else record.opening()


def _as_path(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise wrong_type("A path is a string or a Path", path)
    return Path(path)
