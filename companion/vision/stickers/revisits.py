"""Come back to places where a glance may have missed a sticker, so that no miss is permanent.

A revisit averages several frames, which takes the noise out of dim light.
"""

import itertools
import math
from collections.abc import Iterator

import numpy as np

from companion.vision.changes import Cells, Changes
from companion.vision.pixels import Box, tiles
from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers.regions import Reader, RegionReader
from companion.vision.stickers.sticker_cache import StickerCache

# In frames:
CALM = 5  # without a glance, before the second look
IMPATIENT = 12  # after which the second look goes ahead anyway
GLARE_EVERY = 8
SWEEP_EVERY = 36
DEPTH, DEPTH_NOISY = 2, 8  # averaged for one reading

TILE = (480, 640)  # the most pixels that the sweep reads at a time, margins aside


class _Stack:
    """One box of the picture, summed over several frames."""

    def __init__(self, box: Box, read: Reader) -> None:
        self.box, self.read = box, read
        self._count = 0
        self._sum = np.zeros(0, np.uint16)

    def add(self, gray: Gray) -> None:
        if self._count:
            self._sum += self.box.crop(gray)
        else:
            self._sum = self.box.crop(gray).astype(np.uint16)
        self._count += 1

    def average(self) -> Gray:
        return (self._sum // np.uint16(self._count)).astype(np.uint8)


class Revisits:
    """Reads places again: first those only glanced at, then those out of glare, then all."""

    def __init__(
        self, shape: tuple[int, ...], changes: Changes, reader: RegionReader, cache: StickerCache
    ) -> None:
        self._changes, self._reader, self._cache = changes, reader, cache
        self._glanced: Cells = np.zeros(changes.grid, bool)
        self._tiles = _sweep(shape, [reader.shade, reader.glare, reader.opencv])
        self._stacks: list[_Stack] = []
        self._frame = self._read_at = self._glare_at = 0
        self._calm_at = self._impatient_at = math.inf
        self._sweep_at = SWEEP_EVERY

    def everywhere(self) -> None:
        """Give the whole picture a second look."""
        self._glanced[:] = True
        self._calm_at = self._frame

    def step(self, gray: Gray, glanced: Cells) -> list[tuple[list[Sighting], Gray, Box]]:
        """Take a frame. Return any finished readings, each with the picture that was read."""
        self._frame += 1
        if glanced.any():
            self._glanced |= glanced
            self._calm_at = self._frame + CALM
            self._impatient_at = min(self._impatient_at, self._frame + IMPATIENT)
        if not self._stacks:
            self._stacks = self._next_stacks()
            self._read_at = self._frame + (DEPTH_NOISY if self._reader.noisy else DEPTH) - 1
        for stack in self._stacks:
            stack.add(gray)
        if self._frame < self._read_at:
            return []
        finished, self._stacks = [(stack, stack.average()) for stack in self._stacks], []
        return [(stack.read(average), average, stack.box) for stack, average in finished]

    def _next_stacks(self) -> list[_Stack]:
        margin = self._reader.margin
        if self._frame >= min(self._calm_at, self._impatient_at):
            boxes = self._changes.boxes(self._glanced & self._changes.busy, margin)
            self._glanced[:] = False
            self._calm_at = self._impatient_at = math.inf
            return [_Stack(box, self._reader.second_look) for box in boxes]
        if self._frame >= self._glare_at:
            self._glare_at = self._frame + GLARE_EVERY
            known = [Box.around(s.center, 0.7 * s.side) for s in self._cache.sightings]
            if boxes := self._changes.boxes(self._changes.take_dimmed(known), margin):
                return [_Stack(box, self._reader.glare) for box in boxes]
        if self._frame >= self._sweep_at:
            self._sweep_at = self._frame + SWEEP_EVERY
            tile, read = next(self._tiles)
            return [_Stack(tile.grown(margin), read)]
        return []


def _sweep(shape: tuple[int, ...], readers: list[Reader]) -> Iterator[tuple[Box, Reader]]:
    """Yield every tile with every reader, for ever. They take turns to even out the cost."""
    for lap in itertools.count():
        for n, tile in enumerate(tiles(shape, TILE)):
            yield tile, readers[(lap + n) % len(readers)]
