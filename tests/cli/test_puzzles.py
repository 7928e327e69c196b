import pytest

from shutbox import Rules, Solver
from shutbox.puzzles.store import PuzzleStore
from shutbox.storage.database import Database
from tests.puzzles.playing import answer, game_with_a_mistake, run_of, set_day
from tests.saved import json_of


def listed(shutbox, flags=""):
    return json_of(shutbox(f"puzzles --json {flags}"))["puzzles"]


def typed(move):
    return " ".join(map(str, move))


def a_wrong_move(puzzle):
    moves = (list(rated[0]) for rated in Solver(Rules()).moves(puzzle["roll"], puzzle["open"]))
    return next(move for move in moves if move not in puzzle["best"])


def test_json_lists_without_playing_or_writing(shutbox, home):
    puzzles = listed(shutbox, "--seed 1 --count 12")
    assert len(puzzles) == 12
    assert {puzzle["goal"] for puzzle in puzzles} == {"score", "shut", "beat"}
    for puzzle in puzzles:
        assert (puzzle["beat"] is not None) == (puzzle["goal"] == "beat")
        assert all(sum(move) == sum(puzzle["roll"]) and set(move) <= set(puzzle["open"]) for move in puzzle["best"])
    assert not home.exists()


def test_listed_puzzles_ignore_the_players_history(shutbox, monkeypatch):
    set_day(monkeypatch)
    answer(run_of(player="Player"), "++++--")
    set_day(monkeypatch, 1)
    flags = ("", "--seed 7", "--daily")
    with_history = [listed(shutbox, flag) for flag in flags]
    assert with_history == [listed(shutbox, f"{flag} --player Bob") for flag in flags]
    assert [len(puzzles) for puzzles in with_history] == [10, 10, 5]
    set_day(monkeypatch, 2)
    assert listed(shutbox, "--daily") != with_history[2]


def test_a_days_first_five_do_not_depend_on_the_count(shutbox):
    five, twelve = listed(shutbox, "--daily"), listed(shutbox, "--daily --count 12")
    assert (listed(shutbox, "--daily --count 2"), twelve[:5]) == (five[:2], five)
    assert len({str((puzzle["open"], sum(puzzle["roll"]))) for puzzle in twelve}) == 12


def test_a_count_beyond_the_supply_lists_what_there_is_and_says_so(shutbox):
    result = shutbox("puzzles --json --count 1000")
    assert f"only {len(json_of(result)['puzzles'])} puzzles" in result.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--count 0", "1 to 1000 puzzles, not 0"),
        ("--count -3 --json", "Try --count 1."),
        ("--count 1001", "Try --count 1000."),
        ("--count many", "--count"),
        ("--seed 1 --daily", "Choose one"),
        ("--mistakes --seed 0", "Choose one"),
        (f"--player {'a' * 21}", "too long"),
        ("--max-tiles 1 --json", "too few real choices"),
        ("--max-tiles 1", "Try the preset classic"),
    ],
)
def test_bad_input_exits_2_with_the_cause(shutbox, flags, cause):
    result = shutbox(f"puzzles {flags}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_plain_mode_plays_the_listed_puzzles_and_gives_reasons(shutbox):
    first, second = listed(shutbox, "--seed 1 --count 2")
    lines = ["", "banana", typed(first["open"]), "?", "m", "repeat", typed(first["best"][0])]
    result = shutbox("puzzles --seed 1 --count 2", *lines, typed(a_wrong_move(second)))
    said = result.stdout.splitlines()
    assert (result.exit_code, result.stdout.count(f"Open tiles: {typed(first['open'])}.")) == (0, 2)
    verdicts = [place for place, line in enumerate(said) if line.startswith(("Right!", "Not quite."))]
    assert [said[place].split()[0] for place in verdicts] == ["Right!", "Not"]
    assert all(said[place + 1].startswith(("Keeping", "Shutting")) for place in verdicts)
    assert said[-2:] == ["You got 1 of 2 right.", "1 missed puzzle will come back on another day."]
    assert "'banana' is not a list of tiles" in result.stdout
    assert "A tie counts half" in result.stdout


@pytest.mark.parametrize("lines", [[], ["q"]])
def test_plain_mode_ends_quietly_and_names_the_last_player_and_their_level(shutbox, lines):
    shutbox("play Ann --bot perfect", "q")
    answer(run_of(), "+++")
    result = shutbox("puzzles", *lines)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Goodbye.")
    assert result.stdout.startswith("Puzzles for Ann. Type help for the rules, or q to quit.\nLevel 2, 3 in a row.\n")


def test_mistakes_are_the_players_own(shutbox):
    assert "no finished games" in shutbox("puzzles --mistakes").stdout
    game_with_a_mistake("Ann", "Bob")
    assert [puzzle["best"] for puzzle in listed(shutbox, "--mistakes --player ann")] == [[[8]]]
    assert [puzzle["best"] for puzzle in listed(shutbox, "--mistakes --player Bob")] == [[[6]]]
    assert listed(shutbox, "--mistakes --player Bob --rules kids") == []
    result = shutbox("puzzles --mistakes --player Ann", "8")
    assert "Right! For a low score, 8 is best." in result.stdout
    assert len(PuzzleStore(Database(print)).solved_keys("Ann")) == 1
