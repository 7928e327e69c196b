"""Words for a child who does their own sums. Only the later steps of help give an answer away."""

from shutbox.engine.english import listed
from shutbox.engine.game import Game
from shutbox.engine.moves import targets
from shutbox.engine.refusals import why_not_tiles
from shutbox.engine.tiles import Tiles, as_sum

THERE_IS_A_MOVE = "Look again: there is a move. You can find it!"
COUNT_THE_PIPS, THE_TOTAL, A_MOVE = 1, 2, 3


def kind_refusal(game: Game, tiles: Tiles) -> str:
    """Why these tiles will not do, without giving the total away."""
    return why_not_tiles(game.rules, game.board, tiles) or "Good try, but not quite. Count the pips and go again."


def help_at(game: Game, step: int, pip: str = "●") -> str:
    """The words for one step of help: `COUNT_THE_PIPS`, `THE_TOTAL` or `A_MOVE`."""
    if step == COUNT_THE_PIPS:
        dice = [" ".join([pip] * face) for face in game.faces]
        return f"Count the pips, one by one: {'  and  '.join(dice)}"
    if step == THE_TOTAL:
        sums = [target.caption for target in targets(game.rules, game.faces) if "=" in target.caption]
        told = f"make {listed(sums, 'or')}" if sums else f"show {listed(game.faces)}"
        return f"The dice {told}. Which tiles fit?"
    if moves := game.legal_moves:
        return f"You could shut {as_sum(moves[0].mask)}."
    return 'No tiles fit this roll, so say "no move".'
