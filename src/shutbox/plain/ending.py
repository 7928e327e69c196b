"""What follows a finished game: its result, and at a terminal the offer of another."""

from typing import TYPE_CHECKING

from shutbox.challenge.challenge import day_of
from shutbox.engine.english import listed, quoted
from shutbox.engine.notation import SPOKEN
from shutbox.engine.results import OutcomeReason
from shutbox.night.standings import tonight
from shutbox.plain import position
from shutbox.plain.voice import Voice
from shutbox.play import advice, daily
from shutbox.play.controller import Controller
from shutbox.play.practice import sums_done_lines
from shutbox.play.sitting import Sitting
from shutbox.play.solo import best_play_words, daily_result, new_records, personal_bests, sitting_tally
from shutbox.play.undo import last_roll
from shutbox.solver.lazy import lazy_module

if TYPE_CHECKING:
    from shutbox.review import grading
    from shutbox.solver import turn as turns
else:
    grading = lazy_module("shutbox.review.grading")
    turns = lazy_module("shutbox.solver.turn")


def say_result(sitting: Sitting, controller: Controller, voice: Voice, *, is_in_challenge: bool) -> None:
    """Say who won, what to make of the score, and what can be done next."""
    game = controller.game
    is_won_by_shutting = game.outcome is not None and game.outcome.reason is OutcomeReason.SHUT
    if len(game.players) > 1 and not is_won_by_shutting:
        voice.say(position.totals(game))
    voice.say(str(game.outcome), *sums_done_lines(controller.record, controller.steps))
    if len(game.players) == 1:
        _say_solo_result(sitting, controller, voice)
    elif sitting.earlier:
        _say_night(sitting, voice)
    voice.say(*new_records(controller, SPOKEN), personal_bests(controller, SPOKEN))
    if not is_in_challenge:  # A challenge goes on, and ends in a text of its own.
        if day_of(controller.record) == daily.today():
            voice.say("`shutbox challenge` has today's five puzzles, and a text to paste.")
        if to_paste := daily_result(controller):
            voice.say("Here is the result to paste, with a square for each tile.")
            voice.say(to_paste)
    has_roll_to_undo = controller.record.real_dice and last_roll(controller.steps) is not None
    if has_roll_to_undo and controller.is_saved:
        voice.say(f"If the last roll was mistyped: shutbox resume {controller.save_state.game_id} --undo --plain")


def _say_solo_result(sitting: Sitting, controller: Controller, voice: Voice) -> None:
    if sitting.shows_average and controller.policy.sees_strategy:
        voice.say(f"{advice.par_note(turns.par_for(controller.game.rules), SPOKEN)} a box.")
    if controller.wants_best_play:
        controller.best_play = grading.best_play_on_same_dice(controller.record, controller.steps) or ()
        voice.say(best_play_words(controller))
    if controller.game.round > 1 or sitting.earlier:
        voice.say(sitting_tally(sitting.earlier, controller, box_is_over=True, notation=SPOKEN))


def _say_night(sitting: Sitting, voice: Voice) -> None:
    night = tonight(sitting.database)
    if night.games:
        wins = (f"{player.name} has won {player.wins}" for player in night.players)
        voice.say(f"Tonight {listed(wins)}.")


def wants_another(sitting: Sitting, controller: Controller, voice: Voice) -> bool:
    """Offer the sitting's next game. Only somebody at a terminal is asked."""
    plan, record = sitting.plan, controller.record
    if (plan.rules, plan.players) != (record.rules, record.players):  # An older game was resumed in between.
        rules_name = sitting.rulebook.named(plan.rules).name
        voice.say(f"The next game is {rules_name}, for {listed(player.name for player in plan.players)}.")
    try:
        while True:
            match line := voice.ask("Play again? Press Enter for another game, or type q to quit:"):
                case "" | "y" | "yes" | "again":
                    return True
                case "n" | "no":
                    return False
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
