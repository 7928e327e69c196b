"""What one person's results under one rule set add up to."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from shutbox.engine.rules import Rules

RUN_LENGTHS = (10, 50)
RECENT = 30


class Result(NamedTuple):
    game: int
    name: str
    solo: bool
    unknown_dice: bool
    """Whether the game could have set a record when it began."""
    daily: str | None
    counts: bool
    won: bool
    scores: list[int] | None
    """None for a game left unfinished."""


@dataclass
class Streak:
    now: int = 0
    best: int = 0

    def add(self, goes_on: bool) -> None:
        self.now = self.now + 1 if goes_on else 0
        self.best = max(self.best, self.now)


@dataclass
class Tally:
    games: int = 0
    contests: int = 0
    """The games that had somebody to beat."""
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
        return self.points / self.boxes if self.boxes else None

    def add(self, result: Result, scores: list[int], rules: Rules) -> None:
        self.games += 1
        self.recent_games = [*self.recent_games, result.game][-RECENT:]
        if not result.solo:
            self.contests += 1
            self.wins += result.won
            self.win_streak.add(result.won)
        elif rules.knockout or rules.until:
            self.most_rounds = max(self.most_rounds or 0, len(scores) - 1)
        if rules.rounds and rules.rounds > 1:
            self.best_total = _lowest(self.best_total, sum(scores))
        for score in scores:
            self.boxes += 1
            self.points += score
            self.boxes_shut += score == 0
            self.best = _lowest(self.best, score)
            self.shut_streak.add(score == 0)
        self.recent_scores = [*self.recent_scores, *scores][-RECENT:]


@dataclass
class Standing:
    name: str = ""
    records: Tally = field(default_factory=Tally)
    apart: Tally = field(default_factory=Tally)
    """Seeded, helped and real-dice games."""
    run: list[int] = field(default_factory=list)
    """The latest solo boxes in a row."""
    best_runs: dict[str, int] = field(default_factory=dict)
    """The lowest total for each length of run."""
    last_daily: str | None = None
    daily_streak: Streak = field(default_factory=Streak)

    def add(self, result: Result, rules: Rules) -> None:
        """Results must come in the order that their games began, or a run could be picked from the good ones."""
        self.name = result.name
        if result.scores is not None:
            (self.records if result.counts else self.apart).add(result, result.scores, rules)
        if not (result.solo and result.unknown_dice):
            return
        if result.scores is None or not result.counts:  # Neither quitting nor a hint gets rid of a bad box.
            self.run = []
            self.records.shut_streak.add(False)
            return
        for score in result.scores:
            self.run = [*self.run, score][-max(RUN_LENGTHS) :]
            for length in RUN_LENGTHS:
                if len(self.run) >= length:
                    self.best_runs[str(length)] = _lowest(self.best_runs.get(str(length)), sum(self.run[-length:]))
        if result.daily and result.daily > (self.last_daily or ""):
            self.daily_streak.now = self.daily_streak_on(date.fromisoformat(result.daily))
            self.daily_streak.add(True)
            self.last_daily = result.daily

    def best_average(self, length: int) -> float | None:
        total = self.best_runs.get(str(length))
        return None if total is None else total / length

    def daily_streak_on(self, today: date) -> int:
        is_alive = self.last_daily and (today - date.fromisoformat(self.last_daily)).days <= 1
        return self.daily_streak.now if is_alive else 0


def _lowest(best: int | None, candidate: int) -> int:
    return candidate if best is None else min(best, candidate)
