"""Dice: how many may be rolled, and which rolls end a turn outright."""

from typing import Any, TypeAlias

from shutbox.engine.box_rules import BoxRules
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.results import TurnReason
from shutbox.engine.tiles import BACK_ROW, Tiles, each, in_front_of, number_on, up_to

Faces: TypeAlias = tuple[int, ...]
"""What one die shows, or two."""

SIDES = 6
FACES = range(1, SIDES + 1)
EVERY_ROLL: tuple[Faces, ...] = (*((a, b) for a in FACES for b in FACES if a >= b), *((a,) for a in FACES))
"""Each roll once, whatever the order of its dice."""


def read_faces(written: list[str]) -> Faces:
    """One die or two, as people type them. Raises `ShutboxError` for anything else."""
    if not 1 <= len(written) <= 2:
        raise ShutboxError(f"A roll is one die or two, not {len(written)}.")
    for face in written:
        if face not in map(str, FACES):
            raise ShutboxError(f"A die shows 1 to {SIDES}, not {quoted(face)}.")
    return tuple(map(int, written))


def ways_in_36(faces: Faces) -> int:
    """How likely a roll is, given that this many dice are rolled."""
    return SIDES if len(faces) == 1 else len(set(faces))


def may_roll_one(rules: BoxRules, board: Any) -> Any:
    """Whether the rules allow one die: on one board, or on each of the solver's array of them."""
    if rules.one_die_when == "high-shut":
        return board <= up_to(SIDES)
    if rules.one_die_when == "low-total":
        return _uncovered_total(rules, board) <= SIDES
    if rules.one_die_when == "under-six":
        return _uncovered_total(rules, board) < SIDES
    if rules.one_die_when == "only-one":
        return board <= up_to(1)
    return rules.one_die_when == "always"


def _uncovered_total(rules: BoxRules, board: Any) -> Any:
    total = 0
    for tile in each(rules.box):
        cover = in_front_of(tile & BACK_ROW, rules.tiles)
        is_open_and_uncovered = (board & (tile | cover)) == tile
        total += is_open_and_uncovered * number_on(tile)  # An `if` would not work on an array.
    return total


def is_low(board: Any) -> Any:
    """Whether all the open tiles total 6 or less; for one board or an array."""
    low_tiles = up_to(SIDES)
    low_total = sum(((board & tile) != 0) * number_on(tile) for tile in each(low_tiles))
    return (board <= low_tiles) & (low_total <= SIDES)


def dice_allowed(rules: BoxRules, board: Tiles) -> tuple[int, ...]:
    """The numbers of dice that may be rolled on this board."""
    if not may_roll_one(rules, board):
        return (2,)
    return (1,) if rules.one_die_forced else (1, 2)


def usual_dice(rules: BoxRules, board: Tiles) -> int:
    """Two dice, or one where that is allowed and the open tiles total 6 or less."""
    allowed = dice_allowed(rules, board)
    return min(allowed) if is_low(board) else max(allowed)


def why_not_dice(rules: BoxRules, board: Tiles, count: int) -> str | None:
    """Why this many dice may not be rolled on this board, or None if they may."""
    if count in dice_allowed(rules, board):
        return None
    if count == 2:
        return "These rules allow only one die here."
    return {
        "never": "These rules always use two dice.",
        "high-shut": "Roll two dice: one is allowed only when every tile above 6 is shut.",
        "low-total": "Roll two dice: one is allowed only when the open tiles add up to 6 or less.",
        "under-six": "Roll two dice: one is allowed only when the open tiles add up to 5 or less.",
        "only-one": "Roll two dice: one is allowed only when nothing but the 1 is left.",
    }[rules.one_die_when]


def forfeit(rules: BoxRules, faces: Faces) -> TurnReason | None:
    """The reason that this roll ends the turn whatever is open (an unlucky 7 or a double), or None."""
    if len(faces) == 2 and rules.unlucky_seven and sum(faces) == 7:
        return TurnReason.UNLUCKY_SEVEN
    if len(faces) == 2 and rules.doubles_end and faces[0] == faces[1]:
        return TurnReason.DOUBLE
    return None
