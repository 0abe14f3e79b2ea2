"""The parts of the frame where a card may have come to lie that has not been read yet."""

import cv2
import numpy as np

from companion.vision.changes import Changes
from companion.vision.photo import Corners
from companion.vision.pixels import Box

# In frames:
CALM = 2  # for which a place must rest before it is read
HELD = 8  # after which the scan spot is read anyway, as a card in the hand never rests
AGAIN = 8  # after which a place that gave nothing is read once more
_OVERHEAD_LENGTH, _SPOT_LENGTH = 1 / 7, 1 / 3  # a card's, as shares of the frame's
_FEWEST = 3  # cells; less is a speck


class UnreadPlaces:
    """Notes, for each cell of the grid of `Changes`, when it is due to be read."""

    def __init__(self, changes: Changes, overhead: bool) -> None:
        self.changes, self.overhead = changes, overhead
        self._frame = 0
        usual = _OVERHEAD_LENGTH if overhead else _SPOT_LENGTH
        self.card_length = usual * max(changes.grid) * changes.cell  # until one has been seen
        self._due = np.zeros(changes.grid, np.int64)  # the frame from which; 0 if it has been read
        self._moved = np.full(changes.grid, -CALM, np.int64)
        self._paused = np.zeros(changes.grid, np.int64)  # the frame until which
        self._retried = np.zeros(changes.grid, bool)
        self.stirs = True  # whether anything moves or waits; false on a still table
        self.everywhere()

    def update(self) -> None:
        self._frame += 1
        due, moving = self.changes.due, self.changes.moving
        self.stirs = bool(moving.any() or due.any() or self._due.any())
        if self.stirs:
            self._moved[moving] = self._frame
            self._due[due & ((self._due == 0) | self._retried)] = self._frame
            self._retried[due] = False

    def everywhere(self) -> None:
        self._due[:] = max(self._frame, 1)

    def add(self, box: Box) -> None:
        self.changes.within(self._due, box)[:] = max(self._frame, 1)
        self.stirs = True

    def clear(self, card: Corners) -> None:
        self.changes.within(self._due, Box.enclosing(card))[:] = 0

    def pause(self, card: Corners) -> None:
        """Leave a card unread for a few frames, in which glare may fade or the focus settle."""
        self.changes.within(self._paused, Box.enclosing(card))[:] = self._frame + AGAIN

    def cancel_retry(self, box: Box) -> None:
        due = self.changes.within(self._due, box)
        due[due > self._frame] = 0

    def moves(self, card: Corners) -> bool:
        return self.changes.moves(_middle(card))

    def touches(self, card: Corners) -> bool:
        due = self.changes.within(self._due, _middle(card))
        return bool(((due > 0) & (due <= self._frame)).any())

    def take(self, *, at_once: bool) -> Box | None:
        """The place to read now, with room for any card that lies in it."""
        if not self.stirs:
            return None
        waiting = (self._due > 0) & (np.maximum(self._due, self._paused) <= self._frame)
        if not waiting.any():
            return None
        cell, (rows, columns) = self.changes.cell, self.changes.grid
        reach = 3 if self.overhead else 2 * max(rows, columns) + 1
        joined = cv2.dilate(waiting.view(np.uint8), np.ones((reach, reach), np.uint8))
        count, labels = cv2.connectedComponents(joined)
        places = [waiting & (labels == label) for label in range(1, count)]
        for cells in sorted(places, key=lambda cells: self._due[cells].min()):
            calm = (self._moved[cells] > self._frame - CALM).mean() < 0.1
            held = not self.overhead and self._frame - self._due[cells].min() >= HELD
            if not (calm or held or at_once):
                continue
            again = cells & ~self._retried
            self._due[cells] = 0
            if cells.sum() < _FEWEST:
                continue
            self._due[again], self._retried[cells] = self._frame + AGAIN, True
            if not self.overhead:
                return Box(0, 0, (columns + 1) * cell, (rows + 1) * cell)
            points = (np.argwhere(cells)[:, ::-1] + 0.5) * cell
            box, length = Box.enclosing(points), self.card_length
            short = min(box.right - box.left, box.bottom - box.top)
            # What changed may be a whole card, or only a corner of one.
            return box.grown(max(1.25 * length - short, 0.3 * length))
        return None


def _middle(card: Corners) -> Box:
    """The middle of a card, which must move if the card is exchanged."""
    return Box.enclosing((card + card.mean(axis=0)) / 2)
