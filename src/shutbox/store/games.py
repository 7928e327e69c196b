"""Finding, loading and deleting saved games. Every function works inside a transaction."""

import json
from dataclasses import dataclass, replace
from sqlite3 import Connection, Row

from shutbox.engine.record import Record
from shutbox.store.database import StoreError
from shutbox.store.record_file import action_from_json, players_from_json
from shutbox.store.results import set_result
from shutbox.store.schema import rules_from_key

_LARGEST_ID = 2**63 - 1


@dataclass(frozen=True)
class SavedGame:
    id: int
    revision: int
    started: str
    finished: bool
    totals: list[int]
    winners: list[str]
    record: Record
    """Its actions are there only if the game came from `load`."""


def _saved_game(row: Row) -> SavedGame:
    record = Record(
        rules_from_key(row["rules"]),
        players_from_json(json.loads(row["players"])),
        seed=int(row["seed"]),
        seeded=bool(row["seeded"]),
        real_dice=bool(row["real_dice"]),
        daily=row["daily"],
        helped=bool(row["helped"]),
        coach=bool(row["coach"]),
        awaits_call=bool(row["unclaimed"]),
    )
    winners = [record.players[seat].name for seat in json.loads(row["winners"])]
    totals = json.loads(row["totals"])
    return SavedGame(row["id"], row["revision"], row["started"], bool(row["finished"]), totals, winners, record)


def newest(db: Connection, limit: int) -> list[SavedGame]:
    rows = db.execute("SELECT * FROM games ORDER BY id DESC LIMIT ?", (min(limit, _LARGEST_ID),))
    return [_saved_game(row) for row in rows]


def last_played(db: Connection, *, unfinished: bool = False) -> SavedGame | None:
    query = "SELECT * FROM games WHERE finished = ? ORDER BY played DESC LIMIT 1"
    rows = [row for finished in ((0,) if unfinished else (0, 1)) for row in db.execute(query, (finished,))]
    return _saved_game(max(rows, key=lambda row: row["played"])) if rows else None


def find(db: Connection, game_id: int) -> SavedGame:
    row = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone() if 0 < game_id <= _LARGEST_ID else None
    if row is None:
        raise StoreError(f"There is no saved game {game_id}. `shutbox history` lists them.")
    return _saved_game(row)


def if_unfinished(db: Connection, game_id: int) -> int | None:
    return game_id if db.execute("SELECT 1 FROM games WHERE id = ? AND NOT finished", (game_id,)).fetchone() else None


def load(db: Connection, game_id: int | None, *, unfinished: bool = False) -> SavedGame:
    """A whole game: this one, or the one played last."""
    game = last_played(db, unfinished=unfinished) if game_id is None else find(db, game_id)
    if game is None:
        raise StoreError(f"There is no {'unfinished' if unfinished else 'saved'} game. `shutbox play` starts one.")
    if unfinished and game.finished:
        raise StoreError(f"Game {game.id} is finished. `shutbox review {game.id}` shows it.")
    rows = db.execute("SELECT action FROM actions WHERE game = ? ORDER BY number", (game.id,))
    actions = tuple(action_from_json(json.loads(text)) for (text,) in rows)
    return replace(game, record=replace(game.record, actions=actions))


def delete(db: Connection, game_id: int) -> None:
    record = find(db, game_id).record
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))
    db.execute("DELETE FROM actions WHERE game = ?", (game_id,))
    for player in record.players:
        if not player.bot:
            set_result(db, player.name, record.rules, game_id, None, counts=False, won=False)
