"""What the rules page and the worksheet say, before it is drawn."""

import pytest
from hypothesis import given, settings

from shutbox import Game, Roll, Rules, Shut, Solver, preset
from shutbox.engine.rules import OPTIONS
from shutbox.paper.rules_page import caption, example_turn
from shutbox.paper.steps import rules_sections
from shutbox.paper.worksheet import in_100_boxes, lesson
from tests.games import rule_sets


def words(rules, *, is_solo=False):
    sections = rules_sections(rules, is_solo=is_solo)
    return " ".join(f"{heading} {' '.join(steps)}" for heading, steps in sections.items())


def test_the_rules_run_in_the_order_of_play():
    text = words(preset("classic"))
    parts = ["tiles 1 to 9", "total starts", "Roll the dice", "roll again.", "Add up", "Pass the dice", "score wins"]
    places = [text.rindex(part) for part in parts]
    assert places == sorted(places)


@settings(max_examples=40)
@given(rule_sets())
def test_no_option_is_left_out_and_one_player_hears_of_nobody_else(rules):
    sentences = [option.sentence(rules) for key, option in OPTIONS.items() if (key, rules[key]) != ("roll-off", True)]
    assert [sentence for sentence in sentences if sentence and sentence not in words(rules)] == []
    alone = words(rules, is_solo=True).lower()
    assert [word for word in ("player", "everyone", "win", "pass", " tie") if word in alone] == []


@pytest.mark.parametrize("race", [False, True])
@pytest.mark.parametrize("shared_roll", ["none", "always", "after-first"])
@pytest.mark.parametrize("match_format", [{}, {"target": 50, "shut_doubles": True}, {"until": 9, "shut_doubles": True}])
def test_nor_is_a_race_a_shared_roll_a_target_or_doubling(race, shared_roll, match_format):
    rules = Rules(race=race, shared_roll=shared_roll, roll_off=False, **match_format)
    sentences = [option.sentence(rules) for option in OPTIONS.values()]
    assert [sentence for sentence in sentences if sentence and sentence not in words(rules)] == []
    assert ("fresh box." in words(rules)) == (not race and shared_roll == "none")
    assert ("lowest" in words(rules)) == ("target" not in match_format)


@pytest.mark.parametrize(
    ("name", "ending"), [("race", "No move. Your box stays as it is."), ("first-to-200", "You earn 45 – 26 = 19.")]
)
def test_the_example_ends_as_the_match_has_it(name, ending):
    assert caption(preset(name), example_turn(preset(name))[-1]).endswith(ending)


@settings(max_examples=40)
@given(rule_sets(one_round=True))
def test_the_example_is_a_whole_turn_that_the_rules_allow(rules):
    game, turn = Game.new(rules, ["Ann"]), example_turn(rules)
    for roll in turn:
        game = game.apply(Roll(*roll.faces))
        if roll.move:
            game = game.apply(Shut.of_mask(roll.move))
    ending = f"You score {game.finished_turn.score}." if game.finished_turn.score else "The box is shut!"
    assert caption(rules, turn[-1]).endswith(ending)


@pytest.mark.parametrize(("name", "shown"), [("multiply", "×"), ("kids", "You roll"), ("unlucky-seven", "A 7 ends")])
def test_the_example_shows_what_is_special(name, shown):
    assert shown in " ".join(caption(preset(name), roll) for roll in example_turn(preset(name)))


@pytest.mark.parametrize(
    ("rules", "counts"),
    [(Rules(), [0, 6, 6]), (Rules(doubles_end=True), [6, 12, 0]), (preset("two-to-go"), [3, 9, 8])],
)
def test_the_first_rolls_that_end_a_turn(rules, counts):
    content = lesson(rules)
    assert [int(question.answer.split()[0]) for question in content.about_dice[1:]] == counts
    assert len(content.dead_rolls) == counts[0]


def test_the_answers_are_the_solvers():
    content, solver = lesson(preset("kids")), Solver("kids")
    assert (content.average, content.shut) == pytest.approx((solver.expected_score(), solver.distribution()[0]))
    assert (sum(content.tally.values()), content.tally["0 (shut)"]) == pytest.approx((1, content.shut))
    twelve = Solver(preset("kids").with_options({"tiles": 12})).distribution()[0]
    assert content.about_experiments[1].answer.startswith(f"Less often: {twelve:.1%}")


def test_a_first_roll_of_one_die_has_a_grid_of_six():
    content = lesson(Rules(start=[2, 3], one_die_forced=True))
    assert (content.dead_rolls, content.about_dice[-1].answer) == ([(1,), (4,), (6,)], "3 of 6, or 50.0%.")


def test_the_answers_add_up_to_100_boxes_and_give_small_chances_as_the_lab_does():
    content = lesson(Rules())
    assert sum(in_100_boxes(content.tally).values()) == 100
    assert "0.47%" in content.about_experiments[1].answer
