"""The lower half of the box: dice, the arithmetic, a practising child's stars, and the buttons beside them."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Self

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip

from shutbox.text.tables import cropped
from shutbox.tui.kit.animator import draw_confetti
from shutbox.tui.kit.big_letters import draw_stars, largest_lines
from shutbox.tui.kit.buttons import KeyButton
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture, View
from shutbox.tui.kit.views import Offer
from shutbox.tui.tabletop.dice import die_size, draw_die
from shutbox.tui.tabletop.rack import SKINS
from shutbox.tui.tabletop.views import StarsView, TrayView

_ROOM_FOR_BUTTONS, _ROOM_BESIDE_STARS = 21, 44
"""The buttons' widths and margins in tabletop.tcss, and a gap."""

_NO_OFFER = Offer("", "")


class _FirstButton(KeyButton):
    """With nothing to offer, it paints the felt behind it. Hiding it would cost a layout on every roll and move."""

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._offer.action:
            return super().render_lines(crop)
        tray = self.query_ancestor(Tray)
        return tray.render_lines(crop.translate(self.region.offset - tray.region.offset))

    def allow_focus(self) -> bool:
        return bool(self._offer.action)

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2:  # By now the button says something else, such as Roll for the next player.
            event.prevent_default()

    def press(self) -> Self:
        return super().press() if self._offer.action else self


class _PictureWithButtons(Picture[View]):
    """A picture on which up to three real buttons lie. They are reused, since mounting one is slow."""

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._buttons = [_FirstButton(_NO_OFFER, leading=True), KeyButton(_NO_OFFER), KeyButton(_NO_OFFER)]

    def compose(self) -> ComposeResult:
        yield from self._buttons

    def hand_out(self, offers: Sequence[Offer], *, tall_from: int) -> None:
        """Show a button for each offer. They are tall if the picture has at least `tall_from` rows."""
        rows = int(self.styles.height.value) if self.styles.height else 0
        for button, offer in zip_longest(self._buttons, offers):
            button.display = offer is not None
            button.styles.height = 3 if rows >= tall_from else 1
            if offer:
                button.offer(offer)


class StarRow(_PictureWithButtons[StarsView]):
    """The stars and buttons that a practising child sees in place of the list of moves."""

    def show(self, view: StarsView) -> None:
        self.view = view
        self.hand_out(view.buttons, tall_from=3)

    @staticmethod
    def draw(canvas: Canvas, view: StarsView) -> None:
        draw_stars(canvas, canvas.area.shrink((0, _ROOM_BESIDE_STARS if view.buttons else 2, 0, 2)), view.earned)


class Tray(_PictureWithButtons[TrayView]):
    def show(self, view: TrayView) -> None:
        self.view = view
        offers = view.buttons or (() if view.sums else (_NO_OFFER,))
        self.hand_out(offers, tall_from=3 * len(offers) + 2)

    @staticmethod
    def draw(canvas: Canvas, view: TrayView) -> None:
        canvas.stamp(canvas.area, draw_felt)
        felt = canvas.area.shrink((0, 2, 1, 2))
        if view.confetti:
            draw_confetti(canvas, felt, view.confetti)
        margin = max((felt.width - 60) // 12, 1)
        left = _draw_dice(canvas, felt.shrink((0, 0, 0, margin)), view) + 1
        if view.sums:
            left = left if view.faces else felt.x + 1
            _draw_sums(canvas, Region(left, felt.y, felt.right - 1 - left, felt.height), view)
            return
        words = Region(left, felt.y, canvas.width - _ROOM_FOR_BUTTONS - left, felt.height)
        below = (_draw_needs if view.needs else _draw_words)(canvas, words, view)
        row = Region(words.x, below, words.width, 1)
        if view.keypad:
            _draw_keypad(canvas, row, view.keypad)
        elif below < words.bottom:
            canvas.write_centred(row, [cropped(view.aside, words.width)], "felt-muted")


def draw_felt(canvas: Canvas) -> None:
    skin = SKINS[canvas.look.skin]
    if canvas.outlined:
        canvas.fill(canvas.area, skin.frame)
        canvas.outline(canvas.area, "wood-mark", "│ ││└┘")
        canvas.write(1, canvas.height - 1, "─" * (canvas.width - 2), "wood-mark")
    else:
        canvas.fill(canvas.area.shrink((0, 0, 1, 0)), skin.frame)
        canvas.edge(0, canvas.height - 1, canvas.width, skin.frame, upper=True)
    canvas.fill(canvas.area.shrink((0, 2, 1, 2)), "felt")
    if canvas.height > 7:
        canvas.edge(2, 0, canvas.width - 4, "felt-shadow", upper=True)


def _draw_dice(canvas: Canvas, area: Region, view: TrayView) -> int:
    """Returns the column after the place for two dice."""
    faces, dot_numbers = view.faces, view.dot_numbers
    rows = area.height - 2 if area.height > 7 else area.height
    width, height = die_size(area.size.with_height(rows))
    if canvas.outlined and height % 2 == 0:  # A pip that is a letter needs a middle row.
        width, height = 2 * height - 3, height - 1
    pitch = width + (2 if area.width > 60 else 1)
    left = area.x + (pitch // 2 if len(faces) == 1 else 0)
    for index, face in enumerate(faces):
        die = Region(left + index * pitch, area.y + (area.height - height) // 2, width, height)
        canvas.stamp(die, draw_die, face, dot_numbers[index] if dot_numbers else ())
        if dot_numbers:
            canvas.on_click(die, f"count_dot({index})")
    if view.dice_action:
        canvas.on_click(area.crop_size((pitch + width, area.height)), view.dice_action, once=True)
    return area.x + pitch + width


def _draw_words(canvas: Canvas, area: Region, view: TrayView) -> int:
    """Returns the row under them, which is for the keypad or the aside."""
    room = area.crop_size((area.width, area.height - 1))  # The last row is the aside's.
    lines = list(view.captions)
    if len(lines) == 1 and not view.keypad:
        is_sum = "=" in lines[0]
        lines = largest_lines(canvas, lines[0].replace(" ", "") if is_sum else lines[0], room, most=3) or lines
    elif len(lines) > room.height:
        lines = ["   ".join(lines[index : index + 2]) for index in range(0, len(lines), 2)]
    top = area.y + max(area.height - len(lines) - bool(view.aside or view.keypad), 0) // 2
    block = Region(area.x, top, area.width, len(lines))
    canvas.write_centred(block, [cropped(line, area.width) for line in lines], "felt-text", bold=True)
    return block.bottom


def _draw_needs(canvas: Canvas, area: Region, view: TrayView) -> int:
    """Draw the first sentence, and as many more as fit. Returns the row under them."""
    room, lines = area.height - bool(view.aside or view.keypad), list[str]()
    for sentence in view.needs:
        more, halves = wrapped(sentence, area.width), re.split("(?<=:) ", sentence)
        if len(more) == len(halves) and max(map(cell_len, halves)) <= area.width:  # The colon is the best break.
            more = halves
        if lines and len(lines) + len(more) > room:
            break
        lines += more[:room]
    block = Region(area.x, area.y + (room - len(lines)) // 2, area.width, len(lines))
    canvas.write_centred(block, lines, "felt-accent", bold=True)
    return block.bottom


def _draw_sums(canvas: Canvas, area: Region, view: TrayView) -> None:
    has_last_row = bool(view.aside or view.keypad)
    margin = 1 if area.height > 7 else 0
    lines = _sum_lines(canvas, view.sums, area.shrink((margin, 0, max(margin, has_last_row), 0)))
    spare_rows = area.height - len(lines) - has_last_row
    gap = 1 if has_last_row and spare_rows > 1 else 0
    block = Region(area.x, area.y + (spare_rows - gap + 1) // 2, area.width, len(lines))
    canvas.write_centred(block, lines, "felt-text", bold=True)
    last_row = Region(area.x, block.bottom + gap, area.width, 1)
    if view.keypad:
        _draw_keypad(canvas, last_row, view.keypad)
    elif view.aside:
        canvas.write_centred(last_row, [cropped(view.aside, area.width)], "felt-text")


def _draw_keypad(canvas: Canvas, row: Region, digits: str) -> None:
    pitch = 4 if row.width >= 4 * len(digits) else 2
    left = row.x + (row.width - pitch * len(digits)) // 2 + 1
    for place, digit in enumerate(digits):
        key = Region(left + place * pitch, row.y, pitch - 1, 1)
        canvas.fill(key, "keypad")
        canvas.write_centred(key, [digit], "ink")
        canvas.on_click(key, f"digit({digit})")


def _sum_lines(canvas: Canvas, sums: Sequence[str], room: Region) -> list[str]:
    """The sums side by side, or one above another if that is larger. What does not fit is plain text."""
    unspaced = [text.replace(" ", "") for text in sums]
    side_by_side = largest_lines(canvas, "   ".join(unspaced), room)
    share = room.crop_size((room.width, room.height // len(sums)))
    each = [largest_lines(canvas, text, share) for text in unspaced]
    if all(each) and len(each[0]) > len(side_by_side) and len({len(lines) for lines in each}) == 1:
        return [line for lines in each for line in lines]
    if side_by_side:
        return side_by_side
    first = largest_lines(canvas, unspaced[0], room.shrink((0, 0, 1, 0)))
    in_text = [f"or {text}" for text in sums[1:]] if first else [sums[0], *(f"or {text}" for text in sums[1:])]
    return [*first, *wrapped("   ".join(in_text), room.width)][: room.height]
