"""The whole table: it shares out the window's rows and columns, and hands each widget its part of a frame."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.widget import Widget

from shutbox.tui.kit.picture import Prompt
from shutbox.tui.tabletop.lanes import Lanes
from shutbox.tui.tabletop.picker import Picker
from shutbox.tui.tabletop.players import Banner, Cards, rows_of_cards
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.tray import StarRow, Tray
from shutbox.tui.tabletop.views import CardsView, Frame, LanesView, StarsView

_LEAST_FOR_SIDE_CARDS = 112
_WIDEST_BOX = 150
_LEAST_TRAY = 4


class Tabletop(Container):
    def __init__(self, frame: Frame, *, has_stars: bool = False, id: str | None = None) -> None:
        """The row of stars is built only if `has_stars`, because its buttons are slow to mount."""
        super().__init__(id=id)
        self.frame = frame
        self.banner, self.tray = Banner(frame.banner), Tray(frame.tray)
        self.rack = Lanes(LanesView(frame.rack, frame.cards.cards)) if frame.has_lanes else Rack(frame.rack)
        self.prompt, self.picker, self.cards = Prompt(frame.prompt), Picker(frame.picker), Cards(frame.cards)
        self.stars = StarRow(StarsView(0)) if has_stars else None
        self._laid_out: tuple[Size, int, dict[str, int]] | None = None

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
        self.frame = frame
        self.banner.view, self.prompt.view, self.picker.view = frame.banner, frame.prompt, frame.picker
        if isinstance(self.rack, Lanes):
            self.rack.view = LanesView(frame.rack, frame.cards.cards)
            self.cards.view = CardsView(frame.rack.rules, notes=(frame.cards.caption,))
        else:
            self.rack.view, self.cards.view = frame.rack, frame.cards
        if self.is_attached:
            self._share_room()  # First, since the buttons take their height from their pictures'.
        self.tray.show(frame.tray)
        if self.stars:
            self.picker.display, self.stars.display = frame.stars is None, frame.stars is not None
            if frame.stars is not None:
                self.stars.show(frame.stars)

    def _share_room(self) -> None:
        window, frame = self.app.size - (0, 1), self.frame  # The bar of keys has the last row.
        has_side = len(frame.cards.cards) > 1 and not frame.has_lanes and window.width >= _LEAST_FOR_SIDE_CARDS
        side = min(max(window.width * 3 // 10, 32), 64) if has_side else 0
        width = min(window.width - side, _WIDEST_BOX)
        rows = _share_rows(frame, width, window.height, has_side=has_side)
        if self.stars and not (frame.cards.cards or frame.cards.notes):  # With that row, stars can be drawn large.
            rows["picker"] += rows["cards"]
            rows["cards"] = 0
        if self._laid_out == (window, side, rows):
            return
        self._laid_out = window, side, rows
        left = (window.width - side - width) // 2
        self.banner.styles.height = rows["banner"]
        column: dict[Widget, str] = {self.rack: "rack", self.tray: "tray", self.prompt: "prompt", self.picker: "picker"}
        if self.stars:
            column[self.stars] = "picker"
        for widget, part in column.items():
            widget.styles.height, widget.styles.width, widget.styles.margin = rows[part], width, (0, 0, 0, left)
        cards = self.cards.styles
        if has_side:
            cards.position, cards.offset = "absolute", (window.width - side + 1, rows["banner"])
            cards.width, cards.height, cards.margin = side - 1, window.height - rows["banner"], (0, 0)
        else:
            cards.position, cards.offset = "relative", (0, 0)
            cards.width, cards.height, cards.margin = width, rows["cards"], (0, 0, 0, left)


_Wishes = list[tuple[str, int]]
"""The parts of the table, each with a number of rows that it would like, the most pressing first."""


def _share_rows(frame: Frame, width: int, height: int, *, has_side: bool) -> dict[str, int]:
    """Every part gets the least that it needs. Then the rows that are left go where they do most good.

    With `has_side`, the cards stand beside the box and need no rows.
    """
    rows = {"banner": 1, "tray": _LEAST_TRAY, "prompt": 1 if width >= 80 else 2, "picker": 1}
    for part, wanted in _wishes_with_lanes(frame) if frame.has_lanes else _wishes(frame, has_side=has_side):
        rows.setdefault(part, wanted)  # The first wish of the rack, and of the cards, is the least that it needs.
        if wanted > rows[part] and sum(rows.values()) - rows[part] + wanted <= height:
            rows[part] = wanted
    rows["picker"] += max(height - sum(rows.values()), 0)
    prompt_needs = Prompt.rows_for(frame.prompt, width)
    last_lender = ("tray", rows["tray"] - _LEAST_TRAY) if frame.has_lanes else ("rack", 2)
    for lender, most in (("picker", rows["picker"] - 1), last_lender):  # A long prompt borrows what it lacks.
        lent = min(max(prompt_needs - rows["prompt"], 0), most)
        rows[lender] -= lent
        rows["prompt"] += lent
    return rows


def _wishes(frame: Frame, *, has_side: bool) -> _Wishes:
    players, has_chances, has_figures = max(len(frame.cards.cards), 1), frame.cards.has_chances, frame.has_figures
    card_rows = 0 if has_side else rows_of_cards(players)
    lines_in_a_card = (1, 2, 3, 4 if has_chances else 3) if players > 1 else (1, 1, 1, 1)
    caption_rows = 1 if frame.cards.caption and not has_side else 0
    cards = [card_rows * lines + caption_rows for lines in lines_in_a_card]
    rack = (5, 7, 8, 10, 12, 14, 19) if frame.rack.rules.rows == 1 else (7, 9, 11, 14, 16, 22, 24)
    return [
        ("rack", rack[0]), ("cards", cards[0]), ("cards", cards[1 if has_chances else 0]),
        ("picker", 2 if has_figures else 1), ("rack", rack[1]), ("cards", cards[1]), ("tray", 6), ("banner", 3),
        ("picker", 2), ("picker", 4 if has_figures else 2), ("rack", rack[2]), ("cards", cards[2]),
        ("cards", cards[3]), ("tray", 7), ("rack", rack[3]), ("banner", 4), ("prompt", 2), ("tray", 9), ("picker", 4),
        ("rack", rack[4]), ("prompt", 3), ("rack", rack[5]), ("tray", 12), ("picker", 5), ("banner", 7), ("tray", 15),
        ("rack", rack[6]), ("picker", 8),
    ]  # fmt: skip


def _wishes_with_lanes(frame: Frame) -> _Wishes:
    """The rack is all the lanes, and the cards are only the caption of the chances."""
    rows, has_figures = frame.rack.rules.rows, frame.has_figures
    has_caption = frame.cards.caption or (frame.cards.has_chances and len(frame.cards.cards) > 2)
    heights = (1, 2, 3, 6, 7, 10) if rows == 1 else (1, 2, 3, 4, 6, 11)
    lanes = [len(frame.cards.cards) * height for height in heights]
    return [
        ("rack", lanes[0]), ("cards", 1 if has_caption else 0), ("picker", 2 if has_figures else 1),
        ("rack", lanes[rows - 1]), ("banner", 3), ("rack", lanes[1]), ("tray", 6), ("picker", 4 if has_figures else 1),
        ("rack", lanes[2]), ("rack", lanes[3]), ("picker", 2), ("tray", 7), ("tray", 9), ("banner", 4),
        ("rack", lanes[4]), ("prompt", 2), ("rack", lanes[5]), ("picker", 4), ("tray", 12), ("prompt", 3),
        ("banner", 7), ("tray", 15),
    ]  # fmt: skip
