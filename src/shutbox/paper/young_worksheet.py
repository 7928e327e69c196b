"""The worksheet for ages 5 to 7: play each classroom version, count the tiles that fell, and vote with a face."""

from shutbox.engine.dice import Faces
from shutbox.lab import versions
from shutbox.lab.versions import CLASSROOM, FIGURES
from shutbox.paper.sheet import Sheet

EXAMPLES: dict[str, tuple[str, Faces, list[list[int]]]] = {
    "match-the-dice": ("Shut one number, or both. A double ends your go.", (2, 5), [[2], [5], [2, 5]]),
    "add-or-subtract": ("Shut both numbers. Or add. Or take away.", (2, 5), [[2, 5], [7], [3]]),
    "pass-the-dice": ("Match the dice. Stuck? Your friend may use them.", (2, 5), [[2], [5], [2, 5]]),
    "any-total": ("Add. Shut any tiles that make the total.", (2, 5), [[7], [4, 3]]),
    "multiply": ("Add or times. Shut tiles that make it.", (2, 5), [[7], [10], [6, 4]]),
}
"""For each version: its rule in a child's words, a roll, and some of its moves."""
_EVERY_VERSION = (
    "Each pair needs two dice and the tiles 1 to 12. A child rolls, shuts tiles, and rolls again until a "
    "roll has no move. They count the tiles that they shut, and then their partner has a go. More tiles is better."
)
_IN_FULL = {
    "match-the-dice": "Shut the number on one die, or on both. A double ends the go.",
    "add-or-subtract": "Shut both dice's numbers, or the one tile for their total, or for their difference.",
    "pass-the-dice": "As in 1, but when a go ends, the partner may begin with that last roll instead of rolling.",
    "any-total": "Shut any tiles that add up to the total of the dice.",
    "multiply": "Shut any tiles that add up to the total of the dice, or to one die times the other.",
}
_TO_ASK = "Ask: Can a die show a 9? In which game could you choose? In which did the most tiles fall, and why?"

_DIE, _TILE_WIDTH, _TILE_HEIGHT, _BOX, _FACE = 13, 8, 12, 26, 7.5
_ROOM_FOR_THE_REASON = 44


def draw_young_worksheet(sheet: Sheet) -> None:
    """The pupils' page, and then the teacher's."""
    sheet.new_page("Which game is best?", subject="For ages 5 to 7")
    sheet.text(0, sheet.y + 6, "My name", 16)
    sheet.line(26, sheet.y + 9, 100, sheet.y + 9)
    box_x = sheet.width - _BOX - 7 * _FACE - 3
    sheet.text(box_x + _BOX / 2, sheet.y + 13, "Tiles I shut", 12, bold=True, align=0.5)
    sheet.text(sheet.width - 3.4 * _FACE, sheet.y + 13, "Colour one face", 12, bold=True, align=0.5)
    top = sheet.y + 17
    pitch = (sheet.height - top - _ROOM_FOR_THE_REASON) / len(CLASSROOM)
    for row, version in enumerate(CLASSROOM):
        y = top + row * pitch
        words, faces, moves = EXAMPLES[version.name]
        sheet.line(0, y, sheet.width, y, weight=0.3)
        sheet.text(0, y + 6, f"{row + 1}  {version.title}", 16, bold=True)
        sheet.text(0, y + 13, words, 12, room=box_x - 3)
        _draw_example(sheet, y + 18, faces, moves)
        sheet.box(box_x, y + (pitch - _BOX) / 2, _BOX, _BOX, weight=1.2)
        for place, smile in enumerate((1, 0, -1)):
            sheet.face(sheet.width - (5.7 - 2.3 * place) * _FACE, y + pitch / 2, _FACE, smile)
    _draw_reason(sheet, sheet.height - _ROOM_FOR_THE_REASON)
    _draw_teachers_page(sheet)


def _draw_example(sheet: Sheet, y: float, faces: Faces, moves: list[list[int]]) -> None:
    for place, face in enumerate(faces):
        sheet.die(place * (_DIE + 2), y, _DIE, face)
    x, middle = 2 * _DIE + 2.0, y + _DIE / 2
    for move in moves:
        joint, room = ("shuts", 15) if move is moves[0] else ("or", 8)
        sheet.text(x + room / 2, middle, joint, 11, align=0.5)
        x += room
        for tile in move:
            sheet.box(x, middle - _TILE_HEIGHT / 2, _TILE_WIDTH, _TILE_HEIGHT, shaded=True)
            sheet.text(x + _TILE_WIDTH / 2, middle, str(tile), 15, bold=True, align=0.5)
            x += _TILE_WIDTH + 0.8


def _draw_reason(sheet: Sheet, y: float) -> None:
    sheet.line(0, y, sheet.width, y, weight=0.3)
    sheet.text(0, y + 7, "I like game", 16, bold=True)
    sheet.box(0, y + 13, 31, sheet.height - y - 13, weight=1.2)
    sheet.text(38, y + 7, "best, because...", 16, bold=True)
    sheet.text(sheet.width, y + 7, "Write or draw.", 12, align=1)
    sheet.box(38, y + 13, sheet.width - 38, sheet.height - y - 13, weight=1.2)


def _draw_teachers_page(sheet: Sheet) -> None:
    sheet.new_page("For the teacher", subject=versions.QUESTION)
    sheet.heading("How to play")
    sheet.paragraph(_EVERY_VERSION)
    for number, version in enumerate(CLASSROOM, start=1):
        sheet.paragraph(f"{number}. {version.title}. {_IN_FULL[version.name]}", indent=4)
    sheet.heading("After the vote")
    results = versions.solve((one, one.rules.with_options({"scoring": "count"})) for one in CLASSROOM)
    shares = [3.2, *[1] * len(FIGURES)]
    sheet.row(["Version", *FIGURES.values()], shares, 8, heads=len(shares))
    for result in results:
        sheet.row([result.title, *result.cells().values()], shares, 8)
    sheet.y += 3
    sheet.paragraph(
        f"{versions.KEY_TO_FIGURES} The score counts the tiles that are left, out of 12. "
        "On the projector, press s once for this scoring.",
        10,
    )
    sheet.paragraph(_TO_ASK, bold=True)
    for result in results:
        sheet.paragraph(f"{result.title}. {versions.why(result)}")
