"""The step to format 10, in which people have ids. A row that cannot be understood costs only itself."""

import json
from collections import defaultdict
from contextlib import suppress
from operator import index
from pathlib import Path
from sqlite3 import Row

from shutbox.engine.game import Game
from shutbox.engine.names import name_key
from shutbox.engine.record import Player, Record, finished_turns
from shutbox.storage.connection import Connection, run_script
from shutbox.storage.errors import UNREADABLE
from shutbox.storage.record_file import action_from_json, players_from_json, rules_from_key


def give_people_ids(db: Connection) -> None:
    """Move every fact into the new tables, and drop the old ones with their triggers and sums."""
    query = "SELECT type, name FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY type = 'table'"
    old_tables = []
    for kind, name in db.execute(query).fetchall():
        if kind == "table":
            db.execute(f'ALTER TABLE "{name}" RENAME TO "old_{name}"')
            old_tables.append(f"old_{name}")
        else:
            db.execute(f'DROP {kind} "{name}"')
    run_script(db, Path(__file__).with_suffix(".sql"))

    people = _People(db)
    _move_nights(db)
    _move_games(db, people)
    _move_practice(db)
    _move_puzzles_and_boxes(db, people)
    _move_settings(db, people)
    for table in old_tables:
        db.execute(f'DROP TABLE "{table}"')


class _People:
    """Gives each old name its id. The old tables knew a person by the key of their name."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._ids: dict[str, int] = {}
        self.guests: dict[str, int | None] = {}
        for row in db.execute("SELECT * FROM old_people ORDER BY rowid").fetchall():
            if row["is_guest"]:
                self.guests[row["player"]] = db.execute("INSERT INTO people DEFAULT VALUES").lastrowid
            else:
                known = (row["help"], row["is_beginner"], row["seen"], self.id_of(str(row["name"])))
                db.execute("UPDATE people SET aid = ?, is_beginner = ?, seen = ? WHERE id = ?", known)

    def id_of(self, name: str, seen: int | None = 0) -> int:
        key = name_key(name)
        if key not in self._ids:
            added = self._db.execute("INSERT INTO people (name, key, seen) VALUES (?, ?, ?)", (name.strip(), key, seen))
            self._ids[key] = added.lastrowid or 0
        return self._ids[key]

    def seat_of(self, player: Player, *, has_result: bool, seen: int | None = 0) -> tuple[object, ...]:
        """The columns that say who has a seat. A guest has no result, unlike a newcomer who played under their name."""
        if player.bot:
            return None, player.bot, player.name, "none", player.head_start
        guest = None if has_result else self.guests.get(name_key(player.name))
        return guest or self.id_of(player.name, seen), None, None, player.aid, player.head_start


def _move_nights(db: Connection) -> None:
    db.execute(
        """INSERT INTO nights
           SELECT night, max(CAST(played AS REAL)), night NOT IN (SELECT night FROM old_tonight) FROM old_games
           WHERE typeof(night) = 'integer' GROUP BY night"""
    )
    match _setting(db, "last_finish"):  # It was kept there when a night's last game was deleted.
        case [int(night), float(finish)]:
            db.execute("UPDATE nights SET last_finish = max(last_finish, ?) WHERE id = ?", (finish, night))


def _move_games(db: Connection, people: _People) -> None:
    db.execute(
        """INSERT INTO games
           SELECT id, started, played, play_order, rules, seed, totals NOT LIKE '%,%', seeded, real_dice, daily, helped,
                  coach, unclaimed, finished, totals, (SELECT id FROM nights WHERE id = night), logs_practice
           FROM old_games"""
    )
    db.execute("INSERT INTO actions SELECT * FROM old_actions WHERE number >= 0 AND game IN (SELECT id FROM games)")
    db.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
    db.execute("UPDATE sqlite_sequence SET name = 'games' WHERE name = 'old_games'")  # No number is used again.

    results: dict[int, dict[str, Row]] = defaultdict(dict)
    for result in db.execute("SELECT * FROM old_results WHERE typeof(game) = 'integer'"):
        results[result["game"]][name_key(str(result["name"]))] = result
    games = db.execute("SELECT * FROM old_games").fetchall()
    for done, game in enumerate(games):
        db.report_upgrade(done / len(games))
        _move_seats(db, game, results.pop(game["id"], {}), people)
    for game_id, of_deleted_game in results.items():
        for result in of_deleted_game.values():
            if result["solo"]:
                row = (game_id, people.id_of(str(result["name"])), result["rules"], result["daily"])
                db.execute("REPLACE INTO deleted_games VALUES (?, ?, ?, ?, ?)", (*row, result["unknown_dice"]))


def _move_seats(db: Connection, game: Row, results: dict[str, Row], people: _People) -> None:
    players = _players_in(game["players"])
    if not players:  # The game stays damaged, but its results still say who was in it.
        players = tuple(Player(str(result["name"])) for result in results.values())
        db.execute("UPDATE games SET totals = '[]', night = NULL WHERE id = ?", (game["id"],))
    places = _places(db, game, players) if game["finished"] else {}
    for seat, player in enumerate(players):
        result = results.get(name_key(player.name))
        scores, lost = (result["scores"], result["lost"]) if result else (None, None)
        who = people.seat_of(player, has_result=result is not None)
        row = (game["id"], seat, *who, places.get(seat), scores, None if player.practice else lost)
        db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)


def _players_in(text: str) -> tuple[Player, ...]:
    with suppress(*UNREADABLE):
        return players_from_json(json.loads(text))
    return ()


def _places(db: Connection, game: Row, players: tuple[Player, ...]) -> dict[int, int]:
    """Each seat's place in a finished game. If its moves are damaged, all who lost share second place."""
    ranks: dict[int, tuple[int, ...]] = {}
    with suppress(*UNREADABLE):
        ranks = {seat: (seat not in json.loads(game["winners"]),) for seat in range(len(players))}
    with suppress(*UNREADABLE):
        if stored := _stored_ranks(game, len(players)):
            ranks = stored
        elif len(players) > 2:
            ranks = _replayed_ranks(db, game, players)
    return {seat: 1 + sum(other < rank for other in ranks.values()) for seat, rank in ranks.items()}


def _stored_ranks(game: Row, seats: int) -> dict[int, tuple[int, ...]] | None:
    with suppress(*UNREADABLE):
        placings = json.loads(game["placings"])
        ranks: dict[int, tuple[int, ...]] = {index(seat): (at,) for at, tied in enumerate(placings) for seat in tied}
        if game["placings_revision"] == game["revision"] and sorted(ranks) == list(range(seats)):
            return ranks
    return None


def _replayed_ranks(db: Connection, game: Row, players: tuple[Player, ...]) -> dict[int, tuple[int, ...]]:
    stored = db.execute("SELECT action FROM actions WHERE game = ? ORDER BY number", (game["id"],))
    actions = tuple(action_from_json(json.loads(action)) for (action,) in stored)
    steps = Record(rules_from_key(game["rules"]), players, actions).replay()
    last_round = {turn.seat: turn.round for turn in finished_turns(steps)}
    return {seat: _rank(steps[-1].after, seat, last_round) for seat in range(len(players))}


def _rank(end: Game, seat: int, last_round: dict[int, int]) -> tuple[int, ...]:
    """How games were placed when these were played. It is not the engine's rule, so that nights keep their results."""
    if end.outcome is None:
        raise ValueError("a finished game lacks its last moves")
    if seat in end.outcome.winners:
        return (0,)
    if seat in end.leavers:
        return 4, -end.leavers.index(seat)
    if seat not in end.seats_in:
        return 3, -last_round[seat], end.totals[seat]
    return (1, end.totals[seat]) if seat in last_round else (2,)


def _move_practice(db: Connection) -> None:
    db.execute(
        """INSERT INTO practice_events
           SELECT id, game, seat, day, player IS NULL, roll, faces, response, kind, total, copies_dice, out_by
           FROM old_practice_events JOIN seats USING (game, seat)"""
    )


def _move_puzzles_and_boxes(db: Connection, people: _People) -> None:
    answered_first = """(SELECT min(rowid) FROM old_puzzle_answers
                         WHERE player = old.player AND rules = old.rules AND day = old.day) NULLS LAST"""
    for table, columns, order in (
        ("puzzle_progress", "points, run, best_run", "player"),
        ("puzzle_answers", "rules, question, puzzle, day, is_right", "rowid"),
        ("daily_puzzles", "rules, day, place, is_right", answered_first),  # Their own order was not kept.
        ("face_up", "box, attempt, stars, is_hinted, is_late", "id"),
    ):
        for player, *values in db.execute(f"SELECT player, {columns} FROM old_{table} AS old ORDER BY {order}"):
            insert = f"INSERT OR IGNORE INTO {table} (person, {columns}) VALUES (?{', ?' * len(values)})"
            db.execute(insert, (people.id_of(str(player)), *values))


def _move_settings(db: Connection, people: _People) -> None:
    db.execute("INSERT INTO settings SELECT * FROM old_settings WHERE name NOT IN ('players', 'marks', 'last_finish')")
    for seat, player in enumerate(_players_in(json.dumps(_setting(db, "players")))):
        who = people.seat_of(player, has_result=True, seen=None)
        db.execute("INSERT OR IGNORE INTO planned_seats VALUES (?, ?, ?, ?, ?, ?)", (seat, *who))
    if isinstance(badges := _setting(db, "marks"), dict):
        badges = {key: badge for key, badge in badges.items() if badge in range(8)}
        db.executemany("UPDATE people SET badge = ?2 WHERE key = ?1", badges.items())
        computers = db.execute("SELECT bot_name FROM seats UNION SELECT bot_name FROM planned_seats")
        keys = {name_key(name) for (name,) in computers if name} & badges.keys()
        db.execute("INSERT INTO settings VALUES ('computer_badges', ?)", (json.dumps({k: badges[k] for k in keys}),))


def _setting(db: Connection, name: str) -> object:
    with suppress(*UNREADABLE):
        return json.loads(db.execute("SELECT value FROM old_settings WHERE name = ?", (name,)).fetchone()[0])
    return None
