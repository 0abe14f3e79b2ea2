"""Tells things that lie over a card from things that are printed on it."""

from collections.abc import Iterator

import cv2
import numpy as np

from companion.vision.album.alignment import fitted
from companion.vision.album.arrays import Floats, Mask, resized
from companion.vision.photo import Colour

_SMALL = 96  # pixels along the card
_FINGER = np.ones((5, 5), np.uint8)  # the narrowest thing that counts
_SHADOW = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (13, 13))
_MOVED = 0.01  # of the card's length: more than print is ever out of place
# Of the card's area:
_HAND = 0.6
_PIECE = (0.025, 0.12)


def reaching_in(face: Colour, card: Colour, differing: Mask) -> Mask:
    """Where a finger or another card lies. Unlike print, they cross the card's edge."""
    size = fitted(face.shape, _SMALL)
    there, here = (np.log(resized(each, size) + np.float32(25)) for each in (face, card))
    change = here - there
    change = np.abs(change - np.median(change[::3, ::3], axis=(0, 1))).max(2)
    where = resized(differing.astype(np.uint8), size) > 0
    # Glare changes the shade too, but has no outline that would make a difference.
    odd = ((change > 0.2) & (cv2.dilate(where.astype(np.uint8), _SHADOW) > 0)) | where
    found = np.zeros(change.shape, np.uint8)
    crossing = cv2.erode((change > 0.2).astype(np.uint8), np.ones((3, 3))) > 0
    crossing[2:-2, 2:-2] = crossing[[0, -1]] = crossing[:, [0, -1]] = False
    for outline in _outlines(cv2.morphologyEx(odd.astype(np.uint8), cv2.MORPH_OPEN, _FINGER)):
        blob = _hull(outline, found.shape)
        if blob[crossing].sum() > 2 and (found | blob).mean() < _HAND:
            found |= blob
    return _spread(found, face)


def loose_piece(face: Colour, card: Colour, differing: Mask) -> Mask:
    """Where a die or a counter lies that was there when the card was learned, and has moved."""
    size = fitted(face.shape, _SMALL)
    where = resized(differing.astype(np.uint8), size) > 0
    found: Floats = np.zeros(where.shape, np.uint8)
    if _PIECE[0] / 2 < where.mean() < 2 * _PIECE[1]:
        there, here = (_hues(resized(each, size)) for each in (face, card))
        hue = here[where][np.argsort(np.abs(here[where]))[int(0.9 * where.sum())]]
        before, now = (
            _piece(np.abs(hues - hue) < 0.38 * abs(hue), where) for hues in (there, here)
        )
        if before is not None and now is not None:
            found = cv2.bitwise_or(before, now) if _has_moved(before, now) else found
    return _spread(found, face)


def _has_moved(before: Floats, now: Floats) -> bool:
    """One shape in two places. The symbols of two twins would have two shapes in one place."""
    shift = np.argwhere(now).mean(axis=0) - np.argwhere(before).mean(axis=0)
    moved = np.roll(before, shift.round().astype(int), (0, 1))
    alike = (moved & now).sum() / (moved | now).sum()
    return bool(np.hypot(*shift) > _MOVED * _SMALL and alike > 0.75)


def _hues(card: Colour) -> Floats:
    """Complex numbers, as long as the colour is pure, whatever its brightness."""
    blue, green, red = cv2.split(card.astype(np.float32))
    return np.asarray((red - (green + blue) / 2 + 0.87j * (green - blue)) / (card.max(2) + 20.0))


def _piece(coloured: Mask, where: Mask) -> Floats | None:
    for outline in _outlines(
        cv2.morphologyEx(coloured.astype(np.uint8), cv2.MORPH_CLOSE, _FINGER[:3, :3])
    ):
        blob = _hull(outline, where.shape)
        solid = coloured[blob > 0].mean() > 0.55
        if solid and _PIECE[0] < blob.mean() < _PIECE[1] and where[blob > 0].mean() > 0.3:
            return blob
    return None


def _outlines(mask: Floats) -> Iterator[Floats]:
    yield from cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]


def _hull(outline: Floats, shape: tuple[int, ...]) -> Floats:
    return cv2.fillConvexPoly(np.zeros(shape, np.uint8), cv2.convexHull(outline), (1,))


def _spread(found: Floats, face: Colour) -> Mask:
    return np.asarray(cv2.resize(cv2.dilate(found, _SHADOW), face.shape[1::-1]) > 0)
