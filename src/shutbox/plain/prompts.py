"""What plain mode says before it waits for a line."""

from shutbox.engine.describe import describe
from shutbox.engine.english import listed
from shutbox.engine.game import Game
from shutbox.engine.moves import grouped_moves, targets
from shutbox.engine.tiles import as_list, as_sum
from shutbox.session.session import Session

_MOVES_READ_OUT = 12
_COMMANDS = (
    "Type the tiles to shut, like 7 1. An empty line rolls, or makes the only move.",
    "At any prompt: u undoes, h gives a hint, m lists every move, ? explains and q quits.",
)


def help_text(game: Game) -> str:
    return "\n".join([str(describe(game.rules)), *_COMMANDS])


def open_tiles(game: Game) -> str:
    return f"{game.player}'s open tiles: {as_list(game.board)}."


def moves_text(game: Game, most: int | None = _MOVES_READ_OUT) -> str:
    lines = []
    for caption, moves in grouped_moves(game.rules, game.board, game.faces).items():
        rest = f", and {len(moves) - most} more (m lists them)" if most and len(moves) > most else ""
        lines.append(f"Moves for {caption}: {', '.join(map(as_sum, moves[:most]))}{rest}.")
    return "\n".join(lines)


def situation(session: Session) -> str:
    """What the player needs to know, said once for each position."""
    game = session.game
    if game.in_roll_off:
        return ""
    if not game.faces:
        return open_tiles(game)
    if session.player.practice:
        return " or ".join(target.question for target in targets(game.rules, game.faces) if len(game.faces) == 2)
    return moves_text(game)


def question(session: Session) -> str:
    game = session.game
    if game.faces:
        if session.player.practice:
            return f'{game.player}, type the tiles to shut, or "no move":'
        only = f" (Enter for {as_sum(game.legal_moves[0].mask)})" if len(game.legal_moves) == 1 else ""
        return f"{game.player}, type the tiles to shut{only}:"
    dice = {count: "one die" if count == 1 else "two dice" for count in game.dice_allowed}
    if session.record.real_dice:
        ways = [f"roll {listed(dice.values(), 'or')} and type the faces"]
    else:
        usual = dice.pop(session.usual_dice)
        ways = [f"press Enter to roll {usual}", *(f"type {count} for {words}" for count, words in dice.items())]
    if game.passed:
        ways.append(f'type "take" for the passed {listed(game.passed)}')
    return f"{game.player}, {', or '.join(ways)}:"
