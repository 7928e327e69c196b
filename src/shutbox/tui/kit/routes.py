"""What a screen can ask of the app. These messages are why no screen imports another, or the app.

The dataclasses leave out the methods that a message never uses, since each is compiled before the first frame.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING

from textual.message import Message

from shutbox.engine.record import Record
from shutbox.play.controller import Controller
from shutbox.play.look import Look
from shutbox.play.plan import FairStart
from shutbox.puzzles.plan import PuzzlePlan

if TYPE_CHECKING:
    from shutbox.face_up.plan import FaceUpPlan


class Route(Message):
    """A request for another screen."""


class ToHome(Route):
    """Go back to the first screen."""


class ToSetup(Route):
    """Choose the players and the rules."""


class ToTeach(Route):
    """Open the menu for teaching and printing."""


class ToComparison(Route):
    """Show every preset side by side."""


class ToLab(Route):
    """Open the rule lab on the planned rules."""


class ToSettings(Route):
    """Choose how the game looks."""


class ToHowToPlay(Route):
    """Show the game in pictures."""


@dataclass(eq=False, repr=False)
class Play(Route):
    """Start the game that the sitting has planned."""

    fair: FairStart | None = None
    """Its fair head starts, once they have been worked out."""


@dataclass(eq=False, repr=False)
class Resume(Route):
    """Go on with this saved game, or with the last unfinished one."""

    game_id: int | None = None


@dataclass(eq=False, repr=False)
class ToTable(Route):
    """Show a game in play."""

    controller: Controller


@dataclass(eq=False, repr=False)
class ToResult(Route):
    """Show how a game ended."""

    controller: Controller


@dataclass(eq=False, repr=False)
class ToReview(Route):
    """Step through a game."""

    record: Record
    only_mistakes: bool = False


@dataclass(eq=False, repr=False)
class ToRecords(Route):
    """Open the records at the tab with this id."""

    tab: str
    name: str | None = None
    """The person whose calendar is shown first."""


@dataclass(eq=False, repr=False)
class ToChallenge(Route):
    """Open the next stage of a challenge, today's by default. Without a name, ask who plays if that is unclear."""

    name: str | None = None
    day: date | None = None


@dataclass(eq=False, repr=False)
class AskChallenger(Route):
    """Ask who takes a challenge, today's by default, and then open it for them."""

    day: date | None = None


@dataclass(eq=False, repr=False)
class ToScorecard(Route):
    """Show how a challenge went."""

    name: str
    day: date
    is_from_calendar: bool = False


@dataclass(eq=False, repr=False)
class ToPuzzles(Route):
    """Play the puzzles of `plan`, or the mistakes of `record`. With neither, ask who plays, under the planned rules."""

    plan: PuzzlePlan | None = None
    record: Record | None = None
    among: Sequence[str] = ()
    """The people who may be the plan's player. If there are several, they are asked."""
    then: Route | None = None
    """Where to go after the last puzzle, in place of the summary."""


@dataclass(eq=False, repr=False)
class ToFaceUp(Route):
    """Play one face-up box."""

    plan: "FaceUpPlan"
    then: Route | None = None
    """Where to go once it is shut."""


@dataclass(eq=False, repr=False)
class ToJourney(Route):
    """Open a person's map. Without a name, ask who plays if that is unclear."""

    name: str | None = None


class EndNight(Route):
    """Ask whether to end the night, and go to the podium if so."""


class ToPodium(Route):
    """End the night, and show who won it."""


@dataclass(eq=False, repr=False)
class ChangeLook(Message):
    """Change the look, such as the skin or ASCII, and save it."""

    look: Look
