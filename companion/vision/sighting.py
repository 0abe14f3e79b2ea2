"""What the readers take and give."""

import math
from collections.abc import Iterable
from typing import NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from card_markers import Series, cards_of, marker_of

Gray = NDArray[np.uint8]
Point = tuple[float, float]

BACKS = frozenset(marker_of(Series.BACK, back) for back in cards_of(Series.BACK))
# In a sticker's own widths:
UNMOVED = 0.1  # 1.3 mm: readings of one that hasn't moved differ by less
PILE = 1.9  # 24 mm: the stickers of one pile lie closer together
_SHARE_OF_CARD = 0.2  # a sticker's width, against its card's


class Sighting(NamedTuple):
    """One sticker in one picture, in pixels.

    The corners are those of the code inside its white border. They run clockwise, and for a tag
    they start at its own top left. A card that is known by its face has an `outline`, and counts
    as if it had a sticker in its middle.
    """

    marker: int
    center: Point
    corners: tuple[Point, ...]
    is_qr: bool = False
    outline: tuple[Point, ...] = ()

    @classmethod
    def at(cls, marker: int, corners: ArrayLike, *, is_qr: bool = False) -> Self:
        """A sighting centred where its diagonals cross, which perspective does not shift."""
        quad = tuple(map(tuple, np.asarray(corners, float).reshape(4, 2).tolist()))
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = quad
        whole = (cx - ax) * (dy - by) - (cy - ay) * (dx - bx)
        part = ((bx - ax) * (dy - by) - (by - ay) * (dx - bx)) / whole if whole else 0.5
        return cls(marker, (ax + part * (cx - ax), ay + part * (cy - ay)), quad, is_qr)

    @classmethod
    def of_face(cls, marker: int, outline: ArrayLike) -> Self:
        card = cls.at(marker, outline)
        corners = np.array(card.corners)
        edges = np.diff(corners, axis=0)[:2]
        lengths = np.linalg.norm(edges, axis=1, keepdims=True)
        across, down = edges / lengths * lengths.min() * _SHARE_OF_CARD / 2
        square = np.array([-across - down, across - down, across + down, down - across])
        return cls.at(marker, square + card.center)._replace(outline=card.corners)

    @property
    def side(self) -> float:
        """The mean length of the four edges."""
        return sum(math.dist(self.corners[i - 1], self.corners[i]) for i in range(4)) / 4

    @property
    def is_back(self) -> bool:
        return self.marker in BACKS

    def moved(self, x: float = 0, y: float = 0, scale: float = 1) -> Self:
        """The same sighting in a picture that is `scale` times as large and then shifted."""
        corners = (np.array(self.outline or self.corners) + 0.5) * scale - 0.5 + (x, y)
        if self.outline:
            return self.of_face(self.marker, corners)
        return self.at(self.marker, corners, is_qr=self.is_qr)

    def overlaps(self, other: "Sighting") -> bool:
        """Whether the two are in one place, so that only one sticker can be there."""
        return math.dist(self.center, other.center) < min(self.side, other.side) / 2

    def shares_pile(self, other: "Sighting") -> bool:
        near = math.dist(self.center, other.center) < PILE * self.side
        return near or self._is_on(other) or other._is_on(self)

    def _is_on(self, card: "Sighting") -> bool:
        if self.outline or not card.outline:
            return False
        return cv2.pointPolygonTest(np.array(card.outline, np.float32), self.center, False) >= 0

    def lies_as(self, old: "Sighting", leeway: float = UNMOVED) -> bool:
        """Whether it is the same sticker in the same position."""
        if self == old or self.marker != old.marker:
            return self == old
        # Each corner is compared with the nearest, as a QR code's come in no fixed order.
        here, there = self.outline or self.corners, old.outline or old.corners
        apart = max(min(math.dist(new, at) for at in there) for new in here)
        return apart <= leeway * old.side


def distinct(sightings: Iterable[Sighting]) -> list[Sighting]:
    """The first sighting in each place."""
    kept: list[Sighting] = []
    for sighting in sightings:
        if not any(sighting.overlaps(other) for other in kept):
            kept.append(sighting)
    return kept
