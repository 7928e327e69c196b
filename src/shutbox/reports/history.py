"""The list of saved games."""

from typing import Any

from shutbox.engine.english import listed
from shutbox.reports.challenge import modes
from shutbox.store.games import SavedGame

HEADINGS = ("Game", "Started", "Result", "Players", "Rules")


def history_row(game: SavedGame, rules_name: str) -> tuple[str, ...]:
    """A game's cells, in the order of `HEADINGS`."""
    record = game.record
    if not game.finished:
        result = "unfinished"
    elif game.winners:
        result = f"{listed(game.winners)} won"
    else:
        result = f"scored {game.totals[0]}"
    players = ", ".join(player.name for player in record.players)
    rules = [rules_name, *modes(record)]
    if any(player.practice for player in record.players):
        rules.append("practice")
    return str(game.id), game.started[:16].replace("T", " "), result, players, ", ".join(rules)


def history_json(game: SavedGame) -> dict[str, Any]:
    """One entry of `history --json`."""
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
    """Who played, and by which rules."""
    return f"{listed(player.name for player in game.record.players)}, {rules_name}"
