"""The question "Which version works best, and why?": the versions, a class's vote, and the figures beside it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from shutbox.engine.dice import EVERY_ROLL, Faces, dice_allowed, ways_in_36
from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.moves import legal_moves, patterns
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.presets import PRESETS, Named, Preset
from shutbox.engine.record import Player
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, numbers_on, total
from shutbox.lab.comparison_report import Figure, turn_cells
from shutbox.lab.figures import RaceFigures, TurnFigures
from shutbox.play.controller import Controller
from shutbox.play.plan import Plan
from shutbox.storage import classes, settings
from shutbox.storage.database import Database
from shutbox.storage.rulebook import OWN_GROUP, Rulebook
from shutbox.text.numbers import percent, points

QUESTION = "Which version works best, and why?"
VOTE_FIRST = "Vote first. The figures come after that."
CLASSROOM = [PRESETS[name] for name in ("match-the-dice", "add-or-subtract", "pass-the-dice", "any-total", "multiply")]
SCORINGS = {"sum": "add up the tiles", "count": "count the tiles", "digits": "read the tiles as digits"}
MOST_HANDS = 999
FIGURES = {
    Figure.SHUT: "Shut",
    Figure.BEST: "Score",
    Figure.ROLLS: "Rolls",
    Figure.CHOICES: "Choices",
    Figure.SKILL: "Skill",
}
"""The figures that a class is shown, and their headings."""
KEY_TO_FIGURES = "One turn of best play. Skill is how often it beats random play: 50% is luck."

_TEAMS = (Player("Team A", practice=True), Player("Team B", practice=True))


class Vote:
    """A class's hands for each version. They are kept between runs, among the settings."""

    def __init__(self, database: Database, rulebook: Rulebook) -> None:
        self._database = database
        self.versions = [*CLASSROOM, *(preset for preset in rulebook.presets if preset.group == OWN_GROUP)]
        self.scoring = "sum"
        school_class = database.try_read(classes.current) or classes.NO_CLASS
        self._setting = f"vote of class {school_class.id}"
        stored = settings.recall(database).get(self._setting)
        self._hands = stored if isinstance(stored, dict) else {}

    def hands(self, version: Preset) -> int:
        hands = self._hands.get(version.name)
        return hands if isinstance(hands, int) else 0

    @property
    def has_begun(self) -> bool:
        return any(map(self.hands, self.versions))

    def count(self, hands: Mapping[str, int]) -> None:
        """Set the hands for these versions, by their names."""
        self._hands |= {name: max(0, min(number, MOST_HANDS)) for name, number in hands.items()}
        settings.remember(self._database, **{self._setting: self._hands})

    def named(self, version: Preset) -> Named:
        """A version with the chosen scoring. Saved rules that cannot have it keep their own."""
        with suppress(ShutboxError):
            return version.named.changed_to(version.rules.with_options({"scoring": self.scoring}))
        return version.named

    def solver(self) -> Callable[[], list["Result"]]:
        """A function that works out the figures, with the scoring as it is now. It is safe on another thread."""
        return partial(solve, [(version, self.named(version).rules) for version in self.versions])

    def trial(self, version: Preset) -> Controller:
        """A game for two teams, who do the sums and are told nothing of best play. It is nobody's, and is not saved."""
        named = self.named(version)
        return Controller(Plan(replace(named.rules, roll_off=False), _TEAMS).first_record(), named=named)


class Result(NamedTuple):
    """A row of figures, and the versions that share it."""

    versions: list[Preset]
    figures: TurnFigures | RaceFigures

    @property
    def title(self) -> str:
        return listed(version.title for version in self.versions)

    def cells(self, notation: Notation = WRITTEN) -> dict[str, str]:
        cells = turn_cells(self.figures, notation)
        return {heading: cells[figure] for figure, heading in FIGURES.items()}


def solve(versions: Iterable[tuple[Preset, Rules]]) -> list[Result]:
    """The exact figures of each version under these rules. It may take a while."""
    from shutbox.lab.comparison import box_figures  # NumPy is slow to load.

    rows: dict[tuple[str, ...], Result] = {}
    for version, rules in versions:
        figures = box_figures(rules)
        rows.setdefault(tuple(turn_cells(figures).values()), Result([], figures)).versions.append(version)
    return list(rows.values())


def conclusion(vote: Vote, results: Sequence[Result]) -> str:
    """The class's choice, beside the version in which thinking counts most."""
    most = max(map(vote.hands, vote.versions))
    chosen = [version for version in vote.versions if vote.hands(version) == most]
    opening = f"The class chose {listed(version.title for version in chosen)}"
    scored = [(row.versions, row.figures) for row in results if isinstance(row.figures, TurnFigures)]
    scored.sort(key=lambda row: row[1].skill)
    (best_versions, best), (least_versions, other) = scored[-1], scored[0]
    if any(version in best_versions for version in chosen):
        where = "there too" if len(chosen) == 1 else f"in {best_versions[0].title}"
        return f"{opening}, and thinking counts most {where}: {_because(best, other)} in {least_versions[0].title}."
    other = next((figures for versions, figures in scored if chosen[0] in versions), other)
    return f"{opening}, but thinking counts most in {best_versions[0].title}: {_because(best, other)}."


def _because(best: TurnFigures, other: TurnFigures) -> str:
    if best.choices > other.choices:
        return f"a turn has {points(best.choices)} choices that matter, against {points(other.choices)}"
    return f"best play beats random play {percent(best.skill, 0)} of the time, against {percent(other.skill, 0)}"


def why(result: Result) -> str:
    """What in the rules gives a row its figures."""
    rules = result.versions[0].rules
    dice = max(dice_allowed(rules, rules.fresh_board))
    moves = {faces: legal_moves(rules, rules.fresh_board, faces) for faces in EVERY_ROLL if len(faces) == dice}
    average = _average(moves, len)
    dead = sum(ways_in_36(faces) for faces, found in moves.items() if not found)
    sentences = [
        f"The first roll offers {points(average)} moves on average{f', and none {dead} times in 36' if dead else ''}."
    ]
    never_fall = rules.fresh_board
    for pattern in (pattern for faces in EVERY_ROLL for pattern in patterns(rules, faces)):
        never_fall &= ~pattern.shuts
    if never_fall:
        sentences.append(f"No roll shuts {listed(numbers_on(never_fall), 'or')}, so the box never shuts.")
    else:
        sentences.append(_rolls_to_shut(rules, moves))
    if any(version.rules.flow.passes_dice for version in result.versions):
        sentences.append("Passed dice only help the next player, and are not counted.")
    return " ".join(sentences)


def _average(moves: Mapping[Faces, Sequence[Tiles]], measure: Callable[[Sequence[Tiles]], int]) -> float:
    """A measure of each roll's moves, averaged over all rolls."""
    return sum(ways_in_36(faces) * measure(found) for faces, found in moves.items()) / 36


def _rolls_to_shut(rules: Rules, moves: Mapping[Faces, Sequence[Tiles]]) -> str:
    average = _average(moves, lambda found: max(map(total, found), default=0))
    if not average:
        return ""
    whole_box = total(rules.fresh_board)
    return (
        f"Its largest move is worth {points(average)} of the box's {whole_box}, "
        f"so shutting the box takes about {round(whole_box / average)} rolls that fit."
    )
