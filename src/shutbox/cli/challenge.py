"""The command for today's challenge."""

import click

from shutbox.challenge.challenge import Challenges, Stage
from shutbox.cli.front_ends import Display, finish_plain_challenge, open_sitting, play_plain, run_app, takes_display
from shutbox.engine.english import listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name

_MOST_NAMES_LISTED = 4


@click.command()
@click.argument("name", metavar="[NAME]", required=False)
@takes_display
def challenge(name: str | None, display: Display) -> None:
    """Take today's challenge: one box, five puzzles.

    It is the same for everyone, and ends in a few lines to share. A challenge that was left goes on where it stopped.
    """
    if name is not None:
        check_name(name)
    sitting = open_sitting()
    sitting.recall()
    if not display.is_plain:
        run_app(sitting, display, lambda routes: routes.ToChallenge(name))
        return
    challenges = Challenges(sitting)
    names = [name] if name else challenges.possible_players(sitting.plan.players)
    if len(names) != 1:  # Plain mode asks no question that a script would not expect.
        likely = listed(map(quoted, sitting.names_to_offer(names)[:_MOST_NAMES_LISTED]), "or")
        raise ShutboxError(f"Only a first try counts, so say who is playing: shutbox challenge NAME, such as {likely}.")
    todays = challenges.take_up(names[0])
    if todays.progress().stage is Stage.BOX:
        play_plain(sitting, todays.play_box(), todays, ascii_only=display.ascii)
    else:
        finish_plain_challenge(todays, ascii_only=display.ascii)
