"""The standard streams: their encoding, their colour, and what happens when one is closed or full.

Every command prints through this module.
"""

import errno
import io
import json
import locale
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, TextIO

import click

from shutbox.engine.english import printable
from shutbox.engine.errors import ShutboxError
from shutbox.text.ascii import to_ascii
from shutbox.text.question import Change, Question

if TYPE_CHECKING:
    from rich.console import RenderableType

_LONGEST_LINE = 1000
_WINDOWS_ESCAPE_MODES = 0x1 | 0x4
"""ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING."""


def prepare_streams() -> None:
    """Make pipes and files UTF-8, and have a Windows console obey escape codes.

    It comes before anything is drawn, because Rich asks the console only once which colours it has.
    """
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keeps_encoding = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            # A name that the terminal cannot encode is not worth a crash.
            stream.reconfigure(encoding=None if keeps_encoding else "utf-8", errors="replace")
    for stream in (sys.stdout, sys.stderr):
        if stream and stream.isatty():
            _turn_on_escapes(stream)


def _turn_on_escapes(terminal: TextIO) -> bool:
    """Whether the terminal obeys escape codes. The classic Windows console does only when asked, and old ones never."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.WinDLL("kernel32"), ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(terminal.fileno()))
        is_console = kernel.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(is_console and kernel.SetConsoleMode(handle, mode.value | _WINDOWS_ESCAPE_MODES))
    return True


def is_dumb() -> bool:
    """Whether `TERM` says that the terminal can only print lines."""
    return os.environ.get("TERM", "").lower() in ("dumb", "unknown")


def is_capable(stream: TextIO | None) -> bool:
    """Whether this is a terminal that can move its cursor."""
    if stream is None or not stream.isatty() or is_dumb():
        return False
    return stream is sys.stdin or _turn_on_escapes(stream)


def can_draw() -> bool:
    """Whether standard output can show more signs than ASCII has."""
    if sys.stdout is None or "utf" not in (sys.stdout.encoding or "").lower():
        return False
    if sys.platform == "win32" or not sys.stdout.isatty():
        return True
    if os.environ.get("TERM", "").startswith("linux"):  # The Linux console's font has no half blocks.
        return False
    # In Python's UTF-8 mode the stream's encoding says nothing about the terminal, but the locale does.
    # Its name counts too, because one that came over ssh may not be installed here.
    return any("utf" in name.lower() for name in (locale.getencoding(), os.environ.get("LC_ALL", "")))


def write(text: str | bytes) -> None:
    """Put exactly this on standard output. If it is full or closed, the command says so and exits with 1."""
    if sys.stdout is None:
        raise click.ClickException("Cannot write the output: it is closed.")
    try:
        click.echo(text, nl=False)
    except OSError as error:
        _discard(sys.stdout)
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second.
            raise click.exceptions.Exit(1) from None  # The reader, such as `head`, has all that it wants.
        raise click.ClickException(f"Cannot write the output: {error.strerror}.") from None


def print_error(text: str, *, end: str = "\n") -> None:
    """Print to error output. If that fails there is nowhere to say so, and the command goes on."""
    try:
        click.echo(text + end, nl=False, err=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Send what is still buffered nowhere. Python would try it again at exit, and complain."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123 (a device, not a path)
        os.dup2(nowhere.fileno(), stream.fileno())


def print_json(value: object) -> None:
    """Print a value as one line of JSON."""
    write(json.dumps(value) + "\n")


def warn(message: str) -> None:
    """Print a warning to error output, with any control characters made harmless."""
    print_error(f"Warning: {printable(message)}")


def say(text: str, *, end: str = "\n") -> None:
    """Print text, with its signs in ASCII if that is all that the terminal can show."""
    write((text if can_draw() else to_ascii(text)) + end)


def print_table(report: "RenderableType") -> None:
    """Print a Rich table or chart, with no spaces at the ends of its lines."""
    from rich.console import Console  # It takes 30 ms, which a command that prints only sentences can save.

    console = Console(
        file=io.StringIO(),
        force_terminal=is_capable(sys.stdout),
        legacy_windows=False,  # Rich would take a pipe for an old console, and draw differently.
        highlight=False,
    )
    with console.capture() as capture:
        console.print(report)
    say("\n".join(line.rstrip() for line in capture.get().splitlines()))


def is_typed() -> bool:
    """Whether somebody is at a terminal, to read a question and type its answer."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def ask(question: str) -> str:
    """Print the question and read a line, cutting a very long one short. Raises `EOFError` when input ends."""
    say(question, end=" " if is_typed() else "\n")
    line = rest = read_line()
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = read_line()
    if not line:
        raise EOFError
    return line.lstrip("\ufeff")


def can_ask() -> bool:
    """Whether answers come from a terminal, wherever the output goes."""
    return bool(sys.stdin and sys.stdin.isatty())


def confirm(question: Question) -> None:
    """Go on only if somebody at a terminal answers yes. Anywhere else, the command needs `--yes`."""
    if not can_ask():
        say(question.words)
        raise ShutboxError("Nothing was changed. There is no terminal to ask at, so add --yes to go ahead.")
    if ask(f"{question.in_full} [y/N]:").strip().lower() not in ("y", "yes"):
        raise click.Abort


def make_change(change: Change, *, is_agreed: bool) -> None:
    """Make a change to the user's data, asking first unless a flag has answered already."""
    if change.question and not is_agreed:
        confirm(change.question)
    elif change.question and change.question.is_statement:  # A script's log should say what went.
        say(change.question.words)
    say(change.carry_out())


def read_line() -> str:
    try:
        return sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    except OSError:  # The terminal has gone, or `nohup` has made input unreadable.
        return ""
