import pytest
from hypothesis import given

from shutbox import InvalidRulesError, Rules, describe, preset
from shutbox.engine.presets import CLASSIC, PRESETS, named_after_preset
from shutbox.engine.rules import OPTIONS
from tests.games import rule_sets

CLASSROOM = "tiles 12; {}one-die never; {}no shut-wins"
CHANGES = {
    "classic": "",
    "full-house": "tiles 12",
    "ten-tiles": "tiles 10",
    "kids": "moves split,faces; no shut-wins",
    "max-two": "max-tiles 2",
    "exact-die": "one-die-exact",
    "unlucky-seven": "unlucky-seven",
    "take-turns": "alternate",
    "race": "alternate; race",
    "all-together": "tiles 10; shared-roll after-first",
    "first-to-200": "target 200",
    "knockout": "knockout 45",
    "match-the-dice": CLASSROOM.format("moves faces; ", "doubles-end; "),
    "add-or-subtract": CLASSROOM.format("moves pair,sum,difference; ", ""),
    "pass-the-dice": CLASSROOM.format("moves faces; ", "doubles-end; pass-dice; "),
    "any-total": CLASSROOM.format("", ""),
    "multiply": CLASSROOM.format("moves split,product; ", ""),
    "product-only": CLASSROOM.format("moves product; ", ""),
    "two-rows": "rows 2; one-die low-total",
    "thai": "moves faces,sum; max-tiles 1; one-die never",
    "two-to-go": "first-tile 2",
    "three-down": "start 4,5,6,7,8,9",
    "tournament": "until 100",
}


def test_the_presets():
    assert {name: CLASSIC.changed_to(preset(name)).name[len("classic (") : -1] for name in PRESETS} == CHANGES
    assert [named_after_preset(preset(name)).name for name in PRESETS] == list(CHANGES)


def test_a_rule_set_is_its_options_however_they_are_written():
    written = {"MOVES": "Faces, split,faces", "shut_wins": "No", "start": "1-9", "Max Tiles": "none", "tiles": "9"}
    assert Rules().with_options(written) == preset("KIDS")


def test_a_match_format_replaces_the_last_and_none_clears_only_itself():
    assert preset("knockout").with_options({"rounds": 3}) == Rules(rounds=3)
    assert preset("knockout").with_options({"rounds": "none"}) == preset("knockout")
    assert preset("knockout").with_options({"knockout": None}) == Rules()


@pytest.mark.parametrize(
    "options",
    [
        {"tiles": 5}, {"tiles": 13}, {"tiles": None}, {"tiles": True}, {"tiles": 9.5}, {"rows": 3}, {"moves": []},
        {"moves": [1]}, {"start": []}, {"start": [10]}, {"start": "4b"}, {"start": {}}, {"rounds": 1001},
        {"max-tiles": 0}, {"rounds": 2, "until": 5}, {"first-tile": 2, "start": "4-9"}, {"rows": 2, "tiles": 10},
        {"rows": 2, "start": "1-9"}, {"rows": 2, "first-tile": 1}, {"alternate": "maybe"}, {"colour": 1},
        {"knockout": 10**5000}, {"start": [10**5000]},
    ],
    ids=lambda options: "+".join(options),
)  # fmt: skip
def test_invalid_rules(options):
    with pytest.raises(InvalidRulesError, match="|".join(options)):
        Rules().with_options(options)


@given(rule_sets())
def test_any_rules_survive_a_round_trip_and_can_be_described(rules):
    assert Rules().with_options(rules.options()) == rules
    description = describe(rules)
    assert description.example.startswith("Example: ")
    assert all(sentence.endswith(".") and "None" not in sentence for sentence in description.sentences)


@pytest.mark.parametrize("key", OPTIONS)
def test_every_option_shows_in_the_description(key):
    others = {"tiles": 10, "rows": 2, "start": "4-9", "moves": "sum", "one-die": "never", "scoring": "count"}
    others["shared-roll"] = "after-first"
    default = Rules()[key]
    changed = Rules().with_options({key: not default if isinstance(default, bool) else others.get(key, 2)})
    assert describe(changed).sentences != describe(Rules()).sentences


def test_warnings():
    assert {name for name in PRESETS if describe(preset(name)).warnings} == {"match-the-dice", "pass-the-dice"}
    assert "7, 8, 9, 10, 11 and 12 can never fall" in str(describe(preset("match-the-dice")))
    assert "first round" in str(describe(Rules(knockout=45, scoring="digits")))
    assert "no tile can ever fall" in str(describe(Rules(first_tile=9, moves="faces")))


@pytest.mark.parametrize(
    ("changes", "title", "name"),
    [
        ({"tiles": 12, "rounds": 3}, "Knockout (12 tiles; 3 rounds)", "knockout (tiles 12; rounds 3; no knockout)"),
        ({"knockout": None}, "Knockout (one round)", "knockout (no knockout)"),
        ({"moves": "split, faces"}, "Knockout (add up or match a die)", "knockout (moves split,faces)"),
    ],
)
def test_a_title_says_changes_in_words_and_a_name_as_flags(changes, title, name):
    named = PRESETS["knockout"].named.changed_to(preset("knockout").with_options(changes))
    assert (named.title, named.name) == (title, name)
