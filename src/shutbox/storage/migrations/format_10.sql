-- The tables as format 10 had them. Unlike ../schema.sql, which explains them, this never changes.
CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT,
    key TEXT UNIQUE,
    aid TEXT NOT NULL DEFAULT 'none',
    is_beginner INTEGER,
    badge INTEGER,
    seen INTEGER
);
CREATE TABLE merges (
    old_id INTEGER PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
);
CREATE TABLE nights (
    id INTEGER PRIMARY KEY,
    last_finish REAL NOT NULL,
    is_ended INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    started TEXT NOT NULL,
    played REAL NOT NULL,
    play_order INTEGER NOT NULL,
    rules TEXT NOT NULL,
    seed TEXT NOT NULL,
    is_solo INTEGER NOT NULL,
    seeded INTEGER NOT NULL,
    real_dice INTEGER NOT NULL,
    daily TEXT,
    helped INTEGER NOT NULL DEFAULT 0,
    coach INTEGER NOT NULL DEFAULT 0,
    awaits_call INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,
    totals TEXT NOT NULL DEFAULT '[]',
    night INTEGER REFERENCES nights,
    logs_practice INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX games_by_play_order ON games (play_order);
CREATE INDEX unfinished_games ON games (play_order) WHERE NOT finished;
CREATE INDEX games_by_night ON games (night, play_order) WHERE night IS NOT NULL;
CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL;
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    person INTEGER REFERENCES people,
    bot TEXT,
    bot_name TEXT,
    aid TEXT NOT NULL,
    head_start INTEGER NOT NULL,
    place INTEGER,
    scores TEXT,
    lost REAL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person, game);
CREATE TABLE actions (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;
CREATE TABLE deleted_games (
    id INTEGER PRIMARY KEY,
    person INTEGER REFERENCES people ON DELETE SET NULL,
    rules TEXT,
    daily TEXT,
    unknown_dice INTEGER
);
CREATE INDEX deleted_games_by_person ON deleted_games (person);
CREATE VIEW results AS
SELECT person, game, seat, rules, daily, is_solo, aid = 'practice' AS is_practice,
       NOT (seeded OR real_dice) AS unknown_dice,
       finished AND NOT (seeded OR real_dice OR helped) AS is_ranked, NOT finished AS is_in_play, place, scores, lost
FROM seats JOIN games ON games.id = seats.game
UNION ALL
SELECT person, id, 0, rules, daily, 1, 0, unknown_dice, 0, 0, NULL, NULL, NULL FROM deleted_games;
CREATE TABLE practice_events (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    day TEXT,
    is_copy INTEGER NOT NULL,
    roll INTEGER NOT NULL,
    faces TEXT NOT NULL,
    response TEXT NOT NULL,
    kind TEXT,
    total INTEGER,
    copies_dice INTEGER NOT NULL,
    out_by INTEGER,
    FOREIGN KEY (game, seat) REFERENCES seats ON DELETE CASCADE
);
CREATE INDEX practice_by_seat ON practice_events (game, seat);
CREATE TABLE planned_seats (
    seat INTEGER PRIMARY KEY,
    person INTEGER UNIQUE REFERENCES people ON DELETE CASCADE,
    bot TEXT,
    bot_name TEXT,
    aid TEXT NOT NULL,
    head_start INTEGER NOT NULL
);
CREATE TABLE puzzle_progress (
    person INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    points INTEGER NOT NULL,
    run INTEGER NOT NULL,
    best_run INTEGER NOT NULL
);
CREATE TABLE puzzle_answers (
    id INTEGER PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    rules TEXT NOT NULL,
    question TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    day TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    UNIQUE (person, question)
);
CREATE TABLE daily_puzzles (
    id INTEGER PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    rules TEXT NOT NULL,
    day TEXT NOT NULL,
    place INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    UNIQUE (person, rules, day, place)
);
CREATE TABLE face_up (
    id INTEGER PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    box TEXT NOT NULL,
    attempt TEXT NOT NULL,
    stars INTEGER NOT NULL,
    is_hinted INTEGER NOT NULL,
    is_late INTEGER NOT NULL,
    UNIQUE (person, box)
);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
