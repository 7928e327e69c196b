"""Questions, for someone who is quicker than the screen."""

import pytest

from tests.tui.driving import at_home, click_at, playing


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


async def test_answers_typed_ahead_each_reach_their_own_question(tmp_path):
    (tmp_path / "quiz.pdf").write_text("mine")
    async with at_home() as table:
        table.send("fp\r\x1b[B\r12\r\rquiz\ry")
        await table.wait_for("Wrote")
    assert (tmp_path / "quiz.pdf").read_bytes().startswith(b"%PDF")


async def test_a_name_typed_ahead_reaches_the_question_of_who_plays():
    async with at_home(["Ann", "Bob"]) as table:
        table.send("zQuentin\r")
        await table.settle()
        assert table.app.screen.state.run.plan.player == "Quentin"


async def test_two_queued_clicks_ask_once_and_two_queued_answers_close_once():
    async with playing() as table:
        for _ in range(2):  # As two clicks do, when both are waiting in one widget's queue.
            await table.app.screen.run_action("menu")
        await table.settle()
        assert [type(screen).__name__ for screen in table.app.screen_stack[1:]] == ["TableScreen", "ChooseOne"]
        y, line = next((y, line) for y, line in enumerate(table.lines) if "Cancel" in line)
        table.send(click_at(line.index("Cancel"), y) * 2)
        await table.settle()
        assert [type(screen).__name__ for screen in table.app.screen_stack[1:]] == ["TableScreen"]


async def test_a_folder_is_refused_as_a_file_and_another_name_is_asked_for(tmp_path):
    (tmp_path / "shutbox.pdf").mkdir()
    async with at_home(size=(200, 24)) as table:
        await table.press("f", "p", "down", "enter", "enter", "enter")
        assert ("Give a file's name" in " ".join(table.text.replace("║", "").split()), "be called?" in table.text) == (
            True,
            True,
        )


async def test_a_click_that_would_ask_on_a_page_that_is_closing_asks_nothing():
    async with playing(start=False) as table:
        keys = table.lines[-1]
        for words in ("Home", "Home", "Add player"):
            table.send(click_at(keys.index(words), len(table.lines) - 1))
        await table.settle()
        assert (table.app.is_running, type(table.app.screen).__name__) == (True, "HomeScreen")
