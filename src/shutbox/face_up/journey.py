"""The journey: ten chapters of six face-up boxes, the same for everyone, each harder than the one before it.

The boxes were dealt by `dealing.deal`, and are kept here as data. Stars are stored by a box's number, so a released box
must never change.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from shutbox.engine.dice import Faces
from shutbox.engine.presets import CLASSIC, PRESETS, Named
from shutbox.engine.rules import Rules
from shutbox.face_up.box import FaceUpBox

BOXES_IN_A_CHAPTER, BOXES_TO_GO_ON, MOST_STARS = 6, 4, 3


class Chapter(NamedTuple):
    """One rule set, with an example of a move, and its boxes."""

    title: str
    named: Named
    sentence: str
    example_roll: Faces
    example_move: str
    deals: tuple[str, ...]
    """Each box's rolls: `56 24` is 5 and 6, and then 2 and 4."""


def _chapter(name: str, sentence: str, roll: Faces, move: str, *deals: str) -> Chapter:
    return Chapter(PRESETS[name].title, PRESETS[name].named, sentence, roll, move, deals)


CHAPTERS = (
    Chapter(
        "Six tiles", CLASSIC.changed_to(Rules(tiles=6)), "Shut any tiles that add up to the roll.", (2, 5), "1,6",
        ("56 24 22", "24 35 52", "32 23 43 31", "41 44 11 15", "25 43 11 41", "36 11 12 25"),
    ),
    _chapter(
        "classic", "Nine tiles now. The big ones need big rolls.", (5, 6), "2,9",
        "64 21 46 26 23 36", "34 21 64 31 66 45", "42 55 42 54 24 53",
        "46 61 25 41 36 43", "13 53 44 62 15 56", "64 66 31 66 25",
    ),
    _chapter(
        "max-two", "A roll shuts no more than two tiles.", (4, 6), "3,7",
        "65 11 51 15 21 26 36", "16 16 15 33 65 26", "36 36 43 14 56 13",
        "14 55 61 16 54 43", "34 32 24 56 24 46", "44 61 12 56 23 54 11",
    ),
    _chapter(
        "thai", "A roll shuts one tile: what either die shows, or their total.", (3, 5), "5",
        "25 46 21 24 31 13 63 61 44", "64 65 16 61 53 45 44 11 56", "54 53 53 51 65 24 14 16 25",
        "21 62 15 36 23 55 46 36 16", "61 12 24 12 53 63 62 46 36", "43 51 15 55 54 26 25 31 13",
    ),
    _chapter(
        "full-house", "Tiles 1 to 12, and any that add up to the roll.", (6, 6), "2,10",
        "54 52 25 36 45 56 64 13 66", "36 64 33 24 54 32 64 66 56", "33 54 63 22 46 51 56 66 65",
        "53 53 25 65 61 64 41 46 66", "43 65 34 16 51 63 63 66 64", "56 65 21 64 66 13 66 43 35",
    ),
    _chapter(
        "add-or-subtract", "Shut both dice's tiles, or one tile: their sum or their difference.", (6, 2), "4",
        "53 43 41 24 33 53 66 55 63 65", "33 25 24 23 53 42 22 36 64 12 65 66", "56 51 24 53 45 62 61 66 64 64 56",
        "65 52 53 63 34 12 66 46 35 65", "62 53 52 41 54 45 65 46 45 66", "66 62 64 21 14 65 11 34 62 36 31",
    ),
    _chapter(
        "kids", "Add the dice, or match one or both. Easy to play, and hard to plan.", (3, 5), "3",
        "64 45 56 42 51 36", "45 14 61 16 61 66", "42 55 12 42 66 36",
        "54 34 51 65 65 36", "64 11 56 56 26 12", "33 26 24 11 41 56 45",
    ),
    _chapter(
        "product-only", "Multiply the dice, and shut tiles that add up to the answer.", (4, 5), "8,12",
        "65 16 32 52 62 33 51", "14 65 46 25 42 21", "44 23 55 33 32 44",
        "35 34 22 55 41 36", "14 54 14 64 34 34 12", "63 35 54 32 12 34 51",
    ),
    _chapter(
        "multiply", "Add the dice or multiply them: you choose for each roll.", (3, 6), "7,11",
        "66 61 54 25 34 31", "12 66 24 12 44 62", "56 66 65 62 25 64",
        "42 53 66 52 23 15", "15 45 14 13 64 56", "14 34 65 35 15 42 33",
    ),
    _chapter(
        "two-rows", "A back tile falls only after the tile in front of it, or with it.", (4, 6), "3,7b",
        "65 53 42 45 62 44 21 15 45 53 41 54", "65 46 16 51 52 64 32 24 36 44 63 11",
        "53 53 24 25 44 35 56 64 24 41 62 32", "36 53 16 65 66 62 55 65 61 41 11",
        "51 23 11 64 51 65 12 62 55 16 34 36 24", "64 63 45 31 56 26 11 35 53 63 12 45",
    ),
)  # fmt: skip

NUMBERS = range(1, len(CHAPTERS) * BOXES_IN_A_CHAPTER + 1)
ALL_STARS = MOST_STARS * len(NUMBERS)


def place_of(number: int) -> tuple[int, int]:
    """A box's chapter and its place in that chapter, both counted from 0."""
    return divmod(number - 1, BOXES_IN_A_CHAPTER)


def chapter_of(number: int) -> Chapter:
    return CHAPTERS[place_of(number)[0]]


def journey_box(number: int) -> FaceUpBox:
    chapter, place = chapter_of(number), place_of(number)[1]
    return FaceUpBox(chapter.named.rules, [(int(a), int(b)) for a, b in map(list, chapter.deals[place].split())])


class Journey(NamedTuple):
    """How far one person has come."""

    stars_by_box: Mapping[int, int]
    """The best result of each box that is solved."""

    @property
    def stars(self) -> int:
        return sum(self.stars_by_box.values())

    @property
    def is_complete(self) -> bool:
        return len(self.stars_by_box) == len(NUMBERS)

    def solved_in(self, chapter: int) -> int:
        return sum(place_of(number)[0] == chapter for number in self.stars_by_box)

    def is_open(self, number: int) -> bool:
        """Whether this box can be played: enough are solved in each chapter before its own."""
        return all(self.solved_in(chapter) >= BOXES_TO_GO_ON for chapter in range(place_of(number)[0]))

    def next_box(self, after: int = 0) -> int | None:
        """The first unsolved box that is open, looking on from this one and then from the start."""
        in_order = (*NUMBERS[after:], *NUMBERS[:after])
        return next((number for number in in_order if number not in self.stars_by_box and self.is_open(number)), None)


def ending_words(name: str, journey: Journey) -> str:
    """What is said once every box is solved."""
    done = f"{name}, you have shut all {len(NUMBERS)} boxes by thought alone"
    if journey.stars == ALL_STARS:
        return f"{done}, with every one of the {ALL_STARS} stars. It cannot be done better. A new box waits each day."
    earned = f"{done}, and earned {journey.stars} of {ALL_STARS} stars."
    return f"{earned} The rest can still be won, and a new box waits each day."


def journey_json(journey: Journey) -> dict[str, Any]:
    """What `journey --json` prints."""
    boxes = [
        {
            "number": number,
            "chapter": chapter_of(number).title,
            "stars": journey.stars_by_box.get(number, 0),
            "open": journey.is_open(number),
            **journey_box(number).to_json(),
        }
        for number in NUMBERS
    ]
    return {"stars": journey.stars, "boxes": boxes}
