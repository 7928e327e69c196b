"""What the result screen shows."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from shutbox.engine.english import counted
from shutbox.engine.game import Game
from shutbox.engine.record import placings
from shutbox.engine.results import OutcomeReason, Turn
from shutbox.engine.tiles import Tile
from shutbox.engine.winning import rounds_survived
from shutbox.play import narration
from shutbox.play.controller import Controller
from shutbox.play.practice import describe_sums_done, sums_done


class Headline(NamedTuple):
    """The words in big letters at the top of the screen."""

    words: str
    badge: int
    shorter: str = ""
    """Shorter words, for when `words` will not fit in big letters."""
    confetti: int = 0
    """The frame of the celebration, or 0 when there is none."""


class Placing(NamedTuple):
    """One player's line in the table of results."""

    name: str
    badge: int
    tiles: tuple[Tile, ...]
    note: str
    """In place of the tiles: why there are none to show."""
    score: str
    has_won: bool


class SumsDone(NamedTuple):
    """A practising child's stars."""

    words: str
    stars: int


def sums_done_views(controller: Controller) -> tuple[SumsDone, ...]:
    """The stars of each practising child who did a sum."""
    record, steps = controller.record, controller.steps
    done = sums_done(record, steps)
    return tuple(SumsDone(describe_sums_done(record, steps, seat), sums) for seat, sums in done.items() if sums)


def headline(controller: Controller, badges: Sequence[int], *, has_record: bool) -> Headline:
    """The winners' names; or for a player alone, the score."""
    game = controller.game
    assert game.outcome is not None
    winners = game.outcome.winners
    if winners:
        names = " + ".join(game.players[seat] for seat in winners)
        return Headline(f"{names} {'wins' if len(winners) == 1 else 'win'}", badges[winners[0]], names, confetti=1)
    total = game.totals[0]
    if game.rules.knockout:
        return Headline(
            counted(rounds_survived(game.rules, game.round, total), "round"), badges[0], confetti=int(has_record)
        )
    if total == 0:
        return Headline("Box shut!", badges[0], "Shut!", confetti=1)
    return Headline(f"Score {total}", badges[0], str(total), confetti=int(has_record))


def placing_views(controller: Controller, badges: Sequence[int]) -> tuple[Placing, ...]:
    """A line for each player, in finishing order."""
    game, last_turns = controller.game, controller.last_turns
    winners = game.outcome.winners if game.outcome else ()

    found = []
    for seat in chain.from_iterable(placings(game, last_turns.values())):
        turn = last_turns.get(seat)
        note = _note(game, seat, turn)
        score = "–" if turn is None else str(game.totals[seat])
        if turn and game.rules.is_one_round and turn.net_score == game.totals[seat]:
            score = narration.score_sum(turn)
        tiles = turn.open_tiles if turn and not note else ()
        found.append(Placing(game.players[seat], badges[seat], tiles, note, score, seat in winners))
    return tuple(found)


def _note(game: Game, seat: int, turn: Turn | None) -> str:
    assert game.outcome is not None
    if seat in game.leavers:
        return "left the game"
    if turn is None:
        if game.outcome.reason is not OutcomeReason.SHUT:
            return "the others left"
        has_begun = game.boards[seat] != game.rules.fresh_board
        return f"{'not finished' if has_begun else 'no turn'}: {game.players[game.outcome.winners[0]]} shut the box"
    if seat not in game.seats_in:
        return f"out in round {turn.round}"
    return "" if turn.board else "shut the box!"
