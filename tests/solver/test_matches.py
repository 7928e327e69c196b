"""Two players over several rounds, or with passed dice."""

import tracemalloc
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox import Game, LastRound, Rules, Solver, preset
from shutbox.engine.head_starts import most_head_start
from shutbox.solver import checkpoints
from shutbox.solver.choices import choices, rate
from shutbox.solver.turn import solved_turn
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.matches import later_rounds, match
from shutbox.solver.winning.matches.later_rounds import RoundsTable
from shutbox.solver.winning.matches.turns import Sweep, Turns, promising_edges
from shutbox.solver.winning.positions import shares_to_win
from tests.games import played, rule_sets
from tests.solver.match_reference import MatchReference
from tests.test_docs import page


def exact(values):
    return pytest.approx(values, abs=1e-11)


def opening(totals=(0, 0), head_starts=None, **options):
    return replace(played("", "AB", head_starts, **options), totals=totals)


def first_share(game):
    assert match.obstacle(game) is None
    return shares_to_win(match, game)[0]


def check_against_the_reference(game, positions=60):
    reference = MatchReference(game)
    sample = Random(1).sample(reference.positions, min(positions, len(reference.positions)))
    for position in [game, *sample]:
        assert match.covers(position)
        assert match.obstacle(position) is None
        assert shares_to_win(match, position) == exact(reference.shares(position))
        values = match.values(position)
        rated = [rate(solved_turn(game.rules), position.board, choice, values) for choice in choices(position)]
        assert {option.choice: option.win_share for option in rated} == exact(reference.choice_shares(position))
    if len(game.players) == 2 and not any(game.head_starts):
        assert match.tie_chance(game) == exact(reference.tie_chance(game))


@st.composite
def small_matches(draw, most_tiles=2):
    rules = draw(rule_sets(most_tiles=7, most_in_two_rows=6, one_round=True))
    start = sorted(draw(st.sets(st.integers(1, rules.tiles), min_size=2, max_size=most_tiles)))
    match_format = draw(st.sampled_from([{"knockout": 3}, {"until": 4}, {"rounds": 2}, {"rounds": 3}, {}]))
    rules = replace(
        rules,
        rows=1,
        start=start,
        first_tile=rules.first_tile and start[0],
        pass_dice=draw(st.booleans()),
        roll_off=False,
        **match_format,
    )
    head_starts = draw(st.permutations([0, draw(st.integers(0, most_head_start(rules)))]))
    return Game.new(rules, ["A", "B"], head_starts)


@settings(max_examples=10)
@given(small_matches())
def test_random_rule_sets_match_the_value_iteration(game):
    check_against_the_reference(game, positions=20)


SMALL = {"tiles": 6, "start": "1,2,3", "scoring": "count", "moves": "split,faces"}
TINY = SMALL | {"start": "1,2"}


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(opening(**SMALL, knockout=2, pass_dice=True, one_die="never"), id="knockout with passed dice"),
        pytest.param(opening(head_starts=(0, 1), **TINY, until=2, pass_dice=True), id="a scoreless turn passes"),
        pytest.param(opening(head_starts=(1, 0), **SMALL, pass_dice=True), id="shutting beats a counted 0"),
        pytest.param(opening((5, 2), **TINY, rounds=3), id="a lead from nowhere"),
        pytest.param(opening((0, 1), **TINY, knockout=9, pass_dice=True).apply(LastRound()), id="called last round"),
        pytest.param(played("leave", "ABC", (0, 1, 0), **TINY, until=2), id="the starter has left"),
        pytest.param(
            played("66 66 66 leave", "ABC", **TINY, rounds=3, pass_dice=True), id="a starter in the middle has left"
        ),
        pytest.param(played("66 leave", "ABC", **TINY, rounds=2), id="the second has left"),
        pytest.param(played("66 12 -1+2 12 -1 66", "ABC", (0, 1, 1), **TINY, knockout=2), id="one is out"),
    ],
)
def test_special_cases_match_the_value_iteration(game):
    check_against_the_reference(game)


@pytest.mark.parametrize(
    ("game", "share"),
    [
        (opening(knockout=45), 0.5000190189),
        (opening((20, 30), knockout=45), 0.7403241146),
        (opening(rounds=3), 0.4983737020),
        (opening(pass_dice=True), 0.4843304657),
    ],
)
def test_the_figures_of_an_independent_solver(game, share):
    assert first_share(game) == pytest.approx(share, abs=1e-10)


@pytest.mark.parametrize("options", [{"scoring": "digits"}, {"rows": 2, "tiles": 6, "shut_wins": False}])
def test_one_round_agrees_with_the_solver_for_many_players(options):
    game = opening(**options)
    assert first_share(game) == exact(Solver(game.rules).win_shares(2)[0])


@settings(max_examples=10)
@given(rule_sets(most_tiles=8, most_in_two_rows=6).filter(lambda rules: rules.scoring != "digits"))
def test_pruning_changes_nothing_for_a_payoff_that_falls_with_the_score(rules):
    turns = Turns(rules)
    payoffs = np.random.default_rng(1).random((len(turns.scores), 2, 20)) ** 9
    payoffs[:, 0] = payoffs[:, 0].cumsum(axis=0)[::-1] / payoffs[:, 0].sum(axis=0)
    every_move = Sweep(turns, takes=True)
    pruned = Sweep(turns, promising_edges(turns), takes=True)
    assert pruned.solve(payoffs) == exact(every_move.solve(payoffs))


def test_splitting_the_work_changes_nothing(monkeypatch):
    def shares():
        turns = Turns(Rules(tiles=6, rounds=3, pass_dice=True))
        return RoundsTable(turns, (0, 2), 2, any_lead=False, figures=2).opening(2, 0, np.arange(-21, 22))

    in_one_go = shares()
    monkeypatch.setattr("shutbox.solver.winning.matches.turns._EDGES_PER_RUN", 50)
    monkeypatch.setattr("shutbox.solver.winning.matches.turns._NUMBERS_PER_STEP", 1)
    monkeypatch.setattr("shutbox.solver.winning.matches.turns._PAYOFFS_AT_ONCE", 5000)
    assert shares() == exact(in_one_go)


def test_plain_passes_settle_on_the_same_shares(monkeypatch):
    turns = Turns(Rules(tiles=6, moves="split,faces", knockout=4))
    rooms = np.arange(1, 5)
    by_secant = later_rounds.LimitTable(turns, (0, 3), 4).opening(3, rooms[:, None], rooms)
    monkeypatch.setattr(later_rounds, "_MOST_SECANT_PASSES", 0)
    assert later_rounds.LimitTable(turns, (0, 3), 4).opening(3, rooms[:, None], rooms) == exact(by_secant)


@pytest.mark.parametrize(
    ("options", "obstacle"),
    [
        ({"tiles": 12, "knockout": 45, "pass_dice": True}, None),
        ({"tiles": 12, "rounds": 10}, None),
        ({"rows": 2, "knockout": 45}, None),
        ({"knockout": 45, "scoring": "digits"}, None),
        ({"until": 403}, None),
        ({"until": 404}, Obstacle.TOO_LARGE),
        ({"rounds": 61}, None),
        ({"rounds": 62}, Obstacle.TOO_LARGE),
        ({"rounds": 2, "scoring": "digits"}, Obstacle.TOO_LARGE),
        ({"rows": 2, "scoring": "digits", "pass_dice": True}, Obstacle.TOO_LARGE),
    ],
)
def test_what_is_solved(options, obstacle):
    assert match.obstacle(opening(**options)) == obstacle


@pytest.mark.parametrize("name", ["classic", "full-house", "multiply", "two-rows"])
def test_the_documented_limits(name):
    turns = Turns(preset(name))
    assert f"| `{name}` | {match.most_room(turns)} | {match.most_rounds(turns) + 1} |" in page("docs/reference.md")


@pytest.mark.parametrize("name", ["knockout", "tournament", "pass-the-dice"])
def test_the_presets_are_solved(name):
    assert match.obstacle(Game.new(preset(name), ["A", "B"])) is None


@pytest.mark.parametrize("options", [{"knockout": 1_000_000}, {"until": 10**40}, {"rounds": 1000}])
def test_an_absurd_match_is_refused_in_little_memory_until_its_last_round_is_called(options):
    game = opening(**options)
    tracemalloc.start()
    obstacle = match.obstacle(game)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert obstacle == Obstacle.TOO_LARGE
    assert peak < 5_000_000
    assert first_share(game.apply(LastRound())) == exact(Solver(Rules(shut_wins=False)).win_shares(2)[0])


def test_a_match_that_is_too_large_is_solved_once_the_rest_of_it_fits(monkeypatch):
    near_the_limit = first_share(opening((1, 3), tiles=6, until=7))
    two_rounds_left = first_share(opening((1, 3), tiles=6, rounds=2))
    monkeypatch.setattr(match, "MOST_WORK", 600_000)
    assert first_share(opening((10**40 - 6, 10**40 - 4), tiles=6, until=10**40)) == exact(near_the_limit)
    assert first_share(replace(opening((1, 3), tiles=6, rounds=1000), round=999)) == exact(two_rounds_left)
    assert match.obstacle(replace(opening(tiles=6, rounds=1000), round=998)) == Obstacle.TOO_LARGE


def test_a_lead_that_cannot_be_lost_is_a_certain_win():
    assert shares_to_win(match, opening((0, 10**40), tiles=6, rounds=3)) == (1, 0)
    assert shares_to_win(match, opening((64, 0), tiles=6, rounds=3)) == (0, 1)
    assert 0 < first_share(opening((40, 0), tiles=6, rounds=3)) < 1e-3


def test_two_who_need_hardly_ever_score_are_not_solved():
    options = {"tiles": 6, "moves": "split,faces,difference,product", "scoring": "count", "until": 5}
    assert match.obstacle(played("leave", "ABC", (0, 3, 3), **options)) == Obstacle.NO_END
    assert match.obstacle(played("leave", "ABC", (0, 3, 0), **options)) is None


def test_a_solve_reports_its_progress_and_can_be_stopped_and_begun_again():
    def stop_half_way(done):
        if done > 0.5:
            raise KeyboardInterrupt

    game, reports = opening(tiles=6, knockout=11), []
    try:
        checkpoints.on_progress(stop_half_way)
        with pytest.raises(KeyboardInterrupt):
            first_share(game)
        checkpoints.on_progress(reports.append)
        share = first_share(game)
    finally:
        checkpoints.on_progress(None)
    assert reports == sorted(reports)
    assert (reports[0] < 0.1, reports[-1]) == (True, 1)
    assert share == exact(first_share(opening(tiles=6, until=11)))


def test_the_end_of_a_long_match_is_solved_without_the_rest_of_it():
    assert match.room_to_solve(Turns(Rules(knockout=10**6)), lowest_total=10**6 - 25) == 32
    near_the_end = Solver(Rules(knockout=10**6)).win_shares(2, totals=[10**6 - 25, 10**6 - 15])
    assert near_the_end[0] == pytest.approx(0.7403241146, abs=1e-10)
