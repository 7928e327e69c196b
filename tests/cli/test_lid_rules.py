"""A race, a shared roll, doubling, a target and dividing, through the commands and plain mode."""

import pytest
from pypdf import PdfReader

from shutbox import Rules, preset
from shutbox.lab.class_scores import ClassScores, box_rules
from shutbox.people import fair
from shutbox.play.plan import Plan
from shutbox.storage.rulebook import Rulebook
from tests.play.controllers import ANN, BOB
from tests.saved import json_of, play

SMALL = "--plain --real-dice --no-roll-off --tiles 6 --start 1-3"
RACE = Rules(tiles=6, start="1-3", race=True, roll_off=False)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("play Ann --race --plain", "A race needs two or more players"),
        ("play --daily --rules race", "A race needs two or more players"),
        ("play Ann Bob --race --head-start Ann=3", "A race takes no head starts"),
        ("rules --target 50 --scoring digits", "target does not go with digits"),
        ("rules --target 50 --knockout 9", "knockout and target do not go together"),
        ("rules --target 5 --start 1 --one-die never", "no roll has a first move"),
        ("odds --race --beat 3", "A race has no figures for a score"),
        ("odds --rules all-together --players 2", "these options for the match: shared-roll"),
        ("simulate --race", "An experiment counts scores"),
        ("puzzles --rules race --json", "A race has no puzzles"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(shutbox, command, reason):
    result = shutbox(command)
    assert (result.exit_code, reason in result.stderr) == (2, True)


def test_a_shared_roll_is_read_out_to_each_player_and_recorded_once(shutbox):
    told = shutbox(f"play Ann Bob {SMALL} --shared-roll always", "1 2", "3", "2 1", "1 2", "3", "2 1").stdout
    assert "Ann, roll two dice for everyone and type the faces:" in told
    assert "Bob's open tiles: 1 2 3. The roll is 1 and 2." in told
    assert "Ann and Bob shut the box and share the win!" in told
    assert [next(iter(action)) for action in json_of(shutbox("export"))["actions"]] == ["roll", "shut", "shut"] * 2


def test_plain_mode_says_what_a_target_still_needs_and_how_a_race_stands(shutbox):
    told = shutbox(f"play Ann Bob {SMALL} --target 4", "1 2", "3", "6 6", "3 3", "", "1 2", "3", "scores").stdout
    assert "Ann earns 6 minus 3, which is 3." in told
    assert "Bob wins with the highest total, 6." in told
    told = shutbox(f"play Ann Bob {SMALL} --target 9", "1 2", "3", "6 6", "1 1", "2", "6 6").stdout
    assert "Bob needs 7 more to reach 9." in told
    assert "9 more" not in told
    assert "Tiles to go: Ann 2, Bob 3." in shutbox(f"play Ann Bob {SMALL} --race", "1 2", "3", "scores").stdout


def test_a_player_is_warned_of_doubling_and_of_a_stuck_box(shutbox):
    told = shutbox(f"play Ann Bob {SMALL} --until 6 --shut-doubles", "3 3", "").stdout
    assert "A score of 6 or more ends the match, or less if a shut box doubles it." in told
    assert "A box is shut, so this score will double.\nA score of 3 or more ends the match." in told
    told = shutbox(f"play Ann Bob {SMALL} --race --one-die never", "2 3", "").stdout
    assert told.count("Stuck: the next roll ends this box.") == 1


def test_a_roll_that_leads_to_a_stuck_box_is_no_luck(shutbox):
    shutbox(f"play Ann Bob {SMALL} --race --one-die never", "2 3", "")
    assert "Ann rolls 2 and 3. Luck 0.0." in shutbox("review --plain").stdout


def test_the_figures_of_a_target_say_what_a_score_is(shutbox):
    for command in ("moves 3 5", "moves 3 5 --plain", "odds", "simulate --boxes 10"):
        assert "A box earns 45 less that." in shutbox(f"{command} --rules first-to-200").stdout


def test_a_move_can_be_named_as_the_screen_names_it(shutbox):
    assert json_of(shutbox("rules --moves split,divide --json"))["moves"] == ["split", "quotient"]


def test_a_race_counts_its_wins_and_shut_boxes_but_no_score(shutbox, database):
    for _ in range(4):
        play("12 -3 66 33 -1+2+3", "Ann", "Bob", rules=RACE)
    ann, bob = json_of(shutbox("stats --json"))["stats"]
    assert [(one["wins"], one["boxes"], one["boxes_shut"]) for one in (ann, bob)] == [(0, 4, 0), (4, 4, 4)]
    assert (ann["best"], ann["average"], ann["recent_scores"], ann["recent_lost"]) == (None, None, [], [])
    assert ClassScores(database).played == {}
    assert "all count as beginners" in fair.head_starts(database, Plan(Rules(), (ANN, BOB)), {}).sentence


def test_a_player_alone_keeps_the_fewest_rounds_to_a_target(shutbox):
    rules = Rules(tiles=6, start="1-3", target=12, shut_doubles=True)
    for script in ("66 12 -3 66 33 -1+2+3", "33 -1+2+3", "last 66"):
        play(script, "Ann", rules=rules)
    (stats,) = json_of(shutbox("stats --json"))["stats"]
    assert (stats["fewest_rounds"], stats["most_rounds"], stats["best"]) == (1, None, 0)
    assert "the target in 1 round" in shutbox("stats").stdout
    assert "Ann reached 12 in 3 rounds" in shutbox("history --plain").stdout


def test_the_lab_pools_a_shared_roll_with_other_boxes_of_two_dice():
    assert box_rules(preset("all-together").with_options({"pass-dice": True})) == Rules(tiles=10, one_die="never")


def test_saved_rules_keep_a_name_that_a_preset_now_has(shutbox):
    Rulebook(print).save("Race", Rules(tiles=7))
    assert json_of(shutbox("rules --rules Race --json")) == Rules(tiles=7).options()


def test_a_child_who_divides_is_asked_that_sum_and_credited_with_it(shutbox):
    told = shutbox(f"play Mia {SMALL} --moves quotient --practice", "2 6", "3", "4 4", "1", "5 3", "no move").stdout
    assert "6 divided by 2 is what?" in told
    assert "5 and 3 give no number to shut." in told
    assert json_of(shutbox("progress --json"))["players"][0]["divided"] == 2


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        ("Ann --rules race --strategy", ["Give the winner a tick", "Wins", "takes 13.4 rolls", "and you stop."]),
        ("--rules first-to-200 --shut-doubles --worksheet", ["earned", "A shut box earns double."]),
    ],
)
def test_the_printed_sheets_fit_the_rules(shutbox, tmp_path, flags, wanted):
    shutbox(["print", tmp_path / "game.pdf", *flags.split()])
    text = " ".join(" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "game.pdf").pages)
    assert [words for words in wanted if words not in text] == []


def test_a_race_has_no_worksheet(shutbox, tmp_path):
    result = shutbox(["print", tmp_path / "game.pdf", "--race", "--worksheet"])
    assert (result.exit_code, "about scores" in result.stderr, (tmp_path / "game.pdf").exists()) == (2, True, False)
