"""A progress bar on standard error."""

from shutbox.cli.output import tell

_CLEAR_LINE = "\r\x1b[K"
_CELLS = 20


class ProgressBar:
    """One line that is drawn over itself. It is ASCII, since error output need not share the output's encoding."""

    def __init__(self) -> None:
        self._on_show = ""

    def draw(self, done: float, caption: str) -> None:
        """Show this part of the work as done, from 0 to 1."""
        self._replace(f"[{'#' * int(done * _CELLS):-<{_CELLS}}] {caption}")

    def clear(self) -> None:
        """Leave the line empty, if anything was drawn."""
        self._replace("")

    def _replace(self, line: str) -> None:
        if line != self._on_show:
            self._on_show = line
            tell(_CLEAR_LINE + line, end="")
