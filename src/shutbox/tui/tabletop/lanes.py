"""A lane for each player, where everyone has a box in play. No lane moves, so all can think at once."""

from rich.cells import cell_len
from textual.geometry import Region, clamp

from shutbox.engine.rules import Rules
from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.tabletop.players import bars_of, shortened
from shutbox.tui.tabletop.rack import SKINS
from shutbox.tui.tabletop.small_tiles import draw_tiles_to_fit
from shutbox.tui.tabletop.views import Card, LanesView, RackView


class Lanes(Picture[LanesView]):
    """A click on a tile of the player on turn runs the screen's `tile` action."""

    def draw(self, canvas: Canvas, view: LanesView) -> None:
        height = canvas.height // len(view.cards)
        for seat, card in enumerate(view.cards):
            shade = "tile-deep-shadow" if height == 1 and seat % 2 else "tile-shadow"  # Or the lanes would merge.
            rack = view.rack if card.is_playing else RackView(view.rack.rules, card.board or 0, shade=shade)
            canvas.stamp(Region(0, seat * height, canvas.width, height), _draw_lane, card, rack)


def _draw_lane(canvas: Canvas, card: Card, rack: RackView) -> None:
    skin, colour = SKINS[canvas.look.skin], colour_of(card.badge)
    narrowest = 15 if canvas.height > 1 else 19  # In a single row, the figure stands beside the name.
    plate, box = canvas.area.split_vertical(clamp(canvas.width // 5 + 1, narrowest, 24))
    canvas.fill(plate, colour if card.is_playing else "panel")
    canvas.fill(box, colour if card.is_playing else skin.frame)
    canvas.fill(box.shrink((0, 2, 0, 0)), skin.inside)
    _draw_plate(canvas, plate.shrink((0, 1, 0, 1)), card, rack.rules)
    if card.is_playing or card.board is not None:
        for tile, region in draw_tiles_to_fit(canvas, box.shrink((0, 2, 0, 1)), rack):
            if card.is_playing:
                canvas.on_click(region, f"tile({tile})", once=True)


def _draw_plate(canvas: Canvas, area: Region, card: Card, rules: Rules) -> None:
    """The name, and under it as much as fits. A total or a chance is worth more than the status."""
    bars = bars_of(card, rules, "text")
    status = card.status if cell_len(card.status) <= area.width - 2 else card.brief_status
    details, beside = [line for line in (status, *(bar.words for bar in bars)) if line], ""
    if area.height > 1:
        details = details[1 - area.height :]
    else:
        details, beside = [], bars[-1].brief_words if bars else card.brief_status
    name = shortened(card.name, area.width - 2 - (len(beside) + 1 if beside else 0))
    top = area.y + (area.height - 1 - len(details)) // 2
    ink = "ink" if card.is_playing else "muted"
    name_ink = ink if card.is_playing or card.board is None else colour_of(card.badge)
    canvas.write(area.x, top, f"{symbol_of(card.badge)} {name}", name_ink, bold=True)
    canvas.write_right(area.right, top, beside, ink)
    for y, line in enumerate(details, start=top + 1):
        canvas.write(area.x + 2, y, cropped(line, area.width - 2), ink)
