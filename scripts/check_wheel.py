"""Install a wheel outside the checkout, with the oldest libraries that pyproject.toml allows, and play with it.

Run it from the checkout, on Linux or macOS: `python -m scripts.check_wheel`.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from pypdf import PdfReader

from tests.terminal import Terminal

ROOT = Path(__file__).resolve().parents[1]
SPACE, DOWN, ENTER = " ", "\x1b[B", "\r"
MOST_ROLLS = 12  # Each roll but the last shuts at least one of nine tiles.


def run(*command):
    """The output of a command that must succeed."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def install(folder):
    """Make an environment in this folder, and return its `shutbox` command."""
    uv, environment = [sys.executable, "-m", "uv", "--quiet"], folder / "environment"
    run(*uv, "build", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT)
    run(*uv, "venv", "--python", sys.executable, environment)
    oldest = ["--resolution", "lowest-direct", "--requirements", ROOT / "pyproject.toml"]
    run(*uv, "pip", "install", "--python", environment, *oldest, *folder.glob("*.whl"))
    assert list(environment.glob("lib/*/site-packages/shutbox/py.typed")), "the wheel has no py.typed"
    return environment / "bin" / "shutbox"


def has_a_finished_game(shutbox):
    return any(game["finished"] for game in json.loads(run(shutbox, "history", "--json"))["games"])


def play_at_the_table(shutbox):
    with Terminal(shutbox, "play", "Ann", "--seed", "1") as terminal:
        terminal.wait_for("Space")
        for _ in range(MOST_ROLLS):
            for keys in (SPACE, DOWN + ENTER):
                terminal.type(keys)
                terminal.wait_until_quiet()
            assert terminal.process.poll() is None, f"the game stopped:\n{terminal.text}"
            if has_a_finished_game(shutbox):
                break
        else:
            raise AssertionError(f"the game never finished:\n{terminal.text}")
        terminal.type("\x03")
        assert terminal.wait_for_exit() == 0, terminal.text


def solve_and_print(shutbox, pdf):
    odds = json.loads(run(shutbox, "odds", "--json"))
    assert round(odds["expected_score"], 3) == 11.009, odds
    run(shutbox, "print", pdf, "Zoë", "--strategy")
    assert any("Zoë" in page.extract_text() for page in PdfReader(pdf).pages), "the name is not in the PDF"


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutbox = install(folder)
        os.environ.pop("PYTHONPATH", None)
        os.environ.update(SHUTBOX_HOME=str(folder / "home"), TERM="xterm-256color")
        play_at_the_table(shutbox)
        solve_and_print(shutbox, folder / "game.pdf")
    print("The wheel plays, solves and prints with the oldest libraries allowed.")


if __name__ == "__main__":
    main()
