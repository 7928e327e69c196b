"""Whose turn it is, to be read from across the room."""

from rich.cells import cell_len

from shutbox.text.tables import cropped
from shutbox.tui.kit.big_letters import largest_lines
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.tabletop.views import BannerView


class Banner(Picture[BannerView]):
    """A band in the current player's colour, with their name and their goal."""

    def draw(self, canvas: Canvas, view: BannerView) -> None:
        canvas.fill(canvas.area, colour_of(view.badge))
        margin, middle = 1 if canvas.height == 1 else 2, (canvas.height - 1) // 2
        name = largest_lines(canvas, view.name, canvas.area.crop_size((canvas.width * 2 // 5, canvas.height)), most=2)
        x = margin
        for y, line in enumerate(name, start=(canvas.height - len(name)) // 2):
            x = canvas.write(margin, y, line, "ink") + 3
        words = view.status if name else f"{view.name}  {view.status}".rstrip()
        x = canvas.write(x, middle, f"{symbol_of(view.badge)} {words}", "ink", bold=True)

        room, end = canvas.width - x - margin - 2, canvas.width - margin
        if canvas.height > 1:
            canvas.write_right(end, middle, cropped(view.subject, room), "ink", bold=True)
            canvas.write_right(end, middle + 1, cropped(view.goal, canvas.width * 3 // 5 - 4), "ink")
        else:
            both = " · ".join(filter(None, (view.subject, view.goal)))
            canvas.write_right(end, 0, both if cell_len(both) <= room else cropped(view.goal or both, room), "ink")
