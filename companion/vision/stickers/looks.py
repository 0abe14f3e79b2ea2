"""Ways to prepare a picture for AprilTag, each suited to some kind of light.

AprilTag spends nearly all its time fitting quadrilaterals to whatever varies by 5 grey levels:
noise, wood grain, artwork. Squeezing the picture into a few dozen levels hides most of that and
leaves the stickers. Undoing the camera's gamma on the way flattens the noisy shadows further, and
makes glare a mere offset, under which a sticker keeps its contrast.
"""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.pixels import blurred, scaled
from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers.tags import SMALLEST, read_apriltag


class Look(NamedTuple):
    """A tone curve, and the sharpness that goes with it."""

    levels: int  # what white becomes
    power: float  # above 1 favours the highlights
    zoom: float = 1.0
    blur: float = 0.0

    def read(self, gray: Gray, scale: float = 1) -> list[Sighting]:
        """The tags in the picture, read at `scale` times this look's own zoom."""
        scale *= self.zoom
        if min(gray.shape) * min(scale, 1) < SMALLEST:
            return []
        picture = blurred(scaled(gray, scale), self.blur)
        toned = np.asarray(cv2.LUT(picture, _curve(self, white_of(picture))), np.uint8)
        return [sighting.moved(scale=1 / scale) for sighting in read_apriltag(toned)]


QUICK = Look(levels=28, power=2.2)
CAREFUL = Look(levels=28, power=1.8, zoom=1.25)
DIM = Look(levels=32, power=1.6, zoom=0.9, blur=0.7)
SHADE = Look(levels=96, power=1, zoom=1.5)


# Steep at first, so that the faintest ink counts as dark.
_INK_CURVE = np.rint(48 * (1 - np.minimum(np.arange(256) / 150, 1) ** 0.35)).astype(np.uint8)
_WIDEST_INK = np.ones((19, 19), np.uint8)  # suits tags about 20 to 45 pixels wide


def read_in_glare(gray: Gray, scale: float = 1) -> list[Sighting]:
    """The tags in the bright parts of a picture, judged by how much darker ink is than paper.

    A streak of glare can make the ink in one corner brighter than the paper in another, which no
    tone curve can undo.
    """
    if min(gray.shape) * min(scale, 1) < SMALLEST:
        return []
    picture = scaled(gray, scale)
    paper = np.asarray(cv2.morphologyEx(picture, cv2.MORPH_CLOSE, _WIDEST_INK), np.uint8)
    ink = (paper - picture) * (paper > white_of(picture) * 3 // 4)
    toned = np.asarray(cv2.LUT(ink, _INK_CURVE), np.uint8)
    return [sighting.moved(scale=1 / scale) for sighting in read_apriltag(toned)]


def white_of(gray: Gray) -> int:
    """The level of white paper: the brightest, leaving out a hundredth for lamps and glints."""
    levels = np.sort(gray[::5, ::5], axis=None, kind="stable")  # a radix sort
    return max(int(levels[levels.size * 99 // 100]), 1)


@lru_cache(maxsize=256)
def _curve(look: Look, white: int) -> Gray:
    tone = np.arange(256) / white
    bent = np.where(tone < 1, tone**look.power, 1 + (tone - 1) * look.power)
    return np.asarray(np.rint(look.levels * bent).clip(0, 255), np.uint8)
