"""Probability distributions of totals: adding them up, and finding who has the lowest."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shutbox.solver.checkpoints import checkpoint
from shutbox.solver.graph import Floats

Points = NDArray[np.int64]


class Distribution(NamedTuple):
    """Numbers of points in rising order, with the chance of each. The chances may add up to less than 1."""

    points: Points
    chances: Floats

    @classmethod
    def certain(cls, points: int) -> "Distribution":
        return cls(np.array([points], np.int64), np.ones(1))

    @classmethod
    def of(cls, points: Points, chances: Floats) -> "Distribution":
        """A distribution from points in any order, which may be repeated."""
        if len(points) and np.ptp(points) < len(points):  # Counting is far quicker than sorting, where it fits.
            lowest = points.min()
            sums = np.bincount(points - lowest, chances)
            different = np.arange(lowest, lowest + len(sums))
        else:
            different, places = np.unique(points, return_inverse=True)
            sums = np.bincount(places, chances)
        is_possible = sums > 0
        return cls(different[is_possible], sums[is_possible].astype(float))

    @property
    def chance(self) -> float:
        """The chance of any of these numbers."""
        return float(self.chances.sum())

    def plus(self, other: "Distribution") -> "Distribution":
        """The sum of two distributions that have no effect on each other."""
        checkpoint()
        points, chances = np.add.outer(self.points, other.points), np.outer(self.chances, other.chances)
        return Distribution.of(points.ravel(), chances.ravel())

    def added_to_rows(self, table: Floats, most_points: int) -> Floats:
        """`plus` for each row of a table with a column for each total. The table grows by `most_points` columns."""
        checkpoint()
        wider = np.zeros((len(table), table.shape[1] + most_points))
        wider[:, : table.shape[1]] = table
        # No sum can run over into the next row, so all the rows are added up as one.
        sums = np.convolve(wider.ravel(), np.bincount(self.points, self.chances)).astype(float, copy=False)
        return sums[: wider.size].reshape(wider.shape)

    def split_at(self, limit: int) -> tuple["Distribution", "Distribution"]:
        """The part below the limit, and the part at or above it."""
        cut = self.points.searchsorted(limit)
        return Distribution(self.points[:cut], self.chances[:cut]), Distribution(self.points[cut:], self.chances[cut:])


def lowest_shares(distributions: Sequence[Distribution], already_lost: Floats | float = 0.0) -> Floats:
    """Each player's share of having the lowest total. `already_lost` is each one's chance to be behind them all."""
    checkpoint()
    all_points = np.concatenate([distribution.points for distribution in distributions])
    points = Distribution.of(all_points, np.ones(len(all_points))).points
    level = np.zeros((len(distributions), 1, len(points)))
    for rows, distribution in zip(level, distributions, strict=True):
        rows[0, points.searchsorted(distribution.points)] = distribution.chances
    return first_column_shares(level, already_lost)


def first_column_shares(level: Floats, already_lost: Floats | float = 0.0) -> Floats:
    """Each player's share of being in an earlier column than the others, from chances by (player, row, column).

    Each row is compared on its own, and their shares are added up.

    Splitting a tie is worth the same as drawing lots for it. So each player draws a number from 0 to 1, and whoever
    draws `lot` beats that part of those who are level.
    """
    later = np.zeros(level.shape)
    later[..., :-1] = level[..., :0:-1].cumsum(axis=2)[..., ::-1]
    later += np.reshape(already_lost, (-1, 1, 1))

    shares = np.zeros(len(level))
    for lot, weight in _lots(len(level)):
        checkpoint()
        beaten = later + lot * level
        others_beaten = np.divide(beaten.prod(axis=0), beaten, out=np.zeros_like(beaten), where=beaten > 0)
        shares += weight * (level * others_beaten).sum(axis=(1, 2))
    return shares


@cache
def _lots(players: int) -> list[tuple[float, float]]:
    """A few lots with weights that give the exact average over all lots: Gauss's rule for a polynomial."""
    nodes, weights = np.polynomial.legendre.leggauss((players + 1) // 2)
    return list(zip(((nodes + 1) / 2).tolist(), (weights / 2).tolist(), strict=True))
