"""A class on screen: adding it, looking after it, and giving each pupil a go."""

from datetime import date, timedelta

import pytest
from textual import events

from shutbox.engine.presets import SKILLS
from shutbox.engine.record import Player
from shutbox.engine.tiles import each
from shutbox.people.classes import classroom
from shutbox.tui.kit import routes
from tests.progress.classroom import CLASS, practise
from tests.saved import SHUT, json_of, play, sitting
from tests.storage.files import sql
from tests.tui.driving import playing, solver_held_up


@pytest.fixture
def people(shutbox):
    return lambda: {one["name"]: (one["class"], one["skill"]) for one in json_of(shutbox("people --json"))["people"]}


@pytest.fixture
def school(shutbox):
    shutbox("people add Zed --class 3A"), shutbox("people add Ava Leo Mia --class 2B --skill adding")


async def paste(table, text):
    table.app.post_message(events.Paste(text))
    await table.settle()


async def finish_the_game(table):
    for _ in range(300):
        if "Next pupil" in table.text:
            return
        if not table.game.faces or table.app.screen.state.stop:
            await table.press("space")
        elif moves := table.game.legal_moves:
            for tile in each(moves[0].mask):
                await table.click_tile(tile)
            await table.press("enter")
        else:
            await table.press("n")
    raise AssertionError(table.text)


async def test_a_pasted_register_is_shown_changed_and_added_as_a_class(people):
    async with playing(route=routes.ToTeach(), size=(60, 20)) as table:
        await table.press("a")
        await paste(table, "Name\tGroup\rAva Fox\tA\r[/ Wu\tA\rLeo Ng\tB")
        await table.press(*"2B", "enter", "ctrl+s")
        assert ("new: Ava Fox" in table.text, people()) == (True, {})
        await table.click("[/")
        await table.press("down", "r", *"Leon", "enter", "enter")
        await table.click("Subtracting")
        assert people() == {"Ava": ("2B", "subtracting"), "Leon": ("2B", "subtracting")}
        await table.press("enter")
        assert (table.game.players, table.game.rules) == (("Ava",), SKILLS["subtracting"].rules)


async def test_a_file_s_column_and_encoding_are_chosen_in_the_preview(people, tmp_path):
    (tmp_path / "list.csv").write_bytes("Nowak;Michał\nLis;Kasia\n".encode("cp1250"))
    async with playing(route=routes.ToClass()) as table:
        await table.press("a", *"2B", "enter", "ctrl+o")
        await paste(table, f"'{tmp_path / 'list.csv'}'")
        await table.press("enter")
        assert ("several columns" in table.text, "not Unicode" in table.text) == (True, True)
        for words in ("Column", "Kasia", "Accents", "Western"):
            await table.click(words)
        assert ("Micha³" in table.text, "several" in table.text, "Unicode" in table.text) == (True, False, False)
        for words in ("Accents", "Central", "Add  enter", "Cancel"):
            await table.click(words)
    assert people() == {"Michał": ("2B", None), "Kasia": ("2B", None)}


async def test_a_column_that_cannot_be_names_leaves_the_preview_as_it_was(people):
    async with playing(route=routes.ToClass()) as table:
        await table.press("a", *"2B", "enter")
        await paste(table, "Ava,1\u2063\rLeo,2")
        await table.press("ctrl+s", "c", "down", "enter")
        assert "control" in table.text
        await table.press("enter", "escape")
    assert sorted(people()) == ["Ava", "Leo"]


async def test_a_typed_list_is_still_there_after_going_back_from_its_preview():
    async with playing(route=routes.ToClass()) as table:
        await table.press("a", *"2B", "enter", *"Ava", "ctrl+s", "escape")
        assert ("Paste the register" in table.text, "Ava" in table.text) == (True, True)


@pytest.mark.usefixtures("school")
async def test_next_pupil_goes_through_the_class_with_each_one_s_skill_and_skips_the_absent(shutbox, home):
    shutbox("people add Mia --skill counting")
    async with playing(route=routes.ToTeach()) as table:
        await table.press("a", "enter")
        assert (table.game.players, table.game.rules) == (("Ava",), SKILLS["adding"].rules)
        await finish_the_game(table)
        await table.press("p", "ctrl+n")
        assert ("Leo  absent today" in table.text, "Zed" in table.text) == (True, False)
        await table.press("enter")
        assert (table.game.players, table.game.rules) == (("Mia",), SKILLS["counting"].rules)
    sql(home / "games.db", "UPDATE people SET absent_on = ?", str(date.today() - timedelta(days=1)))
    async with playing(route=routes.ToTeach()) as table:
        await table.press("a", "enter")
        assert table.game.players == ("Leo",)


@pytest.mark.usefixtures("school")
async def test_a_class_s_practice_leaves_the_family_s_game_on_the_home_screen():
    async with playing(["Mum", "Dad"], "kids", route=routes.ToTeach()) as table:
        await table.press("a", "enter", "space")
        later = sitting()
        later.recall()
        assert (table.game.players, later.plan.people) == (("Ava",), ["Mum", "Dad"])
        await table.press("m", "enter")
        assert "Mum and Dad" in table.text


@pytest.mark.usefixtures("school")
async def test_pupils_are_given_skills_moved_and_removed_several_at_once(people):
    async with playing(route=routes.ToClass()) as table:
        for words in ("Skill", "Everybody in 2B", "Counting", "Skill"):
            await table.click(words)
        await table.press("enter", "down", "down", "enter")
        assert people() == {
            "Ava": ("2B", "subtracting"),
            "Leo": ("2B", "counting"),
            "Mia": ("2B", "counting"),
            "Zed": ("3A", None),
        }
        await table.press("space", "down", "space", "m", "enter", "k", "enter", "enter")
        await table.press("up", "space", "down", "down", "space", "d")
        assert "Ava and Zed will be deleted" in table.text
        await table.press("y")
    assert people() == {"Leo": ("3A", "counting"), "Mia": ("2B", "counting")}


@pytest.mark.usefixtures("school")
async def test_a_class_is_renamed_closed_or_deleted(people):
    async with playing(route=routes.ToClass()) as table:
        await table.press("k")
        await table.click("Rename this")
        await table.press(*"3a", "enter")
        assert "called 3A already" in table.text
        await table.press(*"[/", "enter", "k")
        assert people()["Ava"] == ("3a[/", "adding")
        await table.click("Close it")
        await table.press("y", "k")
        await table.click("Delete it")
        assert "The class 3A and its 1 pupil" in table.text
        await table.press("y")
        assert "No class" in table.lines[0]
    assert people() == dict.fromkeys(("Ava", "Leo", "Mia"), (None, "adding"))


@pytest.mark.usefixtures("school")
async def test_setup_lists_a_pupil_only_when_she_is_typed_for():
    async with playing(start=False) as table:
        await table.press("a")
        assert "Mia" not in table.text
        await table.press(*"mi", "down", "enter")
        assert table.app.sitting.plan.people == ["Ann", "Mia"]


@pytest.mark.usefixtures("school")
@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
async def test_progress_fits_and_shows_one_class_at_a_time(shutbox, size):
    shutbox(["people", "rename", "Mia", "W" * 20]), shutbox(["people", "add", "W" * 20, "--skill", "number-bonds"])
    for _ in range(12):
        practise("35 -7 -9 -6+2 12 -4 -3 45 n -5+4", "W" * 20)
    practise("35 -8", "Zed")
    async with playing(route=routes.ToRecords("progress"), size=size) as table:
        assert table.app.screen.query_one("#class").max_scroll_x == 0
        assert ("not yet" in table.text, "back" in table.text, "Zed" in table.text) == (True, True, False)
        await table.press("k", "enter")
        assert ("Ava" in table.text, "Zed" in table.text) == (False, True)


@pytest.mark.usefixtures("school")
async def test_reports_and_the_young_lesson_are_printed_for_the_class(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with playing(route=routes.ToTeach(), size=(200, 30)) as table:
        for choice, keys, words in (
            ("A report on", [], "3 pages"),
            ("ages 5 to 7", ["down", "enter"], "For the teacher"),
        ):
            await table.press("p")
            await table.click(choice)
            await table.press(*keys, "enter", *choice[-2:].strip(), "enter")
            await table.wait_for(words)


@pytest.mark.usefixtures("school")
async def test_an_absent_pupil_who_turns_up_is_absent_no_longer(database):
    async with playing(route=routes.ToTeach()) as table:
        await table.press("a", "ctrl+n", *"ava", "enter")
        assert table.game.players == ("Ava",)
    assert not any(pupil.is_absent for pupil in classroom(database).pupils)


async def test_a_pupil_with_no_skill_can_go_on_under_the_same_rules(shutbox):
    shutbox("people add Ava Leo --class 2B")
    async with playing([Player("Ava", practice=True)], "max-two") as table:
        await finish_the_game(table)
        await table.press("p", "enter")
        await table.click("The same again")
        assert (table.game.players, table.game.rules.max_tiles) == (("Leo",), 2)


@pytest.mark.usefixtures("school")
async def test_records_list_the_family_first_and_no_pupil_without_a_game():
    play(SHUT, "Ava"), play(SHUT, "Mum")
    async with playing(route=routes.ToRecords("stats")) as table:
        assert [str(option.prompt) for option in table.app.screen.query_one("#people").options] == ["Mum", "Ava"]


@pytest.mark.usefixtures("school")
async def test_pupils_are_ticked_with_one_click_and_moved_to_a_new_class_from_their_own(people):
    async with playing(route=routes.ToClass()) as table:
        for words in ("Mia", "Leo", "Move", "A new class"):
            await table.click(words)
        await table.press(*"3C", "enter")
        assert ("Moved Leo and Mia to 3C." in table.text, "2B" in table.lines[0]) == (True, True)
    assert [name for name, (class_name, _) in people().items() if class_name == "3C"] == ["Leo", "Mia"]


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_a_whole_class_s_progress_fits_when_it_first_appears(shutbox, size):
    shutbox(["people", "add", *CLASS, "--class", "2B"])
    for _ in range(4):
        practise("35 -8 -7+8 23 -5 -6 45 -9 -9+5+4+2", "Ada", options={"moves": "product"})
    async with playing(route=routes.ToTeach(), size=size) as table:
        with solver_held_up():
            await table.pilot.press("r")
        await table.settle()
        assert (table.app.screen.query_one("#class").max_scroll_x, "adding instead" in table.text) == (0, True)
