"""Measure a picture in which no sticker can be read, to find out why."""

import math

import cv2
import numpy as np

from companion.vision.pixels import Box, blurred, scaled
from companion.vision.sighting import Gray

CONTRAST = 64  # grey levels; wood grain and soft shadows have less
CARD_MM = (63, 88)
_FAINT = 16  # the step at the edge of a dark card on a dark table
_SURVEY = 640  # pixels across the copy in which the steepest edges are sought
_PATCHES = 5
_SMOOTH = 1.0  # pixels, against noise


def sharpest_edge(image: Gray) -> float | None:
    """Over how many pixels the best edge fades. None if there is no strong one."""
    scale = min(_SURVEY / max(image.shape), 1)
    if min(image.shape) * scale < 16:
        return None
    small = blurred(scaled(image, scale), _SMOOTH)
    contrast = _range(small, 15)
    if contrast.max() < CONTRAST:
        return None
    # Fainter edges count too, for the strongest may be a reflection's, which no lens shows sharp.
    slopes = _range(small, 3) / np.maximum(contrast, 1) * _over(contrast, CONTRAST / 2)
    widths = []
    for _patch in range(_PATCHES):
        _, most, _, at = cv2.minMaxLoc(slopes)
        if not most:
            break
        Box.around((at[0], at[1]), 30).crop(slopes)[:] = 0
        patch = Box.around((at[0] / scale, at[1] / scale), 12 / scale).crop(image)
        smooth = cv2.GaussianBlur(patch.astype(np.float32), (0, 0), _SMOOTH)
        steepest = max(float(np.hypot(*np.gradient(smooth)).max()), 1)
        # A step that is blurred by sigma rises over √(2π) sigmas, and blurs add as squares.
        width = float(np.ptp(smooth)) / steepest
        widths.append(math.sqrt(max(width**2 - math.tau * _SMOOTH**2, 0)))
    return min(widths, default=None)


def pixels_per_mm(image: Gray) -> float | None:
    """The scale, if the largest thing in view with a card's outline is a card."""
    if min(image.shape) < 16:
        return None
    steps = _range(blurred(image, 0.8), 3)
    outlines, _ = cv2.findContours(_over(steps, _FAINT), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    cards = []
    for outline in outlines:
        centre, sides, _ = cv2.minAreaRect(outline)
        short, long = sorted(sides)
        if short >= 16 and abs(long / short - CARD_MM[1] / CARD_MM[0]) < 0.12:
            filled = cv2.contourArea(cv2.convexHull(outline)) / (short * long)
            cards += [(long, centre)] if filled > 0.9 else []
    if not cards:
        return None
    long, (x, y) = max(cards)
    # Amid more print, it is only a letter or a sign on a card whose own outline doesn't show.
    inner, outer = (Box.around((x, y), reach * long).crop(steps) for reach in (1, 4))
    around = _over(outer, CONTRAST / 2).sum() - _over(inner, CONTRAST / 2).sum()
    alone = around <= _over(inner, CONTRAST / 2).sum()
    return long / CARD_MM[1] if alone or sum(c[0] > 0.85 * long for c in cards) > 2 else None


def _over(image: Gray, level: float) -> Gray:
    return np.asarray(image >= level, np.uint8)


def _range(image: Gray, reach: int) -> Gray:
    """The brightest less the darkest around each pixel."""
    window = np.ones((reach, reach), np.uint8)
    return np.asarray(cv2.morphologyEx(image, cv2.MORPH_GRADIENT, window), np.uint8)
