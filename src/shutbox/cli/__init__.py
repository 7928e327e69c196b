"""The command line. Textual, NumPy and ReportLab load only when a command needs them, so `--help` is quick."""

import os

import click

from shutbox import __version__
from shutbox.cli.commands import BriefGroup, Commands, run_command
from shutbox.cli.output import say
from shutbox.engine.errors import ShutboxError


def _print_version(context: click.Context, _parameter: click.Parameter, is_wanted: bool) -> None:
    if is_wanted and not context.resilient_parsing:
        say(f"shutbox {__version__}")
        context.exit()


@click.group(
    "shutbox",
    cls=BriefGroup,
    commands=Commands(),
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
@click.option("--plain", is_flag=True, help="The home screen as a numbered menu, for screen readers.")
@click.pass_context
def main(context: click.Context, plain: bool) -> None:
    """Shut the Box, by your household's rules. With no command, opens the home screen."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The solver's arrays are small: more threads only spin.
    if plain and context.invoked_subcommand:
        raise ShutboxError(f"Flags go after a command, as in: shutbox {context.invoked_subcommand} --plain")
    if plain:
        from shutbox.cli.menu import run_menu

        run_menu()
    elif context.invoked_subcommand is None:
        run_command("play")
