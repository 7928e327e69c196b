"""The points that people lost to best play in their recent games. Each game is worked out once, when first asked."""

from collections.abc import Sequence
from contextlib import suppress
from sqlite3 import Connection

from shutbox.engine.names import name_key
from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.store.database import Database, StoreError
from shutbox.store.games import load
from shutbox.store.schema import rules_key

_OWN_RESULT = "player = ? AND rules = ? AND game = ? AND scores IS NOT NULL"


def points_lost(database: Database, name: str, rules: Rules, games: Sequence[int]) -> list[float]:
    owner = (name_key(name), rules_key(rules))

    def stored(db: Connection) -> dict[int, float | Record]:
        rows = (db.execute(f"SELECT game, lost FROM results WHERE {_OWN_RESULT}", (*owner, game)) for game in games)
        return {game: load(db, game).record if lost is None else lost for found in rows for game, lost in found}

    found = database.read(stored)
    fresh = {game: _work_out(entry, name) for game, entry in found.items() if isinstance(entry, Record)}
    if fresh:
        updates = [(lost, *owner, game) for game, lost in fresh.items()]
        with suppress(StoreError):  # On a read-only disk they are simply worked out again next time.
            database.write(lambda db: db.executemany(f"UPDATE results SET lost = ? WHERE {_OWN_RESULT}", updates))
    return [fresh[game] if isinstance(entry, Record) else entry for game, entry in found.items()]


def _work_out(record: Record, name: str) -> float:
    from shutbox.analysis.review import review

    seat = [name_key(player.name) for player in record.players].index(name_key(name))
    return review(record, record.replay(), to_win=False).accounts[seat].lost
