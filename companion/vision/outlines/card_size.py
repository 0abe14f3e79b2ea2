"""How large cards are under a camera that doesn't move, and the outlines that this corrects."""

import math
from collections import deque
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from companion.vision.outlines.fitting import edge_shares, near_edges
from companion.vision.outlines.rims import strips
from companion.vision.photo import Colour, Corners, as_corners, rectangle, sides
from companion.vision.pixels import Floats

_FEWEST = 3  # cards that must have been seen, before their size counts
_SAME_SIZE = 0.05  # a slanted camera or a high pile makes so much difference
_LARGEST = 1.4  # times a card's area; a larger shape is something else
_OVERLAP = 0.94  # of the shorter of an outline and its card, each way
_SEARCHED = 110  # pixels along a card
_STEP = 10  # levels that make half an edge
_HIDDEN = 0.6  # of an edge, for a place where none could be seen
_SHOWN = 0.7  # of each side must be an edge, or hidden
_SEEN = 0.5  # of all sides together must be an edge
_GAP = 0.02  # of an edge, for a place with none; a side that crosses a gap is of two cards


class CardSize:
    def __init__(self, cards: Sequence[Corners] = ()) -> None:
        self._seen: deque[list[float]] = deque(maxlen=15)
        self.usual: tuple[float, float] | None = None  # the shorter side and the longer
        for corners in cards:
            self.add(corners)

    def add(self, corners: Corners) -> None:
        """Count a card whose outline is beyond doubt."""
        self._seen.append(sorted(sides(corners)))
        if len(self._seen) >= _FEWEST:
            short, long = np.median(self._seen, axis=0).tolist()
            self.usual = short, long

    def share(self, corners: Corners) -> float:
        """The outline's area as a share of a card's; 1 while that is not known."""
        return float(self._ratios(corners).prod())

    def fits(self, corners: Corners) -> bool:
        return bool(np.abs(self._ratios(corners) - 1).max() < _SAME_SIZE)

    def corrected(self, picture: Colour, corners: Corners) -> Corners | None:
        """The card, if this outline follows its print, glare or a neighbour in place of an edge.

        It may reach out of the picture.
        """
        ratios = self._ratios(corners)
        held_nearer = ratios.min() > 1 + _SAME_SIZE
        if self.usual is None or held_nearer or ratios.prod() > _LARGEST:
            return None
        hiding = _hiding(picture)
        _, best = max(_places(picture, hiding, corners, self.usual), key=lambda place: place[0])
        card = near_edges(picture, best)
        shown = edge_shares(picture, card)
        hidden = strips(hiding, card, np.zeros(1)).mean(axis=(1, 2, 3))
        return card if (shown + hidden).min() >= _SHOWN and shown.mean() >= _SEEN else None

    def _ratios(self, corners: Corners) -> Floats:
        return np.divide(sorted(sides(corners)), self.usual) if self.usual else np.ones(2)


def _hiding(picture: Colour) -> Colour:
    """1 where glare would hide an edge, and along the rim, which stands for all beyond it."""
    level = (np.median(picture[::8, ::8]) + 2 * 255) / 3
    glare = cv2.inRange(picture[1:-1, 1:-1], np.full(3, level), np.full(3, 255.0)) // 255
    return np.asarray(cv2.merge([np.pad(glare, 1, constant_values=1)] * 3), np.uint8)


def _places(
    picture: Colour, hiding: Colour, corners: Corners, usual: tuple[float, float]
) -> Iterator[tuple[float, Corners]]:
    """The best place for a card along each of the outline's sides, and how much edge it has."""
    zoom, room = _SEARCHED / usual[1], 2 * _SEARCHED
    middle = corners.mean(axis=0)
    for x, y in (corners - np.roll(corners, 1, axis=0)).tolist():
        warp = cv2.getRotationMatrix2D(middle.tolist(), math.degrees(math.atan2(y, x)) % 90, zoom)
        warp[:, 2] += room / 2 - middle
        upright, hidden = (
            cv2.warpAffine(each, warp, (room, room), borderMode=cv2.BORDER_REPLICATE)
            for each in (picture, hiding)
        )
        edges = _edges(upright, np.float32(_HIDDEN) * hidden[..., 0])
        # Glare may have skewed the outline, so it counts only between its sides' middles.
        middles = cv2.transform((corners + np.roll(corners, 1, axis=0))[None] / 2, warp)[0]
        for size in np.rint(zoom * np.array([usual, usual[::-1]])).astype(int):
            scores = _scores(*edges, *size)
            slack = (1 - _OVERLAP) * np.minimum(size, np.ptp(middles, axis=0))
            ends = np.sort([middles.min(axis=0), middles.max(axis=0) - size], axis=0)
            (left, top), (right, bottom) = (
                np.rint(ends + np.array([-slack, slack])).clip(0).astype(int)
            )
            _, score, _, at = cv2.minMaxLoc(scores[top : bottom + 1, left : right + 1])
            card = rectangle(*size) + np.add(at, (left + 0.5, top + 0.5))
            yield score, as_corners(cv2.transform(card[None], cv2.invertAffineTransform(warp)))


def _edges(picture: Floats, least: Floats) -> tuple[Floats, Floats]:
    """How much each place is like a piece of an upright edge, and of a level one, as logarithms."""
    maps = []
    for across, along in (((1, 0), (1, 9)), ((0, 1), (9, 1))):
        # Text and grain average out along a line.
        steps = cv2.blur(cv2.Sobel(picture, cv2.CV_32F, *across, ksize=1), along)
        step = cv2.dilate(np.abs(steps).max(axis=2), np.ones((3, 3)))
        maps.append(np.log(np.maximum(step**2 / (step**2 + _STEP**2), least) + _GAP))
    return maps[0], maps[1]


def _scores(upright: Floats, level: Floats, width: int, height: int) -> Floats:
    """For each top left corner, how much edge lies along the sides of a card."""
    down = cv2.blur(upright, (1, height), anchor=(0, 0))
    across = cv2.blur(level, (width, 1), anchor=(0, 0))
    sides_of = down[:-height, :-width], down[:-height, width:]
    ends_of = across[:-height, :-width], across[height:, :-width]
    return np.asarray(np.sum([*sides_of, *ends_of], axis=0))
