"""The points that people lose to best play. They take the solver, so they are stored apart from the game's result."""

from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from shutbox.play.controller import Controller
from shutbox.play.seats import judged_people
from shutbox.solver.checkpoints import report_progress
from shutbox.solver.lazy import lazy_module
from shutbox.storage.connection import Connection
from shutbox.storage.database import Database
from shutbox.storage.errors import StoreError
from shutbox.storage.games import GameStore

if TYPE_CHECKING:
    from shutbox.review import grading
else:
    grading = lazy_module("shutbox.review.grading")

_GAMES_AT_ONCE = 100
"""Each batch is stored, so that an interruption loses little."""


def grade_games(database: Database, game_ids: Collection[int]) -> dict[tuple[int, int], float]:
    """Work out and store the points lost, by game and seat. The solver keeps one rule set, so sort the games by it."""
    store, ids = GameStore(database), list(game_ids)
    found: dict[tuple[int, int], float] = {}
    for start in range(0, len(ids), _GAMES_AT_ONCE):
        batch, rows = ids[start : start + _GAMES_AT_ONCE], []
        for game in database.read(lambda db: list(store.load_all(db, batch))):  # noqa: B023 (it is called at once)
            accounts = grading.review(game.record, game.steps, to_win=False).accounts
            rows += [(accounts[seat].lost, game.id, seat, game.play_order) for seat in judged_people(game.record)]
        _store(database, rows)
        found |= {(game_id, seat): lost for lost, game_id, seat, _ in rows}
        report_progress((start + len(batch)) / len(ids))
    return found


def grade_finished_game(database: Database, controller: Controller) -> "grading.Review | None":
    """Review a game that has just ended, unless nobody in it is judged, and store the points lost.

    It may take a while, and is safe on another thread.
    """
    state, seats = controller.save_state, judged_people(controller.record)
    if not seats:
        return None
    review = grading.review(controller.record, controller.steps, to_win=False)
    if state.finished and state.game_id:
        _store(database, [(review.accounts[seat].lost, state.game_id, seat, state.play_order) for seat in seats])
    return review


def _store(database: Database, rows: list[tuple[float, int, int, int]]) -> None:
    def write(db: Connection) -> None:
        db.executemany(
            """UPDATE seats SET lost = ? WHERE game = ? AND seat = ? AND scores IS NOT NULL
               AND (SELECT play_order FROM games WHERE id = game) = ?""",  # Or it has been played on since.
            rows,
        )

    with suppress(StoreError):  # They are then worked out again when they are next wanted.
        database.write(write)
