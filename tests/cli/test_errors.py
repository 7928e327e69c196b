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
