"""A set of puzzles, a line at a time."""

from collections.abc import Callable

from shutbox.analysis.puzzle import Puzzle
from shutbox.engine.describe import describe
from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.plain import prompts
from shutbox.plain.moves import read_move
from shutbox.reports import puzzles
from shutbox.reports.reasons import reason_words
from shutbox.session.puzzle_run import Answer, PuzzleRun

_COMMANDS = "Type the tiles to shut, like 7 1. m lists every move, repeat reads the puzzle again and q quits."


class PlainPuzzles:
    """Asks each puzzle of a run, and says why the best move is best. `ask` may raise `EOFError`."""

    def __init__(self, run: PuzzleRun, say: Callable[[str], None], ask: Callable[[str], str]) -> None:
        self._run, self._say, self._ask = run, say, ask

    def run(self) -> bool:
        """Play until the set ends, the input ends or the player quits. Returns whether the set was finished."""
        try:
            self._play()
        except (EOFError, KeyboardInterrupt):
            marks = [mark for mark in self._run.marks if mark is not None]
            self._tell(f"You got {sum(marks)} of {len(marks)} right. Goodbye." if marks else "Goodbye.")
            return False
        return True

    def _tell(self, *lines: str) -> None:
        for line in filter(None, lines):
            self._say(line)

    def _play(self) -> None:
        run, plan = self._run, self._run.plan
        self._make_next()
        if not run.marks:
            self._tell(puzzles.nothing_to_ask(plan))
            return
        for_whom = f" for {plan.player}" if plan.player else ""
        self._tell(f"{puzzles.set_name(plan)}{for_whom}. Type ? for help, or q to quit.", self._standing())
        rules = plan.rules
        while not run.is_over:
            puzzle = run.advance()
            if puzzle.rules != rules:  # Mistakes come from games of any rules.
                rules = puzzle.rules
                self._tell(f"These are the rules now. {describe(rules)}")
            self._pose(puzzle)
            answer = self._take_answer(puzzle)
            verdict = "Right!" if answer.is_right else "Not quite."
            self._tell(f"{verdict} {puzzles.best_words(answer)}", reason_words(answer.reason()), self._standing())
            self._make_next()
        self._tell(f"You got {puzzles.tally_words(run)} right.", *puzzles.summary_lines(run))

    def _make_next(self) -> None:
        if make := self._run.making():
            self._run.take(make())

    def _standing(self) -> str:
        words = puzzles.standing_words(self._run)
        return f"{words.replace(' · ', ', ')}." if words else ""

    def _pose(self, puzzle: Puzzle) -> None:
        self._tell(
            f"{puzzles.place_words(self._run)}. {puzzles.goal_question(puzzle)}",
            puzzles.note_words(self._run),
            f"Open tiles: {prompts.board_text(puzzle.rules, puzzle.board)}",
            f"You rolled {listed(puzzle.faces)}.",
            prompts.moves_for(puzzle.rules, puzzle.board, puzzle.faces),
        )

    def _take_answer(self, puzzle: Puzzle) -> Answer:
        while True:
            match line := " ".join(self._ask("Type the tiles to shut:").lower().split()):
                case "q" | "quit":
                    raise EOFError
                case "?" | "help":
                    self._tell(str(describe(puzzle.rules)), *puzzles.GOAL_TERMS.values(), _COMMANDS)
                case "m" | "moves":
                    self._tell(prompts.moves_for(puzzle.rules, puzzle.board, puzzle.faces, most=None))
                case "repeat" | "board":
                    self._pose(puzzle)
                case _:
                    try:
                        return self._run.give(read_move(line).mask)
                    except ShutboxError as error:
                        self._tell(str(error))
