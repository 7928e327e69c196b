"""Careers: the totals, bests and streaks of one person's results under one rule set."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from shutbox.engine.rules import Rules

RUN_LENGTHS = (10, 50)
"""The numbers of solo boxes in a row for which a best average is kept."""
_RECENT = 30
"""How many of the latest scores and games are charted."""


class Result(NamedTuple):
    """How one game went for one person."""

    game: int
    seat: int
    is_solo: bool
    is_practice: bool
    unknown_dice: bool
    """Whether the game could have set a record when it began."""
    is_ranked: bool
    is_in_play: bool
    place: int | None
    scores: Sequence[int] | None
    """None for a game that is unfinished, deleted or damaged."""
    lost: float | None
    """The points lost to best play. None for practice, and until the solver has seen the game."""

    @property
    def is_dodged(self) -> bool:
        """Whether a solo box was left, deleted or helped. None of those gets rid of a bad one."""
        return self.is_solo and self.unknown_dice and not (self.is_ranked and self.scores is not None)


class Streak(NamedTuple):
    """Successes in a row: the current count, and the best there has been."""

    now: int = 0
    best: int = 0

    @classmethod
    def of(cls, successes: Iterable[bool]) -> "Streak":
        now = best = 0
        for is_success in successes:
            now = now + 1 if is_success else 0
            if now > best:
                best = now
        return cls(now, best)


class Totals(NamedTuple):
    """The sums and bests of some finished games."""

    games: int
    contests: int
    """The number of games with two or more players."""
    wins: int
    boxes: int
    boxes_shut: int
    best: int | None
    average: float | None
    best_total: int | None
    most_rounds: int | None
    """The longest that a player alone has stayed under a limit."""
    fewest_rounds: int | None
    """The soonest that a player alone has reached a target."""
    recent_scores: list[int]
    recent_lost: list[float]
    """The points lost to best play in each recent game that was not practice, oldest first."""
    ungraded: list[int]
    """The games that `recent_lost` lacks, because the solver has yet to see them."""
    best_averages: dict[int, float | None]
    """For each length of run, the best average over that many solo boxes in a row."""
    win_streak: Streak
    shut_streak: Streak


def totals_of(results: Sequence[Result], rules: Rules, *, ranked: bool) -> Totals:
    """Add up the games that set records, or the seeded, helped and real-dice ones.

    The results come in the order that their games began, or a run could skip the bad ones.
    """
    contest = rules.contest
    played = [(one, one.scores) for one in results if one.scores is not None and one.is_ranked == ranked]
    boxes = [score for _, scores in played for score in scores]
    scored = [] if rules.flow.is_race else played  # Points say little about a race.
    own_scores = [score for _, scores in scored for score in scores]
    wins = [one.place == 1 for one, _ in played if not one.is_solo]
    # A match that was left or cut short has no total.
    match_totals = [sum(scores) for _, scores in scored if len(scores) == contest.last_round and len(scores) > 1]
    alone = (contest.rounds_alone(contest.total_alone(scores), len(scores)) for one, scores in played if one.is_solo)
    solo_rounds = [rounds for rounds in alone if rounds is not None]
    recent = [one for one, scores in scored if scores][-_RECENT:]  # With no box, there were no points to lose.
    judged = [one for one in recent if not one.is_practice]
    runs, shuts = _in_a_row(results) if ranked else ([], [score == 0 for score in boxes])
    return Totals(
        games=len(played),
        contests=len(wins),
        wins=sum(wins),
        boxes=len(boxes),
        boxes_shut=boxes.count(0),
        best=min(own_scores, default=None),
        average=sum(own_scores) / len(own_scores) if own_scores else None,
        best_total=min(match_totals, default=None),
        most_rounds=None if contest.high_wins else max(solo_rounds, default=None),
        fewest_rounds=min(solo_rounds, default=None) if contest.high_wins else None,
        recent_scores=own_scores[-_RECENT:],
        recent_lost=[one.lost for one in judged if one.lost is not None],
        ungraded=[one.game for one in judged if one.lost is None],
        best_averages={length: _best_average(runs, length) for length in RUN_LENGTHS},
        win_streak=Streak.of(wins),
        shut_streak=Streak.of(shuts),
    )


def _in_a_row(results: Sequence[Result]) -> tuple[list[list[int]], list[bool]]:
    """The unbroken runs of solo boxes, and whether each ranked box was shut. A dodged box breaks both."""
    runs: list[list[int]] = [[]]
    shuts: list[bool] = []
    ended = len(results)
    while ended and results[ended - 1].is_in_play:  # The latest game has not been left until another is over.
        ended -= 1
    for result in results[:ended]:
        if result.is_dodged:
            runs.append([])
            shuts.append(False)
        elif result.is_ranked and result.scores:
            shuts += [score == 0 for score in result.scores]
            if result.is_solo:
                runs[-1] += result.scores
    return runs, shuts


def _best_average(runs: Iterable[list[int]], length: int) -> float | None:
    totals: list[int] = []
    for run in runs:
        so_far = [0, *accumulate(run)]
        totals += map(sub, so_far[length:], so_far)
    return min(totals) / length if totals else None
