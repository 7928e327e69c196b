"""What holds for the chances in every position, whichever solver gives them."""

import random
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from shutbox import Game, LastRound, Leave, Roll, Rules
from shutbox.engine.dice import EVERY_ROLL, ways_in_36
from shutbox.engine.head_starts import most_head_start
from shutbox.solver.advice import advise
from shutbox.solver.winning.chances import Basis
from shutbox.solver.winning.positions import SOLVERS, chances_in, shares_if_steady, solver_for, starting_chances
from shutbox.solver.winning.steady import steady_obstacle
from tests.games import played, random_action, rule_sets

FORMATS = {
    "one round": ({}, 4),
    "roll by roll": ({"alternate": True}, 2),
    "roll by roll, passed dice": ({"alternate": True, "pass_dice": True}, 2),
    "passed dice": ({"pass_dice": True}, 2),
    "rounds": ({"rounds": 3}, 2),
    "rounds, passed dice": ({"rounds": 2, "pass_dice": True}, 2),
    "knockout": ({"knockout": 9}, 2),
    "knockout, passed dice": ({"knockout": 7, "pass_dice": True}, 2),
    "until": ({"until": 9}, 2),
    "rounds, doubling": ({"rounds": 3, "shut_doubles": True}, 2),
    "knockout, doubling, passed dice": ({"knockout": 9, "shut_doubles": True, "pass_dice": True}, 2),
    "race": ({"race": True}, 2),
    "race, roll by roll": ({"race": True, "alternate": True}, 2),
}
"""The options of each format that best play is solved for, and a number of players."""


def some_position(rules, players, draw):
    """A position before a roll, after random play with random head starts and announcements."""
    head_starts = [0, *(draw.choice([0, draw.randint(0, most_head_start(rules))]) for _ in range(players - 1))]
    game = Game.new(rules, list("ABCD"[:players]), head_starts)
    before_rolls = []
    while not game.outcome and len(before_rolls) < 30:
        if not game.faces:
            before_rolls.append(game)
        announcement = draw.choice([Leave(), LastRound()])
        is_announced = draw.random() < 0.05 and not game.why_not(announcement)
        game = game.apply(announcement if is_announced else random_action(game, draw))
    return draw.choice(before_rolls)


def assert_is_the_average_after(game, choice, shares_in):
    if isinstance(choice, int):
        following = [(ways_in_36(faces) / 36, Roll(*faces)) for faces in EVERY_ROLL if len(faces) == choice]
    else:
        following = [(1, choice)]
    weighted = [[chance * share for share in shares_in(game.apply(action))] for chance, action in following]
    shares = shares_in(game)
    assert shares == pytest.approx([sum(column) for column in zip(*weighted, strict=True)], abs=1e-10)
    assert sum(shares) == pytest.approx(1, abs=1e-10)
    assert min(shares) >= 0


@pytest.mark.parametrize("match_format", FORMATS)
@settings(max_examples=5, phases=[Phase.generate])
@given(rules=rule_sets(most_tiles=6, most_in_two_rows=6, one_round=True), seed=st.integers(0, 999))
def test_playing_to_win_the_chance_before_a_roll_is_the_average_of_those_after_it(match_format, rules, seed):
    options, players = FORMATS[match_format]
    scoring = "sum" if rules.scoring == "digits" and "rounds" in options else rules.scoring
    game = some_position(replace(rules, rows=1, scoring=scoring, **options), players, random.Random(seed))
    assert chances_in(game).basis is Basis.TO_WIN
    choice = 2 if game.in_roll_off else advise(game).best.choice
    assert_is_the_average_after(game, choice, lambda position: chances_in(position).shares)


def test_those_formats_take_in_every_solver():
    games = [played("", "ABCD"[:players], tiles=6, **options) for options, players in FORMATS.values()]
    assert set(map(solver_for, games)) == set(SOLVERS)


@settings(max_examples=12, phases=[Phase.generate])
@given(rules=rule_sets(most_tiles=7, most_in_two_rows=6), seed=st.integers(0, 999))
def test_playing_steadily_the_chance_before_a_roll_is_the_average_of_those_after_it(rules, seed):
    scoring = "sum" if rules.scoring == "digits" and not rules.is_one_round else rules.scoring
    game = some_position(replace(rules, pass_dice=False, scoring=scoring), 3, random.Random(seed))
    assert steady_obstacle(game) is None
    choice = 2 if game.in_roll_off else advise(game, to_win=False).best.choice
    assert_is_the_average_after(game, choice, shares_if_steady)


def test_the_roll_off_is_followed_roll_by_roll():
    game = Game.new(Rules(), list("ABCD")).apply(Roll(4, 4)).apply(Roll(5, 3))
    expected = dict.fromkeys(range(4), 0)
    for faces in product(range(1, 7), repeat=4):
        totals = [8, 8, sum(faces[:2]), sum(faces[2:])]
        for seat in expected:
            expected[seat] += (totals[seat] == max(totals)) / totals.count(max(totals)) / 6**4
    assert starting_chances(game) == pytest.approx(expected)
    assert chances_in(Game.new(Rules(tiles=6), list("ABC"))).shares == pytest.approx([1 / 3] * 3)


def test_a_finished_game_is_shared_by_its_winners():
    game = played("11 -2 11 11 -2 11 leave", "ABC")
    assert chances_in(game).shares == (0.5, 0.5, 0)
