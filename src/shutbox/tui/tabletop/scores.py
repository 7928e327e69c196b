"""A position as the banner and the cards show it, and the solver's figures laid over a frame."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from shutbox.engine.actions import Shut, Take
from shutbox.engine.events import Event, RoundEnded, each_of, first_of
from shutbox.engine.game import Game
from shutbox.engine.measure import ROLLS, Measure
from shutbox.engine.results import Turn
from shutbox.engine.standing import totals_as_they_stand
from shutbox.play import narration
from shutbox.play.advice import basis_caption, choice_name, option_figures
from shutbox.play.narration import goal
from shutbox.solver.winning.chances import Chances
from shutbox.tui.tabletop.views import BannerView, Card, CardsView, Entry, Frame, PickerView

if TYPE_CHECKING:
    from shutbox.solver.advice import Advice
    from shutbox.solver.choices import RatedChoice


def figure_meanings(measure: Measure) -> dict[str, str]:
    """What the headings of the coach's figures mean, in the order that they decide the best move."""
    winning = {"win": "The chance to win the game after that choice, with a tie as a share."}
    expected = {measure.label: f"After it, {measure.meaning}"}
    if measure is ROLLS:
        return winning | {"shut": "The chance of ever shutting the box after it."} | expected
    return winning | expected | {"shut": "The best chance to shut the box after it."}


def as_turn_ended(game: Game, events: Sequence[Event]) -> Game:
    """The position with the first finished turn of these events still on the table, and its round's result if any.

    The engine may already have begun the next round.
    """
    turns = each_of(Turn, events)
    return replace(game.as_of(first_of(RoundEnded, events) or turns[-1]), seat=turns[0].seat)


def banner_view(game: Game, badges: Sequence[int], subject: Sequence[str], status: str) -> BannerView:
    words = " · ".join(filter(None, (narration.round_name(game), *subject)))
    return BannerView(game.player, badges[game.seat], status, words, goal(game))


def cards_view(
    game: Game,
    badges: Sequence[int],
    last_turns: Mapping[int, Turn],
    rolled: Mapping[int, str],
    practising: Container[int] = (),
) -> CardsView:
    """`last_turns` has each seat's latest finished turn, and `rolled` its dice while the roll-off is on show."""
    if len(game.players) == 1 and game.rules.is_one_round:
        return CardsView(game.rules)
    cards, standing = [], _how_boxes_stand(game, practising)
    for seat, name in enumerate(game.players):
        if seat in rolled:
            status, brief = f"rolled {rolled[seat]}", rolled[seat]
        else:
            status, brief = _status(game, seat, last_turns, standing.get(seat, ""))
        board = game.boards[seat] if seat in game.seats_in else None
        cards.append(Card(name, badges[seat], board, status, brief, game.totals[seat], is_playing=seat == game.seat))
    return CardsView(game.rules, tuple(cards))


def _status(game: Game, seat: int, last_turns: Mapping[int, Turn], standing: str) -> tuple[str, str]:
    """A card's status, in full and in brief."""
    if seat in game.leavers:
        return "left", "left"
    if seat not in game.seats_in:
        return f"out in round {last_turns[seat].round}", "out"
    if (points := game.scores[seat]) is not None:
        contest, turn = game.rules.contest, last_turns[seat]
        if points != contest.points(turn.net_score):
            return f"doubled to {points}", str(points)
        return contest.working(turn) if turn.head_start else f"{contest.scored} {points}", str(points)
    if seat in game.handed_over:
        return "computer", ""
    if standing:
        return standing, standing
    if head_start := game.head_starts[seat]:
        return f"head start {head_start}", f"{'+' if game.rules.contest.high_wins else '−'}{head_start}"
    if seat == game.seat:
        return "playing", ""
    if not game.in_roll_off and seat in game.seats_to_come[:1]:
        return "next", ""
    return "", ""


def _how_boxes_stand(game: Game, practising: Container[int]) -> dict[int, str]:
    """Where several boxes are in play, how far each has come. A child is not told the sum that they will be asked."""
    if not game.rules.flow.has_a_box_each or len(game.players) == 1:
        return {}
    to_go = {seat: f"{game.boards[seat].bit_count()} to go" for seat in game.seats_playing}
    if game.rules.flow.is_race:
        return to_go
    totals = totals_as_they_stand(game)
    return {seat: to_go[seat] if seat in practising else f"on {totals[seat] - game.totals[seat]}" for seat in to_go}


def with_chances(cards: CardsView, chances: Chances | None, *, are_outdated: bool = False) -> CardsView:
    """The cards with the chance to win of everyone who is still in, if that is known."""
    if chances is None:
        return cards
    rated = (
        card if card.board is None else card._replace(chance=share, is_chance_outdated=are_outdated)
        for card, share in zip(cards.cards, chances.shares, strict=True)
    )
    return cards._replace(cards=tuple(rated), has_chances=True, caption=basis_caption(cards.rules, chances))


def option_entry(option: RatedChoice, advice: Advice, best: RatedChoice) -> Entry:
    choice, figures = option.choice, option_figures(option, advice)
    name = "take {} {}".format(*choice.faces) if isinstance(choice, Take) else choice_name(choice)
    deciding_first = {heading: figures[heading] for heading in figure_meanings(option.measure) if heading in figures}
    return Entry(name, choice.mask if isinstance(choice, Shut) else 0, deciding_first, option is best)


def coached(frame: Frame, advice: Advice) -> Frame:
    """The frame with what each choice is worth, and a note if that is for the box alone and not for winning."""
    picker, tray = frame.picker, frame.tray
    if picker.entries:
        by_move = {option.choice.mask: option for option in advice.options if isinstance(option.choice, Shut)}
        entries = (option_entry(by_move[entry.move], advice, advice.best) for entry in picker.entries if entry.move)
        picker = replace(picker, entries=tuple(entries))
    elif len(advice.options) > 1:
        picker = PickerView(tuple(option_entry(option, advice, advice.best) for option in advice.options))
    if len(advice.options) > 1 and not tray.aside:
        tray = replace(tray, aside=f"Best: {choice_name(advice.best.choice)}")
    banner = frame.banner
    if advice.fallback:
        banner = banner._replace(goal=f"The coach aims for {advice.best.measure.aim}")
    return replace(frame, banner=banner, picker=picker, tray=tray)
