"""After a deliberate change of looks: `pytest --snapshot-update`, then look at every picture that changed."""

import pytest

from tests.games import SEED_35, SEED_56
from tests.table.driving import Driver, make_app

EIGHT = ["Ann", "Bob", "Cat", "Dan", "Eve", "Flo", "Gus", "Zoë 李"]

SCENES = {
    "setup": ({"start": False, "roll_off": True}, "", (80, 24)),
    "options": ({"start": False}, "o", (80, 24)),
    "move": ({"players": ["Ann", "Bob"], "seed": SEED_35}, "space down", (80, 24)),
    "large": ({"players": ["Ann", "Bob"], "rules": "multiply", "seed": SEED_56}, "space x", (140, 40)),
    "crowded": ({"players": EIGHT, "rules": "two-rows", "rounds": 3, "seed": SEED_56}, "space", (80, 24)),
    "compact": ({"players": EIGHT, "rules": "full-house"}, "space", (60, 20)),
    "help": ({}, "question_mark", (80, 24)),
}


@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, scene):
    settings, keys, size = SCENES[scene]
    assert snap_compare(make_app(**settings), press=keys.split(), terminal_size=size)


def test_result(snap_compare):
    app = make_app(["Ann", "Bob"], rounds=2, tiles=6)
    assert snap_compare(app, run_before=lambda pilot: Driver(pilot).play_to_the_result())
