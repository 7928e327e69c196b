"""What a child is told of a wrong try, and asked about their score."""

from itertools import combinations

import pytest

from shutbox import IllegalActionError, Roll, Rules, Shut, preset
from shutbox.engine.dice import EVERY_ROLL
from shutbox.engine.results import Turn, TurnReason
from shutbox.engine.scoring import score
from shutbox.play.practice import kind_refusal, score_question
from tests.play.controllers import CHILD, after


@pytest.mark.parametrize(
    ("options", "faces", "tiles", "words"),
    [
        ({}, (3, 4), (5, 3), "Your tiles make 8. Too many."),
        ({}, (3, 4), (6,), "Your tile makes 6. Too few."),
        ({"one-die": "always"}, (4,), (3, 2), "Your tiles make 5. Too many."),
        ({"one-die": "always", "one-die-exact": True}, (4,), (3, 1), "Your tiles make 4. Pick just one tile."),
        ({"moves": "product"}, (3, 4), (7,), "Your tile makes 7. Too few."),
        ({"moves": "split,product"}, (3, 4), (9,), "Your tile makes 9. Too many for 3 + 4. Too few for 3 × 4."),
        ({"moves": "difference"}, (2, 5), (7,), "Your tile makes 7. Too many."),
        ({"moves": "difference"}, (2, 2), (4,), "No tiles fit this roll."),
        ({"moves": "faces"}, (2, 5), (5, 3), "No die shows 3."),
        ({"moves": "pair"}, (2, 5), (5,), "That is one die. Match both."),
        ({"moves": "pair,sum"}, (2, 5), (6, 1), "No die shows 1 or 6. Match the dice, or pick one tile."),
        ({"max-tiles": 2}, (3, 4), (4, 2, 1), "That is 3 tiles, and a move shuts at most 2 tiles."),
        ({"unlucky-seven": True}, (3, 4), (8,), "Your tile makes 8. Too many."),
        ({"doubles-end": True}, (2, 2), (4,), "Good try, but look: Double 2 ends the turn."),
    ],
)
def test_a_wrong_try_is_shown_for_what_it_is(options, faces, tiles, words):
    with pytest.raises(IllegalActionError) as refusal:
        after(Roll(*faces), Shut(*tiles), players=(CHILD,), options=options)
    assert str(refusal.value) == words


@pytest.mark.parametrize(("rules", "answer"), [("classic", sum), ("product-only", lambda dice: dice[0] * dice[1])])
def test_too_many_and_too_few_are_true_and_never_name_the_answer(rules, answer):
    for faces in (roll for roll in EVERY_ROLL if len(roll) == 2):
        game = after(Roll(*faces), players=(CHILD,), options=preset(rules).options()).game
        for tiles in (pair for pair in combinations(range(1, 10), 2) if sum(pair) != answer(faces)):
            miss = "many" if sum(tiles) > answer(faces) else "few"
            assert kind_refusal(game, Shut(*tiles).mask) == f"Your tiles make {sum(tiles)}. Too {miss}."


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
