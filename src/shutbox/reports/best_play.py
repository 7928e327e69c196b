"""Best play on the player's own dice, in words."""

from collections.abc import Sequence

from shutbox.session.controller import Controller


def best_play_words(controller: Controller) -> str:
    """What best play scored on this game's dice, and what to make of it. Nothing until that is known."""
    boxes = controller.best_play
    if not boxes:
        return ""
    best, own = sum(box.score for box in boxes), sum(controller.scores)
    opening = f"Best play on your dice: {best}"
    if len(boxes) > 1:
        opening += f" in these {len(boxes)} boxes"
    if all(box.parted_at is None for box in boxes):
        return f"{opening}. You played just as it would."
    if best < own:
        return f"{opening}, which beats you by {own - best}."
    if best == own:
        return f"{opening}, like you, by other choices."
    return f"{opening}. You beat it by {best - own}!\nBest play can be unlucky: it is best only on average."


def tally_against_best_play(games: Sequence[Controller]) -> str:
    """`7 behind best play`, over those of the games where its score is known."""
    known = [game for game in games if game.best_play]
    if not known:
        return ""
    lead = sum(box.score for game in known for box in game.best_play) - sum(sum(game.scores) for game in known)
    if lead == 0:
        return "level with best play"
    return f"{lead} ahead of best play" if lead > 0 else f"{-lead} behind best play"
