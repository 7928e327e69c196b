"""Makes the puzzles that a plan asks for: a seed's, a day's, past mistakes, or the next for a level. This solves.

Puzzles are drawn from a rule set's supply without repeats, and in balance. The goals take turns. Every draw comes from
SHA-256, so a seed gives the same puzzles on every machine.
"""

import hashlib
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

import numpy as np

from shutbox.engine.actions import Shut
from shutbox.engine.english import listed
from shutbox.engine.errors import ShutboxError
from shutbox.engine.names import name_key
from shutbox.engine.record import Record
from shutbox.engine.rules import Rules
from shutbox.engine.tiles import Tiles
from shutbox.play.daily import daily_seed
from shutbox.play.seats import judged_people
from shutbox.puzzles.balance import KINDS, QUOTAS, Balance, Kind
from shutbox.puzzles.grading import Objective, puzzle_supply
from shutbox.puzzles.puzzle import DAILY_COUNT, LEVELS, BoardAndRoll, Puzzle, PuzzleGoal, PuzzlePlan
from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Flags

FEWEST_PUZZLES = 20
"""Rules that cannot make this many puzzles in balance are said to have none."""

RICH_PRESETS = ("classic", "kids", "multiply", "two-rows")
"""The presets to suggest when some rules have no puzzles."""

_ENOUGH_TO_DRAW_FROM = 64
_LONGEST_SHORTLIST = 16
_DRAWN_ONE_IN = 6
"""A shortlist is a small part of the positions. A larger one would bring the same rare puzzles up every day."""

_HARD_LEVELS = LEVELS[-2:]
_TRAPS_IN_FIVE = 3
"""How many hard puzzles are drawn as traps, where keeping the most next rolls alive is wrong."""


def check_rules(rules: Rules) -> None:
    """Raise `ShutboxError` if these rules have too few real choices to make puzzles."""
    if problem := why_no_puzzles(rules):
        raise ShutboxError(problem)


def listed_puzzles(plan: PuzzlePlan, solved_keys: Container[str] = ()) -> list[Puzzle]:
    """The plan's puzzles. Mistakes that have since been solved come last. Raises as `check_rules`."""
    if plan.games is not None:
        return _mistakes(plan.games, plan.player, plan.length, solved_keys)
    check_rules(plan.rules)
    if plan.day is None:
        return puzzle_set(plan.rules, plan.seed or 0, plan.length)
    return _daily(plan.rules, plan.day, plan.length)


def ask_again(missed: Puzzle) -> list[Puzzle]:
    check_rules(missed.rules)  # It may be a mistake from a game whose rules make no other puzzles.
    return [missed]


def one_for_each_level(
    rules: Rules, seed: int, levels: list[int], taken: list[Puzzle], seen: list[BoardAndRoll]
) -> list[Puzzle]:
    check_rules(rules)
    return [puzzle for level in levels if (puzzle := next_puzzle(rules, seed, level, taken, seen))]


def _daily(rules: Rules, day: str, count: int) -> list[Puzzle]:
    """A day's puzzles. The first five are made apart, since a seed's puzzles depend on how many are asked for."""
    seed = daily_seed(day, rules)
    puzzles = puzzle_set(rules, seed, DAILY_COUNT)
    if count <= DAILY_COUNT:
        return puzzles[:count]
    choices = {(puzzle.board, puzzle.moves) for puzzle in puzzles}
    longer_set = puzzle_set(rules, seed, count)
    more = [puzzle for puzzle in longer_set if (puzzle.board, puzzle.moves) not in choices]
    return [*puzzles, *more][:count]


def _mistakes(games: Sequence[Record], name: str | None, count: int, solved_keys: Container[str]) -> list[Puzzle]:
    unsolved: dict[str, Puzzle] = {}
    solved: dict[str, Puzzle] = {}
    for record in games:
        people = judged_people(record).items()
        seats = [seat for seat, person in people if name is None or name_key(person) == name_key(name)]
        for puzzle in mistakes_in(record, seats):
            (solved if puzzle.key in solved_keys else unsolved).setdefault(puzzle.key, puzzle)
        if len(unsolved) >= count:
            break
    return [*unsolved.values(), *solved.values()][:count]


def mistakes_in(record: Record, seats: Container[int]) -> Iterator[Puzzle]:
    """The moves of these seats that the review grades as mistakes. The goal is a low score, so a race has none."""
    # Other puzzles need not wait for the solvers of whole games to load.
    from shutbox.review.grading import review
    from shutbox.solver.advice import advise

    if record.rules.flow.is_race:
        return
    steps = record.replay()
    for (before, action, _), verdict in zip(steps, review(record, steps, to_win=False).verdicts, strict=True):
        if verdict and verdict.is_mistake and isinstance(action, Shut) and before.seat in seats:
            to_win = advise(before)  # Asked only now, since it may have a whole match to solve.
            if to_win.is_best_for_winning(to_win.option(action)):
                continue
            options = verdict.advice.all_best_alone
            best = tuple(option.choice.mask for option in options if isinstance(option.choice, Shut))
            yield Puzzle(record.rules, before.board, before.faces, PuzzleGoal.SCORE, None, best, LEVELS[0])


def puzzle_set(rules: Rules, seed: int, count: int) -> list[Puzzle]:
    """The seed's puzzles, easiest first. There are fewer than `count` only if no more can be had in balance."""
    maker = _Maker(rules, seed)
    puzzles: list[Puzzle] = []
    for place in range(count):
        puzzle = maker.make(LEVELS[place * len(LEVELS) // count])
        if puzzle is None:
            break
        maker.take(puzzle)
        puzzles.append(puzzle)
    # A level that has run out borrows from its neighbours, which upsets the order.
    return sorted(puzzles, key=lambda puzzle: puzzle.level)


def next_puzzle(
    rules: Rules, seed: int, level: int, taken: Sequence[Puzzle], seen: Iterable[BoardAndRoll] = ()
) -> Puzzle | None:
    """A puzzle to follow those `taken`, at this level or the nearest that has one. None if there are no more.

    The positions `seen` in earlier sets come back only when this level and its neighbours have no fresh ones.
    """
    maker = _Maker(rules, seed, taken)
    return maker.make_fresh(level, seen) or maker.make(level)


def why_no_puzzles(rules: Rules) -> str | None:
    """Why these rules make no puzzles, and which to try instead; None if they do."""
    others = listed(RICH_PRESETS, "or")
    if rules.flow.is_race:
        return f"A race has no puzzles, because they are played for a score.\nTry the preset {others}."
    supply = puzzle_supply(rules)
    found = {kind: np.zeros(supply.graph.cell_count, bool) for kind in KINDS}
    for objective in (objective for goal in PuzzleGoal for objective in supply.objectives(goal)):
        for (kind, _), cells in supply.graded(objective).cells.items():
            found[kind][cells] = True
        # Boards are counted, since several rolls may offer the same choice on one.
        boards = {kind: int(flags.reshape(-1, supply.graph.throws).any(axis=1).sum()) for kind, flags in found.items()}
        if _in_balance(boards) >= FEWEST_PUZZLES:
            return None
    has_choices = sum(boards.values()) >= FEWEST_PUZZLES
    cause = "one habit nearly always finds the best move" if has_choices else "a roll seldom has one clear best move"
    return f"These rules have too few real choices for puzzles: {cause}.\nTry the preset {others}."


def _in_balance(counts: dict[Kind, int]) -> int:
    """How many puzzles these make when the quotas are kept."""
    puzzles = 0
    for has_two_moves, (right, out_of) in QUOTAS.items():
        bags = min(counts[Kind(has_two_moves, True)] // right, counts[Kind(has_two_moves, False)] // (out_of - right))
        puzzles += bags * out_of
    return puzzles


def _nearest_first(wanted_level: int) -> list[int]:
    return sorted(LEVELS, key=lambda level: abs(level - wanted_level))


class _Pool(NamedTuple):
    """The positions to draw a puzzle from."""

    level: int
    ruled_out: Flags
    only_traps: bool = False


class _Maker:
    """Makes the next puzzle from the seed and the puzzles taken so far, and from nothing else."""

    def __init__(self, rules: Rules, seed: int, taken: Iterable[Puzzle] = ()) -> None:
        self._rules, self._seed = rules, seed
        self._supply = puzzle_supply(rules)
        self._balance = Balance()
        self._goals: Counter[PuzzleGoal] = Counter()
        self._boards: set[Tiles] = set()
        self._is_used = np.zeros(self._supply.graph.cell_count, bool)
        for puzzle in taken:
            self.take(puzzle)

    def take(self, puzzle: Puzzle) -> None:
        """Note a puzzle, so that its choice does not come again, even with other dice or another goal."""
        self._balance.add(puzzle)
        self._goals[puzzle.goal] += 1
        self._boards.add(puzzle.board)
        self._is_used[self._supply.cells_like(puzzle.board, puzzle.moves)] = True

    def make(self, wanted_level: int) -> Puzzle | None:
        """The next puzzle. If none fits, try another goal, then kind, then level, but always keep the quotas."""
        return self._first_from([_Pool(level, self._is_used) for level in _nearest_first(wanted_level)], wanted_level)

    def make_fresh(self, wanted_level: int, seen: Iterable[BoardAndRoll]) -> Puzzle | None:
        """Like `make`, for one person: near their level, new to them, and at the hard levels mostly a trap."""
        ruled_out = self._is_used | self._supply.cells_at(seen)
        pools = [_Pool(level, ruled_out) for level in _nearest_first(wanted_level) if abs(level - wanted_level) <= 1]
        if wanted_level in _HARD_LEVELS and self._draw("trap") % 5 < _TRAPS_IN_FIVE:
            pools.insert(0, _Pool(wanted_level, ruled_out, only_traps=True))
        return self._first_from(pools, wanted_level)

    def _first_from(self, pools: list[_Pool], wanted_level: int) -> Puzzle | None:
        goals = sorted(PuzzleGoal, key=lambda goal: (self._goals[goal], self._draw(goal)))
        for pool, kind, goal in product(pools, self._kinds_in_order(wanted_level), goals):
            checkpoint()
            if shortlist := self._shortlist(pool, kind, goal):
                cell = min(shortlist, key=lambda cell: self._drawbacks(cell, shortlist[cell]))
                return self._puzzle(cell, shortlist[cell], pool.level)
        return None

    def _kinds_in_order(self, level: int) -> list[Kind]:
        """The higher the level, the likelier it is that more than two moves come first."""
        two_first = self._draw("moves") % (len(LEVELS) + 1) >= level
        draw = self._draw("kind")
        usual, other = self._balance.kinds_due(two_first, draw), self._balance.kinds_due(not two_first, draw)
        return [usual[0], other[0], *usual[1:], *other[1:]]

    def _shortlist(self, pool: _Pool, kind: Kind, goal: PuzzleGoal) -> dict[int, Objective]:
        """A few unused cells at random. Each rival's score takes a solve, so no more are tried than are needed."""
        objective_of_cell: dict[int, Objective] = {}
        for objective in sorted(
            self._supply.objectives(goal), key=lambda objective: self._draw(f"rival {objective.beat}")
        ):
            graded = self._supply.graded(objective).cells[kind, pool.level]
            if pool.only_traps:
                # Traps are scarce, and hard for anyone with the habit, so those of every level are used.
                of_kind = np.concatenate([self._supply.graded(objective).cells[kind, level] for level in LEVELS])
                graded = self._supply.traps_among(of_kind, objective)
            objective_of_cell |= dict.fromkeys(graded[~pool.ruled_out[graded]].tolist(), objective)
            if len(objective_of_cell) >= _ENOUGH_TO_DRAW_FROM:
                break
        if not (cells := list(objective_of_cell)):
            return {}
        size = min(len(cells) // _DRAWN_ONE_IN + 1, _LONGEST_SHORTLIST)
        drawn = [cells[self._draw(f"cell {place}") % len(cells)] for place in range(size)]
        return {cell: objective_of_cell[cell] for cell in drawn}

    def _drawbacks(self, cell: int, objective: Objective) -> tuple[bool, Fraction]:
        """A sort key: whether the cell's board has come up before, and then how much it favours a habit."""
        tilt = self._balance.tilt_after(self._supply.moves_of(cell), self._supply.best_of(cell, objective))
        return self._supply.board_of(cell) in self._boards, tilt

    def _puzzle(self, cell: int, objective: Objective, level: int) -> Puzzle:
        board, rolls = self._supply.board_of(cell), self._supply.rolls_of(cell)
        faces = tuple(sorted(rolls[self._draw("roll") % len(rolls)]))
        best = self._supply.best_of(cell, objective)
        return Puzzle(self._rules, board, faces, objective.goal, objective.beat, best, level)

    def _draw(self, purpose: str) -> int:
        """A random number for the next puzzle. Changing this text changes every seed's puzzles, and every day's."""
        text = f"puzzle:{self._seed}:{self._goals.total()}:{purpose}"
        return int.from_bytes(hashlib.sha256(text.encode()).digest(), "big")
