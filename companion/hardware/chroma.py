"""A frame's colour (Cr and Cb), which is worked out only when a colour picture is wanted."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Size = tuple[int, int]  # width and height
# Works out Cr and Cb at any size: two channels, in JPEG's full range. Any thread may call it.
Chroma = Callable[[Size], Pixels]

NEUTRAL = 128


def resized(pixels: Pixels, size: Size) -> Pixels:
    if pixels.shape[1::-1] == size:
        return pixels
    if pixels.shape[1] > 2 * size[0]:
        # Averaging a whole frame down would cost the screen's thread more than it is worth.
        coarse = cv2.resize(pixels, (2 * size[0], 2 * size[1]), interpolation=cv2.INTER_NEAREST)
        return np.asarray(cv2.resize(coarse, size, interpolation=cv2.INTER_AREA), np.uint8)
    return np.asarray(cv2.resize(pixels, size), np.uint8)


def of_picture(bgr: Pixels) -> Chroma:
    def chroma(size: Size) -> Pixels:
        _gray, red, blue = cv2.split(cv2.cvtColor(resized(bgr, size), cv2.COLOR_BGR2YCrCb))
        return np.asarray(cv2.merge([red, blue]), np.uint8)

    return chroma


def of_planes(red: Pixels, blue: Pixels) -> Chroma:
    return lambda size: np.asarray(cv2.merge([resized(red, size), resized(blue, size)]), np.uint8)


def scaled(chroma: Chroma, gain: float) -> Chroma:
    """The same hues, stronger or weaker."""
    levels = ((np.arange(256) - NEUTRAL) * gain + NEUTRAL).round().clip(0, 255).astype(np.uint8)
    return lambda size: np.asarray(cv2.LUT(chroma(size), levels), np.uint8)


def mirrored(chroma: Chroma) -> Chroma:
    return lambda size: np.asarray(cv2.flip(chroma(size), 1), np.uint8)
