"""The felt: dice, the arithmetic, and the buttons for what can be done now."""

from dataclasses import dataclass

from rich.cells import cell_len
from textual.geometry import Region

from shutbox.engine.dice import FACES, Faces
from shutbox.tui.art.buttons import Button, draw_button
from shutbox.tui.art.canvas import Canvas, cropped
from shutbox.tui.art.dice import die_size, draw_die
from shutbox.tui.art.numerals import can_enlarge, numeral
from shutbox.tui.art.skins import SKINS
from shutbox.tui.widgets.picture import Picture

_CONFETTI = "*+o·"


@dataclass(frozen=True)
class TrayView:
    faces: Faces = ()
    captions: tuple[str, ...] = ()
    aside: str = ""
    """A quieter line under the captions."""
    buttons: tuple[Button, ...] = ()
    keypad: bool = False
    """Whether to offer the six faces, for typing in real dice with the mouse."""
    confetti: int = 0
    """The frame of a celebration, or 0 when there is none."""


class Tray(Picture[TrayView]):
    def draw(self, canvas: Canvas, view: TrayView) -> None:
        canvas.fill(canvas.area, SKINS[canvas.look.skin].surround)
        felt = _draw_felt(canvas)
        if view.confetti:
            _draw_confetti(canvas, felt, view.confetti)
        margin = max((felt.width - 60) // 8, 1)
        inside = felt.shrink((0, margin, 0, margin))
        words_left = _draw_dice(canvas, inside, view.faces) + margin
        words_right = _draw_buttons(canvas, inside, view.buttons) - 1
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


def _draw_buttons(canvas: Canvas, area: Region, buttons: tuple[Button, ...]) -> int:
    if not buttons:
        return area.right
    width = max(button.width for button in buttons)
    height = 3 if area.height >= 3 * len(buttons) + 2 else 1
    pitch = 2 if height == 1 and area.height >= 2 * len(buttons) - 1 else height
    top = area.y + (area.height - pitch * (len(buttons) - 1) - height) // 2
    for index, button in enumerate(buttons):
        draw_button(canvas, Region(area.right - width, top + index * pitch, width, height), button, leading=not index)
    return area.right - width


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
        canvas.fill(key, "button-quiet")
        canvas.write_centred(key, [str(face)], "ink")
        canvas.on_click(key, f"key('{face}')")


def _draw_confetti(canvas: Canvas, felt: Region, frame: int) -> None:
    for piece in range(felt.area // 9):
        x = felt.x + (piece * piece * 7 + piece * 31) % felt.width
        y = felt.y + (piece * 5 + piece // 3 + frame * (1 + piece % 2) // 2) % felt.height
        canvas.write(x, y, _CONFETTI[(piece + frame // 3) % 4], f"confetti-{1 + piece % 3}", bold=True)
