"""The felt: dice, the arithmetic, and the buttons for what can be done now."""

from itertools import zip_longest

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.geometry import Region

from shutbox.engine.dice import FACES, Faces
from shutbox.reports.cells import cropped
from shutbox.tui.kit.buttons import KeyButton
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.lettering import can_enlarge, numeral
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.views import Offer
from shutbox.tui.tabletop.dice import die_size, draw_die
from shutbox.tui.tabletop.skins import SKINS
from shutbox.tui.tabletop.views import TrayView

_MOST_BUTTONS, _ROOM_FOR_BUTTONS = 3, 23
_CONFETTI = "*+o·"


class Tray(Picture[TrayView]):
    """The felt is painted, and real buttons lie on it."""

    def __init__(self, view: TrayView) -> None:
        super().__init__(view)
        self._buttons = [KeyButton(Offer("", ""), leading=place == 0) for place in range(_MOST_BUTTONS)]

    def compose(self) -> ComposeResult:
        self.show(self.view)
        yield from self._buttons

    def show(self, view: TrayView) -> None:
        """Set the view, and hand its offers to the buttons. They are reused, since mounting one is slow."""
        self.view = view
        rows = self.styles.height.value if self.styles.height else 0
        for button, offer in zip_longest(self._buttons, view.buttons):
            button.display = offer is not None
            button.styles.height = 3 if rows >= 3 * len(view.buttons) + 3 else 1
            if offer:
                button.offer(offer)

    def draw(self, canvas: Canvas, view: TrayView) -> None:
        canvas.fill(canvas.area, SKINS[canvas.look.skin].surround)
        felt = _draw_felt(canvas)
        if view.confetti:
            _draw_confetti(canvas, felt, view.confetti)
        margin = max((felt.width - 60) // 8, 1)
        inside = felt.shrink((0, margin, 0, margin))
        words_left = _draw_dice(canvas, inside, view.faces) + margin
        words_right = canvas.width - _ROOM_FOR_BUTTONS
        words = Region(words_left, felt.y, words_right - words_left, felt.height)
        _draw_words(canvas, words, view)
        if view.keypad:
            _draw_keypad(canvas, words)


def _draw_felt(canvas: Canvas) -> Region:
    felt = canvas.area.shrink((canvas.height == 7, 2, canvas.height > 5, 2))
    canvas.fill(felt, "felt")
    return felt


def _draw_dice(canvas: Canvas, area: Region, faces: Faces) -> int:
    width, height = die_size(area.size)
    pitch = width + 2
    left = area.x + (pitch // 2 if len(faces) == 1 else 0)
    for index, face in enumerate(faces):
        draw_die(canvas, Region(left + index * pitch, area.y + (area.height - height) // 2, width, height), face)
    return area.x + 2 * pitch - 1


def _draw_words(canvas: Canvas, area: Region, view: TrayView) -> None:
    lines = list(view.captions)
    if len(lines) >= area.height:
        lines = ["   ".join(lines[index : index + 2]) for index in range(0, len(lines), 2)]
    if len(lines) == 1 and area.height >= 9 and can_enlarge(sum_only := lines[0].replace(" ", "")):
        lines = [*numeral(sum_only, 1, canvas.look.ascii), "", *lines]
    if len(lines) + 2 <= area.height and view.aside:
        lines.append("")
    top = area.y + max(area.height - len(lines) - bool(view.aside), 0) // 2
    for y, line in enumerate([*lines, view.aside][: area.height], start=top):
        line = cropped(line, area.width)
        is_aside = y == top + len(lines)
        x = area.x + (area.width - cell_len(line)) // 2
        canvas.write(x, y, line, "felt-muted" if is_aside else "felt-text", bold=not is_aside)


def _draw_keypad(canvas: Canvas, area: Region) -> None:
    pitch = 4 if area.width >= 24 else 2
    left = area.x + (area.width - pitch * len(FACES)) // 2 + 1
    for face in FACES:
        key = Region(left + (face - 1) * pitch, area.y + area.height // 2 + 1, pitch - 1, 1)
        canvas.fill(key, "keypad")
        canvas.write_centred(key, [str(face)], "ink")
        canvas.on_click(key, f"key('{face}')")


def _draw_confetti(canvas: Canvas, felt: Region, frame: int) -> None:
    for piece in range(felt.area // 9):
        x = felt.x + (piece * piece * 7 + piece * 31) % felt.width
        y = felt.y + (piece * 5 + piece // 3 + frame * (1 + piece % 2) // 2) % felt.height
        canvas.write(x, y, _CONFETTI[(piece + frame // 3) % 4], f"confetti-{1 + piece % 3}", bold=True)
