"""The rules of the tower."""

from collections import Counter
from dataclasses import replace

import pytest

from shutbox import IllegalActionError, Rules, preset
from shutbox.engine.tiles import read_tiles
from shutbox.tower import words
from shutbox.tower.climb import Action, Climb, EndedBox, Ending, Verb
from shutbox.tower.doors import DOORS, LEVELS, build_tower, limit_of
from tests.tower.climbing import DOOR, carelessly, position

STOP = Action(Verb.STOP)


def shut(tiles):
    return Action(Verb.SHUT, read_tiles(tiles))


def test_the_doors_and_their_coins():
    assert [(door.coins, door.rules) for door in DOORS] == [
        (0, Rules(moves=["split", "faces"])),
        (0, Rules(moves=["split", "product"])),
        (1, Rules()),
        (1, Rules(max_tiles=2)),
        (2, preset("thai")),
        (2, Rules(moves=["pair", "sum", "difference"])),
        (2, Rules(tiles=10)),
        (2, Rules(first_tile=2)),
        (3, Rules(unlucky_seven=True)),
        (3, Rules(doubles_end=True)),
        (3, Rules(start=range(4, 10))),
    ]
    assert [limit_of(level) for level in LEVELS] == list(range(50, 0, -5))


def test_a_floors_doors_differ_in_coins_and_none_comes_thrice():
    for seed in range(300):
        floors = build_tower(str(seed), 1).floors
        assert [easy.coins < hard.coins for easy, hard in floors] == [True] * 7
        assert max(Counter(door for doors in floors for door in doors).values()) <= 2


def test_a_seed_gives_these_doors_and_dice_for_ever():
    tower = build_tower("1", 3)
    doors = [[DOORS.index(door) for door in doors] for doors in tower.floors]
    assert doors == [[2, 9], [5, 8], [3, 9], [1, 10], [0, 7], [4, 8], [0, 7]]
    assert [tower.roll(floor, index, 2) for floor in (0, 6) for index in (0, 1)] == [(6, 3), (1, 2), (3, 2), (6, 5)]
    assert [tower.reroll(floor, index) for floor in (0, 6) for index in (0, 1, 2)] == [5, 3, 6, 5, 5, 5]


def test_two_people_meet_the_same_rolls_on_a_floor_whatever_they_did():
    def rolls_by_floor(choose):
        climb, rolls = Climb(build_tower("3", 1)), {}
        while not climb.ending:
            action, floor, index = choose(climb), climb.floor, climb.rolls
            after = climb.apply(action)
            if action.verb is Verb.ROLL:
                rolls[floor, index] = (after.faces or after.boxes[-1].faces)[0]
            climb = after
        return rolls

    def spendthrift(climb):
        return next((choice for choice in climb.choices if choice.verb is Verb.REROLL), climb.choices[0])

    one, other = rolls_by_floor(spendthrift), rolls_by_floor(carelessly)
    both = one.keys() & other.keys()
    assert {floor for floor, _ in both} >= {0, 1}
    assert [one[key] for key in both] == [other[key] for key in both]


def test_each_reroll_takes_the_next_of_its_stream():
    climb = position(faces=(1, 1), coins=3).apply(Action(Verb.REROLL, 1)).apply(Action(Verb.REROLL, 0))
    assert (climb.faces, climb.coins) == ((climb.tower.reroll(0, 1), climb.tower.reroll(0, 0)), 1)


def test_a_nudge_costs_two_and_can_be_repeated():
    climb = position(faces=(3, 5), coins=5).apply(Action(Verb.UP, 1)).apply(Action(Verb.DOWN, 0))
    assert (climb.faces, climb.coins) == ((2, 6), 1)


@pytest.mark.parametrize(
    ("climb", "action", "cause"),
    [
        (position(faces=(6, 1), coins=9), Action(Verb.UP, 0), "no higher than 6"),
        (position(faces=(6, 1), coins=9), Action(Verb.DOWN, 1), "no lower than 1"),
        (position(faces=(3, 3), coins=1), Action(Verb.UP, 0), "costs 2 coins, and you have 1"),
        (position(faces=(3, 3)), Action(Verb.REROLL, 0), "costs 1 coin, and you have none"),
        (position(faces=(3, 3), coins=1), STOP, "must make one"),
        (position(faces=(3, 3)), shut("7"), "you rolled 6"),
        (position(), Action(Verb.ROLL, 1), "Roll two dice"),
        (position(coins=3), Action(Verb.REROLL, 0), "Roll the dice first"),
        (position("9", (3, 3), 1), Action(Verb.ROLL, 2), "Change a die, or stop"),
        (Climb(position().tower), Action(Verb.DOOR, 2), "1 or 2"),
        (replace(position(), is_given_up=True), Action(Verb.GIVE_UP), "is over"),
    ],
)
def test_what_is_refused_and_why(climb, action, cause):
    with pytest.raises(IllegalActionError, match=cause):
        climb.apply(action)


@pytest.mark.parametrize(("door", "faces"), [("Unlucky seven", (3, 4)), ("Doubles end", (2, 2))])
def test_a_seven_or_a_double_can_be_rescued_or_accepted(door, faces):
    climb = position(faces=faces, coins=2, door=door)
    assert (climb.moves, bool(climb.apply(Action(Verb.UP, 1)).moves), climb.apply(STOP).total) == ((), True, 45)


def test_a_dead_roll_ends_the_box_only_when_the_coins_are_gone():
    floors = [position("9", (1, 2), coins).apply(Action(Verb.UP, 0)).floor for coins in (2, 3)]
    assert floors == [1, 0]


@pytest.mark.parametrize(("coins", "after"), [(0, 2), (8, 9)])
def test_shutting_pays_two_up_to_nine(coins, after):
    climb = position("9", (4, 5), coins).apply(shut("9"))
    assert (climb.coins, climb.total, climb.floor) == (after, 0, 1)
    assert climb.apply(Action(Verb.DOOR, 1)).coins == min(after + 3, 9)


@pytest.mark.parametrize(("tiles", "ending", "cleared"), [("4", Ending.TOP, 7), ("5", Ending.FALL, 6)])
def test_reaching_the_limit_is_a_fall_even_on_the_last_floor(tiles, ending, cleared):
    below = (EndedBox(DOOR["Classic"], 0, ()),) * 6
    climb = replace(position(tiles, (6, 6), 1, level=10), boxes=below).apply(STOP)
    assert (climb.ending, climb.floors_cleared, climb.choices) == (ending, cleared, [])


def test_a_dead_roll_names_the_odds_of_a_reroll_and_the_nudges_that_are_sure():
    assert words.ways_out(position("1,7", (4, 5), 2, "Doubles end")) == (
        "Rerolling the 4 finds a move twice in 6; the 5, once. Or nudge the 4 down."
    )
    assert words.ways_out(position("1-9", (3, 4), 2, "Unlucky seven")).endswith("Any nudge gives one.")
    assert words.ways_out(position("9", (1, 1), 1)) == "No single reroll finds a move."


@pytest.mark.parametrize(("floors", "level", "meaning"), [(2, 1, "take 9"), (1, 1, "reach the top"), (1, 10, "fall")])
def test_stopping_says_what_it_means(floors, level, meaning):
    assert words.stop_words(position("9", (1, 1), 1, floors=floors, level=level)) == meaning
