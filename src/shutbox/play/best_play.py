"""Best play on the player's own dice, in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from shutbox.play.controller import Controller

if TYPE_CHECKING:
    from shutbox.solver.same_dice import SameDice

CAN_BE_UNLUCKY = "Best play can be unlucky: it is best only on average."


def best_play_words(controller: Controller) -> str:
    """What best play scored on this game's dice, and what to make of it. Nothing until that is known."""
    return best_play_against(controller.best_play, sum(controller.scores)) if controller.best_play else ""


def best_play_against(boxes: Sequence[SameDice], own: int) -> str:
    """What best play scored in these boxes, against the player's own total."""
    best = sum(box.score for box in boxes)
    opening = f"Best play on your dice: {best}"
    if len(boxes) > 1:
        opening += f" in these {len(boxes)} boxes"
    if all(box.parted_at is None for box in boxes):
        return f"{opening}. You played just as it would."
    if best < own:
        return f"{opening}, which beats you by {own - best}."
    if best == own:
        return f"{opening}, like you, by other choices."
    return f"{opening}. You beat it by {best - own}!\n{CAN_BE_UNLUCKY}"


def tally_against_best_play(games: Sequence[Controller]) -> str:
    """`7 behind best play`, over those of the games where its score is known."""
    known = [game for game in games if game.best_play]
    if not known:
        return ""
    lead = sum(box.score for game in known for box in game.best_play) - sum(sum(game.scores) for game in known)
    if lead == 0:
        return "level with best play"
    return f"{lead} ahead of best play" if lead > 0 else f"{-lead} behind best play"
