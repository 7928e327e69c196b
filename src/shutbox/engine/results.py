"""How turns and games end: the reasons, the goals that a turn is played for, and who has won."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from shutbox.engine.english import counted, listed
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tile, Tiles, labels


class _PublicWord(StrEnum):
    """The API promises plain strings, so these look like one even in a `repr`."""

    def __repr__(self) -> str:
        return repr(self.value)


class Goal(_PublicWord):
    """What a turn is played for: a low score, or a shut box."""

    SCORE = "score"
    SHUT = "shut"


class TurnReason(_PublicWord):
    """Why a turn ended."""

    SHUT = "shut"
    NO_MOVE = "no-move"
    UNLUCKY_SEVEN = "unlucky-seven"
    DOUBLE = "double"

    def sentence(self, faces: tuple[int, ...]) -> str:
        """The reason in words, for a turn whose last roll showed these faces."""
        dice = " and ".join(map(str, faces))
        return {
            TurnReason.SHUT: "The box is shut!",
            TurnReason.NO_MOVE: f"No move for {dice}.",
            TurnReason.UNLUCKY_SEVEN: f"{dice} make an unlucky 7.",
            TurnReason.DOUBLE: f"Double {faces[0]} ends the turn.",
        }[self]


class OutcomeReason(_PublicWord):
    """Why a game ended, which also says how its winners were found."""

    SHUT = "shut"
    LOWEST_SCORE = "lowest-score"
    LAST_ONE_IN = "last-one-in"
    ALL_OUT = "all-out"
    SOLO = "solo"


@dataclass(frozen=True)
class Turn:
    """A finished turn."""

    seat: int
    round: int
    board: Tiles
    """The tiles left open."""
    faces: tuple[int, ...]
    """The last roll."""
    score: int
    """The box's own score, whatever the head start."""
    reason: TurnReason
    head_start: int = 0

    @property
    def net_score(self) -> int:
        """What goes into the total: the score less the head start, and never below 0."""
        return max(self.score - self.head_start, 0)

    @property
    def open_tiles(self) -> tuple[Tile, ...]:
        """The tiles left open, in rising order."""
        return labels(self.board)

    def __str__(self) -> str:
        return self.reason.sentence(self.faces)


@dataclass(frozen=True)
class Outcome:
    """A finished game."""

    winners: tuple[int, ...]
    """Their seats. A player alone is never a winner."""
    reason: OutcomeReason
    sentence: str
    """The result in words, which `str()` also gives."""

    def __str__(self) -> str:
        return self.sentence


def survivors(rules: Rules, totals: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
    """Those of `seats` whom these totals do not knock out."""
    return tuple(seat for seat in seats if not rules.knockout or totals[seat] < rules.knockout)


def last_one_in(names: Sequence[str], seat: int) -> Outcome:
    """The outcome when everybody else is out or has left."""
    return Outcome((seat,), OutcomeReason.LAST_ONE_IN, f"{names[seat]} wins as the last one in.")


def lowest_totals(totals: Sequence[int], seats: Sequence[int]) -> list[int]:
    """Those of `seats` who share the lowest total."""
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
