"""Each person's level, missed puzzles and first tries. If the database fails, it warns and play goes on."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from operator import index
from typing import NamedTuple, TypeAlias

from shutbox.engine.actions import Roll, Shut
from shutbox.engine.names import name_key
from shutbox.engine.record import Player
from shutbox.engine.refusals import why_not_board
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import labels
from shutbox.play import daily
from shutbox.puzzles.puzzle import DAILY_COUNT, LEVELS, BoardAndRoll, Puzzle, PuzzleGoal
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import DamagedEntryError, decoding
from shutbox.storage.record_file import rules_key

_POINTS_IN_A_LEVEL = 3
_COST_OF_A_MISS = 2
"""A right answer earns one point, so the level settles where two answers in three are right."""
_MOST_POINTS = _POINTS_IN_A_LEVEL * len(LEVELS) - 1

DailyResults: TypeAlias = tuple[bool | None, ...]
"""For each of a day's puzzles, whether the first try was right, or None if there has been none."""
NOT_TRIED: DailyResults = (None,) * DAILY_COUNT

_CLASSIC = Rules()
_MOST_POSITIONS_REMEMBERED = 1000


class PuzzleProgress(NamedTuple):
    """A person's points, which decide their level, and their runs of right answers."""

    points: int = 0
    run: int = 0
    """Right answers in a row, which may go back over several days."""
    best_run: int = 0

    @property
    def level(self) -> int:
        return LEVELS[min(self.points, _MOST_POINTS) // _POINTS_IN_A_LEVEL]

    def after(self, *, is_right: bool) -> "PuzzleProgress":
        points = min(self.points, _MOST_POINTS)
        if not is_right:
            return PuzzleProgress(max(points - _COST_OF_A_MISS, 0), 0, self.best_run)
        return PuzzleProgress(min(points + 1, _MOST_POINTS), self.run + 1, max(self.best_run, self.run + 1))


class PuzzleStore:
    """Each person's level, the puzzles that they missed, and their first tries at each day's."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # What the database would not take is kept for as long as the program runs.
        self._unsaved_progress: dict[str, PuzzleProgress] = {}
        self._unsaved_tries: dict[tuple[str, Rules], dict[tuple[str, int], bool]] = {}

    def progress(self, name: str) -> PuzzleProgress:
        unsaved = self._unsaved_progress.get(name_key(name))
        return unsaved or self._database.try_read(lambda db: _read_progress(db, name)) or PuzzleProgress()

    def keep_for_level(self, name: str, puzzle: Puzzle, *, is_right: bool) -> PuzzleProgress:
        """Store an answer, and move the person's level by it."""
        player = name_key(name)

        def write(db: Connection) -> PuzzleProgress:
            # It is read here, where another window's answer cannot come between the reading and the writing.
            before = self._unsaved_progress.get(player) or _read_progress(db, name)
            progress = before.after(is_right=is_right)
            db.execute("REPLACE INTO puzzle_progress VALUES (?, ?, ?, ?)", (people.enrol(db, name), *progress))
            _write_answer(db, name, puzzle, is_right)
            return progress

        if progress := self._database.try_write(write):
            self._unsaved_progress.pop(player, None)
            return progress
        self._unsaved_progress[player] = self.progress(name).after(is_right=is_right)
        return self._unsaved_progress[player]

    def keep_for_day(self, name: str, puzzle: Puzzle, day: str, place: int, *, is_right: bool) -> None:
        """Store an answer to one of a day's puzzles. Only the first try sets the day's result."""

        def write(db: Connection) -> bool:
            row = (people.enrol(db, name), rules_key(puzzle.rules), day, place, is_right)
            db.execute("INSERT OR IGNORE INTO daily_puzzles VALUES (NULL, ?, ?, ?, ?, ?)", row)
            _write_answer(db, name, puzzle, is_right)
            return True

        if not self._database.try_write(write):
            self._unsaved_tries.setdefault((name_key(name), puzzle.rules), {}).setdefault((day, place), is_right)

    def keep(self, name: str, puzzle: Puzzle, *, is_right: bool) -> None:
        """Store an answer that only decides whether the puzzle comes back."""
        self._database.try_write(lambda db: _write_answer(db, name, puzzle, is_right))

    def due_again(self, name: str, rules: Rules, most: int) -> list[Puzzle]:
        """Puzzles missed before today and not solved since, the oldest first. Damaged ones are passed over."""
        query = """SELECT puzzle FROM puzzle_answers WHERE person = ? AND rules = ? AND NOT is_right AND day < ?
                   ORDER BY day, id"""

        def read(db: Connection) -> Iterator[Puzzle]:
            for (text,) in db.execute(query, (people.id_of(db, name), rules_key(rules), daily.today().isoformat())):
                with suppress(DamagedEntryError):
                    yield _from_json(rules, text)

        return self._database.try_read(lambda db: list(islice(read(db), most))) or []

    def positions_seen(self, name: str, rules: Rules) -> list[BoardAndRoll]:
        """The positions of a person's latest puzzles under these rules. Damaged ones are passed over."""
        query = "SELECT puzzle FROM puzzle_answers WHERE person = ? AND rules = ? ORDER BY id DESC LIMIT ?"

        def read(db: Connection) -> Iterator[BoardAndRoll]:
            for (text,) in db.execute(query, (people.id_of(db, name), rules_key(rules), _MOST_POSITIONS_REMEMBERED)):
                with suppress(DamagedEntryError), decoding("A puzzle is damaged."):
                    fields = json.loads(text)
                    yield Shut(fields["open"]).mask, tuple(sorted(Roll(fields["roll"]).faces))

        return self._database.try_read(lambda db: list(read(db))) or []

    def solved_keys(self, name: str) -> set[str]:
        """The keys of the puzzles whose last answer was right."""
        query = "SELECT question FROM puzzle_answers WHERE person = ? AND is_right"
        rows = self._database.try_read(lambda db: db.execute(query, (people.id_of(db, name),)).fetchall())
        return {key for (key,) in rows or ()}

    def daily_results(self, name: str, day: str, rules: Rules = _CLASSIC) -> DailyResults:
        """How the first tries at a day's puzzles went."""
        return self.daily_results_by_day(name, rules).get(day, NOT_TRIED)

    def daily_results_by_day(self, name: str, rules: Rules = _CLASSIC) -> dict[str, DailyResults]:
        query = "SELECT day, place, is_right FROM daily_puzzles WHERE person = ? AND rules = ?"

        def read(db: Connection) -> dict[tuple[str, int], bool]:
            rows = db.execute(query, (people.id_of(db, name), rules_key(rules)))
            return {(str(day), place): bool(is_right) for day, place, is_right in rows}

        tries = self._unsaved_tries.get((name_key(name), rules), {}) | (self._database.try_read(read) or {})
        days = sorted({day for day, _ in tries})
        return {day: tuple(tries.get((day, place)) for place in range(DAILY_COUNT)) for day in days}


def _read_progress(db: Connection, name: str) -> PuzzleProgress:
    """A figure that is missing or damaged is read as 0."""
    query = "SELECT points, run, best_run FROM puzzle_progress WHERE person = ?"
    row = db.execute(query, (people.id_of(db, name),)).fetchone()
    return PuzzleProgress(*(max(figure, 0) if isinstance(figure, int) else 0 for figure in row or ()))


def _write_answer(db: Connection, name: str, puzzle: Puzzle, is_right: bool) -> None:
    """Replace a person's last answer to a puzzle. The whole puzzle is stored, so that it can be asked again."""
    text, today = json.dumps(puzzle_to_json(puzzle)), daily.today().isoformat()
    row = (people.enrol(db, name), rules_key(puzzle.rules), puzzle.key, text, today, is_right)
    db.execute("REPLACE INTO puzzle_answers VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
    people.note_seen(db, Player(name))


def puzzle_to_json(puzzle: Puzzle) -> dict[str, object]:
    """A puzzle without its rules, as it is stored and as `puzzles --json` lists it."""
    return {
        "open": labels(puzzle.board),
        "roll": puzzle.faces,
        "goal": puzzle.goal,
        "beat": puzzle.beat,
        "best": [labels(move) for move in puzzle.best],
        "level": puzzle.level,
    }


def _from_json(rules: Rules, text: str) -> Puzzle:
    with decoding("A missed puzzle is damaged."):
        fields = json.loads(text)
        board, faces, goal = Shut(fields["open"]).mask, Roll(fields["roll"]).faces, PuzzleGoal(fields["goal"])
        beat = index(fields["beat"]) if goal is PuzzleGoal.BEAT else None
        best = tuple(Shut(move).mask for move in fields["best"])
        puzzle = Puzzle(rules, board, faces, goal, beat, best, index(fields["level"]))
        if why_not_board(rules, board) or not best or not set(best) < set(puzzle.moves):
            raise ValueError("a puzzle has a right move and a wrong one")
        return puzzle
