"""The command line. Textual, NumPy and ReportLab load only when a command needs them, so `--help` is quick."""

import os

import click

from shutbox import __version__
from shutbox.cli.commands import BriefGroup, help_flag, printing_flag, run_command
from shutbox.engine.errors import ShutboxError


@click.group("shutbox", cls=BriefGroup, invoke_without_command=True, context_settings={"max_content_width": 100})
@printing_flag("--version", text_of=lambda _: f"shutbox {__version__}", about="Show the version and exit.")
@click.option("--plain", is_flag=True, help="The home screen as a numbered menu, for screen readers.")
@help_flag
@click.pass_context
def main(context: click.Context, plain: bool) -> None:
    """Shut the Box, by your household's rules. With no command, opens the home screen."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The solver's arrays are small: more threads only spin.
    if plain and context.invoked_subcommand:
        raise ShutboxError(f"Flags go after a command, as in: shutbox {context.invoked_subcommand} --plain")
    from shutbox.cli.opening import finish_interrupted_work

    finish_interrupted_work()
    if plain:
        from shutbox.cli.menu import run_menu

        run_menu()
    elif context.invoked_subcommand is None:
        run_command("play")
