"""Small picture operations that the readers share."""

import itertools
import math
from typing import Any, NamedTuple, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.sighting import Gray, Point

Floats = NDArray[Any]  # of any width, or complex
Mask = NDArray[np.bool_]
T = TypeVar("T", bound=np.generic)


class Box(NamedTuple):
    """A rectangle of pixels. It may reach past the right and bottom of a picture."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, center: Point, reach: float) -> "Box":
        x, y = round(center[0]), round(center[1])
        return cls(x, y, x + 1, y + 1).grown(reach)

    @classmethod
    def enclosing(cls, points: NDArray[Any]) -> "Box":
        (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
        return cls(*(max(round(float(edge)), 0) for edge in (left, top, right + 1, bottom + 1)))

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def grown(self, margin: float) -> "Box":
        by = round(margin)
        return Box(max(self.left - by, 0), max(self.top - by, 0), self.right + by, self.bottom + by)

    def crop(self, picture: NDArray[T]) -> NDArray[T]:
        return picture[self.top : self.bottom, self.left : self.right]


def tiles(shape: tuple[int, ...], largest: tuple[int, int]) -> list[Box]:
    """Boxes of about one size that cover a picture."""
    ys, xs = (
        np.linspace(0, length, math.ceil(length / most) + 1, dtype=int).tolist()
        for length, most in zip(shape, largest, strict=True)
    )
    return [
        Box(left, top, right, bottom)
        for top, bottom in itertools.pairwise(ys)
        for left, right in itertools.pairwise(xs)
    ]


def checked(gray: Gray) -> Gray:
    """The picture itself, or a ValueError: the C libraries crash on anything else."""
    if gray.ndim != 2 or gray.dtype != np.uint8:
        raise ValueError(f"Expected an 8-bit grey picture, not {gray.dtype} of shape {gray.shape}")
    return gray


def scaled(gray: Gray, scale: float) -> Gray:
    """The picture at `scale` times its size, which must leave at least a pixel."""
    if scale == 1:
        return gray
    if scale < 0.45:  # bilinear would skip pixels, and INTER_AREA is fast only at whole ratios
        return scaled(scaled(gray, 0.5), scale * 2)
    how = cv2.INTER_CUBIC if scale > 1 else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(gray, None, fx=scale, fy=scale, interpolation=how), np.uint8)


def blurred(gray: Gray, sigma: float) -> Gray:
    return np.asarray(cv2.GaussianBlur(gray, (0, 0), sigma), np.uint8) if sigma else gray
