"""Each person's boxes: which to play, where they left it, and its stars.

A row's `box` is `journey 12`, `daily 2030-03-18`, or `free` followed by the box's rolls and rules. If the database
fails, it warns, and the rows are kept until the program ends.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from operator import index
from sqlite3 import Row
from typing import NamedTuple

from shutbox.engine.actions import Roll, Shut
from shutbox.engine.names import name_key
from shutbox.engine.presets import PRESETS, Named, named_after_preset
from shutbox.engine.record import Player
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import labels
from shutbox.face_up import dealing
from shutbox.face_up.box import LEVELS, FaceUpBox
from shutbox.face_up.journey import BOXES_IN_A_CHAPTER, MOST_STARS, NUMBERS, Journey, chapter_of, journey_box, place_of
from shutbox.face_up.run import Attempt, FaceUpRun
from shutbox.play import daily
from shutbox.play.seeded_dice import fresh_seed
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import DamagedEntryError, decoding
from shutbox.storage.record_file import rules_key
from shutbox.text.question import Question


class FaceUpResult(NamedTuple):
    """How a box stands for one person."""

    attempt: Attempt = Attempt()
    stars: int = 0
    """0 until it is solved. For a daily box these are the first solution's; for any other, the best."""
    is_helped: bool = False
    """Whether the solution that earned the stars had a hint."""
    is_late: bool = False
    """Whether a daily box was opened after its day."""
    level: int | None = None

    @property
    def keeps_streak(self) -> bool:
        return bool(self.stars) and not (self.is_helped or self.is_late)


class FaceUpStore:
    """Opens boxes where each person left them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[str, dict[str, FaceUpResult]] = {}

    def journey(self, name: str) -> Journey:
        results = self._results(name, "journey ")
        stars = {number: results.get(str(number), FaceUpResult()).stars for number in NUMBERS}
        return Journey({number: earned for number, earned in stars.items() if earned})

    def dailies(self, name: str) -> dict[date, FaceUpResult]:
        """Each day whose box a person has begun."""
        found = {}
        for day, result in self._results(name, "daily ").items():
            with suppress(ValueError):
                found[date.fromisoformat(day)] = result
        return found

    def dealt_and_solved(self, name: str) -> list[FaceUpResult]:
        """The boxes that a person has solved outside the journey and the dailies."""
        return [result for result in self._results(name, "free ").values() if result.stars]

    def unfinished_box(self, name: str, rules: Rules, level: int | None) -> FaceUpBox | None:
        """The latest box that a person dealt under these rules and has not solved, if it is of this level or any."""
        for key, result in reversed(self._results(name, "free ").items()):
            rolls, _, its_rules = key.partition(" under ")
            if its_rules == rules_key(rules) and not result.stars:
                with suppress(DamagedEntryError), decoding("A face-up box is damaged."):
                    box = FaceUpBox(rules, [Roll(*map(int, faces)).faces for faces in rolls.split()])
                    if box.random_chance and level in (None, box.level):
                        return box
        return None

    def open(self, name: str, key: str, box: FaceUpBox, day: date | None = None) -> FaceUpRun:
        """A box as it was left. A `day`'s box that is solved is shown solved, and only its first solution counts."""
        is_late = day is not None and day < daily.today()  # A box that is open at midnight keeps its day.

        def after(before: FaceUpResult, attempt: Attempt) -> FaceUpResult:
            attempt = attempt.after(before.attempt, box)
            stars = attempt.stars if attempt.solves(box) else 0
            if before.stars and (day or stars <= before.stars):
                return before._replace(attempt=attempt, level=box.level)
            return FaceUpResult(attempt, stars, attempt.is_hinted, is_late, box.level)

        def save(attempt: Attempt) -> Attempt:
            unsaved = self._unsaved.setdefault(name_key(name), {})

            def write(db: Connection) -> FaceUpResult:
                # It is read here, so that stars earned and help taken in another window stand.
                result = after(unsaved.get(key) or _read(db, name, key).get(key, FaceUpResult()), attempt)
                _write(db, name, key, result)
                return result

            if result := self._database.try_write(write):
                unsaved.pop(key, None)
            else:
                result = unsaved[key] = after(self._result(name, key), attempt)
            return result.attempt

        run = FaceUpRun(box, self._result(name, key).attempt, save)
        return FaceUpRun(box, Attempt(was_shown=run.attempt.was_shown), save) if run.is_solved and not day else run

    def _result(self, name: str, key: str) -> FaceUpResult:
        return self._results(name, key).get("", FaceUpResult())

    def _results(self, name: str, prefix: str) -> dict[str, FaceUpResult]:
        """The boxes whose keys begin so, the oldest first, by the rest of their keys."""
        stored = self._database.try_read(lambda db: _read(db, name, prefix)) or {}
        results = stored | self._unsaved.get(name_key(name), {})
        return {key.removeprefix(prefix): result for key, result in results.items() if key.startswith(prefix)}


class FaceUpPlan(NamedTuple):
    """A box that has yet to be dealt."""

    named: Named
    title: str
    deal: Callable[[], FaceUpBox]
    """It may be slow, and is safe to call on another thread. It raises `ShutboxError` if the rules give no box."""
    open: Callable[[FaceUpBox], FaceUpRun]
    following: Callable[[], "FaceUpPlan | None"] = lambda: None
    """The box to play once this one is solved, if there is one."""
    cost_of_a_hint: str = "With a hint, this box earns one star."

    def title_of(self, box: FaceUpBox) -> str:
        return f"{self.title}, level {box.level}"

    def before_hint(self, run: FaceUpRun) -> Question | None:
        """What to confirm first. Only the first hint costs anything."""
        return None if run.attempt.is_hinted else Question(f"{self.cost_of_a_hint} Go ahead?", "Hint")


def journey_plan(store: FaceUpStore, name: str, number: int) -> FaceUpPlan:
    """A box of the journey. The chapter's other unsolved boxes follow it."""
    chapter, (chapter_index, place) = chapter_of(number), place_of(number)

    def following() -> FaceUpPlan | None:
        next_box = store.journey(name).next_box(after=number)
        is_in_chapter = next_box is not None and place_of(next_box)[0] == chapter_index
        return journey_plan(store, name, next_box) if next_box and is_in_chapter else None

    title = f"{chapter.title}, box {place + 1} of {BOXES_IN_A_CHAPTER}"
    deal = partial(journey_box, number)
    return FaceUpPlan(chapter.named, title, deal, partial(store.open, name, f"journey {number}"), following)


def daily_plan(store: FaceUpStore, name: str, day: date) -> FaceUpPlan:
    named = named_after_preset(dealing.daily_rules(day))
    title = f"{named.title}, {'today' if day == daily.today() else f'{day.isoformat()}, late'}"
    open_box = partial(store.open, name, f"daily {day.isoformat()}", day=day)
    plan = FaceUpPlan(named, title, partial(dealing.daily_box, day), open_box)
    cost = "With a hint, this box earns one star and does not keep your streak."
    return plan._replace(cost_of_a_hint=cost) if day == daily.today() else plan


def free_plan(store: FaceUpStore, name: str, named: Named, level: int | None, seed: int | None) -> FaceUpPlan:
    """The box of this seed. With no seed, it is the one that was left unsolved, or else a new one."""
    waiting = store.unfinished_box(name, named.rules, level) if seed is None else None

    def deal() -> FaceUpBox:
        return waiting or dealing.deal(named.rules, level, fresh_seed() if seed is None else seed)

    def open_box(box: FaceUpBox) -> FaceUpRun:
        rolls = " ".join("{}{}".format(*faces) for faces in box.rolls)
        return store.open(name, f"free {rolls} under {rules_key(box.rules)}", box)

    following = partial(free_plan, store, name, named, level, None if seed is None else seed + 1)
    return FaceUpPlan(named, named.title, deal, open_box, following)


def more_boxes_plan(store: FaceUpStore, name: str, level: int) -> FaceUpPlan:
    """Boxes of one level, without end. Nine tiles do not always reach the two highest."""
    return free_plan(store, name, PRESETS[{6: "full-house", 7: "multiply"}.get(level, "classic")].named, level, None)


def daily_players_since(db: Connection, day: date) -> set[int]:
    """The ids of those who have begun the box of this day or a later one."""
    query = "SELECT person FROM face_up WHERE box BETWEEN 'daily ' || ? AND 'daily ~'"
    return {person for (person,) in db.execute(query, (day.isoformat(),))}


def _read(db: Connection, name: str, prefix: str) -> dict[str, FaceUpResult]:
    query = "SELECT * FROM face_up WHERE person = ?1 AND box >= ?2 AND box < ?2 || '~' ORDER BY id"
    return {str(row["box"]): _result_in(row) for row in db.execute(query, (people.id_of(db, name), prefix))}


def _result_in(row: Row) -> FaceUpResult:
    """A damaged attempt begins again, and leaves the stars alone."""
    attempt = Attempt()
    with suppress(DamagedEntryError), decoding("An attempt is damaged."):
        stored = json.loads(row["attempt"])
        moves = tuple(Shut(move).mask for move in stored["moves"])
        attempt = Attempt(moves, index(stored["take_backs"]), bool(stored["is_taking_back"]), bool(stored["is_hinted"]))
    stars = row["stars"] if row["stars"] in range(MOST_STARS + 1) else 0
    level = row["level"] if row["level"] in LEVELS else None
    attempt = attempt._replace(was_shown=bool(row["was_shown"]))
    return FaceUpResult(attempt, stars, bool(row["is_hinted"]), bool(row["is_late"]), level)


def _write(db: Connection, name: str, key: str, result: FaceUpResult) -> None:
    attempt = result.attempt._asdict() | {"moves": [labels(move) for move in result.attempt.moves]}
    was_shown = attempt.pop("was_shown")  # It has a column, for a merge to read.
    _, stars, is_helped, is_late, level = result
    db.execute(
        """INSERT INTO face_up VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (person, box) DO UPDATE
           SET (attempt, stars, is_hinted, is_late, was_shown, level) = (?3, ?4, ?5, ?6, ?7, ?8)""",
        (people.enrol(db, name), key, json.dumps(attempt), stars, is_helped, is_late, was_shown, level),
    )
    people.note_seen(db, Player(name))
