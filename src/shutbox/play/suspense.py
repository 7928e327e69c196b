"""What a player needs, when one roll can shut their box, take the lead or keep them in the game.

It names the roll and never the move, so it is no help.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache, partial

from shutbox.engine.dice import EVERY_ROLL, FACES, SIDES, Faces, ways_in_36
from shutbox.engine.english import counted, listed
from shutbox.engine.game import Game
from shutbox.engine.moves import legal_moves, patterns
from shutbox.engine.rules import Rules
from shutbox.engine.scoring import score
from shutbox.engine.standing import seats_ahead, totals_as_they_stand
from shutbox.engine.tiles import Tiles
from shutbox.engine.to_beat import to_beat
from shutbox.play.controller import Controller
from shutbox.play.seats import does_sums

_MOST_NAMED = 3
"""A longer list of rolls cannot be taken in at a glance."""

_Goal = Callable[[Sequence[Tiles]], bool]
"""Whether a player has what they are after, given everyone's boards."""


def needs(controller: Controller) -> list[str]:
    """Sentences such as `Leo needs a 6: 5 rolls in 36.` about the next roll, for everyone whom it is for."""
    game = controller.game
    if game.faces or game.outcome or game.in_roll_off or controller.treatment.does_sums:
        return []
    if game.rolls_for_everyone:
        seats = (seat for seat in game.next_sharers if not does_sums(controller.record, seat, game))
        return [sentence for seat in seats for sentence in _needs_of(game, seat, dice=2)[:1]]
    # The dice that will be rolled unless the player chooses otherwise come first. Naming the best would be advice.
    counts = sorted(controller.dice_allowed, key=lambda count: count != game.usual_dice)
    return next(filter(None, (_needs_of(game, game.seat, count) for count in counts)), [])


def _needs_of(game: Game, seat: int, dice: int) -> list[str]:
    """What is most at stake, and then the rolls that shut the box if those are fewer."""
    name, shutting = game.players[seat], _rolls_by_move(game.rules, dice).get(game.boards[seat], [])
    for purpose, goal in _goals_not_met(game, seat):
        after = _boards_after(game, dice)
        rolls = [faces for faces, boards in after.items() if boards[seat] != game.boards[seat] and goal(boards)]
        if rolls and rolls != shutting and len(rolls) < len(after):  # A certainty is no suspense.
            need = f"{name} needs {_name_of(rolls)} {purpose}: {_odds(rolls)}."
            return (
                [need, f"{_name_of(shutting).capitalize()} shuts the box: {_odds(shutting)}."] if shutting else [need]
            )
    if not shutting:
        return []
    # Beside a score to beat, a bare need would read as what it takes to win.
    what_for = " would shut the box" if game.seats_finished else ""
    return [f"{name} needs {_name_of(shutting)}: {_odds(shutting)}{what_for}."]


def _goals_not_met(game: Game, seat: int) -> Iterator[tuple[str, _Goal]]:
    contest = game.rules.contest

    def is_in(boards: Sequence[Tiles]) -> bool:
        return bool(contest.survivors(totals_as_they_stand(game, boards), [seat]))

    def leads(boards: Sequence[Tiles]) -> bool:
        return seats_ahead(game, boards) == [seat]

    # If everybody else is going out, the lowest total wins, in or out.
    others_stay = len(game.players) == 1 or game.seats_to_come or contest.survivors(game.totals, game.seats_finished)
    if contest.puts_out and others_stay and not is_in(game.boards):
        yield "to stay in", is_in
    if to_beat(game) and not leads(game.boards):
        yield "to take the lead", leads


@lru_cache(maxsize=2)  # With a shared roll, it is asked for once for each player.
def _boards_after(game: Game, dice: int) -> dict[Faces, list[Tiles]]:
    """Everyone's boards after each roll of this many dice, if all who have the roll leave as little as they can."""

    def lowest(board: Tiles, faces: Faces) -> Tiles:
        left = (board & ~move for move in legal_moves(game.rules, board, faces))
        return min(left, key=partial(score, game.rules), default=board)

    movers = game.next_sharers or (game.seat,)
    return {
        faces: [lowest(board, faces) if seat in movers else board for seat, board in enumerate(game.boards)]
        for faces in _every_roll(dice)
    }


@lru_cache(maxsize=8)
def _rolls_by_move(rules: Rules, dice: int) -> dict[Tiles, list[Faces]]:
    """The rolls that can shut each set of tiles, if those are the last."""
    found = defaultdict(list)
    for faces in _every_roll(dice):
        for move in patterns(rules, faces):
            found[move.shuts].append(faces)
    return found


def _every_roll(dice: int) -> list[Faces]:
    return [faces for faces in EVERY_ROLL if len(faces) == dice]


def _odds(rolls: Sequence[Faces]) -> str:
    if len(rolls[0]) == 1:
        return f"{counted(len(rolls), 'roll')} in {SIDES}"
    return f"{counted(sum(map(ways_in_36, rolls)), 'roll')} in {SIDES * SIDES}"


def _name_of(rolls: Collection[Faces]) -> str:
    """These rolls and no others, in a few words: by their totals, by one face, or else one by one."""
    dice = len(next(iter(rolls)))
    others = set(_every_roll(dice)).difference(rolls)
    totals = sorted({sum(roll) for roll in rolls} - {sum(roll) for roll in others})
    faces = [face for face in FACES if dice == 2 and not any(face in roll for roll in others)]
    if all(sum(roll) in totals for roll in rolls):
        return _numbers(totals, highest=dice * SIDES)
    rest = [roll for roll in rolls if set(roll).isdisjoint(faces)]
    totals = [one for one in totals if one in map(sum, rest)]
    names = [_numbers(totals, highest=dice * SIDES)] if totals else []
    names += [f"{_numbers(faces, highest=SIDES)} on either die"] if faces else []
    names += [f"a double {a}" if a == b else f"a {a} with a {b}" for a, b in rest if a + b not in totals]
    return ", or ".join(names) if len(names) <= _MOST_NAMED else "the right roll"


def _numbers(numbers: Sequence[int], highest: int) -> str:
    """`an 8`, `a 2, 4 or 6`, `5 to 9` or `7 or more`."""
    first, last = numbers[0], numbers[-1]
    if len(numbers) > 2 and len(numbers) == last - first + 1:
        return f"{first} or more" if last == highest else f"{first} to {last}"
    return f"{'an' if first in (8, 11) else 'a'} {listed(numbers, 'or')}"
