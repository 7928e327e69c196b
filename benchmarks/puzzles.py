"""Keys in a set of puzzles, against a key of a bare Textual app. Linux only."""

import statistics
from collections import defaultdict

from benchmarks.measure import report
from benchmarks.table import BARE, DOWN, isolated, key_to_paint, settle, started
from tests.terminal import SHUTBOX

PUZZLES = 25


def keys_in_puzzles(rules):
    """These follow the player's level, so each is made during play, while the one before it is on the screen."""
    command = (SHUTBOX, "puzzles", "--rules", rules, "--count", str(PUZZLES + 1), "--no-animation")
    with started(BARE, b"Ready") as bare, started(command, b"Which move") as puzzles:
        times = defaultdict(list)
        for _ in range(PUZZLES):
            for what, key in (("next move", DOWN), ("the verdict", "\r"), ("the next puzzle", "\r")):
                times["bare"].append(key_to_paint(bare, DOWN))
                times[what].append(key_to_paint(puzzles, key))
            settle(puzzles, 0.2)
    baseline = statistics.median(times.pop("bare"))
    for what, taken in times.items():
        report(f"{rules}, key to paint, {what}", statistics.median(taken), baseline, 2)


def main():
    keys_in_puzzles("classic")
    keys_in_puzzles("two-rows")


if __name__ == "__main__":
    isolated(main)
