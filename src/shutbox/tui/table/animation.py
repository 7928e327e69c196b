"""The frames that lead from one position to the next."""

from dataclasses import replace

from shutbox.engine.actions import Roll, Shut
from shutbox.engine.dice import SIDES
from shutbox.engine.record import Step
from shutbox.tui.kit.views import Line
from shutbox.tui.tabletop.views import Frame, TrayView

_TUMBLES = 6
_FALL = (0.25, 0.5, 0.75, 1.0)
_LINGER = 6
_CONFETTI_FRAMES = 24


def animate(step: Step, before: Frame, after: Frame) -> list[Frame]:
    """The frames between `before` and `after`."""
    if isinstance(step.action, Roll):
        return _tumble(step.action, before)
    if not isinstance(step.action, Shut):
        return []
    rack = replace(before.rack, picked=0, dimmed=0, falling=step.action.mask)
    frames = [replace(before, rack=replace(rack, fallen=fallen)) for fallen in _FALL]
    if after.tray.confetti:
        return frames + [replace(after, tray=replace(after.tray, confetti=n)) for n in range(2, _CONFETTI_FRAMES)]
    # When the dice move on, the box changes to the next player's: leave time to see this one first.
    return frames + frames[-1:] * _LINGER if step.after.seat != step.before.seat else frames


def _tumble(roll: Roll, before: Frame) -> list[Frame]:
    frames = []
    for turn in range(1, _TUMBLES + 1):
        faces = tuple((face + turn * (2 * die + 1) + turn // 2) % SIDES + 1 for die, face in enumerate(roll.faces))
        frames.append(
            replace(before, tray=TrayView(faces, buttons=before.tray.buttons), prompt=Line("Rolling…", "muted"))
        )
    return frames
