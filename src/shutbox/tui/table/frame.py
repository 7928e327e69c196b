"""Everything that the table shows at one moment, as one value."""

from dataclasses import dataclass

from shutbox.tui.widgets.bars import Heading, Line
from shutbox.tui.widgets.picker import PickerView
from shutbox.tui.widgets.rack import RackView
from shutbox.tui.widgets.scoreboard import ScoresView
from shutbox.tui.widgets.tray import TrayView


@dataclass(frozen=True)
class Frame:
    heading: Heading
    rack: RackView
    tray: TrayView
    prompt: Line
    picker: PickerView
    scores: ScoresView
