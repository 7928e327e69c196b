"""The moves, as chips in a row or folded to one line. While there is no move to make, it shows the news."""

from textual import events
from textual.geometry import Region

from shutbox.engine.tiles import Tiles
from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.views import Entry, PickerView

_PAGER_WIDTH, _LEGEND_WIDTH = 11, 7


class Picker(Picture[PickerView]):
    """A click on a chip chooses its move, and a second click makes it."""

    @staticmethod
    def draw(canvas: Canvas, view: PickerView) -> None:
        area = canvas.area.shrink((0, 2, 0, 2))
        if view.entries:
            _draw_moves(canvas, area, view)
        if view.folded:
            _draw_folded(canvas, area, view.folded)
        lines = [line for news in view.news for line in wrapped(news, area.width)]
        if len(lines) > area.height:
            lines = wrapped(" ".join(view.news), area.width)
        for y, line in enumerate(lines):
            canvas.write(area.x, y, line, "muted")

    async def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        await self.screen.run_action("walk(1)")

    async def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        await self.screen.run_action("walk(-1)")


def _draw_folded(canvas: Canvas, area: Region, count: int) -> None:
    words = f"Show the {count} moves" if count > 1 else "Show the move"
    chip = Region(area.right - len(words) - 4, area.y, len(words) + 4, 1)
    canvas.fill(chip, "bar")
    x = canvas.write(chip.x + 1, chip.y, "→", "accent", bold=True)
    canvas.write(x + 1, chip.y, words, "muted")
    canvas.on_click(chip, "walk(1)")


def _draw_moves(canvas: Canvas, area: Region, view: PickerView) -> None:
    headings = list(next((entry.figures for entry in view.entries if entry.figures), {}))[: area.height - 1]
    for y, heading in enumerate(headings, start=1):
        canvas.write(area.x, y, heading, "muted")
    if headings:
        area = area.shrink((0, 0, 0, _LEGEND_WIDTH))
    # The roomiest chips that show every move at once; failing that, small ones in pages.
    shapes = [(1 + len(headings), 1)] if headings else [(3, 2), (1, 2), (1, 1)]
    for height, padding in shapes:
        pages = _pages(view.entries, area, height, padding)
        if len(pages) == 1 and height <= area.height:
            break
    else:
        pages = _pages(view.entries, area.shrink((0, _PAGER_WIDTH, 0, 0)), height, padding)
    page = next((at for at, chips in enumerate(pages) if view.chosen and view.chosen in _moves_on(chips)), 0)
    for entry, region in pages[page]:
        _draw_chip(canvas, region, entry, view.chosen, headings)
    if len(pages) > 1:
        _draw_pager(canvas, area.right, pages, page)


def _moves_on(page: list[tuple[Entry, Region]]) -> list[Tiles]:
    return [entry.move for entry, _ in page if entry.move]


def _pages(entries: tuple[Entry, ...], area: Region, height: int, padding: int) -> list[list[tuple[Entry, Region]]]:
    pages: list[list[tuple[Entry, Region]]] = [[]]
    pitch = height + 1 if area.height > 2 * height else height
    x, y = area.offset
    for entry in entries:
        texts = [_label(entry), *(entry.figures or {}).values()]
        width = min(max(map(len, texts)) + 2 * padding, area.width)
        if x + width > area.right:
            x, y = area.x, y + pitch
        if y + height > area.bottom and pages[-1]:
            pages.append([])
            x, y = area.offset
        pages[-1].append((entry, Region(x, y, width, height)))
        x += width + padding
    return pages


def _label(entry: Entry) -> str:
    return f"{entry.text} ★" if entry.is_best else entry.text


def _draw_chip(canvas: Canvas, region: Region, entry: Entry, chosen: Tiles, headings: list[str]) -> None:
    if not entry.move and not entry.figures:
        canvas.write_centred(region, [f"{entry.text}:"], "good")
        return
    is_chosen = bool(entry.move) and entry.move == chosen
    ink = "ink" if is_chosen else "good" if entry.is_best else "text"
    canvas.fill(region, "button" if is_chosen else "bar")
    figures = [(entry.figures or {})[heading] for heading in headings]
    canvas.write_centred(region, [cropped(_label(entry), region.width), *figures], ink, bold=not figures or is_chosen)
    if not canvas.has_shades:
        row = region.y if figures else region.y + region.height // 2
        canvas.write(region.x, row, "[", ink)
        canvas.write(region.right - 1, row, "]", ink)
    if entry.move:
        canvas.on_click(region, "shut" if is_chosen else f"choose({entry.move})")


def _draw_pager(canvas: Canvas, end: int, pages: list[list[tuple[Entry, Region]]], page: int) -> None:
    label = f"< {page + 1}/{len(pages)} >"
    canvas.write_right(end, 0, label, "accent", bold=True)
    for left, direction in ((end - len(label) - 1, -1), (end - 2, 1)):
        if moves := _moves_on(pages[(page + direction) % len(pages)]):
            canvas.on_click(Region(left, 0, 3, 1), f"choose({moves[0]})")
