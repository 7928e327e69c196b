"""Fitting text into terminal cells."""

from rich.cells import cell_len, set_cell_size


def cropped(text: str, width: int) -> str:
    """The text, cut off with an ellipsis if it is wider than this."""
    return text if cell_len(text) <= width else set_cell_size(text, max(width - 1, 0)) + "…"
