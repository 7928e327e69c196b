"""What a screen can ask of the app. Routes are why no screen imports another, or the app.

A route is made by calling a row of the tables below, with the arguments of the screen or the method that it names.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from textual.message import Message


@dataclass(eq=False, repr=False)  # A message uses neither, and each would be compiled before the first frame.
class Route(Message):
    """A request to the app, nearly always for another screen."""

    row: "Destination | Errand"
    arguments: Sequence[object]
    keywords: Mapping[str, object]


class Destination(NamedTuple):
    """A screen that the app opens at once."""

    screen: str
    """The class, as `module:name` under `shutbox.tui`. It is imported when opened, to keep the first frame quick."""
    needs: Sequence[Literal["sitting", "challenges"]] = ()
    """What the app adds to the arguments, by keyword."""
    closes_others: bool = False

    def __call__(self, *arguments: object, **keywords: object) -> Route:
        return Route(self, arguments, keywords)


class Errand(NamedTuple):
    """A method of the app, for a request that needs more than a screen to be opened, such as asking who plays."""

    method: str

    def __call__(self, *arguments: object, **keywords: object) -> Route:
        return Route(self, arguments, keywords)


ToHome = Destination("home.screen:HomeScreen", ["sitting", "challenges"], closes_others=True)
ToSetup = Destination("setup.screen:SetupScreen", ["sitting"], closes_others=True)
ToFairStart = Destination("setup.fair:FairScreen", ["sitting"], closes_others=True)
ToTable = Destination("table.screen:TableScreen", ["sitting"], closes_others=True)
ToResult = Destination("result.screen:ResultScreen", ["sitting"], closes_others=True)
ToScorecard = Destination("challenge.screen:ChallengeScreen", ["challenges"], closes_others=True)
ToDayInCalendar = Destination("challenge.screen:ChallengeScreen", ["challenges"])
ToPodium = Destination("podium.screen:PodiumScreen", ["sitting"])
ToReview = Destination("review.screen:ReviewScreen", ["sitting"])
ToRecords = Destination("records.screen:RecordsScreen", ["challenges"])
ToPuzzleRun = Destination("puzzles.screen:PuzzlesScreen", ["challenges"])
ToJourneyMap = Destination("face_up.journey:JourneyScreen", ["challenges"])
ToFaceUp = Destination("face_up.screen:FaceUpScreen")
ToClimb = Destination("tower.screen:TowerScreen", ["challenges"])
ToClimbReview = Destination("tower.review:ClimbReviewScreen")
ToTeach = Destination("teach.screen:TeachScreen", ["sitting"])
ToClass = Destination("teach.class_screen:ClassScreen", ["sitting"])
ToVote = Destination("teach.vote:VoteScreen", ["sitting"])
ToTrial = Destination("table.screen:TableScreen", ["sitting"])
ToLab = Destination("lab.screen:LabScreen", ["sitting"])
ToSettings = Destination("settings.screen:SettingsScreen", ["sitting"])
ToHowToPlay = Destination("how_to_play.screen:HowToPlayScreen")

Play = Errand("play")
Resume = Errand("resume")
ToChallenge = Errand("to_challenge")
ToPuzzles = Errand("to_puzzles")
ToJourney = Errand("to_journey")
ToTower = Errand("to_tower")
EndNight = Errand("end_night")
ChangeLook = Errand("change_look")
