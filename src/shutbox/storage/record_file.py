"""Game records as JSON. A record holds the rolls themselves, so it never depends on a seed."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from shutbox.engine.actions import Action, Announcement, HandOver, LastRound, Leave, Roll, Shut, Take
from shutbox.engine.english import nearest, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import seat_named
from shutbox.engine.record import LONGEST_ROLL_OFF, Player, Record, Step
from shutbox.engine.rules import OPTIONS, Rules
from shutbox.engine.values import Number, spelling
from shutbox.storage.files import error_prefix, read_text

FORMAT = 3
"""The format that is written. Each has only added to the one before, so one reader serves them all."""
_MOST_BYTES = 10_000_000
_ACTIONS: dict[str, type[Roll | Take | Shut]] = {"roll": Roll, "take": Take, "shut": Shut}
_ANNOUNCEMENTS: dict[str, Announcement] = {"leave": Leave(), "last-round": LastRound()}
_DEPARTURES: dict[str, type[Leave | HandOver]] = {"leave": Leave, "hand-over": HandOver}


def action_to_json(action: Action, names: Sequence[str] = ()) -> dict[str, Any]:
    """An action as JSON, such as `{"roll": [3, 5]}`. A player is given by one of `names`, or else by their seat.

    The database stores actions in this form too, with seats, so that they hold no name to rename or remove.
    """
    if isinstance(action, Leave | HandOver) and action.seat is not None:
        who = names[action.seat] if names else action.seat
        return {key: who for key, kind in _DEPARTURES.items() if isinstance(action, kind)}
    if isinstance(action, Announcement):
        return {key: True for key, announcement in _ANNOUNCEMENTS.items() if announcement == action}
    return {type(action).__name__.lower(): list(action.tiles if isinstance(action, Shut) else action.faces)}


def action_from_json(entry: object, names: Sequence[str] = ()) -> Action:
    """The inverse of `action_to_json`. Other keys are ignored."""
    if isinstance(entry, dict):
        kinds = [kind for kind in _ACTIONS if kind in entry]
        announced = [announcement for key, announcement in _ANNOUNCEMENTS.items() if entry.get(key) is True]
        for key, kind in _DEPARTURES.items():
            who = entry.get(key)
            if names and isinstance(who, str):
                announced.append(kind(seat_named(who, names)))
            elif not names and type(who) is int:
                announced.append(kind(who))
        if len(announced) == 1 and not kinds:
            return announced[0]
        if len(kinds) == 1 and not announced and isinstance(entry[kinds[0]], list):
            return _ACTIONS[kinds[0]](*entry[kinds[0]])
    announcements = '{"leave": true}, {"leave": "Ann"}, {"hand-over": "Ann"} or {"last-round": true}'
    raise ShutboxError(f"{quoted(entry)} is not a roll, a take or a shut with its list, nor {announcements}.")


def players_to_json(players: tuple[Player, ...]) -> list[dict[str, Any]]:
    """Each player's fields, without those that are unset."""
    return [{spelling(key): value for key, value in vars(player).items() if value} for player in players]


def players_from_json(entries: object) -> tuple[Player, ...]:
    """The inverse of `players_to_json`."""
    if not isinstance(entries, list) or not all(
        isinstance(e, dict) and isinstance(e.get("name"), str) for e in entries
    ):
        raise ShutboxError('"players" must be a list like [{"name": "Ann"}].')
    return tuple(map(_player_from_json, entries))


def _player_from_json(entry: dict[str, Any]) -> Player:
    bot = spelling(entry["bot"]) if entry.get("bot") else None
    given = [value for key, value in entry.items() if spelling(key) == "head-start" and value is not None]
    with error_prefix(f'The "head-start" of {quoted(entry["name"])}: '):
        head_starts = {Number(0, None, usual=()).read(value) or 0 for value in given} or {0}
        if len(head_starts) > 1:
            raise ShutboxError("it has two different values.")
    shows_moves = any(spelling(key) == "show-moves" and value is True for key, value in entry.items())
    return Player(entry["name"], bot, entry.get("practice") is True, head_starts.pop(), shows_moves)


def rules_from_json(options: object) -> Rules:
    """Classic, with these options changed."""
    if not isinstance(options, dict):
        raise ShutboxError('"rules" must be an object like {"tiles": 9}.')
    # Other programs may add keys of their own, but a near miss is more likely a slip than an addition.
    meant = {key: value for key, value in options.items() if nearest(spelling(key), OPTIONS, cutoff=0.8)}
    return Rules().with_options(meant)


def record_to_text(record: Record) -> str:
    """A record as JSON, one action to a line. The seed stays out, since it would give away the dice to come."""
    modes = {"seeded": record.seeded, "real-dice": record.real_dice, "daily": record.daily, "helped": record.helped}
    players = players_to_json(record.players)
    head = {"format": FORMAT, "rules": record.rules.options(), "players": players}
    head |= modes
    lines = [f" {json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
    names = [player.name for player in record.players]
    actions = ",\n".join(f"  {json.dumps(action_to_json(action, names))}" for action in record.actions)
    return "\n".join(["{", *lines, ' "actions": [', actions, " ]", "}"])


def read_record(path: Path) -> tuple[Record, list[Step]]:
    """A record, and the replay that proves it legal."""
    try:
        with error_prefix(f"{path} "):
            document = _parse(read_text(path, _MOST_BYTES, "10 MB"))
        with error_prefix(f"{path}: "):
            record = _record_from_json(document)
            return record, record.replay()
    except RecursionError:
        raise ShutboxError(f"{path} is nested too deeply to be a game record.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries and entries[key] != value:
            raise ShutboxError(f"gives {quoted(key)} two different values.")
        entries[key] = value
    return entries


def _whole_if_possible(written: str) -> float:
    """Some programs write every number with a point, as in `3.0`."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _parse(text: str) -> dict[str, Any]:
    try:
        document = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_whole_if_possible)
    except json.JSONDecodeError as error:
        raise ShutboxError(_why_unreadable(text, error)) from None
    except ShutboxError:
        raise
    except ValueError:
        raise ShutboxError("has a number too long to belong in a game record.") from None
    if not isinstance(document, dict) or "format" not in document:
        raise ShutboxError('is not a game record: it has no "format".')
    version = document["format"]
    if isinstance(version, str) and re.fullmatch("[0-9]{1,9}", version.strip()):
        version = int(version)
    if type(version) is not int or version < 1:
        raise ShutboxError(f'is not a game record: its "format" is {quoted(version)}, not a number like {FORMAT}.')
    if version > FORMAT:
        raise ShutboxError(f"has format {version}, from a newer shutbox. This one reads up to {FORMAT}: upgrade it.")
    if not isinstance(document.get("actions"), list):
        raise ShutboxError('is not a game record: it has no list of "actions".')
    return document


def _why_unreadable(text: str, error: json.JSONDecodeError) -> str:
    if not text.lstrip().startswith("{"):
        return f"is not a game record: it is {'not JSON' if text.strip() else 'empty'}."
    actions_begun = text[: error.pos].partition('"actions"')[2].count("{")
    place = f"line {error.lineno}"
    if actions_begun:
        place += f", at or after action {actions_begun}"
    if not re.search(r"[\]}]", text[error.pos :]):
        return f"is cut off: it ends at {place}."
    return f"is not valid JSON at {place}: {error.msg}."


def _record_from_json(document: dict[str, Any]) -> Record:
    rules, players = rules_from_json(document.get("rules", {})), players_from_json(document.get("players"))
    names, actions = [player.name for player in players], []
    for number, entry in enumerate(document["actions"], start=1):
        try:
            actions.append(action_from_json(entry, names))
        except ShutboxError as error:
            raise ShutboxError(f"Action {number} is unreadable: {error}") from None
        if number == LONGEST_ROLL_OFF + 1:  # Refuse an endless roll-off now, without decoding megabytes more of it.
            Record(rules, players, tuple(actions)).replay()
    return Record(rules, players, tuple(actions))


@cache
def rules_key(rules: Rules) -> str:
    """The text that identifies a rule set in the database, whatever the rules are named."""
    return json.dumps(rules.changed_options(), sort_keys=True)


@cache
def rules_from_key(key: str) -> Rules:
    """The inverse of `rules_key`."""
    return Rules().with_options(json.loads(key))
