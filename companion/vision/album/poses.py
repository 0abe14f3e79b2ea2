"""Where cards may lie, going by the features that agree on a place, an angle and a size.

Features of different learned cards vote together. Those of a shared frame or of twins are spread
over many cards, and still tell where this one lies.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.feature_index import Pairs
from companion.vision.photo import Corners
from companion.vision.pixels import Floats

_FEWEST = 5  # features that make a pose
_NEAR = 0.22  # between two votes for a card's middle, in its own lengths
_TURN = 0.42  # between two votes for its angle and size, in radians and their like
_FITS = 0.03  # of a card's length
_FAILURES = 40  # poses in a row that come to nothing, after which the rest are left


class Pose(NamedTuple):
    card: int  # the learned card with most votes
    warp: Floats  # from places on it to the picture


class Poses:
    """The best supported first. The caller says which places need no more."""

    def __init__(self, pairs: Pairs) -> None:
        self._pairs = pairs
        self._middles = pairs.seen - pairs.turns * pairs.learned
        self._open = np.ones(len(pairs.seen), bool)
        self._failures = 0

    def settle(self, corners: Corners) -> None:
        """A card has been found here."""
        starts = corners[:, 0] + 1j * corners[:, 1]
        edges = np.roll(starts, -1) - starts
        self._open &= (((self._pairs.seen[:, None] - starts) / edges).imag < 0).any(1)
        self._failures = 0

    def __iter__(self) -> Iterator[Pose]:
        turns = self._pairs.turns
        for seed in self._seeds():
            if self._failures > _FAILURES:
                return
            if not self._open[seed]:
                continue
            near = np.abs(self._middles - self._middles[seed]) < _NEAR * abs(turns[seed])
            group = np.flatnonzero(near & self._open)
            group = group[np.abs(np.log(turns[group] / turns[seed])) < _TURN]
            self._failures += 1
            if len(group) >= _FEWEST and (pose := self._fit(group, abs(turns[seed]))):
                yield pose
            self._open[group] = False

    def _seeds(self) -> list[int]:
        """A vote from each crowded cell of a few staggered grids, the most crowded first."""
        logs, seeds, crowds = np.log(self._pairs.turns), [], []
        order = np.argsort(-self._pairs.likeness)
        for shift in (0, 1 / 3, 2 / 3):
            size = np.floor(logs.real / 0.5 + shift)
            angle = np.floor(logs.imag * 6 / np.pi + shift) % 12
            at = self._middles / (_NEAR * np.exp((size + 0.5 - shift) * 0.5))
            x, y = np.floor(at.real + shift), np.floor(at.imag + shift)
            cells = (x.astype(int) * 4096 + y) * 4096 + size * 12 + angle
            _, first, counts = np.unique(cells[order], return_index=True, return_counts=True)
            seeds.append(order[first[counts > 2]])
            crowds.append(counts[counts > 2])
        return list(np.concatenate(seeds)[np.argsort(-np.concatenate(crowds), kind="stable")])

    def _fit(self, group: Floats, length: float) -> Pose | None:
        learned, seen = (
            np.stack([places[group].real, places[group].imag], 1).astype(np.float32)
            for places in (self._pairs.learned, self._pairs.seen)
        )
        reach = _FITS * length
        warp, fits = cv2.estimateAffinePartial2D(learned, seen, None, cv2.RANSAC, reach, 200)
        if warp is None or len(np.unique(self._pairs.seen[group[fits.ravel() > 0]])) < _FEWEST:
            return None
        if fits.sum() >= 2 * _FEWEST:  # enough to tell a slant too
            slanted, more = cv2.estimateAffine2D(learned, seen, None, cv2.RANSAC, reach, 200)
            if slanted is not None and more.sum() > 1.1 * fits.sum():
                warp, fits = slanted, more
        cards = self._pairs.cards[group[fits.ravel() > 0]]
        return Pose(int(np.bincount(cards).argmax()), np.vstack([warp, (0, 0, 1)]))
