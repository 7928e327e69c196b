"""What `moves` and `odds` print, as tables and charts or as sentences. Both are made from the JSON."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, dropwhile
from typing import Any

from shutbox.engine.describe import what_a_score_is
from shutbox.engine.english import counted_dice, in_words, listed
from shutbox.engine.notation import SPOKEN
from shutbox.engine.results import Goal
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import as_sum, read_tiles
from shutbox.text.charts import Bins, bar
from shutbox.text.numbers import percent, points

_BINS, _BAR_WIDTH = 16, 50


def distribution_json(chances: Mapping[int, float]) -> list[dict[str, float]]:
    """A distribution as a list, because JSON's keys cannot be numbers."""
    return [{"score": score, "chance": chance} for score, chance in chances.items()]


def move_rows(moves: Iterable[Mapping[str, Any]], rules: Rules, beat: int | None) -> Iterator[list[str]]:
    """The headings and then the rows of what `moves` prints, made from what it prints with `--json`."""
    to_beat = [] if beat is None else [f"Chance to beat {beat}"]
    expected = _expected_key(rules)
    yield ["Move", *to_beat, expected.replace("_", " ").capitalize(), "Chance to shut"]
    for move in moves:
        share = [] if beat is None else [percent(move["win_share"], 2)]
        figures = [points(move[expected], 2), percent(move["shut_chance"], 2)]
        yield [as_sum(read_tiles(move["tiles"])), *share, *figures]


def _expected_key(rules: Rules) -> str:
    return "expected_rolls" if rules.flow.is_race else "expected_score"


def best_dice(odds: Mapping[str, Any]) -> tuple[str, str]:
    """The dice to roll for a low score, and to shut."""
    return counted_dice(odds["best_dice"][Goal.SCORE]), counted_dice(odds["best_dice"][Goal.SHUT])


def limits(odds: Mapping[str, Any], rules: Rules) -> Iterator[str]:
    """A note on what the figures leave out under these rules, if anything."""
    yield from what_a_score_is(rules)
    if rules.flow.passes_dice:
        rest = " The shares of the win allow for them." if "win_shares" in odds else ""
        yield f"These figures are for one turn, without passed dice.{rest}"


def _playing_for(rules: Rules, goal: str) -> str:
    return f"for {rules.measure.aim}" if goal == Goal.SCORE else "to shut"


def _manner_of_play(odds: Mapping[str, Any], rules: Rules) -> str:
    return f"if all play for {rules.measure.aim}" if odds["steady"] else "when all play to win"


def _named_shares(odds: Mapping[str, Any]) -> list[tuple[str, float]]:
    """Each player's label, such as `player 2 on 30`, and their share of the win."""
    totals = [f" on {total:,}" for total in odds["totals"] or ()] or [""] * len(odds["win_shares"])
    players = enumerate(zip(totals, odds["win_shares"], strict=True), start=1)
    return [(f"player {place}{total}", share) for place, (total, share) in players]


def odds_lines(odds: Mapping[str, Any], rules: Rules, goal: str) -> Iterator[str]:
    """What `odds` prints, made from what it prints with `--json`."""
    chance = odds["shut_chance"]
    one_in = f" (1 in {points(1 / chance)})" if 0 < chance < 0.5 else ""
    manner = "however long it takes" if rules.flow.is_race else "playing to shut"
    yield f"Chance to shut  {percent(chance, 4)}{one_in}, {manner if chance else 'whatever you do'}"
    if "shut_chance_exact" in odds:
        yield f"  exactly       {odds['shut_chance_exact']}"
    if rules.flow.is_race:
        yield f"Expected rolls  {points(odds['expected_rolls'], 3)}, until the box is shut or stuck"
    else:
        yield f"Expected score  {points(odds['expected_score'], 3)}, playing for {rules.measure.aim}"
    for_score, to_shut = best_dice(odds)
    yield f"Best roll       {for_score}" + (f" for a low score, {to_shut} to shut" if to_shut != for_score else "")
    if "beat" in odds:
        share, dice = percent(odds["win_share"], 2), counted_dice(odds["best_dice_to_beat"])
        yield f"{'To beat ' + str(odds['beat']):<14}  {share}, playing for that and rolling {dice}; a tie counts half"
    yield from limits(odds, rules)
    if "win_shares" in odds:
        yield f"\nShare of the win in playing order, {_manner_of_play(odds, rules)}"
        yield from _chart(_named_shares(odds), digits=2)
    if odds["distribution"] is None:
        return
    yield f"\nFinal score, playing {_playing_for(rules, goal)}"
    chances = {entry["score"]: entry["chance"] for entry in odds["distribution"]}
    bins = Bins.fitting([chances], _BINS, by_digits=rules.scoring == "digits")
    rows = [(bins.label(index), share) for index, share in enumerate(bins.fill(chances))]
    yield from _chart(list(dropwhile(lambda row: not row[1], rows)), digits=1)


def _chart(rows: list[tuple[str, float]], digits: int) -> Iterator[str]:
    width, top = max(len(label) for label, _ in rows), max(share for _, share in rows)
    for label, share in rows:
        yield f"  {label:>{width}} {percent(share, digits):>7} {bar(share, top, _BAR_WIDTH)}".rstrip()


def move_sentences(moves: Sequence[Mapping[str, Any]], rules: Rules, goal: str, beat: int | None) -> Iterator[str]:
    aim = rules.measure.aim if goal == Goal.SCORE else "shutting the box"
    aim = aim if beat is None else f"beating {beat}"
    yield "There is one move." if len(moves) == 1 else f"There are {in_words(len(moves))} moves, best first for {aim}."
    for move in moves:
        figures = [] if beat is None else [f"the chance to beat {beat} is {percent(move['win_share'], 2, SPOKEN)}"]
        expected = "the expected number of rolls" if rules.flow.is_race else "the expected score"
        figures.append(f"{expected} is {points(move[_expected_key(rules)], 2, SPOKEN)}")
        figures.append(f"the chance to shut is {percent(move['shut_chance'], 2, SPOKEN)}")
        yield f"After {SPOKEN.move(read_tiles(move['tiles']))}, {listed(figures)}."
    if beat is not None:
        yield "A tie counts half."


def odds_sentences(odds: Mapping[str, Any], rules: Rules, goal: str) -> Iterator[str]:
    """The figures of a position, and in place of its chart the range that most scores lie in."""
    if chance := odds["shut_chance"]:
        one_in = f", or 1 in {points(1 / chance, notation=SPOKEN)}" if chance < 0.5 else ""
        yield f"Playing to shut, the chance to shut the box is {percent(chance, 4, SPOKEN)}{one_in}."
    else:
        yield "The box cannot be shut, whatever you do."
    if "shut_chance_exact" in odds:
        yield f"The exact chance is {odds['shut_chance_exact'].replace('/', ' out of ')}."
    if rules.flow.is_race:
        yield f"It takes {points(odds['expected_rolls'], 3, SPOKEN)} rolls on average, until the box is shut or stuck."
    else:
        yield f"Playing for {rules.measure.aim}, the expected score is {points(odds['expected_score'], 3, SPOKEN)}."
    for_score, to_shut = best_dice(odds)
    yield f"It is best to roll {for_score}" + (
        f" for a low score, and {to_shut} to shut." if to_shut != for_score else "."
    )
    if "beat" in odds:
        share, dice = percent(odds["win_share"], 2, SPOKEN), counted_dice(odds["best_dice_to_beat"])
        yield f"The chance to beat {odds['beat']} is {share}, playing for that and rolling {dice}. A tie counts half."
    yield from limits(odds, rules)
    if "win_shares" in odds:
        seats = (f"{percent(share, 2, SPOKEN)} for {player}" for player, share in _named_shares(odds))
        yield f"{_manner_of_play(odds, rules).capitalize()}, the shares of the win are {listed(seats)}."
    if odds["distribution"] is None:
        return
    chances = {entry["score"]: entry["chance"] for entry in odds["distribution"]}
    yield f"Playing {_playing_for(rules, goal)}, {spread_words(chances)}."


def spread_words(chances: Mapping[int, float]) -> str:
    """What a chart of the scores shows, as the end of a sentence: their quartiles."""
    scores = sorted(score for score, chance in chances.items() if chance)
    if len(scores) == 1:
        return f"the score is always {scores[0]:,}"
    so_far = list(zip(scores, accumulate(chances[score] for score in scores), strict=True))
    low, middle, high = (next(score for score, share in so_far if share >= part) for part in (0.25, 0.5, 0.75))
    if low == high:
        return f"at least half of all turns score {middle:,}"
    return f"the middle score is {middle:,}, and at least half of all turns score from {low:,} to {high:,}"
