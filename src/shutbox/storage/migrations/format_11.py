"""The step to format 11, in which there are classes, and skills for pupils and games."""

from shutbox.storage.connection import Connection

_NEW_SCHEMA = (
    """CREATE TABLE classes (
           id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, key TEXT NOT NULL UNIQUE, skill TEXT)""",
    "ALTER TABLE people ADD COLUMN class INTEGER REFERENCES classes ON DELETE SET NULL",
    "ALTER TABLE people ADD COLUMN is_pupil INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE people ADD COLUMN full_name TEXT",
    "ALTER TABLE people ADD COLUMN listed_in INTEGER",
    "ALTER TABLE people ADD COLUMN skill TEXT",
    "ALTER TABLE people ADD COLUMN absent_on TEXT",
    "ALTER TABLE games ADD COLUMN skill TEXT",
)


def add_classes(db: Connection) -> None:
    """Those who practise, and have played with nobody but each other, become a first class."""
    for statement in _NEW_SCHEMA:
        db.execute(statement)
    query = "SELECT id FROM people WHERE aid = 'practice' AND seen IS NOT NULL AND key != 'player'"
    pupils = {person for (person,) in db.execute(query)}
    query = """SELECT DISTINCT own.person, other.person FROM seats AS own JOIN seats AS other USING (game)
               JOIN people ON id = other.person WHERE name IS NOT NULL"""
    have_met = db.execute(query).fetchall()
    while outsiders := {one for one, other in have_met if one in pupils and other not in pupils}:
        pupils -= outsiders
    if pupils:
        first_class = db.execute("INSERT INTO classes (name, key) VALUES ('My class', 'my class')").lastrowid
        db.executemany("UPDATE people SET class = ?, is_pupil = 1 WHERE id = ?", [(first_class, one) for one in pupils])
