"""A score on big tiles, with the result under it."""

from typing import NamedTuple

from textual.geometry import Region

from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.skins import SKINS, TileLook


class BannerView(NamedTuple):
    """A score, and the sentence that goes under it."""

    digits: str
    sentence: str


class Banner(Picture[BannerView]):
    """The headline of the result."""

    def draw(self, canvas: Canvas, view: BannerView) -> None:
        canvas.fill(canvas.area, "wood")
        lines = wrapped(view.sentence, canvas.width - 6)
        above, below = canvas.area.split_horizontal(-len(lines) - 1)
        canvas.fill(below.shrink((0, 2, 1, 2)), "felt")
        canvas.write_centred(below.shrink((0, 0, 1, 0)), lines, "felt-text", bold=True)
        sizes = ((2, 12, 9), (1, 7, 5), (1, 5, 4), (0, 3, 3), (0, 2, 1))
        fitting = (s for s in sizes if s[2] <= above.height and (s[1] + 1) * len(view.digits) <= canvas.width)
        scale, width, height = next(fitting, sizes[-1])
        left = (canvas.width - (width + 1) * len(view.digits) + 1) // 2
        for place, digit in enumerate(view.digits):
            region = Region(left + place * (width + 1), (above.height - height + 1) // 2, width, height)
            SKINS["wood"].draw(canvas, region, TileLook(int(digit), "", scale, 0, picked=False, dimmed=False))
