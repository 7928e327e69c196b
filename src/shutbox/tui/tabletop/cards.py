"""A card for each player: their box, their score, and how near they are to the limit."""

from rich.cells import cell_len
from textual.geometry import Region

from shutbox.engine.rules import Rules
from shutbox.reports.cells import cropped
from shutbox.reports.figures import percent
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.marks import colour_of, symbol_of
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.layout import rows_of_cards
from shutbox.tui.tabletop.miniature import draw_miniature
from shutbox.tui.tabletop.views import Card, CardsView

_TALLEST_CARD = 17
_NEARLY_OUT = 0.8


class Cards(Picture[CardsView]):
    """A column beside the box in a wide window, and otherwise a row or two under it."""

    def draw(self, canvas: Canvas, view: CardsView) -> None:
        canvas.write(2, canvas.height - 1, cropped(" · ".join(view.notes), canvas.width - 3), "muted")
        if not view.cards:
            return
        is_column = canvas.height >= 2 * len(view.cards) and canvas.width < self.app.size.width
        rows = len(view.cards) if is_column else rows_of_cards(len(view.cards))
        across = -(-len(view.cards) // rows)
        width, height = (canvas.width + 1) // across, min(canvas.height // rows, _TALLEST_CARD)
        gap = 1 if height > 3 else 0
        for index, card in enumerate(view.cards):
            row, column = divmod(index, across)
            canvas.stamp(Region(column * width, row * height, width - 1, height - gap), _draw_card, card, view.rules)


def _draw_card(canvas: Canvas, card: Card, rules: Rules) -> None:
    colour = "muted" if card.board is None else colour_of(card.mark)
    canvas.fill(canvas.area, "panel")
    for y in range(canvas.height):
        canvas.write(0, y, "█" if card.is_playing else "│" if canvas.outlined else "▌", colour)
    margin = 1 if canvas.width >= 24 else 0
    inside = canvas.area.shrink((canvas.height > 5, margin, canvas.height > 6, 1 + margin))

    bars = []
    if card.total:
        is_nearly_out = (card.progress or 0) >= _NEARLY_OUT and card.board is not None
        bars.append((card.total, card.progress, "bad" if is_nearly_out else colour))
    if card.chance is not None:
        bars.append((f"wins {percent(card.chance, 0)}", card.chance, "accent"))
    shown = bars[: inside.height - 1]
    # A figure that gets no row of its own is worth more than the status.
    _draw_name(canvas, inside, card, bars[-1][0] if len(shown) < len(bars) else card.status, colour)
    for y, bar in enumerate(shown, start=inside.bottom - len(shown)):
        _draw_bar(canvas, Region(inside.x, y, inside.width, 1), *bar)
    box = inside.shrink((1, 0, len(shown), 0))
    if card.board is not None and box.height:
        draw_miniature(canvas, box, rules, card.board)


def _draw_name(canvas: Canvas, area: Region, card: Card, status: str, colour: str) -> None:
    if cell_len(status) + min(cell_len(card.name), 8) + 3 > area.width:
        status = card.brief_status if status == card.status else status
    name = _shortened(card.name, area.width - 2 - (cell_len(status) + 1 if status else 0))
    canvas.write(area.x, area.y, f"{symbol_of(card.mark)} {name}", colour, bold=True)
    canvas.write_right(area.right, area.y, status, "text" if card.is_playing else "muted")


def _shortened(name: str, width: int) -> str:
    """Keeps the last letter, which tells Player 2 from Player 3."""
    return name if cell_len(name) <= width else cropped(name[:-1] + "…", width - cell_len(name[-1])) + name[-1]


def _draw_bar(canvas: Canvas, row: Region, words: str, share: float | None, colour: str) -> None:
    canvas.write_right(row.right, row.y, cropped(words, row.width))
    length = row.width - max(len(words), 9) - 1
    if share is not None and length > 1:
        filled = round(min(share, 1) * length)
        canvas.write(row.x, row.y, ("─" if canvas.has_shades and not canvas.outlined else "·") * length, "track")
        canvas.write(row.x, row.y, ("=" if canvas.outlined else "━") * filled, colour)
