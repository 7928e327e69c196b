"""Saved games for tests."""

import json

from shutbox import Rules
from shutbox.engine.record import Player
from shutbox.play.plan import Plan
from shutbox.play.sitting import Sitting
from shutbox.storage.database import Database
from tests.games import actions

# With only the 9 open, a roll of 4 and 5 shuts the box and a double 1 scores 9.
QUICK = Rules(start=[9], roll_off=False)
SHUT, NINE = "45 -9", "11"


def sitting(plan=None, warn=print):
    return Sitting(Database(warn), plan)


def play(script, *names, rules=QUICK, **plan):
    """Save a game with these dice, as if they had come from its own seed."""
    players = tuple(name if isinstance(name, Player) else Player(name) for name in names or ["Ann"])
    own = sitting(Plan(rules, players, **plan))
    session = own.start()
    for action in actions(script):
        session.play(action)
    own.database.close()
    return session


def first_moves(session, most=10_000):
    """Play on with the first listed move, and return the lines that would do the same in plain mode."""
    lines = []
    while not session.game.outcome and len(lines) < most:
        move = next(iter(session.game.legal_moves), None)
        lines.append(" ".join(map(str, move.tiles)) if move else "")
        session.play(move or session.next_roll())
    return lines


def json_of(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
