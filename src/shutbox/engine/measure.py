"""What best play keeps low in a box by itself, and the words for it. `Rules.measure` picks one."""

from typing import NamedTuple


class Measure(NamedTuple):
    unit: str
    """What a choice loses."""
    aim: str
    """What the box is played for."""
    label: str
    """The heading of a column of these figures."""
    after_figure: str
    meaning: str


SCORE = Measure("points", "a low score", "expect", "", "your average final score. Low is good.")
LEFT_OPEN = Measure("points", "the least left open", "leave", " left open", "what you leave open, on average.")
"""The score again, in words that suit a match in which the highest total wins."""
ROLLS = Measure("rolls", "a sure, quick shut", "rolls", " rolls", "how many more rolls your box takes, on average.")
"""Points say little about a race. There the chance of ever shutting the box comes first, and then this."""
