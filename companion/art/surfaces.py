"""What the screens are built of, as RGBA pixels to be tinted: the ground, slabs and soft light."""

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.art.raster import Pixels

FACE = 0.7  # the shade of a slab's face, which leaves room for its lit edge


def _pixels(shade: NDArray[np.floating] | float, alpha: NDArray[np.floating]) -> Pixels:
    grey = np.broadcast_to(shade, alpha.shape)
    return np.asarray(np.dstack([grey, grey, grey, alpha]).clip(0, 1) * 255, np.uint8)


def _beyond(side: int, margin: float, radius: float, drop: float = 0) -> NDArray[np.floating]:
    """How far each pixel of a square lies outside a rounded square within it."""
    along, flat = np.arange(side) - (side - 1) / 2, side / 2 - margin - radius
    down, across = (np.abs(along - drop) - flat).clip(0), (np.abs(along) - flat).clip(0)
    return np.asarray(np.hypot(down[:, None], across) - radius)


def rounded(radius: int) -> Pixels:
    """A square with smooth corners, whose middle stretches to any size. So do the next three."""
    return _pixels(1, 0.5 - _beyond(2 * radius + 4, 0, radius))


def ring(radius: int, width: float) -> Pixels:
    beyond = _beyond(2 * radius + 4, 0, radius)
    return _pixels(1, np.minimum(0.5 - beyond, beyond + width + 0.5))


def glow(reach: int) -> Pixels:
    return _pixels(1, (1 - _beyond(4 * reach + 4, reach, reach) / reach).clip(0, 1) ** 2)


def slab(radius: int, margin: int) -> Pixels:
    """A raised plate that is lit from above, with its shadow in the margin."""
    side, edge = 2 * (radius + margin) + 32, margin / 4
    beyond = _beyond(side, margin, radius)
    solid, rim = (0.5 - beyond).clip(0, 1), (beyond + edge + 0.5).clip(0, 1)
    height = np.linspace(1, -1, side)[:, None]
    shade = FACE * (1 + 0.16 * height) + rim * (0.17 + 0.13 * height)
    shadow = 0.7 * (1 - _beyond(side, margin, radius, edge * 1.5) / (margin * 0.6)).clip(0, 1)
    return _pixels(shade * solid, solid + shadow * (1 - solid))


def fade() -> Pixels:
    """A gradient from clear at the top to solid at the foot."""
    return _pixels(1, np.linspace(0, 1, 64)[:, None].repeat(2, axis=1) ** 1.3)


def ground(width: int, height: int) -> Pixels:
    """Dust on a dark table, lit from above. A shade of one half is the plain colour."""
    rng = np.random.default_rng(7)
    down, across = np.linspace(0, 1, height)[:, None], np.linspace(-1, 1, width)
    shade = 0.42 + 0.5 * np.exp(-1.3 * across**2) * (1 - 0.8 * down)
    for rows, columns, depth in ((7, 8, 0.035), (40, 22, 0.02), (160, 200, 0.02)):
        blots = rng.standard_normal((rows, columns), np.float32)
        shade += depth * cv2.resize(blots, (width, height), interpolation=cv2.INTER_CUBIC)
    shade += 0.025 * rng.standard_normal((height, width), np.float32)
    return _pixels(shade, np.ones_like(shade))
