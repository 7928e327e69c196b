"""Making face-up boxes, against the plain recursion; and the keys of a box, against a bare Textual app."""

import statistics
import time
from collections import defaultdict
from datetime import date, timedelta

from benchmarks.baseline import plain_recursion
from benchmarks.measure import peak_megabytes, report
from benchmarks.table import BARE, DOWN, isolated, key_to_paint, started
from shutbox.engine import moves
from shutbox.engine.tiles import labels
from shutbox.face_up.dealing import daily_box
from shutbox.face_up.journey import NUMBERS, journey_box
from tests.terminal import SHUTBOX


def cold(work, *arguments):
    for cached in (moves.targets, moves.patterns, moves._sets_by_total):
        cached.cache_clear()
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def making():
    baseline, dailies = [], []
    for day in range(365):
        dailies.append(cold(daily_box, date(2027, 1, 1) + timedelta(days=day)))
        if day % 20 == 0:
            baseline.append(cold(plain_recursion))
    plain = statistics.median(baseline)
    journey = [cold(lambda number: journey_box(number).to_json(), number) for number in NUMBERS]
    report("the slowest journey box, searched", max(journey), plain, 1)
    report("a year of dailies, median", statistics.median(dailies), plain, 0.5)
    report("a year of dailies, worst", max(dailies), plain, 10)
    print(f"peak memory {peak_megabytes('self'):.0f} MB, target 100")


def keys():
    with started(BARE, b"Ready") as bare, started((SHUTBOX, "journey", "Ann", "--no-animation"), b"Quit") as game:
        times = defaultdict(list)
        for number in NUMBERS[:18]:
            for key in "\r\r" if number % 6 == 1 else "":
                key_to_paint(game, key)
            for move in journey_box(number).solution:
                presses = [*(("pick a tile", str(tile)) for tile in labels(move)), ("shut tiles", "\r")]
                for what, key in presses:
                    times["bare"].append(key_to_paint(bare, DOWN))
                    times[what].append(key_to_paint(game, key))
            key_to_paint(game, "\r")
    baseline = statistics.median(times.pop("bare"))
    for what, taken in times.items():
        report(f"key to paint, {what}", statistics.median(taken), baseline, 2)


if __name__ == "__main__":
    making()
    isolated(keys)
