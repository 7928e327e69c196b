"""A climb as one picture: the whole tower at the left, and beside it the doors of a floor, or its box."""

from textual.geometry import Region, Size

from shutbox.engine.english import counted
from shutbox.text.tables import cropped
from shutbox.tower.climb import MOST_COINS
from shutbox.tower.doors import Door
from shutbox.tui.kit.animator import draw_confetti
from shutbox.tui.kit.big_letters import largest_lines, write_big
from shutbox.tui.kit.canvas import Canvas, draw_gauge, wrapped
from shutbox.tui.kit.picture import Picture
from shutbox.tui.tabletop.dice import die_size, draw_die
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.tray import draw_felt
from shutbox.tui.tower.views import Chip, DoorsView, FeltView, FloorView, PurseView, TowerFrame

_COIN = "●"
_WIDEST, _TALLEST = 150, 43
_LEAST_ROWS = 16
_MERLONS = 6


class TowerPicture(Picture[TowerFrame]):
    def draw(self, canvas: Canvas, view: TowerFrame) -> None:
        if canvas.height < _LEAST_ROWS:  # Only for a moment, while the window is being resized.
            return
        width, height = min(canvas.width, _WIDEST), min(canvas.height, _TALLEST)
        whole = Region((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
        tower, beside = whole.split_vertical(30 if width >= 120 else 23 if width >= 80 else 17)
        is_tall = height >= 30
        purse, below = beside.split_horizontal(4 if is_tall else 2)
        box, prompt = below.split_horizontal(-4 if width >= 80 else -6)
        canvas.stamp(tower, _draw_tower, view.floors)
        canvas.stamp(purse, _draw_purse, view.purse, view.subject)
        if view.doors:
            canvas.stamp(box, _draw_doors, view.doors)
        else:
            rack, felt = box.split_horizontal(box.height // 2 + is_tall)
            canvas.stamp(rack, Rack.draw, view.rack)
            canvas.stamp(felt, _draw_felt, view.felt)
            if view.cheer:
                _draw_cheer(canvas, rack.shrink((1, 2, 1, 2)), view)
        _draw_prompt(canvas, prompt.shrink((is_tall, 1, 0, 2)), view)


def _in_coins(canvas: Canvas, count: int) -> str:
    """The coin's usual stand-in in ASCII would make 2 coins look like 20."""
    return f"{count}{'c' if canvas.look.ascii else _COIN}"


def _draw_prompt(canvas: Canvas, area: Region, view: TowerFrame) -> None:
    lines = wrapped(view.prompt.text, area.width)
    for y, line in enumerate(lines, start=area.y):
        canvas.write(area.x, y, line, view.prompt.ink, bold=True)
    for y, line in enumerate(wrapped(view.lesson, area.width), start=area.y + len(lines)):
        canvas.write(area.x, y, line, "baseline")


def _draw_cheer(canvas: Canvas, hollow: Region, view: TowerFrame) -> None:
    canvas.fill(hollow, "page")
    if view.confetti:
        draw_confetti(canvas, hollow, view.confetti)
    lines = largest_lines(canvas, view.cheer, hollow.shrink((1, 2, 1, 2)), most=3) or [view.cheer]
    size = Size(len(lines[0]) + 4, len(lines))
    middle = Region(hollow.x + (hollow.width - size.width) // 2, hollow.y + (hollow.height - size.height) // 2, *size)
    canvas.fill(middle, "page")
    canvas.write_centred(middle, lines, "accent", bold=True)


def _draw_tower(canvas: Canvas, floors: tuple[FloorView, ...]) -> None:
    pitch = (canvas.height - 1) // len(floors)
    roof, width = canvas.height - pitch * len(floors) - 1, canvas.width - 1
    for merlon in range(_MERLONS):
        x = merlon * (width - 2) // (_MERLONS - 1)
        canvas.write(x, roof, "██" if canvas.has_shades else "┌┐", "quiet-button")
    for place, floor in enumerate(reversed(floors)):
        _draw_floor(canvas, Region(0, roof + 1 + place * pitch, width, pitch), len(floors) - place, floor)


def _draw_floor(canvas: Canvas, area: Region, number: int, floor: FloorView) -> None:
    """A floor that is behind has its door and its score, and any other has both its doors."""
    is_behind = floor.score is not None
    canvas.fill(area, "cursor" if floor.is_current else "panel" if is_behind else "quiet-button")
    if area.height > 2:
        line, ink = ("▁", "page") if canvas.has_shades else ("─", "muted")
        canvas.write(area.x, area.bottom - 1, line * area.width, ink)
    margin = min((area.width - 14) // 7, 2)
    inside = area.shrink((max(area.height - 3, 0) // 2, margin, 0, margin))
    canvas.write(inside.x, inside.y, str(number), "accent" if floor.is_current else "muted", bold=True)
    for y, door in enumerate((floor.taken,) if floor.taken else floor.doors, start=inside.y):
        name = cropped(door.name, inside.width - 5)
        canvas.write(inside.x + 2, y, name, "muted" if is_behind else "text", bold=floor.is_current)
        if door.coins and not floor.taken:
            canvas.write_right(inside.right, y, _in_coins(canvas, door.coins), "accent")
    if is_behind:
        result, ink = (f"+{floor.score}", "text") if floor.score else ("shut!", "good")
        canvas.write(inside.x + 2, inside.y + 1, result, ink, bold=True)


def _draw_purse(canvas: Canvas, purse: PurseView, subject: str) -> None:
    """The gauge shows the total, and after it, in another colour, what is still open."""
    y = canvas.height // 4
    x = canvas.write(2, y, f"Total {purse.total} of {purse.limit} ", bold=True)
    is_wide = canvas.width >= 56
    if purse.still_open:
        x = canvas.write(x, y, f"· {purse.still_open} open ", "muted")
    coins = (
        f"Coins {_COIN * purse.coins}{'·' * (MOST_COINS - purse.coins)}" if is_wide else _in_coins(canvas, purse.coins)
    )
    canvas.write_right(canvas.width - 2, y, coins, "accent", bold=True)
    gauge = Region(x, y, canvas.width - x - len(coins) - 4, 1)
    draw_gauge(canvas, gauge, purse.total / purse.limit, "bad")
    filled, at_risk = (
        round(min(n / purse.limit, 1) * gauge.width) for n in (purse.total, purse.total + purse.still_open)
    )
    canvas.write(x + filled, y, "░" * (at_risk - filled), "muted")
    canvas.write(2, canvas.height - 1, cropped(subject, canvas.width - 3), "muted")


def _draw_doors(canvas: Canvas, view: DoorsView) -> None:
    width, height = min((canvas.width - 6) // 2, 40), min(canvas.height - 1, 21)
    gap = (canvas.width - 2 * width) // 3
    for place, door in enumerate(view.doors):
        area = Region(gap + place * (width + gap), (canvas.height - height + 1) // 2, width, height)
        canvas.stamp(area, _draw_door, place + 1, door, min(door.coins, MOST_COINS - view.coins))
        canvas.on_click(area, f"door({place})", once=True)


def _draw_door(canvas: Canvas, number: int, door: Door, coins: int) -> None:
    """`coins` is how many of the door's there is room for."""
    canvas.fill(canvas.area, "wood")
    if canvas.outlined:
        canvas.outline(canvas.area, "wood-mark")
    else:  # The arch.
        corner = ["pppp", "pp  ", "p   "]
        canvas.pixels(0, 0, corner, {"p": "page"})
        canvas.pixels(canvas.width - 4, 0, [row[::-1] for row in corner], {"p": "page"})
    head, panel = canvas.area.shrink((1, 2, 1, 2)).split_horizontal(
        7 if canvas.height > 20 else 4 if canvas.height > 13 else 1
    )
    if canvas.width < 22:
        panel = panel.grow((0, 1, 0, 1))
    write_big(canvas, head.shrink((0, 0, head.height > 3, 0)), str(number), "tile", most=2)
    canvas.fill(panel, "wood-inside")
    gives = " ".join([*_COIN * coins, "", counted(coins, "coin")]) if coins else "no coins"
    sentence = wrapped(door.sentence, panel.width - 2)
    gap = [""] * (panel.height >= len(sentence) + 5)
    lines = [(door.name, "tile-light"), *((line, "tile") for line in (*gap, *sentence, *gap)), (gives, "tile-picked")]
    if coins < door.coins:
        lines.append((f"{MOST_COINS} at most", "tile"))
    for y, (line, ink) in enumerate(lines, start=panel.y + (panel.height - len(lines)) // 2):
        canvas.write_centred(Region(panel.x, y, panel.width, 1), [line], ink, bold=ink != "tile")


def _draw_felt(canvas: Canvas, view: FeltView) -> None:
    """The dice lie in the middle, each with its changes beside it. The last row is for the caption and the buttons."""
    draw_felt(canvas)
    felt = canvas.area.shrink((canvas.height > 7, 2, 1, 2))
    if view.confetti:
        draw_confetti(canvas, felt, view.confetti)
    above, foot = felt.split_horizontal(-1 if felt.height < 9 else -2)
    die = die_size(above.size.with_height(above.height - (above.height > 6)))
    gap = 1 if above.width < 60 else 2
    chip_width = min((above.width - 3 * gap) // 2 - die.width - (above.width >= 50), 20)
    left = above.x + (above.width - len(view.faces) * (die.width + gap) + gap + 1) // 2
    for place, face in enumerate(view.faces):
        spot = Region(left + place * (die.width + gap), above.y + (above.height - die.height) // 2, *die)
        canvas.stamp(spot, draw_die, face)
        if not face:
            canvas.on_click(spot, "roll", once=True)
        x, pitch = spot.right + gap if place else spot.x - gap - chip_width, 1 if die.height < 5 else 2
        for row, chip in enumerate(view.changes[place] if view.changes else (), start=-1):
            _draw_chip(canvas, Region(x, spot.y + (die.height - 1) // 2 + row * pitch, chip_width, 1), chip)
    x = foot.right - 1
    for chip in reversed(view.chips):
        width = len(chip.key) + len(chip.label) + 4
        x -= width + 1
        _draw_chip(canvas, Region(x + 1, foot.y, width, 1), chip)
    canvas.write(foot.x + 1, foot.y, cropped(view.caption, x - foot.x - 1), "felt-text", bold=True)


def _draw_chip(canvas: Canvas, row: Region, chip: Chip) -> None:
    paper, ink = chip.colours
    canvas.fill(row, paper)
    inside = row.shrink((0, 1, 0, 1)) if row.width > 12 or not chip.price else row
    if chip.price:
        canvas.write(canvas.write(inside.x, row.y, chip.key, ink, bold=True) + 1, row.y, chip.label, ink)
        canvas.write_right(inside.right, row.y, _in_coins(canvas, chip.price), ink)
    else:
        canvas.write(canvas.write(inside.x, row.y, chip.label, ink, bold=True) + 2, row.y, chip.key, ink)
    if chip.action:
        canvas.on_click(row, chip.action, once=True)
