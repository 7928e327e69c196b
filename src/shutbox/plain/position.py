"""Where a game stands, a line for each question: the board, the scores and the score to beat."""

from shutbox.engine.actions import Shut
from shutbox.engine.english import in_words, listed
from shutbox.engine.game import Game
from shutbox.engine.notation import SPOKEN
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import BACK_ROW, Tiles, each, in_front_of
from shutbox.play import narration
from shutbox.play.controller import Controller
from shutbox.play.narration import lead_to_beat

_MOST_HIDDEN_NAMED = 2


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
    """The open tiles of the player on turn."""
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
    standings = []
    for seat, name in enumerate(game.players):
        if seat in game.seats_left:
            standings.append(f"{name} has left")
        elif seat not in game.seats_in:
            standings.append(f"{name} is out with {game.totals[seat]}")
        elif game.scores[seat] is not None or game.round > 1:
            standings.append(f"{name} has {game.totals[seat]}")
    return f"Totals: {', '.join(standings)}." if standings else ""


def scores(controller: Controller) -> str:
    """The answer to `scores`: the round, the totals, and what the player on turn holds and is up against."""
    game = controller.game
    parts = [totals(game) or "Nobody has a score yet."]
    if game.outcome:
        parts.append(str(game.outcome))
    elif not game.in_roll_off:
        parts = [round_heading(game), *parts, score_to_beat(game)]
        if not controller.policy.does_sums:
            parts.append(f"{game.player}'s box would score {score(game.rules, game.board)} as it stands.")
    return " ".join(filter(None, parts))


def is_mid_turn(controller: Controller) -> bool:
    """Whether the player on turn has rolled already, since the dice last came to them."""
    game = controller.game
    if game.faces or not controller.steps:
        return bool(game.faces)
    before, action, _ = controller.steps[-1]
    return isinstance(action, Shut) and before.seat == game.seat and not game.finished_turn


def score_to_beat(game: Game) -> str:
    """What the player on turn is up against: the leader in a deciding round, or else any limit."""
    lead = lead_to_beat(game)
    if lead is None:
        return _limit(game)
    if lead.gap < 0:
        return f"{lead.leaders} cannot be caught."
    head_start = game.head_starts[game.seat]
    if lead.gap == 0:
        must = f"score {head_start} or less" if head_start else "shut the box"
        return f"{game.player} must {must} to tie with {lead.leaders}."
    allowing = f", allowing for a head start of {head_start}" if head_start else ""
    return f"The score to beat is {lead.gap + head_start}, to pass {lead.leaders}{allowing}."


def _limit(game: Game) -> str:
    limit = game.rules.limit
    if not limit or (game.rules.until and game.is_last_round):
        return ""
    fatal = limit - game.totals[game.seat] + game.head_starts[game.seat]
    effect = f"puts {game.player} out" if game.rules.knockout else "ends the match"
    if fatal > score(game.rules, game.rules.fresh_board):
        return ""
    return f"A score of {fatal} or more {effect}."
