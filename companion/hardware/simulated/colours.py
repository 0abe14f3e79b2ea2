"""The colour of simulated frames. They are drawn in grey, and in colour only on demand."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from companion.hardware import chroma
from companion.hardware.chroma import NEUTRAL, Chroma, Pixels, Size, resized
from companion.hardware.frames import Frame
from companion.vision.photo import Colour
from companion.vision.sighting import Gray

# A picture is drawn as three planes, each as if it were grey. These are their numbers.
GRAY, RED, BLUE = range(3)
Planes = tuple[Gray, ...]
# Draws one plane of whatever is on the table, on a canvas so many times the frame's size.
Draw = Callable[[Gray, int, float], None]
# Takes a picture, grey or BGR, and its size as a share of the frame's.
Spoil = Callable[[Pixels, float], Pixels]

_WOOD = {RED: 0.27, BLUE: -0.26}  # for each level of grey


def planes_of(picture: Gray | Colour) -> Planes:
    if picture.ndim == 2:
        return picture, *[np.full_like(picture, NEUTRAL)] * 2
    planes = cv2.split(cv2.cvtColor(picture, cv2.COLOR_BGR2YCrCb))
    return tuple(np.asarray(plane, np.uint8) for plane in planes)


def table_chroma(table: Gray, light: Gray, draw: Draw) -> Chroma:
    """The colour of a wooden table under that light. Another thread may call `draw` later."""

    @lru_cache(maxsize=2)  # for the viewfinder, and for whoever reads the cards
    def drawn(size: Size) -> Chroma:
        wood, gain, planes = resized(table, size), resized(light, size), []
        for plane, share in _WOOD.items():
            canvas = np.asarray(cv2.convertScaleAbs(wood, alpha=share, beta=NEUTRAL), np.uint8)
            draw(canvas, plane, size[0] / table.shape[1])
            lit = cv2.add(cv2.multiply(canvas, gain, scale=1 / 255), ~gain // 2)
            planes.append(np.asarray(lit, np.uint8))
        return chroma.of_planes(*planes)

    return lambda size: drawn(_coarse(table, size))(size)


@dataclass(frozen=True)
class _SpoiltChroma:
    clean: Frame
    spoils: tuple[Spoil, ...]

    def __call__(self, size: Size) -> Pixels:
        small = _coarse(self.clean.image, size)
        picture = self.clean.colour(small)
        for spoil in self.spoils:
            picture = spoil(picture, small[0] / self.clean.image.shape[1])
        return chroma.of_picture(picture)(size)


def spoilt(frame: Frame, spoil: Spoil) -> Frame:
    """The frame with one more fault. Its colour is converted once, however many it has."""
    before = frame.chroma if isinstance(frame.chroma, _SpoiltChroma) else _SpoiltChroma(frame, ())
    colours = _SpoiltChroma(before.clean, (*before.spoils, spoil)) if frame.chroma else None
    return Frame(spoil(frame.image, 1), frame.time, colours)


def _coarse(image: Gray, size: Size) -> Size:
    """The size at which colour is drawn: at most half the frame's, as in a real camera."""
    height, width = image.shape
    across = min(size[0], width // 2)
    return across, max(1, round(across * height / width))
