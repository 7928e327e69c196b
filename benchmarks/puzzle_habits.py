"""The share of puzzles that each habit solves, in sets of 100 over ten seeds.

| Habit | `classic` | `full-house` | `two-rows` |
|---|---|---|---|
| guessing | 38% | 36% | 38% |
| highest first | 42% | 42% | 42% |
| lowest first | 30% | 26% | 36% |
| fewest tiles | 48% | 44% | 40% |
| most tiles | 7% | 9% | 38% |
| keep the small tiles | 68% | 54% | 38% |
| spend the small tiles | 8% | 11% | 37% |

Keeping the small tiles cannot be balanced in `classic`: where highest first is wrong, that is nearly always why.
"""

from statistics import mean

from shutbox import preset
from shutbox.puzzles.balance import HABITS
from shutbox.puzzles.maker import puzzle_set

if __name__ == "__main__":
    for name in ("classic", "full-house", "two-rows"):
        puzzles = [puzzle for seed in range(10) for puzzle in puzzle_set(preset(name), seed, 100)]
        shares = {"guessing": mean(len(puzzle.best) / len(puzzle.moves) for puzzle in puzzles)}
        for habit, pick in {"highest first": max, **HABITS}.items():
            shares[habit] = mean(pick(puzzle.moves) in puzzle.best for puzzle in puzzles)
        print(f"{name}:", ", ".join(f"{habit} {share:.0%}" for habit, share in shares.items()))
