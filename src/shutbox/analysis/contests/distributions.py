"""Totals that are left to chance: adding them up, and finding who has the lowest."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from shutbox.analysis.boards import Floats
from shutbox.analysis.checkpoints import checkpoint

Points = NDArray[np.int64]


class Distribution(NamedTuple):
    """Numbers of points in rising order, with the chance of each. The chances may add up to less than 1."""

    points: Points
    chances: Floats

    @classmethod
    def certain(cls, points: int) -> "Distribution":
        """Points that are already known."""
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
        return Distribution.of(
            np.add.outer(self.points, other.points).ravel(), np.outer(self.chances, other.chances).ravel()
        )

    def split_at(self, limit: int) -> tuple["Distribution", "Distribution"]:
        """The part below the limit, and the part at or above it."""
        cut = self.points.searchsorted(limit)
        return Distribution(self.points[:cut], self.chances[:cut]), Distribution(self.points[cut:], self.chances[cut:])


def lowest_shares(distributions: Sequence[Distribution], already_lost: Floats | float = 0.0) -> Floats:
    """Each player's share of having the lowest distribution. `already_lost` is each one's chance to be behind them all.

    Splitting a tie is worth the same as drawing lots for it. So each player draws a number from 0 to 1, and whoever
    draws `lot` beats that part of those who are level.
    """
    checkpoint()
    all_points = np.concatenate([distribution.points for distribution in distributions])
    points = Distribution.of(all_points, np.ones(len(all_points))).points
    level = np.zeros((len(distributions), len(points)))
    for row, distribution in zip(level, distributions, strict=True):
        row[points.searchsorted(distribution.points)] = distribution.chances
    higher = np.zeros_like(level)
    higher[:, :-1] = level[:, :0:-1].cumsum(axis=1)[:, ::-1]
    higher += np.reshape(already_lost, (-1, 1))

    shares = np.zeros(len(distributions))
    for lot, weight in _lots(len(distributions)):
        checkpoint()
        beaten = higher + lot * level
        others_beaten = np.divide(beaten.prod(axis=0), beaten, out=np.zeros_like(beaten), where=beaten > 0)
        shares += weight * (level * others_beaten).sum(axis=1)
    return shares


@cache
def _lots(players: int) -> list[tuple[float, float]]:
    """A few lots with weights that give the exact average over all lots: Gauss's rule for a polynomial."""
    nodes, weights = np.polynomial.legendre.leggauss((players + 1) // 2)
    return list(zip(((nodes + 1) / 2).tolist(), (weights / 2).tolist(), strict=True))
