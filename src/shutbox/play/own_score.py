"""The last sum of a practising child's turn: their own score."""

from typing import NamedTuple

from shutbox.engine.results import Turn
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import FRONT_ROW, each, number_on


class ScoreQuestion(NamedTuple):
    """What the child is asked about the tiles that are left open."""

    words: str
    arithmetic: str
    """As in `4 + 8`. Nothing where the tiles are counted or read, and not added."""
    answer: int


def score_question(rules: Rules, turn: Turn) -> ScoreQuestion:
    """The question for a turn that left tiles open. A head start is part of it, unless that would go below 0."""
    tiles = each(turn.board)[::-1]
    takes_off = turn.head_start if turn.head_start <= turn.score else 0
    answer = turn.score - takes_off
    if rules.scoring == "digits":
        return ScoreQuestion("Write your tiles in a row, small to big.", "", answer)
    if rules.scoring == "count":
        words = f"Count your tiles. Take off {takes_off}." if takes_off else "How many tiles are left?"
        return ScoreQuestion(words, "", answer)
    terms = [number_on(tile) for tile in tiles for _ in range(rules.rows if tile & FRONT_ROW else 1)]
    words, arithmetic = "Add up your tiles.", " + ".join(map(str, terms))
    if len(terms) > len(tiles):
        words += " Front tiles count twice."
    if takes_off:
        words, arithmetic = f"{words} Take off {takes_off}.", f"{arithmetic} − {takes_off}"
    return ScoreQuestion(words, arithmetic, answer)


def wrong_score_words(rules: Rules, question: ScoreQuestion, given: int) -> str:
    """How a wrong answer misses, without giving the right one."""
    if rules.scoring == "digits":
        return f"Not {given}. {question.words}"
    return f"Not {given}. {'Too big' if given > question.answer else 'Too small'}. Try again."
