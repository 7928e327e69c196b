"""A set of puzzles, a line at a time, alone or as the end of a challenge."""

from contextlib import suppress

from shutbox.challenge.challenge import Challenge, Stage
from shutbox.challenge.scorecard import scorecard_of, text_to_paste
from shutbox.engine.describe import describe_in
from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.notation import SPOKEN
from shutbox.engine.refusals import why_not_move
from shutbox.engine.tiles import Tiles
from shutbox.plain.face_up import play_box
from shutbox.plain.position import board_text, describe_moves, read_move
from shutbox.plain.voice import Voice
from shutbox.play.advice import reason_words
from shutbox.puzzles.puzzle import Puzzle
from shutbox.puzzles.run import Answer, PuzzleRun
from shutbox.puzzles.words import (
    GOAL_TERMS,
    best_words,
    goal_question,
    level_words,
    note_words,
    nothing_to_ask,
    place_words,
    set_name,
    summary_lines,
    tally_words,
)

_COMMANDS = (
    "Type the tiles to shut, like 7 1. Type board for the open tiles, scores for your answers so far, "
    "repeat for the whole puzzle, m for every move, or q to quit."
)


class PlainPuzzles:
    """Asks each puzzle of a run, and says why the best move is best."""

    def __init__(self, run: PuzzleRun, voice: Voice) -> None:
        self._run, self._voice = run, voice

    def run(self) -> None:
        """Play until the set ends, the input ends or the player quits."""
        try:
            self._play()
        except (EOFError, KeyboardInterrupt):
            self._voice.say_in_a_line(self._answers_so_far(), "Goodbye.")

    def _answers_so_far(self) -> str:
        results = [is_right for is_right in self._run.results if is_right is not None]
        return f"You got {sum(results)} of {len(results)} right." if results else ""

    def _play(self) -> None:
        run, plan = self._run, self._run.plan
        self._make_next()
        if not run.results:
            self._voice.say(nothing_to_ask(plan))
            return
        for_whom = f" for {plan.player}" if plan.player else ""
        self._voice.say(f"{set_name(plan)}{for_whom}. Type help for the rules, or q to quit.", self._level_line())
        rules = plan.rules
        while not run.is_over:
            puzzle = run.advance()
            if puzzle.rules != rules:  # Mistakes come from games of any rules.
                rules = puzzle.rules
                self._voice.say(f"These are the rules now. {describe_in(SPOKEN, rules)}")
            self._voice.say(*self._posed(puzzle))
            answer = self._take_answer(puzzle)
            verdict = "Right!" if answer.is_right else "Not quite."
            self._voice.say(
                f"{verdict} {best_words(answer, SPOKEN)}",
                reason_words(answer.reason(), SPOKEN),
                self._level_line(),
            )
            self._make_next()
        self._voice.say(f"You got {tally_words(run)} right.", *summary_lines(run))

    def _make_next(self) -> None:
        if make := self._run.puzzle_maker():
            self._run.add_made(make())

    def _level_line(self) -> str:
        words = level_words(self._run, SPOKEN)
        return f"{words}." if words else ""

    def _posed(self, puzzle: Puzzle) -> list[str]:
        return [
            f"{place_words(self._run)}. {goal_question(puzzle)}",
            note_words(self._run),
            *_position(puzzle),
            describe_moves(puzzle.rules, puzzle.board, puzzle.faces),
        ]

    def _take_answer(self, puzzle: Puzzle) -> Answer:
        while True:
            match line := self._voice.ask("Type the tiles to shut:"):
                case "?" | "help":
                    self._voice.say(str(describe_in(SPOKEN, puzzle.rules)), *GOAL_TERMS.values(), _COMMANDS)
                case "m" | "moves":
                    self._voice.say(describe_moves(puzzle.rules, puzzle.board, puzzle.faces, in_full=True))
                case "board":
                    self._voice.say_in_a_line(*_position(puzzle))
                case "scores" | "score":
                    self._voice.say_in_a_line(self._answers_so_far() or "No answers yet.", self._level_line())
                case "repeat":
                    self._voice.say_in_a_line(*self._posed(puzzle))
                case _:
                    try:
                        return self._run.mark_answer(_legal_move(puzzle, line))
                    except ShutboxError as error:
                        self._voice.say(str(error))


def _legal_move(puzzle: Puzzle, line: str) -> Tiles:
    move = read_move(line).mask
    if problem := why_not_move(puzzle.rules, puzzle.board, puzzle.faces, move, SPOKEN):
        raise ShutboxError(problem)
    return move


def _position(puzzle: Puzzle) -> tuple[str, str]:
    return f"Open tiles: {board_text(puzzle.rules, puzzle.board)}", f"You rolled {listed(puzzle.faces)}."


def finish_challenge(challenge: Challenge, voice: Voice, *, offers_puzzles: bool) -> None:
    """Play the face-up box, and print the text to paste. As on the screen, the puzzles come afterwards, as an extra."""
    is_done = challenge.progress().stage is Stage.DONE or play_box(challenge.face_up_plan, voice)
    _say_text(challenge, voice)
    if is_done and offers_puzzles and None in challenge.progress().puzzles:
        with suppress(EOFError, KeyboardInterrupt):
            if voice.ask("Type z for the day's five extra puzzles, or press Enter to finish:") in ("z", "y", "yes"):
                PlainPuzzles(challenge.puzzle_run(), voice).run()
                _say_text(challenge, voice)


def _say_text(challenge: Challenge, voice: Voice) -> None:
    voice.say(text_to_paste(scorecard_of(challenge.progress()), SPOKEN))
