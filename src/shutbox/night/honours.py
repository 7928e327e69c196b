"""A night's honours: awards besides winning, such as most boxes shut."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from shutbox.engine.actions import Roll, Shut
from shutbox.engine.names import name_key
from shutbox.engine.record import Record, Step, finished_turns, placings
from shutbox.engine.results import TurnReason


class Feat(Enum):
    """What an honour is for, in the order that they are shown."""

    BOXES_SHUT = auto()
    LOWEST_BOX = auto()
    WINS_IN_A_ROW = auto()
    TILES_AT_ONCE = auto()
    DOUBLES = auto()
    SECOND_PLACES = auto()
    TILES_SHUT = auto()
    SIXES = auto()
    ONES = auto()


_SPARE_FEATS = {Feat.SECOND_PLACES: 1, Feat.TILES_SHUT: 1, Feat.SIXES: 2, Feat.ONES: 2}
"""These are shown only to give somebody an honour who would otherwise have none. Each has its least figure."""
_LEAST_WORTH_PRAISE = {Feat.BOXES_SHUT: 1, Feat.WINS_IN_A_ROW: 2, Feat.TILES_AT_ONCE: 3, Feat.DOUBLES: 2} | _SPARE_FEATS
_MOST_SHOWN = 5


class Honour(NamedTuple):
    """The best figure of the night for one feat, and everyone who reached it."""

    feat: Feat
    figure: int
    names: tuple[str, ...]


def honours_of(records: Iterable[Record]) -> list[Honour]:
    """The honours that these finished games, oldest first, have earned. There may be none."""
    feats = _Feats()
    for record in records:
        feats.add_game(record)
    return feats.honours()


def spread(honours: Sequence[Honour]) -> list[Honour]:
    """The honours to show: of all the choices that fit on the podium, the one that names the most people."""

    def merit(chosen: Sequence[Honour]) -> tuple[int, int, int]:
        spare = sum(honour.feat in _SPARE_FEATS for honour in chosen)
        return len({name for honour in chosen for name in honour.names}), -spare, len(chosen)

    choices = (chosen for size in range(_MOST_SHOWN + 1) for chosen in combinations(honours, size))
    return list(max(choices, key=merit))


class _Feats:
    """Each player's figure for each feat, by the key of their name."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._figures: dict[Feat, Counter[str]] = defaultdict(Counter)
        self._lowest: dict[str, int] = {}
        self._run = Counter[str]()
        self._scorings: set[str] = set()

    def add_game(self, record: Record) -> None:
        self._names.update((name_key(player.name), player.name) for player in record.players)
        self._scorings.add(record.rules.scoring)
        keys, steps = [name_key(player.name) for player in record.players], record.replay()
        for step in steps:
            self._add_step(step, keys)
        outcome = steps[-1].after.outcome if steps else None
        for seat, key in enumerate(keys):
            self._run[key] = self._run[key] + 1 if outcome and seat in outcome.winners else 0
            self._keep_highest(Feat.WINS_IN_A_ROW, key, self._run[key])
        if outcome and len(outcome.winners) == 1 and len(keys) > 2:
            _, second, *behind = placings(steps[-1].after, finished_turns(steps))
            if behind:  # Coming last is no second place.
                self._figures[Feat.SECOND_PLACES].update(keys[seat] for seat in second)

    def _add_step(self, step: Step, keys: list[str]) -> None:
        action, mover = step.action, keys[step.before.seat]
        if isinstance(action, Shut):
            self._keep_highest(Feat.TILES_AT_ONCE, mover, len(action.tiles))
            self._figures[Feat.TILES_SHUT][mover] += len(action.tiles)
        elif isinstance(action, Roll):
            self._figures[Feat.SIXES][mover] += action.faces.count(6)
            self._figures[Feat.ONES][mover] += action.faces.count(1)
            if len(action.faces) == 2 and action.faces[0] == action.faces[1]:
                self._figures[Feat.DOUBLES][mover] += 1
        if turn := step.after.finished_turn:
            key = keys[turn.seat]
            self._lowest[key] = min(turn.score, self._lowest.get(key, turn.score))
            if turn.reason == TurnReason.SHUT:
                self._figures[Feat.BOXES_SHUT][key] += 1

    def _keep_highest(self, feat: Feat, key: str, figure: int) -> None:
        self._figures[feat][key] = max(self._figures[feat][key], figure)

    def honours(self) -> list[Honour]:
        earned = []
        # A shut box is the lowest, and has an honour of its own. Scores of different kinds cannot be compared.
        if self._lowest and not self._figures[Feat.BOXES_SHUT] and len(self._scorings) == 1:
            earned.append(self._honour(Feat.LOWEST_BOX, min(self._lowest.values()), self._lowest))
        for feat, least in _LEAST_WORTH_PRAISE.items():
            best = max(self._figures[feat].values(), default=0)
            if best >= least:
                earned.append(self._honour(feat, best, self._figures[feat]))
        return earned

    def _honour(self, feat: Feat, best: int, figures: Mapping[str, int]) -> Honour:
        return Honour(feat, best, tuple(self._names[key] for key, figure in figures.items() if figure == best))
