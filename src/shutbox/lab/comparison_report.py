"""Rule sets side by side: as tables, charts and sentences, as JSON and as CSV."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from enum import StrEnum
from typing import Any, NamedTuple

from rich.cells import set_cell_size
from rich.console import Group, RenderableType
from rich.text import Text

from shutbox.engine.describe import what_a_score_is
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.engine.presets import Named
from shutbox.engine.rules import Rules
from shutbox.lab.figures import Duel, RaceFigures, TurnFigures
from shutbox.lab.odds import distribution_json, spread_words
from shutbox.text.charts import Bins, histogram
from shutbox.text.numbers import percent, points
from shutbox.text.tables import csv_text, table

_FLAT_KEYS = [field.name for field in fields(TurnFigures) if field.name != "distribution"]
_CHARTS_ACROSS, _CHART_WIDTH, _CHART_HEIGHT = 3, 24, 5
_SCORES_KEY = """\
Shut is the best chance to shut the box. Best, Greedy and Random are average
scores; greedy play always shuts the highest tiles. Skill is how often best play
outscores random play, with a tie as half: 50% is pure luck."""
_SHAPE_KEY = """\
Rolls and Choices (those that matter) are per turn. One roll is how often the
first roll ends the turn. Ties and First wins are for a whole game of two, both
playing to win; above 50%, going first helps."""

# docs/teachers.md lists these limits.
_LUCK_BELOW, _THOUGHT_FROM = 0.6, 0.53
_FEW_ROLLS, _SUDDEN_END, _RARE_SHUT, _EASY_SHUT = 3.5, 0.15, 0.01, 0.25


class Figure(StrEnum):
    """A figure by which rule sets are compared. Its value is the heading of its column."""

    SHUT = "Shut"
    BEST = "Best"
    GREEDY = "Greedy"
    RANDOM = "Random"
    SKILL = "Skill"
    ROLLS = "Rolls"
    CHOICES = "Choices"
    ONE_ROLL = "One roll"
    TIES = "Ties"
    FIRST_WINS = "First wins"


_SCORES_HEADINGS = (Figure.SHUT, Figure.BEST, Figure.GREEDY, Figure.RANDOM, Figure.SKILL)
_SHAPE_HEADINGS = (Figure.ROLLS, Figure.CHOICES, Figure.ONE_ROLL, Figure.TIES, Figure.FIRST_WINS)


_Charted = tuple[Named, dict[int, float]]
"""A rule set, with the chance of each score."""


class Compared(NamedTuple):
    named: Named
    turn: TurnFigures | RaceFigures
    duel: Duel


def turn_cells(turn: TurnFigures | RaceFigures, notation: Notation = WRITTEN) -> dict[Figure, str]:
    """The figures for one box, as text; a dash where a race has none."""
    shut = percent(turn.shut_chance, 2 if 0 < turn.shut_chance < 0.01 else 1, notation)
    if isinstance(turn, RaceFigures):
        return dict.fromkeys(Figure, "–") | {Figure.SHUT: shut, Figure.ROLLS: points(turn.rolls)}
    return {
        Figure.SHUT: shut,
        Figure.BEST: points(turn.expected_score, notation=notation),
        Figure.GREEDY: points(turn.greedy_score, notation=notation),
        Figure.RANDOM: points(turn.random_score, notation=notation),
        Figure.SKILL: percent(turn.skill, 0, notation),
        Figure.ROLLS: points(turn.rolls),
        Figure.CHOICES: points(turn.choices),
        Figure.ONE_ROLL: percent(turn.ends_on_first_roll, notation=notation),
    }


def duel_cells(duel: Duel, notation: Notation = WRITTEN) -> dict[Figure, str]:
    """The figures for two players, as text; `n/a` where they are not solved."""
    chances = {Figure.TIES: duel.tie_chance, Figure.FIRST_WINS: duel.first_seat_share}
    return {
        figure: "n/a" if chance is None else percent(chance, notation=notation) for figure, chance in chances.items()
    }


def caveat(rules: Rules, duel: Duel) -> str:
    """A note on which figures do not apply to these rules, and why."""
    notes = []
    if duel.not_solved:
        notes.append(f"No exact two-player figures with {duel.not_solved}.")
    if rules.flow.is_race:
        notes.append("A race has no figures for a score.")
    notes += what_a_score_is(rules)
    if rules.flow.passes_dice:
        notes.append("The figures for one turn are without passed dice.")
    return " ".join(notes)


def comparison_report(entries: Sequence[Compared]) -> Group:
    """What `compare` prints: two tables of figures, charts of the scores, and a verdict on each rule set."""
    cells = [turn_cells(entry.turn) | duel_cells(entry.duel) for entry in entries]
    caveats = [caveat(entry.named.rules, entry.duel) for entry in entries]
    footnotes = {text: f"[{number}]" for number, text in enumerate(dict.fromkeys(filter(None, caveats)), start=1)}
    names = [
        f"{entry.named.title} {footnotes.get(text, '')}".rstrip() for entry, text in zip(entries, caveats, strict=True)
    ]
    parts: list[RenderableType] = []
    for headings, key in ((_SCORES_HEADINGS, _SCORES_KEY), (_SHAPE_HEADINGS, _SHAPE_KEY)):
        rows = _sharing_rows(
            (name, *(row[figure] for figure in headings)) for name, row in zip(names, cells, strict=True)
        )
        parts += [table(["Rules", *headings], rows), Text(f"\n{key}\n")]
    parts += [Text(f"{footnote} {text}") for text, footnote in footnotes.items()]
    if footnotes:
        parts.append(Text())
    if charts := [(entry.named, entry.turn.distribution) for entry in entries if isinstance(entry.turn, TurnFigures)]:
        heading = Text("Final scores under best play, to one scale in each row. 0 is a shut box.", "bold")
        parts += [heading, *_charts(charts), Text()]
    verdicts = _sharing_rows((entry.named.title, verdict(entry.turn)) for entry in entries)
    parts.append(
        table(["Rules", "What kind of game"], [(Text(name, "bold"), *rest) for name, *rest in verdicts], words=(0, 1))
    )
    return Group(*parts)


def _sharing_rows(rows: Iterable[tuple[str, ...]]) -> list[tuple[str, ...]]:
    """Rows that differ only in their names become one."""
    names = defaultdict(list)
    for name, *figures in rows:
        names[tuple(figures)].append(name)
    return [(" and\n".join(sharers), *figures) for figures, sharers in names.items()]


def comparison_sentences(entries: Sequence[Compared]) -> str:
    """What `compare --plain` prints: a paragraph for each rule set, with its verdict first."""
    return "\n\n".join("\n".join(_sentences(entry)) for entry in entries)


def _sentences(entry: Compared) -> Iterator[str]:
    cells = turn_cells(entry.turn, SPOKEN) | duel_cells(entry.duel, SPOKEN)
    yield f"{entry.named.title}. {verdict(entry.turn, SPOKEN)}"
    if isinstance(entry.turn, TurnFigures):
        yield (
            f"The best chance to shut the box is {cells[Figure.SHUT]}. The average score is {cells[Figure.BEST]} with "
            f"best play, {cells[Figure.GREEDY]} with greedy play and {cells[Figure.RANDOM]} with random play."
        )
        yield f"With best play, {spread_words(entry.turn.distribution)}."
        yield (
            f"A turn averages {cells[Figure.ROLLS]} rolls and {cells[Figure.CHOICES]} choices that matter, "
            f"and {cells[Figure.ONE_ROLL]} of turns end on the first roll."
        )
    if entry.duel.first_seat_share is not None:
        yield (
            f"When two play to win, {cells[Figure.TIES]} of games are ties, "
            f"and the first player has {cells[Figure.FIRST_WINS]} of the win."
        )
    if note := caveat(entry.named.rules, entry.duel):
        yield note


def _charts(entries: Sequence[_Charted]) -> Iterator[Text]:
    """Rule sets with the same scoring share their axis of scores, and the charts in a row their scale of chances."""
    for first in range(0, len(entries), _CHARTS_ACROSS):
        in_row = entries[first : first + _CHARTS_ACROSS]
        row = [(named, chances, _bins_for(named.rules.scoring, entries)) for named, chances in in_row]
        top = max(max(bins.fill(chances)) for _, chances, bins in row)
        charts = [
            [named.title, *histogram(bins, chances, _CHART_WIDTH, _CHART_HEIGHT, top)] for named, chances, bins in row
        ]
        yield Text()
        for place, lines in enumerate(zip(*charts, strict=True)):
            side_by_side = "   ".join(set_cell_size(line, _CHART_WIDTH) for line in lines)
            yield Text(side_by_side.rstrip(), "bold" if place == 0 else "")


def _bins_for(scoring: str, entries: Sequence[_Charted]) -> Bins:
    same_scoring = [chances for named, chances in entries if named.rules.scoring == scoring]
    return Bins.fitting(same_scoring, _CHART_WIDTH, by_digits=scoring == "digits")


def _flat(entry: Compared) -> dict[str, Any]:
    share = entry.duel.first_seat_share
    return {
        "name": entry.named.name,
        **{key: getattr(entry.turn, key, None) for key in _FLAT_KEYS},
        "tie_chance": entry.duel.tie_chance,
        "first_seat_share": share,
        "first_seat_advantage": None if share is None else share - 0.5,
        "note": caveat(entry.named.rules, entry.duel) or None,
        "verdict": verdict(entry.turn),
    }


def comparison_json(entries: Sequence[Compared]) -> dict[str, Any]:
    """What `compare --json` prints."""
    rule_sets = []
    for entry in entries:
        scores = distribution_json(entry.turn.distribution) if isinstance(entry.turn, TurnFigures) else None
        rule_sets.append(_flat(entry) | {"options": entry.named.rules.options(), "distribution": scores})
    return {"rules": rule_sets}


def comparison_csv(entries: Sequence[Compared]) -> str:
    """What `compare --csv` prints: the JSON's figures, a row for each rule set."""
    rows = [_flat(entry) for entry in entries]
    return csv_text(list(rows[0]), rows)


def verdict(figures: TurnFigures | RaceFigures, notation: Notation = WRITTEN) -> str:
    """Two sentences: how much skill counts, and how a turn tends to go."""
    if isinstance(figures, RaceFigures):
        shut, rolls = percent(figures.shut_chance, 0, notation), points(figures.rolls)
        return f"Best play takes {rolls} rolls, misses included, and in the end shuts the box {shut} of the time."
    return " ".join(filter(None, (_skill(figures, notation), _shape(figures, notation))))


def _skill(figures: TurnFigures, notation: Notation) -> str:
    over_random = percent(figures.skill, 0, notation)
    if not figures.choices:
        return "Pure luck: there is never a choice that matters."
    if figures.skill < _LUCK_BELOW:
        return f"Mostly luck: best play beats random play only {over_random} of the time."
    if figures.skill_over_greedy >= _THOUGHT_FROM:
        over_greedy = percent(figures.skill_over_greedy, 0, notation)
        return f"Rewards thought: best play beats random {over_random} of the time, and greedy {over_greedy}."
    return f"Easy to play well: best play beats random {over_random} of the time, but greedy is nearly as good."


def _shape(figures: TurnFigures, notation: Notation) -> str:
    remarks = []
    if not figures.shut_chance:
        remarks.append("it cannot be won outright, as the box never shuts")
    elif figures.shut_chance < _RARE_SHUT:
        remarks.append(f"the box shuts just once in {round(1 / figures.shut_chance):,} turns")
    elif figures.shut_chance >= _EASY_SHUT:
        remarks.append(f"the box shuts often, in {percent(figures.shut_chance, 0, notation)} of turns")
    if figures.ends_on_first_roll >= _SUDDEN_END:
        share = percent(figures.ends_on_first_roll, 0, notation)
        remarks.append(f"it is over too fast: {share} of turns end on the first roll")
    elif figures.rolls < _FEW_ROLLS:
        remarks.append(f"it is over too fast, in {points(figures.rolls)} rolls")
    usual = (
        f"a turn lasts {points(figures.rolls)} rolls, and 1 in {round(1 / (figures.shut_chance or 1))} shuts the box"
    )
    return f"{', and '.join(remarks or [usual]).capitalize()}."
