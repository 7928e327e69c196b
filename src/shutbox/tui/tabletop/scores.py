"""A game as the scoreboard shows it."""

from dataclasses import replace

from shutbox.engine.game import Game
from shutbox.engine.record import Step
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.tiles import Tiles, back, front
from shutbox.tui.tabletop.views import ScoreRow, ScoresView


def box_strip(rules: Rules, board: Tiles) -> str:
    """A box in miniature, as in `123·5678·`, with the back row after a slash."""
    numbers = range(1, rules.tiles + 1)
    strip = "".join((str(n) if board & front(n) else "·").rjust(1 if n < 10 else 3) for n in numbers)
    if rules.rows == 2:
        strip += "/" + "".join(str(n) if board & back(n) else "·" for n in reversed(numbers))
    return strip


def as_turn_ended(step: Step) -> Game:
    """The position with the finished turn still on the table. The engine may already have begun the next round."""
    before, _, after = step
    turn = after.finished_turn
    if turn is None:
        return after
    boards = tuple(turn.board if seat == turn.seat else board for seat, board in enumerate(before.boards))
    scores = tuple(turn.score if seat == turn.seat else points for seat, points in enumerate(before.scores))
    return replace(before, boards=boards, scores=scores, totals=after.totals, faces=())


def scores_view(game: Game, footnote: str = "", *, sums: bool = True) -> ScoresView:
    """Without `sums`, a score that a child has yet to add up is kept back."""
    if game.in_roll_off:
        return _roll_off_view(game, sums)
    rules = game.rules
    rows = []
    for seat, (name, board) in enumerate(zip(game.players, game.boards, strict=True)):
        is_waiting = game.scores[seat] is None and seat != game.seat and not rules.alternate
        is_out = seat not in game.seats_in
        now = str(score(rules, board)) if sums or game.scores[seat] is not None else "?"
        cells = ["out" if is_out else box_strip(rules, board), "" if is_out or is_waiting else now]
        if not rules.is_one_round:
            cells.append(str(game.totals[seat]))
        rows.append(
            ScoreRow(
                f"× {name}" if is_out else name,
                tuple(cells),
                is_playing=seat == game.seat,
                is_idle=is_out or is_waiting,
            )
        )
    return ScoresView(("open", "score") if rules.is_one_round else ("open", "now", "total"), tuple(rows), footnote)


def _roll_off_view(game: Game, sums: bool) -> ScoresView:
    rolls = {seat: roll if sums else "yes" for seat, roll in zip(game.contenders, game.contenders_rolls, strict=False)}
    rows = (
        ScoreRow(name, (str(rolls.get(seat, "")),), is_playing=seat == game.seat, is_idle=seat not in game.contenders)
        for seat, name in enumerate(game.players)
    )
    return ScoresView(("rolled",), tuple(rows))
