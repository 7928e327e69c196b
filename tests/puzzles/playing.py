"""Playing puzzles in tests."""

from datetime import date, timedelta

from shutbox import Rules
from shutbox.play import daily
from shutbox.puzzles.puzzle import PuzzlePlan
from shutbox.puzzles.run import PuzzleRun
from shutbox.puzzles.store import PuzzleStore
from shutbox.storage.database import Database
from tests.saved import play

DAY = "2026-03-14"


def set_day(monkeypatch, days_later=0):
    monkeypatch.setattr(daily, "today", lambda: date.fromisoformat(DAY) + timedelta(days_later))


def run_of(store=None, **plan):
    return PuzzleRun(PuzzlePlan(**{"player": "Ann", **plan}), store or PuzzleStore(Database(print)))


def move_for(puzzle, is_right):
    return next(move for move in puzzle.moves if (move in puzzle.best) == is_right)


def answer(run, marks):
    """Answer a puzzle for each sign, `+` rightly and `-` wrongly, making the next ahead as the screen does."""
    asked = []
    for mark in marks:
        make_next(run)
        asked.append(run.advance())
        make_next(run)
        run.mark_answer(move_for(asked[-1], mark == "+"))
    return asked


def make_next(run):
    if make := run.puzzle_maker():
        run.add_made(make())


def game_with_a_mistake(*names):
    """The first player shuts 4 + 3 + 1 where the 8 is best. Any second player shuts 3 + 2 + 1 for a 6."""
    script = "35 -4+3+1 11 -2 11" + " 33 -3+2+1 11" * (len(names) > 1)
    return play(script, *names, rules=Rules(roll_off=False)).whole_record
