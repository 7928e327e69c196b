"""A climb judged against best play. Importing this loads NumPy.

A choice *costs* its gap in chance to the best choice, and *luck* is what a die then adds. So for a finished climb:

    the chance at the start + luck − cost = 1 at the top, and 0 after a fall
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from shutbox.tower.climb import Action, Climb, Step, Verb
from shutbox.tower.solving import Outlook, SolvedTower, best_choice, solved_tower

_COSTLIEST = 3
_LEAST_COST_SHOWN = 0.0005
_GIVEN_UP = Outlook(0, 0, 0)


class Comparison(NamedTuple):
    """The best choice in a position, beside another."""

    climb: Climb
    best: Action
    best_outlook: Outlook
    other: Action
    other_outlook: Outlook
    bought: float
    """If the other choice spends more, what it would gain over the best one at the same price. Otherwise 0."""
    coin_floor: int | None = None
    """The floor on which those coins turned out to be worth more."""

    @property
    def cost(self) -> float:
        return max(self.best_outlook.chance - self.other_outlook.chance, 0)


class Hint(NamedTuple):
    best: Action
    chance: float
    runner_up: Comparison | None
    """Against the best of the choices that are really worse, if there are any."""


class FloorReview(NamedTuple):
    last_step: Step
    chance: float
    """On leaving the floor."""
    luck: float
    cost: float


class Review(NamedTuple):
    start: float
    floors: Sequence[FloorReview]
    costliest: Sequence[Comparison]

    @property
    def luck(self) -> float:
        return sum(floor.luck for floor in self.floors)

    @property
    def cost(self) -> float:
        return sum(floor.cost for floor in self.floors)


def hint(climb: Climb) -> Hint:
    comparisons = [compare(climb, choice) for choice in climb.choices]
    worse = [one for one in comparisons if one.cost >= _LEAST_COST_SHOWN]
    first = comparisons[0]
    return Hint(first.best, first.best_outlook.chance, min(worse, key=lambda one: one.cost, default=None))


def review(ground: Climb, steps: Sequence[Step]) -> Review:
    solved = solved_tower(ground.tower)
    judged = [(step, compare(step.before, step.action)) for step in steps]
    floors, chance = [], solved.chance(ground)
    for _, group in groupby(judged, key=lambda pair: pair[0].before.floor):
        on_floor = list(group)
        last_step, cost = on_floor[-1][0], sum(comparison.cost for _, comparison in on_floor)
        before, chance = chance, solved.chance(last_step.after)
        floors.append(FloorReview(last_step, chance, chance - before + cost, cost))
    by_cost = sorted(range(len(judged)), key=lambda place: -judged[place][1].cost)
    costliest = [
        _with_coin_floor(solved, judged[place][1], steps[place + 1 :])
        for place in by_cost[:_COSTLIEST]
        if judged[place][1].cost >= _LEAST_COST_SHOWN
    ]
    return Review(solved.chance(ground), floors, costliest)


def compare(climb: Climb, other: Action) -> Comparison:
    solved = solved_tower(climb.tower)
    outlooks = solved.outlooks(climb)
    best, other_outlook, bought = best_choice(outlooks), outlooks.get(other, _GIVEN_UP), 0.0
    if other.price > best.price:
        as_poor = replace(climb, coins=climb.coins - other.price + best.price)
        bought = other_outlook.chance - solved.outlooks(as_poor)[best].chance
    return Comparison(climb, best, outlooks[best], other, other_outlook, bought)


def _with_coin_floor(solved: SolvedTower, mistake: Comparison, later: Sequence[Step]) -> Comparison:
    """Look for a later roll on which the coins that were wasted would have added more than they did here."""
    if mistake.bought <= 0:
        return mistake

    def refunded(climb: Climb) -> Climb:
        return replace(climb, coins=climb.coins_with(mistake.other.price - mistake.best.price))

    rolls = [step.on_the_table for step in later if step.action.verb in (Verb.ROLL, Verb.REROLL)]
    added = {roll: solved.chance(refunded(roll)) - solved.chance(roll) for roll in rolls}
    neediest = max(added, key=added.__getitem__, default=None)
    return mistake._replace(coin_floor=neediest.floor) if neediest and added[neediest] > mistake.bought else mistake
