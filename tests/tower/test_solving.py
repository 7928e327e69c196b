"""The tower's solver, held against a plain recursion in exact fractions, and the review that rests on it."""

from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from shutbox.engine.dice import dice_allowed
from shutbox.engine.moves import legal_moves
from shutbox.engine.tiles import read_tiles, total
from shutbox.tower import reasons, review
from shutbox.tower.climb import Action, Climb, Ending, Step, Verb
from shutbox.tower.doors import Door, Tower, build_tower
from shutbox.tower.solving import SolvedTower, solved_tower, win_chance
from tests.tower.climbing import DOOR, best, carelessly, position


def tiny(coins, **changes):
    return Door("Tiny", coins, "", changes)


TINY_FLOORS = (
    (tiny(0, start="1,2,7", moves="split, product"), tiny(3, start="3,4,8", **{"unlucky-seven": True})),
    (tiny(2, start="2,5,6", **{"first-tile": 2}), tiny(8, start="1,6,9", **{"doubles-end": True})),
    (tiny(1, start="1,3,5", moves="pair, sum, difference"), tiny(2, start="4,7", **{"one-die": "never"})),
)


def reference(tower):
    """The rules, written out once more. A worth is a chance and a box's average score, negated: more is better."""

    def mean(worths):
        return tuple(sum(parts, Fraction()) / len(worths) for parts in zip(*worths, strict=True))

    @cache
    def at_doors(floor, so_far, coins):
        if so_far >= tower.limit or floor == len(tower.floors):
            return int(so_far < tower.limit), 0
        doors = tower.floors[floor]
        return max(to_roll(floor, so_far, min(coins + one.coins, 9), one, one.rules.fresh_board) for one in doors)

    @cache
    def to_roll(floor, so_far, coins, door, board):
        if not board:
            return at_doors(floor + 1, so_far, min(coins + 2, 9))[0], 0
        return max(
            mean([rolled(floor, so_far, coins, door, board, faces) for faces in product(range(1, 7), repeat=dice)])
            for dice in dice_allowed(door.rules, board)
        )

    @cache
    def rolled(floor, so_far, coins, door, board, faces):
        def paying(price, die, face):
            return rolled(floor, so_far, coins - price, door, board, (*faces[:die], face, *faces[die + 1 :]))

        worths = [to_roll(floor, so_far, coins, door, board ^ move) for move in legal_moves(door.rules, board, faces)]
        worths = worths or [(at_doors(floor + 1, so_far + total(board), coins)[0], -total(board))]
        for die, face in enumerate(faces):
            if coins >= 1:
                worths.append(mean([paying(1, die, new) for new in range(1, 7)]))
            worths += [paying(2, die, new) for new in (face - 1, face + 1) if coins >= 2 and 1 <= new <= 6]
        return max(worths)

    def worth(climb):
        state = (climb.floor, climb.total, climb.coins)
        if climb.door is None:
            return at_doors(*state)
        state += (climb.door, climb.board)
        return rolled(*state, climb.faces) if climb.faces else to_roll(*state)

    return worth


@pytest.mark.parametrize("level", [8, 10])
def test_chances_and_the_tie_break_agree_with_a_plain_recursion(level):
    tower, random, ties = Tower("", level, TINY_FLOORS), Random(level), 0
    solved, worth = SolvedTower(tower), reference(tower)
    for seed in range(40):
        climb = Climb(tower._replace(seed=str(seed)))
        while not climb.ending:
            outlooks, (chance, negated_score) = solved.outlooks(climb), worth(climb)
            chosen = outlooks[review.best_choice(outlooks)]
            assert (chosen.chance, chosen.score) == pytest.approx((chance, -negated_score), abs=1e-12)
            ties += any(abs(one.chance - chance) < 1e-14 and one.score > chosen.score for one in outlooks.values())
            climb = climb.apply(random.choice(climb.choices))
    assert ties


@pytest.mark.parametrize(("level", "chance"), [(1, 0.9590098948), (5, 0.8054133224), (10, 0.2792333004)])
def test_the_figures_of_a_tower_of_like_floors(level, chance):
    assert win_chance(position(level=level).tower) == pytest.approx(chance, abs=5e-11)


def test_when_the_top_is_certain_best_play_spends_for_a_low_score():
    climb = position("9", (4, 4), coins=2, floors=1)
    assert (solved_tower(climb.tower).chance(climb), best(climb).verb) == (pytest.approx(1), Verb.UP)


def steps_by(how, climb):
    steps = []
    while not climb.ending:
        action = how(climb)
        steps.append(Step(climb, action, climb := climb.apply(action)))
    return steps


@pytest.mark.parametrize("how", [best, carelessly])
def test_luck_and_choices_account_for_the_whole_result(how):
    ground = Climb(build_tower("1", 4))
    steps, solved = steps_by(how, ground), solved_tower(ground.tower)
    judged = review.review(ground, steps)
    by_dice = [step for step in steps if step.action.verb in (Verb.ROLL, Verb.REROLL)]
    luck = sum(solved.chance(after) - solved.outlooks(before)[action].chance for before, action, after in by_dice)
    assert judged.luck == pytest.approx(luck)
    assert judged.start + luck - judged.cost == pytest.approx(int(steps[-1].after.ending is Ending.TOP))
    costs = [mistake.cost for mistake in judged.costliest]
    assert (len(costs), costs) == (0 if how is best else 2, sorted(costs, reverse=True))


def test_every_choice_in_every_kind_of_position_can_be_put_into_words():
    tower, random, verbs = Tower("", 8, TINY_FLOORS), Random(1), set()
    for _ in range(20):
        for climb, action, _ in steps_by(lambda climb: random.choice(climb.choices), Climb(tower)):
            comparison = review.compare(climb, action)
            hint = review.Hint(comparison.best, 0.5, comparison)
            assert reasons.hint_words(climb, hint).endswith(".")
            verbs.add(action.verb)
    assert verbs == set(Verb) - {Verb.GIVE_UP}


def test_a_wasted_coin_is_traced_to_the_floor_that_lacked_it():
    first = position("1", (6,), coins=1, floors=2, level=10)
    wasted = Step(first, Action(Verb.REROLL, 0), replace(first, coins=0).apply(Action(Verb.STOP)))
    second = replace(wasted.after, door=DOOR["Classic"], board=read_tiles("9"))

    def reason_after(faces):
        rolled = Step(second, Action(Verb.ROLL, 2), replace(second, faces=faces))
        (mistake,) = review.review(first, [wasted, rolled]).costliest
        return reasons.reason(mistake)

    assert reason_after((4, 4)) == "That coin was worth more on floor 2."
    assert reason_after((4, 5)) == "That coin would do more for a later roll, on average."


@pytest.mark.parametrize(
    ("climb", "other", "reason"),
    [
        (
            position("1,2,9", (6, 2), 1),
            Action(Verb.REROLL, 0),
            "It finds a move 4 times in 6, and the other only once in 6.",
        ),
        (position("1,2,9", (6, 2), 1), Action(Verb.STOP), "12 points cost more than the coins."),
        (position("1,2,9", (6, 2), 1, level=9), Action(Verb.STOP), "Stopping is a certain fall."),
        (position("1", (6,), 3), Action(Verb.DOWN, 0), "even for free"),
        (position("1", (6,), 3), Action(Verb.REROLL, 0), "would do more for a later roll"),
        (position("1,9", (4, 6), 1), Action(Verb.REROLL, 0), "That shuts the box."),
        (position("1,2"), Action(Verb.ROLL, 2), "It has a move 18 times in 36, not 3."),
        (position("1-9", (3, 6)), Action(Verb.SHUT, read_tiles("2,3,4")), "next roll then has a move 36 times in 36"),
        (position("1-9", (3, 6)), Action(Verb.SHUT, read_tiles("4,5")), "The box then averages"),
        (position("1-9", (1, 2)), Action(Verb.SHUT, read_tiles("1,2")), "The box then averages"),
    ],
)
def test_reasons(climb, other, reason):
    climb = replace(climb, tower=climb.tower._replace(floors=climb.tower.floors[:3], level=max(climb.tower.level, 7)))
    assert reason in reasons.reason(review.compare(climb, other))
