"""The table against a bare Textual app, both in a pseudo-terminal. Linux only."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.measure import interleaved, peak_megabytes, report
from tests.terminal import SHUTBOX, Terminal

BARE = (sys.executable, str(Path(__file__).with_name("bare_app.py")))
PLAY = (SHUTBOX, "play", "Ann", "Bob", "--seed", "1", "--no-roll-off", "--no-animation")
DOWN = "\x1b[B"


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


def key_to_paint(terminal, key):
    """Until the last byte that the key causes, not the first."""
    start = time.perf_counter()
    terminal.type(key)
    assert terminal.read(5)
    end = time.perf_counter()
    while terminal.read(0.1):
        end = time.perf_counter()
    return end - start


def cpu_ticks(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:13]))


def in_use(command, marker, rounds_of_keys):
    with Terminal(*command) as terminal:
        wait_for(terminal, marker)
        settle(terminal, 1)
        key_to_paint(terminal, " " if command != BARE else DOWN)
        times = [[key_to_paint(terminal, key) for key in rounds_of_keys] for _ in range(20)]
        settle(terminal, 1)
        before = cpu_ticks(terminal.process.pid)
        time.sleep(5)
        idle = cpu_ticks(terminal.process.pid) - before
        return list(map(statistics.median, zip(*times, strict=True))), peak_megabytes(terminal.process.pid), idle


def main():
    starts = {
        "bare": lambda: first_frame(BARE, b"Ready"),
        "table": lambda: first_frame(PLAY, b"Quit"),
        "setup": lambda: first_frame((SHUTBOX,), b"Quit"),
    }
    frames = interleaved(starts, runs=15)
    for screen in ("table", "setup"):
        report(f"first frame, {screen}", frames[screen], frames["bare"], 1.5)
    (bare_key,), bare_memory, bare_idle = in_use(BARE, b"Ready", [DOWN])
    (walk, shut, _), memory, idle = in_use(PLAY, b"Quit", [DOWN, "\r", "u"])
    report("key to paint, next move in the list", walk, bare_key, 2)
    report("key to paint, shut tiles", shut, bare_key, 2)
    report("peak memory", memory, bare_memory, 2.5, "MB")
    print(f"CPU ticks in 5 idle seconds: {idle} (bare: {bare_idle})")


def isolated(benchmark):
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SHUTBOX_HOME=home, TERM="xterm-256color", COLORTERM="truecolor")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled once, not at every start.
        benchmark()


if __name__ == "__main__":
    isolated(main)
