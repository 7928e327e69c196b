"""A whole game, as lines and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from shutbox.engine.presets import name_of
from shutbox.engine.record import Record, Step, finished_turns, scores_of
from shutbox.engine.tiles import as_list
from shutbox.reports import narration


def review_lines(record: Record, steps: Sequence[Step]) -> Iterator[str]:
    yield f"Shut the Box: {name_of(record.rules)}"
    heading = None
    for step in steps:
        if heading != (heading := narration.round_name(step.before)):
            yield f"\n{heading}".rstrip(" ")
        yield from narration.tell(step)
        if turn := step.after.finished_turn:
            yield f"Left open: {as_list(turn.board)}."
    yield f"\n{steps[-1].after.outcome if steps and steps[-1].after.outcome else 'The game is not finished.'}"


def review_json(record: Record, steps: Sequence[Step]) -> dict[str, Any]:
    outcome, turns = steps[-1].after.outcome if steps else None, finished_turns(steps)
    return {
        "finished": outcome is not None,
        "winners": [record.players[seat].name for seat in outcome.winners] if outcome else [],
        "players": [
            {"name": player.name, "scores": scores_of(seat, turns)} for seat, player in enumerate(record.players)
        ],
    }
