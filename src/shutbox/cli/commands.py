"""Load each command on demand, and turn bad input into a short message and exit status 2, with no traceback."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import IO, Any, TypeVar

import click

from shutbox.cli.output import prepare_streams, print_error, say
from shutbox.engine.english import did_you_mean, printable, quoted
from shutbox.engine.errors import ShutboxError
from shutbox.storage.errors import StoreError

T = TypeVar("T", bound=Callable[..., Any])

COMMANDS = {
    "play": "play.play",
    "resume": "play.resume",
    "puzzles": "solo.puzzles",
    "challenge": "solo.challenge",
    "tower": "solo.tower",
    "journey": "solo.journey",
    "face-up": "solo.face_up",
    "rules": "rules.rules",
    "moves": "odds.moves",
    "odds": "odds.odds",
    "compare": "lab.compare",
    "simulate": "lab.simulate",
    "print": "paper.print_",
    "standings": "saved.standings",
    "nights": "saved.nights",
    "people": "people.people",
    "history": "saved.history",
    "stats": "saved.stats",
    "progress": "saved.progress",
    "review": "saved.review",
    "export": "saved.export",
    "delete": "saved.delete",
    "backup": "backup.backup",
    "restore": "backup.restore",
}
"""Each command's module and function, in the order that `--help` lists them."""


@cache
def load_command(name: str) -> click.Command:
    """The command of this name. Its module is imported only now."""
    module, function = COMMANDS[name].split(".")
    command: click.Command = getattr(import_module(f"shutbox.cli.{module}"), function)
    for each in (command, *(command.commands.values() if isinstance(command, click.Group) else ())):
        help_flag(each)
    return command


def run_command(name: str, *words: str) -> None:
    """Run a command from within another, just as if it had been typed."""
    command = load_command(name)
    with command.make_context(name, list(words), click.get_current_context()) as context:
        command.invoke(context)


class BriefGroup(click.Group):
    """A group of commands that answers every kind of bad input with a `Mistake`."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Run the command line, with its words as they were typed."""
        prepare_streams()
        kwargs["windows_expand_args"] = False  # Click would turn a player named `*` or `~Ann` into paths.
        return super().main(*args, **kwargs)

    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        """Read the flags before the command, where a command's own flags are easily put by mistake."""
        with _as_short_message():
            try:
                return super().make_context(*args, **kwargs)
            except click.NoSuchOption as error:
                example = f"shutbox play {error.option_name}"
                raise ShutboxError(f"{error.format_message()}\nFlags go after a command, as in: {example}") from None

    def invoke(self, ctx: click.Context) -> Any:
        with _as_short_message():
            return super().invoke(ctx)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """Find the command, or suggest the nearest."""
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            known = f"The commands are {', '.join(COMMANDS)}.\nTo play under a name: shutbox play NAME"
            raise ShutboxError(f"{quoted(args[0])} is not a command.{did_you_mean(args[0], COMMANDS)} {known}")
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return load_command(cmd_name) if cmd_name in COMMANDS else None

    def list_commands(self, ctx: click.Context) -> list[str]:
        """The commands in the order given, which `--help` would otherwise sort."""
        return list(COMMANDS)


class Mistake(click.ClickException):
    """Bad input. Click prints the message alone, and exits with 2."""

    exit_code = 2

    def show(self, file: IO[Any] | None = None) -> None:
        print_error(f"Error: {self.message}")


class Failure(Mistake):
    """The input was good, and the disk or the data has let it down."""

    exit_code = 1


@contextmanager
def _as_short_message() -> Iterator[None]:
    try:
        yield
    except (ShutboxError, click.UsageError) as error:
        message = error.format_message() if isinstance(error, click.UsageError) else str(error)
        # Click has a subclass for every mistake in a command's arguments but one: words left over at the end.
        if type(error) is click.UsageError and error.ctx:
            message = f"{message.rstrip('.')}.\n{_what_is_valid(error.ctx)}"
        kind = Failure if isinstance(error, StoreError) else Mistake
        raise kind("\n".join(printable(line)[:500] for line in message.split("\n"))) from None


def _what_is_valid(context: click.Context) -> str:
    usage = " ".join([context.command_path, *context.command.collect_usage_pieces(context)])
    takes_rules = any("--rules" in parameter.opts for parameter in context.command.params)
    advice = "A preset is given as --rules NAME." if takes_rules else "See --help for more."
    return f"The command is `{usage}`. {advice}"


def printing_flag(*names: str, text_of: Callable[[click.Context], str], about: str) -> Callable[[T], T]:
    """A flag that prints something and exits. Click's own `--help` and `--version` would not print through `output`."""

    def print_and_exit(context: click.Context, _parameter: click.Parameter, is_wanted: bool) -> None:
        if is_wanted and not context.resilient_parsing:
            say(text_of(context))
            context.exit()

    return click.option(*names, is_flag=True, is_eager=True, expose_value=False, callback=print_and_exit, help=about)


help_flag = printing_flag("-h", "--help", text_of=click.Context.get_help, about="Show this message and exit.")
