import json

import numpy as np
import pytest

from shutbox import Game, Roll, Rules, Shut, ShutboxError, Solver, Take, describe, preset


def test_numpy_values_are_pythons_own():
    rules = Rules(tiles=np.int64(10), start=np.arange(4, 10), rounds=np.uint8(3), roll_off=np.False_)
    assert json.dumps(rules.options()) == json.dumps(Rules(tiles=10, start="4-9", rounds=3, roll_off=False).options())
    assert Rules().with_options({"start": [np.int32(4)], "until": np.int64(50)}) == Rules(start=[4], until=50)
    assert (Roll(*np.array([3, 5])), Shut(np.int8(7), 1)) == (Roll(3, 5), Shut(1, 7))
    assert repr(Game.new(None, np.array(["Ann"])).players) == "('Ann',)"
    solver = Solver(Rules(tiles=6))
    assert solver.win_shares(np.int64(2)) == solver.win_shares(2)
    assert solver.moves(np.array([1, 2]), np.arange(1, 4)) == solver.moves([1, 2], "1-3")


def test_a_presets_name_stands_for_its_rules():
    assert Game.new("Kids", ["A"]).rules == preset("kids")
    assert describe("thai") == describe(preset("thai"))
    assert Solver("max-two").shut_chance() == Solver(preset("max-two")).shut_chance()


@pytest.mark.parametrize("collect", [list, tuple, set, iter, np.array])
@pytest.mark.parametrize("action", [Roll, Take, Shut])
def test_an_action_takes_one_list(action, collect):
    assert action(collect([1, 6])) == action(1, 6)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: Game.new(["Ann", "Bob"]), "the list"),
        (lambda: Game.new(None, 2), "the int"),
        (lambda: Game.new(None, "Ann"), "the str"),
        (lambda: Game.new(None, [1, 2]), "the int"),
        (lambda: Game.new().apply(Solver().moves([3, 5])[0]), r"Shut\(\*move.tiles\), not the RatedMove"),
        (lambda: describe({"tiles": 9}), "the dict"),
        (lambda: preset(Rules()), "the Rules"),
        (lambda: Rules().with_options("kids"), "the str"),
        (lambda: Shut(None), "None"),
        (lambda: Shut([1], [7]), "the list"),
        (lambda: Shut(b"\x01"), "the bytes"),
        (lambda: Roll(3.0, 5), "the float"),
        (lambda: Roll(True), "the bool"),
        (lambda: Solver(9), "the int"),
        (lambda: Solver().shut_chance(5), "the int"),
        (lambda: Solver().moves(Roll(3, 5)), "the Roll"),
        (lambda: Solver().win_shares(["Ann", "Bob"]), "the list"),
    ],
)
def test_a_wrong_type_is_named(call, named):
    with pytest.raises(ShutboxError, match=named):
        call()


def test_a_wrong_type_can_be_caught_as_a_type_error():
    with pytest.raises(TypeError):
        Game.new().apply("roll")
