"""Cheap ways to tell print from bare table, which spare a search and its false finds."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.photo import Colour, Corners, Photo
from companion.vision.sighting import Gray

_SMALL = 64  # pixels along a card, at which wood grain and noise have averaged out
_STANDS_OUT, _FAINT = 0.17, 0.04  # of the level around it
_LEAST = 0.03  # the share of a card that does so
_ROOM = 0.7  # of a card's width: the side of a square that fits on it at any turn
_EDGE = 0.04  # of a card, painted over beyond its corners


def _contrast(small: Gray) -> NDArray[np.float32]:
    """How far each pixel is from the level around it, noise aside, as a share of that level."""
    levels = small.astype(np.float32)
    around = cv2.blur(levels, (7, 7))
    return np.asarray((np.abs(levels - around) - 2) / (around + 1), np.float32)


def has_print(picture: Colour, corners: Corners) -> bool:
    card = Photo(picture, corners).straightened(_SMALL)[4:-4, 4:-4]
    contrast = _contrast(card.min(axis=2))
    # A table's grain is much the same all over. Pale or hazy print still stands out of its paper.
    least = np.clip(5 * np.median(contrast), _FAINT, _STANDS_OUT)
    return bool((contrast > least).mean() > _LEAST / 2)


def has_more_print(
    gray: Gray, cards: Sequence[Corners], card_length: float, card_width: float = 0
) -> bool:
    """Whether there is print enough for another card besides these, and room for one so wide."""
    zoom = _SMALL / card_length
    size = [max(round(side * zoom), 1) for side in gray.shape[::-1]]
    small = np.asarray(cv2.resize(gray, size, interpolation=cv2.INTER_AREA), np.uint8)
    taken = cv2.dilate(_mask(small.shape, [c * np.float32(zoom) for c in cards]), np.ones((9, 9)))
    side = max(round(_ROOM * card_width * zoom), 1)
    room = cv2.morphologyEx(1 - taken, cv2.MORPH_OPEN, np.ones((side, side)), borderValue=(0,))
    return bool(((_contrast(small) > _STANDS_OUT) & (room > 0)).sum() > _LEAST * _SMALL**2 / 2)


def without(picture: Colour, cards: Sequence[Corners]) -> Colour:
    """The picture with these cards painted over, so that no time is spent on them."""
    if not cards:
        return picture
    mask = _mask(picture.shape, cards)
    # In the table's colour, or the gap between two patches would pass for a card.
    table = picture[::8, ::8][mask[::8, ::8] == 0]
    colour = np.median(table, axis=0).astype(int).tolist() if table.size else [0, 0, 0]
    return _painted(picture.copy(), cards, colour)


def _mask(shape: tuple[int, ...], cards: Sequence[Corners]) -> Gray:
    return _painted(np.zeros(shape[:2], np.uint8), cards, [1])


def _painted(picture: Colour, cards: Sequence[Corners], colour: Sequence[int]) -> Colour:
    for corners in cards:
        wider = corners + _EDGE * (corners - corners.mean(axis=0))
        cv2.fillConvexPoly(picture, wider.round().astype(np.int32), colour)
    return picture
