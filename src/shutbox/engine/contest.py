"""Who wins: what a box adds to a total, when the match is over, who ranks where, and the words for all that.

`Rules.contest` picks the contest. Each kind overrides the few questions that it answers in its own way.
"""

from collections.abc import Sequence

from shutbox.engine.english import counted, listed
from shutbox.engine.results import Outcome, OutcomeReason


def last_one_in(names: Sequence[str], seat: int) -> Outcome:
    """The outcome when everybody else is out or has left."""
    return Outcome((seat,), OutcomeReason.LAST_ONE_IN, f"{names[seat]} wins as the last one in.")


class Contest:
    """A set number of rounds, which may be one. The lowest total wins."""

    last_round: int | None
    """None where the totals decide when the match ends."""
    limit = 0
    """The total that puts a player out or ends the match; 0 if there is none."""
    puts_out = False
    """Whether reaching the limit ends the match only for that player."""
    counts_rounds_alone = False
    """Whether the result of a player alone is a number of rounds, and not their total."""
    best = "lowest"
    """The word for the total that wins."""

    def __init__(self, rounds: int | None) -> None:
        self.last_round = rounds

    def rank(self, total: int) -> int:
        """What totals are sorted by, the best first."""
        return total

    def leaders(self, totals: Sequence[int], seats: Sequence[int]) -> list[int]:
        """Those of `seats` who have the best total."""
        best = min((totals[seat] for seat in seats), key=self.rank, default=None)
        return [seat for seat in seats if totals[seat] == best]

    def survivors(self, totals: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
        """Those of `seats` whom these totals do not put out."""
        return tuple(seats)

    def is_over(self, totals: Sequence[int], seats: Sequence[int], round_number: int) -> bool:
        """Whether the match ends with this round, in which `seats` play. Totals only grow, so a yes is final."""
        return round_number == self.last_round

    def outcome(self, names: Sequence[str], totals: Sequence[int], seats: Sequence[int]) -> Outcome:
        """The outcome once two or more `seats` have played the deciding round."""
        winners = tuple(self.leaders(totals, seats))
        measure = "score" if self.last_round == 1 else "total"
        sentence = f"{who_wins(names, winners)} with the {self.best} {measure}, {totals[winners[0]]}."
        return Outcome(winners, OutcomeReason.LOWEST_SCORE, sentence)

    def rounds_alone(self, total: int, rounds_played: int) -> int | None:
        """The number of rounds that stands as a record for a player alone, where there is one."""
        return None

    def result_alone(self, total: int, rounds_played: int) -> str:
        """How a player alone did, to follow their name."""
        if self.last_round == 1:
            return f"scored {total}" if total else "shut the box and scored 0"
        return f"scored {total} in {counted(rounds_played, 'round')}"

    def aim(self, *, is_alone: bool, is_last_round: bool) -> str:
        """A few words on what to play for."""
        return "A low score is good" if is_alone else "The lowest score wins"

    def aim_alone(self) -> str:
        """What a player alone can try for, in the printed rules."""
        if self.last_round == 1:
            return "Play again, and try to beat your lowest score."
        return f"Play {self.last_round} boxes, and add up your scores. Try to beat your lowest total."


class Until(Contest):
    """Rounds until a total reaches the limit."""

    def __init__(self, limit: int) -> None:
        super().__init__(rounds=None)
        self.limit = limit

    def is_over(self, totals: Sequence[int], seats: Sequence[int], round_number: int) -> bool:
        return max(totals[seat] for seat in seats) >= self.limit

    def rounds_alone(self, total: int, rounds_played: int) -> int | None:
        """The rounds survived. The one that reached the limit does not count."""
        return rounds_played if total < self.limit else rounds_played - 1

    def aim(self, *, is_alone: bool, is_last_round: bool) -> str:
        if is_last_round:
            return super().aim(is_alone=is_alone, is_last_round=True)
        return f"It ends when a total reaches {self.limit}"

    def aim_alone(self) -> str:
        return f"Play box after box, and add up your scores. How many can you play and stay under {self.limit}?"


class Knockout(Until):
    """After each round, whoever has reached the limit is out."""

    puts_out = counts_rounds_alone = True

    def survivors(self, totals: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat in seats if totals[seat] < self.limit)

    def is_over(self, totals: Sequence[int], seats: Sequence[int], round_number: int) -> bool:
        return len(self.survivors(totals, seats)) < min(2, len(totals))  # A player alone goes on until knocked out.

    def outcome(self, names: Sequence[str], totals: Sequence[int], seats: Sequence[int]) -> Outcome:
        still_in = self.survivors(totals, seats)
        if len(still_in) == 1:
            return last_one_in(names, still_in[0])
        if still_in:  # The last round was called.
            return super().outcome(names, totals, still_in)
        # Only those who played this round can win: somebody knocked out earlier may well have a lower total.
        winners = tuple(self.leaders(totals, seats))
        result = f"{who_wins(names, winners)} with the lowest total, {totals[winners[0]]}"
        return Outcome(winners, OutcomeReason.ALL_OUT, f"Everyone is out. Of the last to go, {result}.")

    def result_alone(self, total: int, rounds_played: int) -> str:
        return f"survived {counted(self.rounds_alone(total, rounds_played) or 0, 'round')}"

    def aim(self, *, is_alone: bool, is_last_round: bool) -> str:
        return f"{self.limit} points and you are out"


def who_wins(names: Sequence[str], winners: Sequence[int]) -> str:
    return f"{listed(names[seat] for seat in winners)} {'wins' if len(winners) == 1 else 'share the win'}"
