"""Plain mode's way to the player and back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from shutbox.engine.errors import ShutboxError
from shutbox.reports.aloud import spoken


@dataclass(frozen=True)
class Voice:
    """Prints lines and asks for them, with words in place of signs. `names` are left as they are written."""

    print_line: Callable[[str], None]
    read_line: Callable[[str], str]
    names: Sequence[str] = ()

    def say(self, *lines: str | None) -> None:
        """Print each line that is neither empty nor None."""
        for line in filter(None, lines):
            self.print_line(spoken(line, self.names))

    def say_in_a_line(self, *parts: str | None) -> None:
        """Print all this as one line, which a screen reader reads in one go."""
        self.say(" ".join(filter(None, parts)).replace("\n", " "))

    def refuse(self, error: ShutboxError) -> None:
        """Say why a line would not do."""
        self.print_line(spoken(str(error), self.names, is_about_sums=True))

    def ask(self, question: str) -> str:
        """The answer in lower case, with single spaces. Raises `EOFError` if the input ends or the player quits."""
        line = " ".join(self.read_line(spoken(question, self.names)).lower().split())
        if line in ("q", "quit"):
            raise EOFError
        return line
