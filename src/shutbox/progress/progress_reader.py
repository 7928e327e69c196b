"""Gathering each child's progress from the database."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from sqlite3 import Connection

from shutbox.engine.names import name_key
from shutbox.play.practice_log import PracticeCounts
from shutbox.progress.mastery import LONGEST_STRETCH, ChildProgress, ClassProgress, Mastery, Stretch
from shutbox.progress.store import Topic, games_without_data, latest_answers, logged_names, responses_of
from shutbox.storage.database import Database
from shutbox.storage.practice_events import AnswerKind, Response


def read_progress(database: Database, names: Sequence[str] = ()) -> ClassProgress:
    """The practice of these children, or with no names of everyone. This may be called from any thread."""
    with database.on_this_thread() as own:
        return own.read(lambda db: _class_progress(db, names))


def _class_progress(db: Connection, names: Sequence[str]) -> ClassProgress:
    older_games, spellings = Counter[str](), {}
    for name, games in games_without_data(db).items():
        older_games[name_key(name)] += games
        spellings[name_key(name)] = name
    spellings |= {name_key(name): name for name in logged_names(db)}

    asked = {name_key(name): name for name in names}
    keys = sorted(key for key in spellings if key in asked or not asked)
    everyone = {key: _progress_of(db, spellings[key]) for key in keys}
    children = {key: child for key, child in everyone.items() if any(child.counts)}
    return ClassProgress(
        list(children.values()),
        [(spellings[key], older_games[key]) for key in keys if older_games[key]],
        [name for key, name in asked.items() if key not in children and not older_games[key]],
    )


def _progress_of(db: Connection, name: str) -> ChildProgress:
    responses: dict[Topic | None, Counter[Response]] = defaultdict(Counter)  # None stands for every topic together.
    for response, kind, total, times in responses_of(db, name):
        for topic in {None, kind, total}:
            responses[topic][response] += times

    def mastery(topic: Topic | None) -> Mastery:
        counts = PracticeCounts.of(responses[topic])
        latest = latest_answers(db, name, topic, 2 * LONGEST_STRETCH)
        return Mastery.of(Stretch(counts.rolls, counts.right_first_time), latest)

    totals = sorted(topic for topic in responses if isinstance(topic, int))
    return ChildProgress(
        name,
        PracticeCounts.of(responses[None]),
        overall=mastery(None),
        kinds={kind: mastery(kind) for kind in AnswerKind if kind in responses},
        totals={total: mastery(total) for total in totals},
    )
