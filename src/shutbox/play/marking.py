"""Marking what a practising child makes of a roll, at the table and in plain mode alike.

A right answer to the sum is never wrong, even where it is no move. No refusal says what the dice make.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from shutbox.engine.actions import Shut
from shutbox.engine.dice import forfeit
from shutbox.engine.english import listed
from shutbox.engine.game import Game
from shutbox.engine.moves import Target
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.record import Step
from shutbox.engine.refusals import why_not_tiles
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import HIGHEST, Tiles, front, numbers_on, total
from shutbox.play.practice import targets_to_work_out

_IF_NOTHING_FITS = 'If nothing fits, say "no move".'
_TILE_NUMBERS = {str(number) for number in range(1, HIGHEST + 1)}
_MOST_DIGITS = 16


class Mark(NamedTuple):
    """The verdict on a try that shuts nothing. It may be neither wrong nor right, like tiles that are shut already."""

    words: str
    is_wrong: bool = False
    out_by: int | None = None
    """For a wrong try at a sum, what it makes less the nearest right answer."""
    solved: Target | None = None
    """What the try was a right answer to."""


def typed_number(rules: Rules, typed: str) -> int | None:
    """What is typed, if it could be meant as the answer to a sum. Where dice are only added, 35 is two tiles."""
    most = 19 if "split" in rules.moves and "product" not in rules.moves else 99
    if set(rules.moves) <= {"faces", "pair"}:
        most = 9
    return int(typed) if typed.isdecimal() and len(typed) <= 2 and int(typed) <= most else None


def readings(typed: str) -> Iterator[list[int]]:
    """Each way to read digits as the numbers of tiles, open or not: 123 is 1, 2 and 3, or 12 and 3."""
    if not typed:
        yield []
    elif typed[0] == "+":
        yield from readings(typed[1:])
    elif len(typed) <= _MOST_DIGITS:
        for digits in dict.fromkeys((typed[:1], typed[:2])):
            if digits in _TILE_NUMBERS:
                yield from ([int(digits), *rest] for rest in readings(typed[len(digits) :]))


def mark(game: Game, tiles: Tiles, typed: str, solved: Collection[Target], notation: Notation) -> Mark | None:
    """Mark the tiles that are picked, and any digits that were typed for them. None means that the tiles are a move.

    Digits such as 15 may be a number or two tiles. `solved` has the sums that the child has answered already.
    """
    number, as_number = typed_number(game.rules, typed), None
    if number is not None and not (tiles and number == total(tiles)):
        as_number = _mark_one(game, number, front(number) if 1 <= number <= HIGHEST else 0, notation)
    if any(move.mask == tiles for move in game.legal_moves):
        return as_number if as_number and as_number.solved and as_number.solved not in solved else None
    if as_number and as_number.solved:
        return as_number
    if right_as_typed := _accept_tiles_that_cannot_be_picked(game, typed, notation):
        return right_as_typed
    is_one_tile = tiles.bit_count() == 1
    as_tiles = _mark_one(game, total(tiles), tiles, notation) if is_one_tile else _mark_several(game, tiles, notation)
    if as_number is None or as_tiles.solved:
        return as_tiles
    # The child meant whichever reading is nearer to being right.
    return as_number if not tiles or abs(as_number.out_by or 0) < abs(as_tiles.out_by or 0) else as_tiles


def _accept_tiles_that_cannot_be_picked(game: Game, typed: str, notation: Notation) -> Mark | None:
    """The table cannot raise a shut tile, or one tile twice. So a try that names one is judged by its digits."""
    for numbers in readings(typed):
        tiles = sum(map(front, set(numbers)))
        if len(numbers) < 2 or (tiles.bit_count() == len(numbers) and not tiles & ~game.board):
            continue
        problem = why_not_tiles(game.rules, game.board, tiles, notation) or "Each tile can be picked only once."
        for target in targets_to_work_out(game.rules, game.faces):
            if sum(numbers) == target.total or (target.answer is None and tiles in target.moves):
                return _accept(game, target, problem, notation)
    return None


def _mark_one(game: Game, number: int, tile: Tiles, notation: Notation) -> Mark:
    """A number is an answer, whether or not there is an open tile for it."""
    roll_targets = targets_to_work_out(game.rules, game.faces)
    problem = why_not_tiles(game.rules, game.board, tile, notation) if tile & game.rules.box else None
    for target in roll_targets:
        if number == target.answer or tile in target.moves:
            return _accept(game, target, "There is no tile 0." if number == 0 else problem, notation)
    if sums := [target for target in roll_targets if target.answer is not None]:
        made = f"Your tile makes {number}." if tile & game.board else f"Not {number}."
        return _wrong(f"{made} {_too_many_or_few(number, sums, notation)}", number, game)
    return _wrong(_why_no_match(game, [number]), number, game)


def _mark_several(game: Game, tiles: Tiles, notation: Notation) -> Mark:
    roll_targets, made = targets_to_work_out(game.rules, game.faces), total(tiles)
    sums = [target for target in roll_targets if target.answer is not None]
    problem = why_not_tiles(game.rules, game.board, tiles, notation)
    for target in roll_targets:
        if tiles in target.moves or made == target.total:
            return _accept(game, target, problem, notation)
    if not tiles or tiles & ~game.board:
        return Mark(problem or "")
    if target_made := next((target for target in sums if made == target.answer), None):
        if numbers_on(tiles) == sorted(game.faces):
            return Mark("Those are the two dice. Pick just one tile, for the answer.")
        return _accept(game, target_made, "Pick just one tile.", notation)
    if problem:
        return _wrong(problem, made, game)
    # Several tiles can be too many or too few only for a sum that several tiles may make.
    if comparable := [target for target in sums if target.total]:
        return _wrong(f"Your tiles make {made}. {_too_many_or_few(made, comparable, notation)}", made, game)
    if sums and len(sums) == len(roll_targets):
        return _wrong(f"Your tiles make {made}. Pick just one tile.", made, game)
    mismatch = _why_no_match(game, numbers_on(tiles))
    return _wrong(f"{mismatch} Match the dice, or pick one tile." if sums else mismatch, made, game)


def _accept(game: Game, target: Target, problem: str | None, notation: Notation) -> Mark:
    """Agree with the answer, say why nothing has fallen, and ask for the tiles or for "no move"."""
    praise = "Yes, that matches."
    if target.arithmetic:
        praise = f"Yes, {notation.arithmetic(target.arithmetic)} is {target.answer}."
    request = f'Pick tiles that make {target.total}, or say "no move".' if target.total else _IF_NOTHING_FITS
    if reason := forfeit(game.rules, game.faces):
        problem, request = f"But look: {reason.sentence(game.faces)}", _IF_NOTHING_FITS
    return Mark(" ".join(filter(None, (praise, problem, request))), solved=target)


def _wrong(words: str, made: int, game: Game) -> Mark:
    answers = [target.answer for target in targets_to_work_out(game.rules, game.faces) if target.answer is not None]
    return Mark(words, is_wrong=True, out_by=min((made - answer for answer in answers), key=abs, default=0) or None)


def _too_many_or_few(made: int, sums: Sequence[Target], notation: Notation) -> str:
    smaller = [target for target in sums if (target.answer or 0) < made]
    larger = [target for target in sums if (target.answer or 0) > made]
    if smaller and larger:
        return f"Too many for {_any_of(smaller, notation)}. Too few for {_any_of(larger, notation)}."
    return "Too many." if smaller else "Too few."


def _any_of(sums: Sequence[Target], notation: Notation) -> str:
    return listed((notation.arithmetic(target.arithmetic) for target in sums if target.arithmetic), "or")


def _why_no_match(game: Game, numbers: Sequence[int]) -> str:
    if not any(target.moves for target in targets_to_work_out(game.rules, game.faces)):
        return "No tiles fit this roll."
    if strays := sorted(set(numbers) - set(game.faces)):
        return f"No die shows {listed(strays, 'or')}."
    if len(numbers) == 1:
        return "That is one die. Match both."
    return "Pick just one tile." if len(set(game.faces)) == 1 else "Pick one tile for each die."


def bond_to_ask_for(step: Step) -> int | None:
    """The number, if this step shut its single tile while a split was open, and the same player goes on."""
    before, action, after = step
    if not isinstance(action, Shut) or action.mask.bit_count() > 1 or after.seat != before.seat or after.events:
        return None
    number = total(action.mask)
    return number if any(move != action and total(move.mask) == number for move in before.legal_moves) else None


def why_no_bond(number: int, parts: Sequence[int]) -> str | None:
    """What is wrong with this as another way to make the number, if anything."""
    if len(parts) < 2:
        return f"Pick two or more tiles that make {number}."
    if sum(parts) != number:
        return f"Those make {sum(parts)}. {'Too many' if sum(parts) > number else 'Too few'}."
    return None


def praise_for_bond(parts: Sequence[int], notation: Notation = WRITTEN) -> str:
    return f"{notation.star}Yes! {listed(parts)} make {sum(parts)} too."
