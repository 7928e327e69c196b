"""The end of a night: the winners on a podium under confetti, and something kind about everyone."""

from math import ceil

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from shutbox.engine.english import counted
from shutbox.engine.names import name_key
from shutbox.night.honours import Honour
from shutbox.night.standings import (
    NO_NIGHT,
    Night,
    NightPlayer,
    end_tonight,
    honour_words,
    points_words,
    tonight,
    tonights_honours,
    who_won_the_night,
)
from shutbox.play.sitting import Sitting
from shutbox.text.tables import cropped
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator, draw_confetti
from shutbox.tui.kit.big_letters import largest_lines
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.keys import QUIT
from shutbox.tui.kit.page import Page, going_to
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.kit.views import Heading, Offer
from shutbox.tui.standings import with_badge

_LAST_PLACE_ON_THE_PODIUM = 3
_MOST_STARS = 8
_GAP = 3
_CONFETTI_FRAMES = 40
_STEP_COLOURS = {1: "tile-picked", 2: "keypad", 3: "wood-mark"}


class PodiumScreen(Page[None]):
    """The podium and the honours of tonight. Opening it ends the night."""

    CSS_PATH = "podium.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [Binding("enter,space,escape", "home", show=False, tooltip="Go to the home screen."), QUIT]

    action_home = going_to(routes.ToHome)

    def __init__(self, sitting: Sitting) -> None:
        night, honours = tonight(sitting.database), tonights_honours(sitting.database)
        end_tonight(sitting.database)
        super().__init__(Heading("The night is over", counted(night.games, "game")))
        self._night, self._honours = night, honours

    def compose_body(self) -> ComposeResult:
        night = self._night
        if night.games:
            yield PodiumPicture(night)
        yield Static(Content(f"{who_won_the_night(night)}!" if night.games else NO_NIGHT), id="verdict")
        if self._honours:
            yield Center(Static(Content("\n").join(map(self._honour_line, self._honours)), id="honours"))
        yield ButtonRow(Offer("Good night", "home"))

    def _honour_line(self, honour: Honour) -> Content:
        title, figure = honour_words(honour)
        title_width = max(len(honour_words(other)[0]) for other in self._honours)
        figure_width = max(len(honour_words(other)[1]) for other in self._honours)
        keys = set(map(name_key, honour.names))
        holders = [
            with_badge(player.name, player.badge) for player in self._night.players if name_key(player.name) in keys
        ]
        names = Content("everybody") if len(holders) == len(self._night.players) else Content("  ").join(holders)
        about = Content.assemble(
            ("★ ", "$accent"), title.ljust(title_width), (f"  {figure:{figure_width}}  ", "$muted")
        )
        return about + names


class PodiumPicture(Picture[int]):
    """The winners stand in the middle. Those who tie share a step, and the place below them has none."""

    def __init__(self, night: Night) -> None:
        super().__init__(0)  # The view is how far the confetti has fallen.
        self._night = night
        self.confetti = Animator(self, self.show, lambda: None)

    def on_mount(self) -> None:
        if self.app.look.animation:
            self.confetti.play(list(range(_CONFETTI_FRAMES)))

    def draw(self, canvas: Canvas, view: int) -> None:
        draw_confetti(canvas, canvas.area, view)
        night = self._night
        on_step = {place: [one for one in night.players if night.place_of(one) == place] for place in (2, 1, 3)}
        places = [place for place, players in on_step.items() if players]
        width = (canvas.width - 6) // len(places)
        left, floor = (canvas.width - width * len(places)) // 2, canvas.height - 1
        rise = max(floor // 9, 1)
        # Every step has stars or none has, and no name is larger than those of a better place.
        has_stars = night.players[0].wins <= min(_MOST_STARS, width // 5)
        tallest = canvas.height
        for place in sorted(places):
            height = floor // 5 + rise * (_LAST_PLACE_ON_THE_PODIUM - place) + 2
            step = Region(left + places.index(place) * width, floor - height, width, height)
            _draw_step(canvas, step, place, on_step[place][0], has_stars=has_stars, has_points=night.points_matter)
            tallest = _draw_names(canvas, Region(step.x + 1, 0, width - 2, step.y), on_step[place], tallest)
        _draw_floor(canvas, Region(left - 2, floor, width * len(places) + 4, 1))


def _draw_floor(canvas: Canvas, floor: Region) -> None:
    if canvas.outlined:
        canvas.write(floor.x, floor.y, "═" * floor.width, "muted")
    else:
        canvas.fill(floor, "wood")
        canvas.edge(floor.x, floor.y, floor.width, "wood-shadow", upper=False)


def _draw_step(
    canvas: Canvas, step: Region, place: int, player: NightPlayer, *, has_stars: bool, has_points: bool
) -> None:
    ink = "text" if canvas.outlined else "ink"
    canvas.fill(step, "page" if canvas.outlined else _STEP_COLOURS[place])
    face = step.shrink((1, 1, 0, 1))
    if canvas.outlined:
        canvas.outline(step.grow((0, 0, 1, 0)), ink)
    else:
        canvas.edge(step.x, step.y, step.width, "tile-light", upper=True)
    numeral = largest_lines(canvas, str(place), face.shrink((0, 0, face.height // 4, 0))) or [str(place)]
    caption = [counted(player.wins, "win") if player.wins else "well played"]
    if has_points and face.height > 1:
        caption.append(points_words(player))
    if has_stars and player.wins and face.height > len(caption) + 1:
        caption.insert(0, " ".join("★" * player.wins))
    numeral_width, caption_width = len(numeral[0]), max(map(len, caption))
    left = face.x + (face.width - numeral_width - _GAP - caption_width) // 2
    canvas.write_centred(Region(left, face.y, numeral_width, face.height), numeral, ink, bold=True)
    drop = 1 if face.height > len(caption) else 0
    beside = Region(left + numeral_width + _GAP, face.y + drop, caption_width, face.height - drop)
    canvas.write_centred(beside, caption, ink, bold=True)


def _draw_names(canvas: Canvas, room: Region, players: list[NightPlayer], tallest: int) -> int:
    """Draw the names at the bottom of `room`, in big letters if all fit. Returns the smallest name's height."""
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
        canvas.write_centred(name, lines, colour_of(player.badge), bold=True)
        canvas.write(name.x - 2, name.bottom - 1, symbol_of(player.badge), colour_of(player.badge))
    return min(map(len, lettered))


def _draw_plain_names(canvas: Canvas, room: Region, players: list[NightPlayer]) -> None:
    if room.height < 1:
        return
    columns = ceil(len(players) / room.height)
    width = room.width // columns
    top = room.bottom - ceil(len(players) / columns)
    for index, player in enumerate(players):
        row, column = divmod(index, columns)
        label = cropped(f"{symbol_of(player.badge)} {player.name}", width - 1)
        x = room.x + column * width + (width - cell_len(label)) // 2
        canvas.write(x - 1, top + row, f" {label} ", colour_of(player.badge), bold=True)
