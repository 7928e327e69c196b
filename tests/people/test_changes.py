"""Everything that is stored of a person follows a rename or a merge."""

import pytest

from shutbox import Rules
from shutbox.engine.record import Player
from shutbox.puzzles.maker import puzzle_set
from shutbox.puzzles.store import PuzzleStore
from shutbox.storage.files import database_path
from shutbox.storage.people import tables_of_a_person
from tests.saved import NINE, SHUT, json_of, play
from tests.storage import files


def dump():
    return files.dump(database_path())


def listed(shutbox):
    return [(one["name"], one["games"], one["help"]) for one in json_of(shutbox("people --json"))["people"]]


def figures(shutbox):
    return [json_of(shutbox(f"{report} --json")) for report in ("stats", "standings", "progress", "history", "people")]


@pytest.fixture
def family(shutbox):
    """Mai has played alone, in practice with Tom, with Dad, and a puzzle."""
    play(SHUT, "Mai")
    play(f"{SHUT}", Player("Mai", practice=True), Player("Tom", practice=True))
    play(f"{NINE} {SHUT}", "Mai", "Dad")
    shutbox("puzzles --player Mai --plain --seed 1", "m", "1", "2", "3", "4", "5", "6", "7", "8", "9")


def test_every_table_of_a_person_refers_to_them(database):
    query = """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
               WHERE t.type = 'table' AND c.name = 'person'"""
    assert database.read(lambda db: [name for (name,) in db.execute(query)]) == database.read(tables_of_a_person)


def test_a_rename_changes_the_name_and_nothing_else(shutbox, family):
    before = figures(shutbox)
    assert shutbox("people rename mai Mia").stdout == "Mai is now Mia.\n"
    assert str(figures(shutbox)) == str(before).replace("Mai", "Mia")
    assert "mai" not in dump().lower()


def test_a_merge_joins_two_histories_in_the_order_played(shutbox):
    for name, script in (("Mai", SHUT), ("Mia", SHUT), ("Mai", SHUT), ("Mia", NINE)):
        play(script, Player(name, practice=script == SHUT))
    assert "--merge" in shutbox("people rename Mai Mia").stderr
    assert shutbox("people rename Mai Mia --merge").exit_code == 0
    merged = figures(shutbox)
    shutbox("people remove Mia --yes")
    for script in (SHUT, SHUT, SHUT, NINE):
        play(script, Player("Mia", practice=script == SHUT))
    assert [merged[place] for place in (0, 2, 4)] == [figures(shutbox)[place] for place in (0, 2, 4)]


def test_of_two_first_tries_on_one_day_the_earlier_counts(shutbox):
    play(NINE, "Mai", daily=True)
    play(SHUT, "Mia", daily=True)
    shutbox("people rename Mai Mia --merge")
    counted, apart = json_of(shutbox("stats Mia --json"))["stats"]
    assert (counted["games"], counted["best"], counted["daily_streak"]["now"], apart["best"]) == (1, 9, 1, 0)


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("rename Mai Dad --merge", "both sat in game 3"),
        ("rename Maj Mia", "Did you mean Mai?"),
        ("remove Maj --yes", "Did you mean Mai?"),
        ("remove Mai", "add --yes"),
        (f"rename Mai {'x' * 21}", "too long"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(shutbox, family, command, words):
    before = dump()
    result = shutbox(f"people {command}")
    assert (result.exit_code, words in result.stderr, dump()) == (2, True, before)


@pytest.mark.parametrize(("earlier", "later"), [("Mai", "Mia"), ("Mia", "Mai")])
def test_of_two_tries_at_a_days_puzzles_the_earlier_counts(shutbox, database, earlier, later):
    store, (puzzle,) = PuzzleStore(database), puzzle_set(Rules(), seed=1, count=1)
    for name in (earlier, later):
        for place in range(5):
            store.keep_for_day(name, puzzle, "2030-03-18", place, is_right=name == later)
    shutbox("people rename Mai Mia --merge")
    assert store.daily_results("Mia", "2030-03-18") == (False,) * 5


def test_a_name_that_was_only_put_down_for_a_game_is_free(shutbox):
    play(SHUT, "Mai")
    shutbox("play Mia Dad --plain", "q")
    assert (shutbox("people rename Mai Mia").stdout, listed(shutbox)) == ("Mai is now Mia.\n", [("Mia", 1, "none")])


def test_names_with_accents_sort_with_their_plain_letters(shutbox):
    in_order = ["Álvaro", "Émile", "Eva", "Łukasz", "Mia", "Øystein", "Zoe"]
    for name in reversed(in_order):
        play(SHUT, Player(name, practice=True))
    assert [row["name"] for row in json_of(shutbox("stats --json"))["stats"]] == in_order
    assert [row["name"] for row in json_of(shutbox("progress --json"))["players"]] == in_order
    assert [line.split(",")[0] for line in shutbox("progress --csv").stdout.splitlines()[1:]] == in_order


def test_a_command_line_neither_uses_nor_changes_a_persons_help(shutbox):
    shutbox("people add Mia --practice")
    assert not play(SHUT, "Mia").record.players[0].practice
    assert listed(shutbox) == [("Mia", 1, "practice")]


@pytest.mark.parametrize("version", [1, 5])
def test_the_people_of_a_released_database_are_known_and_can_be_renamed(shutbox, version):
    files.copy_fixture(version, database_path().parent)
    names = {entry["name"] for entry in json_of(shutbox("stats --json"))["stats"]}
    assert names <= {name for name, _, _ in listed(shutbox)}
    for name in names:
        before = json_of(shutbox(["stats", name, "--json"]))
        shutbox(["people", "rename", name, f"{name} X"])
        assert str(json_of(shutbox(["stats", f"{name} X", "--json"]))).replace(" X'", "'") == str(before)
