"""What a review says of everyone's chance to win."""

from collections.abc import Iterator, Sequence

from shutbox.engine.actions import Roll, Shut, Take
from shutbox.engine.english import listed
from shutbox.engine.notation import SPOKEN, WRITTEN, Notation
from shutbox.engine.record import Step
from shutbox.play.advice import choice_name
from shutbox.play.chances import IF_STEADY
from shutbox.review.swings import ChanceHistory, changes_at
from shutbox.solver.winning.chances import Basis
from shutbox.text.numbers import percent


def tell_swing(steps: Sequence[Step], history: ChanceHistory, index: int, notation: Notation = WRITTEN) -> str:
    """One step, and what it did for the player whose chance it changed most. Both its sides must be known."""
    game, action, _ = steps[index]
    before_it, after_it, changes = history[index], history[index + 1], changes_at(history, index)
    assert before_it is not None
    assert after_it is not None
    # Between two players both change alike, and the one who acted is named.
    seat = max(range(len(changes)), key=lambda seat: (round(abs(changes[seat]), 9), seat == game.seat))
    when = "" if game.rules.is_one_round else f"In round {game.round}, "
    if isinstance(action, Roll):
        deed = f"rolled {listed(action.faces)}{' and had no move' if steps[index].is_dead_roll else ''}"
    else:
        assert isinstance(action, Shut | Take)
        deed = f"{'took' if isinstance(action, Take) else 'shut'} {choice_name(action, notation)}"
    effect = f"{game.players[seat]}'s chance to win {'rose' if changes[seat] > 0 else 'fell'}"
    figures = f"from {percent(before_it.shares[seat], 0, notation)} to {percent(after_it.shares[seat], 0, notation)}"
    condition = f", {IF_STEADY}" if Basis.STEADY in (before_it.basis, after_it.basis) else ""
    return f"{when}{game.player} {deed}. {effect} {figures}{condition}."


def comeback_lines(steps: Sequence[Step], history: ChanceHistory) -> Iterator[str]:
    """For each winner, a spoken line on the lowest that their chance stood. That needs the chances from the start."""
    known = [(step.before, chances) for step, chances in zip(steps, history, strict=False) if chances]
    if not known or history[0] is None or not (outcome := steps[-1].after.outcome):
        return
    for seat in outcome.winners:
        game, lowest = min(known, key=lambda pair: pair[1].shares[seat])
        when = "" if game.rules.is_one_round else f" in round {game.round}"
        condition = f", {IF_STEADY}" if lowest.basis is Basis.STEADY else ""
        share = percent(lowest.shares[seat], 0, SPOKEN)
        yield f"{game.players[seat]}'s lowest chance to win was {share}{when}{condition}."


def history_caption(steps: Sequence[Step], history: ChanceHistory) -> str:
    """The small print under the graph: where its chances begin, and how far they assume play for a low score."""
    bases = [(step.before, chances.basis) for step, chances in zip(steps, history, strict=False) if chances]
    if not bases:
        return ""
    notes = [] if history[0] else ["No exact chances are known for the game before this."]
    if steady := [game for game, basis in bases if basis is Basis.STEADY]:
        is_partly = len(steady) < len(bases) and not steady[-1].rules.is_one_round
        notes.append(f"Chances {IF_STEADY}{', and at the end for best play' if is_partly else ''}.")
    return " ".join(notes)
