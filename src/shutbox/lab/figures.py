"""The figures by which rule sets are compared, as values that need no NumPy. All of them are exact."""

from dataclasses import dataclass

from shutbox.solver.winning.chances import Obstacle


@dataclass(frozen=True)
class TurnFigures:
    """One player's turn in figures. Field names are also the keys of `compare --json`."""

    shut_chance: float
    expected_score: float
    greedy_score: float
    random_score: float
    skill: float
    """How often best play outscores random play, with a tie as half. Only order counts, so any scoring will do."""
    skill_over_greedy: float
    rolls: float
    choices: float
    """Decisions in which some option is worse than another."""
    ends_on_first_roll: float
    distribution: dict[int, float]


@dataclass(frozen=True)
class RaceFigures:
    """A race's box by itself, with best play."""

    shut_chance: float
    rolls: float


@dataclass(frozen=True)
class Duel:
    """The figures of a game for two who both play to win, or why it is not solved."""

    tie_chance: float | None = None
    first_seat_share: float | None = None
    not_solved: Obstacle | None = None
