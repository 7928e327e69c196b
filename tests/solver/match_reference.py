"""A plain value iteration over the engine's own positions: any format, any number of players, but only small boxes.

It knows no rule of a match. It applies every action to every position that can be reached, and then works out each
position from those that follow it, again and again, until nothing changes.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache

from shutbox import Roll, Shut, Take
from shutbox.engine.dice import EVERY_ROLL, ways_in_36
from shutbox.solver.choices import choices
from tests.solver import reference
from tests.solver.race_reference import best_first, race_box

EQUAL = 1e-13
SETTLED = 1e-14

ROLLS = {
    count: [(ways_in_36(faces) / 36, Roll(*faces)) for faces in EVERY_ROLL if len(faces) == count] for count in (1, 2)
}
for_score = cache(reference.for_score)


def essentials(game):
    """The position without what cannot matter any more, so that there are few of them."""
    # In a race, the solver reads from a box that has ended that it is stuck, and what it scores.
    kept, fresh = game.seats_in if game.rules.race else game.seats_playing, game.rules.fresh_board
    return replace(
        game,
        round=game.round if game.rules.rounds else 1,
        boards=tuple(board if seat in kept else board and fresh for seat, board in enumerate(game.boards)),
        scores=tuple(score if score is None or game.rules.shut_doubles else 0 for score in game.scores),
        faces=tuple(sorted(game.faces)),
        passed=tuple(sorted(game.passed)),
    )


@cache
def expected_score(rules, board, choice):
    """What a choice scores on average, for somebody who then plays for a low score."""
    if isinstance(choice, Shut):
        return -for_score(rules).value(board ^ choice.mask)[0]
    if isinstance(choice, Take):
        return -for_score(rules).after_roll(board, choice.faces)[0]
    return -for_score(rules).with_dice(board, choice)[0]


def best_alone_first(game):
    """The choices in the order of best play for the box by itself."""
    if game.rules.race:
        box = race_box(game.rules)
        return sorted(choices(game), key=lambda choice: best_first(box.after_choice(game.board, choice)))
    return sorted(choices(game), key=lambda choice: expected_score(game.rules, game.board, choice))


def stalling_dice(game):
    """In a race, the dice that can have no move while others can. Best play never rolls them."""
    if not game.rules.race or game.in_roll_off or not (live := race_box(game.rules).live_dice(game.board)):
        return []
    return [count for count in game.dice_allowed if count not in live]


class MatchReference:
    """Everyone's share of the win in every position that can follow `game`.

    Each player is after their own share, and among equals the best for their own box. With `steady`, only the latter.
    """

    def __init__(self, game, steady=False):
        self.steady = steady
        self.positions = []
        """Every position that is not over, with later ones first."""
        self._numbers, self._values, self._options, self._order = {}, [], {}, []
        self._visit(game)
        if game.rules.race:
            self._settle_board_by_board()
        self._settle(self._order)

    def shares(self, game):
        """Each seat's share of the win."""
        return self._values[self._numbers[essentials(game)]][:-1]

    def tie_chance(self, game):
        """The chance that the win is shared."""
        return self._values[self._numbers[essentials(game)]][-1]

    def choice_shares(self, game):
        """The share of the player on turn after each choice."""
        options = self._options[self._numbers[essentials(game)]]
        return {choice: self._average(following)[game.seat] for choice, following in options.items()}

    def _visit(self, game):
        if game.outcome:
            winners = game.outcome.winners
            self._values.append(
                [*((seat in winners) / len(winners) for seat in range(len(game.players))), len(winners) > 1]
            )
            return len(self._values) - 1

        game = essentials(game)
        number = self._numbers.setdefault(game, len(self._values))
        if number < len(self._values):
            return number
        self._values.append([*((seat in game.seats_in) / len(game.seats_in) for seat in range(len(game.players))), 0])
        options = self._options[number] = {choice: self._following(game, choice) for choice in self._choices(game)}
        stalling = stalling_dice(game)
        self._order.append((number, game.seat, [options[choice] for choice in options if choice not in stalling]))
        self.positions.append(game)
        return number

    def _choices(self, game):
        if game.in_roll_off:
            return [2]
        return best_alone_first(game)[: 1 if self.steady else None]

    def _following(self, game, choice):
        """The chance of each position that this choice can lead to, by its number."""
        chances = Counter()
        for chance, action in ROLLS.get(choice, [(1, choice)]):
            chances[self._visit(game.apply(action))] += chance
        return chances

    def _average(self, following):
        weighted = ([chance * value for value in self._values[number]] for number, chance in following.items())
        return [sum(column) for column in zip(*weighted, strict=True)]

    def _settle_board_by_board(self):
        """A race's dead rolls go round and round on the same boards, so it saves time to settle those together."""
        stages = defaultdict(list)
        for game, entry in zip(self.positions, self._order, strict=True):
            open_tiles = sum(board.bit_count() for board in game.boards)
            stages[open_tiles, game.in_roll_off, not game.faces, game.boards].append(entry)
        for stage in sorted(stages):
            self._settle(stages[stage])

    def _settle(self, entries):
        while self._sweep(entries) > SETTLED:
            pass

    def _sweep(self, entries):
        """Work out each of these positions once more, and return the largest change."""
        change = 0
        for number, seat, candidates in entries:
            options = [self._average(following) for following in candidates]
            most = max(option[seat] for option in options)
            best = next(option for option in options if option[seat] >= most - EQUAL)
            change = max(change, *(abs(new - old) for new, old in zip(best, self._values[number], strict=True)))
            self._values[number] = best
        return change
