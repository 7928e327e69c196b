"""The table against a bare Textual app, both in a pseudo-terminal. Linux only.

A key is timed to the last byte that it causes, over a real match without animation.
"""

import os
import re
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from benchmarks.measure import interleaved, peak_megabytes, report
from shutbox import Rules
from shutbox.engine.record import Player, Record
from shutbox.play.controller import Controller
from shutbox.tui.table.stops import stops_for
from tests.terminal import SHUTBOX, Terminal

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
PLAY = (SHUTBOX, "play", "Ann", "Bob", "--seed", "1", "--no-roll-off", "--no-animation")
MATCH = (*PLAY, "--rounds", "4")
DOWN, UP = "\x1b[B", "\x1b[A"


def wait_for(terminal, marker):
    """Reads raw bytes, since emulating the screen would take longer than drawing it."""
    seen, deadline = b"", time.monotonic() + 30
    while marker not in seen:
        assert time.monotonic() < deadline, seen
        seen += terminal.read()


def first_frame(command, marker):
    start = time.perf_counter()
    with Terminal(*command) as terminal:
        wait_for(terminal, marker)
        return time.perf_counter() - start


def settle(terminal, quiet):
    while terminal.read(quiet):
        pass


def key_to_paint(terminal, key, ignoring=lambda output: False):
    """Until the last byte that the key causes, not the first."""
    start, end = time.perf_counter(), None
    terminal.type(key)
    while output := terminal.read(0.1 if end else 5):
        if not ignoring(output):
            end = time.perf_counter()
    assert end
    return end - start


def is_progress(output):
    """A solve's progress is painted in the last row by a timer, not by a key. Every paint ends with a move to row 1."""
    return set(re.findall(rb"\x1b\[(\d+);\d+H", output)) - {b"1"} == {b"24"}


def cpu_ticks(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]))


@contextmanager
def started(command, marker, first_keys="", size=(80, 24)):
    with Terminal(*command, size=size) as terminal:
        wait_for(terminal, marker)
        settle(terminal, 1)
        for key in first_keys:
            key_to_paint(terminal, key)
        yield terminal


def home_to_setup():
    """The first opening, which also imports the screen."""
    with Terminal(SHUTBOX) as terminal:
        wait_for(terminal, b"Quit")
        settle(terminal, 0.2)
        start = time.perf_counter()
        terminal.type("p")
        wait_for(terminal, b"Options")
        return time.perf_counter() - start


def first_frames():
    starts = {
        "bare": lambda: first_frame(BARE, b"Ready"),
        "table": lambda: first_frame(PLAY, b"Quit"),
        "home": lambda: first_frame((SHUTBOX,), b"Quit"),
        "table with the coach": lambda: first_frame((*PLAY, "--coach"), b"Quit"),
    }
    frames = interleaved({**starts, "setup": home_to_setup}, runs=31)
    for screen in list(starts)[1:]:
        report(f"first frame, {screen}", frames[screen], frames["bare"], 1.5)
    report("setup, from home", frames["setup"], frames["bare"], 0.4)


def keys_of_a_game(names=("Ann", "Bob"), **match):
    """A real match, so that no cache is flattered by seeing one position again and again."""
    session = Controller(Record(Rules(roll_off=False, **match), tuple(map(Player, names)), seed=1))
    while not session.game.outcome:
        moves = session.game.legal_moves
        if len(moves) > 1:
            yield from [("open the list", DOWN), ("next move", DOWN), ("next move", UP)]
        if moves:
            *first_digits, last_digit = "".join(map(str, moves[0].tiles))
            yield from (("pick a tile", digit) for digit in first_digits)
            yield "shut tiles", last_digit
        else:
            yield "roll", " "
        if not session.play(moves[0] if moves else session.next_roll()).after.outcome:
            yield from (("next player", " ") for _ in stops_for(session))


def large_window():
    """Eight players at 200 by 55, and then the result, which must cost nothing once its confetti has settled."""
    size, names = (200, 55), ("Ann", "Bob", *"CDEFGH")
    with (
        started(BARE, b"Ready", size=size) as bare,
        started((*PLAY, *names[2:], "--rounds", "2"), b"Quit", size=size) as table,
    ):
        times = defaultdict(list)
        for what, key in keys_of_a_game(names, rounds=2):
            times["bare"].append(key_to_paint(bare, DOWN))
            times[what].append(key_to_paint(table, key))
        baseline = statistics.median(times.pop("bare"))
        for what, taken in sorted(times.items()):
            report(f"200x55, key to paint, {what}", statistics.median(taken), baseline, 4)
    with started((SHUTBOX, "play", "Ann", "Bob", "--start", "9", "--real-dice", "--no-roll-off"), b"Quit") as result:
        for keys in ("45\r9", " "):
            result.type(keys)
            settle(result, 1)
        before = cpu_ticks(result.process.pid)
        time.sleep(10)
        print("CPU ticks in 10 seconds after the confetti:", cpu_ticks(result.process.pid) - before)


def in_use():
    with (
        started(BARE, b"Ready") as bare,
        started(MATCH, b"Quit") as table,
        started((*MATCH, "--coach"), b"Quit") as coached,
    ):
        times = defaultdict(list)
        for what, key in keys_of_a_game(rounds=4):
            times["bare"].append(key_to_paint(bare, DOWN))
            times[what].append(key_to_paint(table, key))
            times["any, with the coach"].append(key_to_paint(coached, key))
        baseline = statistics.median(times.pop("bare"))
        for what, taken in sorted(times.items()):
            report(f"key to paint, {what}", statistics.median(taken), baseline, 2)
        pids = {"bare": bare.process.pid, "table": table.process.pid, "with the coach": coached.process.pid}
        for name in list(pids)[1:]:
            report(f"peak memory, {name}", peak_megabytes(pids[name]), peak_megabytes(pids["bare"]), 2.5, "MB")
        before = {name: cpu_ticks(pid) for name, pid in pids.items()}
        time.sleep(10)
        print("CPU ticks in 10 idle seconds:", {name: cpu_ticks(pid) - before[name] for name, pid in pids.items()})


def in_a_knockout():
    """With the match solved: two players with the coach, and four with the bars, who begin on steady play."""
    for names, flag in ((("Ann", "Bob"), "--coach"), (("Ann", "Bob", "C", "D"), "--chances")):
        with (
            started(BARE, b"Ready") as bare,
            started((*PLAY, *names[2:], "--knockout", "45", flag), b"%") as table,
        ):
            times = defaultdict(list)
            for _, key in islice(keys_of_a_game(names, knockout=45), 80):
                times["bare"].append(key_to_paint(bare, DOWN))
                times["any"].append(key_to_paint(table, key))
        taken, baseline = statistics.median(times["any"]), statistics.median(times["bare"])
        report(f"key to paint, knockout of {len(names)}, {flag}", taken, baseline, 2)


def in_a_race():
    """Four lanes, over several races. Every move hands the dice on, so two lanes and the banner change."""
    names = ("Ann", "Bob", "C", "D")
    with (
        started(BARE, b"Ready") as bare,
        started((*PLAY, *names[2:], "--rules", "race", "--rounds", "8"), b"Quit") as table,
    ):
        times = defaultdict(list)
        for what, key in keys_of_a_game(names, race=True, alternate=True, rounds=8):
            times["bare"].append(key_to_paint(bare, DOWN))
            times[what].append(key_to_paint(table, key))
    baseline = statistics.median(times.pop("bare"))
    for what, taken in sorted(times.items()):
        report(f"key to paint, race of 4, {what}", statistics.median(taken), baseline, 2)


def while_solving():
    """A knockout on `two-rows` takes several seconds to solve, so these presses all fall while the solver works."""
    long_solve = (*PLAY, "--rules", "two-rows", "--knockout", "45")
    with started(BARE, b"Ready") as bare, started(long_solve, b"Quit", " ") as table:
        key_to_paint(table, "c")
        keys = {"bare": lambda: key_to_paint(bare, DOWN), "busy": lambda: key_to_paint(table, DOWN, is_progress)}
        times = interleaved(keys, 15)
        assert is_progress(table.read(5)), "the solve was over too soon"
    report("key to paint, while solving", times["busy"], times["bare"], 2)


def main():
    first_frames()
    in_use()
    in_a_knockout()
    in_a_race()
    while_solving()
    large_window()


def isolated(benchmark):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SHUTBOX_HOME=home, TERM="xterm-256color", COLORTERM="truecolor")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled once, not at every start.
        benchmark()


if __name__ == "__main__":
    isolated(main)
