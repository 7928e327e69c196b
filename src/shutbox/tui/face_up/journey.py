"""The journey's map, the page that opens each chapter, and the ending."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from shutbox.challenge.challenge import Challenges
from shutbox.engine.english import counted, listed
from shutbox.engine.moves import targets
from shutbox.engine.record import Player
from shutbox.engine.tiles import as_sum, read_tiles
from shutbox.face_up.box import LEVELS
from shutbox.face_up.journey import (
    ALL_STARS,
    BOXES_IN_A_CHAPTER,
    BOXES_TO_GO_ON,
    CHAPTERS,
    NUMBERS,
    Chapter,
    Journey,
    chapter_of,
    ending_words,
    place_of,
)
from shutbox.face_up.run import star_signs
from shutbox.face_up.store import journey_plan, more_boxes_plan
from shutbox.play.plan import Plan
from shutbox.text.tables import cropped
from shutbox.tui.face_up.screen import FaceUpScreen
from shutbox.tui.kit import routes
from shutbox.tui.kit.animator import Animator, draw_confetti
from shutbox.tui.kit.big_letters import Title, write_big
from shutbox.tui.kit.buttons import ButtonRow
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.dialogs import choose
from shutbox.tui.kit.keys import BACK, QUIT
from shutbox.tui.kit.page import Page
from shutbox.tui.kit.picture import Picture, Prompt
from shutbox.tui.kit.views import Heading, Line, Offer
from shutbox.tui.tabletop.still import Still, StillView
from shutbox.tui.tabletop.views import RackView

_TITLE_WIDTH, _ROW_PITCH = 22, 3
_CONFETTI_FRAMES = 80


class JourneyScreen(Page[None]):
    """The map: a row of boxes for each chapter, with their stars."""

    CSS_PATH = "journey.tcss"
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("right", "step(1)", "Choose", key_display="←→↑↓", tooltip="Choose a box."),
        Binding("left", "step(-1)", show=False),
        Binding("down", f"step({BOXES_IN_A_CHAPTER})", show=False),
        Binding("up", f"step(-{BOXES_IN_A_CHAPTER})", show=False),
        Binding("enter,space", "play", "Play", tooltip="Play the box."),
        Binding("question_mark", "explain", "Rules", tooltip="Show this chapter's rules, and offer an ordinary game."),
        Binding("m", "more_boxes", "More boxes", tooltip="Play freshly dealt boxes, at any level."),
        Binding("e", "ending", "Ending", tooltip="See the ending again."),
        BACK,
        QUIT,
    ]

    def __init__(self, name: str, challenges: Challenges) -> None:
        super().__init__(Heading())
        self._sitting, self._store, self._player = challenges.sitting, challenges.face_up, name
        self._journey = self._store.journey(name)
        self._cursor = self._journey.next_box() or NUMBERS[0]
        self._map, self._words = JourneyMap(MapView(self._journey, self._cursor)), Prompt(Line())

    def compose_body(self) -> ComposeResult:
        yield from (self._map, self._words)

    def on_mount(self) -> None:
        self._show()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        before, self._journey = self._journey, self._store.journey(self._player)
        if self._journey != before:
            changed = self._journey.stars_by_box.items() - before.stars_by_box.items()
            latest = max((number for number, _ in changed), default=self._cursor)
            self._cursor = self._journey.next_box(after=latest) or latest
            self._show()
            if self._journey.is_complete and (not before.is_complete or self._journey.stars == ALL_STARS):
                self.action_ending()

    def allows(self, action: str) -> bool:
        if action == "ending":
            return self._journey.is_complete
        return action != "play" or self._journey.is_open(self._cursor)

    def action_step(self, boxes: int) -> None:
        if self._cursor + boxes in NUMBERS:
            self._cursor += boxes
            self._show()

    def action_box(self, number: int) -> None:
        self._cursor = number
        self._show()
        if self.allows("play"):
            self.action_play()

    def action_play(self) -> None:
        if self._journey.solved_in(place_of(self._cursor)[0]):
            self._open_box()
        else:
            self.action_explain()

    def action_explain(self) -> None:
        def carry_out(choice: str | None) -> None:
            if choice == "box":
                self._open_box()
            elif choice == "game":
                self._play_ordinary_game()

        self.app.push_screen(ChapterScreen(chapter_of(self._cursor), is_open=self.allows("play")), carry_out)

    @work
    async def action_more_boxes(self) -> None:
        solved = Counter(result.level for result in self._store.dealt_and_solved(self._player))
        levels = {level: f"Level {level} · {solved[level] or 'none'} solved" for level in LEVELS}
        if level := await choose("More boxes. Each level halves the chance of shutting one by luck.", levels):
            self.app.push_screen(FaceUpScreen(more_boxes_plan(self._store, self._player, level)))

    def action_ending(self) -> None:
        self.app.push_screen(EndingScreen(self._player, self._journey))

    def _open_box(self) -> None:
        self.app.push_screen(FaceUpScreen(journey_plan(self._store, self._player, self._cursor)))

    def _play_ordinary_game(self) -> None:
        named, seated = chapter_of(self._cursor).named, self._sitting.plan.players
        player = next((one for one in seated if one.name == self._player), Player(self._player))
        self._sitting.plan = Plan(named.rules, (replace(player, head_start=0),), named=named)
        self.go(routes.Play())

    def _show(self) -> None:
        chapter = chapter_of(self._cursor)
        self.show_heading(Heading(f"{self._player}'s journey", f"★ {self._journey.stars} of {ALL_STARS}"))
        self._map.view = MapView(self._journey, self._cursor)
        if self._journey.is_open(self._cursor):
            self._words.view = Line(f"{chapter.title}: {chapter.sentence}")
        else:
            self._words.view = Line(f"Solve {BOXES_TO_GO_ON} boxes of a chapter to open the next.", "muted")
        self.show_keys()


class MapView(NamedTuple):
    journey: Journey
    cursor: int


class JourneyMap(Picture[MapView]):
    """As many chapters as fit, around the cursor."""

    def draw(self, canvas: Canvas, view: MapView) -> None:
        shown = min((canvas.height - 1) // _ROW_PITCH, len(CHAPTERS))
        first = min(max(place_of(view.cursor)[0] - shown // 2, 0), len(CHAPTERS) - shown)
        pitch = min((canvas.width - _TITLE_WIDTH - 1) // BOXES_IN_A_CHAPTER, 14)
        left = (canvas.width - _TITLE_WIDTH - pitch * BOXES_IN_A_CHAPTER) // 2 + 1
        top = max((canvas.height - shown * _ROW_PITCH) // 2, 1)
        for row, chapter in enumerate(CHAPTERS[first : first + shown]):
            y, numbers = top + row * _ROW_PITCH, NUMBERS[(first + row) * BOXES_IN_A_CHAPTER :][:BOXES_IN_A_CHAPTER]
            is_open = view.journey.is_open(numbers[0])
            canvas.write(left, y, f"{first + row + 1:>2}", "muted")
            title = cropped(chapter.title, _TITLE_WIDTH - 4)
            canvas.write(left + 3, y, title, "text" if is_open else "muted", bold=is_open)
            for column, number in enumerate(numbers):
                cell = Region(left + _TITLE_WIDTH + column * pitch, y, pitch - (2 if pitch > 7 else 1), 2)
                stars = view.journey.stars_by_box.get(number, 0) if is_open else None
                canvas.stamp(cell, _draw_box, column + 1, stars, number == view.cursor)
                canvas.on_click(cell, f"box({number})")
        for y, more, steps in ((0, first, -1), (canvas.height - 1, len(CHAPTERS) - shown - first, 1)):
            if more and shown > 0:
                end = canvas.write(left + 3, y, f"{'▲' if steps < 0 else '▼'} {counted(more, 'more chapter')}", "muted")
                canvas.on_click(Region(left, y, end - left, 1), f"step({steps * BOXES_IN_A_CHAPTER})")

    async def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        await self.screen.run_action(f"step({BOXES_IN_A_CHAPTER})")

    async def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        await self.screen.run_action(f"step(-{BOXES_IN_A_CHAPTER})")


def _draw_box(canvas: Canvas, place: int, stars: int | None, is_chosen: bool) -> None:
    """A box that is still to solve stands like an open tile, and a solved one lies shut."""
    paper, ink = ("bar", "muted") if stars is None else ("wood-shadow", "tile") if stars else ("tile", "ink")
    canvas.fill(canvas.area, "button" if is_chosen else paper)
    label = f"[{place}]" if is_chosen else "-" if stars is None and not canvas.has_shades else str(place)
    number, below = canvas.area.split_horizontal(1)
    canvas.write_centred(number, [label], "ink" if is_chosen else ink, bold=True)
    if stars:
        canvas.write_centred(below, [star_signs(stars)], "ink" if is_chosen else "tile-picked")


class ChapterScreen(Page[str | None]):
    """A chapter's rules in a sentence and a picture. It answers `box`, `game` or None."""

    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("enter,space", "box", show=False, tooltip="Play the face-up box."),
        Binding("g", "game", show=False, tooltip="Play an ordinary game under these rules."),
        BACK,
        QUIT,
    ]

    def __init__(self, chapter: Chapter, *, is_open: bool) -> None:
        super().__init__(Heading("Journey", f"Chapter {CHAPTERS.index(chapter) + 1}"))
        self._chapter, self._is_open = chapter, is_open

    def compose_body(self) -> ComposeResult:
        chapter, rules = self._chapter, self._chapter.named.rules
        move = read_tiles(chapter.example_move)
        example = f"With {listed(chapter.example_roll)} you may shut {listed(chapter.example_move.split(','))}."
        target = next(target for target in targets(rules, chapter.example_roll) if move in target.moves)
        caption = target.caption.replace(" ", "") if target.arithmetic else as_sum(move)
        offers = (Offer("Face-up box", "box"), Offer("Ordinary game", "game"))
        with Vertical(id="chapter"):
            yield Title(chapter.title)
            yield Still(StillView(RackView(rules, rules.fresh_board, move), chapter.example_roll, caption))
            yield Static(Content(f"{chapter.sentence}\n{example}"))
            yield ButtonRow(*(offer for offer in offers if self.allows(offer.action)))

    def allows(self, action: str) -> bool:
        return action != "box" or self._is_open

    def action_box(self) -> None:
        self.dismiss("box")

    def action_game(self) -> None:
        self.dismiss("game")


class EndingScreen(Page[None]):
    BINDINGS = [Binding("escape,enter", "back", "Back to the map", tooltip="Go back to the map."), QUIT]

    def __init__(self, name: str, journey: Journey) -> None:
        super().__init__(None)
        self._picture = EndingPicture(JourneyEnding(ending_words(name, journey), journey))
        self._animator = Animator(self, self._show_frame, lambda: None)

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def on_mount(self) -> None:
        if self.app.look.animation:
            self._animator.play(list(range(1, _CONFETTI_FRAMES)))

    def _show_frame(self, frame: int) -> None:
        self._picture.view = self._picture.view._replace(frame=frame)


class JourneyEnding(NamedTuple):
    words: str
    journey: Journey
    frame: int = _CONFETTI_FRAMES


class EndingPicture(Picture[JourneyEnding]):
    """One great box with a tile for each of the sixty. They fall one by one, and each shows its stars."""

    def draw(self, canvas: Canvas, view: JourneyEnding) -> None:
        draw_confetti(canvas, canvas.area, view.frame)
        words = wrapped(view.words, 54)
        title_rows = 5 if canvas.height > 26 else 3
        height = title_rows + BOXES_IN_A_CHAPTER + len(words) + 6
        panel = Region((canvas.width - 58) // 2, (canvas.height - height) // 2, 58, height)
        canvas.fill(panel, "page")
        write_big(canvas, Region(panel.x, panel.y + 1, panel.width, title_rows), "All shut!", "accent")
        box = Region(panel.x + 2, panel.y + title_rows + 2, 54, BOXES_IN_A_CHAPTER + 2)
        canvas.fill(box, "wood")
        for number in NUMBERS:
            column, row = place_of(number)
            tile, has_fallen = Region(box.x + 3 + 5 * column, box.y + 1 + row, 3, 1), number <= view.frame
            canvas.fill(tile, "wood-inside" if has_fallen else "tile")
            label = star_signs(view.journey.stars_by_box.get(number, 0)) if has_fallen else str(number)
            canvas.write_centred(tile, [label], "tile-picked" if has_fallen else "ink")
        canvas.write_centred(Region(panel.x, box.bottom + 1, panel.width, len(words)), words, bold=True)
