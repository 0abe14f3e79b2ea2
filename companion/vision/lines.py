"""The straight lines of a picture, and how much of an edge runs along any stretch of them."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.photo import Colour

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]

SHORTEST = 12  # pixels
FAINTEST = 14  # of Sobel's gradient, which is about three times the step in grey levels
BREAK = 4  # pixels: the longest gap that is mended
BEARINGS = 16
REVERSED = 0.7  # the worth of an edge whose dark and light sides have changed places
REACH = 3  # how far a line is followed beyond its segment, in lengths of the segment


class Lines:
    """Line n passes through `middle[n]`; places on it are pixels from there, `along[n]`.

    The last four are the picture's own borders.
    """

    def __init__(self, picture: Colour, most: int) -> None:
        height, width = picture.shape[:2]
        frame = np.array([(0, 0), (width - 1, 0), (width - 1, height - 1), (0, height - 1)])
        borders = np.stack([frame, np.roll(frame, -1, 0)], 1)
        ends = np.concatenate([_segments(picture, most), borders]).astype(np.float32)
        self.middle, span = ends.mean(1), ends[:, 1] - ends[:, 0]
        self.length = np.hypot(*span.T)
        self.along = span / self.length[:, None]
        self.reach = np.minimum((REACH + 0.5) * self.length + 20, max(width, height)).astype(int)
        self.is_border = np.arange(len(ends)) >= len(ends) - 4

        counts = 2 * self.reach + 1
        self._zero = np.cumsum(counts) - counts + self.reach
        line = np.repeat(np.arange(len(ends)), counts)
        places = (np.arange(len(line)) - self._zero[line]).astype(np.float32)
        x, y = (
            np.rint(self.middle[:, n][line] + places * self.along[:, n][line]).astype(int)
            for n in (0, 1)
        )
        found = _edge_bearings(picture)[y.clip(0, height - 1), x.clip(0, width - 1)]
        bearing = _bearing(np.arctan2(-self.along[:, 0], self.along[:, 1]))
        same, other = (found >> ((bearing + n) % BEARINGS)[line] & 1 for n in (0, BEARINGS // 2))
        edge = np.maximum(np.maximum(same, REVERSED * other), self.is_border[line])
        self._edge = np.cumsum(edge * ((x >= 0) & (x < width) & (y >= 0) & (y < height)))

    def edge_before(self, line: Indices, place: Floats) -> Floats:
        """A running total: the difference for two places is the length of edge between them."""
        reach = self.reach[line]
        return np.asarray(self._edge[self._zero[line] + place.clip(-reach, reach).astype(int)])


def cross(a: Floats, b: Floats) -> Floats:
    return np.asarray(a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0])


def _segments(picture: Colour, most: int) -> Floats:
    """The ends of the longest segments, each with its lighter side on the left."""
    detector = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, scale=0.8, quant=1.0)
    found = detector.detect(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY))[0]
    ends = np.asarray([] if found is None else found, np.float32).reshape(-1, 2, 2)
    ends = _joined(_longest(ends, 2 * most, SHORTEST / 2))
    return _longest(ends, most, SHORTEST)


def _longest(ends: Floats, most: int, shortest: float) -> Floats:
    lengths = np.hypot(*(ends[:, 1] - ends[:, 0]).T)
    longest = np.argsort(-lengths, kind="stable")[:most]
    return np.asarray(ends[longest[lengths[longest] >= shortest]])


def _joined(ends: Floats) -> Floats:
    """Mend the lines that noise has broken. The segments come longest first."""
    points = ends[..., 0] + 1j * ends[..., 1]
    middle, span = points.mean(1), points[:, 1] - points[:, 0]
    length = abs(span)
    near = abs(middle[:, None] - middle) < (length[:, None] + length) / 2 + BREAK
    first, second = np.nonzero(near)
    seen = (points[second] - middle[first, None]) * (length / span)[first, None]
    aligned = (abs(seen.imag).max(1) < 1.5) & (seen[:, 1].real > seen[:, 0].real) & (first < second)
    owner = np.arange(len(ends))
    for a, b in zip(first[aligned], second[aligned], strict=True):
        owner[b] = min(owner[a], owner[b])
    joined = ends.copy()
    for n in np.nonzero(np.bincount(owner) > 1)[0]:
        parts = points[owner == n].ravel()
        order = (parts / span[n]).real
        joined[n] = [(end.real, end.imag) for end in parts[[order.argmin(), order.argmax()]]]
    return np.asarray(joined[owner == np.arange(len(ends))])


def _bearing(radians: Floats) -> NDArray[np.uint16]:
    return np.asarray(np.rint(radians * (BEARINGS / 2 / np.pi)) % BEARINGS, np.uint16)


def _edge_bearings(picture: Colour) -> NDArray[np.uint16]:
    """For each pixel, a bit for each bearing that an edge within a pixel of it nearly has."""
    smooth = cv2.GaussianBlur(picture, (3, 3), 0.7)
    dx, dy = (cv2.Sobel(smooth, cv2.CV_16S, n, 1 - n) for n in (1, 0))
    y, x = np.nonzero(cv2.Canny(dx, dy, FAINTEST, FAINTEST, L2gradient=True))
    gx, gy = dx[y, x].astype(np.float32), dy[y, x].astype(np.float32)
    strongest = np.arange(len(x)), (gx**2 + gy**2).argmax(1)
    angle = np.arctan2(gy[strongest], gx[strongest])
    bits = np.zeros(picture.shape[:2], np.uint16)
    for slack in (-np.pi / BEARINGS, np.pi / BEARINGS):
        bits[y, x] |= np.uint16(1) << _bearing(angle + slack)
    near = bits.copy()
    near[1:] |= bits[:-1]
    near[:-1] |= bits[1:]
    near[:, 1:] |= bits[:, :-1]
    near[:, :-1] |= bits[:, 1:]
    return near
