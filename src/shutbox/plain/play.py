"""A whole game, a line at a time. Each line of input answers one prompt."""

import re
from collections.abc import Callable

from shutbox.engine.actions import Action, Roll, Shut, Take
from shutbox.engine.dice import read_faces
from shutbox.engine.english import quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.game import Game
from shutbox.engine.presets import name_of
from shutbox.engine.record import Step
from shutbox.plain import prompts
from shutbox.reports import challenge, narration
from shutbox.session import practice
from shutbox.session.host import Host
from shutbox.session.session import Session


class PlainGame:
    """`ask` returns a line, or raises `EOFError`."""

    def __init__(self, host: Host, session: Session, say: Callable[[str], None], ask: Callable[[str], str]) -> None:
        self.host, self.session = host, session
        self._say, self._ask = say, ask
        self._described: Game | None = None
        self._help_step = 0

    def say(self, *lines: str | None) -> None:
        for line in filter(None, lines):
            self._say(line)

    def run(self) -> None:
        try:
            self._introduce()
            while not self.session.game.outcome:
                self._take_a_line()
        except (EOFError, KeyboardInterrupt):
            is_saved = self.host.is_saving and self.session.receipt.game_id
            self.say(f"Saved. To go on: shutbox resume {is_saved} --plain" if is_saved else "Goodbye.")
        else:
            self._conclude()

    def _introduce(self) -> None:
        session, game = self.session, self.session.game
        self.say(f"Shut the Box: {name_of(game.rules)}. Type ? for the rules, or q to quit.")
        if session.steps:
            self.say(narration.round_name(game), self._totals(), prompts.open_tiles(game) if game.faces else None)
            self.say(*narration.tell_latest(session, 1)[0][1])
        else:
            self.say(challenge.opening_words(session.record), narration.round_name(game))

    def _take_a_line(self) -> None:
        if self.session.game != self._described:
            self._described, self._help_step = self.session.game, 0
            self.say(prompts.situation(self.session))
        line = self._ask(prompts.question(self.session))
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
            case "u" | "undo":
                self._undo()
            case "h" | "hint":
                self._hint()
            case "m" | "moves" if game.faces and not session.player.practice:
                self.say(prompts.moves_text(game, most=None))
            case "m" | "moves":
                self.say("There is no list of moves just now.")
            case "n" | "no" | "none" | "no move" | "no moves" if game.faces and session.player.practice:
                step = session.call_no_move()
                self._tell(step, ["That's right.", *narration.tell(step)[1:]])
            case _:
                self._play(self._move(line) if game.faces else self._roll(line))

    def _move(self, line: str) -> Action:
        if line:
            return Shut(line)
        moves = self.session.game.legal_moves
        if len(moves) == 1 and not self.session.player.practice:
            return moves[0]
        raise ShutboxError("Type the numbers on the tiles that you want to shut.")

    def _roll(self, line: str) -> Action:
        session = self.session
        if line in ("take", "t"):
            if not session.game.passed:
                raise ShutboxError("No dice are on offer.")
            return Take(*session.game.passed)
        if session.record.real_dice:
            if not line:
                raise ShutboxError("Type what the dice show, like 3 5.")
            return Roll(*read_faces(list(line) if re.fullmatch("[1-6]{2}", line) else re.findall(r"[^\s,+]+", line)))
        if line not in ("", "1", "2"):
            raise ShutboxError(f"{quoted(line)} is not an answer here. It is time to roll.")
        return session.next_roll(int(line) if line else None)

    def _play(self, action: Action) -> None:
        self.session.play(action)
        self._tell(*narration.tell_latest(self.session, 1)[0])

    def _tell(self, step: Step, lines: list[str]) -> None:
        self.say(*lines)
        game = self.session.game
        if not game.outcome and narration.round_name(game) != narration.round_name(step.before):
            self.say(self._totals() if game.round > 1 else None, narration.round_name(game))

    def _undo(self) -> None:
        session = self.session
        if (point := session.undo_point()) is None:
            raise ShutboxError("There is nothing to undo.")
        counted = session.record.counts
        session.undo(point)
        self.say("Undone.", challenge.NOW_HELPED if counted and not session.record.counts else None)
        if session.game.faces:
            self.say(prompts.open_tiles(session.game), narration.tell_action(session.steps[-1]))

    def _hint(self) -> None:
        if self.session.player.practice and self.session.game.faces:
            self._help_step = min(self._help_step + 1, practice.A_MOVE)
            self.say(practice.help_at(self.session.game, self._help_step, pip="o"))

    def _totals(self) -> str:
        game = self.session.game
        return f"Totals: {', '.join(f'{name} {total}' for name, total in zip(game.players, game.totals, strict=True))}."

    def _conclude(self) -> None:
        session, game = self.session, self.session.game
        if game.finished_turn and len(game.players) > 1 and not (game.outcome and game.outcome.reason == "shut"):
            self.say(self._totals())
        self.say(str(game.outcome), challenge.sitting_tally([], session, box_is_over=True) if game.round > 1 else None)
        self.say(*challenge.new_records(session), challenge.standing_records(session), challenge.daily_result(session))
