"""Words for a child who does their own sums. Only the later steps of help give an answer away."""

from shutbox.engine.dice import Faces, forfeit
from shutbox.engine.english import listed
from shutbox.engine.game import Game
from shutbox.engine.moves import Target, targets
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.refusals import why_not_tiles
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, each, number_on, total

THERE_IS_A_MOVE = "Look again: there is a move."
COUNT_THE_DOTS, THE_TOTAL, A_MOVE = 1, 2, 3


def targets_to_work_out(rules: Rules, faces: Faces) -> tuple[Target, ...]:
    """The ways of reading a roll, even one that ends the turn outright: noticing that is the child's job."""
    if forfeit(rules, faces):
        rules = rules.with_options({"unlucky-seven": False, "doubles-end": False})
    return targets(rules, faces)


def kind_refusal(game: Game, tiles: Tiles, notation: Notation = WRITTEN) -> str:
    """What these tiles are and how they miss, without saying what the dice make."""
    if problem := why_not_tiles(game.rules, game.board, tiles, notation):
        return problem
    roll_targets = targets_to_work_out(game.rules, game.faces)
    if not roll_targets:
        return "No tiles fit this roll."
    if (reason := forfeit(game.rules, game.faces)) and any(tiles in target.moves for target in roll_targets):
        return f"Good try, but look: {reason.sentence(game.faces)}"
    is_one_tile = tiles.bit_count() == 1
    made = f"Your tile makes {total(tiles)}." if is_one_tile else f"Your tiles make {total(tiles)}."
    sums = [target for target in roll_targets if target.answer is not None]
    # Several tiles can be too many or too few only for a sum that several tiles may make.
    if comparable := [target for target in sums if is_one_tile or target.total]:
        return f"{made} {_too_many_or_few(total(tiles), comparable, notation)}"
    if len(sums) == len(roll_targets):
        return f"{made} Pick just one tile."
    mismatch = _why_no_match(game.faces, tiles)
    return f"{mismatch} Match the dice, or pick one tile." if sums else mismatch


def _too_many_or_few(made: int, sums: list[Target], notation: Notation) -> str:
    smaller = [target for target in sums if target.answer and target.answer < made]
    larger = [target for target in sums if target.answer and target.answer > made]
    if smaller and larger:
        return f"Too many for {_any_of(smaller, notation)}. Too few for {_any_of(larger, notation)}."
    return "Too many." if smaller else "Too few."


def _any_of(sums: list[Target], notation: Notation) -> str:
    return listed((notation.arithmetic(target.arithmetic) for target in sums if target.arithmetic), "or")


def _why_no_match(faces: Faces, tiles: Tiles) -> str:
    numbers = [number_on(tile) for tile in each(tiles)]
    if strays := sorted(set(numbers) - set(faces)):
        return f"No die shows {listed(strays, 'or')}."
    if len(numbers) == 1:
        return "That is one die. Match both."
    return "Pick just one tile." if len(set(faces)) == 1 else "Pick one tile for each die."


def help_at(game: Game, step: int, notation: Notation = WRITTEN) -> str:
    """The words for one step of help: `COUNT_THE_DOTS`, `THE_TOTAL` or `A_MOVE`."""
    if step == COUNT_THE_DOTS:
        dice = [" ".join(["dot"] * face) for face in game.faces]
        return f"Count the dots: {'  and  '.join(dice)}"
    if step == THE_TOTAL:
        sums = [
            notation.equation(target.arithmetic, target.answer)
            for target in targets_to_work_out(game.rules, game.faces)
            if target.arithmetic and target.answer
        ]
        if sums:
            return f"The dice make {'. Or '.join(sums)}."
        return f"The {'die shows' if len(game.faces) == 1 else 'dice show'} {listed(game.faces)}."
    if moves := game.legal_moves:
        return f"You could shut {notation.move(moves[0].mask)}."
    return 'No tiles fit. Say "no move".'
