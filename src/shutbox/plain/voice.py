"""Plain mode's input and output: printing lines, and reading answers."""

from collections.abc import Callable
from typing import NamedTuple

from shutbox.text.digits import LATIN_LETTERS, with_ascii_digits, with_azerty_digits
from shutbox.text.question import Question


class Voice(NamedTuple):
    """Prints lines and asks for them."""

    print_line: Callable[[str], None]
    read_line: Callable[[str], str]
    confirms: Callable[[], bool] = lambda: False
    """Whether questions are put before a step that costs something. A script could not know when one comes."""

    def say(self, *lines: str | None) -> None:
        """Print each line that is neither empty nor None."""
        for line in filter(None, lines):
            self.print_line(line)

    def say_in_a_line(self, *parts: str | None) -> None:
        """Print all this as one line, which a screen reader reads in one go."""
        self.say(" ".join(filter(None, parts)).replace("\n", " "))

    def ask(self, question: str) -> str:
        """The answer in lower case, with single spaces and ASCII digits. Raises `EOFError` on quitting or no input."""
        line = " ".join(self.read_line(question).lower().split())
        line = LATIN_LETTERS.get(line, line)  # A command of one letter is its key, on any layout.
        if line in ("q", "quit"):
            raise EOFError
        return with_ascii_digits(with_azerty_digits(line))

    def ask_yes_or_no(self, question: str) -> bool:
        line = ""
        while line not in ("y", "yes", "n", "no"):
            line = self.ask(f"{question} Type yes or no:")
        return line.startswith("y")

    def confirm(self, question: Question | None) -> bool:
        """Whether to go ahead. It is yes if there is no question, or nobody to ask."""
        return question is None or not self.confirms() or self.ask_yes_or_no(question.in_full)
