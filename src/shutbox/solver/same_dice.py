"""What best play would have scored on a player's own dice.

Each box is played again from the player's first roll of it. Where best play lasts longer than the player did, its
rolls go on from the game's seed. It sees no roll before it is made, so it can be unlucky, and lose to the player.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from shutbox.engine.actions import Announcement, Roll
from shutbox.engine.dice import Faces
from shutbox.engine.record import Step
from shutbox.solver.advice import advise

Dice = Callable[[int, int], Faces]
"""The faces of a game's roll with this index, when this many dice are thrown."""


class SameDice(NamedTuple):
    """One box, as best play would have played it."""

    score: int
    steps: tuple[Step, ...]
    """Best play's own, from the fresh box to the end of the turn."""
    parted_at: int | None
    """The index, among all the game's steps, of the player's first choice in this box that best play would not make."""


def best_play_on(steps: Sequence[Step], dice: Dice) -> tuple[SameDice, ...]:
    """Best play in each finished box of one player's game."""
    boxes, rolls = [], 0
    indices: list[int] = []  # Those of the rolls and moves of the box in play.
    for index, step in enumerate(steps):
        if not isinstance(step.action, Announcement):
            indices.append(index)
        if step.after.finished_turn:
            boxes.append(_play_box(steps, indices, dice, rolls))
            rolls += sum(isinstance(steps[at].action, Roll) for at in indices)
            indices = []
    return tuple(boxes)


def _play_box(steps: Sequence[Step], indices: Sequence[int], dice: Dice, rolls: int) -> SameDice:
    # Best play follows the player for as long as no choice is better, so a tie never parts the two.
    parted_at = next((index for index in indices if not _is_best(steps[index])), None)
    own = [steps[index] for index in indices if parted_at is None or index < parted_at]
    rolls += sum(isinstance(step.action, Roll) for step in own)
    while not (own and own[-1].after.finished_turn):
        game = own[-1].after if own else steps[indices[0]].before
        choice = advise(game).best_alone.choice
        action = Roll(*dice(rolls, choice)) if isinstance(choice, int) else choice
        rolls += isinstance(action, Roll)
        own.append(Step(game, action, game.apply(action)))
    return SameDice(own[-1].after.finished_turn.score, tuple(own), parted_at)


def _is_best(step: Step) -> bool:
    assert not isinstance(step.action, Announcement)
    advice = advise(step.before)
    return advice.option(step.action) in advice.all_best_alone
