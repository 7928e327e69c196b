"""Plain mode's prompts, its help, and the lines that describe a position before a prompt."""

from shutbox.engine.describe import describe_in
from shutbox.engine.english import counted_dice, listed
from shutbox.engine.notation import SPOKEN
from shutbox.plain import position
from shutbox.plain.position import MOST_READ_OUT, describe_arithmetic, describe_moves
from shutbox.play.advice import coach_lines
from shutbox.play.controller import Controller
from shutbox.play.practice import targets_to_work_out

_BEST_READ_OUT = 3
"""How many of a long list of moves the coach gives, each with its figures."""
_COMMANDS = (
    "Type the tiles to shut, like 7 1. An empty line rolls, or makes the only move.",
    "At any prompt, type board for the open tiles, scores for the scores, or repeat for what just happened.",
    'Before a roll, "leave" leaves a game of two or more, and "last round" makes this round the last of a match.',
)
_IN_PRACTICE = ('If no tiles fit, type "no move". Type u to undo, h for a hint, or q to quit.',)
_ABOUT_ADVICE = (
    "Type u to undo, h for a hint, c to turn the coach on or off, m for every move, or q to quit.",
    "A hint, the coach, or an undo after the next roll marks the game as helped, so that it sets no record.",
    "In a hint, the number to expect is your average final score. Low is good.",
)


def help_text(controller: Controller) -> str:
    """The rules in force, and what can be typed. A practising child gets no advice, and so no word about it."""
    rest = _IN_PRACTICE if controller.treatment.does_sums else _ABOUT_ADVICE
    return "\n".join([str(describe_in(SPOKEN, controller.game.rules)), *_COMMANDS, *rest])


def moves_text(controller: Controller, *, in_full: bool = False) -> str:
    """The moves for the roll, or the coach's ranking when the coach speaks."""
    game, advice = controller.game, controller.advice
    if not (controller.is_coached and advice):
        return describe_moves(game.rules, game.board, game.faces, in_full=in_full)
    is_too_long = len(advice.options) > MOST_READ_OUT and not in_full
    lines = coach_lines(advice, game, _BEST_READ_OUT if is_too_long else None)
    if game.faces:
        arithmetic = describe_arithmetic(game.rules, game.faces, [move.mask for move in game.legal_moves])
        lines.insert(0, f"{arithmetic}The best move comes first.")
    return "\n".join(lines)


def situation(controller: Controller) -> str:
    """What the player needs to know, said once for each position."""
    game = controller.game
    if game.in_roll_off:
        return ""
    if not game.faces:
        has_advice = controller.is_coached and not controller.player.bot
        to_beat = "" if position.is_mid_turn(controller) else position.score_to_beat(game)
        lines = (to_beat, position.open_tiles(game), moves_text(controller) if has_advice else "")
        return "\n".join(filter(None, lines))
    if controller.treatment.does_sums:
        sums = targets_to_work_out(game.rules, game.faces)
        questions = [f"{SPOKEN.arithmetic(target.arithmetic)} is what" for target in sums if target.arithmetic]
        return f"{', or '.join(questions)}?" if questions else ""
    return moves_text(controller)


def question(controller: Controller) -> str:
    """The prompt: who must answer, and what they may type."""
    game = controller.game
    if isinstance(controller.intent, int):
        return f"Roll {counted_dice(controller.intent)} for {game.player} and type what you see:"
    if game.faces:
        if controller.treatment.does_sums:
            return f'{game.player}, type the tiles to shut, or "no move":'
        only = f" (Enter for {SPOKEN.move(game.legal_moves[0].mask)})" if len(game.legal_moves) == 1 else ""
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
