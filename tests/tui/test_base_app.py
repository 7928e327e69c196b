"""What the app does for a real terminal, as far as it can be seen without one."""

import asyncio
import sys

import pytest
from rich.color import ColorSystem

from shutbox.play.look import Look
from shutbox.tui.kit.base_app import BaseApp
from shutbox.tui.kit.theme import colour_system


def test_a_failure_in_the_app_reaches_the_test():
    def fail():
        raise KeyError("planted")

    async def drive():
        async with BaseApp(Look()).run_test() as pilot:
            pilot.app.call_later(fail)
            await pilot.pause()

    with pytest.raises(KeyError, match="planted"):
        asyncio.run(drive())


@pytest.mark.parametrize(
    ("platform", "term", "colorterm", "expected"),
    [
        ("win32", "", "", ColorSystem.TRUECOLOR),
        ("win32", "xterm", "truecolor", ColorSystem.TRUECOLOR),
        ("win32", "xterm", "", ColorSystem.STANDARD),
        ("linux", "xterm-256color", "", ColorSystem.EIGHT_BIT),
        ("linux", "", "", ColorSystem.STANDARD),
    ],
)
def test_colour_follows_the_environment_on_every_platform(monkeypatch, platform, term, colorterm, expected):
    monkeypatch.setenv("TERM", term)
    monkeypatch.setenv("COLORTERM", colorterm)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = colour_system()
    assert found is expected
