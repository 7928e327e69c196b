"""The command line. Commands import what they need when they run, so `--help` and `rules` start at once."""

import os

import click

from shutbox import __version__
from shutbox.cli.challenge import challenge
from shutbox.cli.errors import BriefGroup
from shutbox.cli.lab import compare
from shutbox.cli.odds import moves, odds
from shutbox.cli.output import say
from shutbox.cli.paper import print_
from shutbox.cli.play import play, resume
from shutbox.cli.progress import progress
from shutbox.cli.puzzles import puzzles
from shutbox.cli.rules import rules
from shutbox.cli.saved import delete, export, history, review, standings, stats
from shutbox.cli.simulate import simulate


def _print_version(context: click.Context, _parameter: click.Parameter, is_wanted: bool) -> None:
    if is_wanted and not context.resilient_parsing:
        say(f"shutbox {__version__}")
        context.exit()


@click.group(
    "shutbox",
    cls=BriefGroup,
    commands=[
        play,
        resume,
        puzzles,
        challenge,
        rules,
        moves,
        odds,
        compare,
        simulate,
        print_,
        standings,
        history,
        stats,
        progress,
        review,
        export,
        delete,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version and exit.",
)
@click.pass_context
def main(context: click.Context) -> None:
    """Shut the Box, by your household's rules. With no command, opens the setup screen."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The solver's arrays are small: more threads only spin.
    if context.invoked_subcommand is None:
        context.invoke(play)
