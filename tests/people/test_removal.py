"""After a removal, no file in the data folder has that person, and other people's figures are as they were."""

import shutil
from contextlib import closing

import pytest

from shutbox.engine.record import Player
from shutbox.storage.connection import connect
from tests.people.test_changes import listed
from tests.saved import NINE, SHUT, json_of, play
from tests.storage.files import FIXTURES, contents, copy_fixture, files_with, sql, zero_page

CHILD = "Maimie"


@pytest.fixture
def family(shutbox):
    """The child has played alone, in practice with Tom, with Dad, a puzzle, and as a computer's name."""
    play(SHUT, CHILD)
    play(SHUT, Player(CHILD, practice=True), Player("Tom", practice=True))
    play(f"{NINE} {SHUT}", CHILD, "Dad")
    play(SHUT, "Tom", Player(CHILD, bot="greedy"))
    shutbox(f"puzzles --player {CHILD} --plain --seed 1", "m", *"123456789")
    shutbox(f"play {CHILD} Dad --plain", "q")


def remove(shutbox, name=CHILD):
    result = shutbox(["people", "remove", name, "--yes"])
    assert result.exit_code == 0, result.output
    return result.stdout


def players(shutbox):
    return [game["players"] for game in json_of(shutbox("history --json"))["games"]]


def test_removing_leaves_a_guest_each_and_other_peoples_figures_alone(shutbox, home, family):
    dad = json_of(shutbox("stats Dad --json"))
    play(f"{NINE} {NINE}", "Tom", "Ann")
    remove(shutbox), remove(shutbox, "Tom")
    assert players(shutbox) == [["Guest 2", "Ann"], ["Guest", "Dad"]]
    assert (listed(shutbox), json_of(shutbox("stats Dad --json"))) == ([("Ann", 1, "none"), ("Dad", 1, "none")], dad)
    assert files_with(CHILD, home) == []


def test_a_childs_answers_leave_a_game_that_she_shared(shutbox, home, family):
    assert sql(home / "games.db", "SELECT game, seat FROM practice_events") == [(2, 0)]
    remove(shutbox)
    assert sql(home / "games.db", "SELECT * FROM practice_events") == []
    assert json_of(shutbox("export 2"))["players"] == [{"name": "Guest"}, {"name": "Tom", "practice": True}]


def test_somebody_who_plays_as_guest_is_a_new_person(shutbox, family):
    remove(shutbox)
    play(SHUT, "Guest")
    assert "together" not in shutbox("stats Guest --plain").stdout
    assert shutbox("people rename Guest Gus").exit_code == 0
    assert players(shutbox)[0::2] == [["Gus"], ["Guest", "Dad"]]


def test_nothing_is_left_in_the_log_while_another_window_is_open(shutbox, home, family):
    with closing(connect(home / "games.db")) as window:
        window.execute("PRAGMA secure_delete = OFF")  # As in some builds of SQLite, under an older release.
        window.execute("INSERT INTO settings VALUES ('old', ?)", (CHILD * 2000,))
        window.execute("DELETE FROM settings WHERE name = 'old'")
        remove(shutbox)
        assert files_with(CHILD, home) == []


@pytest.mark.parametrize("name", ["Álvaro", "Émile", "Zoë 李"])
def test_the_copy_from_an_upgrade_is_named_in_the_question_and_deleted(shutbox, home, name):
    copy_fixture(9, home)
    assert "games.version-9.db" in shutbox(["people", "remove", name]).stdout
    assert files_with(name, home) == ["games.db", "games.version-9.db"]
    remove(shutbox, name)
    assert (files_with(name, home), sorted(contents(home))) == ([], ["games.db"])


def test_a_copy_that_never_had_her_is_kept(shutbox, home):
    copy_fixture(5, home)
    play(SHUT, CHILD)
    assert ("version-5" in remove(shutbox), (home / "games.version-5.db").exists()) == (False, True)


def test_a_restores_copy_is_written_again_without_her_even_under_an_earlier_name(shutbox, home, family):
    shutbox(["restore", home / "games.db", "--yes"])
    shutbox(f"people rename {CHILD} Maisie")
    shutbox("delete 4 --yes")
    assert "taken out of before-restore-1.zip" in remove(shutbox, "Maisie")
    shutbox(["restore", home / "before-restore-1.zip", "--yes"])
    assert players(shutbox)[1:] == [["Guest", "Dad"], ["Guest", "Tom"]]
    assert [name for name, *_ in listed(shutbox)] == ["Tom", "Dad"]


@pytest.mark.parametrize("file", ["backups/autumn/all.zip", "backups/monday", ".old/ALL.ZIP"])
def test_a_backup_in_a_folder_within_the_data_folder_is_written_again(shutbox, home, family, file):
    (home / file).parent.mkdir(parents=True)
    shutbox(["backup", home / file])
    assert f"taken out of {file}" in remove(shutbox)
    assert (files_with(CHILD, home), files_with("Dad", home)) == ([], [file, "games.db"])


def test_a_users_own_file_in_a_folder_within_the_data_folder_is_left(shutbox, home, family):
    (home / ".school").mkdir()
    (home / ".school" / "report.part-1.txt").write_text(CHILD)
    remove(shutbox)
    assert files_with(CHILD, home) == [".school/report.part-1.txt"]


def test_a_restores_copy_of_an_older_format_is_written_again_too(shutbox, home):
    shutil.copy(FIXTURES / "backup-9.zip", copy_fixture(9, home).with_name("before-restore-1.zip"))
    remove(shutbox, "Álvaro")
    assert (files_with("Álvaro", home), files_with("Mum", home)) == ([], ["before-restore-1.zip", "games.db"])


def test_copies_that_do_not_read_whole_are_named_and_deleted(shutbox, home, family):
    sound = shutil.copy(home / "games.db", home.parent / "sound.db")
    zero_page(home / "games.db", sql(sound, "SELECT rootpage FROM sqlite_master WHERE name = 'actions'")[0][0])
    shutil.copy(home / "games.db", home / "games.damaged-1.db")
    shutbox(["restore", sound, "--yes"])
    (home / "before-restore-2.zip").write_bytes((home / "before-restore-1.zip").read_bytes()[:-30])
    (home / "shutbox-error-1.txt").write_text(f"KeyError: '{CHILD}'")
    listed_copies = "before-restore-1.zip, before-restore-2.zip, games.damaged-1.db, shutbox-error-1.txt."
    assert (f"will be deleted: {listed_copies}" in remove(shutbox), sorted(contents(home))) == (True, ["games.db"])
