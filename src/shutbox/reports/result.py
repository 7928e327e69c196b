"""The tables of a finished game."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from shutbox.engine.game import Game
from shutbox.engine.results import Turn
from shutbox.engine.scoring import score
from shutbox.engine.tiles import as_list
from shutbox.reports.figures import points, signed
from shutbox.reports.tables import table

_SCORINGS = ("sum", "digits", "count")


def standings(game: Game, turns: Sequence[Turn], accounts: Sequence[tuple[float, float]] = ()) -> Table:
    """Everyone's total, best first, what their last box would score the other ways, and their luck and points lost."""
    last_turn = {turn.seat: turn for turn in turns}
    winners = game.outcome.winners if game.outcome else ()
    others = [game.rules.with_options({"scoring": scoring}) for scoring in _SCORINGS if scoring != game.rules.scoring]

    def place(seat: int) -> tuple[bool, int, int]:
        return seat not in winners, -last_turn[seat].round if seat in last_turn else 0, game.totals[seat]

    rows = []
    for seat in sorted(range(len(game.players)), key=place):
        name = Text(f"★ {game.players[seat]}", "bold") if seat in winners else Text(f"  {game.players[seat]}")
        if turn := last_turn.get(seat):
            is_out = game.rules.knockout and seat not in game.seats_in
            total = f"{game.totals[seat]} out" if is_out else game.totals[seat]
            rows.append([name, total, as_list(turn.board), *(score(other, turn.board) for other in others)])
        else:
            rows.append([name, "–", "turn not finished", "–", "–"])
        if accounts:
            rows[-1] += [signed(accounts[seat][0]), points(accounts[seat][1])]
    headings = ["  Player", "Score", "Left open"] if game.rules.is_one_round else ["  Player", "Total", "Last box"]
    headings += [f"If by {other.scoring}" for other in others] + ["Luck", "Lost"] * bool(accounts)
    return table(headings, rows, words=(0, 1, 2))


def round_by_round(game: Game, turns: Sequence[Turn]) -> Table:
    scores = {(turn.round, turn.seat): turn.score for turn in turns}
    seats = range(len(game.players))
    rows: list[list[object]] = [
        [number, *(scores.get((number, seat), "–") for seat in seats)] for number in range(1, game.round + 1)
    ]
    return table(["Round", *game.players], [*rows, [Text(str(cell), "bold") for cell in ("Total", *game.totals)]])
