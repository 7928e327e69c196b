"""Which puzzles somebody has asked for."""

from dataclasses import dataclass, field, replace

from shutbox.engine.names import DEFAULT_NAME
from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.play.seats import judged_people

DAILY_COUNT = 5
USUAL_COUNT = 10


@dataclass(frozen=True)
class PuzzlePlan:
    """A set of puzzles that has not begun. Without a seed, a day or games, they follow the player's level."""

    rules: Rules = field(default_factory=Rules)
    player: str | None = DEFAULT_NAME
    """Whose answers these are. With None, they are not stored."""
    count: int | None = None
    seed: int | None = None
    day: str | None = None
    """The date, in ISO form, of the puzzles that are the same for everyone."""
    games: tuple[Record, ...] | None = None
    """The games whose mistakes are to be tried again: the player's, or with no player, every person's."""

    @classmethod
    def for_mistakes_in(cls, record: Record) -> "PuzzlePlan":
        """The mistakes of one game, whoever made them. A practising child is not judged to have made any."""
        people = list(judged_people(record).values())
        only_person = people[0] if len(people) == 1 else None
        return cls(record.rules, only_person, count=len(record.actions), games=(record,))

    @property
    def length(self) -> int:
        """How many puzzles the set has at most."""
        return self.count or (DAILY_COUNT if self.day else USUAL_COUNT)

    @property
    def follows_level(self) -> bool:
        """Whether the puzzles are picked for the player. Only then are the answers unknown, and the level at stake."""
        return self.seed is None and self.day is None and self.games is None

    def again(self, rules: Rules) -> "PuzzlePlan":
        """The plan for the set after this one: the next seed, or the player's level after the daily."""
        return replace(self, rules=rules, seed=None if self.seed is None else self.seed + 1, day=None)
