"""The tables of a finished game."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from rich.console import Group
from rich.table import Table
from rich.text import Text

from shutbox.engine.game import Game
from shutbox.engine.record import placings
from shutbox.engine.results import Turn
from shutbox.engine.tiles import as_list
from shutbox.review.report import SCORINGS, other_scorings
from shutbox.text.numbers import points, signed
from shutbox.text.tables import table

if TYPE_CHECKING:
    from shutbox.review.grading import Account


def standings(
    game: Game,
    turns: Sequence[Turn],
    accounts: Sequence[Account],
    *,
    narrow: bool = False,
    practising: Container[int] = (),
) -> Group:
    """Everyone's total, best first, their luck and points lost, and what their last box would score the other ways.

    The seats that are `practising` get their total alone, and so does everyone if there are no `accounts`.
    """
    last_turn = {turn.seat: turn for turn in turns}
    winners = game.outcome.winners if game.outcome else ()
    others = [scoring for scoring in SCORINGS if scoring != game.rules.scoring and accounts]
    total, box = ("Score", "Left open") if game.rules.is_one_round else ("Total", "Last box")

    def cells(seat: int) -> dict[str, object]:
        turn, name = last_turn.get(seat), game.players[seat]
        gone = " left" if seat in game.seats_left else " out" if seat not in game.seats_in else ""
        judged = turn if accounts and seat not in practising else None
        luck, lost = (signed(accounts[seat].luck), points(accounts[seat].lost)) if judged else ("–", "–")
        return {
            "  Player": Text(f"★ {name}", "bold") if seat in winners else Text(f"  {name}"),
            total: f"{game.totals[seat] if turn else '–'}{gone}",
            box: as_list(turn.board) if turn else "not finished",
            **({"Luck": luck, "Lost": lost} if accounts else {}),
            **{f"If by {other}": other_scorings(game.rules, judged)[other] if judged else "–" for other in others},
        }

    rows = [cells(seat) for tied in placings(game, turns) for seat in tied]
    name, *headings = rows[0]
    is_split = others and (narrow or max(map(len, game.players)) > 10 or game.rules.rows == 2)
    parts = [(headings[:-2], (0, 1, 2)), (headings[-2:], (0,))] if is_split else [(headings, (0, 1, 2))]
    first, *rest = (
        table([name, *part], ([row[key] for key in (name, *part)] for row in rows), words=words)
        for part, words in parts
    )
    return Group(first, Text(), *rest) if rest else Group(first)


def round_by_round(game: Game, turns: Sequence[Turn]) -> Table:
    """What counted for each player in each round, above their total."""
    scores = {(turn.round, turn.seat): turn.counted for turn in turns}
    seats = range(len(game.players))
    rows: list[list[object]] = [
        [number, *(scores.get((number, seat), "–") for seat in seats)] for number in range(1, game.round + 1)
    ]
    return table(["Round", *game.players], [*rows, [Text(str(cell), "bold") for cell in ("Total", *game.totals)]])
