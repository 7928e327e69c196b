"""The command for today's challenge."""

from datetime import datetime

import click

from shutbox.challenge.challenge import Challenges, Stage
from shutbox.cli.front_ends import Display, finish_plain_challenge, play_plain, recalled_sitting, run_app, takes_display
from shutbox.engine.english import listed, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import check_name
from shutbox.play import daily

_MOST_NAMES_LISTED = 4


@click.command()
@click.argument("name", metavar="[NAME]", required=False)
@click.option("--date", "when", type=click.DateTime(["%Y-%m-%d"]), metavar="DATE", help="A past day, as YYYY-MM-DD.")
@takes_display
def challenge(name: str | None, when: datetime | None, display: Display) -> None:
    """Take today's challenge: one box with dice, one face up.

    It is the same for everyone, and ends in a few lines to share. A challenge that was left goes on where it stopped.
    A past day is marked late, and counts for no streak.
    """
    day = when.date() if when else None
    if day and day > daily.today():
        raise ShutboxError(f"{day} is yet to come. The latest challenge is today's, {daily.today()}.")
    if name is not None:
        check_name(name)
    sitting = recalled_sitting(display)
    if not display.is_plain:
        run_app(sitting, lambda routes: routes.ToChallenge(name, day))
        return
    challenges = Challenges(sitting)
    names = [name] if name else challenges.possible_players(sitting.plan.players)
    if len(names) != 1:  # Plain mode asks no question that a script would not expect.
        likely = listed(map(quoted, sitting.names_to_offer(names)[:_MOST_NAMES_LISTED]), "or")
        raise ShutboxError(f"Only a first try counts, so say who is playing: shutbox challenge NAME, such as {likely}.")
    taken = challenges.take_up(names[0], day)
    if taken.progress().stage is Stage.BOX:
        play_plain(sitting, taken.play_box(), taken)
    else:
        finish_plain_challenge(taken)
