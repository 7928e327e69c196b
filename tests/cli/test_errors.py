import pytest


def test_a_word_left_over_is_pointed_to_the_rules_flag(shutbox):
    result = shutbox("odds classic")
    assert result.exit_code == 2
    assert "--rules NAME" in result.stderr


@pytest.mark.parametrize(
    "words", [["odds", "--goal", "extra argument"], ["odds", "--open"], ["odds", "--x"], ["moves"]]
)
def test_other_mistakes_are_not(shutbox, words):
    result = shutbox(words)
    assert result.exit_code == 2
    assert "--rules NAME" not in result.stderr


@pytest.mark.parametrize("name", ["knockout", "Kids", "ours.toml"])
def test_a_player_named_like_rules_plays_and_is_told_of_the_flag(shutbox, name):
    result = shutbox(["play", name])
    assert (result.exit_code, name in result.stdout, f"play --rules {name}\n" in result.stderr) == (0, True, True)
    assert shutbox(["play", name, "--rules", "thai"]).stderr == shutbox("play Ann").stderr == ""
