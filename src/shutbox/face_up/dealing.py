"""Deal face-up boxes from a seed, and the box of each day.

A deal plays random rolls and random moves until the box is shut, so it always has a solution. The first deal of the
level asked for is kept. Every step is whole-number arithmetic on SHA-256, and a change to any of them, the limits
included, would change seeded and daily boxes.
"""

from collections.abc import Container, Iterator, Sequence
from datetime import date
from itertools import count, permutations, product
from typing import TypeVar

from shutbox.engine.dice import FACES, SIDES, Faces
from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.moves import legal_moves, patterns
from shutbox.engine.presets import preset
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import labels, up_to
from shutbox.face_up.box import LEVELS, MOST_ROLLS, TWO_DICE, FaceUpBox
from shutbox.play.seeded_dice import hashed
from shutbox.solver.checkpoints import checkpoint

T = TypeVar("T")

USUAL_LEVEL = 3
WEEK = (
    ("classic", (3,)),
    ("thai", (4,)),
    ("kids", (4,)),
    ("full-house", (4, 5)),
    ("add-or-subtract", (5,)),
    ("multiply", (5, 6)),
    ("two-rows", (6, 7)),
)
"""The preset and the levels of the daily box, from Monday on."""

_MOST_DEALS = 8000
_MOST_WORK = 40_000_000
"""In the units of `FaceUpBox.work`. It is a few seconds."""
_TRIES_FOR_A_ROLL = 30
_ALL_ROLLS = tuple(product(FACES, FACES))
_OPENINGS = tuple(permutations(range(4, 12), 2))
"""56 pairs of totals. Two equal ones would leave too few hard boxes."""
_STRIDE = 27
"""It shares no factor with 56, and so visits every pair, changing both totals from week to week."""


class _Draws:
    """Random choices that depend only on a text."""

    def __init__(self, text: str) -> None:
        self._numbers = (hashed(f"{text}:{n}") for n in count())

    def one_of(self, items: Sequence[T]) -> T:
        return items[next(self._numbers) % len(items)]


def deal(rules: Rules, level: int | None, seed: int) -> FaceUpBox:
    """A box of this level; with none, of the usual level or the nearest that these rules reach.

    Raises `ShutboxError`, saying what would work, if the rules give no such box.
    """
    found = _first_of_each_level(rules, f"face-up:{seed}", (level or USUAL_LEVEL,))
    nearest = min(found, key=lambda reached: (abs(reached - (level or USUAL_LEVEL)), reached))
    if level in (None, nearest):
        return found[nearest]
    way = "more tiles, or other rules such as --rules multiply" if level > nearest else "fewer tiles"
    raise ShutboxError(f"These rules gave no box of level {level}. Try --level {nearest}; or {way}.")


def daily_box(day: date) -> FaceUpBox:
    """The box that everyone gets on this day."""
    name, levels = WEEK[day.weekday()]
    # The first two totals differ in each week of a year, so no box can come twice in one.
    opening = _OPENINGS[day.toordinal() // 7 * _STRIDE % len(_OPENINGS)]
    found = _first_of_each_level(preset(name), f"face-up daily:{day.isoformat()}", levels, opening)
    return found[min(found, key=lambda reached: min(abs(reached - level) for level in levels))]


def daily_rules(day: date) -> Rules:
    """The rules of a day's box, without the work of dealing it."""
    return preset(WEEK[day.weekday()][0])


def _first_of_each_level(
    rules: Rules, text: str, wanted: Container[int], opening: Sequence[int] = ()
) -> dict[int, FaceUpBox]:
    """The first box of each level that came up, until one was of a wanted level or the limits were reached."""
    _check_every_tile_can_fall(rules)
    found: dict[int, FaceUpBox] = {}
    work = 0
    for rolls in _deals(rules, _Draws(text), opening):
        checkpoint()
        box = FaceUpBox(rules, rolls)
        # A habit may shut only a box of level 1. The level is slow to find, so it is asked for only when it matters.
        could_use_easiest = LEVELS[0] in wanted or not found
        if not box.falls_to_a_habit or (could_use_easiest and box.level == LEVELS[0]):
            found.setdefault(box.level, box)
            if box.level in wanted:
                break
        work += box.work + len(patterns(rules, rolls[0])) * len(TWO_DICE)
        if work > _MOST_WORK:
            break
    if not found:
        raise ShutboxError(
            f"These rules gave no box that two dice can shut in {MOST_ROLLS} rolls. "
            "Change the tiles or the moves, or try --rules classic."
        )
    return found


def _check_every_tile_can_fall(rules: Rules) -> None:
    stuck = rules.fresh_board
    for faces in TWO_DICE:
        for pattern in patterns(rules, faces):
            stuck &= ~pattern.shuts
    if stuck:
        way = "--tiles 6" if not stuck & up_to(SIDES) else "--rules classic"
        raise ShutboxError(f"These rules cannot be shut: two dice never take {listed(labels(stuck), 'or')}. Try {way}.")


def _deals(rules: Rules, draws: _Draws, opening: Sequence[int]) -> Iterator[list[Faces]]:
    """Rolls that shut the box. The first of them have the totals in `opening`."""
    first_rolls = [[faces for faces in _ALL_ROLLS if sum(faces) == total] for total in opening]
    for _ in range(_MOST_DEALS):
        board, rolls = rules.fresh_board, list[Faces]()
        while board and len(rolls) < MOST_ROLLS:
            choices = first_rolls[len(rolls)] if len(rolls) < len(opening) else _ALL_ROLLS
            tries = (draws.one_of(choices) for _ in range(_TRIES_FOR_A_ROLL))
            faces = next((faces for faces in tries if legal_moves(rules, board, faces)), None)
            if faces is None:
                break
            rolls.append(faces)
            board ^= draws.one_of(legal_moves(rules, board, faces))
        if not board:
            yield rolls
