"""A whole game, a line at a time. Each line of input answers one prompt."""

import re
from collections.abc import Callable

from shutbox.engine.actions import Shut
from shutbox.engine.dice import read_faces
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.game import Game
from shutbox.engine.record import Step
from shutbox.engine.results import OutcomeReason
from shutbox.plain import prompts
from shutbox.plain.moves import read_move
from shutbox.plain.practice import praise
from shutbox.reports import advice, challenge, narration
from shutbox.reports.best_play import best_play_words
from shutbox.reports.hints import hint_words
from shutbox.reports.practice import sums_done_lines
from shutbox.session import consulting, daily
from shutbox.session.challenge import day_of
from shutbox.session.controller import Controller, Due, Hint
from shutbox.session.sitting import Sitting
from shutbox.session.undo import last_roll


class PlainGame:
    """Turns lines into calls on the controller, and tells what comes of them. `ask` may raise `EOFError`."""

    def __init__(
        self, sitting: Sitting, controller: Controller, say: Callable[[str], None], ask: Callable[[str], str]
    ) -> None:
        self.sitting, self.controller = sitting, controller
        self._say, self._ask = say, ask
        self._described: Game | None = None

    def say(self, *lines: str | None) -> None:
        """Print each line that is neither empty nor None."""
        for line in filter(None, lines):
            self._say(line)

    def run(self) -> None:
        """Play until the game ends, the input ends or the player quits."""
        try:
            self._introduce()
            while not self.controller.game.outcome:
                self._go_on()
        except (EOFError, KeyboardInterrupt):
            game_id = self.sitting.game_to_resume
            self.say(f"Saved. To go on: shutbox resume {game_id} --plain" if game_id else "Goodbye.")
        else:
            self._conclude()

    def _introduce(self) -> None:
        controller, game = self.controller, self.controller.game
        self.say(f"Shut the Box: {controller.rules_name}. Type ? for the rules, or q to quit.")
        self.say(narration.tell_head_starts(game), "This is the last round." if game.is_last_round else None)
        if controller.steps:
            self.say(narration.round_name(game), self._totals(), prompts.open_tiles(game) if game.faces else None)
            _, latest_lines = narration.tell_latest(controller, 1)[0]
            self.say(*latest_lines)
        else:
            self.say(challenge.opening_words(controller), narration.round_name(game))
        if controller.record.coach:
            self.say("The coach is on, so this game is marked as helped and sets no record.")

    def _go_on(self) -> None:
        controller = self.controller
        if controller.due is Due.COMPUTER and controller.intent is None:
            controller.take_intent(controller.game, controller.computers_decision()())
        if controller.due is Due.COMPUTER:
            controller.let_computer_act()
            self._tell_latest()
        else:
            self._take_a_line()

    def _fetch_advice(self) -> None:
        game = self.controller.game
        self.controller.take_advice(game, consulting.advice_on(game))

    def _take_a_line(self) -> None:
        if self.controller.game != self._described:
            self._described = self.controller.game
            if self.controller.is_coached:
                self._fetch_advice()
            self.say(prompts.situation(self.controller))
        line = self._ask(prompts.question(self.controller))
        try:
            self._answer(" ".join(line.lower().split()))
        except ShutboxError as error:
            self.say(str(error))

    def _answer(self, line: str) -> None:
        controller, game = self.controller, self.controller.game
        match line:
            case "q" | "quit":
                raise EOFError
            case "?" | "help":
                self.say(prompts.help_text(game), prompts.open_tiles(game), self._totals())
                if game.faces:
                    self.say(narration.tell_action(controller.steps[-1]))
            case "u" | "undo":
                self._undo()
            case "h" | "hint":
                self._hint()
            case "c" | "coach":
                self._with_help(controller.toggle_coach)
                self.say(f"The coach is {'on' if controller.record.coach else 'off'}.")
                self._described = None
            case "leave":
                controller.leave()
                self._tell_latest()
            case "last round" | "last-round":
                controller.call_last_round()
                self._tell_latest()
            case "m" | "moves" if game.faces and not controller.player.practice:
                self.say(prompts.moves_text(controller, most=None))
            case "m" | "moves":
                self.say("There is no list of moves just now.")
            case "n" | "no" | "none" | "no move" | "no moves" if game.faces and controller.player.practice:
                step = controller.call_no_move()
                self._tell(step, [praise(controller) or "", *narration.tell(step, tiles_left=True)[1:]])
            case _:
                if game.faces:
                    controller.play(self._read_move(line))
                    self.say(praise(controller))
                else:
                    self._roll(line)
                self._tell_latest()

    def _read_move(self, line: str) -> Shut:
        only_move = self.controller.only_move
        return only_move if only_move and not line else read_move(line)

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

    def _tell_latest(self) -> None:
        self._tell(*narration.tell_latest(self.controller, 1, tiles_left=True)[0])

    def _tell(self, step: Step, lines: list[str]) -> None:
        self.say(*lines)
        game = self.controller.game
        if not game.outcome and narration.round_name(game) != narration.round_name(step.before):
            self.say(self._totals() if game.round > 1 else None, narration.round_name(game))

    def _undo(self) -> None:
        controller = self.controller
        if (point := controller.undo_point()) is None:
            raise ShutboxError("There is nothing to undo.")
        self._with_help(lambda: controller.undo(point))
        self.say("Undone.")
        if controller.game.faces:
            self.say(prompts.open_tiles(controller.game), narration.tell_action(controller.steps[-1]))

    def _hint(self) -> None:
        self._with_help(self.controller.ask_for_hint)
        if self.controller.hint_on_offer is Hint.SOLVER:
            self._fetch_advice()
        self.say(hint_words(self.controller))

    def _with_help(self, act: Callable[[], object]) -> None:
        counted = self.controller.record.counts
        act()
        if counted and not self.controller.record.counts:
            self.say(challenge.NOW_HELPED)

    def _totals(self) -> str:
        game = self.controller.game
        totals = []
        for seat, name in enumerate(game.players):
            if seat in game.seats_left:
                totals.append(f"{name} has left")
            elif game.scores[seat] is not None or game.round > 1:
                totals.append(f"{name} {game.totals[seat]}")
        return f"Totals: {', '.join(totals)}." if totals else ""

    def _conclude(self) -> None:
        controller, game = self.controller, self.controller.game
        is_won_by_shutting = game.outcome is not None and game.outcome.reason is OutcomeReason.SHUT
        if len(game.players) > 1 and not is_won_by_shutting:
            self.say(self._totals())
        self.say(str(game.outcome), *sums_done_lines(controller.record, controller.steps))
        if game.round > 1:
            self.say(challenge.sitting_tally([], controller, box_is_over=True))
        if len(game.players) == 1 and self.sitting.look.shows_average and not controller.player.practice:
            self.say(f"{advice.par_note(consulting.par_for(game.rules))} a box.")
        if controller.wants_best_play:
            controller.best_play = consulting.same_dice(controller.record, controller.steps) or ()
            self.say(best_play_words(controller))
        self.say(*challenge.new_records(controller), challenge.standing_records(controller))
        if not self.sitting.challenge_of(controller):  # A challenge goes on, and ends in a text of its own.
            if day_of(controller.record) == daily.today():
                self.say("`shutbox challenge` has today's five puzzles, and a text to paste.")
            self.say(challenge.daily_result(controller))
        has_roll_to_undo = controller.record.real_dice and last_roll(controller.steps) is not None
        if has_roll_to_undo and self.sitting.library.is_saving:
            self.say(f"If the last roll was mistyped: shutbox resume {controller.save_state.game_id} --undo --plain")
