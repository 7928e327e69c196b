"""The rules for each skill need that skill, and have no tile that cannot fall."""

from functools import reduce
from itertools import product
from math import prod
from operator import or_

import pytest

from shutbox.engine.dice import forfeit
from shutbox.engine.moves import targets
from shutbox.engine.presets import SKILLS
from shutbox.engine.tiles import each, number_on

NEEDS = {
    "counting": lambda faces, tiles: set(tiles) <= set(faces),
    "adding": lambda faces, tiles: tiles == [sum(faces)],
    "number-bonds": lambda faces, tiles: sum(tiles) == sum(faces),
    "subtracting": lambda faces, tiles: tiles == [max(faces) - min(faces)],
    "times-tables": lambda faces, tiles: sum(tiles) == prod(faces),
}


@pytest.mark.parametrize("skill", SKILLS)
def test_every_move_needs_the_skill_and_every_tile_can_fall(skill):
    rules = SKILLS[skill].rules
    rolls = [faces for faces in product(range(1, 7), repeat=2) if not forfeit(rules, faces)]
    moves = [(faces, move) for faces in rolls for target in targets(rules, faces) for move in target.moves]
    assert rules.one_die == "never"
    assert all(NEEDS[skill](faces, [number_on(tile) for tile in each(move)]) for faces, move in moves)
    assert reduce(or_, (move for _, move in moves)) & rules.fresh_board == rules.fresh_board
