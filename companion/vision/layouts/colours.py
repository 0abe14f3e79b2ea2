"""Finding a value that is shown by a colour alone, such as that of a frame or of a price."""

from collections import Counter
from functools import lru_cache

import cv2
import numpy as np

from companion.vision.layouts.aligned import MARGIN, AlignedCard, Box
from companion.vision.layouts.places import NO, Examples, Found, Value
from companion.vision.pixels import Floats

CELL = 8  # pixels; a colour is the mean of three cells by three
APART = 0.2  # the least difference between the colours of two values


class ColourPlace:
    def __init__(self, row: int, column: int) -> None:
        self._at = row, column
        self._examples: Examples = {}

    def study(self, examples: Examples) -> None:
        self._examples = {card: value for card, value in examples.items() if value != NO}

    def read(self, card: AlignedCard) -> Found:
        y, x = (MARGIN + CELL * n for n in self._at)
        box = Box(x, y, x + CELL, y + CELL).grown(2 * CELL, 2 * CELL)
        own = _hues(card)[self._at]
        votes = Counter(
            value
            for other, value in self._examples.items()
            if other is not card and np.linalg.norm(_hues(other)[self._at] - own) < 0.6 * APART
        )
        for value, count in votes.most_common(1):
            if count >= max(2, 0.75 * votes.total()):
                return Found(value, box)
        return Found(None, box)


def find_colour(examples: Examples) -> ColourPlace | None:
    """The spot whose colour is steadiest within each value, and differs most between them."""
    groups: dict[Value, list[Floats]] = {}
    for card, value in examples.items():
        if value != NO:
            groups.setdefault(value, []).append(_hues(card))
    # With fewer cards than this, some spot of the artwork fits by chance.
    if len(groups) < 2 or sum(len(group) - 1 for group in groups.values()) < 4:
        return None
    usual = [np.median(group, axis=0) for group in groups.values()]
    strays = [
        np.linalg.norm(hues - middle, axis=2)
        for group, middle in zip(groups.values(), usual, strict=True)
        for hues in group
    ]
    spread = np.sort(strays, axis=0)[-2 if len(strays) > 8 else -1]  # one may be mistaught
    gaps = [np.linalg.norm(a - b, axis=2) for n, a in enumerate(usual) for b in usual[:n]]
    gap = np.min(gaps, axis=0)
    merit = np.where((gap > APART) & (spread < 0.6 * APART), gap - 3 * spread, 0)
    row, column = np.unravel_index(merit.argmax(), merit.shape)
    return ColourPlace(int(row), int(column)) if merit.max() > 0 else None


@lru_cache(maxsize=42)
def _hues(card: AlignedCard) -> Floats:
    inside = card.picture[MARGIN:-MARGIN, MARGIN:-MARGIN]
    cells = cv2.resize(inside, None, fx=1 / CELL, fy=1 / CELL, interpolation=cv2.INTER_AREA)
    shades = np.log(cv2.blur(cells.astype(np.float32), (3, 3)) + 40)
    return np.asarray(shades - shades.mean(axis=2, keepdims=True), np.float32)
