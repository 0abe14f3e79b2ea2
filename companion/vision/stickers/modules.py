"""Sample a sticker's modules, the black and white squares that it is made of."""

from functools import cache

import cv2
import numpy as np

from companion.vision.pixels import Floats
from companion.vision.sighting import Gray, Sighting

_UNIT_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)


def centres(sighting: Sighting, border: int = 0) -> Floats:
    """Where each module's centre is in the picture, with `border` more modules all round."""
    warp = cv2.getPerspectiveTransform(_UNIT_SQUARE, np.array(sighting.corners, np.float32))
    grid = _grid(21 if sighting.is_qr else 8, border)
    return np.asarray(cv2.perspectiveTransform(grid, warp), np.float32)


def sample(gray: Gray, points: Floats) -> Floats:
    """The brightness at a grid of points."""
    values = cv2.remap(
        gray, points[..., 0], points[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
    )
    return values.astype(np.float32)


def edges(modules: Floats) -> Floats:
    """The steps between neighbouring modules, as a unit vector for each grid in the last two axes.

    The dot product of two is 1 for the same pattern, whatever the light, and glare that varies
    smoothly hardly lowers it.
    """
    shape = (*modules.shape[:-2], -1)
    across = (modules[..., 1:] - modules[..., :-1]).reshape(shape)
    down = (modules[..., 1:, :] - modules[..., :-1, :]).reshape(shape)
    steps = np.concatenate((across, down), axis=-1)
    return np.asarray(steps / np.sqrt((steps * steps).sum(-1, keepdims=True) + 1), np.float32)


@cache
def _grid(count: int, border: int) -> Floats:
    along = (np.arange(-border, count + border, dtype=np.float32) + 0.5) / count
    return np.dstack(np.meshgrid(along, along))
