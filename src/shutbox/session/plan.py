"""What people have asked to play, from the command line or the setup screen."""

from dataclasses import dataclass, field, replace

from shutbox.engine.names import DEFAULT_NAME, check_names
from shutbox.engine.record import Player, Record
from shutbox.engine.rules import Rules
from shutbox.session.seeded_dice import fresh_seed


@dataclass(frozen=True)
class Plan:
    rules: Rules = field(default_factory=Rules)
    players: tuple[Player, ...] = (Player(DEFAULT_NAME),)
    seed: int | None = None

    def check(self) -> None:
        check_names([player.name for player in self.players])

    def first_record(self) -> Record:
        return Record(self.rules, self.players, seed=fresh_seed() if self.seed is None else self.seed)

    def again(self) -> "Plan":
        """The plan for the game after this one. A seeded sitting moves on to the next seed."""
        return replace(self, seed=None if self.seed is None else self.seed + 1)
