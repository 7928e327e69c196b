"""The podium: a step for each of the first three places, under confetti."""

from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from shutbox.engine.english import counted
from shutbox.night.standings import Night, NightPlayer
from shutbox.text.tables import cropped
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.confetti import draw_confetti
from shutbox.tui.kit.lettering import largest_lines
from shutbox.tui.kit.marks import colour_of, symbol_of
from shutbox.tui.kit.picture import Picture

LAST_PLACE_ON_THE_PODIUM = 3
_MOST_STARS = 8
_GAP = 3
_STEP_COLOURS = {1: "tile-picked", 2: "keypad", 3: "wood-mark"}


class StageView(NamedTuple):
    """The night, and how far the confetti has fallen."""

    night: Night
    frame: int = 0


class Stage(Picture[StageView]):
    """The winners stand in the middle. Those who tie share a step, and the place below them has none."""

    def draw(self, canvas: Canvas, view: StageView) -> None:
        draw_confetti(canvas, canvas.area, view.frame)
        night = view.night
        on_step = {place: [one for one in night.players if night.place_of(one) == place] for place in (2, 1, 3)}
        places = [place for place, players in on_step.items() if players]
        width = (canvas.width - 6) // len(places)
        left, floor = (canvas.width - width * len(places)) // 2, canvas.height - 1
        rise = max(floor // 9, 1)
        # Every step has stars or none has, and no name is larger than those of a better place.
        has_stars = night.players[0].wins <= min(_MOST_STARS, width // 5)
        tallest = canvas.height
        for place in sorted(places):
            height = floor // 5 + rise * (LAST_PLACE_ON_THE_PODIUM - place) + 2
            step = Region(left + places.index(place) * width, floor - height, width, height)
            _draw_step(canvas, step, place, on_step[place][0].wins, has_stars=has_stars)
            tallest = _draw_names(canvas, Region(step.x + 1, 0, width - 2, step.y), on_step[place], tallest)
        _draw_floor(canvas, Region(left - 2, floor, width * len(places) + 4, 1))


def _draw_floor(canvas: Canvas, floor: Region) -> None:
    if canvas.outlined:
        canvas.write(floor.x, floor.y, "═" * floor.width, "muted")
    else:
        canvas.fill(floor, "wood")
        canvas.edge(floor.x, floor.y, floor.width, "wood-shadow", upper=False)


def _draw_step(canvas: Canvas, step: Region, place: int, wins: int, *, has_stars: bool) -> None:
    ink = "text" if canvas.outlined else "ink"
    canvas.fill(step, "page" if canvas.outlined else _STEP_COLOURS[place])
    face = step.shrink((1, 1, 0, 1))
    if canvas.outlined:
        canvas.outline(step.grow((0, 0, 1, 0)), ink)
    else:
        canvas.edge(step.x, step.y, step.width, "tile-light", upper=True)
    numeral = largest_lines(canvas, str(place), face.shrink((0, 0, face.height // 4, 0))) or [str(place)]
    caption = [counted(wins, "win")]
    if has_stars and wins and face.height > 2:
        caption.insert(0, " ".join("★" * wins))
    numeral_width, caption_width = len(numeral[0]), max(map(len, caption))
    left = face.x + (face.width - numeral_width - _GAP - caption_width) // 2
    canvas.write_centred(Region(left, face.y, numeral_width, face.height), numeral, ink, bold=True)
    beside = Region(left + numeral_width + _GAP, face.y + 1, caption_width, face.height - 1)
    canvas.write_centred(beside, caption, ink, bold=True)


def _draw_names(canvas: Canvas, room: Region, players: list[NightPlayer], tallest: int) -> int:
    """Stand the names on the bottom of the room, in big letters if they all can be. Returns the least name's height."""
    share = Region(0, 0, room.width - 4, min(room.height // len(players) - 1, tallest))
    lettered = [largest_lines(canvas, player.name, share) for player in players]
    if not all(lettered):
        _draw_plain_names(canvas, room, players)
        return 1
    bottom = room.bottom
    for player, lines in reversed(list(zip(players, lettered, strict=True))):
        bottom -= len(lines) + 1
        name = Region(room.x + (room.width - len(lines[0])) // 2, bottom, len(lines[0]), len(lines))
        canvas.fill(name.grow((1, 3, 1, 3)).intersection(room), "page")  # Confetti would spoil the letters.
        canvas.write_centred(name, lines, colour_of(player.mark), bold=True)
        canvas.write(name.x - 2, name.bottom - 1, symbol_of(player.mark), colour_of(player.mark))
    return min(map(len, lettered))


def _draw_plain_names(canvas: Canvas, room: Region, players: list[NightPlayer]) -> None:
    columns = ceil(len(players) / room.height)
    width = room.width // columns
    top = room.bottom - ceil(len(players) / columns)
    for index, player in enumerate(players):
        row, column = divmod(index, columns)
        label = cropped(f"{symbol_of(player.mark)} {player.name}", width - 1)
        x = room.x + column * width + (width - cell_len(label)) // 2
        canvas.write(x - 1, top + row, f" {label} ", colour_of(player.mark), bold=True)
