"""Which tiles a roll may shut.

A roll has *targets*, one for each way of reading the dice, and they hold for any board. Play and the solver both
start from them, so each kind of move is written once.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shutbox.engine.box_rules import BoxRules
from shutbox.engine.dice import EVERY_ROLL, Faces, dice_allowed, forfeit
from shutbox.engine.notation import WRITTEN, Arithmetic, Operator
from shutbox.engine.tiles import BACK_ROW, Tiles, back, each, front, in_front_of, number_on


class Target(NamedTuple):
    """One way of reading a roll, such as its sum or its product, with the moves that this allows."""

    caption: str
    """The arithmetic, as in `5 × 4 = 20`."""
    question: str
    """The caption without its answer, as in `5 × 4 = ?`."""
    wanted: str
    """What to pick, as in `tiles that add up to 20`."""
    moves: frozenset[Tiles]
    total: int | None = None
    """What the tiles must add up to, where any tiles will do."""
    answer: int | None = None
    """The number that the dice give. None where the tiles match the faces."""
    arithmetic: Arithmetic | None = None
    """The arithmetic that gives the answer from two dice, as in `5 × 4`."""


class Pattern(NamedTuple):
    """A move that is legal wherever `board & (shuts | needs_shut) == shuts`."""

    shuts: Tiles
    needs_shut: Tiles


@lru_cache(maxsize=1024)
def targets(rules: BoxRules, faces: Faces) -> tuple[Target, ...]:
    """Each way that the rules allow of reading this roll; none if it ends the turn outright."""
    if forfeit(rules, faces):
        return ()
    return tuple(_two_dice_targets(rules, *faces)) if len(faces) == 2 else (_one_die_target(rules, *faces),)


def targets_in_box(rules: BoxRules, faces: Faces) -> list[Target]:
    """The ways of reading this roll that the box has tiles for. Nine tiles have no single 10."""
    return [target for target in targets(rules, faces) if target.moves]


def _one_die_target(rules: BoxRules, face: int) -> Target:
    if rules.splits_one_die:
        return _adding_up(rules, None, face)
    return Target(str(face), "?", f"the {face}", _showing(rules, face), answer=face)


def _two_dice_targets(rules: BoxRules, a: int, b: int) -> Iterator[Target]:
    high, low = max(a, b), min(a, b)
    if "split" in rules.moves:
        yield _adding_up(rules, (a, Operator.PLUS, b), a + b)
    elif "sum" in rules.moves:
        yield _one_tile(rules, (a, Operator.PLUS, b), a + b)
    if "faces" in rules.moves or "pair" in rules.moves:
        yield from _matching(rules, a, b)
    if "difference" in rules.moves and a != b:
        yield _one_tile(rules, (high, Operator.MINUS, low), high - low)
    if "product" in rules.moves:
        yield _adding_up(rules, (a, Operator.TIMES, b), a * b)
    if "quotient" in rules.moves and high % low == 0:
        yield _one_tile(rules, (high, Operator.DIVIDED_BY, low), high // low)


def _matching(rules: BoxRules, a: int, b: int) -> Iterator[Target]:
    either = _showing(rules, a) | _showing(rules, b)
    both = frozenset(x | y for x in _showing(rules, a) for y in _showing(rules, b))
    if a == b:
        yield Target(f"match the {a}", "match the dice", f"the {a}", either)
    elif "faces" in rules.moves and rules.max_tiles == 1:
        yield Target(f"{a} or {b}", "match one die", f"the {a} or the {b}", either)
    elif "faces" in rules.moves:
        yield Target(f"{a}, {b} or both", "match the dice", f"{a}, {b} or both", either | both)
    elif rules.max_tiles != 1:
        yield Target(f"{a} and {b}", "match both dice", f"both {a} and {b}", both)


def _showing(rules: BoxRules, number: int) -> frozenset[Tiles]:
    return frozenset(tile for tile in (front(number), back(number)) if tile & rules.box)


def _one_tile(rules: BoxRules, arithmetic: Arithmetic, answer: int) -> Target:
    lead = f"{WRITTEN.arithmetic(arithmetic)} = "
    return Target(f"{lead}{answer}", f"{lead}?", f"the {answer}", _showing(rules, answer), None, answer, arithmetic)


def _adding_up(rules: BoxRules, arithmetic: Arithmetic | None, total: int) -> Target:
    sets = _sets_by_total(rules.box, 36 if "product" in rules.moves else 12)[total]
    if rules.max_tiles:
        sets = [tiles for tiles in sets if tiles.bit_count() <= rules.max_tiles]
    lead = f"{WRITTEN.arithmetic(arithmetic)} = " if arithmetic else ""
    wanted = f"tiles that add up to {total}"
    return Target(f"{lead}{total}", f"{lead}?", wanted, frozenset(sets), total, total, arithmetic)


@lru_cache(maxsize=16)
def _sets_by_total(box: Tiles, most: int) -> list[list[Tiles]]:
    sets: list[list[Tiles]] = [[0], *([] for _ in range(most))]
    for tile in each(box):
        number = number_on(tile)
        for total in range(most, number - 1, -1):  # Downwards, so that no set gets this tile twice.
            sets[total] += [tiles | tile for tiles in sets[total - number]]
    return sets


@lru_cache(maxsize=1024)
def patterns(rules: BoxRules, faces: Faces) -> tuple[Pattern, ...]:
    """Every move that this roll allows on some board, highest first."""
    moves = frozenset[Tiles]().union(*(target.moves for target in targets(rules, faces)))
    highest_first = sorted(moves, reverse=True)
    return tuple(Pattern(move, in_front_of(move & BACK_ROW, rules.tiles) & ~move) for move in highest_first)


def required_tile(rules: BoxRules, board: Tiles) -> Tiles:
    """The tile that any move on this board must include, or the empty set."""
    return front(rules.first_tile) if rules.first_tile and board == rules.fresh_board else 0


def legal_moves(rules: BoxRules, board: Tiles, faces: Faces) -> tuple[Tiles, ...]:
    """The legal moves, highest first."""
    required = required_tile(rules, board)
    return tuple(
        shuts
        for shuts, needs_shut in patterns(rules, faces)
        if board & (shuts | needs_shut) == shuts and shuts & required == required
    )


def dice_with_a_move(rules: BoxRules, board: Tiles) -> tuple[int, ...]:
    """The numbers of dice that may be rolled on this board and can have a move. With none, the box is *stuck*."""
    return tuple(
        count
        for count in dice_allowed(rules, board)
        if any(legal_moves(rules, board, faces) for faces in EVERY_ROLL if len(faces) == count)
    )


def grouped_moves(rules: BoxRules, board: Tiles, faces: Faces) -> dict[str, list[Tiles]]:
    """The legal moves, each under the caption of the first target that allows it. The highest move leads."""
    groups: dict[str, list[Tiles]] = {}
    for move in legal_moves(rules, board, faces):
        caption = next(target.caption for target in targets(rules, faces) if move in target.moves)
        groups.setdefault(caption, []).append(move)
    return groups
