"""A position in sentences: the board, the moves, the scores and the prompt. Also reads the move that is typed."""

import re
from collections.abc import Sequence

from shutbox.engine.actions import Shut
from shutbox.engine.describe import describe_in
from shutbox.engine.dice import Faces
from shutbox.engine.english import counted_dice, in_words, listed, quoted
from shutbox.engine.errors import RepeatedTileError, ShutboxError
from shutbox.engine.game import Game
from shutbox.engine.moves import legal_moves, targets
from shutbox.engine.notation import SPOKEN
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import BACK_ROW, HIGHEST, Tiles, each, in_front_of, read_tiles
from shutbox.engine.to_beat import to_beat
from shutbox.play import narration
from shutbox.play.advice import coach_lines
from shutbox.play.controller import Controller
from shutbox.play.marking import typed_number
from shutbox.play.practice import targets_to_work_out
from shutbox.play.seats import does_sums
from shutbox.play.suspense import needs

_MOST_READ_OUT = 6
"""The most moves to read out at once. A listener cannot hold a longer list in mind."""
_BEST_READ_OUT = 3
"""How many of a long list of moves the coach gives, each with its figures."""
_MOST_HIDDEN_NAMED = 2

_COMMANDS = (
    "Type the tiles to shut, like 7 1. An empty line rolls, or makes the only move.",
    "At any prompt, type board for the open tiles, scores for the scores, or repeat for what just happened.",
    'Before a roll, type "leave" and a name to leave the game, or "hand over" and a name to have a computer finish.',
    'Then too, "join" puts somebody down for the next game, and "last round" makes this round the last of a match.',
)
_IN_PRACTICE = ('If no tiles fit, type "no move". Type u to undo, h for a hint, or q to quit.',)
_ABOUT_ADVICE = (
    "Type u to undo, h for a hint, c to turn the coach on or off, m for every move, or q to quit.",
    "A hint, the coach, or an undo after the next roll marks the game as helped, so that it sets no record.",
)


def board_text(rules: Rules, board: Tiles, *, in_full: bool = True) -> str:
    """A board's tiles. Back tiles that are still hidden are counted, or `in_full` named with the tiles in front."""
    hidden, notes = 0, []
    for tile in each(board & BACK_ROW):
        cover = in_front_of(tile, rules.tiles)
        if cover & board:
            hidden |= tile
            notes.append(f"{SPOKEN.tile(tile)} behind {SPOKEN.tile(cover)}")
    in_view = f"{SPOKEN.board(board & ~hidden)}."
    if len(notes) > _MOST_HIDDEN_NAMED and not in_full:
        return f"{in_view} {in_words(len(notes)).capitalize()} more are hidden. Type board to hear them."
    return f"{in_view} Hidden: {', '.join(notes)}." if hidden else in_view


def open_tiles(game: Game, *, in_full: bool = False) -> str:
    return f"{game.player}'s open tiles: {board_text(game.rules, game.board, in_full=in_full)}"


def board(controller: Controller) -> str:
    """The answer to `board`: the open tiles and any dice, or the box that the game ended on."""
    game = controller.game
    if game.outcome:
        if not (turn := game.finished_turn):
            return "The game is over."
        return f"{game.players[turn.seat]}'s open tiles: {board_text(game.rules, turn.board)}"
    tiles = open_tiles(game, in_full=True)
    if game.faces:
        return f"{tiles} The roll is {listed(game.faces)}."
    return f"{tiles} The passed dice show {listed(game.passed)}." if game.passed else tiles


def round_heading(game: Game) -> str:
    """`Round 2 of 5.`, or nothing in a game of one round."""
    name = narration.round_name(game)
    return f"{name}." if name else ""


def totals(game: Game) -> str:
    """The total of everyone who has one, and who has gone. Nothing before the first score."""
    parts = []
    for seat, name in enumerate(game.players):
        if seat in game.leavers:
            parts.append(f"{name} has left")
        elif seat not in game.seats_in:
            parts.append(f"{name} is out with {game.totals[seat]}")
        elif game.scores[seat] is not None or game.round > 1 or game.totals[seat]:
            parts.append(f"{name} has {game.totals[seat]}")
    return f"Totals: {', '.join(parts)}." if parts else ""


def scores(controller: Controller) -> str:
    """The answer to `scores`: the round, the totals, and what the player on turn holds and is up against."""
    game = controller.game
    parts = [totals(game) or "Nobody has a score yet."]
    if game.outcome:
        parts.append(str(game.outcome))
    elif not game.in_roll_off:
        parts = [round_heading(game), *parts, score_to_beat(game)]
        parts += _as_they_stand(controller)
    return " ".join(filter(None, parts))


def _as_they_stand(controller: Controller) -> list[str]:
    """The boxes in play, but not the score that a practising child will be asked for."""
    game = controller.game
    if game.rules.flow.is_race:
        to_go = (f"{game.players[seat]} {game.boards[seat].bit_count()}" for seat in game.seats_playing)
        return [f"Tiles to go: {', '.join(to_go)}."]
    contest, sentences = game.rules.contest, []
    for seat in game.seats_playing if game.rules.flow.has_a_box_each else [game.seat]:
        open_score = score(game.rules, game.boards[seat])
        earned = contest.points(max(open_score - game.head_starts[seat], 0))
        if not does_sums(controller.record, seat, game):
            figure = f"earn {earned}" if contest.high_wins else f"score {open_score}"
            sentences.append(f"{game.players[seat]}'s box would {figure} as it stands.")
    return sentences


def is_mid_turn(controller: Controller) -> bool:
    """Whether the player on turn has rolled already, since the dice last came to them."""
    game = controller.game
    if not controller.steps:
        return False
    before, action, _ = controller.steps[-1]
    has_played_on = isinstance(action, Shut) and not game.finished_turn
    return before.seat == game.seat and bool(game.faces or has_played_on)


def score_to_beat(game: Game) -> str:
    """What the player on turn is up against: the leader in a deciding round, or else any limit."""
    if (needed := to_beat(game)) is None:
        return _limit(game)
    leaders, most = listed(game.players[seat] for seat in needed.leaders), needed.most
    if most is None:
        return f"{leaders} cannot be caught."
    if needed.only_ties:
        must = f"score {most} or less" if most else "shut the box"
        return f"{game.player} must {must} to tie with {leaders}."
    if not most or game.rules.contest.high_wins:
        must = f"leave {most} or less open" if most else "shut the box"
        return f"{game.player} must {must} to pass {leaders}."
    head_start = game.head_starts[game.seat]
    allowing = f", allowing for a head start of {head_start}" if head_start else ""
    return f"The score to beat is {most + 1}, to pass {leaders}{allowing}."


def _limit(game: Game) -> str:
    contest = game.rules.contest
    if not contest.limit or (game.is_last_round and not contest.puts_out):
        return ""
    room = contest.limit - game.totals[game.seat]
    if contest.high_wins:
        return f"{game.player} needs {room} more to reach {contest.limit}." if room < contest.limit else ""
    factor = game.open_box_factor
    fatal = (room + factor - 1) // factor + game.head_starts[game.seat]
    effect = f"puts {game.player} out" if contest.puts_out else "ends the match"
    if fatal > score(game.rules, game.rules.fresh_board):
        return ""
    may_double = contest.factor(is_shut=False, is_any_shut=True) > factor and game.seats_to_come
    return f"A score of {fatal} or more {effect}{', or less if a shut box doubles it' if may_double else ''}."


def describe_moves(rules: Rules, board: Tiles, faces: Faces, *, in_full: bool = False) -> str:
    """What the dice make, and the moves. A long list is only counted; `in_full`, it takes several lines."""
    moves = legal_moves(rules, board, faces)
    arithmetic = _describe_arithmetic(rules, faces, moves)
    count = f"{in_words(len(moves))} {'move' if len(moves) == 1 else 'moves'}"
    if len(moves) > _MOST_READ_OUT and not in_full:
        return f"{arithmetic}There are {count}. Type m to hear them."
    names = [SPOKEN.move(move) for move in moves]
    lines = ("; or ".join(names[at : at + _MOST_READ_OUT]) for at in range(0, len(names), _MOST_READ_OUT))
    opening = f"There are {count}" if len(moves) > _MOST_READ_OUT else count.capitalize()
    return f"{arithmetic}{opening}: " + ";\nor ".join(lines) + "."


def _describe_arithmetic(rules: Rules, faces: Faces, moves: Sequence[Tiles]) -> str:
    """What the dice make in each way that allows one of these moves. A space follows each sentence."""
    sums = [target for target in targets(rules, faces) if target.arithmetic]
    usable = [target for target in sums if not target.moves.isdisjoint(moves)]
    if [target.answer for target in sums] == [sum(faces)] and usable:
        return f"That makes {sum(faces)}. "
    return "".join(
        f"{SPOKEN.arithmetic(target.arithmetic)} is {target.answer}. " for target in usable if target.arithmetic
    )


def help_text(controller: Controller) -> str:
    """The rules in force, and what can be typed. A practising child gets no advice, and so no word about it."""
    in_a_hint = f"In a hint, the number to expect is {controller.game.rules.measure.meaning}"
    rest = _IN_PRACTICE if controller.treatment.does_sums else (*_ABOUT_ADVICE, in_a_hint)
    return "\n".join([str(describe_in(SPOKEN, controller.game.rules)), *_COMMANDS, *rest])


def moves_text(controller: Controller, *, in_full: bool = False) -> str:
    """The moves for the roll, or the coach's ranking when the coach speaks."""
    game, advice = controller.game, controller.advice
    if not (controller.is_coached and advice):
        return describe_moves(game.rules, game.board, game.faces, in_full=in_full)
    is_too_long = len(advice.options) > _MOST_READ_OUT and not in_full
    lines = coach_lines(advice, game, _BEST_READ_OUT if is_too_long else None)
    if game.faces:
        arithmetic = _describe_arithmetic(game.rules, game.faces, [move.mask for move in game.legal_moves])
        lines.insert(0, f"{arithmetic}The best move comes first.")
    return "\n".join(lines)


def situation(controller: Controller) -> str:
    """What the player needs to know, said once for each position."""
    game = controller.game
    if game.in_roll_off:
        return ""
    if not game.faces:
        has_advice = controller.is_coached and not controller.player.bot
        stakes = "" if is_mid_turn(controller) else score_to_beat(game)
        warning = narration.warning(game) if game.is_stuck or not is_mid_turn(controller) else ""
        lines = [warning and f"{warning}.", stakes, open_tiles(game), *needs(controller)]
        lines.append(moves_text(controller) if has_advice else "")
    else:
        # A shared roll comes to a player who has not yet heard their own tiles.
        lines = [] if is_mid_turn(controller) else [f"{open_tiles(game)} The roll is {listed(game.faces)}."]
        lines.append(_sums_to_do(game) if controller.treatment.does_sums else moves_text(controller))
    return "\n".join(filter(None, lines))


def _sums_to_do(game: Game) -> str:
    sums = targets_to_work_out(game.rules, game.faces)
    questions = [f"{SPOKEN.arithmetic(target.arithmetic)} is what" for target in sums if target.arithmetic]
    return f"{', or '.join(questions)}?" if questions else ""


def question(controller: Controller) -> str:
    """The prompt: who must answer, and what they may type."""
    game = controller.game
    if isinstance(controller.intent, int):
        return f"Roll {counted_dice(controller.intent)} for {game.player} and type what you see:"
    if controller.bond:
        return f"{game.player}, type another way to make {controller.bond}, or press Enter to skip:"
    if game.faces:
        if controller.treatment.does_sums:
            return f'{game.player}, type the tiles to shut, or "no move":'
        only = f" (Enter for {SPOKEN.move(game.legal_moves[0].mask)})" if len(game.legal_moves) == 1 else ""
        return f"{game.player}, type the tiles to shut{only}:"
    dice = {count: counted_dice(count) for count in game.dice_allowed}
    for_all = " for everyone" if game.rolls_for_everyone else ""
    if controller.record.real_dice:
        ways = [f"roll {listed(dice.values(), 'or')}{for_all} and type the faces"]
    else:
        usual = dice.pop(game.usual_dice)
        ways = [
            f"press Enter to roll {usual}{for_all}",
            *(f"type {count} for {words}" for count, words in dice.items()),
        ]
    if game.passed:
        ways.append(f'type "take" for the passed {listed(game.passed)}')
    return f"{game.player}, {', or '.join(ways)}:"


def read_try(rules: Rules, line: str) -> tuple[Tiles, str]:
    """A practising child's tiles, or else the digits of a number that is on no tile."""
    number = typed_number(rules, line)
    if number is not None and not 1 <= number <= HIGHEST:
        return 0, line
    return read_move(rules, line).mask, ""


def read_move(rules: Rules, line: str) -> Shut:
    """The tiles that a line names, in signs or as they are read out. Raises `ShutboxError` if it names none."""
    if not line:
        raise ShutboxError("Type the numbers on the tiles that you want to shut.")
    in_signs = re.sub(r"\bback ?(\d+)\b", r"\1b", re.sub(r" and | plus |\bfront ", " ", line))
    if rules.rows == 2:  # As at the table, a number that comes twice is both its tiles.
        in_signs = re.sub(r"\b(\d)\b(?=.*\b\1\b)", r"\1b", in_signs)
    try:
        return Shut.of_mask(read_tiles(in_signs, SPOKEN.tile_as_subject))
    except RepeatedTileError as error:
        problem = str(error)
    except ShutboxError:
        problem = f"{quoted(line)} is not a list of tiles."
    raise ShutboxError(f"{problem} Type open tiles with spaces between them, like 4 1.")
