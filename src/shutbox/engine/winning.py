"""Whether a finished round ends the game, and who has won."""

from collections.abc import Sequence

from shutbox.engine.english import counted, listed
from shutbox.engine.results import Outcome, OutcomeReason
from shutbox.engine.rules import Rules


def survivors(rules: Rules, totals: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
    """Those of `seats` whom these totals do not knock out."""
    return tuple(seat for seat in seats if not rules.knockout or totals[seat] < rules.knockout)


def last_one_in(names: Sequence[str], seat: int) -> Outcome:
    """The outcome when everybody else is out or has left."""
    return Outcome((seat,), OutcomeReason.LAST_ONE_IN, f"{names[seat]} wins as the last one in.")


def lowest_totals(totals: Sequence[int], seats: Sequence[int]) -> list[int]:
    lowest = min((totals[seat] for seat in seats), default=None)
    return [seat for seat in seats if totals[seat] == lowest]


def rounds_survived(rules: Rules, rounds_played: int, total: int) -> int:
    """The result of a player alone against a limit. The round that reached the limit does not count."""
    return rounds_played if total < rules.limit else rounds_played - 1


def ends_match(rules: Rules, totals: Sequence[int], seats: Sequence[int], round_number: int) -> bool:
    """Whether the match ends with this round, in which `seats` play. Totals only grow, so a yes is final."""
    if rules.knockout:
        return len(survivors(rules, totals, seats)) < min(2, len(totals))  # A player alone goes on until knocked out.
    if rules.until:
        return max(totals[seat] for seat in seats) >= rules.until
    return round_number == (rules.rounds or 1)


def final_outcome(
    rules: Rules, names: Sequence[str], totals: Sequence[int], seats: Sequence[int], round_number: int
) -> Outcome:
    """The outcome once `seats` have all played the deciding round."""
    still_in = survivors(rules, totals, seats)
    if len(names) == 1:
        return Outcome((), OutcomeReason.SOLO, _solo_result(rules, names[0], totals[0], round_number))
    if len(still_in) == 1:
        return last_one_in(names, still_in[0])

    # Only those who played this round can win: somebody knocked out earlier may well have a lower total.
    winners = tuple(lowest_totals(totals, still_in or seats))
    lowest = totals[winners[0]]
    verb = "wins" if len(winners) == 1 else "share the win"
    who_wins = f"{listed(names[seat] for seat in winners)} {verb}"
    if not still_in:
        sentence = f"Everyone is out. Of the last to go, {who_wins} with the lowest total, {lowest}."
        return Outcome(winners, OutcomeReason.ALL_OUT, sentence)
    measure = "score" if rules.is_one_round else "total"
    return Outcome(winners, OutcomeReason.LOWEST_SCORE, f"{who_wins} with the lowest {measure}, {lowest}.")


def _solo_result(rules: Rules, name: str, total: int, round_number: int) -> str:
    if rules.knockout:
        return f"{name} survived {counted(rounds_survived(rules, round_number, total), 'round')}."
    if rules.is_one_round:
        return f"{name} scored {total}." if total else f"{name} shut the box and scored 0."
    return f"{name} scored {total} in {counted(round_number, 'round')}."
