"""What plain mode says before it waits for a line."""

from shutbox.engine.describe import describe
from shutbox.engine.dice import Faces
from shutbox.engine.english import counted_dice, listed
from shutbox.engine.game import Game
from shutbox.engine.moves import grouped_moves, targets
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import BACK_ROW, Tiles, as_list, as_sum, each, in_front_of, label
from shutbox.reports.advice import coach_lines
from shutbox.session.controller import Controller

_MOVES_READ_OUT = 12
_COMMANDS = (
    "Type the tiles to shut, like 7 1. An empty line rolls, or makes the only move.",
    "At any prompt: u undoes, h gives a hint, c turns the coach on or off, m lists every move, ? explains and q quits.",
    'Before a roll, "leave" leaves a game of two or more, and "last round" makes this round the last of a match.',
    "A hint, the coach, or an undo after the next roll marks the game as helped, so that it sets no record.",
    "In advice, expect is the average final score (low is good), and shut and win are chances.",
)


def help_text(game: Game) -> str:
    """The rules in force, and what can be typed."""
    return "\n".join([str(describe(game.rules)), *_COMMANDS])


def open_tiles(game: Game) -> str:
    """The open tiles of the player on turn."""
    return f"{game.player}'s open tiles: {board_text(game.rules, game.board)}"


def board_text(rules: Rules, board: Tiles) -> str:
    """A board's tiles. A back tile that is still hidden is named with the tile in front of it."""
    hidden, notes = 0, []
    for tile in each(board & BACK_ROW):
        cover = in_front_of(tile, rules.tiles)
        if cover & board:
            hidden |= tile
            notes.append(f"{label(tile)} behind {label(cover)}")
    in_view = f"{as_list(board & ~hidden)}."
    return f"{in_view} Hidden: {', '.join(notes)}." if hidden else in_view


def moves_text(controller: Controller, most: int | None = _MOVES_READ_OUT) -> str:
    """Up to `most` moves for each target of the roll, or the coach's ranking when the coach speaks."""
    game, lines = controller.game, []
    if controller.is_coached and controller.advice:
        if game.faces:
            lines.append(f"Moves for {listed((t.caption for t in targets(game.rules, game.faces)), 'or')}, best first.")
        return "\n".join(lines + coach_lines(controller.advice, game, most))
    return moves_for(game.rules, game.board, game.faces, most)


def moves_for(rules: Rules, board: Tiles, faces: Faces, most: int | None = _MOVES_READ_OUT) -> str:
    """Up to `most` moves for each target of a roll."""
    lines = []
    for caption, moves in grouped_moves(rules, board, faces).items():
        rest = f", and {len(moves) - most} more (m lists them)" if most and len(moves) > most else ""
        lines.append(f"Moves for {caption}: {', '.join(map(as_sum, moves[:most]))}{rest}.")
    return "\n".join(lines)


def situation(controller: Controller) -> str:
    """What the player needs to know, said once for each position."""
    game = controller.game
    if game.in_roll_off:
        return ""
    if not game.faces:
        has_advice = controller.is_coached and not controller.player.bot
        return "\n".join(filter(None, (open_tiles(game), moves_text(controller) if has_advice else "")))
    if controller.player.practice:
        return " or ".join(target.question for target in targets(game.rules, game.faces) if "=" in target.question)
    return moves_text(controller)


def question(controller: Controller) -> str:
    """The prompt: who must answer, and what they may type."""
    game = controller.game
    if isinstance(controller.intent, int):
        return f"Roll {counted_dice(controller.intent)} for {game.player} and type what you see:"
    if game.faces:
        if controller.player.practice:
            return f'{game.player}, type the tiles to shut, or "no move":'
        only = f" (Enter for {as_sum(game.legal_moves[0].mask)})" if len(game.legal_moves) == 1 else ""
        return f"{game.player}, type the tiles to shut{only}:"
    dice = {count: counted_dice(count) for count in game.dice_allowed}
    if controller.record.real_dice:
        ways = [f"roll {listed(dice.values(), 'or')} and type the faces"]
    else:
        usual = dice.pop(controller.usual_dice)
        ways = [f"press Enter to roll {usual}", *(f"type {count} for {words}" for count, words in dice.items())]
    if game.passed:
        ways.append(f'type "take" for the passed {listed(game.passed)}')
    return f"{game.player}, {', or '.join(ways)}:"
