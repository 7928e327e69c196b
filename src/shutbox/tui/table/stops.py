"""Where the table stops after a step, until the players go on: at a finished turn, and at somebody going out."""

from typing import NamedTuple

from shutbox.engine.events import Event, RoundEnded, WentOut, each_of, first_of
from shutbox.engine.game import Game
from shutbox.engine.results import Turn, TurnReason
from shutbox.play.controller import Controller
from shutbox.play.seats import does_sums


class Stop(NamedTuple):
    turn: Turn
    """The turn whose box is on show."""
    sequel: list[Event]
    """What followed from it, before the next stop."""
    game: Game
    """The position that those events led to."""
    is_out: bool = False


def stops_for(controller: Controller) -> list[Stop]:
    """The stops for the controller's news, in order."""
    game, news = controller.game, controller.news
    turns = _worth_a_stop(controller)
    ends = [*map(news.index, turns[1:]), len(news)]
    stops = [Stop(turn, news[news.index(turn) + 1 : end], game) for turn, end in zip(turns, ends, strict=False)]
    if out := first_of(WentOut, news):
        after_it = news[news.index(out) + 1 :]
        losers = [seat for seat in out.seats if not (game.outcome and seat in game.outcome.winners)]
        stops += [Stop(controller.last_turns[seat], after_it, game, is_out=True) for seat in losers]
    return stops


def _worth_a_stop(controller: Controller) -> list[Turn]:
    """The boxes that a race's end cuts short get at most one stop, and so do those that a shared roll ends: the best.

    A shared roll goes round without a key, unless a practising child has a score to add up.
    """
    game, ended = controller.game, each_of(Turn, controller.news)
    turns = [turn for turn in ended if turn.reason is not TurnReason.RACE_OVER] or ended[:1]
    closing = None
    if game.outcome or first_of(RoundEnded, controller.news):
        closing = min(reversed(turns), key=lambda turn: turn.score, default=None)
    return [
        turn
        for turn in turns
        if turn is closing or does_sums(controller.record, turn.seat, game) or not game.as_of(turn).sharers
    ]
