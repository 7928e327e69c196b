"""A heading in big lettering."""

from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.lettering import write_big
from shutbox.tui.kit.picture import Picture


class Title(Picture[str]):
    """Words as large as there is room for."""

    def draw(self, canvas: Canvas, view: str) -> None:
        write_big(canvas, canvas.area, view, "accent")
