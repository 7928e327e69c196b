"""Deciding rounds on small boxes, and the check of a solver against the value iteration."""

from dataclasses import replace

import pytest

from shutbox import Game
from shutbox.engine.head_starts import most_head_start
from shutbox.engine.rules import Rules
from shutbox.solver.choices import choices, rate
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.positions import shares_to_win
from tests.games import KINDS
from tests.solver.match_reference import MatchReference

FORMATS = [{}, {}, {}, {"rounds": 1}, {"rounds": 2}, {"knockout": 8}, {"until": 8}]


def exact(figures):
    return pytest.approx(list(map(float, figures)), abs=1e-12)


def random_round(random, players, tiles, **options):
    """The start of a one-round game or a match's last round, under random rules, with totals and head starts."""
    start = sorted(random.sample(range(1, 8), tiles))
    rules = Rules(
        tiles=7,
        start=start,
        moves=random.sample(KINDS, random.randint(1, 2)),
        max_tiles=random.choice([None, None, 1, 2]),
        first_tile=random.choice([None, None, None, start[0]]),
        one_die=random.choice(["high-shut", "low-total", "never", "always"]),
        one_die_forced=random.random() < 0.3,
        one_die_exact=random.random() < 0.3,
        unlucky_seven=random.random() < 0.3,
        doubles_end=random.random() < 0.3,
        scoring=random.choice(["sum", "sum", "digits", "count"]),
        shut_wins=random.random() < 0.5,
        roll_off=False,
        **random.choice(FORMATS),
        **options,
    )
    head_starts = [0, *(random.choice([0, random.randint(0, most_head_start(rules))]) for _ in range(players - 1))]
    random.shuffle(head_starts)
    starter = random.randrange(players)
    game = replace(Game.new(rules, list("ABCDEFGH"[:players]), head_starts), seat=starter, starter=starter)
    if rules.is_one_round:
        return game
    totals = tuple(random.randint(0, 3) for _ in range(players))
    return replace(game, totals=totals, round=2, is_last_round=not rules.rounds)


def assert_matches_reference(solver, game, most_positions=150):
    """Check the shares and each choice's worth, in positions from all through the round. Returns the reference."""
    expected = MatchReference(game)
    turn = solved_turn(game.rules)
    every = 1 + len(expected.positions) // most_positions
    for position in expected.positions[::-every]:
        assert solver.covers(position)
        assert shares_to_win(solver, position) == exact(expected.shares(position))
        values, worth = solver.values(position), expected.choice_shares(position)
        rated = [rate(turn, position.board, choice, values) for choice in choices(position)]
        assert [option.win_share for option in rated] == exact(worth[option.choice] for option in rated)
    return expected


def forget(solver):
    """Empty a solver's caches, so that its next answer is worked out afresh."""
    for member in vars(solver).values():
        if hasattr(member, "cache_clear"):
            member.cache_clear()
