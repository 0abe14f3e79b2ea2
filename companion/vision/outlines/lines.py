"""The straight lines of a picture, and how much of an edge runs along any stretch of them."""

import cv2
import numpy as np

from companion.vision.outlines.segments import BEARINGS, Edges, Indices, bearing, segments
from companion.vision.photo import Colour
from companion.vision.pixels import Floats

REVERSED = 0.7  # the worth of an edge whose dark and light sides have changed places
STRONG = 0.35  # of the step across a segment: a fainter edge on its line is worth less
REACH = 3  # how far a line is followed beyond its segment, in lengths of the segment


class Lines:
    """Line n passes through `middle[n]`; places on it are pixels from there, `along[n]`.

    The last four are the picture's own borders.
    """

    def __init__(self, picture: Colour, edges: Edges, most: int) -> None:
        height, width = picture.shape[:2]
        frame = np.array([(0, 0), (width - 1, 0), (width - 1, height - 1), (0, height - 1)])
        borders = np.stack([frame, np.roll(frame, -1, 0)], 1)
        inner = segments(edges, most)
        ends = np.concatenate([np.stack([inner.real, inner.imag], 2), borders]).astype(np.float32)
        self.middle, span = ends.mean(1), ends[:, 1] - ends[:, 0]
        self.length = np.hypot(*span.T)
        self.along = span / self.length[:, None]
        self.reach = np.minimum((REACH + 0.5) * self.length + 20, max(width, height)).astype(int)
        self.is_border = np.arange(len(ends)) >= len(ends) - 4
        self.flanks = _flanks(picture, ends, self.along)

        counts = 2 * self.reach + 1
        self._zero = np.cumsum(counts) - counts + self.reach
        line = np.repeat(np.arange(len(ends)), counts)
        places = (np.arange(len(line)) - self._zero[line]).astype(np.float32)
        x, y = (
            np.rint(self.middle[:, n][line] + places * self.along[:, n][line]).astype(int)
            for n in (0, 1)
        )
        pixel = y.clip(0, height - 1) * width + x.clip(0, width - 1)
        found = edges.bearings().ravel()[pixel]
        lighter = bearing(self.along[:, 1] - 1j * self.along[:, 0])
        same, other = (found >> ((lighter + n) % BEARINGS)[line] & 1 for n in (0, BEARINGS // 2))
        # The table's grain would otherwise carry a card's edge on to its neighbour's.
        step = abs(self.flanks[:, 0] - self.flanks[:, 1]).max(1)
        strong = np.minimum(edges.strengths().ravel()[pixel] / (STRONG * step + 1)[line], 1)
        edge = np.maximum(np.maximum(same, REVERSED * other) * strong, self.is_border[line])
        self._edge = np.cumsum(edge * ((x >= 0) & (x < width) & (y >= 0) & (y < height)))

    def edge_between(self, line: Indices, start: Floats, end: Floats) -> Floats:
        """How many pixels of edge each line has between two places."""
        reach, zero = self.reach[line].astype(np.float32), self._zero[line]
        first, last = (self._edge[zero + at.clip(-reach, reach).astype(int)] for at in (start, end))
        return np.asarray(abs(last - first), np.float32)


def _flanks(picture: Colour, ends: Floats, along: Floats) -> Floats:
    """The colours just left and just right of each segment: n x 2 x 3."""
    at = np.linspace(ends[:, 0], ends[:, 1], 11, axis=1)[:, 1:-1]
    left = 1.7 * along[:, None, ::-1] * (1, -1)
    maps = ((at + way * left).astype(np.float32) for way in (1, -1))
    colours = [cv2.remap(picture, each, None, cv2.INTER_LINEAR) for each in maps]
    return np.asarray(np.median(np.stack(colours, 1), 2), np.float32)


def cross(a: Floats, b: Floats) -> Floats:
    return np.asarray(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])
