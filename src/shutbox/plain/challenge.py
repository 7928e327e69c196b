"""What follows the box of a challenge in plain mode: its puzzles, and the text to paste."""

from collections.abc import Callable

from shutbox.plain.puzzles import PlainPuzzles
from shutbox.reports.scorecard import text_to_paste
from shutbox.session.challenge import Challenge, Stage
from shutbox.session.library import Library
from shutbox.session.puzzle_run import PuzzleRun
from shutbox.session.scorecard import scorecard_of


def finish_challenge(
    challenge: Challenge, library: Library, say: Callable[[str], None], ask: Callable[[str], str]
) -> None:
    """Play the puzzles that are left and print the text."""
    if challenge.progress().stage is Stage.PUZZLES:
        PlainPuzzles(PuzzleRun(challenge.puzzle_plan, library), say, ask).run()
    progress = challenge.progress()
    say(text_to_paste(scorecard_of(progress)))
    if progress.stage is Stage.PUZZLES:
        say("`shutbox challenge` goes on with the puzzles today.")
