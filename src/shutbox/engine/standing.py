"""How everyone stands: as things are in the middle of a round, and in finishing order at the end."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from shutbox.engine.game import Game
from shutbox.engine.results import OutcomeReason, Turn
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles


def totals_as_they_stand(game: Game, boards: Sequence[Tiles] = ()) -> list[int]:
    """Each seat's total if the round ended now, on the game's own boards or on these."""
    rules, contest, boards = game.rules, game.rules.contest, boards or game.boards
    is_doubling_due = not rules.shutting_wins and not all(boards[seat] for seat in game.seats_in)
    totals = list(game.totals)
    for seat in game.seats_in:
        counts = max(score(rules, boards[seat]) - game.head_starts[seat], 0)
        factor = contest.factor(is_shut=not boards[seat], is_any_shut=True) if is_doubling_due else 1
        totals[seat] += factor * contest.points(counts) - (game.scores[seat] or 0)
    return totals


def seats_ahead(game: Game, boards: Sequence[Tiles] = ()) -> list[int]:
    """Those who would have the best result if the game ended now, on its own boards or on these."""
    boards = boards or game.boards
    if game.rules.shutting_wins and (shutters := [seat for seat in game.seats_in if not boards[seat]]):
        return shutters
    return game.rules.contest.leaders(totals_as_they_stand(game, boards), game.seats_in)


def totals_to_place_by(game: Game, turns: Iterable[Turn]) -> dict[int, int]:
    """The total of each seat that has one. When a box wins on the spot, the others count as they stand.

    That takes a roll for each of them, or somebody who never had the dice would come last.
    """
    totals = {turn.seat: game.totals[turn.seat] for turn in turns}
    if _is_won_on_the_spot(game) and _has_everyone_rolled(game):
        as_they_stand = totals_as_they_stand(game)
        totals |= {seat: as_they_stand[seat] for seat in game.seats_in}
    return totals


def placings(game: Game, turns: Collection[Turn]) -> list[list[int]]:
    """The seats in finishing order, with those who tie in one list.

    First come those still in, by total; then those knocked out, the later round first; then those who left, the later
    first. If a box wins on the spot before everyone has had a roll, the others who are still in share second place.
    """
    last_round, totals = {turn.seat: turn.round for turn in turns}, totals_to_place_by(game, turns)
    winners = game.outcome.winners if game.outcome else ()
    are_comparable = _has_everyone_rolled(game) or not _is_won_on_the_spot(game)
    by_total = game.rules.contest.rank

    def rank(seat: int) -> tuple[int, ...]:
        if seat in winners:
            return (0,)
        if seat in game.leavers:
            return 4, -game.leavers.index(seat)
        if seat not in game.seats_in:
            return 3, -last_round[seat], by_total(totals[seat])
        return (1, by_total(totals[seat])) if seat in totals and are_comparable else (2,)

    return [list(tied) for _, tied in groupby(sorted(range(len(game.players)), key=rank), rank)]


def _is_won_on_the_spot(game: Game) -> bool:
    return game.outcome is not None and game.outcome.reason is OutcomeReason.SHUT


def _has_everyone_rolled(game: Game) -> bool:
    return set(game.yet_to_roll).isdisjoint(game.seats_in)
