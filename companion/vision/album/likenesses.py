"""Tiny square pictures of all learned cards, to tell at a glance which ones a card is like."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.album.alignment import cut_out
from companion.vision.album.arrays import dots, evened, grey, resized, smooth, unit
from companion.vision.album.lighting import BURNT
from companion.vision.photo import Colour, Corners
from companion.vision.pixels import Floats

_SIDE, _RIM = 32, 2
_INNER = _SIDE - 2 * _RIM


class Likeness(NamedTuple):
    view: int
    quarters: int  # by which the corners must be `turned`
    score: float  # a correlation


class Likenesses:
    def __init__(self) -> None:
        self._views: list[int] = []
        self._rows = np.empty((0, _INNER**2), np.float32)
        self._clear = self._rows.copy()  # 0 where glare has burnt a learned picture out

    def add(self, view: int, face: Colour) -> None:
        self._views.append(view)
        clear = _unburnt(face).ravel()
        self._rows = np.vstack([self._rows, unit(_glance(face).ravel() * clear)])
        self._clear = np.vstack([self._clear, clear])

    def remove(self, view: int) -> None:
        self._rows = np.delete(self._rows, self._views.index(view), 0)
        self._clear = np.delete(self._clear, self._views.index(view), 0)
        self._views.remove(view)

    def alike(self, view: int, least: float) -> list[Likeness]:
        """The learned views that are at least so like this one, the most alike first."""
        glance = self._rows[self._views.index(view)].reshape(_INNER, -1)
        return [each for each in self._ranked(glance, len(self._views)) if each.score >= least]

    def best(self, picture: Colour, corners: Corners, count: int) -> list[Likeness]:
        """The most alike first. A symmetrical card may come twice, at different turns."""
        return self._ranked(_glance(cut_out(picture, corners, (3 * _SIDE, 3 * _SIDE))), count)

    def _ranked(self, glance: Floats, count: int) -> list[Likeness]:
        turns = unit(np.stack([np.rot90(glance, -n).ravel() for n in range(4)]))
        scores = (dots(self._rows, turns) / np.sqrt(dots(self._clear, turns**2) + 1e-6)).ravel()
        best = np.argsort(-scores, kind="stable")[:count].tolist()
        return [Likeness(self._views[n // 4], n % 4, float(scores[n])) for n in best]


def _glance(card: Colour) -> Floats:
    small = smooth(resized(grey(card), (_SIDE, _SIDE)), 0.6)
    return evened(small[_RIM:-_RIM, _RIM:-_RIM], 2)


def _unburnt(card: Colour) -> Floats:
    """With less than a third left, a likeness would fit anything, so then all of it counts."""
    burnt = cv2.dilate(
        (resized(card.min(2), (_SIDE, _SIDE)) >= BURNT - 8).astype(np.uint8), np.ones((5, 5))
    )
    clear = 1 - burnt[_RIM:-_RIM, _RIM:-_RIM].astype(np.float32)
    return clear if clear.mean() > 1 / 3 else np.ones_like(clear)
