"""The value of a position, in words and as a chart."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import dropwhile
from typing import Any

from shutbox.engine.english import counted_dice
from shutbox.engine.notation import WRITTEN, Notation
from shutbox.engine.results import Goal
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import as_sum, read_tiles
from shutbox.text.charts import Bins, bar
from shutbox.text.numbers import percent, points

_BINS, _BAR_WIDTH = 16, 50


def distribution_json(chances: Mapping[int, float]) -> list[dict[str, float]]:
    """A distribution as a list, because JSON's keys cannot be numbers."""
    return [{"score": score, "chance": chance} for score, chance in chances.items()]


def move_rows(moves: Iterable[Mapping[str, Any]], beat: int | None) -> Iterator[list[str]]:
    """The headings and then the rows of what `moves` prints, made from what it prints with `--json`."""
    to_beat = [] if beat is None else [f"Chance to beat {beat}"]
    yield ["Move", *to_beat, "Expected score", "Chance to shut"]
    for move in moves:
        share = [] if beat is None else [percent(move["win_share"], 2)]
        figures = [points(move["expected_score"], 2), percent(move["shut_chance"], 2)]
        yield [as_sum(read_tiles(move["tiles"])), *share, *figures]


def best_dice(odds: Mapping[str, Any]) -> tuple[str, str]:
    """The dice to roll for a low score, and to shut."""
    return counted_dice(odds["best_dice"][Goal.SCORE]), counted_dice(odds["best_dice"][Goal.SHUT])


def to_beat_figures(odds: Mapping[str, Any], notation: Notation = WRITTEN) -> tuple[str, str]:
    """The chance to beat the given score, and the dice to roll for that."""
    return percent(odds["win_share"], 2, notation), counted_dice(odds["best_dice_to_beat"])


def limits(odds: Mapping[str, Any], rules: Rules) -> Iterator[str]:
    """What the figures leave out under these rules, if anything."""
    if rules.pass_dice:
        rest = " The shares of the win allow for them." if "win_shares" in odds else ""
        yield f"These figures are for one turn, without passed dice.{rest}"


def manner_of_play(odds: Mapping[str, Any]) -> str:
    """What the shares of the win assume."""
    return "if all play for a low score" if odds["steady"] else "when all play to win"


def named_shares(odds: Mapping[str, Any]) -> list[tuple[str, float]]:
    """Each share of the win with whose it is, such as `player 2 on 30`."""
    totals = [f" on {total:,}" for total in odds["totals"] or ()] or [""] * len(odds["win_shares"])
    players = enumerate(zip(totals, odds["win_shares"], strict=True), start=1)
    return [(f"player {place}{total}", share) for place, (total, share) in players]


def odds_lines(odds: Mapping[str, Any], rules: Rules, goal: str) -> Iterator[str]:
    """What `odds` prints, made from what it prints with `--json`."""
    chance = odds["shut_chance"]
    one_in = f" (1 in {points(1 / chance)})" if 0 < chance < 0.5 else ""
    yield f"Chance to shut  {percent(chance, 4)}{one_in}, {'playing to shut' if chance else 'whatever you do'}"
    if "shut_chance_exact" in odds:
        yield f"  exactly       {odds['shut_chance_exact']}"
    yield f"Expected score  {points(odds['expected_score'], 3)}, playing for a low score"
    for_score, to_shut = best_dice(odds)
    yield f"Best roll       {for_score}" + (f" for a low score, {to_shut} to shut" if to_shut != for_score else "")
    if "beat" in odds:
        share, dice = to_beat_figures(odds)
        yield f"{'To beat ' + str(odds['beat']):<14}  {share}, playing for that and rolling {dice}; a tie counts half"
    yield from limits(odds, rules)
    if "win_shares" in odds:
        yield f"\nShare of the win in playing order, {manner_of_play(odds)}"
        yield from _chart(named_shares(odds), digits=2)
    yield f"\nFinal score, playing {'for a low score' if goal == Goal.SCORE else 'to shut'}"
    chances = {entry["score"]: entry["chance"] for entry in odds["distribution"]}
    bins = Bins.fitting([chances], _BINS, by_digits=rules.scoring == "digits")
    rows = [(bins.label(index), share) for index, share in enumerate(bins.fill(chances))]
    yield from _chart(list(dropwhile(lambda row: not row[1], rows)), digits=1)


def _chart(rows: list[tuple[str, float]], digits: int) -> Iterator[str]:
    width, top = max(len(label) for label, _ in rows), max(share for _, share in rows)
    for label, share in rows:
        yield f"  {label:>{width}} {percent(share, digits):>7} {bar(share, top, _BAR_WIDTH)}".rstrip()
