"""Finished games of two or more players, counted by the order in which the players finished.

A game's placings are stored with it, by seat. A game from before format 7 has none until they are first needed.
"""

import json
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from operator import index
from sqlite3 import Connection, Row
from typing import NamedTuple, TypeAlias

from shutbox.engine.record import finished_turns, placings
from shutbox.storage import games
from shutbox.storage.database import DamagedEntryError, Database, StoreError, decoding
from shutbox.storage.record_file import players_from_json

_Placings: TypeAlias = tuple[tuple[int, ...], ...]
_EVERY_NIGHT = range(2**63 - 1)


class Finish(NamedTuple):
    """How a game ended."""

    players: tuple[str, ...]
    winners: tuple[str, ...]
    placings: _Placings
    """The seats in finishing order, with those who tie together."""


def read_finishes(database: Database, nights: range = _EVERY_NIGHT) -> dict[int, Counter[Finish]]:
    """For each of these nights, how many games ended in each way. The oldest comes first. Raises `StoreError`."""
    query = """SELECT id, revision, night, players, winners,
               iif(placings_revision = revision, placings, NULL) AS placings
               FROM games WHERE night >= ? AND night < ? ORDER BY night, play_order"""
    worked_out: list[tuple[str, int, int]] = []

    def finish_of(db: Connection, row: Row) -> Finish:
        finish, is_exact = _decoded(row["players"], row["winners"], row["placings"])
        if not is_exact:
            with suppress(DamagedEntryError):  # If only its moves are damaged, the game still has its winners.
                finish = finish._replace(placings=_replayed(db, row["id"]))
                worked_out.append((json.dumps(finish.placings), row["id"], row["revision"]))
        return finish

    def read(db: Connection) -> dict[int, Counter[Finish]]:
        found: dict[int, Counter[Finish]] = {}
        for row in db.execute(query, (nights.start, nights.stop)).fetchall():
            try:
                finish = finish_of(db, row)
            except DamagedEntryError:
                continue
            if row["night"] not in found:
                found[row["night"]] = Counter()
            found[row["night"]][finish] += 1
        return found

    found = database.read(read)
    if worked_out:
        store = "UPDATE games SET placings = ?, placings_revision = revision WHERE id = ? AND revision = ?"
        with suppress(StoreError):  # On a read-only disk they are worked out again next time.
            database.write(lambda db: db.executemany(store, worked_out))
    return found


@lru_cache(maxsize=4096)
def _decoded(players: str, winners: str, stored: str | None) -> tuple[Finish, bool]:
    """A game's finish, and whether its placings are exact. Without stored ones, all who lost share second place."""
    with decoding("A game's players or winners are damaged."):
        names = _names(players)
        first = tuple(map(index, json.loads(winners)))
        winning_names = tuple(names[seat] for seat in first)
    with suppress(DamagedEntryError), decoding("A game's placings are missing or damaged."):
        order = tuple(tuple(map(index, tied)) for tied in json.loads(stored or ""))
        if sorted(chain(*order)) == list(range(len(names))):
            return Finish(names, winning_names, order), True
    losers = tuple(seat for seat in range(len(names)) if seat not in first)
    return Finish(names, winning_names, (first, losers)), len(losers) <= 1


@lru_cache(maxsize=1024)
def _names(players: str) -> tuple[str, ...]:
    return tuple(player.name for player in players_from_json(json.loads(players)))


def _replayed(db: Connection, game_id: int) -> _Placings:
    steps = games.load(db, game_id).record.replay()
    if not steps or not steps[-1].after.outcome:
        raise DamagedEntryError("A finished game lacks its last moves.")
    return tuple(map(tuple, placings(steps[-1].after, finished_turns(steps))))
