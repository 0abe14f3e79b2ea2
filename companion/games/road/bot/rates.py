"""Shares and means with their 95% intervals."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    share: float
    low: float
    high: float

    @property
    def exact(self) -> bool:
        return self.low == self.high


def certain(happens: bool) -> Rate:
    return Rate(*[float(happens)] * 3)


def rate(hits: int, tries: int) -> Rate:
    """Wilson's interval, which stays honest near 0 and 1."""
    share, pull = hits / tries, Z * Z / tries
    centre = (share + pull / 2) / (1 + pull)
    half = Z * sqrt(share * (1 - share) / tries + pull / (4 * tries)) / (1 + pull)
    return Rate(share, max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half)))


def mean(samples: Sequence[float]) -> Rate:
    middle, half = fmean(samples), Z * stdev(samples) / sqrt(len(samples))
    return Rate(middle, middle - half, middle + half)
