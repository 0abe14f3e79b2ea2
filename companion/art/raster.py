"""Pictograms and scenery as pixels."""

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.art.pictograms import PICTOGRAMS, SIZE
from companion.art.scenery import landscape
from companion.art.shapes import Shape

Pixels = NDArray[np.uint8]
_SHIFT = 4  # OpenCV takes coordinates in sixteenths of a pixel


def _draw(image: Pixels, shape: Shape, scale: float, shade: float) -> None:
    points = [np.round((np.array(shape.points) * scale - 0.5) * 2**_SHIFT).astype(np.int32)]
    if shape.width:
        width = max(1, round(shape.width * scale))
        cv2.polylines(image, points, False, (255 * shade,), width, cv2.LINE_8, _SHIFT)
    else:
        cv2.fillPoly(image, points, (255 * shade,), cv2.LINE_8, _SHIFT)


def _reduced(image: Pixels, width: int, height: int) -> Pixels:
    return np.asarray(cv2.resize(image, (width, height), interpolation=cv2.INTER_AREA), np.uint8)


def pictogram(name: str, size: int) -> Pixels:
    """How much of each pixel the pictogram covers."""
    image = np.zeros((6 * size, 6 * size), np.uint8)
    for shape in PICTOGRAMS[name]:
        _draw(image, shape, len(image) / SIZE, not shape.cut)
    return _reduced(image, size, size)


def scenery(seed: str, width: int, height: int, road_at: float = 0.5) -> Pixels:
    """Draw a landscape in shades from 0 to 255, with a grain of dust."""
    image = np.zeros((2 * height, 2 * width), np.uint8)
    for shade, shape in landscape(seed, width / height, road_at=road_at):
        _draw(image, shape, len(image), shade)
    return dusty(_reduced(image, width, height))


def dusty(image: Pixels) -> Pixels:
    grain = np.random.default_rng(0).integers(-4, 5, image.shape, np.int16)
    return np.asarray((image + grain).clip(0, 255), np.uint8)
