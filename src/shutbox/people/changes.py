"""Rename, merge and remove people. Everything that is stored of a person follows them, in one transaction.

Each `plan_` function checks a change and describes it. Nothing is changed until its `carry_out` is called, which checks
it again, since another window may have played in between.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple, TypeAlias

from shutbox.engine.english import counted, did_you_mean, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import DEFAULT_NAME, check_name, free_name, name_key
from shutbox.engine.record import Player
from shutbox.night.badges import BADGES_SETTING
from shutbox.storage import games, people, results, settings
from shutbox.storage.database import DamagedEntryError, Database, decoding
from shutbox.storage.people import KnownPerson
from shutbox.storage.record_file import players_from_json, players_to_json

_TABLES_OF_A_PERSON = (
    *("people", "results", "standings"),
    *("puzzle_progress", "puzzle_answers", "daily_puzzles", "face_up"),
    *("practice_names", "practice_events", "practice_counts"),
)
"""Every table that has a column `player`. A test holds this list to the schema."""

_Seats: TypeAlias = tuple[Player, ...]


class Change(NamedTuple):
    """A change that has been checked, and not yet made."""

    will_do: str
    done: str
    carry_out: Callable[[], None]


class NameTakenError(ShutboxError):
    """The new name belongs to somebody else, and no merge was asked for."""


def plan_rename(database: Database, old: str, new: str, *, merge: bool = False) -> Change:
    """Give a person another name. With `merge`, that may be somebody else's, and the two become one."""
    check_name(new)
    new = new.strip()

    def check(db: Connection) -> tuple[KnownPerson, KnownPerson | None, dict[int, _Seats]]:
        person = _known(db, old)
        other = None if name_key(old) == name_key(new) else people.find(db, new)
        if name_key(new) in people.guest_keys(db):
            raise ShutboxError(f"{quoted(new)} stands for somebody who was removed. Choose another name.")
        if other and not merge:
            raise NameTakenError(f"{other.name} is known already. If they are one person, add --merge to join the two.")
        seats = _games_of(db, person.name)
        for game_id, players in seats.items():
            if sum(name_key(player.name) in (name_key(old), name_key(new)) for player in players) > 1:
                both = f"{person.name} and {other.name if other else new}"
                raise ShutboxError(f"{both} both sat in game {game_id}, so they cannot be one person.")
        return person, other, seats

    def write(db: Connection) -> None:
        person, other, seats = check(db)
        _rename(db, person.name, other.name if other else new, seats)

    person, other, seats = database.read(check)
    what = f"{counted(len(seats), 'game')}, and any records, streaks, puzzles, practice and nights"
    if other:
        will_do = f"{person.name} will become part of {other.name}, with {what}. This cannot be undone."
        return Change(will_do, f"{person.name} is now part of {other.name}.", lambda: database.write(write))
    will_do = f"{person.name} will be called {new}, with {what}."
    return Change(will_do, f"{person.name} is now {new}.", lambda: database.write(write))


def plan_removal(database: Database, name: str) -> Change:
    """Delete a person's own games and data. A guest takes their seat in games that other people played too."""

    def check(db: Connection) -> tuple[KnownPerson, list[int], dict[int, _Seats], str]:
        person, guests = _known(db, name), people.guest_keys(db)
        seats = _games_of(db, name)
        shared = {
            game_id: players
            for game_id, players in seats.items()
            if any(not (one.bot or name_key(one.name) in {*guests, name_key(name)}) for one in players)
        }
        # Each removed person gets a guest of their own. Two as one would change other people's standings.
        taken = [row["player"] for row in db.execute("SELECT player FROM people")]
        guest = free_name("Guest", [*taken, *(one.name for players in shared.values() for one in players)])
        return person, [game_id for game_id in seats if game_id not in shared], shared, guest

    def write(db: Connection) -> None:
        person, own, shared, guest = check(db)
        _remove(db, person.name, own, shared, guest)

    person, own, shared, guest = database.read(check)
    will_do = f"{person.name} will be deleted for good, with {counted(len(own), 'game')} of their own"
    will_do += " and any records, streaks, puzzles and practice."
    if shared:
        will_do += f" In {counted(len(shared), 'game')} with other people, they will be called {guest}."
    return Change(will_do, f"{person.name} is removed.", lambda: database.write(write))


def _known(db: Connection, name: str) -> KnownPerson:
    if person := people.find(db, name):
        return person
    guess = did_you_mean(name, [person.name for person in people.everyone(db)])
    raise ShutboxError(f"Nobody is called {quoted(name)}.{guess} `shutbox people` lists everyone.")


def _games_of(db: Connection, name: str) -> dict[int, _Seats]:
    """The players of each of a person's games, the oldest first. A game whose players are damaged has none."""
    query = "SELECT id, players FROM games WHERE id IN (SELECT game FROM results WHERE player = ?) ORDER BY id"
    rows = db.execute(query, (name_key(name),)).fetchall()
    decoded = {text: _players_in(text) for text in {row["players"] for row in rows}}
    return {game_id: decoded[text] for game_id, text in rows}


def _players_in(text: str) -> _Seats:
    with suppress(DamagedEntryError), decoding("A game's players are damaged."):
        return players_from_json(json.loads(text))
    return ()


def _is(player: Player, name: str) -> bool:
    return not player.bot and name_key(player.name) == name_key(name)


def _reseat(db: Connection, seats: dict[int, _Seats], name: str, change: Callable[[Player], Player]) -> None:
    """Change one person's seat in each of these games."""
    texts = {}
    for players in set(seats.values()) - {()}:
        texts[players] = json.dumps(players_to_json(tuple(change(one) if _is(one, name) else one for one in players)))
        # Only older releases read this table, and they cannot open the file. It must not keep the old name.
        db.execute("DELETE FROM contests WHERE players = ?", (json.dumps(players_to_json(players)),))
    changes = [(texts[players], game_id) for game_id, players in seats.items() if players]
    db.executemany("UPDATE games SET players = ? WHERE id = ?", changes)


def _rename(db: Connection, old: str, new: str, seats: dict[int, _Seats]) -> None:
    keys = {"old": name_key(old), "new": name_key(new), "name": new}
    _reseat(db, seats, old, lambda player: replace(player, name=new))
    if keys["old"] != keys["new"]:
        _settle_clashes(db, keys)
        for table in _TABLES_OF_A_PERSON:
            # Where both have a row, and nothing above has chosen between them, the new name's row stays.
            db.execute(f"UPDATE OR IGNORE {table} SET player = :new WHERE player = :old", keys)
            db.execute(f"DELETE FROM {table} WHERE player = :old", keys)
    for table in ("people", "results", "practice_names"):
        db.execute(f"UPDATE {table} SET name = :name WHERE player = :new", keys)
    results.sum_up_again(db, new)
    _follow_in_settings(db, old, new)


def _settle_clashes(db: Connection, keys: dict[str, str]) -> None:
    """Where both people of a merge have something that one person has only once, decide what counts."""
    later_first_tries = """SELECT later.game FROM results AS later JOIN results AS earlier USING (daily, rules)
                           WHERE later.player IN (:old, :new) AND earlier.player IN (:old, :new)
                           AND earlier.player != later.player AND earlier.game < later.game"""
    for statement in (
        f"UPDATE games SET seeded = 1 WHERE id IN ({later_first_tries})",
        f"""UPDATE results SET counts = 0, unknown_dice = 0
            WHERE player IN (:old, :new) AND game IN ({later_first_tries})""",
        # The last answer to a puzzle decides whether it comes back.
        """DELETE FROM puzzle_answers WHERE player = :new AND day < (
               SELECT day FROM puzzle_answers AS other WHERE player = :old AND question = puzzle_answers.question)""",
        # Of two tries at a day's face-up box the earlier counts, and at any other the better.
        """DELETE FROM face_up WHERE player = :new AND EXISTS (
               SELECT 1 FROM face_up AS other WHERE player = :old AND box = face_up.box
               AND iif(box LIKE 'daily %', id < face_up.id, stars > face_up.stars))""",
        """UPDATE puzzle_progress
           SET best_run = (SELECT max(best_run) FROM puzzle_progress WHERE player IN (:old, :new))
           WHERE player = :new""",
        """INSERT INTO practice_counts
           SELECT :new, response, kind, total, times FROM practice_counts WHERE player = :old
           ON CONFLICT (player, response, kind, total) DO UPDATE SET times = times + excluded.times""",
        "UPDATE people SET seen = (SELECT max(seen) FROM people WHERE player IN (:old, :new)) WHERE player = :new",
    ):
        db.execute(statement, keys)


def _remove(db: Connection, name: str, own: list[int], shared: dict[int, _Seats], guest: str) -> None:
    for game_id, players in shared.items():
        seat = next(seat for seat, player in enumerate(players) if _is(player, name))
        if players[seat].practice:
            _forget_practice(db, game_id, seat)
    _reseat(db, shared, name, lambda player: Player(guest, head_start=player.head_start))
    games.delete_without_results(db, own)
    for table in _TABLES_OF_A_PERSON:
        db.execute(f"DELETE FROM {table} WHERE player = ?", (name_key(name),))
    db.execute("DELETE FROM contests WHERE instr(players, ?)", (json.dumps(name),))
    if shared:
        db.execute("INSERT INTO people (player, name, is_guest) VALUES (?, ?, 1)", (name_key(guest), guest))
    _follow_in_settings(db, name, None)


def _forget_practice(db: Connection, game_id: int, seat: int) -> None:
    """Take one child's answers out of a shared game's log, leaving no gaps in the others'."""
    db.execute("UPDATE games SET unclaimed = 0 WHERE id = ?", (game_id,))  # A guest calls no dead roll.
    db.execute("DELETE FROM practice_events WHERE game = ? AND seat = ?", (game_id, seat))
    kept = db.execute("SELECT id FROM practice_events WHERE game = ? ORDER BY place", (game_id,)).fetchall()
    db.executemany("UPDATE practice_events SET place = ? WHERE id = ?", enumerate(row["id"] for row in kept))


def seats_after(players: _Seats, old: str, new: str | None) -> _Seats:
    """The seats of a planned game, once a person has this new name or has been removed."""
    if new and not any(name_key(one.name) == name_key(new) and not _is(one, old) for one in players):
        return tuple(replace(one, name=new) if _is(one, old) else one for one in players)
    return tuple(one for one in players if not _is(one, old)) or (Player(DEFAULT_NAME),)


def _follow_in_settings(db: Connection, old: str, new: str | None) -> None:
    """Change the players who are remembered for the next game, and the person's badge."""
    stored = settings.read(db)
    if players := _players_in(json.dumps(stored.get("players"))):
        settings.write(db, players=players_to_json(seats_after(players, old, new)))
    badges = stored.get(BADGES_SETTING)
    if isinstance(badges, dict) and name_key(old) in badges:
        badge = badges.pop(name_key(old))
        settings.write(db, **{BADGES_SETTING: {name_key(new): badge} | badges if new else badges})
