"""An option that is added to the rules must be printed, and refused by every solver that has not been told of it."""

from dataclasses import dataclass

import pytest

from shutbox import Game, Rules, ShutboxError, Solver, describe
from shutbox.engine.options import RuleOption, Topic
from shutbox.engine.rules import OPTIONS
from shutbox.engine.values import YesOrNo
from shutbox.lab.comparison import duel
from shutbox.paper.steps import rules_sections
from shutbox.play.advice import fallback_note
from shutbox.solver.advice import advise
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.positions import chances_in

SENTENCE = "The loser makes the tea."


@dataclass(frozen=True, kw_only=True)
class RulesWithTea(Rules):
    tea: bool = True


@pytest.fixture
def add_option(monkeypatch):
    def add(topic):
        monkeypatch.setattr(Rules, "tea", False, raising=False)
        monkeypatch.setitem(
            OPTIONS, "tea", RuleOption(topic, "Tea", YesOrNo(), "", lambda rules: rules.tea and SENTENCE)
        )

    return add


@pytest.mark.parametrize("options", [{}, {"alternate": True}, {"knockout": 20}, {"pass_dice": True}])
@pytest.mark.parametrize("players", [2, 3])
def test_every_solver_refuses_a_match_option_that_it_does_not_know(add_option, options, players):
    add_option(Topic.WINNING)
    rules = RulesWithTea(tiles=6, roll_off=False, **options)
    game = Game.new(rules, list("ABC"[:players]))
    assert chances_in(game) is None
    assert duel(rules).not_solved is Obstacle.UNKNOWN_OPTION
    assert "aims for a low score" in fallback_note(advise(game))
    for steady in (False, True):
        with pytest.raises(ShutboxError, match="no exact win shares"):
            Solver(rules).win_shares(players, steady=steady)


@pytest.mark.parametrize(("topic", "heading"), [(Topic.DICE, "Your turn"), (Topic.WINNING, "Who wins")])
def test_a_new_option_is_described_and_printed(add_option, topic, heading):
    add_option(topic)
    assert SENTENCE in describe(RulesWithTea()).sentences
    assert SENTENCE in rules_sections(RulesWithTea(), is_solo=False)[heading]


def test_a_new_match_option_is_left_off_the_rules_for_one(add_option):
    add_option(Topic.WINNING)
    assert SENTENCE not in str(rules_sections(RulesWithTea(), is_solo=True))
