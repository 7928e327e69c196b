"""Who wins: what a box adds to a total, when the match is over, who ranks where, and the words for all that.

`Rules.contest` picks the contest. Each kind overrides the few questions that it answers in its own way.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

from shutbox.engine.english import counted, listed
from shutbox.engine.notation import WRITTEN, Notation, Operator
from shutbox.engine.results import Outcome, OutcomeReason, Turn

Points = TypeVar("Points", int, Any)


def last_one_in(names: Sequence[str], seat: int) -> Outcome:
    """The outcome when everybody else is out or has left."""
    return Outcome((seat,), OutcomeReason.LAST_ONE_IN, f"{names[seat]} wins as the last one in.")


def won_by_shutting(names: Sequence[str], seats: tuple[int, ...]) -> Outcome:
    """The outcome when a shut box wins on the spot. Several can be shut with one shared roll."""
    wins = "wins" if len(seats) == 1 else "share the win"
    return Outcome(seats, OutcomeReason.SHUT, f"{listed(names[seat] for seat in seats)} shut the box and {wins}!")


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
    high_wins = False
    scores, scored = "scores", "scored"
    """The verb for adding points to a total."""

    def __init__(self, rounds: int | None, *, doubles: bool) -> None:
        self.last_round, self._doubles = rounds, doubles

    def points(self, counts: Points) -> Points:
        """What a box adds to a total, from its score after any head start. It also takes the solver's arrays."""
        return counts

    def factor(self, *, is_shut: bool, is_any_shut: bool) -> int:
        """What a box's points are multiplied by at the end of the round."""
        return 2 if self._doubles and is_any_shut and not is_shut else 1

    def total_alone(self, scores: Sequence[int]) -> int:
        """The total of a player alone, from their boxes' scores."""
        return sum(self.points(score) * self.factor(is_shut=not score, is_any_shut=not score) for score in scores)

    def rank(self, total: Points) -> Points:
        """What totals are sorted by, the best first."""
        return -total if self.high_wins else total

    def leaders(self, totals: Sequence[int], seats: Sequence[int]) -> list[int]:
        """Those of `seats` who have the best total."""
        best = min((totals[seat] for seat in seats), key=self.rank, default=None)
        return [seat for seat in seats if totals[seat] == best]

    def survivors(self, totals: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
        """Those of `seats` whom these totals do not put out."""
        return tuple(seats)

    def is_over(self, totals: Sequence[int], seats: Sequence[int], round_number: int) -> bool:
        """Whether the match ends with this round, in which `seats` play. Totals only grow, so a yes holds for them."""
        return round_number == self.last_round

    def outcome(self, names: Sequence[str], totals: Sequence[int], seats: Sequence[int]) -> Outcome:
        """The outcome once two or more `seats` have played the deciding round."""
        winners = tuple(self.leaders(totals, seats))
        measure = "score" if self.last_round == 1 else "total"
        sentence = f"{who_wins(names, winners)} with the {self.best} {measure}, {totals[winners[0]]}."
        return Outcome(winners, OutcomeReason.HIGHEST_SCORE if self.high_wins else OutcomeReason.LOWEST_SCORE, sentence)

    def rounds_alone(self, total: int, rounds_played: int) -> int | None:
        """The number of rounds that stands as a record for a player alone, where there is one."""
        return None

    @property
    def best(self) -> str:
        """The word for the total that wins."""
        return "highest" if self.high_wins else "lowest"

    def working(self, turn: Turn, notation: Notation = WRITTEN) -> str:
        """A box's points, with any sum that gives them: `14`, or with a head start `14 − 10 = 4`."""
        if not (turn.head_start and turn.score):
            return str(turn.score)
        subtraction = (turn.score, Operator.MINUS, turn.head_start)
        if turn.score < turn.head_start:
            return f"{notation.arithmetic(subtraction)}, so 0"
        return notation.equation(subtraction, turn.net_score)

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

    def __init__(self, limit: int, *, doubles: bool) -> None:
        super().__init__(rounds=None, doubles=doubles)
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


class FirstTo(Until):
    """Shut tiles earn points. After the round in which a total reaches the limit, the highest wins."""

    high_wins = counts_rounds_alone = True
    scores, scored = "earns", "earned"

    def __init__(self, limit: int, full_box: int, *, doubles: bool) -> None:
        super().__init__(limit, doubles=doubles)
        self._full_box = full_box

    def points(self, counts: Points) -> Points:
        return self._full_box - counts

    def factor(self, *, is_shut: bool, is_any_shut: bool) -> int:
        return 2 if self._doubles and is_shut else 1

    def rounds_alone(self, total: int, rounds_played: int) -> int | None:
        """The rounds that it took, unless the match was called off first."""
        return rounds_played if total >= self.limit else None

    def working(self, turn: Turn, notation: Notation = WRITTEN) -> str:
        """`45 − 12 = 33`, or with a head start of 10, `45 − 12 + 10 = 43`."""
        earned = self.points(turn.net_score)
        if not turn.score:
            return str(earned)
        terms = notation.arithmetic((self._full_box, Operator.MINUS, turn.score))
        if turn.head_start:
            terms += f" {notation.operator(Operator.PLUS)} {turn.head_start}"
        return f"{terms}, so the full {earned}" if turn.score < turn.head_start else f"{terms}{notation.equals}{earned}"

    def result_alone(self, total: int, rounds_played: int) -> str:
        deed = f"reached {self.limit}" if total >= self.limit else f"earned {total}"
        return f"{deed} in {counted(rounds_played, 'round')}"

    def aim(self, *, is_alone: bool, is_last_round: bool) -> str:
        is_called_off = is_last_round and not is_alone
        return "The highest total wins" if is_called_off else f"Shut tiles earn points: get to {self.limit}"

    def aim_alone(self) -> str:
        return (
            f"You earn the tiles that you shut: {self._full_box} points less your score. "
            f"Play box after box, and add up your points. In how few can you reach {self.limit}?"
        ) + (" A shut box earns double." if self._doubles else "")


def who_wins(names: Sequence[str], winners: Sequence[int]) -> str:
    return f"{listed(names[seat] for seat in winners)} {'wins' if len(winners) == 1 else 'share the win'}"
