from textual import events

from shutbox.engine.record import Player
from shutbox.people.enrolment import add_people
from shutbox.people.roster import roster
from shutbox.tui.kit import routes
from tests.saved import play, sitting
from tests.tui.driving import playing

CLASS = [f"Pupil {number}" for number in range(1, 41)]


def know(*names, practice=False):
    add_people(sitting().database, names, practice=practice)


def known():
    return {row.name: row.games for row in roster(sitting().database)}


def seats(table):
    return table.app.sitting.plan.players


async def test_a_typed_name_is_new_beside_a_longer_one_who_keeps_her_help():
    know("Miah", practice=True)
    async with playing(start=False) as table:
        await table.press("a", *"Mia", "enter", "a", *"mi", "down", "enter")
        assert seats(table) == (Player("Ann"), Player("Mia"), Player("Miah", practice=True))
        assert known() == {"Miah": 0}


async def test_seats_move_and_whoever_sits_out_is_first_to_come_back():
    know("Ann")
    know(*CLASS)
    async with playing(["Ann", "Bob", "Cat"], start=False, size=(60, 20)) as table:
        for words in ("Cat", "Move up", "Ann", "Sit out", "Add a player", "OK"):
            await table.click(words)
        assert [player.name for player in seats(table)] == ["Cat", "Bob", "Ann"]


async def test_setup_has_no_word_of_a_class():
    async with playing(start=False) as table:
        await table.press("a")
        table.app.post_message(events.Paste("\r".join(CLASS)))
        await table.settle()
        assert ("a class" in table.text, "one name at a time" in table.text) == (False, True)


async def test_a_name_that_never_played_is_not_kept():
    async with playing(start=False) as table:
        await table.press("a", *"Dda", "enter", "a", *"leo", "enter")
        for old, new in (("Dda", "Dad"), ("leo", "Mum"), ("Mum", "Leo")):
            await table.click(old)
            await table.click("Seat somebody else")
            await table.press(*new, "enter")
        await table.press("a")
        assert "Dda" not in table.text
    again = sitting()
    again.recall()
    assert ([player.name for player in again.plan.players], known()) == (["Ann", "Dad", "Leo"], {})


async def test_a_seat_can_be_renamed_and_a_persons_games_follow():
    play("11", "Mai")
    async with playing(["Mai", "Dda"], start=False) as table:
        for old, new in (("Mai", "Mia"), ("Dda", "Dad")):
            await table.click(old)
            await table.click("Rename")
            await table.press(*new, "enter")
        assert [player.name for player in seats(table)] == ["Mia", "Dad"]
    assert known() == {"Mia": 1}


async def test_naming_player_asks_whether_the_history_is_theirs():
    async with playing(["Player"]) as table:
        await table.play_to_the_result()
        await table.press("c", "right", "enter", "enter", *"Mia", "enter")
        assert "Was it Mia who played as Player?" in table.text
        await table.press("y")
        assert (known(), seats(table)) == ({"Mia": 1}, (Player("Mia"),))


async def test_records_merge_rename_and_remove_people_who_have_no_games():
    know("Mai", "Bob")
    know("Mia", practice=True)
    async with playing(["Mai"], route=routes.ToRecords("stats")) as table:
        await table.press("down", "e", "down", "enter", "enter")
        assert "Mai will become part of Mia" in table.text
        await table.press("y")
        assert seats(table) == (Player("Mia", practice=True),)
        await table.press("down", "e", "enter", *"[/", "enter")
        for words in ("Bob", "Rename or remove", "Remove for good", "Remove  y"):
            await table.click(words)
        assert known() == {"[/": 0}


async def test_playing_again_follows_a_rename_in_another_window(shutbox):
    async with playing(["Mai"]) as table:
        await table.play_to_the_result()
        shutbox("people rename Mai Mia")
        await table.press("enter", "space")
        assert (table.game.players, known()) == (("Mia",), {"Mia": 1})
