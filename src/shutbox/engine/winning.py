"""Whether a finished round ends the game, and who has won."""

from collections.abc import Sequence

from shutbox.engine.english import counted, listed
from shutbox.engine.results import Outcome, OutcomeReason
from shutbox.engine.rules import Rules


def survivors(rules: Rules, totals: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
    """Those of `seats` whom these totals do not knock out."""
    return tuple(seat for seat in seats if not rules.knockout or totals[seat] < rules.knockout)


def outcome_after_round(
    rules: Rules, names: Sequence[str], totals: Sequence[int], seats: Sequence[int], round_number: int
) -> Outcome | None:
    """The outcome once `seats` have all played this round, or None if play goes on."""
    left = survivors(rules, totals, seats)
    if rules.knockout:
        is_over = len(left) < min(2, len(names))  # A player alone goes on until knocked out.
    elif rules.until:
        is_over = max(totals) >= rules.until
    else:
        is_over = round_number == (rules.rounds or 1)
    if not is_over:
        return None
    if len(names) == 1:
        return Outcome((), OutcomeReason.SOLO, _solo_result(rules, names[0], totals[0], round_number))
    if rules.knockout and left:
        return Outcome(left, OutcomeReason.LAST_ONE_IN, f"{names[left[0]]} wins as the last one in.")

    # Only those who played this round can win: somebody knocked out earlier may well have a lower total.
    lowest = min(totals[seat] for seat in seats)
    winners = tuple(seat for seat in seats if totals[seat] == lowest)
    verb = "wins" if len(winners) == 1 else "share the win"
    who_wins = f"{listed(names[seat] for seat in winners)} {verb}"
    if rules.knockout:
        sentence = f"Everyone is out. Of the last to go, {who_wins} with the lowest total, {lowest}."
        return Outcome(winners, OutcomeReason.ALL_OUT, sentence)
    measure = "score" if rules.is_one_round else "total"
    return Outcome(winners, OutcomeReason.LOWEST_SCORE, f"{who_wins} with the lowest {measure}, {lowest}.")


def _solo_result(rules: Rules, name: str, total: int, round_number: int) -> str:
    if rules.knockout:
        return f"{name} survived {counted(round_number - 1, 'round')}."
    if rules.is_one_round:
        return f"{name} scored {total}." if total else f"{name} shut the box and scored 0."
    return f"{name} scored {total} in {counted(round_number, 'round')}."
