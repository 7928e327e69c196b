"""The data folder's paths, reading text in any usual encoding, and writing a file without leaving half of it."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError

_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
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


def user_path(written: str) -> Path:
    """A path with `~` as the home folder, which Windows shells leave to the program."""
    return Path(os.path.expanduser(written))  # noqa: PTH111 (the twin on Path raises for an unknown user)


def rules_folder() -> Path:
    """The folder of the household's saved rules."""
    return data_folder() / "rules"


def database_path() -> Path:
    """The file of games and settings."""
    return data_folder() / "games.db"


@contextmanager
def error_prefix(place: str) -> Iterator[None]:
    """Put the place in front of the message of any `ShutboxError` raised inside."""
    try:
        yield
    except ShutboxError as error:
        raise ShutboxError(f"{place}{error}") from None


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step. If this fails, the old file is still whole."""
    path = Path(os.path.realpath(path))  # A link stays a link, and the file behind it changes.
    draft = path.with_name(f".shutbox-{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def explaining_failed_write(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"Cannot write {path}: {error.strerror}."
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 (the twin on Path can raise)
            message += " If it is open in another program, close it and try again."
        raise ShutboxError(message) from None


def save_file(path: Path, data: bytes) -> None:
    """Write the file whole, or raise `ShutboxError` with the cause."""
    with explaining_failed_write(path):
        write_whole(path, data)


def read_text(path: Path, most_bytes: int, limit_in_words: str) -> str:
    """The text, with plain line ends. An error's message is written to follow the file's name."""
    import chardet  # Most runs read no file, and need not wait for this.

    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise ShutboxError(f"cannot be read: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise ShutboxError(f"is too large: the limit is {limit_in_words}.")
    # Left to itself, chardet looks only at the start of a long file, and the first accent may come later.
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=most_bytes)["encoding"]
    if encoding:
        with suppress(UnicodeDecodeError):
            return re.sub(r"\r+\n?", "\n", data.decode(encoding).lstrip("\ufeff"))
    raise ShutboxError("is not a text file, or is cut off in the middle of a letter.")
