"""Every display of a total agrees with the engine, in random games under every mix of options."""

import re
from collections import Counter
from functools import partial
from random import Random

from shutbox import Game, Roll, Rules
from shutbox.engine.actions import HandOver, LastRound, Leave
from shutbox.engine.events import Doubled, NoMove, first_of
from shutbox.engine.record import Player, Record, finished_turns
from shutbox.engine.results import Turn
from shutbox.engine.scoring import score
from shutbox.engine.to_beat import to_beat
from shutbox.plain import position
from shutbox.play import narration
from shutbox.play.controller import Due
from shutbox.play.sitting import Sitting
from shutbox.review.grading import review
from shutbox.review.report import accounts_table, review_json, round_by_round
from shutbox.tui.result.screen import _placing_views
from shutbox.tui.table.allowed import allows
from shutbox.tui.table.present import present
from shutbox.tui.table.state import TableState
from tests.games import any_action, any_head_starts, any_rules, played, random_action
from tests.saved import json_of, play

GAMES = 100
NAMES = ("Ann", "Bob", "Cat", "Dan")
KINDS_OF_PLAYER = ({}, {}, {"practice": True}, {"practice": True}, {"bot": "greedy"}, {"bot": "random"})


def any_record(random):
    """A game that has not begun, on a small box, for people, practising children and computers."""
    rules = any_rules(random, rows=1, tiles=6)
    players = tuple(
        Player(name, head_start=points, **random.choice(KINDS_OF_PLAYER))
        for name, points in zip(NAMES, any_head_starts(rules, random), strict=False)
    )
    return Record(rules, players, seed=random.randrange(10**6), real_dice=random.random() < 0.2)


def press_a_key(state, random):
    """Do one thing that the table allows, and return its name."""
    controller, game = state.controller, state.game
    if allows(state, "undo") and random.random() < 0.08:
        state.undo()
        return "undo"
    if allows(state, "skip_score"):
        state.practice.skip_score()
        return "skip score"
    if state.shows_ended_turn:
        state.move_on()
        return "move on"

    goes, seat = random.choice([Leave, HandOver]), random.randrange(len(game.players))
    if allows(state, "last_round") and not game.faces and (game.round > 2 or random.random() < 0.01):
        name, act = "last round", partial(controller.announce, LastRound())
    elif not controller.why_not_announce(goes(seat)) and random.random() < 0.05:
        name, act = "leave" if goes is Leave else "hand over", partial(controller.announce, goes(seat))
    elif state.due is Due.COMPUTER:
        name, act = "computer", controller.let_computer_act
    elif state.due is Due.MOVE and not game.legal_moves:
        name, act = "no move", controller.call_no_move
    elif controller.player.bot:
        roll = Roll(*(random.randint(1, 6) for _ in range(controller.intent)))
        name, act = "real dice for a computer", lambda: controller.roll_real_dice(roll.faces)
    else:
        name, act = "play", lambda: controller.play(random_action(game, random))
    assert state.attempt(act), state.notice
    return name


def engines_position(controller):
    """The game after the last action, with nothing kept back from a child."""
    if not controller.steps:
        return controller.record.opening()
    return controller.steps[-1].before.apply(controller.steps[-1].action)


def totals_until(controller, is_kept_back):
    """The totals with only those boxes of the last action that ended before the first event that is kept back."""
    totals = list(controller.steps[-1].before.totals)
    for event in engines_position(controller).events:
        if is_kept_back(event):
            return totals
        if isinstance(event, Turn):
            totals[event.seat] += controller.game.rules.contest.points(event.net_score)
    raise AssertionError("Nothing was kept back.")


def is_dead_roll_of(seat):
    return lambda event: isinstance(event, NoMove) and event.seat == seat


def known_totals(controller):
    """A dead roll counts only once the child has called it."""
    if controller.record.awaits_call:
        return totals_until(controller, is_dead_roll_of(controller.game.seat))
    return list(engines_position(controller).totals)


def totals_on_show(state):
    """The table shows finished boxes one by one, and never the score that a child is adding up."""
    if state.practice.score_question:
        return totals_until(state.controller, lambda event: event == state.stop.turn)
    if to_come := [stop.turn for stop in state._stops[1:] if not stop.is_out]:
        return totals_until(state.controller, lambda event: event == to_come[0])
    return known_totals(state.controller)


def totals_at_start_of(round_number, controller):
    return next(step.before.totals for step in controller.steps if step.before.round == round_number)


def last_number(words):
    return int(re.findall(r"\d+", words)[-1])


def columns(table):
    return [[str(cell) for cell in column.cells] for column in table.columns]


def check_cards(state, cards):
    totals = totals_on_show(state)
    assert [card.total for card in cards] == totals
    for seat, card in enumerate(cards):
        if card.brief_status.isdigit() and not card.status.startswith("rolled"):
            round_number = (state.stop.turn if state.stop else state.game).round
            points = totals[seat] - totals_at_start_of(round_number, state.controller)[seat]
            assert int(card.brief_status) == last_number(card.status) == points


def check_summary(controller, summary):
    game, round_number = engines_position(controller), controller.steps[-1].before.round
    earlier = totals_at_start_of(round_number, controller)
    seats = sorted(turn.seat for turn in finished_turns(controller.steps) if turn.round == round_number)
    points, _, lead = summary.partition(". ")
    assert points.removesuffix(".") == f"Round {round_number}: " + ", ".join(
        f"{NAMES[seat]} {game.totals[seat] - earlier[seat]}" for seat in seats
    )
    if not game.outcome:
        best = (max if game.rules.target else min)(game.totals[seat] for seat in game.seats_in)
        leaders = [NAMES[seat] for seat in game.seats_in if game.totals[seat] == best]
        assert ([name for name in NAMES if name in lead], last_number(lead)) == (leaders, best)


def check_plain_totals(controller):
    said = dict(re.findall(r"(\w+) (?:has|is out with) (\d+)", position.totals(controller.game)))
    for seat, total in enumerate(known_totals(controller)):
        if seat not in controller.game.leavers:
            assert int(said.get(NAMES[seat], 0)) == total


def totals_in_result(steps):
    """After a win on the spot, the boxes still in play count as they stand, if everyone has had a roll."""
    game = steps[-1].after
    have_rolled = {turn.seat for turn in finished_turns(steps)} | {
        step.before.seat for step in steps if step.before.faces
    }
    totals = list(game.totals)
    if game.outcome.reason == "shut" and have_rolled >= set(game.seats_in):
        for seat in game.seats_playing:
            totals[seat] = max(score(game.rules, game.boards[seat]) - game.head_starts[seat], 0)
    return totals


def check_result(controller):
    game = engines_position(controller)
    winners, lines = game.outcome.winners, _placing_views(controller, range(len(NAMES)))
    seats, totals = [NAMES.index(line.name) for line in lines], totals_in_result(controller.steps)
    assert sorted(seats) == list(range(len(game.players)))
    assert [0 if line.score == "–" else last_number(line.score) for line in lines] == [totals[s] for s in seats]
    assert [seat for seat, line in zip(seats, lines, strict=True) if line.has_won] == list(winners)
    assert seats[: len(winners)] == list(winners)
    if game.outcome.reason != "shut":
        totals_in_order = [game.totals[seat] for seat in seats if seat in game.seats_in]
        assert totals_in_order == sorted(totals_in_order, reverse=bool(game.rules.target))
    if game.outcome.reason in ("lowest-score", "highest-score", "all-out"):
        assert {game.totals[seat] for seat in winners} == {last_number(str(game.outcome))}


def check_review(record):
    steps = record.replay()
    game, judged = steps[-1].after, review(record, steps, to_win=False)

    names, totals, *_ = columns(accounts_table(game, finished_turns(steps), judged.accounts))
    shown = {name[2:]: int(total.split()[0].replace("–", "0")) for name, total in zip(names, totals, strict=True)}
    assert shown == dict(zip(game.players, totals_in_result(steps), strict=True))

    for (*rounds, total), expected in zip(columns(round_by_round(game, steps))[1:], game.totals, strict=True):
        assert sum(int(points) for points in rounds if points != "–") == int(total) == expected

    as_json = review_json(record, steps, judged)
    assert [player["total"] for player in as_json["players"]] == list(game.totals)
    assert as_json["winners"] == [NAMES[seat] for seat in game.outcome.winners]


def resumed(sitting, controller):
    """The same game, read back from the database."""
    again = sitting.resume(controller.save_state.game_id)
    assert sitting.games.history(1)[0].totals == known_totals(controller)
    assert again.game == controller.game
    return again


def play_at_the_table(sitting, record, random, seen):
    """Play a whole game, check every frame, and count the cases that come up in `seen`."""
    state = TableState(sitting.controller_for(record))
    for _ in range(5000):
        controller = state.controller
        check_plain_totals(controller)
        if controller.game.outcome and not state.shows_ended_turn:
            return controller
        frame = present(state, [])
        if frame.cards.cards:
            check_cards(state, frame.cards.cards)
        for summary in (line for line in frame.picker.news if line.startswith("Round ")):
            check_summary(controller, summary)
            seen["a doubled summary" if first_of(Doubled, controller.game.events) else "a summary"] += 1
        seen["several boxes to show"] += not state.shows_last_of_news

        is_call_due = controller.record.awaits_call and len(controller.game.sharers) > 1
        if controller.steps and not controller.game.outcome and random.random() < (0.3 if is_call_due else 0.03):
            state = TableState(resumed(sitting, controller))
            seen["resume before a call on a shared roll" if is_call_due else "resume"] += 1
        else:
            seen[press_a_key(state, random)] += 1
    raise AssertionError("The game does not end.")


def test_every_display_of_a_total_agrees_with_the_engine(database, shutbox):
    sitting, seen, results = Sitting(database), Counter(), {}
    for seed in range(GAMES):
        random = Random(seed)
        record = any_record(random)
        print(f"Seed {seed}: {record.rules.changed_options()}, {record.players}")  # Shown if the test fails.
        controller = play_at_the_table(sitting, record, random, seen)
        check_result(controller)
        check_review(sitting.games.load(controller.save_state.game_id).record)
        game = engines_position(controller)
        results[controller.save_state.game_id] = list(game.totals), [NAMES[seat] for seat in game.outcome.winners]

    history = json_of(shutbox(f"history --json --limit {GAMES}"))["games"]
    assert {game["id"]: (game["totals"], game["winners"]) for game in history} == results
    assert {case for case, times in seen.items() if times >= 3} >= {
        "a summary",
        "a doubled summary",
        "several boxes to show",
        "resume",
        "resume before a call on a shared roll",
        "undo",
        "no move",
        "skip score",
        "computer",
        "leave",
        "hand over",
        "last round",
    }


def promise_in(words):
    """What the table's or plain mode's words say: the best result, and the most that the box may score for it."""
    if "cannot be caught" in words:
        return "lose", None
    result = "tie" if "tie with" in words.lower() else "win"
    if "shut the box" in words:
        return result, 0
    if "or less" in words:
        return result, last_number(words)
    return result, int(re.search(r"(?:beat is|beat:|=) (\d+)(?:,| \()", words)[1]) - 1


def last_players_positions(seed):
    """A random game's end, and its positions in which one player is left to finish and has a score to beat."""
    random = Random(seed)
    rules = any_rules(random, race=False, rows=1, tiles=6, roll_off=False)
    head_starts = any_head_starts(rules, random)
    game, positions = Game.new(rules, NAMES[: len(head_starts)], head_starts), []
    while not game.outcome:
        if game.seats_playing == [game.seat] and to_beat(game):
            positions.append(game)
        game = game.apply(any_action(game, random))
    return game, [one for one in positions if one.leavers == game.leavers]


def test_the_score_to_beat_is_what_the_engine_then_decides():
    seen = set()
    for seed in range(2000):
        end, positions = last_players_positions(seed)
        for game in positions:
            words, winners = narration.score_to_beat(game), end.outcome.winners
            scored = score(game.rules, end.boards[game.seat])
            result = "lose" if game.seat not in winners else "win" if len(winners) == 1 else "tie"
            promised, most = promise_in(words)
            story = f"Seed {seed}: {words}. {game.player} scored {scored}. {end.outcome}"

            assert promise_in(position.score_to_beat(game)) == (promised, most), story
            if most is None or scored <= most:
                assert result == promised, story
            elif scored == most + 1:
                assert result == ("tie" if to_beat(game).ties_above else "lose"), story
            else:
                assert result != "win", story
            if result != "win":
                assert [name for name in NAMES if name in words] == [NAMES[s] for s in winners if s != game.seat], story

            options = {
                "doubling": first_of(Doubled, end.events),
                "target": game.rules.target,
                "head start": game.head_starts[game.seat],
            }
            if most is not None and scored - most in (0, 1):
                seen |= {(option, scored - most) for option, applies in options.items() if applies}
            seen.add(promised)
    on_the_edge = {(option, over) for option in ("doubling", "target", "head start") for over in (0, 1)}
    assert seen == {"win", "tie", "lose", *on_the_edge}


def test_a_tie_is_with_whoever_leads_once_the_shut_box_has_doubled_the_others():
    script = "66 34 -3+4 66 22 -4 66 23 -2+3 66 34 -3+4 66"
    game = played(script, "ABC", start=[2, 3, 4], rounds=2, shut_doubles=True)
    assert narration.score_to_beat(game) == "Tie with C: shut the box"


def test_a_child_who_has_called_a_shared_dead_roll_is_not_asked_again_after_a_resume(database):
    children = Player("Ann", practice=True), Player("Bob", practice=True)
    play("11", *children, rules=Rules(start=[9], shared_roll="always", roll_off=False))
    Sitting(database).resume().call_no_move()
    controller = Sitting(database).resume()
    assert (controller.game.player, controller.game.totals, controller.scores) == ("Bob", (9, 0), [9])
