"""Follow the stickers on the table from frame to frame, decoding as little as possible."""

import numpy as np

from companion.vision.changes import Changes
from companion.vision.pixels import Box, checked
from companion.vision.sighting import Gray, Sighting
from companion.vision.stickers.reader import read_markers
from companion.vision.stickers.regions import RegionReader
from companion.vision.stickers.revisits import Revisits
from companion.vision.stickers.sticker_cache import StickerCache
from companion.vision.stickers.tags import SMALLEST


class TableWatcher:
    """Reads a stream of about 15 frames a second. All the work happens inside `see`."""

    def __init__(self) -> None:
        self._view: _View | None = None
        self._rescan = False

    @property
    def sightings(self) -> list[Sighting]:
        """The stickers on the table, where they were last seen."""
        return self._view.cache.sightings if self._view else []

    @property
    def legible(self) -> list[Sighting]:
        """The stickers that were made out in the last frame, and not only remembered."""
        return self._view.cache.legible if self._view and not self.blind else []

    @property
    def changes(self) -> Changes | None:
        """What has moved and come to rest, for other readers to go by."""
        return self._view.changes if self._view else None

    @property
    def blind(self) -> bool:
        """Whether the last frame was black, as under a covered lens."""
        return self._view is not None and self._view.blind

    def see(self, gray: Gray) -> frozenset[int]:
        """Take the next 8-bit grey frame and return the markers on the table now.

        A black or tiny frame says nothing about the table, so it leaves the answer as it was.
        """
        if min(checked(gray).shape) >= SMALLEST:
            if gray.strides[0] < gray.shape[1] or gray.strides[1] != 1:
                gray = np.ascontiguousarray(gray)  # or OpenCV would copy it for every call
            if self._view is None or self._view.shape != gray.shape:
                self._view = _View(gray.shape)
            self._view.see(gray)
            if self._rescan:
                self._rescan = False
                self._view.read_all(gray)
        return frozenset(sighting.marker for sighting in self.sightings)

    def rescan(self) -> None:
        """Read the whole of the next frame with every reader. Safe to call from any thread."""
        self._rescan = True


class _View:
    """What is known about a stream of frames of one size."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self.shape = shape
        self.cache = StickerCache()
        self.changes = Changes(shape)
        self._reader = RegionReader(shape)
        self._revisits = Revisits(shape, self.changes, self._reader, self.cache)

    @property
    def blind(self) -> bool:
        return self.changes.blind

    def see(self, gray: Gray) -> None:
        due = self.changes.update(gray)
        if self.blind:
            return
        self._reader.adapt(self.cache.tag_widths, self.changes.noise)
        for lost in self.cache.check(gray, self.changes):
            box = Box.around(lost.center, 1.4 * lost.side)
            if self.changes.is_busy(box):
                crop = box.crop(gray)
                found = self._reader.search(crop, lost)
                self.cache.add(found, crop, box, gray)
                if found:  # its entry has moved with it, so nothing expects it back in this place
                    self.changes.forget(box)
        for box in self.changes.boxes(due, self._reader.margin):
            crop = box.crop(gray)
            if not self.cache.add(self._reader.glance(crop), crop, box, gray):
                self.cache.add(self._reader.qr(crop), crop, box, gray)
        for found, average, box in self._revisits.step(gray, due):
            self.cache.add(found, average, box, gray)

    def read_all(self, gray: Gray) -> None:
        height, width = self.shape
        self.cache.add(read_markers(gray), gray, Box(0, 0, width, height), gray)
        self._revisits.everywhere()
