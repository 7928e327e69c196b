"""The class's progress, in the records."""

from shutbox.play.look import Look
from tests.progress.classroom import CLASS, practise
from tests.tui.driving import at_home


async def test_keys_go_from_the_class_to_each_child_and_back():
    practise("11 -2 11 n", "Ada"), practise("35 -7 -8 26 h -2+6", "[/")
    practise("35 -8 12 n -3", "Zoë")
    async with at_home(size=(60, 20)) as table:
        await table.press("r", "p")
        assert "3 children answered 6 rolls, 50% right first time." in table.text
        await table.press("o", "down", "enter")
        assert "0 wrong tries, 1 missed move" in table.text
        await table.press("n", "n")
        assert ("[/ answered 2 rolls" in table.text, "✗" in table.text) == (True, True)
        await table.press("escape")
        assert "Lowest first" in table.text
        await table.press("escape")
        assert "Progress" not in table.text


async def test_a_large_window_shows_a_whole_class_beside_the_child_who_is_clicked():
    for first in range(0, len(CLASS), 7):
        practise("11 -2 11 n " * 7, *CLASS[first : first + 7])
    async with at_home(size=(140, 40), look=Look(ascii=True, animation=False)) as table:
        for words in ("Records", "Progress", "Omar"):
            await table.click(words)
        assert all(name in table.text for name in CLASS)
        assert "Omar answered 2 rolls, 100% right first time." in table.text


async def test_a_deleted_game_leaves_the_progress_at_once():
    practise("11 -2 11 n")
    async with at_home() as table:
        await table.press("r")
        assert ("Average" in table.text, "Pts lost" in table.text) == (True, False)
        await table.press("p", "enter", "h", "d", "y", "p", "enter", "o")
        assert ("No practice yet." in table.text, "Mia" in table.text) == (True, False)


async def test_the_csv_is_saved_and_replaces_a_file_only_when_agreed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "progress.csv"
    path.write_text("mine")
    practise("35 -8")
    async with at_home() as table:
        await table.press("r", "p", "c", "enter", "n")
        assert path.read_text() == "mine"
        assert "Save for a spreadsheet as:" in table.text
        await table.press("enter", "y")
        assert "Mia,1,1," in path.read_text("utf-8-sig")


async def test_a_key_chooses_since_when():
    practise("35 -8")
    async with at_home() as table:
        await table.press("r", "p", "d", *"9999", "enter")
        assert "Write the day as" in table.text
        await table.press(*"-01-01", "enter")
        assert "No practice since 9999-01-01." in table.text
        await table.press("d", "backspace", "enter")
        assert "1 added" in table.text
