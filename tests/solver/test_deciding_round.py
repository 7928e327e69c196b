from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox import Game, LastRound, Leave, Roll, Rules, Shut, Solver, preset
from shutbox.solver.advice import advise
from shutbox.solver.checkpoints import on_progress
from shutbox.solver.winning import deciding, leaders
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.positions import shares_to_win, solver_for
from tests.games import BOB_TO_BEAT_24, played, random_action, rule_sets
from tests.solver import reference
from tests.solver.deciding import assert_matches_reference, exact, forget, random_round


def new_game(players, head_starts=None, **options):
    return Game.new(Rules(**options).with_options({"roll_off": False}), list("ABCDEFGH"[:players]), head_starts)


def shares_afresh(game):
    forget(deciding)
    return deciding.shares(game)


@settings(max_examples=12)
@given(rule_sets(most_tiles=6, most_in_two_rows=6, one_round=True).filter(lambda rules: rules.rows == 1))
def test_two_players_and_their_ties_match_the_plain_recursion(rules):
    game = Game.new(rules.with_options({"roll_off": False}), ["A", "B"])
    assert [*deciding.shares(game), deciding.tie_chance(game)] == exact(reference.win_shares(rules, 2))


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"rows": 2, "scoring": "count", "moves": "faces"}),
        (3, {"scoring": "count"}),
        (3, {"start": "1-5", "shut_wins": False, "first_tile": 2}),
        (3, {"start": "1,2,4,6", "scoring": "digits", "moves": "faces,sum"}),
        (4, {"start": "1-4", "scoring": "count", "shut_wins": False, "unlucky_seven": True}),
        (5, {"start": "1-3", "scoring": "count", "one_die": "always"}),
    ],
)
def test_more_players_match_the_plain_recursion(players, options):
    rules = Rules(tiles=6, **options)
    assert Solver(rules).win_shares(players) == exact(reference.win_shares(rules, players)[:-1])


@pytest.mark.parametrize("seed", range(9))
def test_random_rounds_with_totals_and_head_starts_match_the_value_iteration(seed):
    players, tiles = [(2, 3), (3, 2), (4, 2)][seed % 3]
    assert_matches_reference(deciding, random_round(Random(seed), players, tiles), most_positions=40)


@pytest.mark.parametrize("shut_wins", [False, True])
def test_a_box_that_only_counts_nothing_does_not_win_on_the_spot(shut_wins):
    game = new_game(3, [3, 0, 2], tiles=6, start="1-3", shut_wins=shut_wins)
    assert_matches_reference(deciding, game, most_positions=40)


def test_those_who_are_out_or_have_left_cannot_win_whatever_their_totals():
    game = replace(new_game(4, tiles=6, start="1,2,4", knockout=9), totals=(0, 9, 5, 7), seats_in=(0, 2, 3))
    game = game.apply(LastRound()).apply(Leave())
    assert deciding.shares(game)[:2] == (0, 0)
    assert_matches_reference(deciding, game)


@pytest.mark.parametrize(("match_format", "stuck_turns"), [({"until": 6}, 1), ({"knockout": 6}, 2)])
def test_a_round_decides_from_the_moment_that_the_totals_must_end_the_match(match_format, stuck_turns):
    game = new_game(3, tiles=6, start="1-3", **match_format)
    for _ in range(stuck_turns):
        assert not deciding.covers(game)
        game = game.apply(Roll(6, 6))
    assert_matches_reference(deciding, game)


def test_on_nine_tiles_the_later_players_are_taken_to_play_for_the_lead_that_they_meet():
    """Small boxes hardly ever make winning call for another move than a low score does."""
    game = new_game(3, [0, 4, 0])
    game = replace(game, boards=(Shut(9, 8).mask, *game.boards[1:]))
    after = [shares_to_win(deciding, game.apply(Roll(*faces))) for faces in reference.rolls(2)]
    assert shares_to_win(deciding, game) == exact(sum(column) / len(after) for column in zip(*after, strict=True))


def test_totals_too_large_for_64_bits_are_compared_exactly():
    game = replace(new_game(3, tiles=6, scoring="digits", rounds=2), round=2, totals=(1, 0, 3))
    assert shares_afresh(replace(game, totals=(10**20 + 1, 10**20, 10**20 + 3))) == exact(shares_afresh(game))


def test_splitting_the_work_changes_nothing(monkeypatch):
    game = new_game(3, [0, 9, 4], tiles=11)
    in_bands = shares_afresh(game)
    monkeypatch.setattr(leaders, "_MOST_BANDS", 1)
    monkeypatch.setattr(leaders, "_MOST_COLUMNS", 8)
    monkeypatch.setattr(leaders, "_VALUES_PER_GROUP", 10**7)
    assert shares_afresh(game) == exact(in_bands)


def test_a_solve_that_is_stopped_goes_on_later_and_reports_its_progress():
    def stop_halfway(done):
        if done > 0.5:
            raise KeyboardInterrupt

    game, reported = new_game(4), []
    forget(deciding)
    try:
        on_progress(stop_halfway)
        with pytest.raises(KeyboardInterrupt):
            deciding.shares(game)
        on_progress(reported.append)
        shares = deciding.shares(game)
    finally:
        on_progress(None)
    assert shares == exact(shares_afresh(game))
    assert reported == sorted(reported)
    assert reported[-1] == 1


@settings(max_examples=25)
@given(rule_sets(most_tiles=8, most_in_two_rows=6, one_round=True), st.integers(2, 8), st.integers(0, 99))
def test_live_shares_add_up_and_are_the_mean_of_what_the_engine_does_next(rules, seats, seed):
    def shares(game):
        if game.outcome:
            return [(seat in game.outcome.winners) / len(game.outcome.winners) for seat in range(seats)]
        return advise(game).shares

    game, random = Game.new(rules, list("ABCDEFGH"[:seats])), Random(seed)
    while game.in_roll_off or (not game.outcome and random.random() < 0.9):
        game = game.apply(random_action(game, random))
    if game.outcome or deciding.obstacle(game):
        return
    best = advise(game).best.choice
    following = [best] if isinstance(best, Shut) else [Roll(*faces) for faces in reference.rolls(best)]
    outcomes = [shares(game.apply(action)) for action in following]
    assert shares(game) == pytest.approx([sum(column) / len(column) for column in zip(*outcomes, strict=True)])
    assert sum(shares(game)) == pytest.approx(1)


def test_the_last_player_plays_to_beat_the_leader_and_not_for_a_low_score():
    advice = advise(played(BOB_TO_BEAT_24, "AB"))
    assert (advice.best.choice, advice.best_alone.choice) == (Shut(7, 3), Shut(9, 1))
    assert advice.best.win_share > advice.best_alone.win_share


def test_with_the_win_in_hand_the_lower_expected_score_decides():
    advice = advise(played("11 -2 11 35 -8 36", "AB"))
    assert {option.win_share for option in advice.options} == {1}
    assert advice.best == advice.best_alone


@pytest.mark.parametrize(
    ("name", "options", "players", "answer"),
    [
        ("full-house", {}, 8, deciding),
        ("multiply", {}, 8, deciding),
        ("two-rows", {}, 5, deciding),
        ("two-rows", {}, 6, Obstacle.TOO_LARGE),
        ("full-house", {"scoring": "digits"}, 3, deciding),
        ("full-house", {"scoring": "digits"}, 4, Obstacle.TOO_LARGE),
        ("classic", {"rounds": 1}, 2, deciding),
        ("knockout", {}, 3, Obstacle.MANY_PLAYERS),
        ("take-turns", {}, 3, Obstacle.MANY_PLAYERS),
        ("pass-the-dice", {}, 3, Obstacle.MANY_PLAYERS),
    ],
)
def test_what_is_solved(name, options, players, answer):
    rules = preset(name).with_options({**options, "roll_off": False})
    assert solver_for(Game.new(rules, list("ABCDEFGH"[:players]))) is answer
