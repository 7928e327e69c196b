"""A night's honours: awards besides winning, such as most boxes shut."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from shutbox.engine.actions import Roll, Shut
from shutbox.engine.names import name_key
from shutbox.engine.record import Record, Step, finished_turns
from shutbox.engine.results import TurnReason
from shutbox.engine.standing import placings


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
    WINS = auto()
    GAMES = auto()


_SPARE_FEATS = {Feat.SECOND_PLACES: 1, Feat.TILES_SHUT: 1, Feat.SIXES: 2, Feat.ONES: 2}
"""These are shown only to give somebody an honour who would otherwise have none. Each has its least figure."""
_LEAST_WORTH_PRAISE = {Feat.BOXES_SHUT: 1, Feat.WINS_IN_A_ROW: 2, Feat.TILES_AT_ONCE: 3, Feat.DOUBLES: 2} | _SPARE_FEATS
_COUNTED_BY = {Feat.LOWEST_BOX: min, Feat.WINS_IN_A_ROW: max, Feat.TILES_AT_ONCE: max}
"""How a player's figures for a feat become one. Those of any other feat are added up."""
_NO_CONTEST = (Feat.WINS, Feat.GAMES)
"""Nobody is honoured for the most of these. The podium itself shows who won most."""
_MOST_SHOWN = 5
OWN_FEATS = {
    Feat.BOXES_SHUT: "Shut the box",
    Feat.WINS: "Came first",
    Feat.SECOND_PLACES: "Came second",
    Feat.TILES_AT_ONCE: "A big move",
    Feat.DOUBLES: "Rolled doubles",
    Feat.TILES_SHUT: "Knocked tiles down",
    Feat.GAMES: "Joined in",
}
"""What is said of somebody who was best at nothing: the first of these that is worth praise."""


class Honour(NamedTuple):
    """A figure for one feat, and everyone who reached it."""

    feat: Feat
    figure: int
    names: tuple[str, ...]
    is_best: bool = True
    """Whether nobody did better tonight."""


def honours_of(records: Sequence[Record]) -> list[Honour]:
    """The honours that these finished games, oldest first, have earned. Everybody has at least one."""
    names = {name_key(player.name): player.name for record in records for player in record.players}
    noted: dict[Feat, dict[str, list[int]]] = {feat: defaultdict(list) for feat in Feat}
    wins_in_a_row = Counter[str]()
    for record in records:
        keys, steps = [name_key(player.name) for player in record.players], record.replay()
        for feat, seat, figure in _feats_in(steps):
            noted[feat][keys[seat]].append(figure)
        outcome = steps[-1].after.outcome if steps else None
        for seat, key in enumerate(keys):
            wins_in_a_row[key] = wins_in_a_row[key] + 1 if outcome and seat in outcome.winners else 0
            noted[Feat.WINS_IN_A_ROW][key].append(wins_in_a_row[key])
            noted[Feat.GAMES][key].append(1)
            if wins_in_a_row[key]:
                noted[Feat.WINS][key].append(1)
    # A shut box is the lowest, and has an honour of its own. Scores of different kinds cannot be compared.
    if noted[Feat.BOXES_SHUT] or len({record.rules.scoring for record in records}) > 1:
        noted[Feat.LOWEST_BOX].clear()
    figures = {feat: _worth_praise(feat, noted[feat], names) for feat in Feat}
    best = spread(
        [_best(feat, figures[feat]) for feat in Feat if figures[feat] and feat not in _NO_CONTEST], len(names)
    )
    others: dict[tuple[Feat, int], list[str]] = defaultdict(list)
    for name in names.values():
        if not any(name in honour.names for honour in best):
            feat = next(feat for feat in OWN_FEATS if name in figures[feat])
            others[feat, figures[feat][name]].append(name)
    return [*best, *(Honour(feat, figure, tuple(who), is_best=False) for (feat, figure), who in others.items())]


def spread(honours: Sequence[Honour], players: int) -> list[Honour]:
    """The choice of honours that names the most people, and leaves room on the podium for a word about the others."""

    def merit(chosen: Sequence[Honour]) -> tuple[int, int, int, int]:
        named = len({name for honour in chosen for name in honour.names})
        spare = sum(honour.feat in _SPARE_FEATS for honour in chosen)
        return named, -spare, -max(len(chosen) + players - named, _MOST_SHOWN), len(chosen)

    choices = (chosen for size in range(_MOST_SHOWN + 1) for chosen in combinations(honours, size))
    return list(max(choices, key=merit))


def _feats_in(steps: Sequence[Step]) -> Iterator[tuple[Feat, int, int]]:
    """Each feat within one game, with its seat and its figure."""
    for before, action, after in steps:
        is_own = before.seat not in before.handed_over
        if is_own and isinstance(action, Shut):
            yield Feat.TILES_AT_ONCE, before.seat, len(action.tiles)
            yield Feat.TILES_SHUT, before.seat, len(action.tiles)
        elif is_own and isinstance(action, Roll):
            yield Feat.SIXES, before.seat, action.faces.count(6)
            yield Feat.ONES, before.seat, action.faces.count(1)
            if len(action.faces) == 2 and action.faces[0] == action.faces[1]:
                yield Feat.DOUBLES, before.seat, 1
        for turn in (turn for turn in after.finished_turns if not turn.is_handed_over):
            if not before.rules.flow.is_race:  # Points say little about a race.
                yield Feat.LOWEST_BOX, turn.seat, turn.score
            if turn.reason == TurnReason.SHUT:
                yield Feat.BOXES_SHUT, turn.seat, 1
        if after.outcome and len(after.outcome.winners) == 1 and len(after.players) > 2:
            _, second, *behind = placings(after, finished_turns(steps))
            if behind:  # Coming last is no second place.
                yield from ((Feat.SECOND_PLACES, seat, 1) for seat in second)


def _worth_praise(feat: Feat, noted: Mapping[str, list[int]], names: Mapping[str, str]) -> dict[str, int]:
    """Each name's figure for one feat, given all that was noted of each player."""
    figures = {names[key]: _COUNTED_BY.get(feat, sum)(own) for key, own in noted.items()}
    return {name: figure for name, figure in figures.items() if figure >= _LEAST_WORTH_PRAISE.get(feat, 0)}


def _best(feat: Feat, figures: Mapping[str, int]) -> Honour:
    best = min(figures.values()) if feat is Feat.LOWEST_BOX else max(figures.values())
    return Honour(feat, best, tuple(name for name, figure in figures.items() if figure == best))
