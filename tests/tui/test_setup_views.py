"""The rows of the setup and settings screens, and of the form of rule options."""

import pytest
from hypothesis import given

from shutbox import Rules
from shutbox.engine.presets import PRESETS
from shutbox.engine.record import Player
from shutbox.engine.rules import OPTIONS
from shutbox.play.look import Look
from shutbox.play.plan import Plan
from shutbox.storage.rulebook import Rulebook
from shutbox.tui.rule_form import option_setting
from shutbox.tui.settings.screen import EXPLANATIONS, look_settings, look_with
from shutbox.tui.setup.views import ROLES, game_settings, nearest_preset, role_of, with_role, with_setting
from tests.games import rule_sets


@pytest.mark.parametrize("role", ROLES)
def test_a_player_takes_any_role_and_keeps_a_typed_name(role):
    player = with_role(Player("Ann", bot="greedy"), role, [])
    assert (player.name, role_of(player)) == ("Ann", role)


def test_a_name_that_nobody_typed_follows_the_role_and_stays_unique():
    seat = Player("Random", bot="random")
    assert with_role(seat, "greedy", []).name == "Greedy"
    assert with_role(seat, "greedy", [Player("greedy")]).name == "Greedy 2"


def test_each_preset_is_nearest_to_itself_and_to_a_small_change_of_itself():
    rulebook = Rulebook(pytest.fail)
    for preset in PRESETS.values():
        assert nearest_preset(rulebook, Plan(preset.rules, named=preset.named)) == preset
    changed = PRESETS["knockout"].rules.with_options({"tiles": 7})
    assert nearest_preset(rulebook, Plan(changed)).name == "knockout"


def test_every_choice_of_a_game_setting_is_shown_back_and_changes_no_other():
    def values(plan):
        return {row.name: row.value for row in game_settings(plan)}

    seeded = Plan(seed=3)
    for row in game_settings(seeded):
        for value in row.choices:
            plan = with_setting(seeded, row.name, value)
            plan.check()
            assert values(plan) == values(seeded) | {row.name: value}


def test_every_choice_of_a_look_setting_is_explained_and_shown_back_and_changes_no_other():
    def values(look, in_plain_mode=False, shows_average=True):
        rows = look_settings(look, in_plain_mode=in_plain_mode, shows_average=shows_average)
        return {row.name: row.value for row in rows}

    assert set(EXPLANATIONS) == {*values(Look()), "back_up", "restore"}
    for row in look_settings(Look(), in_plain_mode=False, shows_average=True):
        for value in row.choices:
            look = look_with(Look(), row.name, value)
            shows_average = value if row.name == "shows_average" else True
            assert values(look, value == "plain", shows_average) == values(Look()) | {row.name: value}


@given(rule_sets())
def test_every_option_shows_its_value_and_offers_it_among_the_choices(rules):
    for key in OPTIONS:
        row = option_setting(key, rules)
        assert set(row.value if row.is_several else [row.value]) <= set(row.choices)
        is_every_tile = key == "start" and rules.start is None
        assert row.value == (tuple(range(1, rules.tiles + 1)) if is_every_tile else rules[key])


def test_a_typed_number_joins_the_usual_ones_in_order():
    row = option_setting("knockout", Rules(knockout=47))
    numbers = [number for number in row.choices if number is not None]
    assert (row.shown, numbers) == ("47", sorted(numbers))
    assert None in row.choices


def test_the_first_tile_is_offered_only_from_those_that_start_open():
    rules = Rules().with_options({"start": "2,4,6"})
    assert set(option_setting("first-tile", rules).choices) == {None, 2, 4, 6}
