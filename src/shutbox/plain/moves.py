"""Reading a move that somebody has typed."""

from shutbox.engine.actions import Shut
from shutbox.engine.english import quoted
from shutbox.engine.errors import RepeatedTileError, ShutboxError


def read_move(line: str) -> Shut:
    """The tiles that a line names. Raises `ShutboxError` if it names none."""
    if not line:
        raise ShutboxError("Type the numbers on the tiles that you want to shut.")
    try:
        return Shut(line.replace(" and ", " "))
    except RepeatedTileError as error:
        problem = str(error)
    except ShutboxError:
        problem = f"{quoted(line)} is not a list of tiles."
    raise ShutboxError(f"{problem} Type open tiles with spaces between them, like 4 1.")
