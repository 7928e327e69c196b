"""The list of saved games: as rows, in sentences, and as JSON."""

from datetime import datetime
from typing import Any

from shutbox.engine.english import listed
from shutbox.play.narration import modes
from shutbox.play.sitting import Sitting
from shutbox.storage.errors import DamagedEntryError
from shutbox.storage.saved_game import SavedGame
from shutbox.text.question import Change, Question

HEADINGS = ("Game", "Started", "Result", "Players", "Rules")


def history_row(game: SavedGame, rules_title: str) -> tuple[str, ...]:
    """A game's cells, in the order of `HEADINGS`."""
    players = ", ".join(player.name for player in game.record.players)
    rules = ", ".join([rules_title, *_ways_of_playing(game)])
    return str(game.id), game.started[:16].replace("T", " "), _result(game), players, rules


def history_sentences(game: SavedGame, rules_title: str) -> str:
    """A saved game in sentences for a screen reader, with the result first."""
    players = listed(player.name for player in game.record.players)
    result = _result(game) if game.winners else f"{players} {_result(game)}"
    opening = f"Game {game.id}: {result}." if game.finished else f"Game {game.id} is unfinished."
    ways = _ways_of_playing(game)
    labels = f" Marked as {listed(ways)}." if ways else ""
    return f"{opening} {players} played {rules_title} on {_day_and_time(game.started)}.{labels}"


def _result(game: SavedGame) -> str:
    if not game.finished:
        return "unfinished"
    if game.winners:
        return f"{listed(game.winners)} won"
    contest, total = game.record.rules.contest, game.totals[0]
    return contest.result_alone(total, game.boxes) if contest.high_wins and game.boxes else f"{contest.scored} {total}"


def _ways_of_playing(game: SavedGame) -> list[str]:
    is_practice = any(player.practice for player in game.record.players)
    return [*modes(game.record), "practice"] if is_practice else modes(game.record)


def _day_and_time(stored: str) -> str:
    try:
        moment = datetime.fromisoformat(stored)
    except ValueError:  # A damaged date is no reason to keep the game from the list.
        return "an unknown day"
    return f"{moment.day} {moment:%B %Y at %H:%M}"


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


def describe_game(game: SavedGame, rules_title: str) -> str:
    """Who played, and by which rules."""
    return f"{listed(player.name for player in game.record.players)}, {rules_title}"


def plan_deletion(sitting: Sitting, game_id: int) -> Change:
    """Delete a saved game, even a damaged one. Raises `ShutboxError` if there is none of that number."""
    try:
        game = sitting.games.load(game_id)
        about = describe_game(game, sitting.rulebook.named(game.record.rules).title)
    except DamagedEntryError:
        about = "damaged"

    def delete() -> str:
        sitting.games.delete(game_id)
        return f"Game {game_id} is deleted."

    return Change(Question(f"Delete game {game_id} ({about}) for good?", "Delete"), delete)
