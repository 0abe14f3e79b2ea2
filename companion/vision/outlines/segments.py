"""The edges of a colour picture, and the straight runs among them.

OpenCV's own segment detector reads grey alone, in which a red border may vanish on a brown table.
Points and directions are complex numbers here.
"""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.photo import Colour
from companion.vision.pixels import Floats

Indices = NDArray[np.intp]
Points = NDArray[np.complexfloating[Any, Any]]

FAINTEST = 12  # of Sobel's gradient, which is about three times the step in grey levels
BEARINGS = 16
SHORTEST = 11  # pixels
STUB = 40  # pixels
BREAK = 3  # pixels: the longest gap that is bridged


class Edges(NamedTuple):
    """The pixels on an edge. Each has a gradient, towards the lighter side."""

    x: Indices
    y: Indices
    gradient: Points
    shape: tuple[int, ...]

    @classmethod
    def of(cls, picture: Colour) -> "Edges":
        smooth = cv2.GaussianBlur(picture, (3, 3), 0.7)
        dx, dy = (cv2.Sobel(smooth, cv2.CV_16S, n, 1 - n) for n in (1, 0))
        (at,) = np.nonzero(cv2.Canny(dx, dy, FAINTEST, FAINTEST, L2gradient=True).ravel() > 0)
        gradients = dx.reshape(-1, 3)[at] + np.complex64(1j) * dy.reshape(-1, 3)[at]
        y, x = np.divmod(at, picture.shape[1])
        return cls(x, y, gradients[np.arange(len(at)), abs(gradients).argmax(1)], picture.shape[:2])

    def bearings(self) -> NDArray[np.uint16]:
        """For each pixel, a bit for each bearing that an edge within a pixel of it nearly has."""
        bits = np.zeros(self.shape, np.uint16)
        below = bearing(self.gradient, -0.5)
        bits[self.y, self.x] = 1 << below | 1 << (below + 1) % BEARINGS
        near = bits.copy()
        near[1:] |= bits[:-1]
        near[:-1] |= bits[1:]
        near[:, 1:] |= bits[:, :-1]
        near[:, :-1] |= bits[:, 1:]
        return near

    def strengths(self) -> NDArray[np.uint8]:
        """For each pixel, the step in grey levels of the strongest edge within a pixel of it."""
        steps = np.zeros(self.shape, np.uint8)
        steps[self.y, self.x] = np.minimum(abs(self.gradient) / 3, 255)
        return np.asarray(cv2.dilate(steps, np.ones((3, 3), np.uint8)), np.uint8)


def bearing(direction: Points, shift: float = 0) -> Indices:
    return np.rint(np.angle(direction) * (BEARINGS / 2 / np.pi) + shift).astype(np.intp) % BEARINGS


def segments(edges: Edges, most: int) -> Points:
    """The two ends of the most striking segments, each with its lighter side on the left."""
    pixel, run = _runs(edges)
    if not len(run):
        return np.zeros((0, 2), complex)
    at, gradient = (edges.x + 1j * edges.y)[pixel], edges.gradient[pixel]
    ends, weight = _fitted(at, gradient, run)
    best = np.argsort(-weight, kind="stable")[: 2 * most]
    best = best[np.argsort(-abs(ends[best, 1] - ends[best, 0]), kind="stable")]
    owner = np.full(len(ends), -1)
    owner[best] = _owners(ends[best])
    kept = owner[run] >= 0
    ends, weight = _fitted(
        at[kept], gradient[kept], np.unique(owner[run][kept], return_inverse=True)[1]
    )
    best = np.argsort(-weight, kind="stable")[:most]
    ends = np.concatenate([ends[best], _bridges(ends[best], weight[best])[: most // 6]])
    return np.asarray(ends[abs(ends[:, 1] - ends[:, 0]) >= SHORTEST])


def _bridges(ends: Points, weight: Floats) -> Points:
    """Lines through two stubs, each too short to aim by, as fingers leave of a side."""
    span = ends[:, 1] - ends[:, 0]
    (stubs,) = np.nonzero(abs(span) < STUB)
    first, second = (
        stubs[n] for n in np.nonzero(abs(ends[stubs, 1, None] - ends[stubs, 0]) < 2 * STUB)
    )
    whole = ends[second, 1] - ends[first, 0]
    inner = (np.stack([ends[first, 1], ends[second, 0]]) - ends[first, 0]) * abs(whole) / whole
    fits = (abs(inner.imag).max(0) < 1.2) & (inner[0].real > 0) & (inner[1].real > inner[0].real)
    fits &= inner[1].real < abs(whole)
    first, second = first[fits], second[fits]
    order = np.argsort(
        -weight[first] * weight[second] / (abs(span[first]) * abs(span[second])) ** 0.5
    )
    return np.stack([ends[first, 0], ends[second, 1]], 1)[order]


def _runs(edges: Edges) -> tuple[Indices, Indices]:
    """Edge pixels, and the run of touching pixels with much the same bearing that each is in."""
    below = bearing(edges.gradient, -0.5)
    # Each pixel tries the bearing on either side of its own, and stays with the longer run.
    runs, count = np.zeros((2, len(below)), np.intp), 0
    for n in range(BEARINGS):
        (some,) = np.nonzero((below == n) | (below == (n - 1) % BEARINGS))
        mask, where = np.zeros(edges.shape, np.uint8), (edges.y[some], edges.x[some])
        mask[where] = 1
        found, labels = cv2.connectedComponents(mask)
        runs[n % 2, some] = labels[where] + count
        count += found
    sizes = np.bincount(runs.ravel())[runs]
    run = np.where(sizes[0] > sizes[1], runs[0], runs[1])
    (pixel,) = np.nonzero(np.bincount(run)[run] >= 7)
    return pixel, np.unique(run[pixel], return_inverse=True)[1]


def _fitted(at: Points, gradient: Points, run: Indices) -> tuple[Points, Floats]:
    """The ends of a straight line through each run, and how striking it is."""

    def total(values: Points) -> Points:
        return np.bincount(run, values.real) + 1j * np.bincount(run, values.imag)

    trust, ahead = np.ones(len(run)), 1j * total(gradient)
    for _round in range(3):  # a run may curl at its ends, round a corner or a finger
        middle = total(at * trust) / np.bincount(run, trust)
        along = np.exp(0.5j * np.angle(total((at - middle[run]) ** 2 * trust)))
        along = np.where((along * ahead.conj()).real < 0, -along, along)
        seen = (at - middle[run]) * along.conj()[run]
        trust = 1 / (1 + (seen.imag / 0.8) ** 2) ** 2
    reach = np.sqrt(3 * np.bincount(run, seen.real**2 * trust) / np.bincount(run, trust)) + 0.5
    weight = np.bincount(run, trust * np.sqrt(abs(gradient)))
    return middle[:, None] + (reach * along)[:, None] * np.array([-1, 1]), weight.astype(float)


def _owners(ends: Points) -> Indices:
    """For each segment, the first of those that it continues: noise breaks a line in pieces."""
    middle, span = ends.mean(1).astype(np.complex64), ends[:, 1] - ends[:, 0]
    length = abs(span).astype(np.float32)
    first, second = np.nonzero(
        abs(middle[:, None] - middle) < (length[:, None] + length) / 2 + BREAK
    )
    seen = (ends[second] - middle[first, None]) * (length / span)[first, None]
    aligned = (abs(seen.imag).max(1) < 1.5) & (seen[:, 1].real > seen[:, 0].real) & (first < second)
    owner = np.arange(len(ends))
    for a, b in zip(first[aligned], second[aligned], strict=True):
        owner[b] = min(owner[a], owner[b])
    return owner
