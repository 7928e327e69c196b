"""Files of people's own: reading text as editors really save it, and writing without leaving half a file."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from shutbox.engine.errors import ShutboxError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # It begins like UTF-16's mark, so it is tried first.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
DEEPEST_NESTING = 20


@contextmanager
def error_prefix(place: str) -> Iterator[None]:
    """Put the place in front of the message of any `ShutboxError` raised inside."""
    try:
        yield
    except ShutboxError as error:
        raise ShutboxError(f"{place}{error}") from None


def write_whole(path: Path, data: bytes) -> None:
    """If this fails, the file that was there is still whole."""
    path = Path(os.path.realpath(path))  # A link stays a link, and the file behind it changes.
    draft = path.with_name(f".shutbox-{os.getpid()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_text(path: Path, most_bytes: int, limit_in_words: str) -> str:
    """The text, with plain line ends. An error's message is written to follow the file's name."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise ShutboxError(f"cannot be read: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise ShutboxError(f"is too large: the limit is {limit_in_words}.")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub(r"\r+\n?", "\n", text.lstrip("\ufeff"))
    raise ShutboxError("is not a text file, or is cut off in the middle of a letter.")


def _likely_encodings(data: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _MARKS if data.startswith(mark)]:
        return marked[:1]
    if b"\0" in data[:2]:
        return ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    return ["utf-8", "windows-1252"]


def check_nesting(value: object, depth: int = DEEPEST_NESTING) -> None:
    """Raise `RecursionError`, as a parser does for far deeper input, if lists and tables nest past all reason."""
    if isinstance(value, dict | list):
        if depth == 0:
            raise RecursionError
        for inner in value.values() if isinstance(value, dict) else value:
            if isinstance(inner, dict | list):
                check_nesting(inner, depth - 1)
