"""Challenges for tests, on any day."""

from datetime import date
from unittest.mock import patch

from shutbox import Rules
from shutbox.engine.record import Player
from shutbox.engine.tiles import labels
from shutbox.face_up.store import FaceUpStore, daily_plan
from shutbox.play import daily
from shutbox.play.plan import Plan
from shutbox.puzzles.puzzle import PuzzlePlan
from shutbox.puzzles.run import PuzzleRun
from shutbox.puzzles.store import PuzzleStore
from shutbox.storage import settings
from tests.saved import first_moves, sitting
from tests.tower.climbing import climbed, typed

DAY = date(2030, 3, 18)


def play_old_box(name, day, *, most=10_000, helped=False):
    """Play a classic daily game with the first listed moves, as if before the upgrade to format 12."""
    own = sitting(Plan(players=(Player(name),), daily=True))
    with on(day):
        box = own.start()
    if helped:
        box.toggle_coach()
    first_moves(box, most)
    settings.remember(own.database, last_challenge_game=box.save_state.game_id)
    own.database.close()


def climb(name, day, **options):
    """Climb a day's tower on its day, carelessly. Returns the lines that would do the same in plain mode."""
    with on(day):
        return typed(climbed(name, day=day, **options).steps)


def answer_puzzles(name, day, rights):
    """Answer a day's next puzzles, rightly or wrongly. Returns the lines that would do the same in plain mode."""
    own, lines = sitting(), []
    run = PuzzleRun(PuzzlePlan(Rules(), name, day=day.isoformat()), PuzzleStore(own.database))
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
    plan = daily_plan(FaceUpStore(own.database), name, day)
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
