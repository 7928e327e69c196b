import pytest


def test_a_word_left_over_is_pointed_to_the_rules_flag(shutbox):
    result = shutbox("odds classic")
    assert result.exit_code == 2
    assert "--rules NAME" in result.stderr


@pytest.mark.parametrize(
    ("words", "usage"),
    [
        ("people rename Ann Bob Cy", "shutbox people rename [OPTIONS] OLD NEW"),
        ("stats Ann Bob", "shutbox stats [OPTIONS] [NAME]"),
        ("history Ann", "shutbox history [OPTIONS]"),
    ],
)
def test_a_command_without_that_flag_says_what_it_does_take(shutbox, words, usage):
    result = shutbox(words)
    assert (result.exit_code, "--rules" in result.stderr) == (2, False)
    assert f"({words.split()[-1]})" in result.stderr
    assert f"`{usage}`" in result.stderr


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
