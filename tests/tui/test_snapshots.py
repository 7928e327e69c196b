"""After a deliberate change of looks: `pytest --snapshot-update`, then look at every picture that changed."""

import pytest

from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.play.look import Look
from shutbox.tui.kit.routes import ToReview, ToTower
from tests.games import BOB_TO_BEAT_24, SEED_35, SEED_56, actions
from tests.tui.driving import Driver, make_app

EIGHT = ["Ann", "Bob", "Cat", "Dan", "Eve", "Flo", "Gus", "Zoë 李"]
BARS = Look(animation=False, chances=True)

SCENES = {
    "home": ({"players": ["Ann", "Bob"], "start": False, "roll_off": True}, "escape", (80, 24)),
    "settings": ({"start": False}, "escape s right", (80, 24)),
    "lesson": ({"start": False}, "escape question_mark right", (80, 24)),
    "setup": ({"start": False, "roll_off": True}, "", (80, 24)),
    "options": ({"start": False}, "o", (80, 24)),
    "move": ({"players": ["Ann", "Bob"], "seed": SEED_35}, "space down down", (80, 24)),
    "large": ({"players": ["Ann", "Bob"], "rules": "multiply", "seed": SEED_56}, "space right 1 0", (140, 40)),
    "crowded": ({"players": EIGHT, "rules": "two-rows", "rounds": 3, "seed": SEED_56}, "space", (80, 24)),
    "compact": ({"players": EIGHT, "rules": "full-house"}, "space", (60, 20)),
    "lanes": ({"players": EIGHT[:4], "rules": "race", "tiles": 12, "seed": SEED_35}, "space 8 space", (80, 24)),
    "coach": ({"players": ["Ann", "Bob"], "seed": SEED_35, "plan": {"coach": True}}, "space down down", (80, 24)),
    "chances": ({"players": EIGHT[:3], "knockout": 12, "tiles": 6, "look": BARS}, "space down enter", (120, 30)),
    "lab": ({"start": False, "roll_off": True}, "l t 1 2 space 0 space 2 0 enter r e e e", (80, 24)),
    "doors": ({"route": ToTower(seed=1)}, "", (80, 24)),
    "tower": ({"route": ToTower(seed=1)}, "2 space 9 space", (80, 24)),
    "help": ({}, "question_mark", (80, 24)),
}


@pytest.mark.parametrize("scene", SCENES)
def test_screen(snap_compare, scene, monkeypatch):
    monkeypatch.setattr("shutbox.tui.settings.screen.data_folder", lambda: "~/shutbox")
    settings, keys, size = SCENES[scene]
    assert snap_compare(
        make_app(**settings), run_before=lambda pilot: Driver(pilot).press(*keys.split()), terminal_size=size
    )


def test_review(snap_compare):
    record = Record(Rules(roll_off=False), (Player("Ann"), Player("Bob")), actions(BOB_TO_BEAT_24))
    app = make_app(route=ToReview(record))

    async def to_the_first_mistake(pilot):
        await Driver(pilot).wait_for("Mistake")
        await Driver(pilot).press("m")

    assert snap_compare(app, run_before=to_the_first_mistake)


def test_result(snap_compare):
    app = make_app(["Ann", "Bob"], rounds=2, tiles=6)
    assert snap_compare(app, run_before=lambda pilot: Driver(pilot).play_to_the_result())
