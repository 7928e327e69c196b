"""Every box is held to a plain search, which uses only the public engine."""

from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

import pytest

from shutbox import Rules, ShutboxError, preset
from shutbox.engine.moves import legal_moves
from shutbox.engine.tiles import read_tiles
from shutbox.face_up.box import FaceUpBox
from shutbox.face_up.dealing import WEEK, daily_box, deal
from shutbox.face_up.journey import CHAPTERS, NUMBERS, journey_box

# Worked out by thought, without the search, and model-labelled: the first boxes of each chapter.
BY_THOUGHT = {
    1: "6+5 4+2 3+1", 2: "6 5+3 4+2+1", 3: "5 3+2 6+1 4",
    7: "9+1 3 6+4 8 5 7+2", 8: "6+1 3 8+2 4 7+5 9",
    13: "7+4 2 6 5+1 3 8 9", 14: "7 4+3 6 5+1 9+2 8",
    19: "5 6 1 2 3 4 9 7 8", 20: "4 5 1 7 3 9 8 2 6",
    25: "9 7 5+2 8+1 6+3 11 10 4 12", 26: "9 10 6 4+2 8+1 5 7+3 12 11",
    31: "8 7 4+1 2 6 5+3 12 10 9 11",
    37: "8+2 9 7+4 6 5+1 3",
    43: "11+8+7+3+1 6 4+2 10 12 9 5",
    49: "11+8+6+5+3+2+1 7 9 10 12 4",
    55: "6+5 8 4+2 4b+3+2b 7+1 8b 3b 6b 9 7b+1b 5b 9b",
}  # fmt: skip


def plain_chance(rules, rolls):
    @cache
    def chance(board, place):
        moves = legal_moves(rules, board, rolls[place]) if board and place < len(rolls) else ()
        return Fraction(sum(chance(board ^ move, place + 1) for move in moves), len(moves)) if moves else int(not board)

    return chance(rules.fresh_board, 0)


def is_shut_by(choose, rules, rolls):
    board = rules.fresh_board
    for faces in rolls:
        moves = legal_moves(rules, board, faces)
        if not moves or board in moves:
            return bool(moves)
        board ^= choose(board, moves)
    return False


def check(box):
    rules, rolls = box.rules, box.rolls
    chance = plain_chance(rules, rolls)
    assert (box.random_chance, len(rolls) <= 14) == (chance, True)
    assert box.level == 1 or chance <= Fraction(1, 2**box.level)
    assert box.level == 7 or chance > Fraction(1, 2 ** (box.level + 1))
    solution = iter(box.solution)
    assert is_shut_by(lambda _, moves: moves[moves.index(next(solution))], rules, rolls)

    def safest(board, moves):
        every_roll = list(product(range(1, 7), repeat=2))
        return max(moves, key=lambda move: sum(bool(legal_moves(rules, board ^ move, roll)) for roll in every_roll))

    habits = (lambda _, moves: moves[0], lambda _, moves: moves[-1], safest)
    assert box.level == 1 or not any(is_shut_by(habit, rules, rolls) for habit in habits)


def test_the_worked_example_has_one_way():
    box = FaceUpBox(Rules(), [(6, 2), (2, 1), (5, 5), (6, 5), (2, 2), (2, 5), (1, 1)])
    assert (box.random_chance, box.level, box.falls_to_a_habit) == (Fraction(1, 144), 7, False)
    assert box.solution == list(map(read_tiles, ["8", "3", "9+1", "6+5", "4", "7", "2"]))


def test_the_journey_is_sound_and_climbs():
    boxes = [journey_box(number) for number in NUMBERS]
    for box in boxes:
        check(box)
    chapters = [boxes[first : first + 6] for first in range(0, 60, 6)]
    assert all(a.random_chance >= b.random_chance for chapter in chapters for a, b in pairwise(chapter))
    assert [chapter[-1].level for chapter in chapters] == [2, 4, 4, 5, 5, 6, 6, 6, 7, 7]


@pytest.mark.parametrize("number", BY_THOUGHT)
def test_the_first_boxes_of_each_chapter_can_be_thought_out(number):
    box = journey_box(number)
    board = box.rules.fresh_board
    for place, move in enumerate(map(read_tiles, BY_THOUGHT[number].split())):
        assert move in box.moves(board, place)
        board ^= move
    assert not board


def test_each_chapters_example_is_a_move():
    for chapter in CHAPTERS:
        rules = chapter.named.rules
        assert read_tiles(chapter.example_move) in legal_moves(rules, rules.fresh_board, chapter.example_roll)


@pytest.mark.parametrize("weekday", range(7))
def test_a_year_of_dailies_follows_the_week_and_repeats_no_box(weekday):
    name, levels = WEEK[weekday]
    boxes = [daily_box(date(2026, 12, 21) + timedelta(days=weekday, weeks=week)) for week in range(53)]
    for box in boxes:
        assert (box.rules, box.level in levels) == (preset(name), True)
        check(box)
    assert len({tuple(map(sum, box.rolls)) for box in boxes}) == len(boxes)


def test_seeded_and_daily_boxes_never_change():
    assert deal(Rules(), 3, 1).rolls == ((5, 2), (5, 1), (6, 6), (4, 2), (3, 6), (1, 4))
    rolls = " ".join("{}{}".format(*faces) for faces in daily_box(date(2026, 12, 25)).rolls)
    assert rolls == "42 63 66 45 51 11 31 64 34 56 26"


@pytest.mark.parametrize("name", ["unlucky-seven", "two-to-go", "three-down", "max-two"])
def test_any_rules_deal_a_box_with_no_roll_that_ends_a_turn(name):
    box = deal(preset(name), None, 1)
    check(box)
    assert name != "unlucky-seven" or 7 not in map(sum, box.rolls)


def test_options_about_the_match_change_nothing():
    assert (
        deal(replace(preset("knockout"), scoring="digits", one_die="always"), 3, 1).rolls == deal(Rules(), 3, 1).rolls
    )


@pytest.mark.parametrize(
    ("rules", "level", "words"),
    [(preset("match-the-dice"), None, "Try --tiles 6"), (Rules(start=[8, 9]), 5, "Try --level 1")],
)
def test_rules_that_give_no_box_say_what_would_work(rules, level, words):
    with pytest.raises(ShutboxError, match=words):
        deal(rules, level, 1)
