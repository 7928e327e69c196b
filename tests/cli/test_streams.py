"""Real processes, since Click's test runner replaces the streams and skips its handling of Windows arguments."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

needs_full_device = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has /dev/full.")


def run(*words, **options):
    streams = {"input": b"", "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run([sys.executable, "-m", "shutbox", *words], timeout=60, **streams | options)


@needs_full_device
@pytest.mark.parametrize("command", ["export", "history", "rules --toml", "--version", "-h", "odds --help", "play"])
def test_a_full_disk_gives_one_line(shutbox, command):
    shutbox("play Ann --real-dice", "3 5", "8")
    with Path("/dev/full").open("wb") as full:
        result = run(*command.split(), stdout=full)
    assert (result.returncode, result.stderr) == (1, b"Error: Cannot write the output: No space left on device.\n")


@needs_full_device
def test_full_error_output_leaves_the_exit_status_alone():
    with Path("/dev/full").open("wb") as full:
        assert (run("play", "kids", stderr=full).returncode, run("nonsense", stderr=full).returncode) == (0, 2)


@pytest.mark.skipif(sys.platform == "win32", reason="Closing a child's stream needs fork.")
@pytest.mark.parametrize("command", ["history", "play"])
def test_closed_output_gives_one_line(command):
    result = run(command, preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (1, b"Error: Cannot write the output: it is closed.\n")


def test_a_reader_that_has_gone_gets_no_complaint():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = run("rules", stdout=pipe)
    assert (result.returncode, result.stderr) == (1, b"")


def test_pipes_are_utf8_without_colour_whatever_the_locale(shutbox, monkeypatch):
    shutbox("play Иван --real-dice", "3 5", "8")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    listed = run("history").stdout.decode()
    assert ("Иван" in listed, "\x1b" in listed) == (True, False)
    assert "ж" in run("play", "--real-dice", input="3 5\nж\n".encode()).stdout.decode()


def test_names_are_not_taken_for_paths():
    names = ["*", "~Ann", "%PATH%"]
    printed = run("play", *names, "--real-dice", input=b"1 1\n2 2\n3 3\n").stdout.decode()
    assert [name for name in names if name not in printed] == []


IN_A_CLASSIC_CONSOLE = """
import ctypes, sys
from shutbox.cli import main

kernel = ctypes.windll.kernel32
kernel.SetConsoleMode(kernel.GetStdHandle(-11), 3)
main(["moves", "3", "5"], standalone_mode=False)

from rich.console import Console

sys.exit(0 if Console().color_system == "truecolor" else 3)
"""


@pytest.mark.skipif(sys.platform != "win32", reason="It needs a Windows console.")
def test_the_classic_console_is_asked_for_escape_codes_before_rich_looks():
    hidden_console = subprocess.CREATE_NO_WINDOW
    result = subprocess.run([sys.executable, "-c", IN_A_CLASSIC_CONSOLE], creationflags=hidden_console, timeout=60)
    assert result.returncode == 0
