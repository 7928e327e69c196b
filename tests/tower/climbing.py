"""Climbs for tests: made-up positions, and whole climbs by best play or by a poor habit."""

from dataclasses import replace

from shutbox.engine.tiles import labels, read_tiles
from shutbox.tower.climb import PRICES, Climb, Verb
from shutbox.tower.doors import DOORS, Tower
from shutbox.tower.run import ClimbRun
from shutbox.tower.solving import best_choice, solved_tower
from shutbox.tower.store import TowerPlan, TowerStore
from tests.saved import sitting

DOOR = {door.name: door for door in DOORS}


def position(tiles="1-9", faces=(), coins=0, door="Classic", *, floors=7, level=1):
    """A box on the first floor of a tower whose floors are all alike."""
    tower = Tower("test", level, ((DOOR["Classic"], DOOR["Unlucky seven"]),) * floors)
    return replace(Climb(tower), door=DOOR[door], board=read_tiles(tiles), faces=faces, coins=coins)


def best(climb):
    return best_choice(solved_tower(climb.tower).outlooks(climb))


def carelessly(climb):
    """The hard door and the lowest tiles, with no coin spent. It soon falls."""
    return [choice for choice in climb.choices if not choice.price][-1]


def opened(name="Ann", **plan):
    return ClimbRun(TowerStore(sitting().database), TowerPlan(name, **plan))


def climbed(name="Ann", how=carelessly, *, most=1000, helped=False, **plan):
    database = sitting().database
    run = ClimbRun(TowerStore(database), TowerPlan(name, **plan))
    if helped:
        run.hint()
    while not run.climb.ending and len(run.steps) < most:
        run.act(how(run.climb))
    database.close()
    return run


def typed(steps):
    """The lines that would take these steps in plain mode."""
    return [_line(before, *action) for before, action, _ in steps]


def _line(climb, verb, value):
    if verb in (Verb.DOOR, Verb.ROLL):
        return str(value + (verb is Verb.DOOR))
    if verb is Verb.SHUT:
        return " ".join(map(str, labels(value)))
    return f"{verb} {climb.faces[value]}" if verb in PRICES else str(verb)
