"""A whole game, a line at a time. Each line of input answers one prompt."""

import re
from collections.abc import Callable

from shutbox.analysis.choices import Choice, choices
from shutbox.engine.actions import Action, Shut, Take
from shutbox.engine.dice import read_faces
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.game import Game
from shutbox.engine.record import Step
from shutbox.plain import prompts
from shutbox.reports import advice, challenge, narration
from shutbox.session import consulting, practice
from shutbox.session.host import Host
from shutbox.session.session import Session


class PlainGame:
    """`ask` returns a line, or raises `EOFError`."""

    def __init__(self, host: Host, session: Session, say: Callable[[str], None], ask: Callable[[str], str]) -> None:
        self.host, self.session = host, session
        self._say, self._ask = say, ask
        self._described: Game | None = None
        self._help_step = 0
        self._computers_choice: Choice | None = None

    def say(self, *lines: str | None) -> None:
        for line in filter(None, lines):
            self._say(line)

    def run(self) -> None:
        try:
            self._introduce()
            while not self.session.game.outcome:
                self._go_on()
        except (EOFError, KeyboardInterrupt):
            is_saved = self.host.library.is_saving and self.session.receipt.game_id
            self.say(f"Saved. To go on: shutbox resume {is_saved} --plain" if is_saved else "Goodbye.")
        else:
            self._conclude()

    def _introduce(self) -> None:
        session, game = self.session, self.session.game
        self.say(f"Shut the Box: {session.rules_name}. Type ? for the rules, or q to quit.")
        if session.steps:
            self.say(narration.round_name(game), self._totals(), prompts.open_tiles(game) if game.faces else None)
            self.say(*narration.tell_latest(session, 1)[0][1])
        else:
            self.say(challenge.opening_words(session), narration.round_name(game))
        self.say(
            "The coach is on, so this game is marked as helped and sets no record." if session.record.coach else None
        )

    def _go_on(self) -> None:
        session = self.session
        self._computers_choice = choice = session.computers_choice()() if session.player.bot else None
        if choice is None or session.is_typed_in(choice):
            self._take_a_line()
        else:
            self._play(session.action_for(choice))

    def _take_a_line(self) -> None:
        if self.session.game != self._described:
            self._described, self._help_step = self.session.game, 0
            self.say(prompts.situation(self.session))
        line = self._ask(prompts.question(self.session, self._computers_choice))
        try:
            self._answer(" ".join(line.lower().split()))
        except ShutboxError as error:
            self.say(str(error))

    def _answer(self, line: str) -> None:
        session, game = self.session, self.session.game
        match line:
            case "q" | "quit":
                raise EOFError
            case "?" | "help":
                self.say(prompts.help_text(game), prompts.open_tiles(game), self._totals())
                self.say(narration.tell_action(session.steps[-1]) if game.faces else None)
            case "u" | "undo":
                self._undo()
            case "h" | "hint":
                self._hint()
            case "c" | "coach":
                self._with_help(session.toggle_coach)
                self.say(f"The coach is {'on' if session.record.coach else 'off'}.")
                self._described = None
            case "m" | "moves" if game.faces and not session.player.practice:
                self.say(prompts.moves_text(session, most=None))
            case "m" | "moves":
                self.say("There is no list of moves just now.")
            case "n" | "no" | "none" | "no move" | "no moves" if game.faces and session.player.practice:
                step = session.call_no_move()
                self._tell(step, ["That's right.", *narration.tell(step, tiles_left=True)[1:]])
            case _:
                self._play(self._move(line) if game.faces else self._roll(line))

    def _move(self, line: str) -> Action:
        if line:
            try:
                return Shut(line.replace(" and ", " "))
            except ShutboxError as error:
                problem = str(error) if "twice" in str(error) else f"{quoted(line)} is not a list of tiles."
                raise ShutboxError(f"{problem} Type open tiles with spaces between them, like 4 1.") from None
        moves = self.session.game.legal_moves
        if len(moves) == 1 and not self.session.player.practice:
            return moves[0]
        raise ShutboxError("Type the numbers on the tiles that you want to shut.")

    def _roll(self, line: str) -> Action:
        session = self.session
        if line in ("take", "t"):
            if not session.game.passed or session.player.bot:
                raise ShutboxError("No dice are on offer to you.")
            return Take(*session.game.passed)
        if session.record.real_dice:
            if not line:
                raise ShutboxError("Type what the dice show, like 3 5.")
            faces = read_faces(list(line) if re.fullmatch("[1-6]{2}", line) else re.findall(r"[^\s,+]+", line))
            return session.typed_roll(faces, self._computers_choice)
        if line not in ("", "1", "2"):
            raise ShutboxError(f"{quoted(line)} is not an answer here. It is time to roll.")
        return session.next_roll(int(line) if line else None)

    def _play(self, action: Action) -> None:
        self.session.play(action)
        self._tell(*narration.tell_latest(self.session, 1, tiles_left=True)[0])

    def _tell(self, step: Step, lines: list[str]) -> None:
        self.say(*lines)
        game = self.session.game
        if not game.outcome and narration.round_name(game) != narration.round_name(step.before):
            self.say(self._totals() if game.round > 1 else None, narration.round_name(game))

    def _undo(self) -> None:
        session = self.session
        if (point := session.undo_point()) is None:
            raise ShutboxError("There is nothing to undo.")
        self._with_help(lambda: session.undo(point))
        self.say("Undone.")
        if session.game.faces:
            self.say(prompts.open_tiles(session.game), narration.tell_action(session.steps[-1]))

    def _hint(self) -> None:
        if self.session.player.practice and self.session.game.faces:
            self._help_step = min(self._help_step + 1, practice.A_MOVE)
            self.say(practice.help_at(self.session.game, self._help_step, pip="dot"))
        elif self.session.player.bot:
            self.say(f"It is {self.session.game.player}'s turn.")
        elif len(allowed := choices(self.session.game)) == 1:
            self.say(advice.no_choice(allowed[0]))
        else:
            self._with_help(self.session.mark_helped)
            self.say(advice.hint(consulting.advice_on(self.session.game)))

    def _with_help(self, act: Callable[[], None]) -> None:
        counted = self.session.record.counts
        act()
        self.say(challenge.NOW_HELPED if counted and not self.session.record.counts else None)

    def _totals(self) -> str:
        game = self.session.game
        seats = zip(game.players, game.totals, game.scores, strict=True)
        totals = [f"{name} {total}" for name, total, score in seats if score is not None or game.round > 1]
        return f"Totals: {', '.join(totals)}." if totals else ""

    def _conclude(self) -> None:
        session, game = self.session, self.session.game
        if game.finished_turn and len(game.players) > 1 and not (game.outcome and game.outcome.reason == "shut"):
            self.say(self._totals())
        self.say(str(game.outcome), challenge.sitting_tally([], session, box_is_over=True) if game.round > 1 else None)
        if len(game.players) == 1:
            self.say(f"{advice.par_note(consulting.par_for(game.rules))} a box.")
        self.say(*challenge.new_records(session), challenge.standing_records(session), challenge.daily_result(session))
        if session.record.real_dice and self.host.library.is_saving:
            self.say(f"If the last roll was mistyped: shutbox resume {session.receipt.game_id} --undo --plain")
