"""A practising child in plain mode, and in what is printed of their games."""

import json
import re

STRATEGY = re.compile(r"mistake|best (play|choice)|luck|lost|expect|coach|by (digits|count)", re.IGNORECASE)
PLAY = "play Mia --practice --real-dice"
POOR_STRATEGY = ("4 5", "6 2 1", "1 1", "no move")


def test_right_sums_earn_stars_and_no_report_grades_them(shutbox):
    game = shutbox(PLAY, "h", "?", *POOR_STRATEGY)
    assert game.exit_code == 0
    assert all(
        words in game.stdout for words in ("You have 1 star.", "You have 2 stars.", 'Mia: 1 split, 1 "no move".')
    )
    reviews = [shutbox(command).stdout for command in ("review --plain", "review --plain --mistakes")]
    assert all('Mia: 1 split, 1 "no move".' in review for review in reviews)
    texts = [game.stdout, *reviews, shutbox("stats Mia").stdout, shutbox("stats Mia --plain").stdout]
    assert [found[0] for text in texts if (found := STRATEGY.search(text))] == []


def test_json_still_has_the_grades(shutbox):
    shutbox(PLAY, *POOR_STRATEGY)
    assert json.loads(shutbox("review --json").stdout)["players"][0]["mistakes"] == 1


def test_a_practice_game_has_no_mistakes_to_try_again(shutbox):
    shutbox(PLAY, *POOR_STRATEGY)
    assert '"best"' not in shutbox("puzzles --mistakes --player Mia --json").stdout


def test_a_roll_that_ends_the_turn_is_asked_like_any_other(shutbox):
    assert re.search(r"2 (\+|plus) 2", shutbox(f"{PLAY} --doubles-end", "2 2").stdout)
