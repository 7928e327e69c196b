"""What follows a finished game: its result, and at a terminal the offer of another."""

from typing import TYPE_CHECKING

from shutbox.challenge.challenge import day_of
from shutbox.engine.english import listed, quoted
from shutbox.engine.notation import SPOKEN
from shutbox.engine.results import OutcomeReason
from shutbox.night.standings import night_sentences, tonight
from shutbox.plain import position
from shutbox.plain.voice import Voice
from shutbox.play import daily
from shutbox.play.controller import Controller
from shutbox.play.plan import is_same_table
from shutbox.play.practice import slip_lines, sums_done_lines
from shutbox.play.sitting import Sitting
from shutbox.play.solo import daily_result, is_graded, new_records
from shutbox.play.undo import last_roll
from shutbox.records.points_lost import grade_finished_game
from shutbox.solver.lazy import lazy_module

if TYPE_CHECKING:
    from shutbox.review import grading, report
else:
    grading = lazy_module("shutbox.review.grading")
    report = lazy_module("shutbox.review.report")


def say_result(sitting: Sitting, controller: Controller, voice: Voice, *, is_in_challenge: bool) -> None:
    """Say who won, what to make of the score, and what can be done next."""
    game = controller.game
    is_won_by_shutting = game.outcome is not None and game.outcome.reason is OutcomeReason.SHUT
    if len(game.players) > 1 and not is_won_by_shutting:
        voice.say(position.totals(game))
    voice.say(str(game.outcome), *sums_done_lines(controller.record, controller.steps))
    voice.say(*slip_lines(controller.record, controller.practice_log))
    if len(game.players) > 1 and (night := tonight(sitting.database)).games:
        voice.say(night_sentences(night))
    voice.say(*new_records(controller, SPOKEN))
    if is_graded(controller.record):
        voice.say(report.describe_points_lost(grading.review(controller.record, controller.steps), SPOKEN))
    if not is_in_challenge:  # A challenge goes on, and ends in a text of its own.
        if day_of(controller.record) == daily.today():
            voice.say("`shutbox challenge` has today's puzzles and face-up box, and a text to paste.")
        if to_paste := daily_result(controller, SPOKEN):
            voice.say("Here is the result to paste.", to_paste)
    has_roll_to_undo = controller.record.real_dice and last_roll(controller.steps) is not None
    if has_roll_to_undo and controller.is_saved:
        voice.say(f"If the last roll was mistyped: shutbox resume {controller.save_state.game_id} --undo --plain")
    grade_finished_game(sitting.database, controller)


def wants_another(sitting: Sitting, controller: Controller, voice: Voice) -> bool:
    """Offer the sitting's next game. Only somebody at a terminal is asked."""
    plan, record = sitting.plan, controller.record
    if not is_same_table(plan, record):  # An older game was resumed in between.
        title = sitting.rulebook.named(plan.rules).title
        voice.say(f"The next game is {title}, for {listed(player.name for player in plan.players)}.")
    try:
        while True:
            match line := voice.ask("Play again? Press Enter for another game, type r for the review, or q to quit:"):
                case "" | "y" | "yes" | "again":
                    return True
                case "n" | "no":
                    return False
                case "r" | "review":
                    _say_review(controller, voice)
                case "board":
                    voice.say(position.board(controller))
                case "scores" | "score" | "repeat":
                    voice.say(position.scores(controller))
                case "?" | "help":
                    voice.say("The game is over. Type board or scores to hear how it ended.")
                case _:
                    voice.say(f"{quoted(line)} is not an answer here. The game is over.")
    except (EOFError, KeyboardInterrupt):
        return False


def _say_review(controller: Controller, voice: Voice) -> None:
    record, steps = controller.whole_record, controller.steps
    voice.say(*report.review_lines(record, steps, grading.review_to_read(record, steps), controller.named.title))
