"""The score that the player on turn needs, to pass those who have finished the deciding round."""

from typing import NamedTuple

from shutbox.engine.game import Game


class ToBeat(NamedTuple):
    leaders: list[int]
    most: int | None
    """The most that the box may score, before any head start. None if the leaders cannot be caught."""
    only_ties: bool = False
    """Whether no score does better than draw level."""


def to_beat(game: Game) -> ToBeat | None:
    """What takes the lead as things stand. None unless this round decides the game and somebody has finished it."""
    if not (game.is_deciding_round and game.leaders) or game.scores[game.seat] is not None:
        return None
    leaders, head_start = game.leaders, game.head_starts[game.seat]
    gap = game.totals[leaders[0]] - game.totals[game.seat]
    if gap > 0:
        return ToBeat(leaders, gap - 1 + head_start)
    return ToBeat(leaders, head_start, only_ties=True) if gap == 0 else ToBeat(leaders, None)
