"""Which terminals get more signs than ASCII has."""

import pytest

from tests.saved import sitting
from tests.terminal import SHUTBOX, Terminal

LINUX_CONSOLE = {"TERM": "linux"}
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "1"}


@pytest.fixture
def environment(request, monkeypatch):
    for name, value in request.param.items():
        monkeypatch.setenv(name, value)


@pytest.mark.parametrize(
    ("environment", "is_ascii"),
    [(LINUX_CONSOLE, True), (C_LOCALE, True), ({"LC_ALL": "xx_XX.UTF-8"}, False), ({"LC_ALL": ""}, False)],
    indirect=["environment"],
)
def test_a_chart_is_drawn_with_the_signs_that_the_terminal_has(environment, is_ascii, monkeypatch):
    monkeypatch.setenv("LC_CTYPE", "C.UTF-8")
    with Terminal(SHUTBOX, "odds", "--tiles", "6") as terminal:
        assert (terminal.wait_for_exit(), terminal.output.isascii()) == (0, is_ascii)


@pytest.mark.parametrize("environment", [LINUX_CONSOLE], indirect=True)
def test_the_table_is_too_and_other_terminals_are_left_as_they_were(environment):
    with Terminal(SHUTBOX, "play", "Ann", "--skin", "cards") as terminal:
        terminal.wait_for("press Space")
        terminal.type("q")
        assert (terminal.wait_for_exit(), terminal.output.isascii()) == (0, True)
    later = sitting()
    later.recall()
    assert (later.look.skin, later.look.ascii) == ("cards", False)


@pytest.mark.parametrize("environment", [LINUX_CONSOLE], indirect=True)
def test_a_pipe_gets_every_sign(environment, shutbox):
    assert not shutbox("odds --tiles 6").stdout.isascii()
