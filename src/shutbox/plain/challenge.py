"""What follows the box of a challenge in plain mode: its puzzles, and the text to paste."""

from collections.abc import Callable

from shutbox.challenge.challenge import Challenge, Stage
from shutbox.challenge.scorecard import scorecard_of, text_to_paste
from shutbox.plain.puzzles import PlainPuzzles


def finish_challenge(challenge: Challenge, say: Callable[[str], None], ask: Callable[[str], str]) -> None:
    """Play the puzzles that are left and print the text."""
    if challenge.progress().stage is Stage.PUZZLES:
        PlainPuzzles(challenge.puzzle_run(), say, ask).run()
    progress = challenge.progress()
    say(text_to_paste(scorecard_of(progress)))
    if progress.stage is Stage.PUZZLES:
        say("`shutbox challenge` goes on with the puzzles today.")
