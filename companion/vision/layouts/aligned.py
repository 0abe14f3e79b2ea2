"""Cards of one deck, straightened so that the same print falls on the same pixels."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from companion.vision.layouts.lighting import evenly_lit
from companion.vision.photo import Colour, Photo, rectangle, sides
from companion.vision.pixels import Floats

LONG_SIDE = 600  # pixels along a card
MARGIN = 32  # pixels of table round it, since an outline may have followed a printed frame
SHRINK = 4  # cards are aligned at this fraction of their size
ZOOMS = (1.0, 0.98, 1.02, 0.96, 1.04, 0.94, 1.06, 0.92, 1.09)
MOST_SHIFT = 3  # pixels, at the small size


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def grown(self, across: float, down: float) -> "Box":
        x, y = round(across), round(down)
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def cut_from(self, picture: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """The box's pixels. Where it overhangs the picture, the edge is repeated."""
        part = picture[max(self.top, 0) : self.bottom, max(self.left, 0) : self.right]
        if part.shape[:2] == (self.height, self.width):
            return part
        rows = np.arange(self.top, self.bottom).clip(0, picture.shape[0] - 1)
        columns = np.arange(self.left, self.right).clip(0, picture.shape[1] - 1)
        return picture.take(rows, axis=0).take(columns, axis=1)


def box_round(boxes: Sequence[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class AlignedCard:
    """One card's picture. It is held as a JPEG, so that a whole box takes little memory."""

    def __init__(self, picture: Colour) -> None:
        self.height, self.width = picture.shape[:2]
        quality = [cv2.IMWRITE_JPEG_QUALITY, 92]
        quality += [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444]
        self.jpeg = cv2.imencode(".jpg", picture, quality)[1]
        self.edges = _edges(picture).astype(np.float16)

    @property
    def picture(self) -> Colour:
        return _decoded(self)


@lru_cache(maxsize=9)
def _decoded(card: AlignedCard) -> Colour:
    return np.asarray(cv2.imdecode(card.jpeg, cv2.IMREAD_COLOR), np.uint8)


def align(photo: Photo, others: Sequence[AlignedCard]) -> AlignedCard:
    """The card, laid over the others of its deck."""
    photo = _no_larger_than_needed(photo)
    size = _size(photo, others)
    to_photo = _straightening(photo, size)
    if others:
        usual, edges = _usual(others), _edges(_warped(photo, to_photo, size))
        to_photo = to_photo @ _refined(usual, edges, _best_zoom(usual, edges)[1])
    return AlignedCard(evenly_lit(_warped(photo, to_photo, size), MARGIN))


def fit_of(photo: Photo, others: Sequence[AlignedCard]) -> float:
    """How well the card's edges fit those of the others, from -1 to 1."""
    photo = _no_larger_than_needed(photo)
    size = _size(photo, others)
    return _best_zoom(_usual(others), _edges(_warped(photo, _straightening(photo, size), size)))[0]


def _size(photo: Photo, others: Sequence[AlignedCard]) -> tuple[int, int]:
    if others:
        return others[0].width, others[0].height
    scale = LONG_SIDE / max(*sides(photo.corners), 1) / SHRINK
    width, height = (SHRINK * round(side * scale) + 2 * MARGIN for side in sides(photo.corners))
    return width, height


def _straightening(photo: Photo, size: tuple[int, int]) -> MatLike:
    inside = rectangle(size[0] - 2 * MARGIN, size[1] - 2 * MARGIN) + np.float32(MARGIN)
    return cv2.getPerspectiveTransform(inside, photo.corners)


def _usual(cards: Sequence[AlignedCard]) -> Floats:
    return np.asarray(np.array([card.edges for card in cards], np.float32).mean(axis=0))


def _no_larger_than_needed(photo: Photo) -> Photo:
    """Warping skips pixels when it shrinks, so a large photograph is averaged down first."""
    zoom = LONG_SIDE / max(*sides(photo.corners), 1)
    if zoom > 0.75:
        return photo
    small = cv2.resize(photo.picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    return Photo(np.asarray(small, np.uint8), photo.corners * np.float32(zoom))


def _warped(photo: Photo, to_photo: MatLike, size: tuple[int, int]) -> Colour:
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    card = cv2.warpPerspective(photo.picture, to_photo, size, None, flags, cv2.BORDER_REPLICATE)
    return np.asarray(card, np.uint8)


def _edges(picture: Colour) -> Floats:
    """A small map of edges. Long level and upright ones count most, as frames are made of them."""
    small = cv2.resize(picture, None, fx=1 / SHRINK, fy=1 / SHRINK, interpolation=cv2.INTER_AREA)
    shades = np.sqrt(small.astype(np.float32))
    across = np.abs(cv2.blur(cv2.Sobel(shades, -1, 1, 0), (1, 7))).max(axis=2)
    down = np.abs(cv2.blur(cv2.Sobel(shades, -1, 0, 1), (7, 1))).max(axis=2)
    edges = cv2.GaussianBlur(np.sqrt(across + down + 1), (0, 0), 0.8)
    return np.asarray(edges - cv2.blur(edges, (15, 15)), np.float32)


def _best_zoom(usual: Floats, edges: Floats) -> tuple[float, MatLike]:
    """The best fit, and the zoom and shift from the usual card's edges to these that give it."""
    height, width = usual.shape
    middle = usual[MOST_SHIFT:-MOST_SHIFT, MOST_SHIFT:-MOST_SHIFT]
    tries = []
    for zoom in ZOOMS:
        move = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), 0, zoom)
        zoomed = cv2.warpAffine(edges, move, (width, height), None, cv2.WARP_INVERSE_MAP | 1)
        _, fit, _, at = cv2.minMaxLoc(cv2.matchTemplate(zoomed, middle, cv2.TM_CCOEFF_NORMED))
        move[:, 2] += zoom * (np.array(at) - MOST_SHIFT)
        tries.append((fit - abs(zoom - 1) / 2, move))  # most outlines are right as they are
    return max(tries, key=lambda each: each[0])


def _refined(usual: Floats, edges: Floats, move: MatLike) -> NDArray[np.float64]:
    """The exact map near this one, for pictures of full size."""
    height, width = usual.shape
    with suppress(cv2.error):  # raised when the two have too little in common
        until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 15, 1e-3)
        start = move.astype(np.float32)
        _, finer = cv2.findTransformECC(usual, edges, start, cv2.MOTION_AFFINE, until, None, 1)  # type: ignore[call-overload]
        if np.abs(cv2.transform(rectangle(width, height)[None], finer - move)).max() < MOST_SHIFT:
            move = finer
    offset = (SHRINK - 1) / 2
    enlarge = np.array([[SHRINK, 0, offset], [0, SHRINK, offset], [0, 0, 1]])
    return np.asarray(enlarge @ np.vstack([move, (0, 0, 1)]) @ np.linalg.inv(enlarge))
