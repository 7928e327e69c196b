"""A face-up box, painted as one picture: the table's rack, and under it a card for each roll."""

from collections.abc import Sequence
from enum import Enum
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from shutbox.engine.dice import Faces
from shutbox.engine.moves import targets
from shutbox.engine.notation import WRITTEN
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles, as_sum
from shutbox.face_up.run import FaceUpRun, star_signs
from shutbox.text.tables import cropped
from shutbox.tui.kit.animator import draw_confetti
from shutbox.tui.kit.big_letters import largest_lines, write_big
from shutbox.tui.kit.canvas import Canvas, wrapped
from shutbox.tui.kit.picture import Picture, Prompt
from shutbox.tui.kit.views import Line
from shutbox.tui.tabletop.rack import Rack
from shutbox.tui.tabletop.stars import draw_stars
from shutbox.tui.tabletop.tray import draw_felt
from shutbox.tui.tabletop.views import RackView

_WIDEST_BOX = 150
_NARROWEST_CARD, _WIDEST_CARD = 7, 15


class RollState(Enum):
    """Each value is a card's paper and ink, and the sign that is all that tells the cards apart without colour."""

    DONE = ("felt-shadow", "felt-muted", "·")
    IN_HAND = ("tile-picked", "ink", "▼")
    STUCK = ("card-red", "die", "×")
    TO_COME = ("die", "ink", "")


class RollCard(NamedTuple):
    """One roll: its dice, what it can make, and the tiles that it has shut or that are raised for it."""

    state: RollState
    dice: str
    makes: tuple[str, ...]
    tiles: str


class FaceUpFrame(NamedTuple):
    """All that the picture shows."""

    title: str
    stars: int
    """What the attempt is worth so far."""
    rack: RackView
    cards: tuple[RollCard, ...]
    prompt: Line
    prompt_action: str = ""
    """What a click on the prompt does."""
    confetti: int = 0


def roll_cards(run: FaceUpRun, raised: Tiles) -> tuple[RollCard, ...]:
    """A card for each roll of the box."""
    cards = []
    for place, faces in enumerate(run.box.rolls):
        state, tiles = RollState.TO_COME, 0
        if place < run.place:
            state, tiles = RollState.DONE, run.attempt.moves[place]
        elif place == run.place and not run.is_solved:
            state, tiles = RollState.STUCK if run.is_stuck else RollState.IN_HAND, raised
        cards.append(RollCard(state, *_what_it_makes(run.box.rules, faces), as_sum(tiles)))
    return tuple(cards)


def _what_it_makes(rules: Rules, faces: Faces) -> tuple[str, tuple[str, ...]]:
    """The dice, as a sum if they can be read in only one way, and each number or pair that they can shut."""
    roll_targets, (first, second) = targets(rules, faces), faces
    makes = [str(target.answer) for target in roll_targets if target.answer]
    for target in roll_targets:
        if target.answer is None:
            sizes = {move.bit_count() for move in target.moves}
            makes += [*map(str, faces)] * (1 in sizes) + [f"{first}&{second}"] * (2 in sizes)
    arithmetic = roll_targets[0].arithmetic if len(roll_targets) == 1 else None
    return WRITTEN.arithmetic(arithmetic) if arithmetic else f"({first} {second})", tuple(dict.fromkeys(makes))


class FaceUpPicture(Picture[FaceUpFrame]):
    def draw(self, canvas: Canvas, view: FaceUpFrame) -> None:
        _draw_heading(canvas, view)
        width = min(canvas.width, _WIDEST_BOX)
        left, prompt_rows = (canvas.width - width) // 2, 2 if canvas.height < 30 else 3
        rows = canvas.height - 1 - prompt_rows
        felt_rows = min(max(rows * 55 // 100 if rows < 24 else rows * 45 // 100, 9), 18)
        rack = Region(left, 1, width, min(rows - felt_rows, 19 if view.rack.rules.rows == 1 else 24))
        felt = Region(left, rack.bottom, width, felt_rows)
        prompt = Region(left, felt.bottom, width, prompt_rows)
        if rack.height < 5:  # Only for a moment, while the window is being resized.
            return
        canvas.stamp(rack, Rack.draw, view.rack)
        canvas.stamp(felt, draw_felt)
        _draw_cards(canvas, felt.shrink((0, 2, 1, 2)), view.cards)
        canvas.stamp(prompt, Prompt.draw, view.prompt)
        if view.prompt_action:
            canvas.on_click(prompt, view.prompt_action)
        if view.confetti:
            _celebrate(canvas, rack.shrink((1, 2, 1, 2)), view)


def _draw_heading(canvas: Canvas, view: FaceUpFrame) -> None:
    x = canvas.write(1, 0, "Face up", "accent", bold=True) + 2
    canvas.write(x, 0, cropped(view.title, canvas.width - x - 6))
    canvas.write_right(canvas.width - 1, 0, star_signs(view.stars), "accent", bold=True)


def _celebrate(canvas: Canvas, hollow: Region, view: FaceUpFrame) -> None:
    """The word and the stars stand where the tiles stood."""
    canvas.fill(hollow, "page")
    draw_confetti(canvas, hollow, view.confetti)
    middle = Region(hollow.x + (hollow.width - 52) // 2, hollow.y + (hollow.height - 5) // 2, 52, 5)
    canvas.fill(middle, "page")
    word, stars = middle.split_vertical(26)
    write_big(canvas, word, "Shut!", "accent", most=1)
    draw_stars(canvas, stars.shrink((1, 0, 1, 0)), view.stars, centred=True)


def _draw_cards(canvas: Canvas, felt: Region, cards: tuple[RollCard, ...]) -> None:
    """In one row if they fit, and otherwise in two."""
    if not cards:
        return
    row_count = 1 if len(cards) * (_NARROWEST_CARD + 1) <= felt.width + 1 else 2
    in_a_row = ceil(len(cards) / row_count)
    width = min((felt.width + 1) // in_a_row - 1, _WIDEST_CARD)
    height = min(felt.height - 2, 11) if row_count == 1 else (felt.height - 1) // 2
    left = felt.x + (felt.width - in_a_row * (width + 1) + 1) // 2
    top = felt.y + (felt.height - row_count * (height + 1) + 2) // 2
    for place, card in enumerate(cards):
        row, column = divmod(place, in_a_row)
        canvas.stamp(Region(left + column * (width + 1), top + row * (height + 1), width, height), _draw_card, card)


def _draw_card(canvas: Canvas, card: RollCard) -> None:
    paper, ink, sign = card.state.value
    is_current = card.state in (RollState.IN_HAND, RollState.STUCK)
    canvas.fill(canvas.area, paper)
    heading, body = canvas.area.split_horizontal(1)
    tiles = _fitted(card.tiles.split(" + "), "+", body.width) if card.tiles else []
    if card.state is RollState.DONE and len(tiles) + 1 > body.height - 1:
        lines = tiles
    else:
        tiles = tiles[-1:] if len(tiles) < body.height else []
        room = body.shrink((0, 0, 1 if body.height > 3 or tiles else 0, 0))
        scale = len(largest_lines(canvas, "12", room, most=2)) // 2  # Every card has one size of lettering.
        big = largest_lines(canvas, card.makes[0], room, most=scale) if len(card.makes) == 1 else []
        lines = big or _alternatives(card.makes, room)
        canvas.write_centred(Region(0, canvas.height - 1, canvas.width, 1), tiles, ink, bold=is_current)
        body = room
    canvas.write_centred(body, lines[: body.height], ink, bold=card.state is not RollState.DONE)
    dice = f"{sign}{card.dice}{sign}" if is_current or not canvas.has_shades else card.dice
    canvas.write_centred(heading, [dice], ink, bold=is_current)


def _alternatives(makes: tuple[str, ...], room: Region) -> list[str]:
    """One under another if there is room, and otherwise as few lines as will do."""
    if len(makes) <= room.height:
        return [makes[0], *(f"or {other}" for other in makes[1:])]
    in_words = wrapped(" or ".join(makes).replace("or ", "or_"), room.width)
    if len(in_words) <= room.height:
        return [line.replace("_", " ") for line in in_words]
    return _fitted(makes, "/", room.width)


def _fitted(parts: Sequence[str], sign: str, width: int) -> list[str]:
    """The parts with this sign between them: spaced out if they fit one line, and otherwise tight, on several."""
    if len(spaced := f" {sign} ".join(parts)) <= width:
        return [spaced]
    lines = [parts[0]]
    for part in parts[1:]:
        if len(lines[-1]) + len(part) >= width:
            lines.append("")
        lines[-1] += sign + part
    return lines
