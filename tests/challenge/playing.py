"""Challenges for tests, on any day."""

from datetime import date

from shutbox.challenge.challenge import Challenges
from shutbox.engine.record import Player
from shutbox.engine.tiles import labels
from shutbox.play.plan import Plan
from tests.saved import first_moves, sitting

DAY = date(2030, 3, 18)
"""On this day, always making the first listed move scores 22, and best play scores 14."""


def play_box(name, day, *, most=10_000, helped=False):
    """Play a day's box with the first listed moves. Returns the lines that would do the same in plain mode."""
    own = sitting(Plan(players=(Player(name),)))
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
    run.take(run.making()())
    for is_right in rights:
        run.advance()
        move = next(move for move in run.puzzle.moves if (move in run.puzzle.best) == bool(is_right))
        run.give(move)
        lines.append(" ".join(map(str, labels(move))))
    own.database.close()
    return lines
