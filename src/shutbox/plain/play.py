"""A whole game, a line at a time, from its head starts to the offer of another. Each line answers one prompt."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from shutbox.engine.actions import Announcement, HandOver, LastRound, Leave
from shutbox.engine.dice import read_faces
from shutbox.engine.english import counted, listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.game import Game
from shutbox.engine.names import seat_named
from shutbox.engine.notation import SPOKEN
from shutbox.engine.refusals import why_not_move
from shutbox.engine.results import OutcomeReason
from shutbox.night.past import champions_among
from shutbox.night.standings import night_sentences, tonight
from shutbox.plain import position
from shutbox.plain.voice import Voice
from shutbox.play import narration, questions
from shutbox.play.advice import NOT_KNOWN, describe_chances, hint_words, shows_chances_now
from shutbox.play.controller import Controller, Due, Hint, last_roll
from shutbox.play.marking import praise_for_bond
from shutbox.play.plan import is_same_table, with_valid_head_starts
from shutbox.play.practice import slip_lines, sums_done, sums_done_lines
from shutbox.play.sitting import Sitting
from shutbox.play.suspense import needs
from shutbox.records.points_lost import grade_finished_game
from shutbox.solver.lazy import lazy_module
from shutbox.text.question import Question

if TYPE_CHECKING:
    from shutbox.people import fair
    from shutbox.review import grading, report
    from shutbox.solver import advice as advising
    from shutbox.solver.winning import positions
else:
    fair = lazy_module("shutbox.people.fair")
    grading = lazy_module("shutbox.review.grading")
    report = lazy_module("shutbox.review.report")
    advising = lazy_module("shutbox.solver.advice")
    positions = lazy_module("shutbox.solver.winning.positions")

_PLAY_AGAIN = "Play again? Press Enter for another game, type r for the review, or q to quit:"


def start_game(sitting: Sitting, voice: Voice) -> Controller:
    """Begin the planned game, with fair head starts if they are wanted. Raises `EOFError` if the players quit."""
    if news := sitting.catch_up():
        voice.say(news)
        sitting.plan = with_valid_head_starts(sitting.plan)[0]
    plan = sitting.plan
    if not plan.needs_fair_start:
        return sitting.start()
    start, answers = fair.head_starts(sitting.database, plan, {}), {}
    for seat in start.seats_to_ask:
        player = plan.players[seat]
        answers[seat] = voice.ask_yes_or_no(f"Is {player.name} a beginner?")
        sitting.remember_beginner(player, answers[seat])
    return sitting.start(fair.head_starts(sitting.database, plan, answers) if answers else start)


class PlainGame:
    """Turns typed lines into calls on the controller, and prints the results."""

    def __init__(
        self,
        sitting: Sitting,
        controller: Controller,
        voice: Voice,
        solving: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """Each question for the solver is asked inside `solving`, which can tell of a long wait."""
        self._solving = solving
        self.sitting, self.controller = sitting, controller
        self.voice, self.say = voice, voice.say
        self._described: Game | None = None
        self._last_hint = ""

    def run(self) -> None:
        """Play until the game ends, the input ends or the player quits."""
        try:
            self._introduce()
            while not self.controller.game.outcome:
                self._go_on()
        except (EOFError, KeyboardInterrupt):
            game_id = self.sitting.game_to_resume if self.controller is self.sitting.current else None
            self.say(f"Saved. To go on: shutbox resume {game_id} --plain" if game_id else "Goodbye.")
        else:
            self._say_result()

    def _introduce(self) -> None:
        controller, game = self.controller, self.controller.game
        self.say(f"Shut the Box: {controller.named.title}. Type help for the rules, or q to quit.")
        if len(game.players) > 1 and (seats := champions_among(self.sitting.database, game.players)):
            self.say(f"{listed(game.players[seat] for seat in seats)} won the last game night.")
        self.say(*controller.opening_notes)
        self.say(narration.describe_head_starts(game), "This is the last round." if game.is_last_round else None)
        if controller.steps:
            self.say(position.round_heading(game), position.totals(game))
            if position.is_mid_turn(controller):
                self.say(position.score_to_beat(game), position.open_tiles(game) if game.faces else None)
            self.say(*narration.describe_latest(controller, notation=SPOKEN))
        else:
            self.say(narration.opening_words(controller), position.round_heading(game))
        if controller.record.coach:
            self.say("The coach is on, so this game is marked as helped and sets no record.")

    def _go_on(self) -> None:
        controller = self.controller
        if controller.due is Due.COMPUTER and controller.intent is None:
            with self._solving():
                controller.take_intent(controller.game, controller.computers_decision()())
        if controller.due is Due.COMPUTER:
            self.say(*needs(controller))
            controller.let_computer_act()
            self._say_latest()
        else:
            self._take_a_line()

    def _fetch_advice(self) -> None:
        game = self.controller.game
        with self._solving():
            self.controller.take_advice(game, advising.advice_on(game))

    def _chances(self, if_unknown: str = "") -> str:
        """The line of everyone's chance to win, if it is wanted."""
        game = self.controller.game
        if not shows_chances_now(self.controller, is_set=self.sitting.look.chances):
            return ""
        with self._solving():
            return describe_chances(game, positions.chances_in(game)) or if_unknown

    def _are_chances_news(self) -> bool:
        """Whether to say the chances now: in every position with the coach, and otherwise once a turn."""
        controller = self.controller
        is_new_turn = self._described is None or not position.is_mid_turn(controller)
        return controller.is_coached or (is_new_turn and not controller.game.in_roll_off)

    def _take_a_line(self) -> None:
        if self.controller.game != self._described:
            wants_chances = self._are_chances_news()
            self._described, self._last_hint = self.controller.game, ""
            if self.controller.is_coached:
                self._fetch_advice()
            self.say(position.situation(self.controller), self._chances() if wants_chances else None)
        line = self.voice.ask(position.question(self.controller))
        try:
            self._answer(line)
        except ShutboxError as error:
            self.say(str(error))

    def _answer(self, line: str) -> None:
        controller, game = self.controller, self.controller.game
        match line:
            case "?" | "help":
                self.say(position.help_text(controller), position.totals(game), position.board(controller))
            case "board":
                self.say(position.board(controller))
            case "scores" | "score":
                self.voice.say_in_a_line(position.scores(controller), self._chances(f"{NOT_KNOWN}."))
            case "repeat":
                self._repeat()
            case "u" | "undo":
                self._undo()
            case "h" | "hint":
                self._hint()
            case "c" | "coach" if not controller.treatment.sees_strategy:
                self.say("Practice has no coach. Type h for a hint.")
            case "m" | "moves" if not controller.treatment.may_see_moves:
                self.say("Practice has no list of moves. Type h for a hint.")
            case "c" | "coach":
                self._toggle_coach()
            case _ if going := re.fullmatch("(leave|hand[ -]?over)(?: (.+))?", line):
                seat = seat_named(going[2], game.players) if going[2] else game.seat
                self._announce(Leave(seat) if going[1] == "leave" else HandOver(seat))
            case "last round" | "last-round":
                self._announce(LastRound())
            case "join":
                self._join()
            case "m" | "moves" if game.faces:
                self.say(position.moves_text(controller, in_full=True))
            case "m" | "moves":
                self.say("There is no list of moves just now.")
            case "n" | "no" | "none" | "no move" | "no moves" if game.faces and controller.treatment.does_sums:
                controller.call_no_move()
                self.say(_praise(controller, game.seat))
                self._say_news()  # The roll itself was said before the call.
            case _ if controller.bond:
                self._answer_bond(line)
            case _ if game.faces:
                self._shut(line)
            case _:
                self._roll(line)
                self._say_latest()

    def _repeat(self) -> None:
        controller = self.controller
        latest = narration.describe_latest(controller, tiles_left=True, notation=SPOKEN) if controller.steps else []
        roll_off = "In the roll-off, the highest roll starts." if controller.game.in_roll_off else None
        self.voice.say_in_a_line(*latest, roll_off, position.situation(controller), self._last_hint)

    def _shut(self, line: str) -> None:
        controller, game = self.controller, self.controller.game
        if controller.treatment.does_sums and (mark := controller.mark(*position.read_try(game.rules, line), SPOKEN)):
            self.say(mark.words)
            return
        move = controller.only_move if controller.only_move and not line else position.read_move(game.rules, line)
        if move not in game.legal_moves:  # The engine would refuse it in signs.
            raise ShutboxError(why_not_move(game.rules, game.board, game.faces, move.mask, SPOKEN))
        controller.play(move)
        self.say(_praise(controller, game.seat))
        self._say_latest()

    def _answer_bond(self, line: str) -> None:
        if line in ("", "skip", "n", "no"):
            self.controller.bond = None
        else:
            parts = [int(part) for part in re.findall(r"\d{1,3}", line)]
            self.say(self.controller.answer_bond(parts) or praise_for_bond(parts, SPOKEN))

    def _roll(self, line: str) -> None:
        controller = self.controller
        if line in ("take", "t"):
            controller.take()
        elif controller.record.real_dice:
            if not line:
                raise ShutboxError("Type what the dice show, like 3 5.")
            faces = list(line) if re.fullmatch("[1-6]{2}", line) else re.findall(r"[^\s,+]+", line)
            controller.roll_real_dice(read_faces(faces))
        elif line in ("", "1", "2"):
            controller.roll(int(line) if line else None)
        else:
            raise ShutboxError(f"{quoted(line)} is not an answer here. It is time to roll; q quits.")

    def _say_latest(self) -> None:
        self.say(narration.describe_latest(self.controller, notation=SPOKEN)[0])
        self._say_news()

    def _say_news(self) -> None:
        before, game = self.controller.steps[-1].before, self.controller.game
        self.say(*narration.describe_events(game, self.controller.news, tiles_left=True, notation=SPOKEN))
        if not game.outcome and narration.round_name(game) != narration.round_name(before):
            self.say(position.totals(game) if game.round > 1 else None, position.round_heading(game))

    def _undo(self) -> None:
        controller = self.controller
        if (point := controller.undo_point()) is None:
            raise ShutboxError("There is nothing to undo.")
        question = questions.before_undo(controller, point)
        if self._get_help(question, lambda: controller.undo(point)):
            self.say("Undone.")
            if controller.game.faces:
                self.say(position.open_tiles(controller.game))
                self.say(narration.describe_action(controller.steps[-1], notation=SPOKEN))

    def _hint(self) -> None:
        if not self._get_help(questions.before_hint(self.controller), self.controller.ask_for_hint):
            return
        if self.controller.hint_on_offer is Hint.SOLVER:
            self._fetch_advice()
        self._last_hint = hint_words(self.controller, SPOKEN)
        self.say(self._last_hint)

    def _toggle_coach(self) -> None:
        controller = self.controller
        if self._get_help(questions.before_coach(controller), controller.toggle_coach):
            self.say(f"The coach is {'on' if controller.record.coach else 'off'}.")
            self._described = None

    def _get_help(self, question: Question | None, act: Callable[[], object]) -> bool:
        """Run `act`, unless the question gets a no. Whoever was not asked is told the cost afterwards."""
        if not self.voice.confirm(question):
            return False
        act()
        if question and not self.voice.confirms():
            self.say(narration.NOW_HELPED, questions.streak_at_stake(self.controller))
        return True

    def _announce(self, action: Announcement) -> None:
        controller = self.controller
        if refusal := controller.why_not_announce(action):
            raise ShutboxError(refusal)
        if self.voice.confirm(questions.before_announcing(controller, action)):
            before = controller.announce(action).before
            self._say_latest()
            if not isinstance(action, LastRound):
                self.say(self.sitting.send_to_bed(before.players[before.seat_of(action)]))

    def _join(self) -> None:
        controller = self.controller
        name = " ".join(self.voice.read_line("Type who joins the next game, or press Enter for nobody:").split())
        if not name:
            return
        news = self.sitting.join(name)
        offer = questions.after_newcomer(controller, name)
        if not offer or controller.game.faces or not self.voice.confirms():
            self.say(news)
        elif self.voice.confirm(offer):
            controller.announce(LastRound())
            self._say_latest()

    def _say_result(self) -> None:
        """Say who won, what to make of the score, and what can be done next."""
        controller, game = self.controller, self.controller.game
        is_won_by_shutting = game.outcome is not None and game.outcome.reason is OutcomeReason.SHUT
        if len(game.players) > 1 and not is_won_by_shutting:
            self.say(position.totals(game))
        self.say(str(game.outcome), *sums_done_lines(controller.record, controller.steps))
        self.say(*slip_lines(controller.record, controller.practice_log))
        if (
            len(game.players) > 1
            and controller is self.sitting.current
            and (night := tonight(self.sitting.database)).games
        ):
            self.say(night_sentences(night))
        self.say(*narration.new_records(controller, SPOKEN))
        review = grade_finished_game(self.sitting.database, controller)
        if review and narration.is_graded(controller.record):
            self.say(report.describe_points_lost(review, SPOKEN))
        if to_paste := narration.daily_result(controller, SPOKEN):
            self.say("Here is the result to paste.", to_paste)
        has_roll_to_undo = controller.record.real_dice and last_roll(controller.steps) is not None
        if has_roll_to_undo and controller.is_saved:
            self.say(f"If the last roll was mistyped: shutbox resume {controller.save_state.game_id} --undo --plain")

    def wants_another(self) -> bool:
        """Offer the sitting's next game. Only somebody at a terminal is asked."""
        controller, plan = self.controller, self.sitting.plan
        if not is_same_table(plan, controller.record):  # An older game was resumed in between.
            title = self.sitting.rulebook.named(plan.rules).title
            self.say(f"The next game is {title}, for {listed(player.name for player in plan.players)}.")
        try:
            while True:
                match line := self.voice.ask(_PLAY_AGAIN):
                    case "" | "y" | "yes" | "again":
                        return True
                    case "n" | "no":
                        return False
                    case "r" | "review":
                        self._say_review()
                    case "board":
                        self.say(position.board(controller))
                    case "scores" | "score" | "repeat":
                        self.say(position.scores(controller))
                    case "?" | "help":
                        self.say("The game is over. Type board or scores to hear how it ended.")
                    case _:
                        self.say(f"{quoted(line)} is not an answer here. The game is over.")
        except (EOFError, KeyboardInterrupt):
            return False

    def _say_review(self) -> None:
        record, steps = self.controller.whole_record, self.controller.steps
        review = grading.review_to_read(record, steps)
        self.say(*report.review_lines(record, steps, review, self.controller.named.title))


def _praise(controller: Controller, seat: int) -> str | None:
    """A star, in words, if the seat that has just answered a roll is a practising child's."""
    stars = sums_done(controller.record, controller.steps).get(seat)
    return f"That's right. You have {counted(stars, 'star')}." if stars else None
