"""Where learned twins differ, and so where a twin of any card of their layout is to be expected."""

from collections.abc import Mapping

import cv2
import numpy as np

from companion.vision.album.alignment import roughly_aligned
from companion.vision.album.comparison import Comparison, View, compare
from companion.vision.album.likenesses import Likenesses
from companion.vision.photo import rectangle, turned
from companion.vision.pixels import Mask

# Correlations of likenesses:
_TWINS = 0.7
_SAME_LAYOUT = 0.15
_DIFFERENT = 1.2  # where 1 is the most that pictures of one card usually show
_COVERED = 0.05  # of a card; if more seems to lie on it, the two may have other artwork there
_MOST = 4  # of a new view's look-alikes are compared with it at once


class Twins:
    """Views go by their numbers in the album."""

    def __init__(self, views: Mapping[int, View], likenesses: Likenesses) -> None:
        self._views, self._likenesses = views, likenesses
        self._places: dict[tuple[int, int], Mask] = {}  # on the first of the two views
        self._twins: set[tuple[int, int]] = set()

    def add(self, view: int) -> None:
        """Looks for the twins of a view that has just been learned."""
        new, views = self._views[view], self._views
        alike = dict.fromkeys(each.view for each in self._likenesses.alike(view, _TWINS))
        others = [n for n in alike if views[n].key != new.key and views[n].own_artwork]
        for other in others[:_MOST] if new.own_artwork else ():
            if self.differ_at(view, other).any():
                self.differ_at(other, view)

    def remove(self, view: int) -> None:
        self._twins = {pair for pair in self._twins if view not in pair}
        self._places = {pair: mask for pair, mask in self._places.items() if view not in pair}

    def differ_at(self, view: int, other: int) -> Mask:
        """The places on a view where the other one differs, if the two share their artwork."""
        if (view, other) not in self._places:
            places = self._nowhere(view)
            if comparison := self._compare(view, other):
                # What seems to lie on one of two cards may well be what tells them apart.
                places = (comparison.differences > _DIFFERENT) & ~comparison.washed_out
                if comparison.covered.mean() < _COVERED:
                    self._twins.add((view, other))
            self._places[view, other] = places
        return self._places[view, other]

    def expected_at(self, view: int) -> Mask:
        """The places on a view where learned twins of its layout differ.

        On a card with no artwork of its own, that is everywhere.
        """
        places = self._nowhere(view).copy()
        if not self._views[view].own_artwork:
            return ~places
        alike = self._likenesses.alike(view, _SAME_LAYOUT)
        quarters = {each.view: each.quarters for each in reversed(alike)} | {view: 0}
        for twin, other in self._twins:
            if twin in quarters and self._views[twin].own_artwork:
                upright = np.rot90(self._places[twin, other], quarters[twin]).astype(np.uint8)
                places |= cv2.resize(upright, places.shape[::-1]) > 0
        return places

    def _compare(self, view: int, other: int) -> Comparison | None:
        learned, picture = self._views[view], self._views[other].model.face
        whole = rectangle(picture.shape[1], picture.shape[0])
        turns = [each.quarters for each in self._likenesses.alike(other, 0) if each.view == view]
        corners = roughly_aligned(learned.model, picture, turned(whole, turns[0] if turns else 0))
        return None if corners is None else compare(learned, picture, corners)

    def _nowhere(self, view: int) -> Mask:
        height, width = self._views[view].model.face.shape[:2]
        return np.broadcast_to(False, (height // 2, width // 2))  # which takes no memory
