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
    player, key = name_key(name), rules_key(rules)

    def stored(db: Connection) -> dict[int, float | Record]:
        rows = (
            db.execute(f"SELECT game, lost FROM results WHERE {_OWN_RESULT}", (player, key, game)) for game in games
        )
        return {game: load(db, game).record if lost is None else lost for found in rows for game, lost in found}

    found = database.read(stored)
    fresh = {game: _work_out(entry) for game, entry in found.items() if isinstance(entry, Record)}
    if fresh:
        updates = [(lost, who, key, game) for game, by_player in fresh.items() for who, lost in by_player.items()]
        with suppress(StoreError):  # On a read-only disk they are simply worked out again next time.
            database.write(lambda db: db.executemany(f"UPDATE results SET lost = ? WHERE {_OWN_RESULT}", updates))
    return [fresh[game][player] if isinstance(entry, Record) else entry for game, entry in found.items()]


def _work_out(record: Record) -> dict[str, float]:
    """For everyone in the game at once, since one review covers them all."""
    from shutbox.analysis.review import review

    accounts = review(record, record.replay(), to_win=False).accounts
    return {name_key(player.name): account.lost for player, account in zip(record.players, accounts, strict=True)}
