"""What `moves` and `odds` say to a screen reader, made from what they print with `--json`."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from shutbox.engine.english import in_words, listed
from shutbox.engine.notation import SPOKEN
from shutbox.engine.results import Goal
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import read_tiles
from shutbox.lab.odds import best_dice, limits, manner_of_play, named_shares, to_beat_figures
from shutbox.text.numbers import percent, points


def move_sentences(moves: Sequence[Mapping[str, Any]], goal: str, beat: int | None) -> Iterator[str]:
    """How many moves there are, and a sentence for each."""
    aim = "a low score" if goal == Goal.SCORE else "shutting the box"
    aim = aim if beat is None else f"beating {beat}"
    yield "There is one move." if len(moves) == 1 else f"There are {in_words(len(moves))} moves, best first for {aim}."
    for move in moves:
        figures = [] if beat is None else [f"the chance to beat {beat} is {percent(move['win_share'], 2, SPOKEN)}"]
        figures.append(f"the expected score is {points(move['expected_score'], 2, SPOKEN)}")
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
    yield f"Playing for a low score, the expected score is {points(odds['expected_score'], 3, SPOKEN)}."
    for_score, to_shut = best_dice(odds)
    yield f"It is best to roll {for_score}" + (
        f" for a low score, and {to_shut} to shut." if to_shut != for_score else "."
    )
    if "beat" in odds:
        share, dice = to_beat_figures(odds, SPOKEN)
        yield f"The chance to beat {odds['beat']} is {share}, playing for that and rolling {dice}. A tie counts half."
    yield from limits(odds, rules)
    if "win_shares" in odds:
        seats = (f"{percent(share, 2, SPOKEN)} for {player}" for player, share in named_shares(odds))
        yield f"{manner_of_play(odds).capitalize()}, the shares of the win are {listed(seats)}."
    chances = {entry["score"]: entry["chance"] for entry in odds["distribution"]}
    yield f"Playing {'for a low score' if goal == Goal.SCORE else 'to shut'}, {spread_words(chances)}."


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
