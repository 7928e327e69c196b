"""Everyone's chance to win in plain mode and in the printed review, and hints that play to win."""

import pytest

from shutbox import Game, Roll, Rules, Shut
from shutbox.engine.measure import SCORE
from shutbox.engine.record import Player
from shutbox.plain.play import PlainGame
from shutbox.plain.voice import Voice
from shutbox.play.advice import aim_words, fallback_note
from shutbox.play.look import Look
from shutbox.play.plan import Plan
from shutbox.review.grading import review_to_read
from shutbox.solver.advice import Advice
from shutbox.solver.choices import RatedChoice
from shutbox.solver.reason import Aim, AimKind
from shutbox.solver.winning.chances import Obstacle
from shutbox.solver.winning.positions import chances_in
from tests.games import BOB_TO_BEAT_24, actions
from tests.play.controllers import after
from tests.saved import json_of, play, sitting

REAL = "play Ann Bob --real-dice --no-roll-off"
IF_STEADY = "Chances to win, if everyone plays for a low score:"
SHORT_TURN = ("1 1", "2", "1 1")


def chance_lines(result):
    return [line for line in result.stdout.splitlines() if "Chances to win" in line]


def test_the_flag_gives_the_chances_once_a_turn_and_on_request_and_is_no_help(shutbox):
    result = shutbox(f"{REAL} --chances", "3 5", "scores", "8", "1 1", "2", "1 1")
    first, asked, second = chance_lines(result)
    assert (first.startswith("Chances to win: Ann 50."), first != second) == (True, True)
    assert asked.endswith("as it stands. Chances to win: Ann 57.0%, Bob 43.0%.")
    assert ("expect" in result.stdout, json_of(shutbox("history --json"))["games"][0]["helped"]) == (False, False)
    shutbox(REAL, "3 5")
    assert chance_lines(shutbox("resume --chances")) == ["Chances to win: Ann 57.0%, Bob 43.0%."]
    assert not chance_lines(shutbox(REAL, "scores"))


def test_chances_for_a_low_score_say_so_and_unknown_ones_are_left_out(shutbox):
    assert chance_lines(shutbox(f"{REAL} Cat --rounds 2 --chances")) == [
        f"{IF_STEADY} Ann 33.3%, Bob 33.3%, Cat 33.3%."
    ]
    assert not chance_lines(shutbox(f"{REAL} Cat --pass-dice --chances", "scores"))
    assert not chance_lines(shutbox(f"{REAL} --practice --chances", "scores"))


def test_ctrl_c_in_a_solve_leaves_a_game_to_resume(shutbox, monkeypatch):
    def interrupted(game):
        if game.seat:
            raise KeyboardInterrupt

    monkeypatch.setattr("shutbox.solver.winning.positions.chances_in", interrupted)
    assert shutbox(f"{REAL} --chances", *SHORT_TURN, "3 5").stdout.endswith("shutbox resume 1 --plain\n")
    assert len(json_of(shutbox("export"))["actions"]) == 3


def test_a_hint_says_when_winning_and_a_low_score_disagree(shutbox):
    out = shutbox(REAL, "3 6", "3 6", "6 6", "1 4 7", "2 4", "6 6", "h").stdout
    assert (
        "To take the lead, aim for 23 or less. "
        "Shut 7 and 5: you win 97.2%, against 96.9% with 9 and 3, the best for a low score.\n"
    ) in out


@pytest.mark.parametrize(
    ("aim", "words"),
    [
        (Aim(7, AimKind.STAY_IN, 45), "You are out on 45, so aim for 7 or less."),
        (Aim(0, AimKind.TIE), "To tie for the lead at least, aim to shut the box."),
        (Aim(3, AimKind.PLAY_ON, 1000), "The match ends if you reach 1,000, so aim for 3 or less."),
    ],
)
def test_the_words_of_an_aim(aim, words):
    assert aim_words(aim, SCORE) == words


@pytest.mark.parametrize("obstacle", Obstacle)
def test_every_cause_of_advice_for_a_low_score_has_words(obstacle):
    assert fallback_note(Advice((RatedChoice(2, SCORE, 11, 0.1),), fallback=obstacle)).startswith(
        "This aims for a low score: "
    )


def test_a_practising_child_hears_no_chances_where_a_grown_up_does():
    said, answers = [], iter(["3 5", "8", "1 1", "2", "1 1", "scores", "q"])
    ours = sitting(Plan(Rules(roll_off=False), (Player("Bob"), Player("Mia", practice=True)), real_dice=True))
    ours.look = Look(chances=True)
    PlainGame(ours, ours.start(), Voice(said.append, lambda question: next(answers))).run()
    assert ["Chances" in part for part in "\n".join(said).split("Bob scores")] == [True, False]


def test_json_has_the_chances_after_each_action_and_the_largest_swing_is_the_turning_point(shutbox):
    rules = Rules(roll_off=False)
    play(BOB_TO_BEAT_24, "Ann", "Bob", rules=rules)
    found, games = json_of(shutbox("review --json")), [Game.new(rules, ["Ann", "Bob"])]
    for action in actions(BOB_TO_BEAT_24):
        games.append(games[-1].apply(action))
    shares = [chances_in(game).shares for game in games]
    assert found["win_chances"] == [pytest.approx(pair) for pair in shares[1:]]
    assert set(found["win_chances_basis"]) == {"to win"}
    place = max(range(1, len(shares)), key=lambda place: abs(shares[place][0] - shares[place - 1][0]))
    assert found["turning_point"] == place
    seat = games[place - 1].seat
    assert f"from {shares[place - 1][seat]:.0%} to {shares[place][seat]:.0%}.\n" in shutbox("review").stdout


@pytest.mark.parametrize("game", ["play Ann --real-dice", f"{REAL} Cat --pass-dice"])
def test_json_has_no_chances_where_none_is_known(shutbox, game):
    shutbox(game, *SHORT_TURN)
    assert json_of(shutbox("review --json"))["win_chances"] is None


def test_the_printed_review_labels_chances_for_a_low_score(shutbox):
    shutbox(f"{REAL} Cat --rounds 2", *SHORT_TURN)
    told = shutbox("review").stdout
    assert (f"\n{IF_STEADY} Ann " in told, "%, if everyone plays for a low score.\n" in told) == (True, True)


def test_the_review_never_turns_on_a_practising_childs_step():
    players = (Player("Mia", practice=True), Player("Bob"))
    controller = after(*actions("11 -2 11"), players=players)
    controller.call_no_move()
    controller.play(Roll(3, 5))
    controller.play(Shut(8))
    review = review_to_read(controller.record, controller.steps)
    assert [chances is not None for chances in review.chances] == [True, False, False, True, True, True]
    assert review.turning_point == 3


def test_scores_says_when_no_chances_are_known(shutbox):
    unsolved = f"{REAL} --rounds 3 --alternate --pass-dice"
    assert "No exact chances are known here." in shutbox(f"{unsolved} --chances", "scores").stdout
    assert "chances" not in shutbox(unsolved, "scores").stdout


def test_chances_that_are_known_only_once_the_game_is_decided_are_left_out(shutbox):
    ann_shuts_her_box, bob_is_stuck = ("4 5", "9"), ("1 1",)
    two_rounds = (*ann_shuts_her_box, *bob_is_stuck, *bob_is_stuck, *ann_shuts_her_box)
    shutbox(f"{REAL} --start 9 --rounds 3 --alternate --pass-dice", *two_rounds, "1 1", "1 1")
    review = json_of(shutbox("review --json"))
    assert (review["finished"], review["win_chances"]) == (True, None)
