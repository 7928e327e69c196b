import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox import Game, IllegalActionError, Roll, ShutboxError
from shutbox.engine.record import Player, Record, finished_turns, scores_of
from shutbox.engine.scoring import score
from tests.games import played, random_actions, rule_sets

CLASSIC_TURN = "25 -7 63 -9 31 -3+1 11 -2 56 -6+5 52"


@pytest.mark.parametrize(("scoring", "expected"), [("sum", 12), ("digits", 48), ("count", 2)])
def test_a_whole_classic_turn(scoring, expected):
    game = played(CLASSIC_TURN, scoring=scoring)
    turn = game.finished_turn
    assert (turn.open_tiles, turn.score, turn.reason, str(turn)) == (
        (4, 8),
        expected,
        "no-move",
        "No move for 5 and 2.",
    )
    assert (game.outcome.winners, game.outcome.reason) == ((), "solo")


@pytest.mark.parametrize(
    ("script", "options", "reason"),
    [
        ("35 -6+1", {}, "6 + 1 is 7, and you rolled 8."),
        ("35 -8 35 -8", {}, "Tile 8 is already shut."),
        ("56 -11", {}, "There is no tile 11. The box has 1 to 9."),
        ("35 -5+2+1", {"max_tiles": 2}, "That is 3 tiles, and a move shuts at most 2 tiles."),
        ("35 -8", {"first_tile": 2}, "The first move must include the 2."),
        ("35 -8b", {"rows": 2}, "Tile 8b is behind the 2, which is still open."),
        ("45 -8", {"moves": "split,product"}, "You picked 8, and this roll shuts tiles that add up to 9 or 20."),
        ("-8", {}, "Roll the dice before shutting tiles."),
        ("35 35", {}, "The last roll has a move, and it must be made."),
        ("3", {}, "only when every tile above 6 is shut"),
        ("t35", {}, "No dice are on offer."),
        ("11 11", {"start": [9]}, "The game is over."),
    ],
)
def test_a_refusal_says_what_is_wrong(script, options, reason):
    with pytest.raises(IllegalActionError, match=re.escape(reason)):
        played(script, **options)


@pytest.mark.parametrize("faces", [(), (7,), (0, 1), (1, 2, 3), (True,), (1.5,)])
def test_impossible_dice(faces):
    with pytest.raises(ShutboxError):
        Roll(*faces)


def test_forfeits_end_the_turn_and_are_not_passed():
    for script, options, reason in [
        ("34", {"unlucky_seven": True}, "unlucky-seven"),
        ("22", {"doubles_end": True}, "double"),
    ]:
        game = played(script, "AB", pass_dice=True, **options)
        assert (game.finished_turn.reason, game.finished_turn.score, game.passed) == (reason, 45, ())


def test_those_tied_in_the_roll_off_roll_again():
    tied = played("33 11 42", "ABC", roll_off=True)
    assert (tied.in_roll_off, tied.player) == (True, "A")
    assert played("33 11 42 12", "ABC", roll_off=True).player == "C"
    settled = played("33 11 42 12 13", "ABC", roll_off=True)
    assert (settled.in_roll_off, settled.player, settled.seats_to_come) == (False, "C", [0, 1])


def test_passed_dice():
    assert played("11 -2 11", "AB", pass_dice=True).passed == (1, 1)
    assert played("11 -2 11 t11 -2", "AB", pass_dice=True).open_tiles == (1, 3, 4, 5, 6, 7, 8, 9)
    assert played("11 -2 11 35", "AB", pass_dice=True).passed == ()


def test_only_the_dice_on_offer_can_be_taken_but_in_either_order():
    offered = "12 -1+2 12"
    options = {"pass_dice": True, "start": [1, 2, 9]}
    assert played(f"{offered} t21", "AB", **options).faces == (2, 1)
    with pytest.raises(IllegalActionError, match="The passed dice show 1 and 2"):
        played(f"{offered} t45", "AB", **options)


def test_dice_are_not_passed_when_useless_or_into_the_next_round():
    assert played("11", "AB", pass_dice=True, start=[9]).passed == ()
    assert played("11 -2 11 11 -2 11", "AB", pass_dice=True, rounds=2).passed == ()
    only_one_die = {"start": [1, 2, 9], "one_die_forced": True, "alternate": True, "pass_dice": True}
    assert played("11 -2 45 -9 11", "AB", **only_one_die).passed == ()


def test_shutting_the_box_wins_on_the_spot_only_in_one_round():
    assert played("45 -9", "AB", start=[9]).outcome.reason == "shut"
    assert played("45 -9", "AB", start=[9], rounds=1).outcome.winners == (0,)
    assert played("45 -9", "AB", start=[9], rounds=2).outcome is None
    assert played("45 -9 45 -9", "AB", start=[9], shut_wins=False).outcome.winners == (0, 1)


def test_alternate_moves_on_after_each_roll_and_skips_the_finished():
    assert played("45 -9", "ABC", alternate=True, start=[8, 9]).player == "B"
    assert played("45 -9 11 45 -9 11", "ABC", alternate=True, start=[8, 9]).player == "C"


def test_knockout():
    game = played("45 -9 11 45 -9", "ABC", start=[9], knockout=9)
    assert (game.seats_in, game.round, game.player) == ((0, 2), 2, "C")
    assert played("45 -9 11 45 -9 11 45 -9", "ABC", start=[9], knockout=9).outcome.winners == (0,)
    all_out = played("11 45 -9 11", "AB", start=[8, 9], knockout=5).outcome
    assert (all_out.winners, all_out.reason) == ((1,), "all-out")
    assert str(played("11 45 -9 11", start=[9], knockout=18).outcome) == "A survived 2 rounds."


def test_somebody_knocked_out_earlier_cannot_win_when_the_rest_go_out_together():
    # A goes out on 17 in the first round. B and C survive on 8 and 9, then score 17 each.
    game = played("11 45 -9 11 44 -8 11 11 11", "ABC", start=[8, 9], knockout=10)
    assert (game.totals, game.outcome.winners, game.outcome.reason) == ((17, 25, 26), (1,), "all-out")
    # Nor does A share the win by having the winner's total.
    game = played("11 45 -9 11 44 -8 11 44 -8 11 11", "ABC", start=[8, 9], knockout=10)
    assert (game.totals, game.outcome.winners) == ((17, 17, 26), (1,))


def test_until_waits_for_the_round_to_end():
    assert played("11", "AB", start=[9], until=9).outcome is None
    assert played("11 45 -9", "AB", start=[9], until=9).outcome.winners == (1,)


@given(rule_sets(), st.integers(1, 8), st.integers(0, 999))
def test_whole_games_end_add_up_and_replay(rules, seats, seed):
    names = list("ABCDEFGH"[:seats])
    actions = random_actions(Game.new(rules, names), Random(seed))
    record = Record(rules, tuple(map(Player, names)), actions)
    steps = record.replay()
    end, turns = steps[-1].after, finished_turns(steps)
    assert all(bool(step.before.legal_moves) != bool(step.before.dice_allowed) for step in steps)
    assert (end.legal_moves, end.dice_allowed) == ((), ())
    assert list(end.totals) == [sum(scores_of(seat, turns)) for seat in range(seats)]
    assert all(turn.score == score(rules, turn.board) and (turn.reason == "shut") == (not turn.board) for turn in turns)
    assert len({(turn.round, turn.seat) for turn in turns}) == len(turns)
    assert bool(end.outcome.winners) == (seats > 1)
    assert record.replay() == steps
