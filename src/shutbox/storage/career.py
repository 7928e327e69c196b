"""Careers: the totals, bests and streaks of one person's results under one rule set."""

from dataclasses import dataclass, field
from typing import NamedTuple

from shutbox.engine.rules import Rules
from shutbox.engine.winning import rounds_survived

RUN_LENGTHS = (10, 50)
"""The numbers of solo boxes in a row for which a best average is kept."""
_RECENT = 30
"""How many of the latest scores and games `Totals` keeps."""


class Result(NamedTuple):
    """How one game went for one person."""

    game: int
    name: str
    solo: bool
    unknown_dice: bool
    """Whether the game could have set a record when it began."""
    is_ranked: bool
    won: bool
    scores: list[int] | None
    """None for a game left unfinished."""


@dataclass
class Streak:
    """Successes in a row: the current count, and the best there has been."""

    now: int = 0
    best: int = 0

    def add(self, goes_on: bool) -> None:
        """Lengthen the streak, or end it."""
        self.now = self.now + 1 if goes_on else 0
        self.best = max(self.best, self.now)


@dataclass
class Totals:
    """The sums and bests of some finished games. The fields' names are also stored keys."""

    games: int = 0
    contests: int = 0
    """The number of games with two or more players."""
    wins: int = 0
    boxes: int = 0
    points: int = 0
    boxes_shut: int = 0
    best: int | None = None
    best_total: int | None = None
    most_rounds: int | None = None
    win_streak: Streak = field(default_factory=Streak)
    shut_streak: Streak = field(default_factory=Streak)
    recent_scores: list[int] = field(default_factory=list)
    recent_games: list[int] = field(default_factory=list)

    @property
    def average(self) -> float | None:
        """The average score of a box."""
        return self.points / self.boxes if self.boxes else None

    def add(self, result: Result, scores: list[int], rules: Rules) -> None:
        """Take in a finished game."""
        self.games += 1
        if scores:  # Somebody who never finished a turn had no points to lose.
            self.recent_games = [*self.recent_games, result.game][-_RECENT:]
        if not result.solo:
            self.contests += 1
            self.wins += result.won
            self.win_streak.add(result.won)
        elif rules.limit:
            self.most_rounds = max(self.most_rounds or 0, rounds_survived(rules, len(scores), sum(scores)))
        if len(scores) == rules.rounds and len(scores) > 1:  # A match that was left or cut short has no such total.
            self.best_total = _lowest(self.best_total, sum(scores))
        for score in scores:
            self.boxes += 1
            self.points += score
            self.boxes_shut += score == 0
            self.best = _lowest(self.best, score)
            self.shut_streak.add(score == 0)
        self.recent_scores = [*self.recent_scores, *scores][-_RECENT:]


@dataclass
class Career:
    """One person's totals and best runs under one rule set."""

    name: str = ""
    records: Totals = field(default_factory=Totals)
    unranked: Totals = field(default_factory=Totals)
    """Seeded, helped and real-dice games, which set no record."""
    run: list[int] = field(default_factory=list)
    """The latest solo boxes in a row."""
    best_runs: dict[str, int] = field(default_factory=dict)
    """The lowest total for each length of run."""

    def add(self, result: Result, rules: Rules) -> None:
        """Add a result. Results must come in the order that their games began, or a run could skip the bad ones."""
        self.name = result.name
        if result.scores is not None:
            totals = self.records if result.is_ranked else self.unranked
            totals.add(result, result.scores, rules)
        if not (result.solo and result.unknown_dice):
            return
        if result.scores is None or not result.is_ranked:  # Neither quitting nor a hint gets rid of a bad box.
            self.run = []
            self.records.shut_streak.add(False)
            return
        for score in result.scores:
            self.run = [*self.run, score][-max(RUN_LENGTHS) :]
            for length in RUN_LENGTHS:
                if len(self.run) >= length:
                    self.best_runs[str(length)] = _lowest(self.best_runs.get(str(length)), sum(self.run[-length:]))

    def best_average(self, length: int) -> float | None:
        """The best average over this many solo boxes in a row, if there has been such a run."""
        total = self.best_runs.get(str(length))
        return None if total is None else total / length


def _lowest(best: int | None, candidate: int) -> int:
    return candidate if best is None else min(best, candidate)
