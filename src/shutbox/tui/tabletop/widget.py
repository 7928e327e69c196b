"""The whole table: it shares out the window's rows and columns, and hands each widget its part of a frame."""

from functools import lru_cache
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.widget import Widget

from shutbox.tui.kit.picture import Prompt
from shutbox.tui.tabletop.banner import Banner
from shutbox.tui.tabletop.cards import Cards, rows_of_cards
from shutbox.tui.tabletop.picker import Picker
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.stars import StarRow
from shutbox.tui.tabletop.tray import Tray
from shutbox.tui.tabletop.views import Frame, StarsView

_LEAST_FOR_SIDE_CARDS = 112
_WIDEST_BOX = 150


class Tabletop(Container):
    """Shows a `Frame`."""

    def __init__(self, frame: Frame, *, has_stars: bool = False, id: str | None = None) -> None:
        """The row of stars is built only if `has_stars`, because its buttons are slow to mount."""
        super().__init__(id=id)
        self.frame = frame
        self.banner, self.rack, self.tray = Banner(frame.banner), Rack(frame.rack), Tray(frame.tray)
        self.prompt, self.picker, self.cards = Prompt(frame.prompt), Picker(frame.picker), Cards(frame.cards)
        self.stars = StarRow(StarsView(0)) if has_stars else None
        self._laid_out: tuple[Size, _Layout] | None = None

    def compose(self) -> ComposeResult:
        self.show(self.frame)  # Before the first paint, so that it is right the first time.
        yield from (self.banner, self.rack, self.tray, self.prompt, self.picker)
        if self.stars:
            yield self.stars
        yield self.cards

    def on_mount(self) -> None:
        # The style sheet hides this container, and a hidden widget is sent no `Resize`.
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self.show(self.frame))

    def show(self, frame: Frame) -> None:
        """Hand each widget its part of the frame."""
        self.frame = frame
        self.banner.view, self.rack.view, self.prompt.view = frame.banner, frame.rack, frame.prompt
        self.picker.view, self.cards.view = frame.picker, frame.cards
        if self.is_attached:
            self._share_room()  # First, since the buttons take their height from their pictures'.
        self.tray.show(frame.tray)
        if self.stars:
            self.picker.display, self.stars.display = frame.stars is None, frame.stars is not None
            if frame.stars is not None:
                self.stars.show(frame.stars)

    def _share_room(self) -> None:
        window, frame = self.app.size - (0, 1), self.frame  # The bar of keys has the last row.
        layout = _lay_out(
            *window,
            players=max(len(frame.cards.cards), 1),
            tile_rows=frame.rack.rules.rows,
            has_figures=frame.has_figures,
            has_chances=frame.cards.has_chances,
            has_caption=bool(frame.cards.caption),
        )
        width = min(window.width - layout.side, _WIDEST_BOX)
        layout = layout.with_prompt_rows(Prompt.rows_for(frame.prompt, width))
        if self.stars and not (frame.cards.cards or frame.cards.notes):  # With that row, stars can be drawn large.
            layout = layout._replace(picker=layout.picker + layout.cards, cards=0)
        if self._laid_out == (window, layout):
            return
        self._laid_out = window, layout
        left = (window.width - layout.side - width) // 2
        self.banner.styles.height = layout.banner
        column: dict[Widget, int] = {
            self.rack: layout.rack,
            self.tray: layout.tray,
            self.prompt: layout.prompt,
            self.picker: layout.picker,
        }
        if self.stars:
            column[self.stars] = layout.picker
        for widget, rows in column.items():
            widget.styles.height, widget.styles.width, widget.styles.margin = rows, width, (0, 0, 0, left)
        cards = self.cards.styles
        if layout.side:
            cards.position, cards.offset = "absolute", (window.width - layout.side + 1, layout.banner)
            cards.width, cards.height, cards.margin = layout.side - 1, window.height - layout.banner, (0, 0)
        else:
            cards.position, cards.offset = "relative", (0, 0)
            cards.width, cards.height, cards.margin = width, layout.cards, (0, 0, 0, left)


class _Layout(NamedTuple):
    """Heights in rows. The cards have `side` columns beside the box, or else `cards` rows under it."""

    banner: int
    rack: int
    tray: int
    prompt: int
    picker: int
    cards: int
    side: int

    def with_prompt_rows(self, rows: int) -> "_Layout":
        """Make room for a long prompt, with rows taken from the picker and then from the rack."""
        from_picker = min(max(rows - self.prompt, 0), self.picker - 1)
        from_rack = min(max(rows - self.prompt - from_picker, 0), 2)
        borrowed = self.prompt + from_picker + from_rack
        return self._replace(prompt=borrowed, picker=self.picker - from_picker, rack=self.rack - from_rack)


@lru_cache(maxsize=8)
def _lay_out(
    width: int,
    height: int,
    *,
    players: int,
    tile_rows: int,
    has_figures: bool,
    has_chances: bool = False,
    has_caption: bool = False,
) -> _Layout:
    """Every part gets the least that it needs. Then the rows that are left go where they do most good."""
    side = min(max(width * 3 // 10, 32), 64) if players > 1 and width >= _LEAST_FOR_SIDE_CARDS else 0
    card_rows = 0 if side else rows_of_cards(players)
    lines_in_a_card = (1, 2, 3, 4 if has_chances else 3) if players > 1 else (1, 1, 1, 1)
    caption_rows = 1 if has_caption and not side else 0
    cards = [card_rows * lines + caption_rows for lines in lines_in_a_card]
    rack = (5, 7, 8, 10, 12, 14, 19) if tile_rows == 1 else (7, 9, 11, 14, 16, 22, 24)
    prompt = 1 if width - side >= 80 else 2
    rows = {"banner": 1, "rack": rack[0], "tray": 4, "prompt": prompt, "picker": 1, "cards": cards[0]}
    wishes = [
        ("cards", cards[1 if has_chances else 0]),
        ("picker", 2 if has_figures else 1), ("rack", rack[1]), ("cards", cards[1]), ("tray", 6), ("picker", 2),
        ("rack", rack[2]), ("picker", 4 if has_figures else 2), ("banner", 3), ("cards", cards[2]),
        ("cards", cards[3]), ("tray", 7), ("rack", rack[3]), ("banner", 4), ("prompt", 2), ("tray", 9), ("picker", 4),
        ("rack", rack[4]), ("prompt", 3), ("rack", rack[5]), ("tray", 12), ("picker", 5), ("banner", 7), ("tray", 15),
        ("rack", rack[6]), ("picker", 8),
    ]  # fmt: skip
    for part, wanted in wishes:
        if wanted > rows[part] and sum(rows.values()) - rows[part] + wanted <= height:
            rows[part] = wanted
    rows["picker"] += max(height - sum(rows.values()), 0)
    return _Layout(**rows, side=side)
