"""Find the parts of a frame that have changed since they were last read, and come to rest."""

import statistics
from collections import deque
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.pixels import Box, scaled
from companion.vision.sighting import Gray

Cells = NDArray[np.bool_]

SAMPLES_ACROSS = 256  # about 2.5 mm apart under an overhead camera
CELL = 4  # samples along a cell's side
BLACK = 16  # a frame with no patch brighter than this shows nothing
NEARLY_BLACK = 36  # nor does an even one below this: a webcam's black is 16, and its gain adds more
BURNT, CLEAR = 254, 225  # a cell is in glare from reaching one until it falls below the other
DIMMED = 4  # grey levels
MOST_NOISE = 14  # any more is movement
BUSY = 8  # grey levels of detail above the noise
TREMBLING = 5  # frames after which a place that will not rest is read anyway
FORGET = 30  # frames after which a featureless place is taken to be the bare table


class Changes:
    """Compares frames of one size on a grid of cells, using a few per cent of their pixels.

    Only fine detail is compared, within a tolerance that grows with its strength. Shadows, mains
    flicker and drifting exposure therefore change nothing, while focus and a new lamp do.
    """

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._step = max(min(round(max(shape) / SAMPLES_ACROSS), min(shape) // CELL), 1)
        self.cell = self._step * CELL  # in pixels
        rows, columns = self.grid = shape[0] // self.cell, shape[1] // self.cell
        self.noise = 0.0  # mean difference between two frames, in grey levels
        self.blind = False
        self.moving: Cells = np.zeros(self.grid, bool)
        self.due: Cells = np.zeros(self.grid, bool)  # to be read now
        self.busy: Cells = np.ones(self.grid, bool)  # detailed enough to hold a sticker
        self._noises: deque[float] = deque(maxlen=7)
        self._previous: Gray | None = None
        self._read = np.full((rows * CELL, columns * CELL), 128, np.uint8)
        self._stale = np.zeros(self.grid, np.uint8)  # frames for which each cell has differed
        self._waited = np.zeros(self.grid, np.uint8)  # and has been worth reading
        self._flat = self._samples = self._read.copy()
        self._brightest = np.zeros(self.grid, np.int16)  # of cells in glare, else 0

    def update(self, gray: Gray) -> Cells:
        """Take a frame and return the cells to read now, which from then on count as read."""
        detail = self._detail(gray)
        previous, self._previous = self._previous, detail
        if previous is None or self.blind:
            self._read = detail.copy()
            self.due = np.full(self.grid, not self.blind)
            return self.due

        strength = _apart(detail, self._flat)
        motion = _apart(detail, previous)
        typical = np.sort(motion, axis=None, kind="stable")[motion.size // 2]  # a radix sort
        self._noises.append(min(float(typical), MOST_NOISE))
        self.noise = statistics.median(self._noises)
        tolerance = strength * np.float32(0.25) + np.float32(1.6 * self.noise + 3)
        self.moving = motion > tolerance
        changed = _apart(detail, self._read) > tolerance
        # A hand is too plain to hold a sticker. It stays unread, so that what it hid is found
        # unchanged when it leaves.
        self.busy = strength > 0.7 * self.noise + BUSY  # 0.7: one frame's noise, not two
        self._stale = (self._stale + 1) * changed
        self._waited = (self._waited + 1) * (changed & self.busy)
        self.due = due = (self._waited >= 2) & (~_spread(self.moving) | (self._waited >= TREMBLING))
        # What is busy waits for its turn to be read, however long the place has been changing.
        done = due | ((self._stale >= FORGET) & ~self.busy)
        if done.any():
            samples = done.view(np.uint8).repeat(CELL, axis=1).repeat(CELL, axis=0)
            cv2.copyTo(detail, samples, self._read)
            self._waited[done] = self._stale[done] = 0
        return due

    def boxes(self, cells: Cells, margin: float) -> list[Box]:
        """Rectangles that cover the cells with a margin of at least one cell."""
        if not cells.any():
            return []
        _, _, stats, _ = cv2.connectedComponentsWithStats(_spread(cells).view(np.uint8))
        rows, columns = self.grid
        boxes = []
        for x, y, width, height, _ in stats[1:].tolist():
            # The last cells also stand for the pixels left over beyond them.
            right, bottom = x + width + (x + width == columns), y + height + (y + height == rows)
            box = Box(*(edge * self.cell for edge in (x, y, right, bottom)))
            boxes.append(box.grown(max(margin - self.cell, 0)))
        return boxes

    def take_dimmed(self, ignored: list[Box]) -> Cells:
        """Cells that are in glare and have darkened since they were last taken.

        A sticker under glare can be legible only while the exposure dips or a shadow passes.
        """
        brightness = _cell_means(self._samples).astype(np.int16)
        peak = cv2.dilate(self._samples, np.ones((CELL, CELL), np.uint8), anchor=(0, 0))
        peak = peak[::CELL, ::CELL]
        np.maximum(self._brightest, brightness, out=self._brightest, where=peak >= BURNT)
        self._brightest[peak < CLEAR] = 0
        for box in ignored:
            self.within(self._brightest, box)[:] = 0
        dimmed = self._brightest - brightness >= DIMMED
        self._brightest[dimmed] = brightness[dimmed]
        return np.asarray(dimmed & ~self.moving, bool)

    def forget(self, box: Box) -> None:
        """Have whatever comes to rest there read, even if it looks as it did when last read."""
        left, top, right, bottom = (edge // self._step for edge in box)
        self._read[top:bottom, left:right] = 128

    def moves(self, box: Box) -> bool:
        """Whether anything moved there between the last two frames."""
        return bool(self.within(self.moving, box).any())

    def is_busy(self, box: Box) -> bool:
        """Whether there is enough detail there for a sticker."""
        return bool(self.within(self.busy, box).any())

    def within(self, cells: NDArray[Any], box: Box) -> NDArray[Any]:
        left, top, right, bottom = (edge // self.cell for edge in box)
        return cells[top : bottom + 1, left : right + 1]

    def _detail(self, gray: Gray) -> Gray:
        """The samples less their local mean, around 128."""
        rows, columns = self._read.shape
        # Bilinear shrinking touches four pixels a sample; averaging them all costs nine times more.
        samples = cv2.resize(gray[: rows * self._step, : columns * self._step], (columns, rows))
        self._samples = np.asarray(samples, np.uint8)
        mean = cv2.blur(samples, (5, 5))
        detail = np.asarray(cv2.addWeighted(samples, 1, mean, -1, 128), np.uint8)
        darkest, brightest, _, _ = cv2.minMaxLoc(mean)
        # Noise alone spreads the means of 25 samples over about twice its standard deviation.
        self.blind = brightest < BLACK or (
            (darkest + brightest) / 2 < NEARLY_BLACK
            and brightest - darkest < 4 + 2.5 * float(detail.std())
        )
        return detail


def _apart(one: Gray, other: Gray) -> Gray:
    """The mean difference in each cell."""
    return _cell_means(np.asarray(cv2.absdiff(one, other), np.uint8))


def _cell_means(samples: Gray) -> Gray:
    return scaled(scaled(samples, 0.5), 0.5)  # halving is vectorised; quartering is not


def _spread(cells: Cells) -> Cells:
    """The cells and their neighbours."""
    return np.asarray(cv2.dilate(cells.view(np.uint8), np.ones((3, 3), np.uint8)), bool)
