"""Backing up and restoring from the settings screen."""

from datetime import date

import pytest

from shutbox.engine.record import Player
from shutbox.play.plan import Plan
from shutbox.tui.kit import routes
from tests.saved import NINE, SHUT, json_of, play, sitting
from tests.tui.driving import playing


@pytest.fixture(autouse=True)
def users_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    return tmp_path


def games(shutbox):
    return len(json_of(shutbox("history --json"))["games"])


async def test_a_family_backs_up_and_restores_without_typing_a_name(shutbox, users_folder):
    play(SHUT)
    then = sitting(Plan(players=(Player("Gran"),)))
    then.remember_plan(), then.database.close()
    async with playing(route=routes.ToSettings()) as table:
        await table.click("Back up")
        await table.press("enter")
        assert "Wrote" in table.text
    assert (users_folder / f"shutbox-{date.today()}.zip").is_file()

    play(NINE)
    async with playing(["Bob"], route=routes.ToSettings()) as table:
        table.app.sitting.remember_plan()
        await table.click("Restore")
        await table.press("enter", "n")
        assert games(shutbox) == 2
        await table.click("Restore")
        await table.press("enter", "y")
        assert ("Restored." in table.text, "Gran" in table.text, games(shutbox)) == (True, True, 1)


@pytest.mark.parametrize(("name", "words"), [("nowhere.zip", "There is no file"), ("letter.txt", "backup or games.db")])
async def test_a_file_that_cannot_be_restored_is_explained(shutbox, users_folder, name, words):
    play(SHUT)
    (users_folder / "letter.txt").write_text("Dear Ann")
    async with playing(route=routes.ToSettings(), size=(200, 24)) as table:
        await table.click("Restore")
        await table.press(*f"~/{name}", "enter")
        # A long path can break the words anywhere, with the screen behind between the halves.
        messages = " ".join(notice.message for notice in table.app._notifications)
        assert (words in f"{table.text} {messages}", games(shutbox)) == (True, 1)
