"""The review's first page: the graph of chances to win, the turning point, luck and points lost, and each round."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Static

from shutbox.engine.english import counted
from shutbox.engine.record import finished_turns
from shutbox.play.advice import par_note
from shutbox.play.practice import sums_done_lines
from shutbox.play.seats import speaks_of_strategy, treatment_of
from shutbox.review.report import (
    accounts_table,
    best_play_against,
    close_choices,
    describe_costliest_mistake,
    describe_turning_point,
    history_caption,
    is_turned_by_swing,
    key_to_accounts,
    other_scorings_table,
    round_by_round,
)
from shutbox.text.tables import cropped
from shutbox.tui.kit.buttons import KeyButton
from shutbox.tui.kit.canvas import Canvas
from shutbox.tui.kit.picture import Picture
from shutbox.tui.kit.theme import colour_of, symbol_of
from shutbox.tui.kit.views import Offer
from shutbox.tui.review.replay import Replay
from shutbox.tui.tabletop.why import ReasonGrids

_LOWER_EIGHTHS = " ▁▂▃▄▅▆▇"
_WIDEST_NAME = 12
_GRAPH_TITLE = "Chance to win"


class Summary(VerticalScroll):
    """Shows the scores at once, and what the solver has found when the replay has it.

    What has the class `extra` waits for a tall window, or for `show_more`.
    """

    def __init__(self, replay: Replay) -> None:
        super().__init__(id="summary", classes="panel reading")
        self.border_title = Content(f"Review: {replay.named.title}")
        self._replay = replay
        self._game = replay.steps[-1].after if replay.steps else replay.record.opening()
        self._turns = finished_turns(replay.steps)
        self._topics = VerticalGroup()
        self._figures, self._key = Static(), Static("Working…", classes="aside")
        self._par, self._scorings = Static(classes="aside extra"), Static(id="scorings")

    def compose(self) -> ComposeResult:
        yield Static(
            Content.styled(str(self._game.outcome or "The game is not finished."), "bold"), classes="paragraph"
        )
        if sums := sums_done_lines(self._replay.record, self._replay.known_steps):
            yield Static(Content.styled("\n".join(f"★ {line}" for line in sums), "bold $accent"), classes="paragraph")
        yield self._topics
        yield self._figures
        yield self._key
        yield self._par
        if not self._game.rules.is_one_round:
            classes = "extra" if speaks_of_strategy(self._replay.record) else ""
            yield Static(round_by_round(self._game, self._replay.steps), id="rounds", classes=classes)
        yield self._scorings

    def show_more(self) -> None:
        """Show the other scorings and whatever else was left out, or put them away again."""
        self.toggle_class("-more")
        self.call_after_refresh(self.scroll_end if self.has_class("-more") else self.scroll_home, animate=False)

    def show_review(self) -> None:
        review = self._replay.review
        assert review is not None
        record = self._replay.record
        if not speaks_of_strategy(record):
            self._figures.update(accounts_table(self._game, self._turns, accounts=()))
            self._key.update("Step through the game to see each sum again.")
            return
        practising = [seat for seat, player in enumerate(record.players) if not treatment_of(player).sees_strategy]
        self._topics.mount(*_graph_widgets(self._replay), *_topics_of(self._replay))
        self._figures.update(accounts_table(self._game, self._turns, review.accounts, practising=practising))
        self._key.update(key_to_accounts(record.rules))
        self._par.update(f"{par_note(review.par, record.rules)} a box.")
        self._scorings.update(other_scorings_table(self._game, self._turns, practising=practising))


def _graph_widgets(replay: Replay) -> Iterator[Widget]:
    if view := graph_view(replay):
        size = "-crowded extra" if len(view.names) > 4 else ""
        yield ChanceGraph(view, classes=size if view.caption else f"{size} paragraph")
        if view.caption:
            yield Static(view.caption, classes=f"{size} caption aside")


def _topics_of(replay: Replay) -> Iterator[Widget]:
    """The turning point, the mistakes and best play on the same dice, as far as this game has them."""
    review, steps = replay.review, replay.steps
    assert review is not None
    costliest = None if review.costliest_mistake is None else review.verdicts[review.costliest_mistake]
    grids = [ReasonGrids(costliest.reason, classes="paragraph")] if costliest and costliest.reason else []
    is_told_apart = costliest is not None and is_turned_by_swing(review)
    if review.turning_point is not None:
        yield _topic("Turning point", describe_turning_point(steps, review), [Offer("Show", "turning_point")])
        if not is_told_apart:
            yield from grids
    if replay.mistakes:
        retry = [Offer("Try again", "retry")] if replay.has_mistakes_to_retry else []
        words = describe_costliest_mistake(steps, review) if is_told_apart else ""
        yield _topic(counted(len(replay.mistakes), "mistake"), words, [*retry, Offer("Show", "only_mistakes")], "extra")
        if is_told_apart:
            yield from grids
    if close := close_choices(replay.record, review):
        yield _topic(counted(len(close), "close choice"), " ".join(close))
    elif steps and not replay.mistakes:
        yield _topic("No mistakes", "")
    if review.same_dice:
        show = [Offer("Show", "best_play")] if replay.partings else []
        yield _topic("The same dice", best_play_against(review.same_dice, steps), show)


def _topic(heading: str, words: str, offers: Sequence[Offer] = (), class_of_words: str = "") -> Widget:
    parts: list[Widget] = [HorizontalGroup(Static(heading, classes="heading"), *map(KeyButton, offers))]
    if words:
        parts.append(Static(Content(words), classes=class_of_words))
    return VerticalGroup(*parts, classes="paragraph")


class Point(NamedTuple):
    place: int
    shares: tuple[float, ...]
    stage: str
    """For the axis: the round of a match, or else the player whose turn it was."""


class GraphView(NamedTuple):
    """The players, and every position with a known chance from the end of the roll-off on."""

    names: tuple[str, ...]
    badges: tuple[int, ...]
    points: tuple[Point, ...]
    turning_point: int
    """The turning point's place, or 0 if there is none."""
    caption: str


class ChanceGraph(Picture[GraphView]):
    """A band for each player, as thick as their chance, from left to right. A click goes to that action."""

    def draw(self, canvas: Canvas, view: GraphView) -> None:
        left = min(max(map(cell_len, view.names)), _WIDEST_NAME) + 3
        plot = canvas.area.shrink((1, 0, 1, left))
        if plot.width < 3:  # Only for a moment, while the window is being resized.
            return
        columns = columns_of(view, plot.width)
        # The names stand together, as a key. Spread out, they would seem to label whichever band is beside them.
        for y, (name, badge) in enumerate(zip(view.names, view.badges, strict=True), start=plot.y):
            canvas.write(0, y, f"{symbol_of(badge)} {cropped(name, _WIDEST_NAME)}", colour_of(badge), bold=True)
        for x, point in enumerate(columns, start=plot.x):
            column = Region(x, plot.y, 1, plot.height)
            (_draw_in_symbols if canvas.outlined else _draw_in_colour)(canvas, column, point, view.badges)
            canvas.on_click(column.grow((1, 0, 1, 0)), f"place({max(point.place, 1)})")
        _draw_axis(canvas, plot, columns)
        _draw_heading(canvas, plot, [point.place for point in columns], view.turning_point)
        if not canvas.outlined:
            _label_bands(canvas, plot, columns, view.badges)


def graph_view(replay: Replay) -> GraphView | None:
    """The graph's data, or None unless the review has chances in at least two positions."""
    history = replay.review.chances if replay.review else ()
    rules, points = replay.record.rules, []
    for place, chances in enumerate(history):
        before, _, after = replay.steps[max(place - 1, 0)]
        if chances is None or (after if place else before).in_roll_off:
            continue
        game = after if before.in_roll_off else before
        whose_turn = "" if rules.flow.has_a_box_each else game.player
        points.append(Point(place, chances.shares, whose_turn if rules.is_one_round else f"round {game.round}"))
    if len(points) < 2:
        return None
    names = tuple(player.name for player in replay.record.players)
    caption = history_caption(replay.steps, history)
    return GraphView(names, tuple(replay.badges), tuple(points), replay.turning_point, caption)


def columns_of(view: GraphView, width: int) -> list[Point]:
    """A point for each column. Where some must be left out, the first, the last and the turning point never are."""
    last = len(view.points) - 1
    if last < width:
        return [view.points[column * len(view.points) // width] for column in range(width)]
    indexes = [round(column * last / (width - 1)) for column in range(width)]
    for index, point in enumerate(view.points):
        if point.place == view.turning_point and index not in indexes:
            column = min(max(round(index * (width - 1) / last), 1), width - 2)
            indexes[column] = index
    return [view.points[index] for index in indexes]


def stacked(shares: tuple[float, ...], height: int) -> list[int]:
    """The seat that each of `height` equal slices of a column belongs to, from the top down."""
    seats: list[int] = []
    so_far = 0.0
    for seat, share in enumerate(shares):
        so_far += share
        seats += [seat] * (round(so_far * height) - len(seats))
    return seats


def _draw_in_symbols(canvas: Canvas, column: Region, point: Point, badges: tuple[int, ...]) -> None:
    for y, seat in enumerate(stacked(point.shares, column.height), start=column.y):
        canvas.write(column.x, y, symbol_of(badges[seat]), colour_of(badges[seat]))


def _draw_in_colour(canvas: Canvas, column: Region, point: Point, badges: tuple[int, ...]) -> None:
    """Draw one column. A cell has only two colours, so it shows the two bands that fill most of it."""
    slices = stacked(point.shares, 8 * column.height)
    for row in range(column.height):
        eighths = slices[8 * row : 8 * row + 8]
        thickest = sorted(set(eighths), key=eighths.count)[-2:]
        upper, lower = min(thickest), max(thickest)
        canvas.fill(Region(column.x, column.y + row, 1, 1), colour_of(badges[upper]))
        if lower != upper:
            block = _LOWER_EIGHTHS[8 - eighths.index(lower)]
            canvas.write(column.x, column.y + row, block, colour_of(badges[lower]))


def _label_bands(canvas: Canvas, plot: Region, columns: list[Point], badges: tuple[int, ...]) -> None:
    """Put each player's symbol in their band here and there, so that colour is not the only sign."""
    apart = 12 if len(badges) <= 4 else 5  # Thin bands seldom fill a whole cell.
    for column in range(2, plot.width, apart):
        slices = stacked(columns[column].shares, 8 * plot.height)
        for seat in set(slices):
            rows = [row for row in range(plot.height) if slices[8 * row] == slices[8 * row + 7] == seat]
            if rows:
                canvas.write(plot.x + column, plot.y + rows[len(rows) // 2], symbol_of(badges[seat]), "ink")


def _draw_axis(canvas: Canvas, plot: Region, columns: list[Point]) -> None:
    """Name each stage where it begins, unless the name before is in the way."""
    x = free_from = plot.x
    for stage, points in groupby(columns, key=lambda point: point.stage):
        if stage and x >= free_from and x + cell_len(stage) < plot.right:
            free_from = canvas.write(x, plot.bottom, f"└{stage}", "muted") + 1
        x += len(list(points))


def _draw_heading(canvas: Canvas, plot: Region, places: list[int], turning_point: int) -> None:
    """Draw the turning point's arrow, and the title on whichever side is clear of it."""
    x = plot.x + places.index(turning_point) if turning_point and turning_point in places else None
    is_arrow_in_the_way = x is not None and x <= len(_GRAPH_TITLE)
    canvas.write(canvas.width - len(_GRAPH_TITLE) if is_arrow_in_the_way else 0, 0, _GRAPH_TITLE, "accent", bold=True)
    if x is not None and x > max(canvas.width // 2, 2 * len(_GRAPH_TITLE) + 2):
        canvas.write_right(x + 1, 0, "turning point ↓", bold=True)
    elif x is not None:
        canvas.write(x, 0, "↓ turning point", bold=True)
