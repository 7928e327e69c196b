"""Timing and reporting shared by the benchmarks."""

import re
import statistics
import time
from pathlib import Path


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def interleaved(measurements, runs):
    """The median of each measurement, taken in turns so that a busy machine slows them all alike."""
    results = {name: [] for name in measurements}
    for _ in range(runs):
        for name, measure in measurements.items():
            results[name].append(measure())
    return {name: statistics.median(values) for name, values in results.items()}


def peak_megabytes(pid="self"):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def report(what, value, baseline, target, unit="ms", extra=""):
    scale = 1000 if unit == "ms" else 1
    ratio = value / baseline
    verdict = "met" if ratio <= target else "MISSED"
    figures = f"{value * scale:8.2f} / {baseline * scale:7.2f} {unit} = {ratio:6.3f}x"
    print(f"{what:<38}{figures}  target {target}x {verdict}{extra}", flush=True)
