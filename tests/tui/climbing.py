"""Climb the tower through its keys."""

from shutbox.engine.moves import grouped_moves
from shutbox.tower.climb import Verb

_CHANGE_KEYS = {Verb.UP: "we", Verb.REROLL: "sd", Verb.DOWN: "xc"}


def keys_for(climb, action):
    verb, value = action
    if verb is Verb.SHUT:
        return ["right"] * (listed_moves(climb).index(value) + 1) + ["enter"]
    if verb in _CHANGE_KEYS:
        return [_CHANGE_KEYS[verb][value]]
    return ["t"] if verb is Verb.STOP else [str(value + (verb is Verb.DOOR))]


def listed_moves(climb):
    return [move for moves in grouped_moves(climb.rules, climb.board, climb.faces).values() for move in moves]


async def climb_on(table, how, until=lambda climb: climb.ending):
    run = table.app.screen.run
    while not until(run.climb):
        if "On to floor" in table.text:
            await table.press("space")
        action, steps = how(run.climb), len(run.steps)
        await table.press(*keys_for(run.climb, action))
        assert [step.action for step in run.steps[steps:]] == [action], table.text
