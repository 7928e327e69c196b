"""The data folder's paths, and reading text in any usual encoding."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
GAMES = "games.db"
INCOMING = ".incoming"
"""The folder of files that are about to replace the data."""
REMOVING = ".removing-"
"""With a person's id, the note that says that they are being removed, until no file has them."""
SETTINGS_FILE = re.compile(r"keys\.toml|rules/[^/\\:]+\.toml", re.IGNORECASE)
DEEPEST_NESTING = 20


def data_folder() -> Path:
    """`SHUTBOX_HOME`, or else the platform's folder for a user's data. It may not exist yet."""
    if home := os.environ.get("SHUTBOX_HOME"):
        try:
            return Path(home).expanduser().absolute()
        except RuntimeError:
            raise ShutboxError(f"SHUTBOX_HOME is {quoted(home)}, but there is no such home folder.") from None
    from platformdirs import user_data_path

    folder = user_data_path("shutbox", appauthor=False)
    if sys.platform == "darwin":
        # Before 4.6, platformdirs ignored XDG_DATA_HOME on macOS. What was saved then stays in use where it is.
        old_folder = Path.home() / "Library/Application Support/shutbox"
        for name in ("games.db", "rules"):
            for place in (folder, old_folder):
                if (place / name).exists():
                    return place
    return folder


def make_data_folder() -> Path:
    """The data folder. A new one is private, since it will hold children's names and marks."""
    folder = data_folder()
    folder.mkdir(0o700, parents=True, exist_ok=True)
    return folder


def user_path(written: str) -> Path:
    """A path with `~` as the home folder, which Windows shells leave to the program."""
    return Path(os.path.expanduser(written))  # noqa: PTH111 (the twin on Path raises for an unknown user)


def rules_folder() -> Path:
    """The folder of the household's saved rules."""
    return data_folder() / "rules"


def database_path() -> Path:
    """The file of games and settings."""
    return data_folder() / GAMES


def settings_files(folder: Path) -> list[str]:
    """The saved rules and `keys.toml` in a folder, each by its path from there."""
    paths = (path for pattern in ("*", "rules/*") for path in folder.glob(pattern) if path.is_file())
    return sorted(name for path in paths if SETTINGS_FILE.fullmatch(name := path.relative_to(folder).as_posix()))


def unused_name(pattern: str) -> str:
    """The pattern with the lowest number in its `{}` that no file in the data folder has."""
    return next(name for number in count(1) if not (data_folder() / (name := pattern.format(number))).exists())


@contextmanager
def error_prefix(place: str) -> Iterator[None]:
    """Put the place in front of the message of any `ShutboxError` raised inside."""
    try:
        yield
    except ShutboxError as error:
        raise type(error)(f"{place}{error}") from None


def read_text(path: Path, most_bytes: int, limit_in_words: str) -> str:
    """The text, with plain line ends. An error's message is written to follow the file's name."""
    data = read_bytes(path, most_bytes, limit_in_words)
    if (text := decoded(data, guess_encoding(data, [*UNICODE, "cp1252"]))) is None:
        raise ShutboxError("is not a text file, or is cut off in the middle of a letter.")
    return text


def read_bytes(path: Path, most_bytes: int, limit_in_words: str) -> bytes:
    """An error's message is written to follow the file's name."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise ShutboxError(f"cannot be read: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise ShutboxError(f"is too large: the limit is {limit_in_words}.")
    return data


def guess_encoding(data: bytes, candidates: Sequence[str]) -> str | None:
    """None for what is not text."""
    import chardet  # Most runs read no file, and need not wait for this.

    # Left to itself, chardet looks only at the start of a long file, and the first accent may come later.
    return chardet.detect(data, include_encodings=candidates, max_bytes=len(data) + 1)["encoding"]


def decoded(data: bytes, encoding: str | None) -> str | None:
    """The text, with plain line ends, or None if it is not in this encoding."""
    if encoding:
        with suppress(UnicodeError):
            return re.sub(r"\r+\n?", "\n", data.decode(encoding).lstrip("\ufeff"))
    return None
