"""The players: a banner for the one on turn, and for each a card with their box, their score and their chance."""

from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, as_list, number_on
from shutbox.text.numbers import percent
from shutbox.text.tables import cropped
from shutbox.tui.kit.big_letters import largest_lines
from shutbox.tui.kit.canvas import Canvas, draw_gauge, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.tabletop.rack import SKINS, draw_tiles, rows_of_tiles
from shutbox.tui.tabletop.small_tiles import draw_small_tiles
from shutbox.tui.tabletop.views import BannerView, Card, CardsView, RackView

_TALLEST_CARD = 17
_CARDS_ACROSS = 4
_NEARLY_OUT = 0.8
_WORDS_WIDTH = len("wins 100%")


class Banner(Picture[BannerView]):
    """A band in the current player's colour, with their name and their goal, to be read from across the room."""

    def draw(self, canvas: Canvas, view: BannerView) -> None:
        canvas.stamp(canvas.area, _draw_banner, view)  # With a roll each, the same few come round and round.


def _draw_banner(canvas: Canvas, view: BannerView) -> None:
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


class Bar(NamedTuple):
    words: str
    brief_words: str
    """To stand in for the whole bar on a card that has no row for it."""
    share: float | None
    colour: str


def rows_of_cards(players: int) -> int:
    """How many rows the cards make when they lie under the box."""
    return -(-players // _CARDS_ACROSS)


class Cards(Picture[CardsView]):
    """A column beside the box in a wide window, and otherwise a row or two under it."""

    def draw(self, canvas: Canvas, view: CardsView) -> None:
        canvas.write(2, canvas.height - 1, cropped(" · ".join(view.notes), canvas.width - 3), "muted")
        if not view.cards:
            return
        caption = wrapped(view.caption, canvas.width - 2) if view.caption else []
        room = canvas.height - len(caption)
        is_column = room >= 2 * len(view.cards) and canvas.width < self.app.size.width
        rows = len(view.cards) if is_column else rows_of_cards(len(view.cards))
        across = -(-len(view.cards) // rows)
        width, height = (canvas.width + 1) // across, min(room // rows, _TALLEST_CARD)
        gap = 1 if height > (4 if view.has_chances else 3) else 0
        for index, card in enumerate(view.cards):
            row, column = divmod(index, across)
            canvas.stamp(Region(column * width, row * height, width - 1, height - gap), _draw_card, card, view.rules)
        for y, line in enumerate(caption, start=rows * height - gap):
            canvas.write(2, y, line, "muted")


def _draw_card(canvas: Canvas, card: Card, rules: Rules) -> None:
    colour = "muted" if card.board is None else colour_of(card.badge)
    canvas.fill(canvas.area, "panel")
    for y in range(canvas.height):
        canvas.write(0, y, "█" if card.is_playing else "│" if canvas.outlined else "▌", colour)
    margin = 1 if canvas.width >= 24 else 0
    inside = canvas.area.shrink((canvas.height > 5, margin, canvas.height > 6, 1 + margin))

    bars, spare_rows = bars_of(card, rules, colour), inside.height - 1
    status, brief_status = card.status, card.brief_status
    if len(bars) > spare_rows:  # A figure that gets no row of its own is worth more than the status.
        status, brief_status = bars[0 if spare_rows else -1][:2]
        bars = bars[len(bars) - spare_rows :]
    _draw_name(canvas, inside, card._replace(status=status, brief_status=brief_status), colour)
    for y, bar in enumerate(bars, start=inside.bottom - len(bars)):
        _draw_bar(canvas, Region(inside.x, y, inside.width, 1), bar)
    box = inside.shrink((1, 0, len(bars), 0))
    if card.board is None or not box.height:
        return
    if box.height > 1 or card.chance is None:
        _draw_miniature(canvas, box, rules, card.board)
    elif not card.is_playing and card.board != rules.fresh_board:
        # Tiles would crowd the bar. The box in play is on the table, and a fresh one says nothing.
        numbers = as_list(card.board)
        canvas.write(box.x, box.y, numbers if len(numbers) <= box.width else f"{card.board.bit_count()} open", "muted")


def bars_of(card: Card, rules: Rules, colour: str) -> list[Bar]:
    """The total and then the chance to win, as far as the card has them."""
    bars = []
    brief = card.brief_status if card.board is None else str(card.total)
    if limit := rules.contest.limit:
        used = card.total / limit
        is_nearly_out = used >= _NEARLY_OUT and card.board is not None and not rules.contest.high_wins
        bars.append(Bar(f"{card.total} of {limit}", brief, used, "bad" if is_nearly_out else colour))
    elif not rules.is_one_round:
        bars.append(Bar(f"total {card.total}", brief, None, colour))
    if card.chance is not None:
        figure = "…" if card.is_chance_outdated else percent(card.chance, 0)
        bars.append(Bar(f"wins {figure:>3}", figure, card.chance, "muted" if card.is_chance_outdated else "accent"))
    return bars


def _draw_name(canvas: Canvas, area: Region, card: Card, colour: str) -> None:
    status = card.status
    if cell_len(status) + min(cell_len(card.name), 8) + 3 > area.width:
        status = card.brief_status
    name = shortened(card.name, area.width - 2 - (cell_len(status) + 1 if status else 0))
    canvas.write(area.x, area.y, f"{symbol_of(card.badge)} {name}", colour, bold=True)
    canvas.write_right(area.right, area.y, status, "text" if card.is_playing else "muted")


def shortened(name: str, width: int) -> str:
    """Crop a name but keep its last letter, which tells Player 2 from Player 3."""
    return name if cell_len(name) <= width else cropped(name[:-1] + "…", width - cell_len(name[-1])) + name[-1]


def _draw_bar(canvas: Canvas, row: Region, bar: Bar) -> None:
    canvas.write_right(row.right, row.y, cropped(bar.words, row.width))
    length = row.width - max(len(bar.words), _WORDS_WIDTH) - 1
    if bar.share is not None and length > 1:
        draw_gauge(canvas, Region(row.x, row.y, length, 1), bar.share, bar.colour)


def _draw_miniature(canvas: Canvas, area: Region, rules: Rules, board: Tiles) -> None:
    """Draw a player's box in the largest form that fits: full tiles, small tiles, a line of digits, or a count."""
    if area.height >= 4 * rules.rows + 2 and area.width >= 4 * rules.tiles + 3:
        canvas.fill(area.shrink((1, 0, 1, 0)), SKINS[canvas.look.skin].inside)
        draw_tiles(canvas, area.shrink((1, 0, 0, 0)), RackView(rules, board))
    elif area.height >= rules.rows and area.width >= 3 * rules.tiles - 1:
        canvas.fill(area, SKINS[canvas.look.skin].inside)
        draw_small_tiles(canvas, area, RackView(rules, board))
    else:
        digits = "/".join(_digits(tiles, board) for tiles in reversed(rows_of_tiles(rules)))
        canvas.write(area.x, area.y, digits if len(digits) <= area.width else f"{board.bit_count()} open", "muted")


def _digits(tiles: list[Tiles], board: Tiles) -> str:
    """The row of tiles as text, such as `123·5678·`."""
    signs = [str(number_on(tile)) if tile & board else "·" for tile in tiles]
    return "".join(sign.rjust(3) if number_on(tile) > 9 else sign for sign, tile in zip(signs, tiles, strict=True))
