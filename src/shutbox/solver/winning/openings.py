"""The shares of the win as a game or a round begins, with the argument checks of `Solver.win_shares`."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace

from shutbox.engine.arguments import items_of, native, wrong_type
from shutbox.engine.english import counted, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.game import Game
from shutbox.engine.names import MOST_PLAYERS
from shutbox.engine.rules import Rules
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.positions import solver_for
from shutbox.solver.winning.steady import steady_obstacle, steady_shares

_REMEDIES = {
    Obstacle.TOO_LARGE: "Try a shorter match, a smaller box or a simpler scoring.",
    Obstacle.PASSED_DICE: "Steady play takes the turns to be independent. Leave out one or the other.",
}


def opening(rules: Rules, players: int, totals: tuple[int, ...] | None = None) -> Game:
    """The position in which the first seat begins a round. With `totals`, the rules' `rounds` are those left."""
    round_number = 1
    if totals is not None and rules.rounds == 1:  # It ends a longer match, so shutting the box does not win at once.
        rules, round_number = replace(rules, rounds=2), 2
    game = Game.new(rules, [f"Player {place}" for place in range(1, players + 1)])
    return replace(game, contenders=(), round=round_number, totals=totals or game.totals)


def opening_shares(rules: Rules, players: int, totals: Iterable[int] | None, *, steady: bool) -> list[float]:
    """Each player's share, in playing order. Raises `ShutboxError` for bad input, and where it is not solved."""
    players = _checked_players(players)
    if type(native(steady)) is not bool:
        raise wrong_type("Steady is True or False", steady)
    game = opening(rules, players, None if totals is None else _checked_totals(rules, players, totals))
    if steady:
        if obstacle := steady_obstacle(game):
            raise _not_solved(obstacle)
        return list(steady_shares(game))
    solver = solver_for(game)
    if isinstance(solver, Obstacle):
        raise _not_solved(solver, _other_ways(game))
    return list(solver.shares(game))


def _checked_players(players: int) -> int:
    count = native(players)
    if type(count) is not int:
        raise wrong_type(f"Win shares are for a number of players, 2 to {MOST_PLAYERS}", count)
    if not 2 <= count <= MOST_PLAYERS:
        raise ShutboxError(f"Win shares are for 2 to {MOST_PLAYERS} players, not {quoted(count)}.")
    return count


def _checked_totals(rules: Rules, players: int, given: Iterable[int]) -> tuple[int, ...]:
    wanted = "Totals are a list in playing order, such as [20, 30]"
    if isinstance(given, Set | Mapping):
        raise wrong_type(wanted, given)
    totals = tuple(items_of(given, wanted))
    limit = rules.limit
    if not (limit or rules.rounds):
        raise ShutboxError("Totals need a match. Set knockout, until, or rounds for the rounds that are left.")
    if len(totals) != players:
        raise ShutboxError(f"That is {counted(len(totals), 'total')} for {players} players. Give one for each.")
    for total in totals:
        if type(total) is not int:
            raise wrong_type("A total is a whole number", total)
        if total < 0:
            raise ShutboxError(f"A total is 0 or more, not {quoted(total)}.")
        if limit and total >= limit:
            effect = "is already out" if rules.knockout else "has already ended the match"
            raise ShutboxError(f"A total of {limit:,} or more {effect}. The most is {limit - 1:,}.")
    return totals


def _other_ways(game: Game) -> str:
    """What is solved instead of best play in this game, if anything."""
    ways = []
    for players in range(len(game.players) - 1, 1, -1):
        fewer = replace(opening(game.rules, players), round=game.round, totals=game.totals[:players])
        if not isinstance(solver_for(fewer), Obstacle):
            ways.append(f"These rules are solved for up to {players} players.")
            break
    if not steady_obstacle(game):
        ways.append("For shares if all play for a low score, add --steady (in Python, steady=True).")
    return " ".join(ways)


def _not_solved(obstacle: Obstacle, way_out: str = "") -> ShutboxError:
    way_out = way_out or _REMEDIES.get(obstacle, "")
    return ShutboxError(f"There are no exact win shares with {obstacle}.\n{way_out}".rstrip())
