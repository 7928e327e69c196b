"""What a child is told of a wrong try, and asked about their score."""

from itertools import combinations

import pytest

from shutbox import IllegalActionError, Roll, Rules, Shut, preset
from shutbox.engine.dice import EVERY_ROLL
from shutbox.engine.results import Turn, TurnReason
from shutbox.engine.scoring import score
from shutbox.play.practice import score_question
from tests.play.controllers import CHILD, after

OR_NO_MOVE = 'If nothing fits, say "no move".'


@pytest.mark.parametrize(
    ("options", "faces", "tiles", "words"),
    [
        ({}, (3, 4), (5, 3), "Your tiles make 8. Too many."),
        ({}, (3, 4), (6,), "Your tile makes 6. Too few."),
        ({"one-die": "always"}, (4,), (3, 2), "Your tiles make 5. Too many."),
        ({"one-die": "always", "one-die-exact": True}, (4,), (3, 2), "Your tiles make 5. Pick just one tile."),
        ({"moves": "product"}, (3, 4), (7,), "Your tile makes 7. Too few."),
        ({"moves": "split,product"}, (3, 4), (9,), "Your tile makes 9. Too many for 3 + 4. Too few for 3 × 4."),
        ({"moves": "difference"}, (2, 5), (7,), "Your tile makes 7. Too many."),
        ({"moves": "difference"}, (2, 2), (4,), "Your tile makes 4. Too many."),
        ({"moves": "quotient"}, (2, 5), (2,), "No tiles fit this roll."),
        ({"moves": "sum"}, (2, 5), (2, 5), "Those are the two dice. Pick just one tile, for the answer."),
        ({"moves": "faces"}, (2, 5), (5, 3), "No die shows 3."),
        ({"moves": "pair"}, (2, 5), (5,), "That is one die. Match both."),
        ({"moves": "pair,sum"}, (2, 5), (6, 3), "No die shows 3 or 6. Match the dice, or pick one tile."),
        ({"max-tiles": 2}, (3, 4), (5, 2, 1), "That is 3 tiles, and a move shuts at most 2 tiles."),
        ({"unlucky-seven": True}, (3, 4), (8,), "Your tile makes 8. Too many."),
        ({"doubles-end": True}, (2, 2), (4,), f"Yes, 2 + 2 is 4. But look: Double 2 ends the turn. {OR_NO_MOVE}"),
    ],
)
def test_a_wrong_try_is_shown_for_what_it_is(options, faces, tiles, words):
    with pytest.raises(IllegalActionError) as refusal:
        after(Roll(*faces), Shut(*tiles), players=(CHILD,), options=options)
    assert str(refusal.value) == words


@pytest.mark.parametrize(("rules", "answer"), [("classic", sum), ("product-only", lambda dice: dice[0] * dice[1])])
def test_too_many_and_too_few_are_true_and_never_name_the_answer(rules, answer):
    for faces in (roll for roll in EVERY_ROLL if len(roll) == 2):
        controller = after(Roll(*faces), players=(CHILD,), options=preset(rules).options())
        for tiles in (pair for pair in combinations(range(1, 10), 2) if sum(pair) != answer(faces)):
            miss = "many" if sum(tiles) > answer(faces) else "few"
            assert controller.mark(Shut(*tiles).mask).words == f"Your tiles make {sum(tiles)}. Too {miss}."


@pytest.mark.parametrize(
    ("options", "tiles", "head_start", "arithmetic", "answer"),
    [
        ({}, (4, 8), 0, "4 + 8", 12),
        ({}, (4, 8), 10, "4 + 8 − 10", 2),
        ({}, (1, 3), 10, "1 + 3", 4),
        ({"rows": 2}, (4, "6b"), 0, "4 + 4 + 6", 14),
        ({"scoring": "digits", "tiles": 12}, (2, 10, 12), 0, "", 21012),
        ({"scoring": "count"}, (4, 7, 8), 1, "", 2),
    ],
)
def test_the_question_about_the_score_follows_the_rules(options, tiles, head_start, arithmetic, answer):
    rules, board = Rules().with_options(options), Shut(*tiles).mask
    question = score_question(rules, Turn(0, 1, board, (1, 1), score(rules, board), TurnReason.NO_MOVE, head_start))
    assert (question.arithmetic, question.answer) == (arithmetic, answer)


@pytest.mark.parametrize(
    ("tiles", "head_start", "is_asked"), [((2, 4, 8), 0, True), ((1, 2, 4, 8), 0, False), ((2, 4, 8), 1, False)]
)
def test_a_sum_of_more_than_three_terms_is_not_asked(tiles, head_start, is_asked):
    turn = Turn(0, 1, Shut(*tiles).mask, (1, 1), sum(tiles), TurnReason.NO_MOVE, head_start)
    assert (score_question(Rules(), turn) is not None) == is_asked
