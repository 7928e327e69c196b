"""Asking where to save a file."""

from functools import partial
from pathlib import Path

from shutbox.engine.errors import ShutboxError
from shutbox.storage.files import user_path
from shutbox.storage.writing import before_writing
from shutbox.tui.kit.dialogs import AskText, confirm


async def ask_for_file(question: str, example: str) -> Path | None:
    """The full path of a file that is new, or that may be replaced. It is given the ending that `example` has."""
    typed, path_for = example, partial(_path_for, example=example)
    while answer := await AskText(question, typed, path_for, longest=250).ask():
        typed, path = answer, path_for(answer)
        if await confirm(before_writing(path)):
            return path
    return None


def _path_for(typed: str, example: str) -> Path:
    if not typed or not typed.isprintable():
        raise ShutboxError(f"Give the file a name, such as {example}.")
    ending = Path(example).suffix
    try:
        path = user_path(typed if typed.lower().endswith(ending) else typed + ending).absolute()
    except OSError:
        raise ShutboxError("That folder cannot be found. Give the file's full path.") from None
    before_writing(path)  # It refuses what can never be replaced.
    return path
