"""The score that the player on turn needs, to pass those who have finished the deciding round."""

from typing import NamedTuple

from shutbox.engine.game import Game


class ToBeat(NamedTuple):
    leaders: list[int]
    most: int | None
    """The most that the box may score, before any head start. None if the leaders cannot be caught."""
    only_ties: bool = False
    """Whether no score does better than draw level."""
    ties_above: bool = False
    """Whether one point more than `most` draws level."""


def to_beat(game: Game) -> ToBeat | None:
    """What takes the lead as things stand. None unless this round decides the game and somebody has finished it.

    There is none in a race, where only a stuck box finishes early.
    """
    rules, head_start = game.rules, game.head_starts[game.seat]
    if rules.flow.is_race or not (game.is_deciding_round and game.leaders) or game.scores[game.seat] is not None:
        return None
    if rules.shutting_wins and game.shutters:  # They did it with the roll that this player now shares.
        return ToBeat(list(game.shutters), 0, only_ties=True)
    leaders, lead = _lead_with_a_box_that_counts_0(game, is_shut=False)
    if lead > 0:
        factor = game.open_box_factor
        return ToBeat(leaders, (lead - 1) // factor + head_start, ties_above=lead % factor == 0)
    leaders_if_shut, lead_if_shut = _lead_with_a_box_that_counts_0(game, is_shut=True)
    can_tie_unshut = lead == 0 and head_start > 0
    if lead_if_shut > 0 or rules.shutting_wins:
        return ToBeat(leaders, 0, ties_above=can_tie_unshut)
    if can_tie_unshut:
        return ToBeat(leaders, head_start, only_ties=True)
    return ToBeat(leaders_if_shut, 0, only_ties=True) if lead_if_shut == 0 else ToBeat(leaders, None)


def _lead_with_a_box_that_counts_0(game: Game, *, is_shut: bool) -> tuple[list[int], int]:
    """The best of those who have finished, and the player's lead over them, if the round ended on such a box."""
    contest, totals = game.rules.contest, list(game.totals)
    is_any_shut = is_shut or bool(game.shutters)
    for seat in game.seats_finished:
        factor = contest.factor(is_shut=seat in game.shutters, is_any_shut=is_any_shut)
        totals[seat] += (factor - 1) * (game.scores[seat] or 0)
    totals[game.seat] += contest.factor(is_shut=is_shut, is_any_shut=is_any_shut) * contest.points(0)
    leaders = contest.leaders(totals, game.seats_finished)
    return leaders, contest.rank(totals[leaders[0]]) - contest.rank(totals[game.seat])
