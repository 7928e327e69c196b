-- The database, in the latest format. A new file is made from this, and `migrations/` brings an older one to it.
--
-- It holds facts, and no sums of them. Whatever is a person's refers to their id, so that it follows a rename or a
-- merge and goes when they are removed. Rules are a `rules_key`, days are in ISO form, and lists are JSON. Scores and
-- seeds are text, because they can outgrow SQLite's integers.

CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    key TEXT NOT NULL UNIQUE,  -- the name's `name_key`
    skill TEXT                 -- what a newcomer to the class practises
);

CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never used again, so that an open window can tell who has gone
    name TEXT,                             -- null for a guest, who has the seats of somebody who was removed
    key TEXT UNIQUE,                       -- the name's `name_key`
    aid TEXT NOT NULL DEFAULT 'none',
    is_beginner INTEGER,                   -- null until they have been asked
    badge INTEGER,
    seen INTEGER,                          -- the highest for whoever played last, and null until they play or are added
    class INTEGER REFERENCES classes ON DELETE SET NULL,
    is_pupil INTEGER NOT NULL DEFAULT 0,   -- whether they have been in a class, which may since have been closed
    full_name TEXT,                        -- as a class list gave it, so that the list can be read again
    listed_in INTEGER,                     -- the class that the list was for, which they may have left
    skill TEXT,                            -- what they practise
    absent_on TEXT
);

-- The ids that people had before a merge, by which an open window may still know them.
CREATE TABLE merges (
    old_id INTEGER PRIMARY KEY,
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
);

CREATE TABLE nights (
    id INTEGER PRIMARY KEY,
    last_finish REAL NOT NULL,  -- when a game last ended, even if that game has since been deleted
    is_ended INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    started TEXT NOT NULL,
    played REAL NOT NULL,
    play_order INTEGER NOT NULL,  -- the highest at each save, which is also how a second window on one game is noticed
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
    night INTEGER REFERENCES nights,           -- for a finished game of two or more
    logs_practice INTEGER NOT NULL DEFAULT 1,  -- 0 for a game from before format 5
    skill TEXT                                 -- the skill that its rules were chosen for, if they were
);
CREATE INDEX games_by_play_order ON games (play_order);
CREATE INDEX unfinished_games ON games (play_order) WHERE NOT finished;
CREATE INDEX games_by_night ON games (night, play_order) WHERE night IS NOT NULL;
CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL;

CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    person INTEGER REFERENCES people,  -- null for a computer. It does not cascade, since others' games need the seat
    bot TEXT,
    bot_name TEXT,
    aid TEXT NOT NULL,
    head_start INTEGER NOT NULL,
    place INTEGER,                     -- 1 for a winner, and null until the game is finished
    scores TEXT,                       -- a person's own boxes, once the game is finished
    lost REAL,                         -- their points lost to best play, once the solver has seen the game
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_person ON seats (person, game);

CREATE TABLE actions (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    action TEXT NOT NULL,
    PRIMARY KEY (game, number)
) WITHOUT ROWID;

-- An open window must not store a deleted game again. Only for a person's game alone is more than the number kept,
-- because it still ends their run of boxes, and still was their first try at a daily.
CREATE TABLE deleted_games (
    id INTEGER PRIMARY KEY,
    person INTEGER REFERENCES people ON DELETE SET NULL,
    rules TEXT,
    daily TEXT,
    unknown_dice INTEGER
);
CREATE INDEX deleted_games_by_person ON deleted_games (person);

-- How each game went for each person.
CREATE VIEW results AS
SELECT person, game, seat, rules, daily, is_solo, aid = 'practice' AS is_practice,
       NOT (seeded OR real_dice) AS unknown_dice,
       finished AND NOT (seeded OR real_dice OR helped) AS is_ranked, NOT finished AS is_in_play, place, scores, lost
FROM seats JOIN games ON games.id = seats.game
UNION ALL
SELECT person, id, 0, rules, daily, 1, 0, unknown_dice, 0, 0, NULL, NULL, NULL FROM deleted_games;

-- What a practising child did about each roll, in order.
CREATE TABLE practice_events (
    id INTEGER PRIMARY KEY,
    game INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    day TEXT,
    is_copy INTEGER NOT NULL,  -- whether it is counted in another game, which this one is a copy of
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

-- The players of the next game.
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

-- A person's last answer to each puzzle.
CREATE TABLE puzzle_answers (
    id INTEGER PRIMARY KEY,  -- the order of answering
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    rules TEXT NOT NULL,
    question TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    day TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    UNIQUE (person, question)
);

-- A person's first try at each of a day's puzzles.
CREATE TABLE daily_puzzles (
    id INTEGER PRIMARY KEY,  -- the order of answering
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    rules TEXT NOT NULL,
    day TEXT NOT NULL,
    place INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    UNIQUE (person, rules, day, place)
);

-- A person's latest attempt at each face-up box, and its stars.
CREATE TABLE face_up (
    id INTEGER PRIMARY KEY,  -- the order in which boxes were begun
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    box TEXT NOT NULL,
    attempt TEXT NOT NULL,
    stars INTEGER NOT NULL,
    is_hinted INTEGER NOT NULL,
    is_late INTEGER NOT NULL,
    was_shown INTEGER NOT NULL DEFAULT 0,  -- whether a hint has ever shown one of its moves
    level INTEGER,                         -- null for a box that was last played before format 12
    UNIQUE (person, box)
);

-- A person's climbs of the tower. A seeded tower that is climbed again takes the same row.
CREATE TABLE climbs (
    id INTEGER PRIMARY KEY,  -- the order in which they were begun
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    kind TEXT NOT NULL,      -- own, daily or seeded
    seed TEXT NOT NULL,      -- a daily's is its day
    level INTEGER NOT NULL,
    actions TEXT NOT NULL,
    ending TEXT,             -- null while it waits
    floors INTEGER NOT NULL, -- how many have been cleared
    total INTEGER NOT NULL,
    is_helped INTEGER NOT NULL,
    is_late INTEGER NOT NULL,
    is_record INTEGER NOT NULL,
    UNIQUE (person, kind, seed, level)
);

-- The values are JSON, and name no person.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
