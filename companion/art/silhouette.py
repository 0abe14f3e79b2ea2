"""Draws a story's pictures: black shapes against a pale sky, all in one palette.

Any subject can be drawn this way, so a scenario may borrow the practice cards' too.
"""

from collections.abc import Iterator
from functools import lru_cache

import cv2
import numpy as np

from companion.art.illustration import painted, wear
from companion.art.palette import NIGHT, Colour, luma
from companion.art.raster import Pixels
from companion.art.subjects import FLAT, INKED, SOFT, Layer, Subject, subject

# The palette: each lightness from 0 to 255 becomes a colour between these.
_LIGHTNESS = (20, 75, 150, 235)
_COLOURS = ([255 * share for share in NIGHT], (45, 47, 48), (122, 117, 104), (226, 208, 170))
_PALETTE = np.column_stack(
    [np.interp(range(256), _LIGHTNESS, channel) for channel in zip(*_COLOURS, strict=True)]
).astype(np.uint8)
_SKY = 0.92
_GLOWING = 0.86  # a flat colour lighter than this is a flame or a lamp, and stays lit


def silhouette(name: str, width: int, height: int) -> Pixels:
    """Draw a subject in RGB. Its edges fade into the dark of the screen."""
    scene = Subject(_grey(_SKY), list(_backlit(subject(name))))
    worn = cv2.multiply(painted(scene, width, height), wear(width, height), scale=1 / 200)
    return np.asarray(_PALETTE[(worn[..., 0] * _vignette(width, height)).astype(np.uint8)])


def _backlit(scene: Subject) -> Iterator[Layer]:
    """The scenery keeps its shades. From the first inked layer on, everything is in shadow."""
    in_shadow = False
    for layer in scene.layers:
        in_shadow |= layer.finish == INKED
        lightness = luma(layer.colour)
        if layer.finish != INKED and lightness > _GLOWING:
            shade = 1.0
        elif in_shadow and layer.finish != SOFT:
            shade = 0.06 + 0.17 * lightness**2
        else:
            shade = min(1, _SKY * lightness / max(0.3, luma(scene.light)))
        finish = SOFT if layer.finish == SOFT else FLAT
        yield layer._replace(finish=finish, colour=_grey(shade), holes=layer.holes and _grey(0.2))


def _grey(shade: float) -> Colour:
    return shade, shade, shade


@lru_cache(maxsize=4)
def _vignette(width: int, height: int) -> np.ndarray:
    down, across = np.linspace(-1, 1, height)[:, None], np.linspace(-1, 1, width)
    return np.asarray((1 - down**6) * (1 - across**6) * (1 - 0.3 * across**2), np.float32)
