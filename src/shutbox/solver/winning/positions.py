"""Everyone's chance to win in any position, the roll-off included, and the choice of a solver for it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from math import comb
from typing import Protocol

from shutbox.engine.game import Game
from shutbox.engine.rules import Rules
from shutbox.solver.choices import best_choice, choices, rate
from shutbox.solver.policies import BoardValues
from shutbox.solver.ties import best_of
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning import alternate, deciding, race
from shutbox.solver.winning.chances import Basis, Chances, Obstacle, can_do
from shutbox.solver.winning.matches import match
from shutbox.solver.winning.steady import steady_obstacle, steady_shares

Shares = tuple[float, ...]

_WAYS_IN_36 = Counter(map(sum, product(range(1, 7), repeat=2)))


class WinSolver(Protocol):
    """The module of one format, solved with everyone playing for their own share of the win.

    Every function is given a game *in play*: it has two or more still in, its roll-off is done, and it is not over.
    A solve may be slow, so the last one is kept for the game's other positions.
    """

    OPTIONS: frozenset[str]
    """The match options that it can do. It is never asked about rules that have another."""

    def covers(self, game: Game) -> bool:
        """Whether all that is left of this game is of this solver's format, whatever its size."""

    def obstacle(self, game: Game) -> Obstacle | None:
        """Why a game that is covered is not solved. It is decided from sizes, before any large allocation."""

    def shares(self, game: Game) -> tuple[float, ...]:
        """Each seat's share of the win. The player on turn is about to roll, and no passed dice are on offer."""

    def values(self, game: Game) -> BoardValues:
        """The share of the player on turn, by their own board, with everything else as it stands.

        `rows` has what it is worth to have just moved to each board, and then to be stuck on each. `by_dice` has what
        it is worth to roll on each now. Any roll or offer on the table is ignored.
        """

    def tie_chance(self, game: Game) -> float:
        """The chance of a shared win. It is asked only of two players, at the start of a game without head starts."""


SOLVERS: tuple[WinSolver, ...] = (deciding, alternate, match, race)
"""The solvers of best play. Where two can solve a game, the first is taken."""


def opening(rules: Rules, players: int, totals: tuple[int, ...] | None = None) -> Game:
    """The position in which the first seat begins a round. With `totals`, the rules' `rounds` are those left."""
    round_number = 1
    if totals is not None and rules.rounds == 1:  # It ends a longer match, so shutting the box does not win at once.
        rules, round_number = replace(rules, rounds=2), 2
    game = Game.new(rules, [f"Player {place}" for place in range(1, players + 1)])
    return replace(game, contenders=(), round=round_number, totals=totals or game.totals)


def chances_in(game: Game) -> Chances | None:
    """The chances with everyone playing to win, or failing that for a low score. None if neither is solved."""
    if len(game.players) == 1:
        return None
    if game.outcome:
        return Chances(_final_shares(game), Basis.TO_WIN)
    in_play = _as_started_by(game, game.starter) if game.in_roll_off else game
    solver = solver_for(in_play)
    if not isinstance(solver, Obstacle):
        return Chances(shares_to_win(solver, game), Basis.TO_WIN)
    return None if steady_obstacle(in_play) else Chances(shares_if_steady(game), Basis.STEADY)


def solver_for(game: Game) -> WinSolver | Obstacle:
    """The solver of best play for a game in play, or why there is none. Nothing is solved yet."""
    able = [solver for solver in SOLVERS if can_do(solver.OPTIONS, game.rules)]
    if not able:
        return Obstacle.UNKNOWN_OPTION
    # These are the only games that the able solvers may not cover.
    obstacle = Obstacle.MANY_PLAYERS if len(game.seats_in) > 2 else Obstacle.ROLL_BY_ROLL
    for solver in able:
        if solver.covers(game):
            found = solver.obstacle(game)
            if found is None:
                return solver
            obstacle = found
    return obstacle


def shares_to_win(solver: WinSolver, game: Game) -> Shares:
    """Each seat's share in any position of a game that this solver solves."""
    if game.outcome:
        return _final_shares(game)
    if game.in_roll_off:
        return _over_starters(game, lambda started: shares_to_win(solver, started))
    if not (game.faces or game.passed):
        return solver.shares(game)

    turn, values = solved_turn(game.rules), solver.values(game)
    best = best_choice([rate(turn, game.board, choice, values) for choice in choices(game)]).choice
    if isinstance(best, int):
        return solver.shares(replace(game, passed=()))
    after = game.apply(best)
    # A move that shuts the box may begin another round, which may be another solver's.
    next_solver = solver if after.outcome or after.round == game.round else solver_for(after)
    return shares_to_win(solver if isinstance(next_solver, Obstacle) else next_solver, after)


def shares_if_steady(game: Game) -> Shares:
    """Each seat's share in any position of a game that has no `steady_obstacle`."""
    if game.outcome:
        return _final_shares(game)
    if game.in_roll_off:
        return _over_starters(game, shares_if_steady)
    if not game.faces:
        return steady_shares(game)
    turn = solved_turn(game.rules)
    best = best_of(game.legal_moves, lambda move: -turn.expected_score(game.board ^ move.mask))[0]
    return shares_if_steady(game.apply(best))


def _final_shares(game: Game) -> Shares:
    assert game.outcome
    winners = game.outcome.winners
    return tuple((seat in winners) / len(winners) for seat in range(len(game.players)))


def _over_starters(game: Game, shares_in: Callable[[Game], Shares]) -> Shares:
    """The average over who will win the roll-off."""
    total = [0.0] * len(game.players)
    for starter, chance in starting_chances(game).items():
        for seat, share in enumerate(shares_in(_as_started_by(game, starter))):
            total[seat] += chance * share
    return tuple(total)


def _as_started_by(game: Game, seat: int) -> Game:
    """The game as it will be if this seat wins the roll-off."""
    return replace(game, contenders=(), contenders_rolls=(), seat=seat, starter=seat)


def starting_chances(game: Game) -> dict[int, float]:
    """Each contender's chance to win the roll-off. Those who tie roll again, so each of them has an equal chance."""
    rolls = game.contenders_rolls
    waiting = game.contenders[len(rolls) :]
    highest = max(rolls, default=0)
    leaders = [seat for seat, roll in zip(game.contenders, rolls, strict=False) if roll == highest]

    level = _WAYS_IN_36[highest] / 36
    below = sum(ways for total, ways in _WAYS_IN_36.items() if total < highest) / 36
    for_each_leader = 0.0
    if leaders:
        for joining in range(len(waiting) + 1):
            chance = comb(len(waiting), joining) * level**joining * below ** (len(waiting) - joining)
            for_each_leader += chance / (len(leaders) + joining)
    for_each_waiting = (1 - for_each_leader * len(leaders)) / len(waiting)
    return dict.fromkeys(leaders, for_each_leader) | dict.fromkeys(waiting, for_each_waiting)
