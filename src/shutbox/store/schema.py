"""The tables of the database. Scores and seeds are stored as text, because they can outgrow SQLite's integers."""

import json
from functools import cache

from shutbox.engine.rules import Rules

VERSION = 1

TABLES = """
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


@cache
def rules_key(rules: Rules) -> str:
    """One text for each rule set, whatever it is named."""
    return json.dumps(rules.changed_options(), sort_keys=True)


@cache
def rules_from_key(key: str) -> Rules:
    return Rules().with_options(json.loads(key))
