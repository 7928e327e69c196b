from contextlib import closing

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from shutbox.cli import main
from shutbox.storage.database import Database

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder and the same terminal, whoever runs it."""
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SHUTBOX_HOME", str(tmp_path / "home"))
    # Printed reports take their width from these. The table must not: it has no room in 15 lines.
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "15")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLORTERM", "truecolor")
    return tmp_path / "home"


@pytest.fixture
def shutbox():
    """Run a command line, given as a string of words or a list, with these lines as its input."""

    def run(command, *lines):
        text = "".join(f"{line}\n" for line in lines)
        words = command.split() if isinstance(command, str) else [str(word) for word in command]
        return CliRunner().invoke(main, words, input=text, catch_exceptions=False)

    return run


@pytest.fixture
def database(home):
    """The database in the test's own folder. Any warning fails the test."""
    with closing(Database(pytest.fail)) as opened:
        yield opened
