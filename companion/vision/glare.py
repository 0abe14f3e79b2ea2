"""Tell a reflection from white paper, and from the lit side of a shadow."""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from companion.vision.outlines.rims import FINGERTIP, PIECES, strips
from companion.vision.photo import Colour, Corners, sides
from companion.vision.pixels import Box
from companion.vision.sighting import Gray

_STEP, _INK, _PALE, _WHITE = 7, 150, 170, 240  # levels
_BESIDE, _NARROWEST = 2.6, 4  # mm; a narrower strip is a border, or hides little
_PRINTED = 0.01  # of a white patch is the edge of its ink, at least
_DEEPEST_SHADOW = 3  # times as dark as the light beside it
_SAME_LIGHT = 1.35  # the most by which one light brightens a card and its table differently


def burnt_level(gray: Gray) -> int:
    """The level from which a pixel is burnt out. Many webcams and videos stop at 235, not 255."""
    counts = np.bincount(gray[::2, ::2].ravel(), minlength=256)
    # Pixels pile up at the limit. Paper that happens to be as bright spreads to both sides of it.
    return 232 if counts[234:237].sum() > 4 * (counts[230:233].sum() + counts[238:].sum()) else 250


def reflections(gray: Gray, millimetre: float) -> Gray:
    """A mask of what is burnt out, less white paper. `millimetre` is in pixels.

    Paper reaches right up to the black ink within it. Ink fades before a reflection burns it out.
    """
    burnt = (gray >= burnt_level(gray)).astype(np.uint8)
    near, wide = (
        np.ones((2 * max(round(mm * millimetre / 2), 2) + 1,) * 2) for mm in (_BESIDE, _NARROWEST)
    )
    ink_beside = (cv2.dilate(burnt, near) > 0) & (gray < _INK)
    found = cv2.morphologyEx(burnt, cv2.MORPH_OPEN, wide, borderValue=(0,))
    if found.any():
        across_rules = cv2.morphologyEx(burnt, cv2.MORPH_CLOSE, near)
        _, labels, boxes, _ = cv2.connectedComponentsWithStats(across_rules)
        for label in np.unique(labels[found > 0]):
            x, y, width, height, area = boxes[label]
            box = Box(x, y, x + width, y + height)
            patch = (box.crop(labels) == label).view(np.uint8)
            within = cv2.fillConvexPoly(patch.copy(), cv2.convexHull(cv2.findNonZero(patch)), (1,))
            if (box.crop(ink_beside) & within).sum() > _PRINTED * area:
                box.crop(found)[patch > 0] = 0
    return np.asarray(found, np.uint8)


def shines(picture: Colour, corners: Corners) -> bool:
    """Whether glare reaches over the card's edge. Only a plain border shows it."""
    reach = max(min(sides(corners)) / 70, 1.5)
    both = strips(picture, corners, np.array([-reach, 4 * reach]), 3 * PIECES).min(3) + 1
    rim, table = both[..., 0], both[..., 1]
    usual = float(np.quantile(rim, 0.3))
    # Artwork that runs to the edge changes in steps, and glare gently.
    is_plain = usual < _WHITE and (np.abs(np.diff(rim, 2)) > _STEP).mean() < 0.08
    whitened = rim > ((usual + 255) / 2 if usual < _PALE else _WHITE + 6)
    if not (is_plain and sliding_window_view(whitened, FINGERTIP, axis=1).all(2).any()):
        return False
    if np.median(rim[whitened]) > _DEEPEST_SHADOW * np.median(rim[rim <= usual]):
        return True
    # Where a shadow ends, the table brightens by as much as the card does.
    lit, rest = (np.median((rim / table)[part]) for part in (whitened, rim <= usual))
    return bool(max(lit / rest, rest / lit) > _SAME_LIGHT)
