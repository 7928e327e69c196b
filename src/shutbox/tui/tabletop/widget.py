"""The whole table: it shares out the room and hands each widget its part of a frame."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.widget import Widget

from shutbox.tui.kit.prompt import Prompt
from shutbox.tui.tabletop.banner import Banner
from shutbox.tui.tabletop.cards import Cards
from shutbox.tui.tabletop.layout import Layout, lay_out
from shutbox.tui.tabletop.picker import Picker
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.stars import StarRow
from shutbox.tui.tabletop.tray import Tray
from shutbox.tui.tabletop.views import Frame

_WIDEST_BOX = 150


class Tabletop(Container):
    """Shows a `Frame`."""

    def __init__(self, frame: Frame, *, has_stars: bool = False, id: str | None = None) -> None:
        """Only a table that `has_stars` can show them. The others are spared the time that their buttons take."""
        super().__init__(id=id)
        self.frame = frame
        self.banner, self.rack, self.tray = Banner(frame.banner), Rack(frame.rack), Tray(frame.tray)
        self.prompt, self.picker, self.cards = Prompt(frame.prompt), Picker(frame.picker), Cards(frame.cards)
        self.stars = StarRow() if has_stars else None
        self._laid_out: tuple[Size, Layout] | None = None

    def compose(self) -> ComposeResult:
        self._share_room()  # Before the first paint, so that it is right the first time.
        yield from (self.banner, self.rack, self.tray, self.prompt, self.picker)
        if self.stars:
            self._show_stars()
            yield self.stars
        yield self.cards

    def on_mount(self) -> None:
        # The style sheet hides this container, and a hidden widget is sent no `Resize`.
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._share_room())

    def show(self, frame: Frame) -> None:
        """Hand each widget its part of the frame."""
        self.frame = frame
        self.banner.view, self.rack.view, self.prompt.view = frame.banner, frame.rack, frame.prompt
        self.picker.view, self.cards.view = frame.picker, frame.cards
        self.tray.show(frame.tray)
        if self.is_attached:
            self._share_room()
        self._show_stars()

    def _show_stars(self) -> None:
        if self.stars:
            self.picker.display, self.stars.display = self.frame.stars is None, self.frame.stars is not None
            if self.frame.stars is not None:
                self.stars.show(self.frame.stars)

    def _share_room(self) -> None:
        window, frame = self.app.size - (0, 1), self.frame  # The bar of keys has the last row.
        layout = lay_out(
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
        self.tray.show(frame.tray)
        self._show_stars()
