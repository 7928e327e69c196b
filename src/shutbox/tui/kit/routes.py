"""What a screen can ask of the app. Routes are why no screen imports another, or the app.

Most are a row in the table of screens. The rest are requests that the app must first decide about.
The dataclasses leave out the methods that a message never uses, since each is compiled before the first frame.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from textual.message import Message

from shutbox.play.look import Look
from shutbox.play.plan import FairStart
from shutbox.puzzles.puzzle import PuzzlePlan


class Route(Message):
    """A request for another screen."""


class Destination(NamedTuple):
    """A row in the table of screens. Calling it, with the screen's own arguments, makes a route."""

    screen: str
    """The class, as `module:name` under `shutbox.tui`. It is imported when opened, to keep the first frame quick."""
    needs: Sequence[Literal["sitting", "challenges"]] = ()
    """What the app adds to the arguments, by keyword."""
    closes_others: bool = False

    def __call__(self, *arguments: object, **keywords: object) -> "Open":
        return Open(self, arguments, keywords)


@dataclass(eq=False, repr=False)
class Open(Route):
    """Open a screen of the table."""

    destination: Destination
    arguments: Sequence[object]
    keywords: Mapping[str, object]


ToHome = Destination("home.screen:HomeScreen", ["sitting", "challenges"], closes_others=True)
ToSetup = Destination("setup.screen:SetupScreen", ["sitting"], closes_others=True)
ToFairStart = Destination("setup.fair:FairScreen", ["sitting"], closes_others=True)
ToTable = Destination("table.screen:TableScreen", ["sitting"], closes_others=True)
ToResult = Destination("result.screen:ResultScreen", ["sitting", "challenges"], closes_others=True)
ToScorecard = Destination("challenge.screen:ChallengeScreen", ["challenges"], closes_others=True)
ToDayInCalendar = Destination("challenge.screen:ChallengeScreen", ["challenges"])
ToPodium = Destination("podium.screen:PodiumScreen", ["sitting"])
ToReview = Destination("review.screen:ReviewScreen", ["sitting"])
ToRecords = Destination("records.screen:RecordsScreen", ["challenges"])
ToPuzzleRun = Destination("puzzles.screen:PuzzlesScreen", ["challenges"])
ToJourneyMap = Destination("face_up.journey:JourneyScreen", ["challenges"])
ToFaceUp = Destination("face_up.screen:FaceUpScreen")
ToTeach = Destination("teach.screen:TeachScreen", ["sitting"])
ToComparison = Destination("teach.comparison:ComparisonScreen")
ToLab = Destination("lab.screen:LabScreen", ["sitting"])
ToSettings = Destination("settings.screen:SettingsScreen", ["sitting"])
ToHowToPlay = Destination("how_to_play.screen:HowToPlayScreen")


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
class ToChallenge(Route):
    """Open the next stage of a challenge, today's by default. Without a name, ask who plays if that is unclear."""

    name: str | None = None
    day: date | None = None
    always_asks: bool = False


@dataclass(eq=False, repr=False)
class ToPuzzles(Route):
    """Play the puzzles of `plan`. Without one, ask who plays if that is unclear, and use the planned rules."""

    plan: PuzzlePlan | None = None
    among: Sequence[str] = ()
    """The people who may be the plan's player. If there are several, they are asked."""


@dataclass(eq=False, repr=False)
class ToJourney(Route):
    """Open a person's map. Without a name, ask who plays if that is unclear."""

    name: str | None = None


class EndNight(Route):
    """Ask whether to end the night, and go to the podium if so."""


@dataclass(eq=False, repr=False)
class ChangeLook(Message):
    """Change the look, such as the skin or ASCII, and save it."""

    look: Look
