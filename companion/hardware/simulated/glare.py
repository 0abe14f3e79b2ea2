"""Reflections of a lamp or a window on sleeved cards, added to a camera's frames."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from companion.hardware.chroma import Pixels, resized
from companion.hardware.frames import FRAMES_PER_SECOND, Frame
from companion.hardware.simulated.colours import spoilt
from companion.vision import Gray

_EVERY = 3 * FRAMES_PER_SECOND  # frames between two patches, on average
_LASTING = (2, 12)  # seconds, until the player leans another way
_FADE = 5  # frames in which a patch comes and goes
_LENGTH, _WIDTH = (0.06, 0.14), (0.02, 0.06)  # half of each, as shares of the picture's width


class _Patch(NamedTuple):
    where: tuple[slice, slice]
    shine: Gray  # 255 where it burns the picture out
    frames: range


class Glare:
    """Soft-edged ovals, a few cards in size. Some only wash ink out; most burn out their middle."""

    def __init__(self, seed: int, zoom: float = 1) -> None:
        """With `zoom`, the frames show only the middle of the table, so many times as large."""
        self._zoom = zoom
        self.count = self._frame = 0
        self._random = Random(f"{seed} glare")
        self._patches: list[_Patch] = []

    def spoil(self, frame: Frame) -> Frame:
        """The next frame, as the camera delivers it."""
        self._frame = now = self._frame + 1
        self._patches = [patch for patch in self._patches if now in patch.frames]
        if self._random.random() < 1 / _EVERY:
            patch = self._patch(*frame.image.shape)
            if patch.shine.size:
                self._patches.append(patch)
                self.count += 1
        if not self._patches:
            return frame
        return spoilt(frame, partial(_glared, tuple(self._patches), now))

    def lean(self) -> None:
        """The player leans another way, and the present patches fade."""
        end = self._frame + _FADE
        self._patches = [
            patch._replace(frames=range(patch.frames.start, min(patch.frames.stop, end)))
            for patch in self._patches
        ]

    def _patch(self, height: int, width: int) -> _Patch:
        uniform, zoom = self._random.uniform, self._zoom
        x, y = (round(side / 2 + zoom * uniform(-side, side) / 2) for side in (width, height))
        long, wide = (zoom * width * uniform(*shares) for shares in (_LENGTH, _WIDTH))
        rows, columns = (
            slice(*(min(max(at + round(way * 1.5 * long), 0), end) for way in (-1, 1)))
            for at, end in ((y, height), (x, width))
        )
        down, across = np.ogrid[rows, columns]
        turned = (across - x + 1j * (down - y)) * np.exp(1j * uniform(0, np.pi))
        distance = np.hypot(turned.real / long, turned.imag / wide)
        shine = uniform(0.7, 1.6) * np.exp(-(distance**4))
        frames = range(self._frame, self._frame + round(uniform(*_LASTING) * FRAMES_PER_SECOND))
        return _Patch((rows, columns), (255 * shine.clip(0, 1)).astype(np.uint8), frames)


def _glared(patches: Sequence[_Patch], now: int, image: Pixels, zoom: float) -> Pixels:
    image = image.copy()
    for where, shine, frames in patches:
        strength = min(now - frames.start, frames.stop - now, _FADE) / _FADE
        part = image[tuple(slice(round(way.start * zoom), round(way.stop * zoom)) for way in where)]
        if part.size:
            shine = resized(shine, (part.shape[1], part.shape[0]))
            white = shine if image.ndim == 2 else cv2.cvtColor(shine, cv2.COLOR_GRAY2BGR)
            cv2.add(part, cv2.multiply(~part, white, scale=strength / 255), part)
    return image
