"""Everything that the tabletop shows at one moment, as one value."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from shutbox.engine.dice import SIDES, Faces
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.tui.kit.views import Line, Offer


class BannerView(NamedTuple):
    name: str
    badge: int
    status: str = ""
    subject: str = ""
    """The rules and the round."""
    goal: str = ""
    """What the player is up against, such as the score to beat."""


@dataclass(frozen=True)
class RackView:
    rules: Rules
    board: Tiles
    picked: Tiles = 0
    dimmed: Tiles = 0
    falling: Tiles = 0
    fallen: float = 0
    better: Tiles = 0
    """In a review, the move that would have been best."""
    shade: str = ""
    """The colour of the tiles in a box that is waiting for its turn."""


@dataclass(frozen=True)
class TrayView:
    faces: Faces = ()
    captions: tuple[str, ...] = ()
    """A single caption is drawn in big letters if there is room."""
    aside: str = ""
    """A quieter line under the captions."""
    buttons: tuple[Offer, ...] = ()
    keypad: str = ""
    """The digits to offer, for typing with the mouse."""
    confetti: int = 0
    """The frame of a celebration, or 0 when there is none."""
    sums: tuple[str, ...] = ()
    """In practice, what to work out. They take the place of the captions, and the buttons' room too."""
    dot_numbers: tuple[Faces, ...] = ()
    """For each die, the numbers on the dots that have been counted. With these, a click on a die counts one more."""
    needs: tuple[str, ...] = ()
    """What hangs on this roll, in sentences. They take the place of the captions."""
    dice_action: str = ""
    """What a click on the dice does otherwise."""


def tumbling(faces: Faces, turn: int) -> Faces:
    """What dice that will land on `faces` show on this turn of their roll. Each turns over at its own pace."""
    return tuple((face + turn * (2 * die + 1) + turn // 2) % SIDES + 1 for die, face in enumerate(faces))


class StarsView(NamedTuple):
    earned: int
    buttons: tuple[Offer, ...] = ()


class Entry(NamedTuple):
    text: str
    move: Tiles = 0
    """The empty set for a group's heading, or for a choice of dice."""
    figures: Mapping[str, str] | None = None
    """The coach's figures by heading, the one that decides the best move first."""
    is_best: bool = False


@dataclass(frozen=True)
class PickerView:
    """The moves; or, while there are none, a few lines of news."""

    entries: tuple[Entry, ...] = ()
    chosen: Tiles = 0
    news: tuple[str, ...] = ()
    folded: int = 0
    """The number of moves in a list that is folded away."""


class Card(NamedTuple):
    name: str
    badge: int
    board: Tiles | None
    """None for somebody who is out of the game."""
    status: str = ""
    brief_status: str = ""
    """For a card that is too narrow for the status."""
    total: int = 0
    chance: float | None = None
    """The share of the win."""
    is_chance_outdated: bool = False
    """Whether `chance` is for an earlier position. It then only holds the bar's place."""
    is_playing: bool = False


class CardsView(NamedTuple):
    """Everyone at the table. A player alone has notes in place of a card."""

    rules: Rules
    cards: tuple[Card, ...] = ()
    notes: tuple[str, ...] = ()
    has_chances: bool = False
    """Whether to keep room for everyone's chance to win, even while it is not shown."""
    caption: str = ""
    """What the chances assume, to go under the cards."""


class LanesView(NamedTuple):
    """Everyone's box at once. `rack` is that of the card that `is_playing`."""

    rack: RackView
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Frame:
    """A value for each widget."""

    banner: BannerView
    rack: RackView
    tray: TrayView
    prompt: Line
    picker: PickerView
    cards: CardsView
    has_figures: bool = False
    """Whether the picker should keep room for the coach's figures."""
    stars: StarsView | None = None
    """Shown in place of the picker."""

    @property
    def has_lanes(self) -> bool:
        """Whether several boxes are in play at once. They then take the place of the rack and the cards."""
        return self.rack.rules.flow.has_a_box_each and len(self.cards.cards) > 1
