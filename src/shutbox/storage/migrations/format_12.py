"""The step to format 12, in which there is the tower, and the daily challenge has no ordinary box."""

from shutbox.storage.connection import Connection

_STATEMENTS = (
    """CREATE TABLE climbs (
           id INTEGER PRIMARY KEY, person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
           kind TEXT NOT NULL, seed TEXT NOT NULL, level INTEGER NOT NULL, actions TEXT NOT NULL, ending TEXT,
           floors INTEGER NOT NULL, total INTEGER NOT NULL,
           is_helped INTEGER NOT NULL, is_late INTEGER NOT NULL, is_record INTEGER NOT NULL,
           UNIQUE (person, kind, seed, level))""",
    "ALTER TABLE face_up ADD COLUMN was_shown INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE face_up ADD COLUMN level INTEGER",
    # The ordinary dailies up to this game were played as part of the challenge, and go on counting for its streak.
    """REPLACE INTO settings SELECT 'last_challenge_game', game FROM results WHERE daily IS NOT NULL
       ORDER BY game DESC LIMIT 1""",
)


def add_the_tower(db: Connection) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
