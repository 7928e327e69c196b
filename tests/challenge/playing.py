"""Challenges for tests, on any day."""

from datetime import date
from unittest.mock import patch

from shutbox.challenge.challenge import Challenges
from shutbox.engine.record import Player
from shutbox.engine.tiles import labels
from shutbox.play import daily
from shutbox.play.plan import Plan
from tests.saved import first_moves, sitting

DAY = date(2030, 3, 18)
"""On this day, always making the first listed move scores 22, and best play scores 14."""


def play_box(name, day, *, most=10_000, helped=False):
    """Play a box on its day, with the first listed moves. Returns the lines that would do the same in plain mode."""
    own = sitting(Plan(players=(Player(name),)))
    with on(day):
        box = Challenges(own).take_up(name, day).play_box()
    if helped:
        box.toggle_coach()
    lines = first_moves(box, most)
    own.remember_plan()
    own.database.close()
    return lines


def answer_puzzles(name, day, rights):
    """Answer a day's next puzzles, rightly or wrongly. Returns the lines that would do the same in plain mode."""
    own, lines = sitting(), []
    run = Challenges(own).take_up(name, day).puzzle_run()
    run.add_made(run.puzzle_maker()())
    for is_right in rights:
        run.advance()
        move = next(move for move in run.puzzle.moves if (move in run.puzzle.best) == bool(is_right))
        run.mark_answer(move)
        lines.append(" ".join(map(str, labels(move))))
    own.database.close()
    return lines


def solve_face_up(name, day, *, hinted=False):
    """Solve a day's face-up box. Returns the lines that would do the same in plain mode."""
    own, lines = sitting(), []
    plan = Challenges(own).take_up(name, day).face_up_plan
    run = plan.open(plan.deal())
    if hinted:
        run.hint()
    while not run.is_solved:
        move = run.box.winning_move(run.board, run.place)
        run.shut(move)
        lines.append(" ".join(map(str, labels(move))))
    own.database.close()
    return lines


def on(day):
    """Make it this day, for the length of a `with`."""
    return patch.object(daily, "today", lambda: day)
