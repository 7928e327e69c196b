"""The messages that explain why tiles are not a legal move or a possible board, and why a roll has no move."""

from shutbox.engine.dice import Faces
from shutbox.engine.english import counted, listed
from shutbox.engine.moves import required_tile, targets
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import BACK_ROW, Tiles, back, each, in_front_of, label, total


def wanted(rules: Rules, board: Tiles, faces: Faces) -> str:
    """All that a roll lets you pick, as in `tiles that add up to 9 or 20`. It asks for no tile that is not there."""
    roll_targets = [
        target for target in targets(rules, faces) if target.total or any(move & board == move for move in target.moves)
    ]
    totals = dict.fromkeys(str(target.total) for target in roll_targets if target.total)
    ways = [f"tiles that add up to {' or '.join(totals)}"] if totals else []
    words = ", or ".join(dict.fromkeys(ways + [target.wanted for target in roll_targets if not target.total]))
    return f"{words}, with the {rules.first_tile} among them" if words and required_tile(rules, board) else words


def why_not_tiles(rules: Rules, board: Tiles, tiles: Tiles, notation: Notation = WRITTEN) -> str | None:
    """What is wrong with shutting these tiles whatever the dice show. This never gives a sum away."""
    if not tiles:
        return "Pick at least one tile."
    if missing := _not_in_box(rules, tiles, notation):
        return missing
    if shut := each(tiles & ~board):
        return f"{notation.tile_as_subject(shut[0])} is already shut."
    for tile in each(tiles & BACK_ROW):
        if cover := in_front_of(tile, rules.tiles) & board & ~tiles:
            return f"{notation.tile_as_subject(tile)} is behind the {label(cover)}, which is still open."
    if rules.max_tiles and tiles.bit_count() > rules.max_tiles:
        return f"That is {tiles.bit_count()} tiles, and a move shuts at most {counted(rules.max_tiles, 'tile')}."
    if required_tile(rules, board) & ~tiles:
        return f"The first move must include the {rules.first_tile}."
    return None


def why_not_move(rules: Rules, board: Tiles, faces: Faces, tiles: Tiles, notation: Notation = WRITTEN) -> str | None:
    if problem := why_not_tiles(rules, board, tiles, notation):
        return problem
    roll_targets = targets(rules, faces)
    if any(tiles in target.moves for target in roll_targets):
        return None
    added = notation.addition(tiles)
    picked = f"{added} is {total(tiles)}" if tiles.bit_count() > 1 else f"You picked {added}"
    if [target.total for target in roll_targets] == [sum(faces)]:
        return f"{picked}, and you rolled {sum(faces)}."
    if not any(target.total for target in roll_targets):
        picked = f"You picked {added}"
    return f"{picked}, and this roll shuts {wanted(rules, board, faces) or 'nothing'}."


def why_no_move(rules: Rules, board: Tiles, faces: Faces) -> str:
    """What a dead roll asks for and the board lacks, as in `No tiles make 7.`"""
    roll_targets = targets(rules, faces)
    if not roll_targets and "difference" in rules.moves:
        return f"{faces[0]} take away {faces[1]} is 0, and there is no tile 0."
    if not roll_targets:  # Such as 5 and 3, where the only move is to divide.
        return f"{listed(faces)} give no number to shut."
    answers = listed(dict.fromkeys(target.answer for target in roll_targets if target.answer), "or")
    ways = [f"make {answers}"] if answers else []
    if any(target.answer is None for target in roll_targets):
        ways.append("match the dice")
    if required_tile(rules, board):
        return f"With the {rules.first_tile} among them, no tiles {' or '.join(ways)}."
    is_one_tile = rules.max_tiles == 1 or not any(target.total for target in roll_targets)
    if is_one_tile and answers:
        return f"No single tile makes {answers}{', and the dice have no match' if len(ways) > 1 else ''}."
    tiles = "free tiles" if rules.rows == 2 else "tiles"
    limit = f", {rules.max_tiles} at a time" if rules.max_tiles and answers else ""
    return f"No {tiles} {' or '.join(ways)}{limit}."


def why_not_board(rules: Rules, board: Tiles) -> str | None:
    """Why no game could leave just these tiles open in this box, or None if one could."""
    if missing := _not_in_box(rules, board):
        return missing
    for tile in each(rules.box & BACK_ROW & ~board):
        if cover := in_front_of(tile, rules.tiles) & board:
            return f"Tile {label(cover)} cannot be open while {label(tile)}, behind it, is shut."
    return None


def _not_in_box(rules: Rules, tiles: Tiles, notation: Notation = WRITTEN) -> str | None:
    if unknown := each(tiles & ~rules.box):
        back_row = f" and {notation.tile(back(1))} to {notation.tile(back(rules.tiles))}" if rules.rows == 2 else ""
        return f"There is no {notation.tile_as_object(unknown[0])}. The box has 1 to {rules.tiles}{back_row}."
    return None
