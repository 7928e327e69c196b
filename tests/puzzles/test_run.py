import subprocess
from datetime import date

import pytest

from shutbox import Rules, Shut
from shutbox.engine.errors import IllegalActionError
from shutbox.engine.tiles import as_list, front, read_tiles
from shutbox.puzzles.maker import listed_puzzles
from shutbox.puzzles.puzzle import PuzzlePlan
from shutbox.puzzles.run import Answer
from shutbox.puzzles.store import PuzzleProgress, PuzzleStore
from shutbox.storage.database import Database
from shutbox.storage.games import GameStore
from tests.puzzles.playing import DAY, answer, game_with_a_mistake, make_next, run_of, set_day
from tests.storage.files import SHUTBOX, copy_fixture, sql


def progress(name="Ann"):
    return PuzzleStore(Database(print)).progress(name)


def test_the_level_rises_and_falls_and_the_puzzles_follow_it():
    asked = answer(run_of(count=11), "+++++++---+")
    assert [puzzle.level for puzzle in asked] == [1, 1, 1, 2, 2, 2, 3, 3, 2, 2, 1]
    assert len({puzzle.key for puzzle in asked}) == 11


@pytest.mark.parametrize(
    ("points", "is_right", "level"), [(0, False, 1), (14, True, 5), (14, False, 5), (13, False, 4), (10**6, True, 5)]
)
def test_the_level_stays_within_its_bounds(points, is_right, level):
    assert PuzzleProgress(points).after(is_right=is_right).level == level


def test_the_level_and_the_runs_outlive_the_program_and_belong_to_one_person():
    answer(run_of(), "++++-+")
    answer(run_of(player="ANN"), "+")
    assert (progress().level, progress().run, progress().best_run) == (2, 2, 4)
    assert progress("Bob") == PuzzleProgress()


def test_puzzles_whose_answers_can_be_looked_up_leave_the_level_alone():
    game = game_with_a_mistake()
    for plan, results in (({"seed": 1}, "++++"), ({"day": DAY}, "++++"), ({"games": (game,)}, "+")):
        answer(run_of(**plan), results)
    assert progress() == PuzzleProgress()


def test_a_position_from_an_earlier_set_does_not_come_back(monkeypatch):
    monkeypatch.setattr("shutbox.puzzles.run.fresh_seed", lambda: 1)
    asked = [puzzle for _ in range(4) for puzzle in answer(run_of(), "+-+-")]
    assert len({(puzzle.board, puzzle.moves) for puzzle in asked}) == 16


@pytest.mark.parametrize(("given", "other"), [(Shut(9, 3), Shut(7, 5)), (Shut(9, 2, 1), Shut(9, 2, 1))])
def test_the_best_move_is_set_beside_the_wrong_answer_or_the_most_tempting_move(given, other):
    puzzle = listed_puzzles(PuzzlePlan(day="2026-12-27"))[4]
    reason = Answer(puzzle, given.mask).reason()
    assert (reason.better.choice, reason.other.choice) == (Shut(9, 3), other)


def test_tiles_that_are_no_move_cost_nothing():
    run = run_of()
    make_next(run)
    with pytest.raises(IllegalActionError):
        run.mark_answer(run.advance().board)
    assert (run.answer, set(run.results)) == (None, {None})


def test_a_missed_puzzle_comes_back_on_later_days_until_it_is_solved(monkeypatch):
    set_day(monkeypatch)
    _, missed = answer(run_of(), "+-")
    assert PuzzleStore(Database(print)).due_again("Ann", Rules(), 9) == []
    set_day(monkeypatch, 1)
    assert PuzzleStore(Database(print)).due_again("Bob", Rules(), 9) == []
    assert PuzzleStore(Database(print)).due_again("Ann", Rules(tiles=10), 9) == []
    assert answer(run_of(), "-") == [missed]
    set_day(monkeypatch, 5)
    run = run_of()
    assert (answer(run, "+"), run.is_returning) == ([missed], True)
    set_day(monkeypatch, 9)
    assert PuzzleStore(Database(print)).due_again("Ann", Rules(), 9) == []


def test_missed_puzzles_take_every_third_place_and_never_enter_a_seeded_set(monkeypatch):
    set_day(monkeypatch)
    missed = answer(run_of(seed=3), "----")
    set_day(monkeypatch, 1)
    assert answer(run_of(seed=4), "+") == listed_puzzles(PuzzlePlan(seed=4))[:1]
    monkeypatch.setattr("shutbox.puzzles.run.fresh_seed", lambda: 1)
    assert answer(run_of(), "+++++++")[::3] == missed[:3]


def test_a_days_puzzles_go_on_where_they_stopped_and_only_first_tries_count():
    first_two = answer(run_of(day=DAY), "+-")
    assert PuzzleStore(Database(print)).daily_results("ann", DAY) == (True, False, None, None, None)
    rest = run_of(day=DAY)
    assert first_two + answer(rest, "++-") == listed_puzzles(PuzzlePlan(day=DAY))
    again = run_of(day=DAY)
    answer(again, "+++++")
    assert (rest.is_over, rest.is_second_try, again.is_second_try) == (True, False, True)
    assert PuzzleStore(Database(print)).daily_results_by_day("Ann") == {DAY: (True, False, True, True, False)}
    assert run_of(day=DAY, count=7).results == [True, False, True, True, False, None, None]


def test_two_windows_add_to_one_level_and_share_one_first_try():
    one, other = run_of(), run_of()
    for run in (one, other, one, other):
        answer(run, "+")
    assert (progress().level, progress().run) == (2, 4)
    one, other = run_of(day=DAY), run_of(day=DAY)
    answer(one, "-")
    answer(other, "+")
    assert PuzzleStore(Database(print)).daily_results("Ann", DAY)[0] is False


@pytest.mark.parametrize(
    "damage",
    [
        "'{'",
        "x'ff00'",
        "'[]'",
        "json_set(puzzle, '$.best', json('[[12]]'))",
        "json_set(puzzle, '$.best', json('[]'))",
        "json_set(puzzle, '$.roll', json('[9]'))",
        "json_set(puzzle, '$.open', json('[1, 12]'))",
        "json_set(puzzle, '$.goal', 'beat', '$.beat', 'x')",
    ],
)
def test_a_damaged_row_spoils_only_itself(home, monkeypatch, damage):
    set_day(monkeypatch)
    *_, whole = answer(run_of(), "++--")
    sql(home / "games.db", f"UPDATE puzzle_answers SET puzzle = {damage} WHERE question != ?", whole.key)
    sql(home / "games.db", "UPDATE puzzle_progress SET points = 'x', run = -4")
    set_day(monkeypatch, 1)
    assert answer(run_of(), "+") == [whole]
    assert progress() == PuzzleProgress(1, 1, 2)


def test_with_nowhere_to_write_it_warns_once_and_keeps_count(home):
    home.write_text("a file in the folder's place")
    warnings = []
    store = PuzzleStore(Database(warnings.append))
    answer(run_of(store), "+++")
    answer(run_of(store, day=DAY), "-+")
    assert (len(warnings), store.progress("Ann").level) == (1, 2)
    assert store.daily_results("Ann", DAY) == (False, True, None, None, None)


def test_a_released_database_takes_puzzles_and_keeps_its_games(home):
    copy_fixture(1, home)
    answer(run_of(), "+")
    assert (progress().run, len(GameStore(Database(print)).history(9))) == (1, 3)


def test_killed_as_a_verdict_appears_the_answer_is_not_lost():
    puzzles = listed_puzzles(PuzzlePlan(day=date.today().isoformat()))
    command = [*SHUTBOX, "puzzles", "--daily", "--player", "Ann"]
    for done, puzzle in enumerate(puzzles[:2], start=1):
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
            next(shown for shown in game.stdout if shown.endswith(":\n"))
            print(as_list(puzzle.best[0]), file=game.stdin, flush=True)
            assert game.stdout.readline().startswith("Right!")
            game.kill()
        assert PuzzleStore(Database(print)).daily_results("Ann", date.today().isoformat()).count(True) == done


def test_a_games_mistakes_are_those_of_its_people_and_solved_ones_come_last():
    record = game_with_a_mistake("Ann", "Bob")
    both = listed_puzzles(PuzzlePlan.for_mistakes_in(record))
    assert [(puzzle.faces, puzzle.best) for puzzle in both] == [((3, 5), (front(8),)), ((3, 3), (front(6),))]
    assert listed_puzzles(PuzzlePlan(player="bob", games=(record, record))) == both[1:]
    assert listed_puzzles(PuzzlePlan.for_mistakes_in(record), {both[0].key}) == both[::-1]
    assert both[0].board == read_tiles("1-9")
