"""The list of saved games."""

from typing import Any

from shutbox.engine.english import listed
from shutbox.reports.challenge import modes
from shutbox.store.games import SavedGame

HEADINGS = ("Game", "Started", "Result", "Players", "Rules")


def history_row(game: SavedGame, rules_name: str) -> tuple[str, ...]:
    record = game.record
    if not game.finished:
        result = "unfinished"
    else:
        result = f"{listed(game.winners)} won" if game.winners else f"scored {game.totals[0]}"
    players = ", ".join(player.name for player in record.players)
    rules = ", ".join([rules_name, *modes(record), *["practice"] * any(p.practice for p in record.players)])
    return str(game.id), game.started[:16].replace("T", " "), result, players, rules


def history_json(game: SavedGame) -> dict[str, Any]:
    record = game.record
    return {
        "id": game.id,
        "finished": game.finished,
        "started": game.started,
        "players": [player.name for player in record.players],
        "totals": game.totals,
        "winners": game.winners,
        "rules": record.rules.options(),
        "seeded": record.seeded,
        "real_dice": record.real_dice,
        "daily": record.daily,
        "helped": record.helped,
    }


def describe_game(game: SavedGame, rules_name: str) -> str:
    return f"{listed(player.name for player in game.record.players)}, {rules_name}"
