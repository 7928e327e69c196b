"""Moves as they are read out, and as they are typed."""

import re
from collections.abc import Sequence

from shutbox.engine.actions import Shut
from shutbox.engine.dice import Faces
from shutbox.engine.english import in_words, quoted
from shutbox.engine.errors import RepeatedTileError, ShutboxError
from shutbox.engine.moves import legal_moves, targets
from shutbox.engine.notation import SPOKEN
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, read_tiles

MOST_READ_OUT = 6
"""A listener cannot hold a longer list of moves in mind."""


def tell_moves(rules: Rules, board: Tiles, faces: Faces, *, in_full: bool = False) -> str:
    """What the dice make, and the moves. A long list is only counted; `in_full`, it takes several lines."""
    moves = legal_moves(rules, board, faces)
    arithmetic = tell_arithmetic(rules, faces, moves)
    count = f"{in_words(len(moves))} {'move' if len(moves) == 1 else 'moves'}"
    if len(moves) > MOST_READ_OUT and not in_full:
        return f"{arithmetic}There are {count}. Type m to hear them."
    names = [SPOKEN.move(move) for move in moves]
    lines = ("; or ".join(names[at : at + MOST_READ_OUT]) for at in range(0, len(names), MOST_READ_OUT))
    opening = f"There are {count}" if len(moves) > MOST_READ_OUT else count.capitalize()
    return f"{arithmetic}{opening}: " + ";\nor ".join(lines) + "."


def tell_arithmetic(rules: Rules, faces: Faces, moves: Sequence[Tiles]) -> str:
    """What the dice make in each way that allows one of these moves. A space follows each sentence."""
    sums = [target for target in targets(rules, faces) if target.arithmetic]
    usable = [target for target in sums if not target.moves.isdisjoint(moves)]
    if [target.answer for target in sums] == [sum(faces)] and usable:
        return f"That makes {sum(faces)}. "
    return "".join(
        f"{SPOKEN.arithmetic(target.arithmetic)} is {target.answer}. " for target in usable if target.arithmetic
    )


def read_move(line: str) -> Shut:
    """The tiles that a line names, in signs or as they are read out. Raises `ShutboxError` if it names none."""
    if not line:
        raise ShutboxError("Type the numbers on the tiles that you want to shut.")
    in_signs = re.sub(r"\bback ?(\d+)\b", r"\1b", re.sub(r" and | plus |\bfront ", " ", line))
    try:
        return Shut.of_mask(read_tiles(in_signs, SPOKEN.tile_as_subject))
    except RepeatedTileError as error:
        problem = str(error)
    except ShutboxError:
        problem = f"{quoted(line)} is not a list of tiles."
    raise ShutboxError(f"{problem} Type open tiles with spaces between them, like 4 1.")
