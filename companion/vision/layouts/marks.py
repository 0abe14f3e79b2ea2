"""Every piece of print on a card that could be a digit or a pictogram.

Comparing the marks of several cards suggests where a value may be. They are not used to read it.
"""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.layouts.aligned import MARGIN, AlignedCard, Box
from companion.vision.layouts.ink import Ink, blots, filled, hue_of, inked, same_hue
from companion.vision.pixels import Floats
from companion.vision.sighting import Gray

SMALLEST, LARGEST = 10, 110  # pixels
SIDE = 12  # of the thumbnail by which shapes are compared
SAME_SHAPE = 0.85
SLACK = 8  # pixels by which the same print may stand apart on two aligned cards


class Marks(NamedTuple):
    """Each array has a row for each mark."""

    boxes: list[Box]
    inks: NDArray[np.int_]
    x: Floats
    y: Floats
    sizes: Floats  # width and height
    hues: Floats
    shapes: NDArray[np.float16]


class Pairs(NamedTuple):
    """Each array has a row for each mark of one card, and a column for each of another's."""

    same_type: NDArray[np.bool_]  # in the same ink, and as tall
    likeness: Floats  # of their shapes, up to 1; 0 unless they are of the same type and width
    across: Floats  # how far apart they are
    down: Floats


@lru_cache(maxsize=12)
def marks_of(card: AlignedCard) -> Marks:
    boxes: list[Box] = []
    inks: list[Ink] = []
    hues, shapes = [], []
    for ink in Ink:
        grey = inked(card, ink)
        # Black and white print shows in two inks, and the first of them serves.
        seen = {_rough(box) for box, its_ink in zip(boxes, inks, strict=True) if its_ink == ink - 2}
        numbers, found = blots(grey)
        for number, box in found.items():
            if not _could_be_a_mark(box, card) or _rough(box) in seen:
                continue
            area = np.s_[box.top - 2 : box.bottom + 2, box.left - 2 : box.right + 2]
            if not _stands_clear(grey[area], numbers[area] == number):
                continue
            boxes.append(box)
            inks.append(ink)
            hues.append(hue_of(card.picture[area], grey[area]))
            shapes.append(thumbnail(grey[area]))
    return Marks(
        boxes,
        np.array(inks, int),
        np.array([box.x for box in boxes], np.float32),
        np.array([box.y for box in boxes], np.float32),
        np.array([(box.width, box.height) for box in boxes], np.float32).reshape(-1, 2),
        np.array(hues, np.float32).reshape(-1, 3),
        np.array(shapes, np.float16).reshape(-1, SIDE * SIDE),
    )


def thumbnail(patch: Gray) -> Floats:
    """A few pixels, scaled so that the product of two thumbnails is their correlation."""
    small = cv2.resize(patch, (SIDE, SIDE), interpolation=cv2.INTER_AREA).ravel()
    centred = small - small.mean(dtype=np.float32)
    return np.asarray(centred / max(float(np.linalg.norm(centred)), 1), np.float32)


def _could_be_a_mark(box: Box, card: AlignedCard) -> bool:
    room = min(box.left, box.top, card.width - box.right, card.height - box.bottom)
    return SMALLEST <= box.height <= LARGEST and 3 <= box.width <= LARGEST and room > MARGIN / 3


def _rough(box: Box) -> tuple[int, ...]:
    return tuple(side // 2 for side in box)


def _stands_clear(patch: Gray, mark: NDArray[np.bool_]) -> bool:
    """Whether ground lies all round the mark. Round a hole or a scrap of artwork, it doesn't."""
    near = cv2.dilate(filled(mark), np.ones((3, 3), np.uint8))
    ring = cv2.dilate(near, np.ones((3, 3), np.uint8)) - near
    low, high = cv2.minMaxLoc(patch, ring)[0], cv2.minMaxLoc(patch, near)[1]
    return cv2.mean(patch, ring)[0] < low + 0.25 * (high - low)


def compare(a: Marks, b: Marks) -> Pairs:
    def as_large(side: int) -> NDArray[np.bool_]:
        own, other = a.sizes[:, side, None], b.sizes[:, side]
        return np.asarray(np.abs(own - other) <= 1.5 + 0.1 * own)

    same_type = (a.inks[:, None] % 2 == b.inks % 2) & as_large(1)
    rows, columns = np.nonzero(same_type)
    same_type[rows, columns] = same_hue(a.hues[rows], b.hues[columns])
    likeness = a.shapes.astype(np.float32) @ b.shapes.astype(np.float32).T
    likeness[~(same_type & as_large(0))] = 0
    return Pairs(same_type, likeness, np.abs(a.x[:, None] - b.x), np.abs(a.y[:, None] - b.y))
