from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox import Game, Roll, Rules, Shut, Solver, preset
from shutbox.analysis import winning
from shutbox.analysis.advice import advise
from shutbox.analysis.turn import SolvedTurn
from shutbox.analysis.winning import WinTable, why_not_solved
from tests.games import BOB_TO_BEAT_24, played, random_action, rule_sets
from tests.solver import reference


def exact(fractions):
    return pytest.approx(list(map(float, fractions)), abs=1e-12)


@settings(max_examples=12)
@given(rule_sets(most_tiles=6, most_in_two_rows=6, one_round=True).filter(lambda rules: rules.rows == 1))
def test_two_players_and_their_ties_match_the_plain_recursion(rules):
    table = WinTable(SolvedTurn(rules), 2)
    assert [*table.shares(), table.tie_chance()] == exact(reference.win_shares(rules, 2))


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


def test_splitting_the_work_changes_nothing(monkeypatch):
    in_bands = Solver(preset("full-house")).win_shares(3)
    monkeypatch.setattr(winning, "_MOST_BANDS", 1)
    monkeypatch.setattr(winning, "_CELLS_PER_CHUNK", 1)
    assert Solver(preset("full-house")).win_shares(3) == exact(in_bands)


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
    if game.outcome or why_not_solved(SolvedTurn(rules), seats):
        return
    best = advise(game).best.choice
    following = [best] if isinstance(best, Shut) else [Roll(*faces) for faces in reference.rolls(best)]
    outcomes = [shares(game.apply(action)) for action in following]
    assert shares(game) == pytest.approx([sum(column) / len(column) for column in zip(*outcomes, strict=True)])
    assert sum(shares(game)) == pytest.approx(1)


def test_the_last_player_plays_to_beat_the_leader_and_not_for_a_low_score():
    advice = advise(played(BOB_TO_BEAT_24, "AB"))
    assert (advice.best.choice, advice.best_for_score.choice) == (Shut(7, 3), Shut(9, 1))
    assert advice.best.win_share > advice.best_for_score.win_share


def test_with_the_win_in_hand_the_lower_expected_score_decides():
    advice = advise(played("11 -2 11 35 -8 36", "AB"))
    assert {option.win_share for option in advice.options} == {1}
    assert advice.best == advice.best_for_score


@pytest.mark.parametrize(
    ("name", "options", "players", "obstacle"),
    [
        ("full-house", {}, 8, None),
        ("multiply", {}, 8, None),
        ("two-rows", {}, 2, None),
        ("full-house", {"scoring": "digits"}, 2, None),
        ("classic", {"rounds": 1}, 2, None),
        ("two-rows", {"scoring": "digits"}, 2, "too many outcomes"),
        ("knockout", {}, 2, "several rounds"),
        ("take-turns", {}, 2, "roll-by-roll turns"),
        ("pass-the-dice", {}, 2, "passed dice"),
    ],
)
def test_what_is_solved(name, options, players, obstacle):
    assert why_not_solved(SolvedTurn(preset(name).with_options(options)), players) == obstacle
