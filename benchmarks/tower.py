"""The first frame and the keys of the tower, against a bare Textual app. `benchmarks.solver` times its solver."""

import statistics
from collections import defaultdict

from benchmarks.measure import interleaved, report
from benchmarks.table import BARE, DOWN, first_frame, is_progress, isolated, key_to_paint, started
from shutbox.tower.climb import Climb, Verb
from shutbox.tower.doors import build_tower
from tests.terminal import SHUTBOX
from tests.tower.climbing import best
from tests.tui.climbing import keys_for

_KINDS = {Verb.DOOR: "choose a door", Verb.ROLL: "roll", Verb.SHUT: "shut tiles", Verb.STOP: "stop"}


def command(seed):
    return SHUTBOX, "tower", "Ann", "--seed", str(seed), "--no-animation"


def first_frames():
    starts = {"bare": lambda: first_frame(BARE, b"Ready"), "tower": lambda: first_frame(command(9), b"Quit")}
    frames = interleaved(starts, runs=31)
    report("first frame, tower", frames["tower"], frames["bare"], 1.5)


def keys_of_a_climb(seed):
    climb = Climb(build_tower(str(seed), 1))
    while not climb.ending:
        action = best(climb)
        *picks, last = (key.replace("right", DOWN).replace("enter", "\r") for key in keys_for(climb, action))
        yield from (("next move", key) for key in picks)
        yield _KINDS.get(action.verb, "change a die"), last
        floor, climb = climb.floor, climb.apply(action)
        if climb.floor > floor and action.verb is not Verb.STOP and not climb.ending:
            yield "on to the doors", " "


def keys():
    times = defaultdict(list)
    for seed in (1, 2, 3):
        presses = list(keys_of_a_climb(seed))
        with started(BARE, b"Ready") as bare, started(command(seed), b"Quit") as game:
            for what, key in presses:
                times["bare"].append(key_to_paint(bare, DOWN))
                times[what].append(key_to_paint(game, key, is_progress))
    for seed in range(10, 20):
        with started(command(seed), b"Quit", "2 hy") as game:
            times["while solving"].append(key_to_paint(game, DOWN, is_progress))
    baseline = statistics.median(times.pop("bare"))
    for what, taken in times.items():
        report(f"key to paint, {what}", statistics.median(taken), baseline, 2)


if __name__ == "__main__":
    isolated(first_frames)
    isolated(keys)
