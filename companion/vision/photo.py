"""A card in a colour picture, and the same card cut out and straightened."""

import math
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Colour = NDArray[np.uint8]  # 8-bit BGR
Corners = NDArray[np.float32]  # four (x, y), clockwise from the card's top left


def as_corners(corners: ArrayLike) -> Corners:
    return np.asarray(corners, np.float32).reshape(4, 2)


def rectangle(width: float, height: float) -> Corners:
    """The outer corners of a picture of that size, whose pixels' centres are whole numbers."""
    return as_corners([(0, 0), (width, 0), (width, height), (0, height)]) - np.float32(0.5)


def sides(corners: Corners) -> tuple[float, float]:
    """The card's mean width and height, in pixels."""
    top, right, bottom, left = (math.dist(corners[n], corners[(n + 1) % 4]) for n in range(4))
    return (top + bottom) / 2, (left + right) / 2


def taper(corners: Corners) -> float:
    """How many times as long as the opposite one a side is, at most."""
    lengths = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
    return float((lengths / np.roll(lengths, 2).clip(1)).max())


def turned(corners: Corners, quarters: int) -> Corners:
    """The corners under which the straightened card is turned clockwise so many times."""
    return np.roll(corners, quarters, axis=0)


def contains(corners: Corners, point: ArrayLike) -> bool:
    x, y = np.asarray(point, float)
    return cv2.pointPolygonTest(corners, (x, y), False) >= 0


def share_inside(part: Corners, whole: Corners) -> float:
    """The share of one outline's area that lies in another."""
    return float(cv2.intersectConvexConvex(part, whole)[0] / max(cv2.contourArea(part), 1))


class Photo(NamedTuple):
    picture: Colour
    corners: Corners

    def mirrored(self) -> "Photo":
        """The same photo with left and right exchanged."""
        corners = (self.picture.shape[1] - 1, 0) + self.corners[[1, 0, 3, 2]] * (-1, 1)
        return Photo(np.asarray(cv2.flip(self.picture, 1), np.uint8), as_corners(corners))

    def straightened(self, longest: int) -> Colour:
        """The card alone, in its own proportions, with its longer side so many pixels long."""
        width, height = sides(self.corners)
        scale = longest / max(width, height, 1)
        # Warping skips pixels when it shrinks, so it keeps the size and averaging does the rest.
        size, full = (
            (max(round(width * zoom), 1), max(round(height * zoom), 1))
            for zoom in (scale, max(scale, 1))
        )
        warp = cv2.getPerspectiveTransform(self.corners, rectangle(*full))
        card = cv2.warpPerspective(
            self.picture, warp, full, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
        )
        return np.asarray(cv2.resize(card, size, interpolation=cv2.INTER_AREA), np.uint8)
