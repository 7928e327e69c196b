"""Head starts, leaving and the last round: undone, stored, resumed, exported and reviewed."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from shutbox import IllegalActionError, LastRound
from shutbox.engine.actions import HandOver, Leave
from shutbox.engine.record import Player, finished_turns
from shutbox.play.controller import Controller
from shutbox.play.sitting import Sitting
from shutbox.storage.database import Database
from shutbox.storage.games import GameStore
from tests.games import actions, whole_matches
from tests.play.controllers import ANN, BOB, CHILD, GREEDY, after
from tests.saved import json_of

FORMAT_2 = Path(__file__).parents[1] / "fixtures/format-2.json"
THREE = (ANN, BOB, Player("Cy"))


@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("announcement", ["leave", "last"])
def test_no_undo_goes_back_past_an_announcement(announcement, real_dice):
    controller = after(*actions("35 -8"), players=THREE, options={"rounds": 3}, real_dice=real_dice)
    assert controller.undo_point() == 1
    controller.play(*actions(announcement))
    assert controller.undo_point() is None
    for action in actions("12 -3"):
        controller.play(action)
    assert controller.undo_point() == 4


def test_a_computer_cannot_be_made_to_leave():
    controller = after(players=(GREEDY, ANN), real_dice=True)
    with pytest.raises(IllegalActionError, match="A computer plays for Greedy"):
        controller.announce(Leave())


def test_nothing_is_announced_over_a_dead_roll_that_waits_for_its_call():
    controller = after(*actions("11 -2 11"), players=(CHILD, ANN), options={"rounds": 2})
    announcements = [Leave(), Leave(1), HandOver(0), LastRound()]
    assert all(map(controller.why_not_announce, announcements))
    controller.call_no_move()
    assert not any(map(controller.why_not_announce, announcements))


@pytest.mark.parametrize("aside", [LastRound(), Leave(2), HandOver(1)])
def test_an_aside_changes_nothing_that_a_random_player_does(aside):
    def first_turn(*first, seed):
        controller = after(*first, players=(Player("R", bot="random"), ANN, BOB), options={"rounds": 2}, seed=seed)
        return [controller.let_computer_act().action for _ in range(30) if controller.game.seat == 0]

    assert [first_turn(aside, seed=seed) for seed in range(5)] == [first_turn(seed=seed) for seed in range(5)]


def test_a_random_player_does_the_same_after_a_resume():
    players = (Player("R", bot="random"), ANN, BOB)
    for seed in range(5):
        controller = after(HandOver(1), *actions("66"), players=players, seed=seed)
        assert Controller(controller.whole_record).intent == controller.intent


def test_the_format_2_fixture(shutbox):
    review = json_of(shutbox(["review", FORMAT_2, "--json"]))
    figures = [(player["scores"], player["total"]) for player in review["players"]]
    assert (review["winners"], figures) == (["Mia"], [([14], 8), ([9], 9), ([], 0)])
    told = shutbox(["review", FORMAT_2, "--plain"]).stdout
    assert "Mia scores 14 minus 6, which is 8." in told
    assert "Gran finished no turn." in told
    assert "Mia's last box would score 59 by digits and 2 by count." in told


@pytest.mark.parametrize(
    ("was", "becomes", "cause"),
    [
        ('"head-start": 6', '"head-start": 8', "1 to 7"),
        ('"head-start": 6', '"head-start": "lots"', "head-start"),
        ('"head-start": 6', '"head-start": true', "head-start"),
        ('"leave": true', '"leave": false', "Action 6"),
        ('"leave": true', '"last-round": true', "Action 6 (last round) is illegal"),
    ],
)
def test_a_bad_format_2_record_is_refused(shutbox, tmp_path, was, becomes, cause):
    path = tmp_path / "game.json"
    path.write_text(FORMAT_2.read_text(encoding="utf-8").replace(was, becomes), encoding="utf-8")
    result = shutbox(["review", path, "--json"])
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


@settings(max_examples=25)
@given(whole_matches(), st.data())
def test_a_whole_match_is_saved_resumed_exported_and_reviewed(shutbox, tmp_path, record, data):
    pause = data.draw(st.integers(1, len(record.actions)))
    with closing(Database(pytest.fail)) as database:
        controller = Controller(replace(record, actions=()), database)
        for action in record.actions[:pause]:
            controller.play(action)
        game_id = controller.save_state.game_id
        if not controller.game.outcome:
            paused, controller = controller.game, Sitting(database).resume(game_id)
            assert controller.game == paused
        for action in record.actions[pause:]:
            controller.play(action)
        assert GameStore(database).load(game_id).record == record

    exported = shutbox(f"export {game_id}").stdout
    end, turns = controller.game, finished_turns(controller.steps)
    assert json.loads(exported)["format"] == 3

    (tmp_path / "game.json").write_text(exported, encoding="utf-8")
    review = json_of(shutbox(["review", tmp_path / "game.json", "--json"]))
    assert review["winners"] == [end.players[seat] for seat in end.outcome.winners]
    for seat, player in enumerate(review["players"]):
        boxes = [turn.score for turn in turns if turn.seat == seat]
        assert (player["scores"], player["total"]) == (boxes, end.totals[seat])
        explained = len(boxes) * review["expected_score"] - player["luck"] + player["lost"]
        assert explained == pytest.approx(sum(boxes), abs=1e-3)
    assert str(end.outcome) in shutbox(f"review {game_id} --plain").stdout
