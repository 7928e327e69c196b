"""Worked examples of a race, a shared roll, doubling, a target, and the smaller options that came with them.

Most boxes have only the 8 and the 9. There `45 -9` and `44 -8` each shut a tile, and `11` has no move.
"""

import pytest

from shutbox import Game, IllegalActionError, InvalidRulesError, Rules, ShutboxError, preset
from tests.games import played

SHUT = "45 -9 44 -8"
"""A whole turn that shuts such a box."""


def race(script, players="AB", **options):
    return played(script, players, **{"start": [8, 9], "race": True, **options})


def shared(script, players="ABC", **options):
    return played(script, players, **{"start": [8, 9], "shared_roll": "always", **options})


def match(script, players="AB", head_starts=None, **options):
    return played(script, players, head_starts, **{"start": [8, 9], **options})


def result(game):
    return game.outcome.winners, game.outcome.reason


def ended(game):
    """The boxes that the last action ended."""
    return [(game.players[turn.seat], turn.score, turn.reason) for turn in game.finished_turns]


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("race", {"race": True, "alternate": True}),
        ("all-together", {"tiles": 10, "shared_roll": "after-first"}),
        ("first-to-200", {"target": 200}),
    ],
)
def test_the_presets(name, options):
    assert preset(name) == Rules(**options)


@pytest.mark.parametrize(
    ("roll", "moves"), [("62", [(3,)]), ("26", [(3,)]), ("51", [(5,)]), ("44", [(1,)]), ("52", [])]
)
def test_quotient_divides_the_larger_die_by_the_smaller(roll, moves):
    assert [move.tiles for move in played(roll, moves="quotient").legal_moves] == moves


@pytest.mark.parametrize(
    ("one_die", "start", "allowed"),
    [
        ("under-six", [2, 3], (1, 2)),
        ("under-six", [2, 4], (2,)),
        ("only-one", [1], (1, 2)),
        ("only-one", [2], (2,)),
        ("only-one", [1, 2], (2,)),
    ],
)
def test_when_one_die_is_allowed(one_die, start, allowed):
    assert played("", one_die=one_die, start=start).dice_allowed == allowed


def test_with_two_rows_under_six_adds_only_the_exposed_tiles():
    # That leaves the 1 and the 2, with 6b and 5b hidden behind them.
    game = played("66 -6+5+1b 66 -4+3+2b+3b 22 -4b", tiles=6, rows=2, one_die="under-six")
    assert (set(game.open_tiles), game.dice_allowed) == ({1, 2, "5b", "6b"}, (1, 2))


# A race.


@pytest.mark.parametrize(
    ("roll", "options"), [("11", {}), ("34", {"unlucky_seven": True}), ("44", {"doubles_end": True})]
)
def test_in_a_race_a_roll_with_no_move_only_passes_the_dice(roll, options):
    game = race(f"45 -9 {roll}", start=[7, 8, 9], **options)
    assert (game.player, ended(game), game.totals) == ("B", [], (0, 0))
    game = race(f"45 -9 {roll} 11", start=[7, 8, 9], **options)
    assert (game.player, game.open_tiles) == ("A", (7, 8))


def test_in_a_race_only_alternate_moves_the_dice_on_after_a_move():
    assert (race("45 -9").player, race("45 -9", alternate=True).player) == ("A", "B")


def test_a_stuck_box_ends_at_its_next_roll_and_the_others_play_on():
    lone_one = {"start": [1, 9], "one_die": "never"}
    assert ended(race("45 -9", **lone_one)) == []
    assert ended(race("45 -9 33", **lone_one)) == [("A", 1, "no-move")]
    assert race("45 -9 33 33", **lone_one).player == "B"


def test_a_box_is_not_stuck_while_one_die_has_a_move():
    assert ended(race("45 -9 33", start=[1, 9])) == []


def test_a_stuck_box_ends_at_a_roll_that_it_shares():
    game = race("45 -9 -9 33", start=[1, 9], shared_roll="always")
    assert ended(game) == [("B", 1, "no-move"), ("A", 1, "no-move")]


def test_a_race_in_which_every_box_is_stuck_goes_to_the_lowest_score():
    game = race("45 -9 11 45 -9 11", start=[1, 9], one_die="never")
    assert (game.totals, result(game)) == ((1, 1), ((0, 1), "lowest-score"))


def test_a_shut_box_ends_the_race_and_the_others_are_scored_as_they_stand():
    game = race(f"45 -9 11 {SHUT}", "ABC")
    assert ended(game) == [("B", 0, "shut"), ("A", 8, "race-over"), ("C", 17, "race-over")]
    assert result(game) == ((1,), "shut")


def test_after_a_race_the_usual_rules_decide():
    assert result(race(SHUT, shut_wins=False)) == ((0,), "lowest-score")
    game = race(SHUT, rounds=2)
    assert (game.totals, game.round, game.player, game.outcome) == ((0, 17), 2, "B", None)


def test_a_race_passes_dice_but_never_back_to_their_roller():
    assert race("45 -9 45", pass_dice=True).passed == (4, 5)
    # A is stuck, so the dice come straight back to B.
    game = race("45 -9 11 11", start=[1, 9], one_die="never", pass_dice=True)
    assert (game.player, game.passed) == ("B", ())


# A shared roll.


def test_everybody_uses_a_shared_roll_in_seat_order_from_the_roller():
    scripts = ["45", "45 -9", "45 -9 -9", "45 -9 -9 -9 44", "45 -9 -9 -9 44 -8", "45 -9 -9 -9 44 -8 -8"]
    assert [shared(script).player for script in scripts] == list("ABCBCA")
    assert shared("45 -9").faces == (4, 5)


def test_a_shared_roll_always_has_two_dice():
    assert shared("", one_die="always", one_die_forced=True).dice_allowed == (2,)
    with pytest.raises(IllegalActionError, match="two dice"):
        shared("3", one_die="always")


@pytest.mark.parametrize("options", [{}, {"alternate": True}, {"pass_dice": True}])
def test_alternate_and_pass_dice_do_nothing_to_a_shared_roll(options):
    # C has no move for A's 1 and 2. B rolls next, and could use them a second time.
    game = shared("45 -9 45 -9 15 -1+2+3 12 -3 -3", start=[1, 2, 3, 9], shared_roll="after-first", **options)
    assert (game.player, game.open_tiles, game.faces, game.passed) == ("B", (1, 2), (), ())


def test_whoever_has_no_move_ends_their_box_and_the_next_still_playing_rolls():
    script = "45 -9 44 -8 45 -9 44 -8 -8"
    options = {"start": [7, 8, 9], "shared_roll": "after-first"}
    assert ended(shared("45 -9 44 -8 45 -9 44 -8", **options)) == [("B", 16, "no-move")]
    assert shared(script, **options).player == "C"
    # In a race, B only misses the roll.
    game = shared(script, race=True, **options)
    assert (game.player, game.totals) == ("B", (0, 0, 0))


@pytest.mark.parametrize("is_race", [False, True])
def test_nobody_wins_until_everybody_has_had_the_roll(is_race):
    options = {"shared_roll": "after-first", "race": is_race}
    opening = "45 -9 44 -8 45 -9"
    assert shared(f"{opening} 44 -8", **options).outcome is None
    assert result(shared(f"{opening} 44 -8 -8", **options)) == ((0, 2), "shut")


def test_after_first_begins_every_round_with_a_roll_each_from_its_starter():
    options = {"players": "AB", "shared_roll": "after-first", "rounds": 2}
    game = shared("11 11 45 -9", **options)
    assert (game.round, game.player, game.faces, game.open_tiles) == (2, "A", (), (8, 9))
    game = shared("11 11 45 -9 45 -9 44 -8", **options)
    assert (game.player, game.faces) == ("A", (4, 4))


# Doubling and a target.


def test_under_a_target_a_box_earns_what_it_shut_and_keeps_its_own_score():
    game = played("25 -7 63 -9 31 -3+1 11 -2 56 -6+5 52", "AB", target=200)
    assert (game.finished_turn.score, game.totals) == (12, (33, 0))


def test_a_head_start_adds_to_what_a_box_earns_up_to_a_full_box():
    assert match("11", head_starts=[5, 0], target=50).totals == (5, 0)
    assert match("45 -9 66", head_starts=[5, 0], start=[2, 9], target=50).totals == (11, 0)


def test_a_target_waits_for_the_round_to_end_and_the_highest_wins():
    assert match("44 -8 11", target=8).outcome is None
    assert result(match("44 -8 11 45 -9 11", target=8)) == ((1,), "highest-score")
    assert match("44 -8 11 45 -9 11", target=10).outcome is None


def test_alone_a_target_counts_the_rounds_taken():
    assert str(match(f"45 -9 11 11 {SHUT}", "A", target=20).outcome) == "A reached 20 in 3 rounds."


def test_a_shut_box_doubles_the_others_at_the_end_of_the_round():
    options = {"rounds": 3, "shut_doubles": True}
    assert match(f"11 {SHUT}", "ABC", **options).totals == (17, 0, 0)
    assert match(f"11 {SHUT} 45 -9 11", "ABC", **options).totals == (34, 0, 16)


def test_doubling_is_once_and_for_that_round_only():
    assert match(f"11 11 11 {SHUT} {SHUT} 11", "ABC", rounds=3, shut_doubles=True).totals == (17 + 34, 17, 17)


def test_doubling_comes_after_a_head_start_and_needs_a_box_that_is_really_shut():
    options = {"head_starts": [8, 0], "rounds": 3, "shut_doubles": True}
    assert match(f"11 {SHUT}", **options).totals == (2 * (17 - 8), 0)
    assert match("45 -9 11 11", **options).totals == (0, 17)


def test_doubling_comes_before_anybody_is_knocked_out():
    assert result(match(f"11 {SHUT}", knockout=20, shut_doubles=True)) == ((1,), "last-one-in")


def test_under_a_target_each_shut_box_earns_double_instead():
    assert match(f"{SHUT} 45 -9 11 {SHUT}", "ABC", target=99, shut_doubles=True).totals == (34, 9, 34)


def test_a_game_that_is_won_on_the_spot_ends_before_any_doubling():
    assert match(f"11 {SHUT}", shut_doubles=True).totals == (17, 0)
    assert race(SHUT, shut_doubles=True).totals == (0, 17)
    assert match(f"11 {SHUT}", shut_doubles=True, shut_wins=False).totals == (34, 0)


# What does not go together.


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"target": 50, "rounds": 2}, "rounds and target do not go together"),
        ({"target": 50, "knockout": 45}, "knockout and target do not go together"),
        ({"target": 50, "until": 100}, "until and target do not go together"),
        ({"target": 50, "scoring": "digits"}, "digits"),
        ({"target": 50, "start": [9], "moves": "faces"}, "can never be reached"),
        ({"target": 50, "start": [1], "shared_roll": "always"}, "can never be reached"),
        ({"target": 0}, "target"),
        ({"shared_roll": "sometimes"}, "shared-roll"),
    ],
)
def test_invalid_rules(options, cause):
    with pytest.raises(InvalidRulesError, match=cause):
        Rules(**options)


@pytest.mark.parametrize(
    ("players", "head_starts", "cause"), [(["A"], None, "two or more players"), (["A", "B"], [5, 0], "no head starts")]
)
def test_a_race_needs_rivals_and_takes_no_head_starts(players, head_starts, cause):
    with pytest.raises(ShutboxError, match=cause):
        Game.new("race", players, head_starts)
