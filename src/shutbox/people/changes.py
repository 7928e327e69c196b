"""Rename a person, or merge two into one. Each is one transaction, which checks again what its plan has checked."""

from shutbox.engine.english import counted, did_you_mean, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name, name_key
from shutbox.storage import people
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.people import KnownPerson
from shutbox.text.question import Change, Question


class NameTakenError(ShutboxError):
    """The new name belongs to somebody else, and no merge was asked for."""


def plan_rename(database: Database, old: str, new: str, *, merge: bool = False) -> Change:
    """Give a person another name. With `merge`, that may be somebody else's, and the two become one."""
    check_name(new)
    new = new.strip()

    def check(db: Connection, *, may_merge: bool) -> tuple[KnownPerson, KnownPerson | None]:
        person = known(db, old)
        other = None if name_key(old) == name_key(new) else people.find(db, new)
        if other and other.is_listed and not may_merge:
            raise NameTakenError(f"{other.name} is known already. If they are one person, add --merge to join the two.")
        _check_never_met(db, person, new)
        return person, other

    def write(db: Connection) -> str:
        person, other = check(db, may_merge=question is not None)
        if other and other.is_listed:
            _merge(db, person.id, into=other.id)
            return f"{person.name} is now part of {other.name}."
        if other:  # Nobody has played under that name. It was only put down for a game.
            _merge(db, other.id, into=person.id)
        db.execute("UPDATE people SET name = ?, key = ? WHERE id = ?", (new, name_key(new), person.id))
        return f"{person.name} is now {new}."

    def ask(db: Connection) -> Question | None:
        person, other = check(db, may_merge=merge)
        if not (other and other.is_listed):
            return None
        (games,) = db.execute("SELECT count(*) FROM seats WHERE person = ?", (person.id,)).fetchone()
        what = f"{counted(games, 'game')}, and any records, streaks, towers, puzzles, practice and nights"
        words = f"{person.name} will become part of {other.name}, with {what}. This cannot be undone."
        return Question(words, "Merge", is_statement=True)

    question = database.read(ask)
    return Change(question, lambda: database.write(write))


def known(db: Connection, name: str) -> KnownPerson:
    """The person of this name, or else a `ShutboxError` that guesses who was meant."""
    if person := people.find(db, name):
        return person
    guess = did_you_mean(name, [person.name for person in people.everyone(db)])
    raise ShutboxError(f"Nobody is called {quoted(name)}.{guess} `shutbox people` lists everyone.")


def _check_never_met(db: Connection, person: KnownPerson, new: str) -> None:
    """Two seats in one game cannot have the same name."""
    query = """SELECT game, ifnull(name, other.bot_name) FROM seats AS own JOIN seats AS other USING (game)
               LEFT JOIN people ON id = other.person WHERE own.person = ? AND other.seat != own.seat ORDER BY game"""
    for game_id, name in db.execute(query, (person.id,)):
        if isinstance(name, str) and name_key(name) == name_key(new):
            raise ShutboxError(f"{person.name} and {name} both sat in game {game_id}, so they cannot be one person.")


def _merge(db: Connection, old: int, into: int) -> None:
    ids = {"old": old, "new": into}
    for statement in _SETTLE_CLASHES:
        db.execute(statement, ids)
    for table in people.tables_of_a_person(db):
        # Where both still have a row, the old person's is left behind, and goes with them.
        db.execute(f"UPDATE OR IGNORE {table} SET person = :new WHERE person = :old", ids)
    db.execute("DELETE FROM people WHERE id = :old", ids)
    db.execute("INSERT INTO merges VALUES (:old, :new)", ids)


_LATER_FIRST_TRIES = """SELECT later.game FROM results AS later JOIN results AS earlier USING (daily, rules)
                        WHERE later.person IN (:old, :new) AND earlier.person IN (:old, :new)
                        AND earlier.person != later.person AND earlier.game < later.game"""
_SETTLE_CLASHES = (
    # Of two first tries at a daily, the later becomes a second try.
    f"UPDATE games SET seeded = 1 WHERE id IN ({_LATER_FIRST_TRIES})",
    f"UPDATE deleted_games SET unknown_dice = 0 WHERE id IN ({_LATER_FIRST_TRIES})",
    """DELETE FROM daily_puzzles AS own WHERE person = :new AND id > (
           SELECT id FROM daily_puzzles
           WHERE person = :old AND (rules, day, place) = (own.rules, own.day, own.place))""",
    # The last answer to a puzzle decides whether it comes back.
    """DELETE FROM puzzle_answers AS own WHERE person = :new AND id < (
           SELECT id FROM puzzle_answers WHERE person = :old AND question = own.question)""",
    """UPDATE face_up SET was_shown = 1 WHERE person IN (:old, :new)
       AND box IN (SELECT box FROM face_up WHERE person IN (:old, :new) AND was_shown)""",
    # Of two tries at a day's face-up box the earlier counts, and at any other the better.
    """DELETE FROM face_up AS own WHERE person = :new AND EXISTS (
           SELECT 1 FROM face_up WHERE person = :old AND box = own.box
           AND iif(box LIKE 'daily %', id < own.id, stars > own.stars))""",
    # Of two climbs of a day's tower the earlier counts, and of a seeded one the one that waits.
    """DELETE FROM climbs AS own WHERE person = :new AND EXISTS (
           SELECT 1 FROM climbs WHERE person = :old AND (kind, seed, level) = (own.kind, own.seed, own.level)
           AND iif(kind = 'daily', id < own.id, own.ending IS NOT NULL))""",
    """UPDATE puzzle_progress SET best_run = (SELECT max(best_run) FROM puzzle_progress WHERE person IN (:old, :new))
       WHERE person = :new""",
    "UPDATE people SET seen = (SELECT max(seen) FROM people WHERE id IN (:old, :new)) WHERE id = :new",
    """UPDATE people SET (class, is_pupil, full_name, listed_in, skill) = (
           SELECT ifnull(people.class, class), max(people.is_pupil, is_pupil), ifnull(people.full_name, full_name),
                  ifnull(people.listed_in, listed_in), ifnull(people.skill, skill) FROM people AS old WHERE id = :old)
       WHERE id = :new""",
    "UPDATE people SET badge = (SELECT badge FROM people WHERE id = :old) WHERE id = :new AND badge IS NULL",
)
"""Where both people have something that one person has only once, these decide what counts."""
