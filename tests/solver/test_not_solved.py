"""Where the way to win is not known, the solver refuses or says so, and gives no figure that could be wrong."""

from random import Random

import pytest

from shutbox import LastRound, Rules, ShutboxError, Solver
from shutbox.play.advice import fallback_note
from shutbox.solver.advice import advise
from shutbox.solver.winning.chances import Basis, Obstacle
from shutbox.solver.winning.positions import chances_in
from tests.games import played
from tests.solver.held_to_reference import positions_in_play

SMALL = {"tiles": 6, "start": "1-4"}

NOT_SOLVED = {
    "a shared roll": ("AB", {"shared_roll": "always"}),
    "a shared roll after the first": ("ABC", {"shared_roll": "after-first"}),
    "a shared roll in a match": ("AB", {"shared_roll": "always", "target": 12}),
    "a shared roll in a race": ("AB", {"shared_roll": "after-first", "race": True}),
    "a race over rounds": ("AB", {"race": True, "rounds": 2}),
    "a race to a target": ("AB", {"race": True, "target": 12}),
    "a knockout of races": ("AB", {"race": True, "alternate": True, "knockout": 5}),
    "races until a limit": ("AB", {"race": True, "until": 5}),
    "a race of three": ("ABC", {"race": True}),
    "a race of three, roll by roll": ("ABC", {"race": True, "alternate": True}),
    "a race with passed dice": ("AB", {"race": True, "pass_dice": True}),
    "doubling for three": ("ABC", {"shut_doubles": True, "rounds": 2}),
    "doubling and a target for three": ("ABC", {"shut_doubles": True, "target": 12}),
    "doubling, roll by roll": ("AB", {"shut_doubles": True, "alternate": True, "until": 8}),
}


@pytest.mark.parametrize("name", NOT_SOLVED)
@pytest.mark.parametrize("steady", [False, True])
def test_win_shares_are_refused(name, steady):
    players, options = NOT_SOLVED[name]
    with pytest.raises(ShutboxError, match="There are no exact win shares") as refusal:
        Solver(Rules(**SMALL, **options)).win_shares(len(players), steady=steady)
    assert "--steady" not in str(refusal.value)  # That would be no way out.


@pytest.mark.parametrize("name", NOT_SOLVED)
def test_no_position_has_chances_and_the_advice_says_that_it_is_for_the_box_alone(name):
    players, options = NOT_SOLVED[name]
    game = played("", players, **SMALL, **options)
    called = [] if game.rules.is_one_round else [game.apply(LastRound())]
    for position in [*positions_in_play(game, Random(1)), *called]:
        assert chances_in(position) is None
        advice = advise(position)
        assert isinstance(advice.fallback, Obstacle)
        assert (advice.options, advice.shares) == (advise(position, to_win=False).options, ())
        assert fallback_note(advice).startswith(f"This aims for {game.rules.measure.aim}: ")


@pytest.mark.parametrize("options", [{"race": True}, {"shut_doubles": True, "rounds": 2}])
def test_steady_play_is_refused_even_where_best_play_is_solved(options):
    solver = Solver(Rules(**SMALL, **options))
    assert sum(solver.win_shares(2)) == pytest.approx(1)
    with pytest.raises(ShutboxError, match="There are no exact win shares"):
        solver.win_shares(2, steady=True)


def test_the_last_race_of_a_match_is_not_taken_for_a_single_race():
    with pytest.raises(ShutboxError, match="There are no exact win shares"):
        Solver(Rules(**SMALL, race=True, rounds=1)).win_shares(2, totals=[0, 3])


@pytest.mark.parametrize(
    ("players", "options", "obstacle"),
    [("ABC", {}, Obstacle.MANY_PLAYERS), ("AB", {"alternate": True}, Obstacle.ROLL_BY_ROLL)],
)
def test_a_target_that_only_steady_play_can_follow_is_labelled(players, options, obstacle):
    game = played("", players, **SMALL, **options, target=12)
    assert (chances_in(game).basis, advise(game).fallback) == (Basis.STEADY, obstacle)
    with pytest.raises(ShutboxError, match="add --steady"):
        Solver(game.rules).win_shares(len(players))
