"""The pictures that teach the classic game."""

from typing import NamedTuple

from shutbox.engine.dice import Faces
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import read_tiles
from shutbox.tui.tabletop.views import RackView


class Lesson(NamedTuple):
    """A box, with a few words above and below it."""

    heading: str
    rack: RackView
    faces: Faces
    caption: str
    words: str


def _rack(open_tiles: str, picked: str = "") -> RackView:
    return RackView(Rules(), read_tiles(open_tiles), picked=read_tiles(picked) if picked else 0)


LESSONS = (
    Lesson("Roll the dice", _rack("1-9"), (3, 5), "3+5=8", "Count the dots. These make 8."),
    Lesson("Shut tiles", _rack("1-9", "2,6"), (3, 5), "2+6=8", "Pick tiles that add up to 8. Then roll again."),
    Lesson("Stuck?", _rack("1,4"), (2, 6), "1+4=5", "No way to make 8. Add up what is left: you score 5."),
    Lesson("Lowest wins!", _rack("1,4"), (), "5 beats 9", "Take turns. The lowest score wins."),
)
