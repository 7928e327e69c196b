"""Teach and print, from the home screen."""

import pytest

from shutbox.engine.presets import SKILLS
from tests.tui.driving import at_home


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def test_practice_plays_the_rules_of_the_chosen_skill():
    async with at_home() as table:
        await table.press("f", "a", *"Mia", "enter")
        await table.click("Times tables")
        assert (table.game.players, table.game.rules) == (("Mia",), SKILLS["times-tables"].rules)


@pytest.mark.parametrize(
    ("words", "screen"), [("Progress", "RecordsScreen"), ("Rule lab", "LabScreen"), ("Class", "ClassScreen")]
)
async def test_a_row_leads_to_its_screen_and_back(words, screen):
    async with at_home(size=(60, 20)) as table:
        await table.press("f")
        await table.click(words)
        assert type(table.app.screen).__name__ == screen
        await table.press("escape")
        assert "Which version works best" in table.text


async def test_a_class_pack_is_written_and_its_full_path_is_shown(tmp_path):
    async with at_home(size=(200, 24)) as table:
        await table.press("f", "p", "enter", "down", "enter", *"41", "enter")
        assert "from 1 to 40" in table.text
        await table.press("backspace", "enter", "enter", "enter")
        await table.wait_for("Wrote")
        assert str(tmp_path / "shutbox.pdf") in "".join(table.text.split())
    assert (tmp_path / "shutbox.pdf").read_bytes().startswith(b"%PDF")


async def test_a_file_is_replaced_only_after_a_yes(tmp_path):
    (old := tmp_path / "shutbox.pdf").write_text("mine")
    async with at_home() as table:
        await table.press("f", "p", "down", "enter", "enter", "enter", "enter")
        assert old.read_text() == "mine"
        await table.press("enter", "y")
        await table.wait_for("Wrote")
        assert "1pageofA4" in "".join(table.text.split())
    assert old.read_bytes().startswith(b"%PDF")


async def test_a_file_that_cannot_be_written_is_explained():
    async with at_home() as table:
        await table.press("f", "p", "down", "enter", "enter", *"no/x", "enter")
        await table.wait_for("Cannot write")
