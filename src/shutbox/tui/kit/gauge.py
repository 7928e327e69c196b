"""A thin bar that fills from the left."""

from textual.geometry import Region

from shutbox.tui.kit.canvas import Canvas


def draw_gauge(canvas: Canvas, row: Region, share: float, colour: str) -> None:
    """Fill this share of the row. The rest is drawn with another sign, so that it reads without colour."""
    filled = round(min(share, 1) * row.width)
    canvas.write(row.x, row.y, ("─" if canvas.has_shades and not canvas.outlined else "·") * row.width, "track")
    canvas.write(row.x, row.y, ("=" if canvas.outlined else "━") * filled, colour)
