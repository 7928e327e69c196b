"""The winner's name in confetti, and everyone's last box."""

from rich.cells import cell_len
from textual.geometry import Region, Size

from shutbox.text.tables import cropped
from shutbox.tui.kit.animator import draw_confetti
from shutbox.tui.kit.big_letters import largest_lines
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.result.views import Headline, Placing, SumsDone
from shutbox.tui.tabletop.stars import draw_stars

_ROOM_FOR_HEADINGS = 3
_ROWS_FOR_LARGE_STARS = 4
_MOST_ROWS_OF_STARS = 3


class Celebration(Picture[Headline]):
    """The headline, as large as it fits."""

    def draw(self, canvas: Canvas, view: Headline) -> None:
        if view.confetti:
            draw_confetti(canvas, canvas.area, view.confetti)
        room = canvas.area.shrink((canvas.height > 6, 2, canvas.height > 6, 2))
        lines = largest_lines(canvas, view.words, room, most=6) or largest_lines(canvas, view.shorter, room, most=6)
        lines = lines or [cropped(f"{symbol_of(view.badge)} {view.words}", room.width)]
        canvas.write_centred(room, [f" {line} " for line in lines], colour_of(view.badge), bold=True)


class Stars(Picture[tuple[SumsDone, ...]]):
    """How many sums each practising child did. The fewer the children, the more room their stars get."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if len(self.view) > _MOST_ROWS_OF_STARS:
            return len(_run_together(self.view, width))
        return _ROWS_FOR_LARGE_STARS if len(self.view) == 1 else len(self.view)

    def draw(self, canvas: Canvas, view: tuple[SumsDone, ...]) -> None:
        if len(view) > _MOST_ROWS_OF_STARS:
            canvas.write_centred(canvas.area, _run_together(view, canvas.width), "accent", bold=True)
            return
        if canvas.height > len(view):
            draw_stars(canvas, canvas.area.shrink((0, 0, 1, 0)), view[0].stars, centred=True)
            canvas.write_centred(Region(0, canvas.height - 1, canvas.width, 1), [view[0].words], bold=True)
            return
        middle = canvas.width // 2
        for y, child in enumerate(view):
            canvas.write_right(middle, y, cropped(child.words, middle), bold=True)
            draw_stars(canvas, Region(middle + 2, y, middle - 2, 1), child.stars)


def _run_together(children: tuple[SumsDone, ...], width: int) -> list[str]:
    lines: list[str] = []
    for child in children:
        words = f"★ {child.words}"
        if lines and cell_len(f"{lines[-1]}  {words}") <= width:
            lines[-1] += f"  {words}"
        else:
            lines.append(words)
    return lines


class Placings(Picture[tuple[Placing, ...]]):
    """A line for each player, under two headings."""

    def __init__(self, view: tuple[Placing, ...], headings: tuple[str, str]) -> None:
        super().__init__(view)
        self._headings = headings

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        is_roomy = viewport.height >= 2 * len(self.view) + 26
        return (2 * len(self.view) if is_roomy else len(self.view)) + _ROOM_FOR_HEADINGS

    def draw(self, canvas: Canvas, view: tuple[Placing, ...]) -> None:
        canvas.fill(canvas.area, "panel")
        pitch = max((canvas.height - _ROOM_FOR_HEADINGS) // len(view), 1)
        tiles_at = min(max(cell_len(placing.name) for placing in view), canvas.width // 4) + 6
        end = canvas.width - 2
        canvas.write(tiles_at, 1, self._headings[0], "muted")
        canvas.write_right(end, 1, self._headings[1], "muted")
        for row, placing in enumerate(view):
            y, name = 1 + pitch * (row + 1), cropped(placing.name, tiles_at - 6)
            canvas.write(2, y, f"{symbol_of(placing.badge)} {name}", colour_of(placing.badge), bold=True)
            score = f"★ {placing.score}" if placing.has_won else placing.score
            canvas.write_right(end, y, score, bold=placing.has_won)
            _draw_tiles(canvas, Region(tiles_at, y, end - tiles_at - len(score) - 1, 1), placing, row)


def _draw_tiles(canvas: Canvas, area: Region, placing: Placing, row: int) -> None:
    labels = [f" {tile} " for tile in placing.tiles]
    if placing.note or sum(len(label) + 1 for label in labels) > area.width:
        canvas.write(area.x, area.y, cropped(placing.note or " ".join(map(str, placing.tiles)), area.width), "muted")
        return
    x = area.x
    for label in labels:
        canvas.fill(Region(x, area.y, len(label), 1), "tile-shadow" if row % 2 else "tile")  # Or rows would merge.
        x = canvas.write(x, area.y, label, "ink", bold=True) + 1
