"""A whole box that nobody is playing on: the picture on the home screen, in a lesson or in a preview."""

from typing import NamedTuple

from textual.geometry import Region, Size

from shutbox.engine.dice import Faces
from shutbox.tui.kit.big_letters import write_big
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.dice import die_size, draw_die
from shutbox.tui.tabletop.rack import SKINS, draw_rack_frame, draw_tiles
from shutbox.tui.tabletop.small_tiles import draw_small_tiles
from shutbox.tui.tabletop.views import RackView

_LEAST_HEIGHT_FOR_A_FRAME, _LEAST_HEIGHT_FOR_IDLE_DICE = 5, 18


class StillView(NamedTuple):
    rack: RackView
    faces: Faces = ()
    caption: str = ""
    """Dice without a caption are decoration, and are left out of a short picture."""


class Still(Picture[StillView]):
    """The box, as large as the widget."""

    def draw(self, canvas: Canvas, view: StillView) -> None:
        if canvas.height < _LEAST_HEIGHT_FOR_A_FRAME:
            skin = SKINS[canvas.look.skin]
            canvas.fill(canvas.area, skin.frame)
            canvas.fill(canvas.area.shrink((0, 1, 0, 1)), skin.inside)
            draw_small_tiles(canvas, canvas.area.shrink((0, 2, 0, 2)), view.rack)
            return
        has_felt = view.caption or (view.faces and canvas.height >= _LEAST_HEIGHT_FOR_IDLE_DICE)
        felt_rows = (canvas.height - 3) // 2 if has_felt else 0
        inside = canvas.area.shrink((1, 2, 1, 2))
        felt = Region(inside.x, inside.bottom - felt_rows, inside.width, felt_rows)
        # The tiles stand on a ledge: the wood between them and the felt, or else the foot of the box.
        ledge = felt.y - 1 if has_felt else inside.bottom
        rack = Region(inside.x, inside.y, inside.width, ledge - inside.y)
        draw_rack_frame(canvas, rack)
        if canvas.outlined:
            canvas.outline(canvas.area, "wood-mark")
        elif SKINS[canvas.look.skin].frame == "wood":
            canvas.edge(0, canvas.height - 1, canvas.width, "wood-shadow", upper=False)
        draw_tiles(canvas, rack.grow((0, 0, 1, 0)), view.rack)
        if has_felt:
            _draw_felt(canvas, felt, view)


def _draw_felt(canvas: Canvas, felt: Region, view: StillView) -> None:
    canvas.fill(felt, "felt")
    canvas.edge(felt.x, felt.y, felt.width, "felt-shadow", upper=True)
    die = die_size(Size(felt.width, felt.height - 2))
    pitch = die.width + 2
    dice_width = pitch * len(view.faces)
    left = felt.x + (felt.width // 12 if view.caption else (felt.width - dice_width) // 2 + 1)
    top = felt.y + (felt.height - die.height) // 2
    for place, face in enumerate(view.faces):
        canvas.stamp(Region(left + place * pitch, top, *die), draw_die, face)
    taken = left + dice_width - felt.x if view.faces else 0
    if view.caption:
        write_big(canvas, felt.shrink((1, 3, 1, taken + 3)), view.caption, "felt-text", most=2)
