"""The steps that made formats 1 to 9. They are released, so never edit them."""

from collections.abc import Callable
from sqlite3 import Connection

_FIRST_TABLES = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    started TEXT NOT NULL,
    played REAL NOT NULL,
    revision INTEGER NOT NULL,  -- random at each save: how a second window on one game is noticed
    rules TEXT NOT NULL,
    players TEXT NOT NULL,
    seed TEXT NOT NULL,
    seeded INTEGER NOT NULL,
    real_dice INTEGER NOT NULL,
    daily TEXT,
    helped INTEGER NOT NULL DEFAULT 0,
    unclaimed INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    totals TEXT NOT NULL DEFAULT '[]',
    winners TEXT NOT NULL DEFAULT '[]',
    coach INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX games_by_last_play ON games (finished, played);

CREATE TABLE actions (
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

-- A row for each person in each game. It outlives a deleted game, as an unfinished one.
CREATE TABLE results (
    player TEXT NOT NULL,
    rules TEXT NOT NULL,
    game INTEGER NOT NULL,
    name TEXT NOT NULL,
    solo INTEGER NOT NULL,
    unknown_dice INTEGER NOT NULL,
    daily TEXT,
    counts INTEGER NOT NULL DEFAULT 0,
    won INTEGER NOT NULL DEFAULT 0,
    scores TEXT,  -- null until the game is finished
    lost REAL,    -- points lost to best play, null until first asked for
    PRIMARY KEY (player, rules, game)
) WITHOUT ROWID;
CREATE INDEX results_by_day ON results (daily, player) WHERE daily IS NOT NULL;

-- The results up to game `through`, summed up, so that statistics need not read a long history.
CREATE TABLE standings (
    player TEXT NOT NULL,
    rules TEXT NOT NULL,
    through INTEGER NOT NULL,
    standing TEXT NOT NULL,
    PRIMARY KEY (player, rules)
);

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)
"""


def _create_tables(db: Connection) -> None:
    for statement in _FIRST_TABLES.split(";"):  # `executescript` would commit.
        db.execute(statement)


def _add_play_order(db: Connection) -> None:
    """Number the games in the order that they were last played, so that "last" does not rest on the clock."""
    db.execute("ALTER TABLE games ADD COLUMN play_order INTEGER NOT NULL DEFAULT 0")
    db.execute("DROP INDEX games_by_last_play")
    by_clock = db.execute("SELECT id FROM games ORDER BY played, id").fetchall()  # All that is known of older games.
    db.executemany("UPDATE games SET play_order = ? WHERE id = ?", enumerate((row["id"] for row in by_clock), start=1))
    db.execute("CREATE INDEX games_by_play_order ON games (play_order)")
    db.execute("CREATE INDEX unfinished_games ON games (play_order) WHERE NOT finished")
    # Every save sets a new revision. A trigger also keeps the order for a window of version 1.
    db.execute(
        """CREATE TRIGGER keep_play_order AFTER UPDATE OF revision ON games
           WHEN new.play_order = 0 OR new.play_order < (SELECT max(play_order) FROM games)
           BEGIN
               UPDATE games SET play_order = (SELECT max(play_order) FROM games) + 1 WHERE id = new.id;
           END"""
    )


def _add_nights(db: Connection) -> None:
    """Give each finished game of two or more the number of its night, and count such games by how they ended.

    Triggers do both, so the counts also follow what a window of version 1 saves or deletes.
    """
    four_hours = 4 * 60 * 60
    db.execute("ALTER TABLE games ADD COLUMN night INTEGER")
    db.execute("CREATE INDEX games_by_night ON games (night, played) WHERE night IS NOT NULL")
    db.execute("CREATE TABLE tonight (night INTEGER NOT NULL)")
    db.execute(
        """CREATE TABLE contests (
               night INTEGER NOT NULL,
               players TEXT NOT NULL,
               winners TEXT NOT NULL,
               games INTEGER NOT NULL,
               UNIQUE (night, players, winners)
           )"""
    )
    count = """INSERT INTO contests SELECT {row}.night, {row}.players, {row}.winners, {change}
               WHERE {row}.night IS NOT NULL
               ON CONFLICT (night, players, winners) DO UPDATE SET games = games + excluded.games"""
    take_old, add_new = count.format(row="old", change=-1), count.format(row="new", change=1)
    db.execute(f"CREATE TRIGGER count_changed AFTER UPDATE OF night, winners ON games BEGIN {take_old}; {add_new}; END")
    db.execute(f"CREATE TRIGGER count_deleted AFTER DELETE ON games BEGIN {take_old}; END")

    # There is a total for each player, so a comma among the totals means two or more.
    night, last_finish = 0, float("-inf")
    query = "SELECT id, CAST(played AS REAL) FROM games WHERE finished AND totals LIKE '%,%' ORDER BY play_order"
    for game_id, finish in db.execute(query).fetchall():
        if abs(finish - last_finish) > four_hours:
            night += 1
        last_finish = finish
        db.execute("UPDATE games SET night = ? WHERE id = ?", (night, game_id))
    db.execute("INSERT INTO tonight VALUES (?)", (night,))

    db.execute(
        f"""CREATE TRIGGER join_night AFTER UPDATE OF finished ON games
            WHEN new.finished AND NOT old.finished AND new.totals LIKE '%,%'
            BEGIN
                UPDATE tonight SET night = night + 1
                WHERE abs(new.played - (SELECT max(played) FROM games WHERE night = tonight.night)) > {four_hours};
                UPDATE games SET night = (SELECT night FROM tonight) WHERE id = new.id;
            END"""
    )
    db.execute(
        """CREATE TRIGGER leave_night AFTER UPDATE OF finished ON games WHEN old.finished AND NOT new.finished
           BEGIN
               UPDATE games SET night = NULL WHERE id = new.id;
           END"""
    )


def _add_puzzles(db: Connection) -> None:
    """Keep each person's level, their last answer to each puzzle, and their first tries at each day's puzzles."""
    db.execute(
        """CREATE TABLE puzzle_progress (
               player TEXT PRIMARY KEY,
               points INTEGER NOT NULL,
               run INTEGER NOT NULL,
               best_run INTEGER NOT NULL
           )"""
    )
    db.execute(
        """CREATE TABLE puzzle_answers (
               player TEXT NOT NULL,
               rules TEXT NOT NULL,
               question TEXT NOT NULL,
               puzzle TEXT NOT NULL,
               day TEXT NOT NULL,
               is_right INTEGER NOT NULL,
               PRIMARY KEY (player, question)
           )"""
    )
    db.execute("CREATE INDEX missed_puzzles ON puzzle_answers (player, rules, day) WHERE NOT is_right")
    db.execute(
        """CREATE TABLE daily_puzzles (
               player TEXT NOT NULL,
               rules TEXT NOT NULL,
               day TEXT NOT NULL,
               place INTEGER NOT NULL,
               is_right INTEGER NOT NULL,
               PRIMARY KEY (player, rules, day, place)
           ) WITHOUT ROWID"""
    )


def _add_practice(db: Connection) -> None:
    """Log what practising children do about each roll, count it by child, and tell apart the games that have no log.

    Triggers keep the counts, so they also follow what a window of an older version deletes.
    """
    db.execute("ALTER TABLE games ADD COLUMN logs_practice INTEGER NOT NULL DEFAULT 0")
    db.execute(
        """CREATE INDEX unlogged_practice ON games (players, logs_practice)
           WHERE NOT logs_practice AND players LIKE '%"practice": true%'"""
    )
    db.execute("CREATE TABLE practice_names (player TEXT PRIMARY KEY, name TEXT NOT NULL)")
    db.execute(
        """CREATE TABLE practice_events (
               id INTEGER PRIMARY KEY,
               game INTEGER NOT NULL,
               place INTEGER NOT NULL,
               player TEXT,  -- null if it is counted in another game, which this one is a copy of
               seat INTEGER NOT NULL,
               roll INTEGER NOT NULL,
               faces TEXT NOT NULL,
               response TEXT NOT NULL,
               kind TEXT,
               total INTEGER,
               UNIQUE (game, place)
           )"""
    )
    db.execute("CREATE INDEX answers ON practice_events (player, id, response, kind) WHERE kind IS NOT NULL")
    db.execute("CREATE INDEX answers_by_kind ON practice_events (player, kind, id, response) WHERE kind IS NOT NULL")
    db.execute("CREATE INDEX answers_by_total ON practice_events (player, total, id, response) WHERE total IS NOT NULL")
    db.execute(
        """CREATE TABLE practice_counts (
               player TEXT NOT NULL,
               response TEXT NOT NULL,
               kind TEXT NOT NULL,      -- empty for none, since a key cannot hold a null
               total INTEGER NOT NULL,  -- 0 for none
               times INTEGER NOT NULL,
               PRIMARY KEY (player, response, kind, total)
           ) WITHOUT ROWID"""
    )
    count = """INSERT INTO practice_counts
               SELECT {row}.player, {row}.response, ifnull({row}.kind, ''), ifnull({row}.total, 0), {change}
               WHERE {row}.player IS NOT NULL
               ON CONFLICT (player, response, kind, total) DO UPDATE SET times = times + excluded.times"""
    take_old, add_new = count.format(row="old", change=-1), count.format(row="new", change=1)
    db.execute(f"CREATE TRIGGER count_practice AFTER INSERT ON practice_events BEGIN {add_new}; END")
    db.execute(f"CREATE TRIGGER uncount_practice AFTER DELETE ON practice_events BEGIN {take_old}; END")
    db.execute(
        """CREATE TRIGGER delete_practice AFTER DELETE ON games
           BEGIN
               DELETE FROM practice_events WHERE game = old.id;
           END"""
    )


def _add_people(db: Connection) -> None:
    """List everyone who has played a game or a puzzle, with the help that they had in their latest game."""
    db.execute(
        """CREATE TABLE people (
               player TEXT PRIMARY KEY,
               name TEXT NOT NULL,
               help TEXT NOT NULL DEFAULT 'none',
               is_beginner INTEGER,                  -- null until they have been asked
               is_guest INTEGER NOT NULL DEFAULT 0,  -- a name that stands in for somebody who was removed
               seen INTEGER NOT NULL DEFAULT 0       -- the highest for whoever played last
           )"""
    )
    # Beside `max`, SQLite takes the other columns from the row that has the maximum.
    db.execute("INSERT INTO people (player, name, seen) SELECT player, name, max(game) FROM results GROUP BY player")
    db.execute(
        """UPDATE people SET help = 'practice' WHERE EXISTS (
               SELECT 1 FROM games, json_each(iif(json_valid(players), players, '[]')) AS seat
               WHERE games.id = people.seen AND seat.type = 'object'
               AND json_extract(seat.value, '$.name') = people.name AND json_extract(seat.value, '$.practice')
           )"""
    )
    for table in ("puzzle_progress", "puzzle_answers", "daily_puzzles"):  # These have kept only a name's key.
        for (player,) in db.execute(f"SELECT DISTINCT player FROM {table}").fetchall():
            name = str(player).title() if str(player).title().casefold() == player else player
            db.execute("INSERT OR IGNORE INTO people (player, name) VALUES (?, ?)", (player, name))


def _add_placings(db: Connection) -> None:
    """Keep each finished game's seats in finishing order. Older games get theirs when they are first needed.

    A window of version 1 can reopen and finish a game without touching them, so they hold for one revision only.
    """
    db.execute("ALTER TABLE games ADD COLUMN placings TEXT")
    db.execute("ALTER TABLE games ADD COLUMN placings_revision INTEGER")


def _add_face_up(db: Connection) -> None:
    """Keep each person's latest attempt at each face-up box, and its stars."""
    db.execute(
        """CREATE TABLE face_up (
               id INTEGER PRIMARY KEY,  -- the order in which boxes were begun
               player TEXT NOT NULL,
               box TEXT NOT NULL,
               attempt TEXT NOT NULL,
               stars INTEGER NOT NULL,
               is_hinted INTEGER NOT NULL,
               is_late INTEGER NOT NULL,
               UNIQUE (player, box)
           )"""
    )


def _add_practice_details(db: Connection) -> None:
    """Keep each response's local day, how far out a wrong try was, and whether a split only copied the dice.

    Older responses take the day on which their game was last played. The rest is not known for them.
    """
    for column in ("day TEXT", "out_by INTEGER", "copies_dice INTEGER NOT NULL DEFAULT 0"):
        db.execute(f"ALTER TABLE practice_events ADD COLUMN {column}")
    db.execute(
        """UPDATE practice_events
           SET day = (SELECT date(played, 'unixepoch', 'localtime') FROM games WHERE id = practice_events.game)"""
    )
    db.execute("CREATE INDEX practice_by_day ON practice_events (player, day)")
    db.execute("CREATE INDEX slips ON practice_events (player, id) WHERE out_by IS NOT NULL")
    db.execute("CREATE INDEX copied_dice ON practice_events (player, day, copies_dice) WHERE copies_dice")


MIGRATIONS: dict[int, Callable[[Connection], None]] = {
    1: _create_tables,
    2: _add_play_order,
    3: _add_nights,
    4: _add_puzzles,
    5: _add_practice,
    6: _add_people,
    7: _add_placings,
    8: _add_face_up,
    9: _add_practice_details,
}
