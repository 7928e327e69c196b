"""Where a game stands, in a few words: the score to beat, and how a round went."""

from typing import NamedTuple

from shutbox.engine.english import listed
from shutbox.engine.game import Game
from shutbox.engine.record import Step
from shutbox.engine.winning import lowest_totals


class Lead(NamedTuple):
    """Who has the lowest finished total, and how far it lies above that of the player on turn."""

    leaders: str
    gap: int


def lead_to_beat(game: Game) -> Lead | None:
    """What the player on turn must get under, if this round decides the game and somebody has finished it."""
    if not (game.is_deciding_round and game.leaders) or game.scores[game.seat] is not None:
        return None
    leaders = listed(game.players[seat] for seat in game.leaders)
    return Lead(leaders, game.totals[game.leaders[0]] - game.totals[game.seat])


def score_to_beat(game: Game) -> str:
    """In a round that decides the game, the box that would put the player on turn in the lead."""
    if (lead := lead_to_beat(game)) is None:
        return ""
    leaders, gap = lead
    head_start = game.head_starts[game.seat]
    if gap < 0:
        return f"{leaders} cannot be caught"
    if gap == 0:
        return f"Tie with {leaders}: " + (f"score {head_start} or less" if head_start else "shut the box")
    if head_start:
        return f"To beat: {gap} + your {head_start} = {gap + head_start} ({leaders})"
    return f"To beat: {gap} ({leaders})"


def goal(game: Game) -> str:
    """What the player on turn is up against."""
    rules = game.rules
    if game.in_roll_off:
        return "The highest roll starts"
    if to_beat := score_to_beat(game):
        return to_beat
    if rules.knockout:
        return f"{rules.knockout} points and you are out"
    if rules.until and not game.is_last_round:
        return f"It ends when a total reaches {rules.until}"
    return "A low score is good" if len(game.players) == 1 else "The lowest score wins"


def round_summary(step: Step) -> str:
    """Everyone's score in the round that this step ended, and who leads. Nothing if the round goes on."""
    before, _, after = step
    has_ended = after.round > before.round or (after.outcome and not before.rules.is_one_round)
    if not has_ended or len(before.players) == 1:
        return ""
    scores = list(before.scores)
    if after.finished_turn:
        scores[before.seat] = after.finished_turn.counted
    played = (f"{name} {points}" for name, points in zip(before.players, scores, strict=True) if points is not None)
    summary = f"Round {before.round}: {', '.join(played)}."
    if after.outcome:
        return summary
    leaders = lowest_totals(after.totals, after.seats_in)
    names = listed(after.players[seat] for seat in leaders)
    return f"{summary} {names} {'leads' if len(leaders) == 1 else 'lead'} on {after.totals[leaders[0]]}."
